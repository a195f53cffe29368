"""Every group of pictures, and the function that paints it."""

from collections.abc import Callable

from tools.art.canvas import Pictures

GROUPS: dict[str, Callable[[], Pictures]] = {}
