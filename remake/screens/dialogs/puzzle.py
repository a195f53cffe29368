"""The Apple menu's sliding puzzle."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from remake.core.words import counted
from remake.screens.services.services import Services
from remake.toolbox.appearance.current import appearance
from remake.toolbox.controls.buttons import Button, Checkbox
from remake.toolbox.controls.control import Control, Label
from remake.toolbox.description import Part, button, text
from remake.toolbox.events import Key, KeyDown, MouseDown
from remake.toolbox.graphics.colours import BLACK, WHITE, rgb
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Kind, Window

SIDE, TILE = 4, 44
GAP = SIDE * SIDE - 1  # the tile that is left out
SOLVED = tuple(range(SIDE * SIDE))

_SLIDE_TICKS = 5
_SHUFFLES = 300
_FLOOR = rgb(0x181424)
_TRAY = Rect.sized(10, 10, SIDE * TILE, SIDE * TILE)
_COMES_FROM: dict[Key | str, Point] = {
    Key.LEFT: Point(1, 0),
    Key.RIGHT: Point(-1, 0),
    Key.UP: Point(0, 1),
    Key.DOWN: Point(0, -1),
}  # the tile that an arrow key slides, seen from the gap


@dataclass(frozen=True)
class Tiles:
    order: tuple[int, ...] = SOLVED  # in reading order, each by the place where it belongs

    def cell_of(self, tile: int) -> Point:
        row, column = divmod(self.order.index(tile), SIDE)
        return Point(column, row)

    def slid(self, cell: Point) -> "Tiles":
        """With the tile in this cell, and any between it and the gap, pushed along. Unchanged if it cannot move."""
        gap = self.cell_of(GAP)
        if not Rect(0, 0, SIDE, SIDE).contains(cell) or (cell.x == gap.x) == (cell.y == gap.y):
            return self
        start, end, order = gap.y * SIDE + gap.x, cell.y * SIDE + cell.x, list(self.order)
        step = (1 if cell.y == gap.y else SIDE) * (1 if end > start else -1)
        for place in range(start, end, step):
            order[place], order[place + step] = order[place + step], GAP
        return Tiles(tuple(order))


def shuffled(chance: random.Random) -> Tiles:
    """Shuffles by sliding tiles at random, since half of all orders cannot be solved."""
    tiles = Tiles()
    for _ in range(_SHUFFLES):
        tiles = tiles.slid(Point(chance.randrange(SIDE), chance.randrange(SIDE)))
    return tiles


class Tray(Control):
    panel: "Puzzle"

    def __init__(self, tiles: Tiles) -> None:
        super().__init__(_TRAY, balloon="To slide a tile towards the gap, click it, or press an arrow key.")
        self.tiles = self._before = tiles
        self.numbered = False
        self._sliding = 0

    def show(self, tiles: Tiles) -> None:
        self._before, self.tiles, self._sliding = self.tiles, tiles, _SLIDE_TICKS

    def press(self, event: MouseDown) -> None:
        self.panel.slide(Point((event.at.x - self.rect.left) // TILE, (event.at.y - self.rect.top) // TILE))

    def tick(self) -> None:
        self._sliding = max(self._sliding - 1, 0)

    def draw(self, surface: Surface) -> None:
        appearance().draw_well(surface, self.rect.inset(-1))
        if self.tiles.order == SOLVED and not self._sliding:
            surface.draw(picture("puzzle"), self.rect.origin)
            return
        surface.fill(self.rect, _FLOOR)
        for tile in range(GAP):
            start, end = (self._corner(tiles.cell_of(tile)) for tiles in (self._before, self.tiles))
            self._draw_tile(surface, tile, Rect.sized(*end.toward(start, self._sliding / _SLIDE_TICKS), TILE, TILE))

    def describe(self) -> Sequence[Part]:
        names = ["gap" if tile == GAP else str(tile + 1) for tile in self.tiles.order]
        rows = (", ".join(names[first : first + SIDE]) for first in range(0, len(names), SIDE))
        gap, cells = self.tiles.cell_of(GAP), {tile + 1: self.tiles.cell_of(tile) for tile in range(GAP)}
        beside = {number: cell for number, cell in cells.items() if math.dist(cell, gap) == 1}
        return [*text(*rows), *(button(f"Slide {n}", partial(self.panel.slide, cell)) for n, cell in beside.items())]

    def _corner(self, cell: Point) -> Point:
        return self.rect.origin.moved(cell.x * TILE, cell.y * TILE)

    def _draw_tile(self, surface: Surface, tile: int, rect: Rect) -> None:
        row, column = divmod(tile, SIDE)
        with surface.clipped(rect):
            surface.draw(picture("puzzle"), rect.origin.moved(-column * TILE, -row * TILE))
        for edge in (rect._replace(bottom=rect.top + 1), rect._replace(right=rect.left + 1)):
            surface.tint(edge, WHITE, 0.45)
        for edge in (rect._replace(top=rect.bottom - 1), rect._replace(left=rect.right - 1)):
            surface.fill(edge, BLACK)
        if self.numbered:
            label = Rect.sized(rect.left + 2, rect.top + 2, 17, 11)
            surface.fill(label, WHITE)
            GENEVA_9.bold.draw_centred(surface, str(tile + 1), Point(label.centre.x + 1, label.bottom - 2))


class Puzzle(Window):
    def __init__(self, services: Services, chance: random.Random) -> None:
        super().__init__(_TRAY.right + 10, _TRAY.bottom + 54, "Puzzle", Kind.DOCUMENT)
        self._services, self._chance = services, chance
        self._moves = 0
        self.tray = self.add(Tray(shuffled(chance)))
        top = _TRAY.bottom + 26
        self._score = self.add(Label(Rect(0, top - 19, self.bounds.right, top - 5), "", GENEVA_9, centred=True))
        number = partial(setattr, self.tray, "numbered")
        self.add(
            Checkbox(Rect.sized(8, top + 2, 90, 16), "Numbers", False, number, balloon="Numbers the tiles in order.")
        )
        shuffle = Rect(_TRAY.right - 70, top, _TRAY.right, top + 20)
        self.add(Button(shuffle, "Shuffle", self._shuffle, balloon="To start afresh, click here."))
        self._count(0)

    def slide(self, cell: Point) -> None:
        tiles = self.tray.tiles.slid(cell)
        if self.tray.tiles not in (tiles, Tiles()):
            self.tray.show(tiles)
            self._count(self._moves + 1)
            self._services.play_sound("token-home" if tiles.order == SOLVED else "step")

    def key(self, event: KeyDown) -> bool:
        if offset := _COMES_FROM.get(event.key):
            self.slide(self.tray.tiles.cell_of(GAP).moved(*offset))
        return offset is not None

    def _shuffle(self) -> None:
        self.tray.show(shuffled(self._chance))
        self._count(0)
        self._services.play_sound("shuffle")

    def _count(self, moves: int) -> None:
        self._moves = moves
        so_far = counted(moves, "move")
        solved = self.tray.tiles.order == SOLVED
        self._score.text = f"Solved in {so_far}!" if solved else so_far if moves else "Put the world in order."


def open_puzzle(services: Services) -> None:
    """If the Puzzle is open already, it comes to the front."""
    desktop = services.desktop
    already = (window for window in desktop.windows if isinstance(window, Puzzle))
    desktop.open(next(already, None) or Puzzle(services, random.Random(desktop.ticks)))
