"""What can stop a command. Raise one of these, and `main` reports it and exits with its status."""

from pathlib import Path

from remake.cli.terminal import printable
from remake.match import Match, RecordError


class Failure(Exception):
    """A bad file or a missing display. The message is a line or two."""

    status = 1


class WrongCall(Failure):
    status = 2


def explained(error: Exception, path: Path | None = None) -> Failure:
    """An error as the user should hear of it, with the name of the file that it concerns."""
    if isinstance(error, OSError):
        name, cause = error.filename or path, error.strerror or str(error)
    elif isinstance(error, RecordError):
        name, cause = path, str(error)
    else:
        name, cause = path, f"unexpected {type(error).__name__}: {error}"
    return Failure(printable(f"{name}: {cause}" if name else cause))


def load(path: Path) -> Match:
    try:
        return Match.load(path)
    except (OSError, RecordError) as error:
        raise explained(error, path) from error


def check_turn(match: Match, turn: int | None) -> None:
    if turn is not None and turn > match.turn_count:
        raise WrongCall(f"--turn {turn} is past the end of this game, whose last turn is {match.turn_count}")
