"""The commands and their options."""

import argparse
import difflib
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from remake.cli.errors import WrongCall
from remake.cli.terminal import PROGRAM, printable
from remake.core.chance import WORDS
from remake.core.seats import COMPUTERS, HUMAN, LEVELS, MASTER, PLAYER_KINDS
from remake.core.words import listed
from remake.records.errors import quoted
from remake.records.reader import is_code
from remake.records.setup import checked_name, checked_seat, seating
from remake.rules import GAMES
from remake.version import VERSION

COMMANDS = {
    "play": "go straight to the table",
    "serve": "host a game for friends' browsers, with no window",
    "replay": "open a record in the replay viewer",
    "verify": "replay records and check every turn",
    "export": "write a record as a picture, a film, prose or JSON lines",
    "link": "print a game as one line: a code, or a link to its replay on a website",
    "analyse": "tell how each seat was played, or rank the choices of one position",
    "simulate": "play computer games with no window",
    "battles": "list the campaign's battles",
    "monitors": "list the monitors",
}
EXPORT_SUFFIXES = (".png", ".gif", ".mp4", ".txt", ".jsonl")

_SIMULATED_TABLE = "fire=offensive,air=average,earth=defensive,water=average"
_TAKE_A_VALUE = (
    "--monitor",
    "--scale",
    "--game",
    "--battle",
    "--players",
    "--seed",
    "--option",
    "--name",
    "--turn",
    "--site",
    "--from",
    "--at",
    "--rollouts",
)
_LEVELS = f"a temperament may have a level, from :1 ({LEVELS[1]}) to :{MASTER} ({LEVELS[MASTER]}, as without one)"
_PLAYERS_HELP = f"such as fire=human,air=average:2; a player is {listed(PLAYER_KINDS, 'or')}; {_LEVELS}"
_LARGEST_PORT = 65535
_LARGEST_SCALE = 16
_MOST_ROLLOUTS = 100_000
_LARGEST_COUNT = 10**9


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WrongCall(f"{printable(message)}\nSee “{self.prog} --help”.")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """`command` is None for the main menu and for a bare FILE, which argparse's own subcommands can't express."""
    words = list(argv)
    place = _place_of_first_operand(words)
    if place is not None and words[place] in COMMANDS:
        return _command_parser(words.pop(place)).parse_args(words)
    if place is not None:
        _refuse_mistyped_command(words[place])
    return _main_parser().parse_args(words)


def _place_of_first_operand(words: list[str]) -> int | None:
    for place, word in enumerate(words):
        if word in ("-h", "--help", "--version"):
            break
        is_value = place > 0 and words[place - 1] in _TAKE_A_VALUE
        if not word.startswith("-") and not is_value:
            return place
    return None


def _refuse_mistyped_command(word: str) -> None:
    if word.replace("-", "").isalnum() and not (os.path.lexists(word) or is_code(Path(word))):
        likely = difflib.get_close_matches(word.lower(), COMMANDS, n=1)
        advice = f"Did you mean “{likely[0]}”?" if likely else f"The commands are {listed(list(COMMANDS))}."
        raise WrongCall(f"there is no command or file {quoted(word)}\n{advice}")


def _main_parser() -> _Parser:
    commands = "\n".join(f"  {name:10}{summary}" for name, summary in COMMANDS.items())
    parser = _Parser(
        prog=PROGRAM,
        usage="%(prog)s [OPTIONS] [FILE]\n       %(prog)s COMMAND ...",
        description="Eternity, the board game, and Eternal, the card game.\nWith no FILE or COMMAND: the main menu.",
        epilog=f"commands, each with its own --help:\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.set_defaults(command=None)
    parser.add_argument(
        "file", metavar="FILE", nargs="?", type=Path, help="a game to continue, or if finished to replay"
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {VERSION}")
    _add_window_options(parser)
    return parser


def _command_parser(command: str) -> _Parser:
    summary = COMMANDS[command]
    parser = _Parser(prog=f"{PROGRAM} {command}", description=f"{summary[0].upper()}{summary[1:]}.", allow_abbrev=False)
    parser.set_defaults(command=command)
    add = parser.add_argument
    if command in ("replay", "export", "link", "analyse"):
        add("file", metavar="FILE", type=Path, help="a recorded game, or its code or link")
    match command:
        case "play":
            _add_game_options(parser)
            add("--players", metavar="LIST", type=_players, help=_PLAYERS_HELP)
            add("--battle", metavar="NAME", type=str.lower, help=f"one of the campaign's: see “{PROGRAM} battles”")
            _add_window_options(parser)
        case "serve":
            _add_serve_options(parser)
        case "replay":
            add("--turn", metavar="N", type=_number_from(0), help="open after turn N; 0 is the opening")
            _add_window_options(parser)
        case "verify":
            add("files", metavar="FILE", nargs="+", type=Path, help="a recorded game")
        case "export":
            add("out", metavar="OUT", type=_export_path, help=f"ends in {listed(EXPORT_SUFFIXES, 'or')}")
            add("--turn", metavar="N", type=_number_from(0), help="stop after turn N; 0 is the opening")
            add(
                "--from", dest="first", metavar="N", type=_number_from(0), help="an animated film that starts at turn N"
            )
            add("--highlights", action="store_true", help="an animated film of the best moments")
        case "link":
            add("--site", metavar="URL", help="the address of a website that has Eternity on it")
            add("--turn", metavar="N", type=_number_from(0), help="open after turn N; 0 is the opening")
        case "analyse":
            add("--at", metavar="N", type=_number_from(0), help="rank the choices after N actions; 0 is the opening")
            rollouts_help = "with --at: play the three best out on K imagined deals"
            add("--rollouts", metavar="K", type=_number_from(1, _MOST_ROLLOUTS), help=rollouts_help)
        case "simulate":
            _add_game_options(parser)
            players_help = f"a player is {listed(COMPUTERS, 'or')}; a bare seat is average; {_LEVELS}"
            players_help += " (default: %(default)s)"
            add("--players", metavar="LIST", type=_computers, default=_SIMULATED_TABLE, help=players_help)
            add("--games", metavar="N", type=_number_from(1), default=10, help="how many (default: %(default)s)")
            add("--jobs", metavar="N", type=_number_from(1), default=1, help="cores to use (default: %(default)s)")
            add("--record", metavar="DIR", type=Path, help="save each game in this folder")
    if command in ("serve", "analyse", "simulate", "battles", "monitors"):
        add("--json", action="store_true", help="print JSON")
    return parser


def _add_game_options(parser: _Parser) -> None:
    add = parser.add_argument
    add("--game", type=str.lower, choices=GAMES, help=f"(default: {GAMES[0]})")
    seed = _number_from(0, WORDS - 1)
    add("--seed", metavar="S", type=seed, help="the same seed gives the same cards (default: a new one)")
    add("--name", metavar="SEAT=NAME", type=_name, action="append", default=[], help="a seat's name; repeatable")
    option_help = "a house rule, such as tokens_to_win=2; repeatable; a wrong KEY lists the game's"
    add("--option", metavar="KEY=VALUE", action="append", default=[], help=option_help)


def _add_serve_options(parser: _Parser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", type=Path, help="an unfinished game to go on with")
    _add_game_options(parser)
    add("--players", metavar="LIST", type=_players, help=f"{_PLAYERS_HELP}; every human plays from a browser")
    add("--listen", metavar="ADDRESS", help="the one address to listen on (default: all)")
    add("--port", metavar="N", type=_number_from(0, _LARGEST_PORT), help="0 picks a free one")
    add_way_in = parser.add_mutually_exclusive_group().add_argument
    add_way_in("--public-url", metavar="URL", help="the address at which a proxy of your own reaches this host")
    add_way_in("--tunnel", action="store_true", help="let friends in over the Internet, through Cloudflare")
    hand_over_help = "with FILE: give a seat to a computer, or back to human; repeatable"
    add("--hand-over", metavar="SEAT=PLAYER", action="append", default=[], help=hand_over_help)
    new_link_help = "with FILE: revoke a seat's link, or with watch the onlookers'; repeatable"
    add("--new-link", metavar="SEAT", action="append", default=[], help=new_link_help)


def _add_window_options(parser: _Parser) -> None:
    group = parser.add_argument_group("the window, for this launch only")
    mode = group.add_mutually_exclusive_group()
    mode.add_argument("--windowed", action="store_true", help="open in a window")
    mode.add_argument("--fullscreen", action="store_true", help="fill a monitor")
    mode.add_argument("--browser", action="store_true", help="open in your web browser, which needs no OpenGL")
    group.add_argument("--monitor", metavar="N", type=_number_from(1), help=f"as “{PROGRAM} monitors” numbers them")
    group.add_argument("--scale", metavar="N", type=_number_from(1, _LARGEST_SCALE), help="N times 640×480")
    group.add_argument("--mute", action="store_true", help="make no sound")


def _number_from(least: int, most: int = _LARGEST_COUNT) -> Callable[[str], int]:
    def number(text: str) -> int:
        if text.isdecimal() and len(text) <= 30 and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"expected a whole number from {least} to {most}, not {quoted(text)}")

    return number


def _players(text: str, bare_seat: str = HUMAN) -> dict[str, str]:
    """In the order listed, since in Eternal the first seat listed starts."""
    parts = (part.partition("=") for part in text.lower().split(","))
    pairs = [(seat.strip(), kind.strip() if equals else bare_seat) for seat, equals, kind in parts]
    try:
        seated = seating(pairs)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return {seat: seated[seat] for seat, _ in pairs}


def _name(text: str) -> tuple[str, str]:
    seat, equals, name = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"expected SEAT=NAME, such as fire=Ann, not {quoted(text)}")
    try:
        return checked_seat(seat.strip().lower()), checked_name(name)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _computers(text: str) -> dict[str, str]:
    players = _players(text, bare_seat="average")
    if HUMAN in players.values():
        raise argparse.ArgumentTypeError(f"a simulation has no human players; choose {listed(COMPUTERS, 'or')}")
    return players


def _export_path(text: str) -> Path:
    if Path(text).suffix.lower() not in EXPORT_SUFFIXES:
        raise argparse.ArgumentTypeError(f"{quoted(text)} must end in {listed(EXPORT_SUFFIXES, 'or')}")
    return Path(text)
