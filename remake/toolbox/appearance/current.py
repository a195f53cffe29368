"""Which appearance is in use. There is one for the process, so a host's guests see the same as the host."""

from remake.toolbox.appearance.base import Appearance
from remake.toolbox.appearance.platinum import Platinum
from remake.toolbox.appearance.system7 import System7
from remake.toolbox.graphics.fonts import CHICAGO, Font
from remake.toolbox.graphics.surface import Mask

APPEARANCES: dict[str, Appearance] = {"platinum": Platinum(), "system7": System7()}
DEFAULT_APPEARANCE = "platinum"

_current = APPEARANCES[DEFAULT_APPEARANCE]


def appearance() -> Appearance:
    """Ask each time that you draw. A cached picture needs the answer in its key."""
    return _current


def use_appearance(name: str) -> None:
    """Switch the whole process to an appearance. Every desktop redraws itself at its next frame."""
    global _current
    _current = APPEARANCES[name]


class _SystemFont(Font):
    """Measures and draws in the appearance's font.

    None is wider than Chicago, so a control or a window that is sized in Chicago holds its text in every appearance.
    """

    @property
    def _font(self) -> Font:
        return appearance().font.bold if self._is_bold else appearance().font

    def width(self, text: str) -> int:
        return self._font.width(text)

    def mask(self, text: str) -> Mask:
        return self._font.mask(text)

    def wrap(self, text: str, width: int) -> list[str]:
        return self._font.wrap(text, width)

    def fit(self, text: str, width: int) -> str:
        return self._font.fit(text, width)


SYSTEM_FONT: Font = _SystemFont(lambda: CHICAGO.face)
