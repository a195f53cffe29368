"""Menus, and the bar that holds them. An item is asked for its state when that is needed, so none goes stale."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from remake.toolbox.appearance.base import Appearance
from remake.toolbox.appearance.current import SYSTEM_FONT, appearance
from remake.toolbox.appearance.shapes import LARGE_CORNER, rounded
from remake.toolbox.balloons import Balloon
from remake.toolbox.graphics.colours import BLACK, WHITE
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.icons import icon
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Mask, Surface

MENU_BAR = SCREEN._replace(bottom=20)
BELOW_MENU_BAR = SCREEN._replace(top=MENU_BAR.bottom)

_EDGE = 10  # before the first title and after the last
_OVERHANG = 3  # of a highlighted title into the next cell
_BASELINE = 14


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
    repeats: bool = False  # while its key is held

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


@dataclass(frozen=True, eq=False)
class HelpMenu(Menu):
    """It is the last of the words in the bar or the first of the icons, as the appearance has it."""


def _icon_of(menu: Menu) -> Picture | None:
    return icon("help") if isinstance(menu, HelpMenu) and _is_at_right(menu) else menu.icon


def _is_at_right(menu: Menu) -> bool:
    return not appearance().help_is_a_word if isinstance(menu, HelpMenu) else menu.at_right


def _width_of(menu: Menu) -> int:
    picture = _icon_of(menu)
    return (picture.width if picture else SYSTEM_FONT.width(menu.title)) + 13


def clock_text(now: datetime.datetime) -> str:
    return f"{now.hour % 12 or 12}:{now.minute:02} {'AM' if now.hour < 12 else 'PM'}"


class MenuBar:
    """`clock` is the text that stands left of the icons, if there is room for it."""

    def __init__(self, menus: Sequence[Menu], in_dialog: bool, clock: str = "") -> None:
        self.menus = sorted(menus, key=lambda menu: (menu.at_right, isinstance(menu, HelpMenu)))
        self.in_dialog = in_dialog
        self.clock = clock

    def cells(self) -> Iterator[tuple[Menu, Rect]]:
        left, right = _EDGE, self._start_of_icons()
        for menu in self.menus:
            left = max(left, right) if _is_at_right(menu) else left
            cell = Rect.sized(left, 0, _width_of(menu), MENU_BAR.height)
            yield menu, cell
            left = cell.right

    @property
    def clock_cell(self) -> Rect:
        """Where the clock is. The rectangle is empty if the clock does not show."""
        right = self._start_of_icons() - 2
        cell = MENU_BAR._replace(left=right - SYSTEM_FONT.width(self.clock), right=right)
        end_of_words = _EDGE + sum(_width_of(menu) for menu in self.menus if not _is_at_right(menu))
        return cell if cell.left > end_of_words + _OVERHANG else cell._replace(left=right)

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
        surface.draw(_bar(appearance(), tuple(self.menus), tuple(map(self.is_usable, self.menus)), lit, self.clock))

    def _start_of_icons(self) -> int:
        return SCREEN.right - _EDGE - sum(_width_of(menu) for menu in self.menus if _is_at_right(menu))


@lru_cache(maxsize=8)  # a hosted game has a bar for each guest
def _bar(look: Appearance, menus: tuple[Menu, ...], usable: tuple[bool, ...], lit: Menu | None, clock: str) -> Picture:
    surface, bar = Surface(MENU_BAR.width, MENU_BAR.height), MenuBar(menus, in_dialog=False, clock=clock)
    look.draw_menu_bar(surface, MENU_BAR)
    for (menu, cell), is_usable in zip(bar.cells(), usable, strict=True):
        if menu is lit:
            look.highlight_menu_title(surface, Rect(cell.left - 1, 0, cell.right + _OVERHANG, cell.bottom - 1))
        if picture := _icon_of(menu):
            surface.draw_centred(picture if is_usable else picture.faded(0.5), Point(cell.centre.x + 1, 9))
        else:
            colour = WHITE if menu is lit else look.text_colour(is_usable)
            look.font.draw(surface, menu.title, Point(cell.left + 7, _BASELINE), colour)
    if not bar.clock_cell.is_empty:
        look.font.draw(surface, clock, Point(bar.clock_cell.left, _BASELINE))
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
