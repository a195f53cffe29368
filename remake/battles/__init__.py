"""The campaign's battles, as data."""

import difflib

from remake.battles.battle import Battle
from remake.battles.entries import BATTLES

__all__ = ["BATTLES", "BY_NAME", "DAYS", "Battle", "battle_named", "battles_of"]

BY_NAME = {battle.name: battle for battle in BATTLES}
DAYS = range(1, BATTLES[-1].day + 1)


def battle_named(name: str) -> Battle:
    if isinstance(name, str) and name in BY_NAME:
        return BY_NAME[name]
    likely = difflib.get_close_matches(str(name).lower(), BY_NAME, n=1)
    advice = f"did you mean {likely[0]!r}?" if likely else "“eternity battles” lists them"
    raise ValueError(f"there is no battle {name!r:.50}; {advice}")


def battles_of(day: int) -> list[Battle]:
    return [battle for battle in BATTLES if battle.day == day]
