"""The rules and the computer players, with no picture."""

import os
import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from remake.match import Match
from remake.rules import GAMES
from tools.benchmark.report import Row, Unavailable, absent, is_installed, verdict
from tools.benchmark.running import in_turns, seconds_to_run

_SPELL = 0.05  # seconds of random play in each round: short, so that a change in the machine's speed hits all alike
_ROUNDS = 61
_MOST_DECISIONS = 2000  # random players of Eternity take far longer to finish than anyone else
_SIMULATED = 60  # games: enough for starting up to count for little
_SIMULATIONS = 7  # of each, since the machine's speed can change between one and the next

Playout = Callable[[random.Random], int]  # plays one game at random, and counts the decisions


def random_play() -> Iterator[Row]:
    playouts: dict[str, Playout] = {game: partial(_ours, game) for game in GAMES}
    if is_installed("rlcard"):
        playouts["rlcard"] = _uno()
    spells = {name: partial(_rate, playout, random.Random(1)) for name, playout in playouts.items()}
    rates = {name: median(each) for name, each in in_turns(spells, _ROUNDS).items()}
    uno = rates.get("rlcard")
    for game in GAMES:
        yield Row(
            f"Random play of {game.title()}, decisions a second",
            _beside(rates[game], uno),
            f"RLCard's Uno {uno:,.0f}" if uno else absent("rlcard"),
            "ahead of Uno",
            verdict(rates[game] > uno) if uno else "",
        )


def two_jobs() -> Iterator[Row]:
    if (os.cpu_count() or 1) < 2:
        raise Unavailable("it needs two cores")
    for game in GAMES:
        command = f"-m remake simulate --game {game} --games {_SIMULATED} --seed 1 --json --jobs".split()
        times = in_turns({jobs: partial(seconds_to_run, *command, jobs) for jobs in "12"}, _SIMULATIONS)
        one, two = median(times["1"]), median(times["2"])
        yield Row(
            f"`simulate --jobs 2`, {_SIMULATED} games of {game.title()}",
            f"{two:.1f} s ({one / two:.2f} × as fast)",
            f"one job {one:.1f} s",
            "1.7 ×",
            verdict(one / two >= 1.7),
        )


def _beside(rate: float, uno: float | None) -> str:
    return f"{rate:,.0f}" + (f" ({rate / uno:.2f} × Uno)" if uno else "")


def _rate(playout: Playout, chance: random.Random) -> float:
    decisions, start = 0, time.process_time()
    while (spent := time.process_time() - start) < _SPELL:
        decisions += playout(chance)
    return decisions / spent


def _ours(game: str, chance: random.Random) -> int:
    match = Match.new(game, ["fire", "air"], chance.getrandbits(32))
    while not match.is_over and match.position < _MOST_DECISIONS:
        match.play(chance.choice(match.legal_actions()))
    return match.length


def _uno() -> Playout:
    """As RLCard's users meet it, through `rlcard.make`."""
    import rlcard

    environment = rlcard.make("uno", config={"seed": 1})

    def playout(chance: random.Random) -> int:
        state, _ = environment.reset()
        while not environment.is_over():
            state, _ = environment.step(chance.choice(list(state["legal_actions"])))
        return len(environment.action_recorder)

    return playout
