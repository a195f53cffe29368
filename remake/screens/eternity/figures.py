"""The help's pictures. They are cut from the real table, and the rules themselves say where the crosses go."""

from collections.abc import Callable, Sequence
from functools import partial

from remake.core.seats import HUMAN, PUBLIC, SEATS
from remake.rules.eternity import RULES
from remake.rules.eternity.actions import DRAW, Move
from remake.rules.eternity.board import LARGE, SMALL, Board
from remake.rules.eternity.cards import Card, Disaster
from remake.rules.eternity.events import Fought
from remake.rules.eternity.moves import legal_moves
from remake.rules.eternity.state import State
from remake.screens.eternity import layout
from remake.screens.eternity.choices import cross_of
from remake.screens.eternity.fight import FightWindow, needle_path
from remake.screens.eternity.pieces import art, card_art
from remake.screens.eternity.scene import TableScene
from remake.screens.scenery.messages import Messages
from remake.screens.scenery.seating import Seating
from remake.screens.scenery.sprites import Painter, Sprite
from remake.screens.scenery.theme import Tag
from remake.toolbox.graphics.colours import rgb
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface

_FIRE_QUARTER = Rect(182, 22, 530, 242)
_SEATING = Seating.of(dict.fromkeys(SEATS, HUMAN))
_VELVET = rgb(0x181038)


def _position(text: str = "", board: Board = LARGE) -> State:
    """As the public sees it, with the next card drawn if the text names one."""
    opening = RULES.start(SEATS, "fire", 1, {"board": board.name})
    state = RULES.arrange(opening, text, 1) if text else opening
    return RULES.conceal(RULES.apply(state, DRAW)[0] if "next" in text else state, PUBLIC)


def _table(state: State, *above: Painter) -> Surface:
    surface = Surface()
    TableScene(state, _SEATING, Messages("fire", "", ()), above=above).draw(surface)
    return surface


def _choices(state: State, origin: str, area: Rect) -> Picture:
    """A pawn's legal landings, with the card that allows them."""
    assert state.card
    spots = [cross_of(state, Move(*move)) for move in legal_moves(state) if move[0] == origin]
    card = Sprite(card_art(state.card), Point(area.right - 42, area.bottom - 57))
    return _table(state, *(Sprite(art("cross"), spot) for spot in spots), card).snapshot(area)


def _row(pictures: Sequence[Picture]) -> Picture:
    surface = Surface(
        sum(each.width + 10 for each in pictures) + 10, max(each.height for each in pictures) + 16, _VELVET
    )
    left = 10
    for each in pictures:
        surface.draw(each, Point(left, (surface.bounds.height - each.height) // 2))
        left += each.width + 10
    return surface.snapshot()


def _world() -> Picture:
    return Surface.of(picture("title")).snapshot(Rect(0, 20, 640, 370)).resampled(384, 210)


def _board(board: Board) -> Picture:
    return _table(_position(board=board)).snapshot(Rect(182, 20, 640, 446)).resampled(366, 340)


def _gates() -> Picture:
    entry, exit_ = (layout.space_centre(LARGE, gates["fire"]) for gates in (LARGE.entry, LARGE.exit))
    tags = (
        Tag("base", layout.BASES["fire"].moved(0, -2)),
        Tag("entry", entry.moved(-22, 24)),
        Tag("exit", exit_.moved(30, -14)),
    )
    return _table(_position(), *tags).snapshot(_FIRE_QUARTER)


def _fight() -> Picture:
    state = _position("fire M2 energy 6; air M5 energy 2; next water move 3 energy 0")
    fought = next(event for event in RULES.apply(state, "move M2 M5")[1] if isinstance(event, Fought))
    window = FightWindow(fought, state, _SEATING)
    return _table(state, window.undecided(), window.needle(max(needle_path(fought.landed_on)))).snapshot(window.rect)


def _void() -> Picture:
    state = _position("fire I1 energy 8; void fire, water; next fire move 2 energy 0")
    return _choices(state, "I1", Rect(290, 70, 630, 320))


def _items() -> Picture:
    state = _position("fire M2 energy 3; bolt O6; shield M2 turns 6")
    return _table(state).snapshot(Rect(280, 34, 480, 164))


FIGURES: dict[str, Callable[[], Picture]] = {
    "world": _world,
    "board": partial(_board, LARGE),
    "small-board": partial(_board, SMALL),
    "gates": _gates,
    "cards": lambda: _row(
        [art("card-back"), *map(card_art, (Card("fire", 3, 5), Card("air", 0, 1), Card("water", 4, 2)))]
    ),
    "disasters": lambda: _row([card_art(Disaster(seat)) for seat in SEATS]),
    "leaving": partial(_choices, _position("next fire move 5 energy 2"), "base", _FIRE_QUARTER),
    "moving": partial(
        _choices, _position("fire M3 energy 4; next earth move 2 energy 0"), "M3", Rect(300, 26, 630, 236)
    ),
    "fight": _fight,
    "void": _void,
    "tokens": lambda: _row([art(f"token-{name}") for name in ("down", *SEATS)]),
    "home": partial(
        _choices, _position("fire O0 energy 8 token unknown; next water move 3 energy 0"), "O0", _FIRE_QUARTER
    ),
    "items": _items,
}
