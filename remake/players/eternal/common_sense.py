"""What a computer below Master never does, because a beginner who saw it would think the computer broken."""

from remake.core.game import View
from remake.core.seats import MASTER
from remake.players.eternal.patience import worth_trying
from remake.rules.eternal.actions import DISCARD, Ask, Discard, End, Give, PlaySet, parse
from remake.rules.eternal.cards import WILD, longest_set
from remake.rules.eternal.events import Asked, Drew
from remake.rules.eternal.state import State

TOO_GOOD_TO_HOLD = 4  # cards in a set. One of three may be held back in the hope of a longer one.


def considered(view: View[State], level: int) -> tuple[str, ...]:
    """Some of the legal actions, and never none. Not even a Master asks for a card that the deck does not have."""
    actions = tuple(action for action in worth_trying(view) if not _asks_for_no_card(view.state, action))
    return actions if level == MASTER else tuple(each for each in actions if _is_sensible(view, each)) or actions


def _asks_for_no_card(state: State, action: str) -> bool:
    ask = parse(action)
    return isinstance(ask, Ask) and not state.options.copies_of(ask.wanted)


def _is_sensible(view: View[State], action: str) -> bool:
    state = view.state
    longest = len(longest_set(state.hand(state.player)))
    match parse(action):
        case PlaySet(cards):
            return len(cards) == longest
        case End() if state.phase == "last":
            return not longest
        case End():
            return state.set_played or longest < TOO_GOOD_TO_HOLD
        case Discard(card) | Give(card):
            return card not in (WILD, _card_just_chosen(view))
    return True


def _card_just_chosen(view: View[State]) -> str | None:
    """The one that the player has this moment asked for and got, or picked from the discard pile."""
    match view.events[-1:]:
        case [Asked(wanted=wanted, card=card)] if card == wanted:
            return card
        case [Drew(purpose=purpose, source=source, cards=card)] if source == DISCARD and purpose != "refill":
            return card
    return None
