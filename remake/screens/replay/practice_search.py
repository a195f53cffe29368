"""Finding costly choices to practise in the player's own past games."""

from collections.abc import Collection, Iterator
from pathlib import Path

from remake.core.seats import HUMAN
from remake.match import Match, RecordError
from remake.players.coach.analysis import Analysis
from remake.players.coach.practice import Practice, practices
from remake.records.finding import summarise
from remake.records.reader import Summary, read_text
from remake.storage.library import Library

_IN_A_SET, _FROM_ONE_GAME, _GAMES_LOOKED_AT = 10, 3, 30
_TURNS_IN_A_STEP = 50


class PracticeSearch:
    """`found` fills while `steps` runs: the latest games' worst mistakes that are not yet solved."""

    def __init__(self, library: Library, solved: Collection[str]) -> None:
        self._library, self._solved = library, solved
        self.found: list[Practice] = []

    def steps(self) -> Iterator[float]:
        paths = self._library.paths()[:_GAMES_LOOKED_AT]
        for number, path in enumerate(paths):
            done = max(number / len(paths), len(self.found) / _IN_A_SET)
            yield from (done for _ in self._search(path))
            if len(self.found) >= _IN_A_SET:
                del self.found[_IN_A_SET:]
                return

    def _search(self, path: Path) -> Iterator[object]:
        try:
            text = read_text(path)
            if not (seats := _own_seats(summarise(text))):
                return
            match = yield from Match.loading(text, _TURNS_IN_A_STEP)
        except (OSError, RecordError):
            return  # Past Games is the place to hear of a damaged record
        analysis = Analysis(match)
        yield from analysis.steps()
        unsolved = [each for seat in seats for each in practices(analysis, seat) if each.key not in self._solved]
        self.found += sorted(unsolved, key=lambda each: -each.mistake.cost)[:_FROM_ONE_GAME]


def _own_seats(summary: Summary) -> list[str]:
    """The seats that the owner played from start to finish, if the game is over."""
    setup, _, notes = summary
    others = {*notes.friends, *(each.seat for each in notes.handovers)}
    humans = [seat for seat, kind in setup.players.items() if kind == HUMAN and seat not in others]
    return humans if summary.is_closed and not (notes.outside or notes.branch) else []
