"""How accurately people played their games. The coach takes seconds over each, so what it finds is cached."""

from collections.abc import Iterator
from pathlib import Path

from remake.match import Match
from remake.players.coach.analysis import Analysis
from remake.players.coach.verdicts import verdicts
from remake.progress.hall_of_fame import Result
from remake.records.reader import read_text
from remake.storage.cache import read_cache, write_cache

_Known = dict[str, float | None]  # None where the player made no choice


class Accuracies:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._known = read_cache(cache, _Known) or {}

    def __contains__(self, result: Result) -> bool:
        return _key(result) in self._known

    def of(self, result: Result) -> float | None:
        """From 0 to 100, as the game's review gives it."""
        return self._known.get(_key(result))

    def judging(self, result: Result) -> Iterator[object]:
        """Work it out, in steps of a few milliseconds. Raises OSError or RecordError."""
        match = yield from Match.loading(read_text(result.entry.path))
        analysis = Analysis(match, result.seat)
        yield from analysis.steps()
        self._known[_key(result)] = verdicts(analysis)[result.seat].accuracy
        write_cache(self._cache, self._known)


def _key(result: Result) -> str:
    """It outlasts a change of the file's name."""
    return f"{result.summary.setup.seed} {result.summary.ending.checksum} {result.seat}"
