"""The log, which gets an entry only when something has gone wrong."""

import datetime
import traceback
from pathlib import Path

from remake.version import VERSION


def log_error(log: Path, error: BaseException) -> bool:
    """Add an entry, and say whether that could be done."""
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            print(f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S} Eternity {VERSION}", file=file)
            traceback.print_exception(error, file=file)
    except OSError:
        return False
    return True
