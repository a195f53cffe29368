"""An action in plain words, which name its pawn and its place as someone who looks at the board would."""

from remake.rules.eternity.actions import AddEnergy, Draw, Move, TakeToken, parse
from remake.rules.eternity.board import BASE, RING_NAMES, RINGS, VOID
from remake.rules.eternity.cards import Card
from remake.rules.eternity.events import describe_token
from remake.rules.eternity.state import Pawn, State

_RANKS = ("first", "second", "third", "fourth")


def describe(state: State, action: str) -> str:
    match parse(action):
        case Draw():
            return "Draw a card"
        case AddEnergy(space):
            assert isinstance(state.card, Card)
            pawn = state.pawns[state.number_on(space)]
            return f"Raise the {_pawn(state, pawn)} to {pawn.charged(state.card.energy).energy}"
        case Move(origin, target):
            return _move(state, state.pawns[state.number_on(origin)], target)
        case TakeToken(slot):
            return f"Take {describe_token(state.tokens[slot])}"
    return "Pass"


def _move(state: State, pawn: Pawn, target: str) -> str:
    if defender := state.pawn_on(target):
        attacker = "from the base" if pawn.at == BASE else f"with the {_pawn(state, pawn)}"
        return f"Attack {defender.element.title()}’s {_pawn(state, defender)} {attacker}"
    if pawn.at == BASE:
        return "Bring a pawn out of the base"
    if target == VOID:
        return f"Enter the void with the {_pawn(state, pawn)}"
    if target == state.board.entry[pawn.element] and pawn.token is not None:
        return f"Bring home the {_pawn(state, pawn)}"
    way = {0: "along", 1: "inwards", -1: "outwards"}[RINGS.index(target[0]) - RINGS.index(pawn.at[0])]
    return f"Move the {_pawn(state, pawn)} {way} to {_landing(state, target)}"


def _pawn(state: State, pawn: Pawn) -> str:
    """As few words as tell a pawn in the rings from the others of its element."""
    noun = _noun(pawn)
    alike = [each for each in state.pawns_of(pawn.element) if each.in_rings and _noun(each) == noun]
    if len(alike) == 1:
        return noun
    if sum(each.at[0] == pawn.at[0] for each in alike) == 1:
        return f"{noun} in the {RING_NAMES[pawn.at[0]]} ring"
    place = _place(state, pawn.at)
    ahead = [each for each in alike if _place(state, each.at) == place]
    ahead.sort(key=lambda each: -state.board.spaces.index(each.at))
    return f"{_RANKS[ahead.index(pawn)]} {noun} in {place}" if len(ahead) > 1 else f"{noun} in {place}"


def _noun(pawn: Pawn) -> str:
    return f"{pawn.energy}-energy pawn" if pawn.token is None else "carrier"


def _landing(state: State, space: str) -> str:
    board, home = state.board, state.board.home_of[space]
    if space == state.bolt:
        return "the lightning bolt"
    if state.shield and space == state.shield.at:
        return "the shield"
    gates = {board.entry[home]: "entry", board.exit[home]: "exit"}
    return f"{home.title()}’s {gates[space]}" if space in gates else _place(state, space)


def _place(state: State, space: str) -> str:
    return f"{state.board.home_of[space].title()}’s {RING_NAMES[space[0]]} ring"
