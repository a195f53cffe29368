"""Eternal's computer players and coach: a belief about each hidden hand, one turn of looking ahead, and a network."""

from functools import cache

from remake.core.chance import Generator
from remake.core.game import View
from remake.core.seats import MASTER
from remake.players.eternal import faults, reasons
from remake.players.eternal.common_sense import considered
from remake.players.eternal.deals import likely_deal
from remake.players.eternal.last_sets import share_of_win
from remake.players.eternal.levels import LEVELS, leanings_of
from remake.players.eternal.network import ONE, Network
from remake.players.eternal.outlook import Outlook
from remake.players.eternal.search import Search
from remake.players.eternal.temperaments import BLUR_PERCENT
from remake.players.eternal.weights import Weights, weights_file
from remake.players.eternal.worth import working_out
from remake.players.judge import CERTAIN, POINT, Appeal, Choice, Judge, Standards
from remake.players.levels import shortlist
from remake.players.log_odds import THOUSANDTH, log_odds
from remake.players.shares import shared_out
from remake.players.steps import Steps, finished
from remake.rules.eternal.actions import parse
from remake.rules.eternal.memory import Memory
from remake.rules.eternal.state import State


class _EternalJudge(Judge[State]):
    def standards(self, state: State) -> Standards:
        return Standards(
            {2: 3 * POINT, 3: 5 * POINT // 2, 4: 2 * POINT},
            least_accuracy=(63, 85, 97),
            horizon=16,
            error_in_sight=350,
            error_beyond=170,
        )

    def chances(self, view: View[State]) -> dict[str, int]:
        state = view.state
        claims = dict.fromkeys(state.winners, 1) or _at_a_glance(view)
        if not view.legal_actions():
            return dict.fromkeys(state.seats, 0) | shared_out(CERTAIN, claims)
        own = max(choice.chance for choice in self.choices(view))
        rivals = shared_out(CERTAIN - own, {seat: claims[seat] for seat in state.rivals})
        return dict.fromkeys(state.seats, 0) | rivals | {view.seat: own}

    def choices(self, view: View[State]) -> list[Choice]:
        chances = finished(_looking_ahead(outlook_of(view), view.legal_actions())) if view.legal_actions() else {}
        return [Choice(action, (CERTAIN * chance + ONE // 2) // ONE) for action, chance in chances.items()]

    def reason(self, view: View[State], action: str) -> str:
        return reasons.reason(outlook_of(view), action)

    def fault(self, view: View[State], action: str, better: str) -> str:
        return faults.fault(action, better)

    def imagine(self, view: View[State], chance: Generator) -> State:
        memory, habits = Memory(view), _weights(view.state.options.scoring).habits
        while not (state := likely_deal(view.state, memory, habits, chance)):
            pass  # some deal fits, since the true one does
        return state

    def preparing(self, view: View[State]) -> Steps[None]:
        _network(view.state.options.scoring)
        yield from working_out(view.state.options).steps_left()

    def weighing(self, view: View[State], temperament: str, level: int) -> Steps[list[Appeal]]:
        yield from self.preparing(view)
        outlook, leanings = outlook_of(view, level), leanings_of(temperament, level)
        appeals = []
        for action, chance in (yield from _looking_ahead(outlook, considered(view, level))).items():
            leaning = sum(each.towards(parse(action), outlook) for each in leanings)
            appeals.append(Appeal(action, log_odds(chance, ONE) + THOUSANDTH * leaning))
        return appeals if level == MASTER else shortlist(appeals)

    def blur(self, view: View[State], temperament: str, level: int) -> int:
        return THOUSANDTH * LEVELS[level].blur * BLUR_PERCENT[temperament] // 100


def outlook_of(view: View[State], level: int = MASTER) -> Outlook:
    habits = _weights(view.state.options.scoring).habits if LEVELS[level].reads_habits else None
    return Outlook(view, habits, LEVELS[level].memory)


def _looking_ahead(outlook: Outlook, actions: tuple[str, ...]) -> Steps[dict[str, int]]:
    search = Search(outlook, _network(outlook.state.options.scoring))
    chances = yield from search.weighing([parse(action) for action in actions])
    return dict(zip(actions, chances, strict=True))


def _at_a_glance(view: View[State]) -> dict[str, int]:
    """The chance of each seat that is still in, with no looking ahead."""
    options, (seats, sketch) = view.state.options, outlook_of(view).sketch()
    if view.state.phase == "last":
        return {seat: int(share_of_win(sketch[None], row, options)[0]) for row, seat in enumerate(seats)}
    return dict(zip(seats, _network(options.scoring).chances(sketch[None])[0].tolist(), strict=True))


@cache
def _weights(scoring: str) -> Weights:
    return Weights.load(weights_file(scoring))


@cache
def _network(scoring: str) -> Network:
    return Network(_weights(scoring))


JUDGE: Judge[State] = _EternalJudge()
