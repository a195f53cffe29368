"""Spreading games over the machine's cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")

# Games go to the workers in batches, few enough to cost little and many enough for all to finish together.
_BATCHES_EACH = 50
_LARGEST_BATCH = 25


def in_parallel(play: Callable[[int], T], games: int, jobs: int) -> Generator[T, None, None]:
    """The results of playing games 1 to `games`, in any order."""
    numbers = range(1, games + 1)
    jobs = min(jobs, games, os.cpu_count() or 1)
    if jobs == 1:
        yield from map(play, numbers)
        return
    batch = max(1, min(games // (jobs * _BATCHES_EACH), _LARGEST_BATCH))
    # Ctrl-C reaches the workers too. They leave it to this process, which stops them as it leaves the pool.
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play, numbers, batch)
