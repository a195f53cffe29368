"""Playing the games that are measured."""

import copy
import gc
import importlib
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, permutations

from tqdm import tqdm

from remake.core.options import Settings
from remake.core.seats import SEATS, level_of
from remake.match import Match
from remake.players import Computer, computer, judge_of
from tools.measuring.release import Release

FIRST_SEED = 10**12  # training stays below it
STALLED = 5_000  # actions
BASELINE, RELEASE = "baseline", "release"  # two more kinds of player


def share_of(match: Match, seat: str) -> float:
    """Those who tie share one win. A game that stalled has no winner."""
    return 1 / len(match.winners) if seat in match.winners else 0


def part_of(games: int, fraction: int) -> int:
    return max(1, games // fraction)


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
        """Each game and who sat where. The seatings take turns, and every game has a seed of its own."""
        seatings = cycle(dict.fromkeys(permutations(kinds)))
        for number in tqdm(range(games), " v ".join(kinds), unit="game", leave=False, disable=None):
            seating = dict(zip(SEATS, next(seatings), strict=False))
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
        if kind != BASELINE:
            return computer(self.game, kind, seed)
        baseline: Computer = importlib.import_module(f"tools.baselines.{self.game}").Baseline()
        return baseline
