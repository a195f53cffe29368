"""Writing to a terminal, pipe or file that may be closed, full, or able to show nothing but ASCII."""

from __future__ import annotations

import codecs
import contextlib
import io
import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tqdm import tqdm

PROGRAM = "eternity"

_PLAINER = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "…": "...", "–": "-", "—": "-", "×": "x"})
_SECONDS_BETWEEN_LOGGED_BARS = 5


def prepare() -> None:
    codecs.register_error("plainer", _plainer)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed, or started from a desktop with no console
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainer")


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_PLAINER)
    return text.encode("ascii", "backslashreplace").decode(), error.end


def flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes again as it exits, and would report the same error in its own words.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def complain(message: str) -> None:
    with contextlib.suppress(OSError):
        print(f"{PROGRAM}: {message}", file=sys.stderr)


def printable(text: object) -> str:
    """Someone else's text with its control characters spelled out, so that it can't command the terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in str(text))


def print_table(rows: Sequence[Sequence[object]], words: int) -> None:
    """The first `words` columns are set to the left, and the rest, which are figures, to the right."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(f"{cell:{'<' if n < words else '>'}{widths[n]}}" for n, cell in enumerate(row)).rstrip())


def progress_bar(**options: Any) -> tqdm[Any]:
    """On standard error. Where that is a log and not a terminal, it is drawn seldom, and never for a short job."""
    from tqdm import tqdm

    if not sys.stderr.isatty():
        options |= {"delay": _SECONDS_BETWEEN_LOGGED_BARS, "mininterval": _SECONDS_BETWEEN_LOGGED_BARS}
    return tqdm(**options)


def percent_bar(**options: Any) -> tqdm[Any]:
    return progress_bar(total=100, bar_format="{l_bar}{bar}| {elapsed}<{remaining}", **options)
