"""`eternity export`"""

from argparse import Namespace

from remake.cli.errors import Failure, WrongCall, check_turn, load
from remake.cli.terminal import percent_bar, printable
from remake.match import Match, transcript
from remake.records.finding import holds_a_record
from remake.records.reader import is_code

_FILMS = (".gif", ".mp4")


def export(arguments: Namespace) -> int:
    out, turn = arguments.out, arguments.turn
    match = load(arguments.file)
    if out.exists() and not is_code(arguments.file) and out.samefile(arguments.file):
        raise WrongCall(f"{printable(out)} is the record itself, which would be lost; choose another name")
    if holds_a_record(out):
        raise WrongCall(f"{printable(out)} holds a recorded game, which would be lost; choose another name")
    check_turn(match, turn)
    _check_film(arguments, match)
    seat = transcript.fair_seat(match)
    if out.suffix.lower() in transcript.SUFFIXES:
        transcript.write(match, out, turn, seat)
    else:
        _draw(arguments, match, seat)
    return 0


def _check_film(arguments: Namespace, match: Match) -> None:
    first, turn = arguments.first, arguments.turn
    if (arguments.highlights or first is not None) and arguments.out.suffix.lower() not in _FILMS:
        raise WrongCall("--from and --highlights make films, so OUT must end in .gif or .mp4")
    if arguments.highlights and (first, turn) != (None, None):
        raise WrongCall("--highlights chooses its own turns, so it goes with neither --from nor --turn")
    if first is not None and first > match.turn_count:
        raise WrongCall(f"--from {first} is past the end of this game, whose last turn is {match.turn_count}")
    if first is not None and turn is not None and first > turn:
        raise WrongCall(f"--from {first} comes after --turn {turn}")


def _draw(arguments: Namespace, match: Match, seat: str) -> None:
    from remake.screens.replay import export as exports

    out, suffix = arguments.out, arguments.out.suffix.lower()
    if suffix == ".mp4" and (why := exports.why_no_video()):
        raise Failure(why)
    if arguments.highlights:
        steps = exports.export_highlights(match, out, seat)
    else:
        steps = exports.export(match, out, arguments.turn, seat, arguments.first)
    with percent_bar(disable=suffix not in _FILMS) as bar:
        for done in steps:
            bar.update(round(100 * done) - bar.n)
