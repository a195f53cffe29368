"""Where on the table each action is chosen, and how some are pointed out."""

from collections.abc import Iterator, Mapping

from remake.rules.eternity.actions import PASS, AddEnergy, Draw, Move, Pass, TakeToken, parse
from remake.rules.eternity.board import BASE, VOID
from remake.rules.eternity.state import State
from remake.screens.eternity import layout, words
from remake.screens.eternity.pieces import art, place_of
from remake.screens.eternity.trails import planned_trail
from remake.screens.scenery import theme
from remake.screens.scenery.pins import Pin, draw_pins
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.surface import Surface

_BESIDE_DEFENDER = Point(-12, 12)


def spot_of(state: State, action: str) -> Point:
    """Where on the table an action is completed."""
    match parse(action):
        case Draw():
            return layout.DECK.centre
        case Pass():
            return layout.PASS_BUTTON.centre
        case TakeToken(slot):
            return layout.slot_centre(slot, len(state.tokens))
        case AddEnergy(place) | Move(_, place):
            return layout.CENTRE if place == VOID else layout.space_centre(state.board, place)


def cross_of(state: State, move: Move) -> Point:
    """An X stands aside from a defender, whose energy matters."""
    spot = spot_of(state, str(move))
    return spot.moved(*_BESIDE_DEFENDER) if state.pawn_on(move.target) else spot


def place_at(state: State, point: Point) -> str | None:
    """The space, the void or the player's own base that lies at a point."""
    if layout.base_at(point) == state.player:
        return BASE
    return VOID if layout.in_void(point) else layout.space_at(state.board, point)


def draw_choices(surface: Surface, state: State, labels: Mapping[str, str]) -> None:
    """A move is labelled at its pawn and at its landing. Only the first shows its way, since several would tangle."""
    actions = [parse(action) for action in labels]
    if actions and isinstance(best := actions[0], Move):
        planned_trail(state, best.origin, best.target).draw(surface, state)
    for action in actions:
        if isinstance(action, Move):
            surface.draw_centred(art("cross"), cross_of(state, action))
    if len(labels) == 1 and not isinstance(actions[0], Pass):
        surface.draw_centred(art("pointer"), spot_of(state, str(actions[0])))
    if labels.get(PASS):
        theme.Tag(labels[PASS], layout.BESIDE_PASS)(surface)
    draw_pins(surface, pins_for(state, labels))


def pins_for(state: State, labels: Mapping[str, str]) -> Iterator[Pin]:
    moves = [move for move in map(parse, labels) if isinstance(move, Move)]
    for action, label in labels.items():
        match chosen := parse(action):
            case Move():
                yield Pin(label, spot_of(state, action), 12 if state.pawn_on(chosen.target) else 8)
                if len({move.origin for move in moves}) > 1:
                    number, pawn = words.mover(state, chosen.origin)
                    yield Pin(label, place_of(state.board, pawn, number), 12)
            case TakeToken():
                yield Pin(label, spot_of(state, action), 6)
            case AddEnergy() | Draw():
                yield Pin(label, spot_of(state, action), 12)
