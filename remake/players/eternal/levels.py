"""What each level remembers, and the bad habits that it has not yet lost."""

from typing import NamedTuple

from remake.core.seats import MASTER
from remake.players.eternal.temperaments import BELOW_MASTER, TEMPERAMENTS, Leanings
from remake.rules.eternal.memory import SPAN


class Level(NamedTuple):
    memory: int  # of so many events
    reads_habits: bool = False  # whether it guesses a hand from the way that its player plays
    leanings: Leanings = Leanings()  # besides the temperament's
    blur: int = 0  # in thousandths, as leanings are


LEVELS = {
    MASTER: Level(SPAN, reads_habits=True),
    3: Level(4, leanings=Leanings(asking=-100), blur=190),
    2: Level(0, leanings=Leanings(asking=-230, scoring=110), blur=270),
    1: Level(0, leanings=Leanings(asking=-280, scoring=300), blur=460),
}


def leanings_of(temperament: str, level: int) -> tuple[Leanings, ...]:
    if level == MASTER:
        return (TEMPERAMENTS[temperament],)
    return TEMPERAMENTS[temperament], BELOW_MASTER[temperament], LEVELS[level].leanings
