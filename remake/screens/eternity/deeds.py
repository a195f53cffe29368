"""The actions of Eternity that are worth a place in its highlights, with their captions."""

from collections.abc import Iterator
from functools import partial

from remake.core.game import View
from remake.core.seats import Namer
from remake.rules.eternity import events
from remake.rules.eternity.fights import SECTORS
from remake.rules.eternity.state import State
from remake.screens.scenery.deeds import Deed
from remake.screens.scenery.renderer import news

_LONG_ODDS = 7  # sectors or fewer


def deeds(before: View[State], after: View[State], name: Namer) -> Iterator[Deed]:
    for event in news(before, after):
        match event:
            case events.Fought():
                yield _fight(event, name)
            case events.TokenReturned():
                yield _homecoming(event, before.state, name)
            case events.TokenTaken():
                yield _fetch(event, name)
            case events.DisasterStruck() if event.victims:
                yield _disaster(event, name(before.state.player))


def _fight(fight: events.Fought, name: Namer) -> Deed:
    winner, loser = fight.winner.element, fight.defender if fight.attacker_won else fight.attacker
    is_upset = (fight.sectors if fight.attacker_won else SECTORS - fight.sectors) <= _LONG_ODDS
    attacker, defender, victim = (name(pawn.element) for pawn in (fight.attacker, fight.defender, loser))
    if fight.prize:
        deed = f"robs {victim} of a token" if fight.attacker_won else f"fights off {victim}, and steals a token"
    elif loser.token is not None:
        deed = f"makes {victim} drop a token"
    elif fight.attacker_won:
        deed = f"knocks out one of {victim}’s pawns"
    else:
        deed = f"fights off {victim}" + ("’s attack" if fight.defender.token is None else ", and keeps the token")
    lead_in = f"{attacker} attacks {defender}, and the chance of success is {fight.sectors / SECTORS:.0%}"
    interest = 2 + 6 * (loser.token is not None) + 3 * is_upset
    return Deed(fight, winner, lead_in, f"{name(winner)} {deed}{', against the odds' * is_upset}", "fight", interest)


def _homecoming(event: events.TokenReturned, before: State, name: Namer) -> Deed:
    seat = event.pawn.element
    if before.score(seat) == event.goal - 1:
        lead_in = f"{name(seat)} needs one more token, and heads for home"
    else:
        lead_in = f"{name(seat)} heads for home with a token"
    deed = partial(Deed, event, seat, lead_in, kind="homecoming")
    if not event.counts:
        owner = name(str(event.token.element))
        return deed(f"The token is {owner}’s, so it does not count for {name(seat)}", interest=6, is_setback=True)
    if event.score == event.goal:
        return deed(f"{name(seat)} brings home the winning token!", interest=100)
    lead = event.score - max(before.score(rival) for rival in before.seats if rival != seat)
    standing = {1: ", and takes the lead", 0: ", and draws level"}.get(lead, "")
    outcome = f"{name(seat)} brings home token {event.score} of {event.goal}{standing}"
    return deed(outcome, interest=5 + 3 * bool(standing) + 2 * (event.score == event.goal - 1))


def _fetch(event: events.TokenTaken, name: Namer) -> Deed:
    seat, owner = event.pawn.element, event.token.element
    if not event.token.revealed or owner is None:
        prize = "a face-down token, which may not count"
    elif owner == seat:
        prize = "a token that will count, if it gets home"
    else:
        prize = f"a token that {name(owner)} needs"
    return Deed(
        event, seat, f"{name(seat)} reaches for a token in the centre", f"{name(seat)} takes {prize}", "fetch", 1
    )


def _disaster(event: events.DisasterStruck, drawer: str) -> Deed:
    pawns, tokens = len(event.victims), len(event.tokens)
    swept = "a pawn" if pawns == 1 else f"{pawns} pawns"
    lost = f" and {'a token' if tokens == 1 else f'{tokens} tokens'}" if tokens else ""
    lead_in, outcome = f"{drawer} draws a dangerous card", f"The {event.disaster.name} sweeps away {swept}{lost}"
    return Deed(event, "", lead_in, outcome, "disaster", 1 + pawns // 3 + tokens)
