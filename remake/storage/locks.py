"""Which process is playing a game. The system holds each lock, and frees it however the process ends."""

import contextlib
from collections.abc import Callable
from pathlib import Path

Release = Callable[[], object]
Locks = Callable[[str], Release]  # takes the lock of the game with this id, or raises InPlay


class InPlay(Exception):
    """Somebody else has the game. The message is the rest of a sentence."""


def locks_in(folder: Path) -> Locks:
    def take(game_id: str) -> Release:
        from filelock import FileLock, Timeout  # slow to import, and the main menu needs none

        lock = FileLock(folder / f"{game_id}.lock", timeout=0)
        with contextlib.suppress(OSError):  # a disk that takes no lock takes no record, which the player is told
            folder.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire()
            except Timeout:
                raise InPlay("this game is being played in another window, or is being served") from None
        return lock.release

    return take
