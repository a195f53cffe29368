"""How far a name has come in the campaign. It is worked out from the records, and stored nowhere else."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from remake.battles import BATTLES, Battle
from remake.campaign.marks import MARKS, WIN
from remake.progress.counting import campaign_seat
from remake.progress.hall_of_fame import DEFAULT_NAME, name_key
from remake.records.reader import Summary
from remake.storage.entry import Entry

TRIES_THAT_OPEN = 3  # so that luck never bars the way


def name_in(record: Summary) -> str:
    """Whose campaign a battle belongs to. It is empty for a player who gave no name."""
    return record.setup.names.get(campaign_seat(record.setup, record.notes) or "", "")


def campaigners(entries: Iterable[Entry]) -> list[str]:
    """The names that have played a battle, from the latest."""
    names: dict[str, str] = {}
    for _, record in _battles_among(entries):
        names.setdefault(_key(name_in(record)), name_in(record))
    return list(names.values())


def _battles_among(entries: Iterable[Entry]) -> list[tuple[Entry, Summary]]:
    records = ((entry, entry.summary) for entry in entries if entry.summary and not entry.is_repeat)
    return [(entry, record) for entry, record in records if campaign_seat(record.setup, record.notes)]


def _key(name: str) -> str:
    return name_key(name or DEFAULT_NAME)


class Progress:
    def __init__(self, entries: Iterable[Entry], name: str) -> None:
        """From a library's entries, the latest first."""
        self.name = name
        self._tries: Counter[str] = Counter()
        self._marks: dict[str, set[str]] = defaultdict(set)
        self._unfinished: dict[str, Path] = {}
        for entry, record in _battles_among(entries):
            if _key(name_in(record)) == _key(name):
                self._add(entry.path, record)

    def _add(self, path: Path, record: Summary) -> None:
        setup, ending, notes = record
        if record.is_closed:
            self._tries[setup.battle] += 1
            self._marks[setup.battle].update(notes.marks, [WIN] * (campaign_seat(setup, notes) in ending.winners))
        else:
            self._unfinished.setdefault(setup.battle, path)

    def tries(self, battle: Battle) -> int:
        """Those that were played to the end, or resigned."""
        return self._tries[battle.name]

    def unfinished(self, battle: Battle) -> Path | None:
        return self._unfinished.get(battle.name)

    def marks(self, battle: Battle) -> list[str]:
        """From all its tries together."""
        return [mark for mark in MARKS if mark in self._marks[battle.name]]

    def has_won(self, battle: Battle) -> bool:
        return WIN in self._marks[battle.name]

    def has_begun(self, battle: Battle) -> bool:
        return bool(self.tries(battle) or self.unfinished(battle))

    def has_passed(self, battle: Battle) -> bool:
        return self.has_won(battle) or self.tries(battle) >= TRIES_THAT_OPEN

    def is_open(self, battle: Battle) -> bool:
        place = BATTLES.index(battle)
        return place == 0 or self.has_begun(battle) or self.has_passed(BATTLES[place - 1])

    @property
    def has_begun_any(self) -> bool:
        return any(map(self.has_begun, BATTLES))

    @property
    def mark_count(self) -> int:
        return sum(len(self.marks(battle)) for battle in BATTLES)

    @property
    def is_complete(self) -> bool:
        return self.has_won(BATTLES[-1])

    @property
    def next_battle(self) -> Battle:
        """The first that bars the way; after that, the latest that is not won, or the first that lacks a mark."""
        wanted = [
            *(battle for battle in BATTLES if not self.has_passed(battle)),
            *(battle for battle in reversed(BATTLES) if not self.has_won(battle)),
            *(battle for battle in BATTLES if len(self.marks(battle)) < len(MARKS)),
        ]
        return wanted[0] if wanted else BATTLES[-1]
