"""Who can sit at a table, and where."""

import re
from collections.abc import Callable, Sequence

from remake.core.words import listed

SEATS = ("fire", "air", "earth", "water")  # clockwise, which is the order of play
FEWEST_SEATS = 2

HUMAN = "human"
TEMPERAMENTS = ("offensive", "average", "defensive")
COMPUTERS = (*TEMPERAMENTS, "random")
PLAYER_KINDS = (HUMAN, *COMPUTERS)

LEVELS = {1: "Novice", 2: "Apprentice", 3: "Adept", 4: "Master"}
MASTER = max(LEVELS)

# Besides the seats, two more points of view.
PUBLIC = "public"
ALL_SEEING = "all"

Namer = Callable[[str], str]  # what to call a seat in a sentence: "Fire", or "Zoë (Fire)"

_SEAT_IN_WORDS = re.compile(rf"\b({'|'.join(map(str.title, SEATS))})\b(?! token|’s \w+ ring)")


def at_level(temperament: str, level: int) -> str:
    """A kind of player, such as "average:2". A Master is written as the bare temperament."""
    return temperament if level == MASTER else f"{temperament}:{level}"


def without_level(kind: str) -> str:
    return kind.partition(":")[0]


def level_of(kind: str) -> int | None:
    """None for a human and for `random`."""
    temperament, _, level = kind.partition(":")
    return int(level or MASTER) if temperament in TEMPERAMENTS else None


def checked_kind(kind: object, kinds: Sequence[str] = PLAYER_KINDS) -> str | None:
    """The kind as records write it, or None if it is none of `kinds`, with or without a level."""
    spellings = {each: each for each in kinds} | {
        f"{each}:{level}": at_level(each, level) for each in kinds if each in TEMPERAMENTS for level in LEVELS
    }
    return spellings.get(kind) if isinstance(kind, str) else None


def describe_kind(kind: str) -> str:
    """For people: "human", or "offensive Adept"."""
    level = level_of(kind)
    return f"{without_level(kind)} {LEVELS[level]}" if level else kind


def named(seats: Sequence[str], name: Namer = str.title) -> str:
    """The seats as in a sentence: "Fire and Air"."""
    return listed([name(seat) for seat in seats])


def renamed(words: str, name: Namer) -> str:
    """Words of the rules or the coach, which call each seat by its element, with the players' names put in.

    "An Air token" and "Air’s inner ring" stay, since the pieces and the board are marked by element.
    """
    return _SEAT_IN_WORDS.sub(lambda found: name(found[0].lower()), words)


def with_article(seat: str) -> str:
    """As before a noun: "a Fire", "an Air"."""
    return f"{'an' if seat[0] in 'aeiou' else 'a'} {seat.title()}"
