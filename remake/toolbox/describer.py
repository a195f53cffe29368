"""Keeping a text display's description of the desktop up to date, and finding the part that its user means."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from remake.toolbox.description import Part, Role, TextDisplay
from remake.toolbox.menus.menu import DIVIDER, Item, Menu, MenuBar
from remake.toolbox.windows.floater import Floater
from remake.toolbox.windows.layers import Layers

_PAUSE_TICKS = 6  # between two descriptions of a picture that moves by itself


class Describer:
    def __init__(self, display: TextDisplay, describe: Callable[[], Sequence[Part]]) -> None:
        self.display, self._describe = display, describe
        self._is_stale = True
        self._next_tick = 0

    def note_input(self) -> None:
        """What the user has done is answered at once."""
        self._is_stale, self._next_tick = True, 0

    def follow(self, ticks: int, picture_changed: bool) -> None:
        self._is_stale |= picture_changed
        if self._is_stale and ticks >= self._next_tick:
            self._is_stale, self._next_tick = False, ticks + _PAUSE_TICKS
            self.display.show_description(_keyed(self._describe()))

    def find(self, key: str) -> Part | None:
        """In a fresh description, since the display's may be out of date."""
        return next((part for part in all_parts(_keyed(self._describe())) if part.key == key), None)


def describe_layers(layers: Layers) -> list[Part]:
    """With a window up, that alone can be used, and the screen keeps only its prompt, the hand and its log."""
    screen = list(layers.screen.describe())
    if not layers.windows:
        return _with_floaters(screen, layers.floaters)
    behind = (part for part in screen if part.role in (Role.STATUS, Role.CARDS, Role.LOG))
    return [layers.windows[-1].as_dialog(), *behind]


def _with_floaters(screen: list[Part], floaters: Sequence[Floater]) -> list[Part]:
    """One that only says something comes after the choices, which must not move under a finger."""
    first = [part for floater in floaters if floater.takes_clicks for part in floater.describe()]
    later = [part for floater in floaters if not floater.takes_clicks for part in floater.describe()]
    cut = next((place for place, part in enumerate(screen, 1) if part.role is Role.CHOICES), len(screen))
    return [*first, *screen[:cut], *later, *screen[cut:]]


def describe_menus(bar: MenuBar, run: Callable[[Item, Menu], object]) -> list[Part]:
    def describe(item: Item, menu: Menu) -> Part:
        act = partial(_run, run, item, menu)
        return Part(Role.ITEM, item.text, item.checked(), act=act, enabled=item.is_usable(bar.in_dialog))

    return [
        Part(Role.MENU, menu.title, parts=[describe(item, menu) for item in menu.items if item is not DIVIDER])
        for menu in bar.menus
        if not menu.at_right
    ]


def _run(run: Callable[[Item, Menu], object], item: Item, menu: Menu, _: object) -> None:
    run(item, menu)


def _keyed(parts: Sequence[Part], parent: str = "") -> list[Part]:
    """A key comes from the names alone. So it lasts as long as its part does, and tells nothing that they do not."""
    namesakes: Counter[str] = Counter()
    keyed = []
    for part in parts:
        path = f"{parent} {part.role.value} {part.name}"
        namesakes[path] += 1
        key = f"{zlib.crc32(ascii((path, namesakes[path])).encode()):x}"
        keyed.append(part._replace(key=key, parts=_keyed(part.parts, key) if part.parts else ()))
    return keyed


def all_parts(parts: Sequence[Part]) -> Iterator[Part]:
    for part in parts:
        yield part
        yield from all_parts(part.parts)
