"""The help's pictures. They are cut from the real table, and the rules themselves say where the crosses go."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from remake.core.seats import HUMAN, SEATS
from remake.rules.eternity.board import LARGE, VOID
from remake.rules.eternity.cards import Card, Disaster
from remake.rules.eternity.events import Fought
from remake.rules.eternity.moves import legal_moves
from remake.rules.eternity.state import CARRIED, PAWNS_EACH, Pawn, Shield, State, Token, start
from remake.rules.eternity.turn import apply
from remake.screens.eternity import layout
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


def _position(*pawns: Pawn, **changes: Any) -> State:
    state = start(SEATS, "fire", seed=1, settings={})
    placed = []
    for seat in SEATS:
        own = [pawn for pawn in pawns if pawn.element == seat]
        placed += own + [Pawn(seat)] * (PAWNS_EACH - len(own))
    carried = [pawn.token for pawn in pawns]
    tokens = tuple(Token(None, False, CARRIED if slot in carried else VOID) for slot in range(len(state.tokens)))
    return state._replace(**{"pawns": tuple(placed), "tokens": tokens, "phase": "move", **changes})


def _table(state: State, *above: Painter) -> Surface:
    surface = Surface()
    TableScene(state, _SEATING, Messages("fire", "", ()), above=above).draw(surface)
    return surface


def _choices(state: State, origin: str, area: Rect) -> Picture:
    """A pawn's legal landings, with the card that allows them."""
    assert state.card
    targets = [target for start_, target in legal_moves(state) if start_ == origin]
    spots = [layout.CENTRE if target == VOID else layout.space_centre(LARGE, target) for target in targets]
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


def _board() -> Picture:
    return _table(_position()).snapshot(Rect(182, 20, 640, 446)).resampled(366, 340)


def _gates() -> Picture:
    entry, exit_ = (layout.space_centre(LARGE, gates["fire"]) for gates in (LARGE.entry, LARGE.exit))
    tags = (
        Tag("base", layout.BASES["fire"].moved(0, -2)),
        Tag("entry", entry.moved(-22, 24)),
        Tag("exit", exit_.moved(30, -14)),
    )
    return _table(_position(), *tags).snapshot(_FIRE_QUARTER)


def _fight() -> Picture:
    state = _position(Pawn("fire", "M2", 6), Pawn("air", "M5", 2), card=Card("water", 0, 3))
    fought = next(event for event in apply(state, "move M2 M5")[1] if isinstance(event, Fought))
    window = FightWindow(fought, state, _SEATING)
    return _table(state, window.undecided(), window.needle(max(needle_path(fought.landed_on)))).snapshot(window.rect)


def _void() -> Picture:
    state = _position(Pawn("fire", "I1", 8), card=Card("fire", 0, 2))
    state = state._replace(tokens=(Token("fire", True), *state.tokens[1:5], Token("water", True), *state.tokens[6:]))
    return _choices(state, "I1", Rect(290, 70, 630, 320))


def _items() -> Picture:
    state = _position(Pawn("fire", "M2", 3), bolt="O6", shield=Shield("M2", 6))
    return _table(state).snapshot(Rect(280, 34, 480, 164))


FIGURES: dict[str, Callable[[], Picture]] = {
    "world": _world,
    "board": _board,
    "gates": _gates,
    "cards": lambda: _row(
        [art("card-back"), *map(card_art, (Card("fire", 3, 5), Card("air", 0, 1), Card("water", 4, 2)))]
    ),
    "disasters": lambda: _row([card_art(Disaster(seat)) for seat in SEATS]),
    "leaving": partial(_choices, _position(card=Card("fire", 2, 5)), "base", _FIRE_QUARTER),
    "moving": partial(
        _choices, _position(Pawn("fire", "M3", 4), card=Card("earth", 0, 2)), "M3", Rect(300, 26, 630, 236)
    ),
    "fight": _fight,
    "void": _void,
    "tokens": lambda: _row([art(f"token-{name}") for name in ("down", *SEATS)]),
    "home": partial(_choices, _position(Pawn("fire", "O0", 8, 0), card=Card("water", 0, 3)), "O0", _FIRE_QUARTER),
    "items": _items,
}
