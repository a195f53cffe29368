"""The help's pictures, made of the real cards and cut from the real table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from remake.core.game import View
from remake.core.seats import HUMAN, SEATS
from remake.rules.eternal import RULES
from remake.rules.eternal.cards import HIDDEN, NUMBERS, WILD, as_laid, kind_of_set
from remake.rules.eternal.events import describe_points
from remake.rules.eternal.options import AS_ON_THE_SHEET
from remake.screens.eternal import layout, words
from remake.screens.eternal.layout import LARGE, SMALL, Spot
from remake.screens.eternal.pieces import Cloth, Speech, art, draw_cards
from remake.screens.eternal.renderer import EternalRenderer
from remake.screens.eternal.scene import TableScene
from remake.screens.scenery.seating import Seating
from remake.screens.scenery.theme import Tag
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

_WIDTH = 404
_PLAYERS = {"fire": HUMAN, "air": "offensive", "earth": "average", "water": "defensive"}
_HOLDINGS = "fire hand 1478W, set 2345, set 666; air set 555W, set 123; earth set 1278; water set 33W, set 456, set 888"


def _scene(piles: str = "pile 16273") -> TableScene:
    state = RULES.arrange(RULES.start(SEATS, "fire", 1, {}), f"{_HOLDINGS}; {piles}", 1)._replace(turn=13)
    return EternalRenderer(Seating.of(_PLAYERS)).still(View("fire", RULES.conceal(state, "fire"), (), ()))


def _drawn(scene: TableScene) -> Surface:
    surface = Surface()
    scene.draw(surface)
    return surface


def _baize(height: int) -> Surface:
    surface = Surface(_WIDTH, height)
    surface.draw(art("felt"), Point(-208, -100))
    return surface


def _lay(surface: Surface, cards: str, centre: Point, width: int, step: int) -> None:
    first = centre.moved(-step * (len(cards) - 1) // 2, 0)
    draw_cards(surface, cards, [Spot(first.moved(step * index, 0), width) for index in range(len(cards))])


def _cards() -> Picture:
    surface = _baize(244)
    surface.draw_centred(art("logo"), Point(_WIDTH // 2, 32))
    for row, cards in enumerate((NUMBERS[:5], NUMBERS[5:] + WILD + HIDDEN)):
        _lay(surface, cards, Point(_WIDTH // 2, 104 + 90 * row), LARGE, 68)
    return surface.snapshot()


def _examples(*groups: str) -> Picture:
    """Groups of cards, each with what the rules say it scores."""
    surface = _baize(80)
    for index, cards in enumerate(groups):
        centre = Point(_WIDTH * (2 * index + 1) // (2 * len(groups)), 31)
        _lay(surface, as_laid(cards), centre, SMALL, 22)
        verdict = describe_points(AS_ON_THE_SHEET.points(cards)) if kind_of_set(cards) else "Not a set"
        Tag(verdict, centre.moved(0, 35))(surface)
    return surface.snapshot()


def _table() -> Picture:
    return _drawn(_scene()).snapshot(Rect(180, 20, 640, 446)).resampled(368, 341)


def _picking() -> Picture:
    scene = replace(_scene(), picked=frozenset({0, 2, 3, 4})).under(
        Tag(words.worth(_scene().state, "178W"), layout.VERDICT)
    )
    return _drawn(scene).snapshot(Rect(234, 324, 586, 438))


def _asking() -> Picture:
    scene = _scene()
    question = Speech("Earth, have you a 7?", scene.places["air"])
    return _drawn(scene.under(question)).snapshot(Rect(190, 28, 484, 168))


def _ending() -> Picture:
    return _drawn(_scene("pile 678; deck 2")).snapshot(Rect(196, 168, 536, 278))


def _gamble() -> Picture:
    surface = _baize(122)
    middle = surface.bounds.centre
    Cloth(middle)(surface)
    _lay(surface, "123W5678", middle, LARGE, 37)
    return surface.snapshot()


FIGURES: dict[str, Callable[[], Picture]] = {
    "cards": _cards,
    "table": _table,
    "piles": lambda: _drawn(_scene()).snapshot(Rect(296, 168, 536, 278)),
    "asking": _asking,
    "matches": partial(_examples, "44W", "7777", "WWW"),
    "straights": partial(_examples, "178", "25WW", "34567"),
    "misses": partial(_examples, "25W", "334", "66"),
    "gamble": _gamble,
    "ending": _ending,
    "picking": _picking,
}
