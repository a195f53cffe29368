"""The groups of pictures. Any module here or in a folder below, such as a game's, is one if it has `paint`."""

import importlib
import pkgutil
from collections.abc import Callable

from tools import art
from tools.art.canvas import Pictures


def find_groups() -> dict[str, Callable[[], Pictures]]:
    """Each is named after its file: eternal/cards.py paints the group "eternal-cards"."""
    prefix = f"{art.__name__}."
    names = (found.name for found in pkgutil.walk_packages(art.__path__, prefix))
    modules = (importlib.import_module(name) for name in names if not name.endswith("__main__"))
    return {
        module.__name__.removeprefix(prefix).replace(".", "-"): module.paint
        for module in modules
        if hasattr(module, "paint")
    }
