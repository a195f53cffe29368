"""`eternity export`"""

from argparse import Namespace
from pathlib import Path

from remake.cli.errors import WrongCall, check_turn, load
from remake.cli.terminal import percent_bar, printable
from remake.match import Match, transcript
from remake.records.finding import holds_a_record


def export(arguments: Namespace) -> int:
    out, turn = arguments.out, arguments.turn
    match = load(arguments.file)
    if out.exists() and out.samefile(arguments.file):
        raise WrongCall(f"{printable(out)} is the record itself, which would be lost; choose another name")
    if holds_a_record(out):
        raise WrongCall(f"{printable(out)} holds a recorded game, which would be lost; choose another name")
    check_turn(match, turn)
    seat = transcript.fair_seat(match)
    if out.suffix.lower() in transcript.SUFFIXES:
        transcript.write(match, out, turn, seat)
    else:
        _draw(match, out, turn, seat)
    return 0


def _draw(match: Match, out: Path, turn: int | None, seat: str) -> None:
    from remake.screens.replay.export import export as export_pictures

    is_film = out.suffix.lower() == ".gif"
    with percent_bar(disable=not is_film) as bar:
        for done in export_pictures(match, out, turn, seat):
            bar.update(round(100 * done) - bar.n)
