"""Spreading games over the machine's cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from itertools import islice
from typing import TypeVar

from remake.cli.errors import Failure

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
    size = max(1, min(games // (jobs * _BATCHES_EACH), _LARGEST_BATCH))
    batches = (numbers[start : start + size] for start in range(0, games, size))
    # Workers start afresh, since forking a process that has threads, such as the progress bar's, can deadlock.
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _become_worker) as pool:
        running: set[Future[list[T]]] = set()
        try:
            # `pool.map` would queue every batch at once, and there may be millions.
            while running := running | {
                pool.submit(_play_all, play, batch) for batch in islice(batches, 2 * jobs - len(running))
            }:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                for batch in done:
                    yield from batch.result()
        except BrokenExecutor:
            raise Failure("a worker process was killed, perhaps for want of memory; try fewer --jobs") from None
        except BaseException:
            for worker in multiprocessing.active_children():  # or the pool would finish their batches first
                worker.terminate()
            raise


def _play_all(play: Callable[[int], T], numbers: range) -> list[T]:
    return list(map(play, numbers))


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then stops its workers
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
