"""The moments that show the idea of a battle of Eternity."""

from remake.battles.battle import Moment
from remake.core.game import Event
from remake.rules.eternity import events
from remake.rules.eternity.board import BASE, ENERGY_TO_ENTER, VOID
from remake.rules.eternity.state import Pawn


def scores_untouched(moment: Moment) -> bool:
    fights = (event for event in moment.earlier if isinstance(event, events.Fought))
    fighters = (pawn for fight in fights for pawn in (fight.attacker, fight.defender))
    return _scores(moment) and not any(pawn.element == moment.seat and pawn.token is not None for pawn in fighters)


def scores_face_down(moment: Moment) -> bool:
    event = moment.event
    return isinstance(event, events.TokenReturned) and _scores(moment) and not moment.state.tokens[event.slot].revealed


def scores_holding_a_hostage(moment: Moment) -> bool:
    carried = [moment.state.tokens[pawn.token] for pawn in moment.state.pawns_of(moment.seat) if pawn.token is not None]
    return _scores(moment) and any(token.revealed and token.element != moment.seat for token in carried)


def scores_twice_in_three_turns(moment: Moment) -> bool:
    if not _scores(moment):
        return False
    draws = [place for place, event in enumerate(moment.earlier) if _is_draw(event, moment.seat)]
    return any(_is_score(event, moment.seat) for event in moment.earlier[draws[-3:][0] :])


def turns_up_by_turn_12(moment: Moment) -> bool:
    turns_up = isinstance(moment.event, events.TokenRevealed) and moment.event.token.element == moment.seat
    return turns_up and _own_turns(moment) <= 12


def enters_the_void_by_turn_6(moment: Moment) -> bool:
    enters = isinstance(moment.event, events.VoidEntered) and moment.event.pawn.element == moment.seat
    return enters and _own_turns(moment) <= 6


def beats_a_carrier_at_its_home(moment: Moment) -> bool:
    match moment.event, _beaten(moment):
        case events.Fought(defender=defender), Pawn(element=element, token=int()):
            return bool(moment.state.board.home_of[defender.at] == element)
    return False


def wins_from_the_base(moment: Moment) -> bool:
    event = moment.event
    return isinstance(event, events.Fought) and event.attacker.at == BASE and _beaten(moment) == event.defender


def fights_up_to_the_void(moment: Moment) -> bool:
    event = moment.event
    if not isinstance(event, events.Fought) or not _beaten(moment):
        return False
    before = event.attacker if event.attacker_won else event.defender
    return before.energy < ENERGY_TO_ENTER[VOID] <= event.winner.energy


def wins_back_a_token(moment: Moment) -> bool:
    return _prize_of(moment) == moment.seat


def stops_a_winner(moment: Moment) -> bool:
    loser, state = _beaten(moment), moment.state
    if not loser or _prize_of(moment) != loser.element:
        return False
    return bool(state.score(loser.element) == state.options.tokens_to_win - 1)


def wins_without_attacking(moment: Moment) -> bool:
    attackers = (event.attacker.element for event in moment.earlier if isinstance(event, events.Fought))
    return moment.event == events.Won(moment.seat) and moment.seat not in attackers


def shelters_from_a_disaster(moment: Moment) -> bool:
    event, state = moment.event, moment.state
    if not isinstance(event, events.DisasterStruck) or event.disaster.element == moment.seat or not state.shield:
        return False
    return any(pawn.at == state.shield.at for pawn in state.pawns_of(moment.seat))


def sweeps_away_two_tokens(moment: Moment) -> bool:
    event = moment.event
    return isinstance(event, events.DisasterStruck) and event.disaster.element == moment.seat and len(event.tokens) > 1


def _scores(moment: Moment) -> bool:
    return _is_score(moment.event, moment.seat)


def _is_score(event: Event, seat: str) -> bool:
    return isinstance(event, events.TokenReturned) and event.counts and event.pawn.element == seat


def _is_draw(event: Event, seat: str) -> bool:
    return isinstance(event, events.CardDrawn) and event.seat == seat


def _own_turns(moment: Moment) -> int:
    return sum(_is_draw(event, moment.seat) for event in moment.earlier)


def _beaten(moment: Moment) -> Pawn | None:
    """The loser, if this is a fight that the player won."""
    event = moment.event
    if isinstance(event, events.Fought) and event.winner.element == moment.seat:
        return event.defender if event.attacker_won else event.attacker
    return None


def _prize_of(moment: Moment) -> str | None:
    """Whose token the player won, if this is a fight for one that is face up."""
    event = moment.event
    return event.prize.element if isinstance(event, events.Fought) and event.prize and _beaten(moment) else None
