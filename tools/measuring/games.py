"""Playing the games that are measured."""

import copy
import gc
import importlib
import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, permutations
from typing import Any

from tqdm import tqdm

from remake.core.game import View
from remake.core.options import Settings
from remake.core.seats import SEATS, level_of
from remake.match import Match
from remake.players import Computer, computer, judge_of
from tools.measuring.release import Release

FIRST_SEED = 10**12  # training stays below it
STALLED = 5_000  # actions
BASELINE, RELEASE, CARELESS = "baseline", "release", "careless"  # more kinds of player


def share_of(match: Match, seat: str) -> float:
    """Those who tie share one win. A game that stalled has no winner."""
    return 1 / len(match.winners) if seat in match.winners else 0


def part_of(games: int, fraction: int) -> int:
    return max(1, games // fraction)


class Careless:
    """A Master that chooses at random four times in ten."""

    def __init__(self, game: str, seed: int) -> None:
        self._master, self._lot = computer(game, "average"), random.Random(seed)

    def choose(self, view: View[Any]) -> str:
        return self._lot.choice(view.legal_actions()) if self._lot.random() < 0.4 else self._master.choose(view)


class Arena:
    """Plays games of one kind, and keeps count of stalls and of the time that the temperaments take."""

    def __init__(self, game: str, options: Settings | None = None) -> None:
        self.game, self.options = game, options or {}
        self.release: Release | None = None
        self.seconds: dict[int, list[float]] = defaultdict(list)  # of each real decision, by the size of the table
        self.lengths: dict[int, list[int]] = defaultdict(list)  # of each game without a random player
        judge_of(game)  # loading the weights is no decision's doing
        gc.freeze()  # nor is a collection that goes through all that was imported, which the game's window also avoids

    def under(self, options: Settings) -> "Arena":
        """With other house rules, and the same counts."""
        arena = copy.copy(self)
        arena.options = options
        return arena

    def play(self, kinds: Sequence[str], games: int) -> Iterator[tuple[Match, dict[str, str]]]:
        """The seatings take turns."""
        return self.tables(list(islice(cycle(dict.fromkeys(permutations(kinds))), games)))

    def tables(self, tables: Sequence[Sequence[str]]) -> Iterator[tuple[Match, dict[str, str]]]:
        """A game at each, with a seed of its own, and who sat where."""
        for number, kinds in enumerate(tqdm(tables, unit="game", leave=False, disable=None)):
            seating = dict(zip(SEATS, kinds, strict=False))
            yield self._played(seating, FIRST_SEED + number), seating

    def _played(self, seating: dict[str, str], seed: int) -> Match:
        match = Match.new(self.game, seating, seed, options=self.options)
        players = {seat: self._player(kind, ~seed) for seat, kind in seating.items() if kind != RELEASE}
        while not match.is_over and match.length < STALLED:
            kind, actions = seating[match.player], match.legal_actions()
            if len(actions) == 1:
                match.play(actions[0])
            elif self.release and kind == RELEASE:
                match.play(self.release.choose(match))
            else:
                view, start = match.view(match.player), time.thread_time()  # so that other programs do not count
                action = players[view.seat].choose(view)
                if level_of(kind):
                    self.seconds[len(seating)].append(time.thread_time() - start)
                match.play(action)
        if "random" not in seating.values():
            self.lengths[len(seating)].append(match.length)
        return match

    def _player(self, kind: str, seed: int) -> Computer:
        if kind == CARELESS:
            return Careless(self.game, seed)
        if kind != BASELINE:
            return computer(self.game, kind, seed)
        baseline: Computer = importlib.import_module(f"tools.baselines.{self.game}").Baseline()
        return baseline
