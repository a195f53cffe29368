"""Lists and numbers, as they stand in a sentence."""

from collections.abc import Sequence


def listed(words: Sequence[str], last_link: str = "and") -> str:
    """Such as "a, b and c"."""
    return f"{', '.join(words[:-1])} {last_link} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str) -> str:
    """Such as "1 turn" or "1,200 turns"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
