"""Menus, and the bar that holds them. An item is asked for its state when that is needed, so none goes stale."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from remake.toolbox.appearance.shapes import GREY, LARGE_CORNER, rounded
from remake.toolbox.balloons import Balloon
from remake.toolbox.graphics.colours import BLACK, WHITE
from remake.toolbox.graphics.fonts import CHICAGO
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Mask, Surface

MENU_BAR = SCREEN._replace(bottom=20)
BELOW_MENU_BAR = SCREEN._replace(top=MENU_BAR.bottom)

_EDGE = 10  # before the first title and after the last
_OVERHANG = 3  # of a black title into the next cell


@dataclass(frozen=True, eq=False)
class Item:
    label: str | Callable[[], str]
    action: Callable[[], object]
    key: str | None = None  # with Command
    enabled: Callable[[], bool] = lambda: True
    checked: Callable[[], bool] = lambda: False
    balloon: str = ""
    in_dialogs: bool = False  # it works while a modal dialog is up
    icon: Picture | None = None

    @property
    def text(self) -> str:
        return self.label if isinstance(self.label, str) else self.label()

    def is_usable(self, in_dialog: bool) -> bool:
        return (self.in_dialogs or not in_dialog) and self.enabled()


DIVIDER = Item("-", lambda: None, enabled=lambda: False)


@dataclass(frozen=True, eq=False)
class Menu:
    title: str
    items: Sequence[Item]
    balloon: str = ""
    icon: Picture | None = None  # shown in place of the title
    at_right: bool = False

    @property
    def width(self) -> int:
        return (self.icon.width if self.icon else CHICAGO.width(self.title)) + 13


class MenuBar:
    def __init__(self, menus: Sequence[Menu], in_dialog: bool) -> None:
        self.menus = sorted(menus, key=lambda menu: menu.at_right)
        self.in_dialog = in_dialog

    def cells(self) -> Iterator[tuple[Menu, Rect]]:
        left = _EDGE
        right = SCREEN.right - _EDGE - sum(menu.width for menu in self.menus if menu.at_right)
        for menu in self.menus:
            left = max(left, right) if menu.at_right else left
            yield menu, Rect.sized(left, 0, menu.width, MENU_BAR.height)
            left += menu.width

    def cell_of(self, menu: Menu) -> Rect:
        return dict(self.cells())[menu]

    def menu_at(self, at: Point) -> Menu | None:
        return next((menu for menu, cell in self.cells() if cell.contains(at)), None)

    def is_usable(self, menu: Menu) -> bool:
        return not self.in_dialog or any(item.is_usable(in_dialog=True) for item in menu.items)

    def with_key(self, key: str) -> tuple[Menu, Item] | None:
        for menu in self.menus:
            for item in menu.items:
                if item.key and item.key.lower() == key.lower() and item.is_usable(self.in_dialog):
                    return menu, item
        return None

    def balloon_at(self, at: Point) -> Balloon | None:
        menu = self.menu_at(at)
        if not (menu and menu.balloon):
            return None
        reason = "" if self.is_usable(menu) else " Not available until you close the dialog box."
        return Balloon(f"{menu.title} menu\n\n{menu.balloon}{reason}", self.cell_of(menu))

    def draw(self, surface: Surface, lit: Menu | None) -> None:
        surface.draw(_bar(tuple(self.menus), tuple(map(self.is_usable, self.menus)), lit))


@lru_cache(maxsize=1)
def _bar(menus: tuple[Menu, ...], usable: tuple[bool, ...], lit: Menu | None) -> Picture:
    surface = Surface(MENU_BAR.width, MENU_BAR.height, WHITE)
    surface.fill(MENU_BAR._replace(top=MENU_BAR.bottom - 1), BLACK)
    for (menu, cell), is_usable in zip(MenuBar(menus, in_dialog=False).cells(), usable, strict=True):
        if menu is lit:
            surface.fill(Rect(cell.left - 1, 1, cell.right + _OVERHANG, cell.bottom), BLACK)
        if menu.icon:
            surface.draw_centred(menu.icon if is_usable else menu.icon.faded(0.5), Point(cell.centre.x + 1, 9))
        else:
            colour = GREY if not is_usable else WHITE if menu is lit else BLACK
            CHICAGO.draw(surface, menu.title, Point(cell.left + 7, 14), colour)
    return Picture(surface.pixels)


@cache
def _corners() -> list[tuple[Mask, Point]]:
    size = len(LARGE_CORNER)
    outside = ~rounded(SCREEN.width, SCREEN.height, LARGE_CORNER)
    places = [Point(x, y) for x in (0, SCREEN.right - size) for y in (0, SCREEN.bottom - size)]
    return [(outside[y : y + size, x : x + size], Point(x, y)) for x, y in places]


def draw_screen_corners(surface: Surface) -> None:
    for mask, at in _corners():
        surface.stamp(mask, at, BLACK)
