"""What is hidden: the order of the deck, face-down tokens and the chance to come. It is hidden from everyone alike."""

from bisect import bisect
from functools import lru_cache

from remake.core.chance import Generator
from remake.core.game import Event, View
from remake.rules.eternity.state import TOKENS_EACH, State, Streams, Token

_NO_CHANCE = Streams()
_SORTED_AT_ONCE = 16


def conceal(state: State, seat: str) -> State:
    seats, turn, player, phase, card, deck, pawns, tokens, entered, bolt, shield, winners, _ = state
    deck, tokens = _sorted(deck), _concealed(tokens)
    return State(seats, turn, player, phase, card, deck, pawns, tokens, entered, bolt, shield, winners, _NO_CHANCE)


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
    return token if token.revealed else Token(None, False, token.at)


# Most actions change neither the tokens nor the deck, and every decision takes a view.


@lru_cache(maxsize=8)
def _concealed(tokens: tuple[Token, ...]) -> tuple[Token, ...]:
    return tuple(map(as_seen, tokens))


@lru_cache(maxsize=2 * _SORTED_AT_ONCE)
def _sorted(deck: bytes) -> bytes:
    """Sorting is slow, so it is done for the bottom of the deck, which lasts many turns, and the rest is merged in."""
    if len(deck) % _SORTED_AT_ONCE == 0:
        return bytes(sorted(deck))
    rest = _sorted(deck[:-1])
    place = bisect(rest, deck[-1])
    return rest[:place] + deck[-1:] + rest[place:]
