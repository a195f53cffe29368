"""`eternity simulate`"""

import json
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from remake.cli.errors import Failure
from remake.cli.new_game import setup_from
from remake.cli.parallel import in_parallel
from remake.cli.terminal import print_table, printable, progress_bar
from remake.core.chance import Generator
from remake.core.game import Json
from remake.core.words import counted
from remake.match import Match
from remake.players.autoplay import play_out
from remake.records.format import MOST_ACTIONS, SUFFIX, options_text
from remake.records.setup import Setup


class _Result(NamedTuple):
    winners: list[str]
    turns: int
    actions: int


@dataclass(frozen=True)
class _Simulation:
    setup: Setup  # of every game, but for the seed
    players: dict[str, str]  # in the order given
    games: int
    folder: Path | None

    def play(self, number: int) -> _Result:
        """A game depends on its number and the seed alone, so it doesn't matter which process plays it."""
        seed = Generator(Generator(self.setup.seed).next() + number).next()
        match = Match(replace(self.setup, seed=seed))
        play_out(match)
        if self.folder:
            # With the checksum in its name, a record never takes the place of another simulation's.
            name = f"{self.setup.game}-{number:0{len(str(self.games))}}-{match.ending.checksum}{SUFFIX}"
            match.save(self.folder / name)
        return _Result(match.winners, match.turn_count, match.length)

    def report(self, results: Iterable[_Result]) -> Json:
        wins = dict.fromkeys(self.players, 0)
        totals = {"shared": 0, "unfinished": 0, "turns": 0, "actions": 0}
        for result in results:
            for winner in result.winners:
                wins[winner] += 1
            totals["shared"] += len(result.winners) > 1
            totals["unfinished"] += not result.winners
            totals["turns"] += result.turns
            totals["actions"] += result.actions
        return {
            "game": self.setup.game,
            "players": self.players,
            "names": self.setup.names,
            "options": self.setup.all_options,
            "seed": self.setup.seed,
            "games": self.games,
            "wins": wins,
        } | totals


def simulate(arguments: Namespace) -> int:
    simulation = _Simulation(setup_from(arguments, {}), arguments.players, arguments.games, arguments.record)
    if simulation.folder:
        _make_folder(simulation.folder)
    with (
        closing(in_parallel(simulation.play, simulation.games, arguments.jobs)) as results,
        progress_bar(iterable=results, total=simulation.games, unit="game") as watched,
    ):
        report = simulation.report(watched)
    if arguments.json:
        print(json.dumps(report, indent=2))
    else:
        _print(report, simulation.setup)
    return 0


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise Failure(f"{printable(folder)} is a file, and --record needs a folder") from None


def _print(report: Json, setup: Setup) -> None:
    games = report["games"]
    print(f"{report['game'].title()}, seed {report['seed']}: {counted(games, 'game')}", end="")
    print(f", {report['turns'] / games:,.0f} turns on average")
    print(f"House rules: {options_text(setup)}\n" if setup.options else "")
    players = {
        seat: f"{setup.names[seat]} ({kind})" if seat in setup.names else kind for seat, kind in setup.players.items()
    }
    rows = [[seat, players[seat], wins, f"{wins / games:.1%}"] for seat, wins in report["wins"].items()]
    print_table([["seat", "player", "wins", "share"], *rows], words=2)
    if report["shared"]:
        print(f"\nShared wins, which count for each winner: {report['shared']:,}")
    if report["unfinished"]:
        print(f"\nStopped unfinished at {MOST_ACTIONS:,} actions: {report['unfinished']:,}")
