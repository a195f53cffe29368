"""How far a name has come in the campaign. It is worked out from the records, and stored nowhere else."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from remake.battles import BATTLES, Battle
from remake.campaign.marks import MARKS, WIN
from remake.core.seats import HUMAN
from remake.records.reader import Summary

TRIES_THAT_OPEN = 3  # so that luck never bars the way


def seat_in(record: Summary) -> str | None:
    """The player's, if the record is of a battle that one person played here from its first move."""
    humans = [seat for seat, kind in record.setup.players.items() if kind == HUMAN]
    notes = record.notes
    counts = record.setup.battle and len(humans) == 1 and not (notes.outside or notes.branch or notes.handovers)
    return humans[0] if counts else None


def name_in(record: Summary) -> str | None:
    """Whose campaign a record belongs to. A player who gave no name has the empty one."""
    seat = seat_in(record)
    return record.setup.names.get(seat, "") if seat else None


class Progress:
    def __init__(self, records: Iterable[Summary], name: str) -> None:
        self.name = name
        self._tries: Counter[str] = Counter()
        self._marks: dict[str, set[str]] = defaultdict(set)
        self._begun: set[str] = set()
        for record in records:
            if name_in(record) == name:
                self._add(record)

    def _add(self, record: Summary) -> None:
        battle = record.setup.battle
        self._begun.add(battle)
        self._tries[battle] += record.is_closed
        self._marks[battle].update(record.notes.marks, [WIN] * (seat_in(record) in record.ending.winners))

    def tries(self, battle: Battle) -> int:
        """Those that were played to the end, or resigned."""
        return self._tries[battle.name]

    def marks(self, battle: Battle) -> list[str]:
        """From all its tries together."""
        return [mark for mark in MARKS if mark in self._marks[battle.name]]

    def has_won(self, battle: Battle) -> bool:
        return WIN in self._marks[battle.name]

    def has_begun(self, battle: Battle) -> bool:
        return battle.name in self._begun

    def has_passed(self, battle: Battle) -> bool:
        return self.has_won(battle) or self.tries(battle) >= TRIES_THAT_OPEN

    def is_open(self, battle: Battle) -> bool:
        place = BATTLES.index(battle)
        return place == 0 or self.has_begun(battle) or self.has_passed(BATTLES[place - 1])

    @property
    def mark_count(self) -> int:
        return sum(len(self.marks(battle)) for battle in BATTLES)

    @property
    def is_complete(self) -> bool:
        return self.has_won(BATTLES[-1])

    @property
    def next_battle(self) -> Battle:
        """The first that bars the way; after that, the latest that is not won, or the first that lacks a mark."""
        for candidates in (
            (battle for battle in BATTLES if not self.has_passed(battle)),
            (battle for battle in reversed(BATTLES) if not self.has_won(battle)),
            (battle for battle in BATTLES if len(self.marks(battle)) < len(MARKS)),
        ):
            if battle := next(candidates, None):
                return battle
        return BATTLES[-1]
