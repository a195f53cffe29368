"""The text of a set position: clauses between semicolons, each a subject and then phrases between commas."""

import re
from collections.abc import Collection, Sequence

from remake.core.words import listed

LONGEST_POSITION = 400

Phrase = list[str]  # its words, in lower case


def clauses_of(position: str, subjects: Collection[str]) -> dict[str, list[Phrase]]:
    """The phrases about each subject: "fire O4, M3 energy 2" gives {"fire": [["o4"], ["m3", "energy", "2"]]}."""
    if not isinstance(position, str) or len(position) > LONGEST_POSITION:
        raise ValueError(f"a position is text of {LONGEST_POSITION} characters at most")
    if stray := re.search(r"[^A-Za-z0-9 ,;]", position):
        raise ValueError(f"a position is letters, digits, spaces, commas and semicolons, and not {stray[0]!r}")
    clauses: dict[str, list[Phrase]] = {}
    for clause in position.lower().split(";"):
        subject, _, rest = clause.strip().partition(" ")
        if subject not in subjects:
            raise ValueError(f"a clause of this position begins with {listed(list(subjects), 'or')}, not {subject!r}")
        if subject in clauses:
            raise ValueError(f"the position has two clauses for {subject}")
        clauses[subject] = [phrase.split() for phrase in rest.split(",")]
    return clauses


def number_in(word: str, allowed: range, what: str) -> int:
    if not word.isdecimal() or int(word) not in allowed:
        raise ValueError(f"{what} is from {allowed.start} to {allowed.stop - 1} in this position, not {word!r}")
    return int(word)


def misread(subject: str, phrases: Sequence[Phrase], example: str) -> ValueError:
    said = ", ".join(map(" ".join, phrases))
    return ValueError(f"the position says {f'{subject} {said}'.strip()!r}, and should read like {example!r}")
