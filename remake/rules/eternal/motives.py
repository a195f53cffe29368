"""Why a strong player does what looks absurd. Only the scores and the size of the deck are used, which all can see."""

from remake.rules.eternal.actions import DECK, Ask, Gamble, parse
from remake.rules.eternal.cards import GAMBLE_SIZE
from remake.rules.eternal.events import describe_points
from remake.rules.eternal.state import State


def motive(state: State, action: str) -> str:
    match parse(action):
        case Gamble(source) if source == DECK and len(state.deck) < GAMBLE_SIZE:
            return "risks nothing: a gamble on so short a deck only ends the game"
        case Gamble(source) if source == DECK and (gap := _behind(state)) > 0:
            return f"is {describe_points(gap)} behind with {len(state.deck)} cards left, and sees more hope in a gamble"
        case Ask() if not state.deck and (gap := _behind(state)) > 0:
            return f"is {describe_points(gap)} behind, and asks because drawing from the deck would end the game"
    return ""


def _behind(state: State) -> int:
    return max(map(state.score, state.rivals)) - state.score(state.player)
