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
    player = name(before.state.player)
    gamble = f"{player} stakes the whole game on three more cards"
    for event in news(before, after):
        match event:
            case events.SetPlayed() if event.points:
                yield _set(event, after.state, name)
            case events.WentOut(seat):
                outcome = f"The cards do not fit, and {player} is out of the game"
                yield Deed(event, seat, gamble, outcome, "gamble", 20, is_setback=True)
            case events.Won():
                lead_in = "The cards run out. Who will end with the most points?" if event.by == "points" else gamble
                yield Deed(event, event.winners[0], lead_in, _win(event, player, name), "win", 100)


def _set(event: events.SetPlayed, state: State, name: Namer) -> Deed:
    own, best = state.score(event.seat), max(state.score(seat) for seat in state.still_in if seat != event.seat)
    if own == best:
        standing = f"draws level at {own}"
    elif own < best:
        standing = f"closes the gap to {best - own}"
    else:
        standing = f"{'takes' if own - event.points <= best else 'stretches'} the lead, {own} to {best}"
    lead = own - event.points - best
    place = f", {describe_points(abs(lead))} {'ahead' if lead > 0 else 'behind'}," if lead else ""
    cards = f"{len(event.cards)} cards {'in a row' if kind_of_set(event.cards) == 'straight' else 'of a kind'}"
    overtakes = best >= _WORTH_OVERTAKING and 0 <= own - best <= event.points
    return Deed(
        event,
        event.seat,
        f"{name(event.seat)}{place} goes for {cards}",
        f"{name(event.seat)} scores {event.points} and {standing}",
        standing.split()[0],
        2 * event.points + 4 * overtakes,
        shows_late=True,
    )


def _win(won: events.Won, last_to_act: str, name: Namer) -> str:
    winners = named(won.winners, name)
    if won.by == "eight":
        return f"All eight cards fit, and {winners} wins at once!"
    if won.by == "survival":
        return f"{last_to_act} is out, so {winners} wins as the last one left!"
    return f"{winners} {'wins' if len(won.winners) == 1 else 'tie'} with {describe_points(won.score)}!"
