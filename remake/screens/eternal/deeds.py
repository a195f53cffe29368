"""The actions of Eternal that are worth a place in its highlights, with their captions."""

from collections.abc import Iterator

from remake.core.game import View
from remake.core.seats import Namer, named
from remake.rules.eternal import events
from remake.rules.eternal.cards import kind_of_set
from remake.rules.eternal.events import describe_points
from remake.rules.eternal.state import State
from remake.screens.scenery.deeds import Deed
from remake.screens.scenery.renderer import news

_WORTH_OVERTAKING = 10  # points; a smaller lead changes hands too often to be news


def deeds(before: View[State], after: View[State], name: Namer) -> Iterator[Deed]:
    for event in news(before, after):
        match event:
            case events.SetPlayed() if event.points:
                yield _set(event, after.state, name)
            case events.WentOut(seat):
                yield Deed(seat, f"{name(seat)} gambles on a set of eight, and is out", "gamble", 20, is_setback=True)
            case events.Won():
                yield Deed(event.winners[0], _win(event, before.state.player, name), "win", 100)


def _set(event: events.SetPlayed, state: State, name: Namer) -> Deed:
    own, best = state.score(event.seat), max(state.score(seat) for seat in state.still_in if seat != event.seat)
    if own == best:
        standing = f"draws level at {own}"
    elif own < best:
        standing = f"closes the gap to {best - own}"
    else:
        standing = f"{'takes' if own - event.points <= best else 'stretches'} the lead, {own} to {best}"
    caption = f"{name(event.seat)}’s {len(event.cards)}-card {kind_of_set(event.cards)} {standing}"
    overtakes = best >= _WORTH_OVERTAKING and 0 <= own - best <= event.points
    return Deed(event.seat, caption, standing.split()[0], 2 * event.points + 4 * overtakes)


def _win(won: events.Won, last_to_act: str, name: Namer) -> str:
    winners = named(won.winners, name)
    if won.by == "eight":
        return f"{winners} gambles, and wins with a set of eight!"
    if won.by == "survival":
        return f"{name(last_to_act)} gambles and loses, so {winners} wins!"
    verb = "wins" if len(won.winners) == 1 else "tie"
    return f"The cards run out: {winners} {verb} with {describe_points(won.score)}!"
