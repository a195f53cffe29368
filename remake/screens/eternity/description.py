"""Eternity's table as text: the card, the position and the choices."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from string import ascii_uppercase

from remake.core.game import View
from remake.core.seats import with_article
from remake.core.words import counted, listed
from remake.rules.eternity.actions import PASS, Move, TakeToken, parse
from remake.rules.eternity.board import BASE, RING_NAMES, VOID
from remake.rules.eternity.cards import Card
from remake.rules.eternity.descriptions import describe
from remake.rules.eternity.events import describe_token
from remake.rules.eternity.state import Pawn, State
from remake.screens.eternity import words
from remake.screens.eternity.choices import spot_of
from remake.screens.eternity.pieces import place_of, token_of
from remake.screens.scenery.seating import Seating, Sitter
from remake.toolbox.description import Part, Role, button, text
from remake.toolbox.graphics.geometry import Point

_MOST_AT_ONCE = 6  # choices; more go in steps


def describe_card(state: State) -> list[Part]:
    """The one that is being played."""
    card = state.card
    if not (isinstance(card, Card) and state.phase in ("energy", "move", "token")):
        return []
    opened = [f"the {place}" for place in words.opened_by_card(state)]
    key = f" It opens {listed(opened)}." if opened else ""
    return text(f"The card: {card.element.title()}, energy {card.energy}, move {card.move}.{key}")


def describe_position(state: State, seating: Seating) -> list[Part]:
    rings = listed([f"{size} in the {RING_NAMES[ring]} ring" for ring, size in state.board.ring_sizes.items()])
    disasters = words.disasters_in(state.deck)
    danger = f", with {counted(disasters, 'disaster')} among them" if state.options.disasters else ""
    return text(
        f"Turn {state.turn}. Cards in the deck: {len(state.deck)}{danger}.",
        *(" ".join(_seat(state, sitter)) for sitter in seating),
        _void(state),
        f"The lightning bolt is on {_space(state, state.bolt)}." if state.bolt else "",
        f"The shield is on {_space(state, state.shield.at)}. Turns left: {state.shield.turns}." if state.shield else "",
        f"Spaces are numbered clockwise, the way that pawns move. There are {rings}.",
    )


def describe_choices(view: View[State], play: Callable[[str], object]) -> list[Part]:
    state, legal = view.state, view.legal_actions()
    if state.phase == "token":
        return _tokens(state, legal, play)
    choices = {action: _choice(state, action, play) for action in legal if action != PASS}
    passing = [_choice(state, PASS, play)] if PASS in legal else []
    if state.phase == "draw":
        return list(choices.values())
    if len(choices) <= _MOST_AT_ONCE:
        return [*_lettered(list(choices.values())), *passing]
    by_pawn: dict[str, list[str]] = {}
    for move in map(parse, choices):
        assert isinstance(move, Move)
        by_pawn.setdefault(move.origin, []).append(str(move))
    steps = [_step(state, origin, {each: choices[each] for each in moves}) for origin, moves in by_pawn.items()]
    return [*_lettered(steps), *passing]


def _choice(state: State, action: str, play: Callable[[str], object]) -> Part:
    name, spots = describe(state, action), [spot_of(state, action)]
    if isinstance(move := parse(action), Move):
        spots.insert(0, _start(state, move.origin))
        if (chance := words.fight_chance(state, move.origin, move.target)) is not None:
            name += f": {chance}% to win"
    return button(name, partial(play, action))._replace(spots=spots)


def _step(state: State, origin: str, moves: dict[str, Part]) -> Part:
    """All the moves of one pawn."""
    if len(moves) == 1:
        return next(iter(moves.values()))
    targets = [move.target for move in map(parse, moves) if isinstance(move, Move)]
    pawn = words.mover(state, origin)[1]
    chances = {
        "attack": any(map(state.pawn_on, targets)),
        "enter the void": VOID in targets,
        "go home": pawn.token is not None and state.board.entry[pawn.element] in targets,
    }
    can = [deed for deed, is_open in chances.items() if is_open]
    name = f"Move the {_pawn(pawn)}{f', which can {listed(can)}' if can else ''}…"
    return Part(Role.STEP, name, parts=_lettered(list(moves.values())), spots=[_start(state, origin)])


def _tokens(state: State, legal: Sequence[str], play: Callable[[str], object]) -> list[Part]:
    """The face-up ones, with the player's own first, and then a step for the rest."""
    tokens = {action: state.tokens[take.slot] for action in legal if isinstance(take := parse(action), TakeToken)}
    face_up = [action for action, token in tokens.items() if token.revealed]
    face_up.sort(key=lambda action: tokens[action].element != state.player)
    face_down = [
        _choice(state, action, play)._replace(name=f"Take face-down token {number}")
        for number, action in enumerate((action for action in legal if action not in face_up), 1)
    ]
    if face_up and len(legal) > _MOST_AT_ONCE and len(face_down) > 1:
        face_down = [Part(Role.STEP, "Take a face-down token…", parts=face_down)]
    return [*_lettered([_choice(state, action, play) for action in face_up]), *face_down]


def _lettered(choices: Sequence[Part]) -> list[Part]:
    """The page shows each letter on the board too."""
    return [choice._replace(value=letter) for choice, letter in zip(choices, ascii_uppercase, strict=False)]


def _start(state: State, origin: str) -> Point:
    number, pawn = words.mover(state, origin)
    return place_of(state.board, pawn, number)


def _seat(state: State, sitter: Sitter) -> Iterator[str]:
    seat, pawns = sitter.seat, state.pawns_of(sitter.seat)
    yield f"{sitter.in_full}, {sitter.role}: {state.score(seat)} of {state.options.tokens_to_win} tokens home."
    for pawn in pawns:
        if pawn.in_rings:
            token = token_of(pawn, state)
            load = f", carrying {describe_token(token)}" if token else ""
            yield f"A pawn on {_number(pawn.at)} with energy {pawn.energy}{load}."
    yield f"Pawns in the base: {sum(pawn.at == BASE for pawn in pawns)}."
    yield f"Its entry is {_number(state.board.entry[seat])}, and its exit {_number(state.board.exit[seat])}."


def _void(state: State) -> str:
    lying = [token for token in state.tokens if token.at == VOID]
    face_up = [with_article(str(token.element)) for token in lying if token.revealed]
    return f"Tokens in the void: {len(lying)}." + (f" Face up: {listed(face_up)} token." if face_up else "")


def _pawn(pawn: Pawn) -> str:
    return f"{pawn.energy}-energy pawn on {_number(pawn.at)}"


def _space(state: State, space: str) -> str:
    return f"{_number(space)}, in {state.board.home_of[space].title()}’s quadrant"


def _number(space: str) -> str:
    return f"{RING_NAMES[space[0]]} {int(space[1:]) + 1}"
