"""Looking deeper: Masters play on from each of the best choices, on the same imagined deals."""

from collections.abc import Generator as Steps
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean
from typing import Any, NamedTuple

from remake.core.chance import Generator
from remake.core.game import Game, View
from remake.players import judge_of
from remake.players.coach.variation import Variation
from remake.players.judge import CERTAIN, Choice

ROLLED_OUT = 3  # how many of the best choices are played on

_STANDARD_ERRORS = 1.96  # a margin of so many should hold 19 times in 20


class Estimate(NamedTuple):
    action: str
    chance: int
    margin: int | None


class Rollouts:
    """The deals come from one seat's view and a fixed seed, so they hold no secret and are alike every time."""

    def __init__(self, rules: Game[Any], view: View[Any], ranked: Sequence[Choice]) -> None:
        self._rules, self._judge, self._view = rules, judge_of(rules.name), view
        self._ranked, self._events, self._chance = ranked, list(view.events), Generator(0)
        self._results: dict[Choice, list[float]] = {choice: [] for choice in ranked[:ROLLED_OUT]}
        self._standards = self._judge.standards(view.state)
        self.deals = 0

    def one_more_deal(self) -> Iterator[None]:
        """Play each of the best choices on, yielding after every decision on the way."""
        deal, results = self._judge.imagine(self._view, self._chance), []
        for choice in self._results:
            results.append((yield from self._play_on(Variation(self._rules, deal, self._events), choice.action)))
        for kept, result in zip(self._results.values(), results, strict=True):
            kept.append(result / CERTAIN)
        self.deals += 1

    def estimates(self) -> list[Estimate]:
        """Every choice, from the best. One that has not been played on has the judge's chance, and no margin."""
        estimates = (
            self._estimate(choice, results) if (results := self._results.get(choice)) else Estimate(*choice, None)
            for choice in self._ranked
        )
        return sorted(estimates, key=lambda estimate: -estimate.chance)

    def _play_on(self, variation: Variation, action: str) -> Steps[None, None, int]:
        """Masters play as far as the horizon. Return the seat's chance there, by the judge."""
        seat, last_turn = self._view.seat, variation.state.turn + self._standards.horizon
        variation.play(action)
        while (legal := variation.legal_actions()) and variation.state.turn < last_turn:
            if len(legal) == 1:
                variation.play(legal[0])
            else:
                variation.play(self._judge.choose(variation.view(variation.state.player), "average"))
                yield
        yield
        return self._judge.chances(variation.view(seat))[seat]

    def _estimate(self, choice: Choice, results: Sequence[float]) -> Estimate:
        """A few deals are far noisier than the judge, so its figure and their mean are weighed by their variances."""
        standards, judged, mean = self._standards, choice.chance / CERTAIN, fmean(results)
        # One more deal of the widest spread is counted in, so that a few that happen to agree don't look certain.
        noise = (sum((result - mean) ** 2 for result in results) + _openness(judged) / 4) / len(results) ** 2
        doubt = (standards.error_in_sight / CERTAIN) ** 2 * _openness((judged + mean) / 2)
        trust = doubt / (doubt + noise) if noise else 1
        beyond = (standards.error_beyond / CERTAIN) ** 2 * fmean(map(_openness, results))
        chance, margin = judged + trust * (mean - judged), _STANDARD_ERRORS * sqrt(trust * noise + beyond)
        return Estimate(choice.action, round(CERTAIN * chance), round(CERTAIN * margin))


def _openness(chance: float) -> float:
    """1 for an even game, and 0 for one that is decided."""
    return 4 * chance * (1 - chance)
