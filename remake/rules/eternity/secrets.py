"""What is hidden: the order of the deck, face-down tokens and the chance to come. It is hidden from everyone alike."""

from remake.core.chance import Generator
from remake.core.game import Event, View
from remake.rules.eternity.board import VOID
from remake.rules.eternity.state import CARRIED, TOKENS_EACH, State, Streams, Token

_FACE_DOWN = {place: Token(element=None, at=place) for place in (VOID, CARRIED)}


def conceal(state: State, seat: str) -> State:
    return state._replace(deck=bytes(sorted(state.deck)), tokens=tuple(map(as_seen, state.tokens)), chance=Streams())


def conceal_event(event: Event, seat: str) -> Event:
    """Events are public: they tell a token's element only once it is face up."""
    return event


def imagine(view: View[State], chance: Generator) -> State:
    state = view.state
    face_up = [token.element for token in state.tokens if token.revealed]
    face_down = chance.shuffled(seat for seat in state.seats for _ in range(TOKENS_EACH - face_up.count(seat)))
    return state._replace(
        deck=bytes(chance.shuffled(state.deck)),
        tokens=tuple(token if token.revealed else token._replace(element=face_down.pop()) for token in state.tokens),
        chance=Streams.drawn_from(chance),
    )


def as_seen(token: Token) -> Token:
    return token if token.revealed else _FACE_DOWN[token.at]


def known_owner(state: State, slot: int) -> str | None:
    """Whose a token is, if everyone can tell: it is face up, or all the other elements' tokens are."""
    if state.tokens[slot].revealed:
        return state.tokens[slot].element
    face_up = [token.element for token in state.tokens if token.revealed]
    owners = [seat for seat in state.seats if face_up.count(seat) < TOKENS_EACH]
    return owners[0] if len(owners) == 1 else None


def may_own(state: State, seat: str, slot: int) -> bool:
    """Whether, for all that anyone can tell, a token may be the seat's."""
    if state.tokens[slot].revealed:
        return state.tokens[slot].element == seat
    return sum(token.revealed and token.element == seat for token in state.tokens) < TOKENS_EACH
