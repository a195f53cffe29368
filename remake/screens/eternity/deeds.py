"""The actions of Eternity that are worth a place in its highlights, with their captions."""

from collections.abc import Iterator

from remake.core.game import View
from remake.core.seats import Namer
from remake.rules.eternity import events
from remake.rules.eternity.fights import SECTORS
from remake.rules.eternity.state import State, Token
from remake.screens.scenery.deeds import Deed
from remake.screens.scenery.renderer import news

_LONG_ODDS = 7  # sectors or fewer


def deeds(before: View[State], after: View[State], name: Namer) -> Iterator[Deed]:
    for event in news(before, after):
        match event:
            case events.Fought():
                yield _fight(event, name)
            case events.TokenReturned():
                yield _homecoming(event, after.state, name)
            case events.TokenTaken():
                seat = event.pawn.element
                yield Deed(seat, f"{name(seat)} takes {_token(event.token, seat, name)} from the void", "fetch", 1)
            case events.DisasterStruck() if event.victims:
                yield _disaster(event)


def _fight(fight: events.Fought, name: Namer) -> Deed:
    winner, loser = fight.winner.element, fight.defender if fight.attacker_won else fight.attacker
    is_upset = (fight.sectors if fight.attacker_won else SECTORS - fight.sectors) <= _LONG_ODDS
    victim = name(loser.element)
    if fight.prize:
        deed = f"robs {victim} of a token" if fight.attacker_won else f"fights off {victim}, and steals a token"
    elif loser.token is not None:
        deed = f"knocks out {victim}’s carrier"
    elif fight.attacker_won:
        deed = f"knocks out one of {victim}’s pawns"
    else:
        deed = f"fights off {victim}" + ("’s attack" if fight.defender.token is None else ", and keeps the token")
    interest = 2 + 6 * (loser.token is not None) + 3 * is_upset
    return Deed(winner, f"{name(winner)} {deed}{', against the odds' * is_upset}", "fight", interest)


def _homecoming(event: events.TokenReturned, state: State, name: Namer) -> Deed:
    seat = event.pawn.element
    if not event.counts:
        caption = f"{name(seat)} gets home, but the token is {name(str(event.token.element))}’s"
        return Deed(seat, caption, "homecoming", 6, is_setback=True)
    if event.score == event.goal:
        return Deed(seat, f"{name(seat)} brings home the winning token!", "homecoming", 100)
    lead = event.score - max(state.score(rival) for rival in state.seats if rival != seat)
    standing = {1: ", and takes the lead", 0: ", and draws level"}.get(lead, "")
    caption = f"{name(seat)} brings home token {event.score} of {event.goal}{standing}"
    return Deed(seat, caption, "homecoming", 5 + 3 * bool(standing) + 2 * (event.score == event.goal - 1))


def _disaster(event: events.DisasterStruck) -> Deed:
    pawns, tokens = len(event.victims), len(event.tokens)
    swept = "a pawn" if pawns == 1 else f"{pawns} pawns"
    lost = f" and {'a token' if tokens == 1 else f'{tokens} tokens'}" if tokens else ""
    caption = f"The {event.disaster.name} sweeps away {swept}{lost}"
    return Deed(event.disaster.element, caption, "disaster", 1 + pawns // 3 + tokens)


def _token(token: Token, taker: str, name: Namer) -> str:
    if not token.revealed or token.element is None:
        return "a face-down token"
    return "a sure token" if token.element == taker else f"{name(token.element)}’s token"
