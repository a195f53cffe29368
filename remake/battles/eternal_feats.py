"""The moments that show the idea of an evening game of Eternal."""

from itertools import takewhile

from remake.battles.battle import Moment
from remake.rules.eternal import events
from remake.rules.eternal.actions import DECK, DISCARD
from remake.rules.eternal.cards import HAND_SIZE, WILD


def plays_a_long_set(moment: Moment) -> bool:
    event = moment.event
    return isinstance(event, events.SetPlayed) and event.seat == moment.seat and len(event.cards) >= HAND_SIZE


def plays_a_long_set_from_the_pile(moment: Moment) -> bool:
    this_turn = takewhile(lambda event: not isinstance(event, events.TurnEnded), reversed(moment.earlier))
    return plays_a_long_set(moment) and any(
        isinstance(event, events.Drew) and (event.seat, event.source) == (moment.seat, DISCARD) for event in this_turn
    )


def takes_what_was_asked_for(moment: Moment) -> bool:
    """The number that the rival itself last asked for."""
    event = moment.event
    if not isinstance(event, events.Asked) or event.seat != moment.seat or event.card in (None, WILD):
        return False
    wanted = [each.wanted for each in moment.earlier if isinstance(each, events.Asked) and each.seat == event.other]
    return wanted[-1:] == [event.card]


def takes_a_wild(moment: Moment) -> bool:
    return isinstance(moment.event, events.Asked) and (moment.event.seat, moment.event.card) == (moment.seat, WILD)


def ends_the_deck_ahead(moment: Moment) -> bool:
    state = moment.state
    return moment.event == events.DeckRanOut(moment.seat) and all(
        state.score(moment.seat) > state.score(rival) for rival in state.rivals
    )


def wins_with_eight(moment: Moment) -> bool:
    return isinstance(moment.event, events.Won) and (moment.event.winners, moment.event.by) == ((moment.seat,), "eight")


def wins_without_drawing(moment: Moment) -> bool:
    """A refill after a set is no such draw."""
    if not isinstance(moment.event, events.Won) or moment.seat not in moment.event.winners:
        return False
    draws = (event for event in moment.earlier if isinstance(event, events.Drew))
    return not any((draw.seat, draw.purpose, draw.source) == (moment.seat, "draw", DECK) for draw in draws)
