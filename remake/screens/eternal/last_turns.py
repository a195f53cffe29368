"""What each rival did in their last turn, in a few words for a slip on their cards."""

from remake.core.game import Event, View
from remake.rules.eternal import events
from remake.rules.eternal.actions import DECK
from remake.rules.eternal.cards import HIDDEN
from remake.rules.eternal.state import State
from remake.screens.eternal import words
from remake.screens.scenery.seating import Seating

LastTurns = tuple[tuple[str, tuple[str, ...]], ...]  # a seat, and its lines


def last_turns(view: View[State], seating: Seating) -> LastTurns:
    """Since the viewer's last turn. For an onlooker, of all but the player."""
    lines: dict[str, list[str]] = {}
    for event in words.since_last_turn(view):
        match event:
            case events.Asked() | events.Drew(purpose="draw"):
                lines[event.seat] = _told(event, view.seat, seating)
            case events.Discarded() if event.seat in lines:
                lines[event.seat] += _told(event, view.seat, seating)
    hidden = (view.seat, view.state.player, *view.state.out)
    return tuple((seat, tuple(told)) for seat, told in lines.items() if seat not in hidden)


def _told(event: Event, viewer: str, seating: Seating) -> list[str]:
    match event:
        case events.Asked(other=other, wanted=wanted, card=card):
            whom = "you" if other == viewer else seating.called(other)
            answer = "nothing" if not card else "one" if card == wanted else events.describe_cards(card)
            return [f"Asked {whom}", f"for {events.describe_cards(wanted)}, got {answer}"]
        case events.Drew(source=source, cards=cards):
            return ["Drew a card," if source == DECK or cards == HIDDEN else f"Took the pile’s {words.name_of(cards)},"]
        case events.Discarded(card=card):
            return [f"discarded {events.describe_cards(card)}"]
    return []
