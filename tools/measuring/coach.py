"""What the coach makes of players whose strength is known, and of positions that are played out many times."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import Any

from remake.core.chance import Generator
from remake.core.game import View
from remake.core.seats import LEVELS, MASTER, TEMPERAMENTS, at_level, level_of
from remake.match import Match
from remake.players import judge_of
from remake.players.coach.analysis import Analysis
from remake.players.coach.decisions import ranked
from remake.players.coach.rollouts import Rollouts
from remake.players.coach.variation import Variation
from remake.players.coach.verdicts import verdicts
from remake.players.judge import POINT
from tools.measuring.games import CARELESS, Arena, part_of
from tools.measuring.statistics import mean, percentage

DEALS, PLAYOUTS = 100, 100  # for each position


def grades(arena: Arena, games: int) -> Iterator[str]:
    """At tables of two to four, with temperaments and levels drawn by lot."""
    count, lot = part_of(games, 5), random.Random(0)
    kinds = [at_level(temperament, level) for temperament in TEMPERAMENTS for level in LEVELS]
    given: dict[int | None, list[int]] = defaultdict(list)
    for kind, grade in _graded(arena.tables([lot.sample(kinds, 2 + number % 3) for number in range(count)])):
        given[level_of(kind)].append(grade)
    yield f"Grades from 1 to 4 in {count} games"
    for level, name in LEVELS.items():
        yield f"  {name:<11} {' / '.join(str(Counter(given[level])[grade]) for grade in LEVELS)}"
    near = [abs(grade - level) <= 1 for level in LEVELS for grade in given[level]]
    yield f"  % within one of the true level: {percentage(sum(near), len(near))}"
    if given[MASTER]:
        yield f"  % of Masters graded {MASTER}: {percentage(given[MASTER].count(MASTER), len(given[MASTER]))}"
    played = arena.play((CARELESS, "average"), part_of(games, 20))
    careless = [grade for kind, grade in _graded(played) if kind == CARELESS]
    yield f"  mean for a Master that chooses at random four times in ten: {mean(careless)}"


def _graded(played: Iterator[tuple[Match, dict[str, str]]]) -> Iterator[tuple[str, int]]:
    for match, seating in played:
        for seat, verdict in verdicts(Analysis(match).finish()).items():
            if verdict.grade:
                yield seating[seat], verdict.grade


def looking_deeper(arena: Arena, games: int) -> Iterator[str]:
    """The best choice at one decision of each game, against Masters who play it out to the end."""
    count, lot, judge = part_of(games, 10), random.Random(0), judge_of(arena.game)
    errors: dict[str, list[float]] = defaultdict(list)
    covered = 0
    for match, _ in arena.play(("offensive", "defensive"), count):
        views = (match.view_at(position, match.state_at(position).player) for position in range(match.length))
        view = lot.choice([view for view in views if len(view.legal_actions()) > 1])
        best = ranked(judge, view)[0]
        rollouts = Rollouts(match.rules, view, [best])
        for _deal in range(DEALS):
            list(rollouts.one_more_deal())
        (deeper,) = rollouts.estimates()
        assert deeper.margin is not None
        results = [_played_out(match, view, best.action, Generator(1 + number)) for number in range(PLAYOUTS)]
        errors["the judge"].append(best.chance / POINT - fmean(results))
        errors["Look Deeper"].append(deeper.chance / POINT - fmean(results))
        errors["their own noise"].append(stdev(results) / sqrt(PLAYOUTS))
        # The playouts have a margin too. One that wins every time is within a win of never losing.
        theirs = max(1.96 * errors["their own noise"][-1], 100 / PLAYOUTS)
        covered += abs(errors["Look Deeper"][-1]) <= hypot(deeper.margin / POINT, theirs)
    yield f"Points from the mean of {PLAYOUTS} full playouts (root mean square), in {count} positions of {DEALS} deals"
    yield from (f"  {name}: {sqrt(fmean(error**2 for error in each)):.2f}" for name, each in errors.items())
    yield f"  % within the two margins together: {percentage(covered, count)}"


def _played_out(match: Match, view: View[Any], action: str, chance: Generator) -> float:
    judge = judge_of(match.setup.game)
    variation = Variation(match.rules, judge.imagine(view, chance), view.events)
    variation.play(action)
    while legal := variation.legal_actions():
        variation.play(legal[0] if len(legal) == 1 else judge.choose(variation.view(variation.state.player), "average"))
    return 100 * (view.seat in variation.state.winners) / len(variation.state.winners)
