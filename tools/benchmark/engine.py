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
_SIMULATED = {"eternity": 40, "eternal": 100}  # games: enough for starting up to count for little
_SIMULATIONS = 7  # of each, since the machine's speed can change between one and the next

Playout = Callable[[random.Random], int]  # plays one game at random, and counts the decisions


def random_play() -> Iterator[Row]:
    playouts: dict[str, Playout] = {game: partial(_ours, game) for game in GAMES}
    playouts |= {f"{game} with history": partial(_ours, game, with_history=True) for game in GAMES}
    if is_installed("rlcard"):
        playouts |= {"rlcard": _uno(), "environment": _uno_environment()}
    if is_installed("pyspiel"):
        playouts["open_spiel"] = _maedn()
    spells = {name: partial(_rate, playout, random.Random(1)) for name, playout in playouts.items()}
    rates = {name: median(each) for name, each in in_turns(spells, _ROUNDS).items()}
    uno, maedn = rates.get("rlcard"), rates.get("open_spiel")
    peers = (
        f"RLCard's Uno {uno:,.0f} ({rates['environment']:,.0f} through `rlcard.make`)" if uno else absent("rlcard"),
        f"OpenSpiel's maedn {maedn:,.0f}" if maedn else absent("open_spiel"),
    )
    for game in GAMES:
        ours, with_history = rates[game], rates[f"{game} with history"]
        yield Row(
            f"Random play of {game.title()}, decisions a second",
            f"{_beside(ours, uno)}; with its history kept {_beside(with_history, uno)}",
            "; ".join(peers),
            "1.25 × Uno; aim maedn",
            verdict(ours >= 1.25 * uno, ours >= maedn if maedn else None) if uno else "",
        )


def two_jobs() -> Iterator[Row]:
    if (os.cpu_count() or 1) < 2:
        raise Unavailable("it needs two cores")
    for game in GAMES:
        games = _SIMULATED[game]
        command = f"-m remake simulate --game {game} --games {games} --seed 1 --json --jobs".split()
        times = in_turns({jobs: partial(seconds_to_run, *command, jobs) for jobs in "12"}, _SIMULATIONS)
        one, two = median(times["1"]), median(times["2"])
        yield Row(
            f"`simulate --jobs 2`, {games} games of {game.title()}",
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


def _ours(game: str, chance: random.Random, with_history: bool = False) -> int:
    match = Match.new(game, ["fire", "air"], chance.getrandbits(32))
    if with_history:
        match.view(match.player)  # a match keeps its history from the first look at it
    while not match.is_over and match.position < _MOST_DECISIONS:
        match.play(chance.choice(match.legal_actions()))
    return match.length


def _uno() -> Playout:
    """The bare game, against which the target is set."""
    from rlcard.games.uno.game import UnoGame

    game = UnoGame()
    game.np_random.seed(1)

    def playout(chance: random.Random) -> int:
        state, _ = game.init_game()
        decisions = 0
        while not game.is_over():
            state, _ = game.step(chance.choice(state["legal_actions"]))
            decisions += 1
        return decisions

    return playout


def _uno_environment() -> Playout:
    """As RLCard's users meet it. It also encodes observations, so it would flatter us."""
    import rlcard

    environment = rlcard.make("uno", config={"seed": 1})

    def playout(chance: random.Random) -> int:
        state, _ = environment.reset()
        while not environment.is_over():
            state, _ = environment.step(chance.choice(list(state["legal_actions"])))
        return len(environment.action_recorder)

    return playout


def _maedn() -> Playout:
    import pyspiel

    game = pyspiel.load_game("maedn")

    def playout(chance: random.Random) -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            decisions += not state.is_chance_node()  # its die is fair, so any outcome will do
            state.apply_action(chance.choice(state.legal_actions()))
        return decisions

    return playout
