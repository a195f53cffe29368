"""Who can sit at a table, and where."""

from collections.abc import Sequence

SEATS = ("fire", "air", "earth", "water")  # clockwise, which is the order of play
FEWEST_SEATS = 2

HUMAN = "human"
TEMPERAMENTS = ("offensive", "average", "defensive")
COMPUTERS = (*TEMPERAMENTS, "random")
PLAYER_KINDS = (HUMAN, *COMPUTERS)

# Besides the seats, two more points of view.
PUBLIC = "public"
ALL_SEEING = "all"


def listed(words: Sequence[str], last_link: str = "and") -> str:
    """The words as in a sentence: "a, b and c"."""
    return f"{', '.join(words[:-1])} {last_link} {words[-1]}" if len(words) > 1 else "".join(words)


def named(seats: Sequence[str]) -> str:
    """The seats as in a sentence: "Fire and Air"."""
    return listed([seat.title() for seat in seats])


def with_article(seat: str) -> str:
    """As before a noun: "a Fire", "an Air"."""
    return f"{'an' if seat[0] in 'aeiou' else 'a'} {seat.title()}"
