"""Which appearance is in use. There is one for the process, so a host's guests see the same as the host."""

from functools import cached_property

from remake.toolbox.appearance.base import Appearance
from remake.toolbox.appearance.system7 import System7
from remake.toolbox.graphics.fonts import CHICAGO, Font
from remake.toolbox.graphics.surface import Mask

APPEARANCES: dict[str, Appearance] = {"system7": System7()}
DEFAULT_APPEARANCE = "system7"

_current = APPEARANCES[DEFAULT_APPEARANCE]


def appearance() -> Appearance:
    """Ask each time that you draw. A cached picture needs the answer in its key."""
    return _current


def use_appearance(name: str) -> None:
    """Every desktop redraws itself at its next frame."""
    global _current
    _current = APPEARANCES[name]


class _SystemFont(Font):
    """Draws in the appearance's font. Every such font has Chicago's widths, so no layout depends on the appearance."""

    def __init__(self, emboldened: bool = False) -> None:
        super().__init__(lambda: (CHICAGO.bold if emboldened else CHICAGO).face)
        self._emboldened = emboldened

    @cached_property
    def bold(self) -> Font:
        return _SystemFont(emboldened=True)

    def mask(self, text: str) -> Mask:
        font = appearance().font
        return (font.bold if self._emboldened else font).mask(text)


SYSTEM_FONT: Font = _SystemFont()
