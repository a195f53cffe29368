"""Let computers play the campaign's battles in the player's seat, and print the table of docs/campaign.md."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import mean, median
from typing import NamedTuple

from remake import Match
from remake.battles import BATTLES, BY_NAME, Battle
from remake.campaign.marks import ADEPT, did_feat
from remake.cli.parallel import in_parallel
from remake.core.seats import MASTER, at_level
from remake.players.autoplay import play_out
from remake.rules import rules_of
from remake.screens.dialogs.lengths import minutes
from remake.storage.preferences import Preferences

NOVICE = 1
ADEPTS_WINS = range(25, 96)  # in a hundred tries
MOST_TURNS = 130
MINUTES = range(3, 9)
LEAST_GAP = 20  # points by which a Master must win more often than a Novice, over the campaign


class Try(NamedTuple):
    won: bool
    did_feat: bool
    turns: int


class Row(NamedTuple):
    """The figures but `turns` are in a hundred tries. The last two are the Adept's."""

    battle: Battle
    novice: float
    adept: float
    master: float
    feat: float
    turns: float

    @property
    def minutes(self) -> float:
        """As New Game estimates them, with a turn as long as in the game's first preset."""
        game, seats = self.battle.game, len(self.battle.players)
        return minutes(game, next(iter(rules_of(game).presets)), seats, 1, Preferences(), self.turns) or 0

    @property
    def figures(self) -> tuple[float, ...]:
        return (*self[1:], self.minutes)


def play(name: str, level: int, seed: int) -> Try:
    match, battle = Match.battle(name, seed), BY_NAME[name]
    match.hand_over(battle.seat, at_level("average", level))
    play_out(match)
    return Try(battle.seat in match.winners, did_feat(match, battle.seat, battle.feat), match.state.turn)


def measure(battle: Battle, tries: int, jobs: int = 1) -> Row:
    novice, adept, master = (
        list(in_parallel(partial(play, battle.name, level), tries, jobs)) for level in (NOVICE, ADEPT, MASTER)
    )
    return Row(
        battle,
        novice=100 * mean(each.won for each in novice),
        adept=100 * mean(each.won for each in adept),
        master=100 * mean(each.won for each in master),
        feat=100 * mean(each.did_feat for each in adept),
        turns=median(each.turns for each in adept),
    )


def faults(rows: Sequence[Row]) -> Iterator[str]:
    for row in rows:
        if round(row.adept) not in ADEPTS_WINS:
            yield f"{row.battle.name}: an Adept wins {row.adept:.0f}% of tries"
        if row.feat in (0, 100):
            yield f"{row.battle.name}: the feat happens in {row.feat:.0f}% of tries"
        if row.turns > MOST_TURNS or round(row.minutes) not in MINUTES:
            yield f"{row.battle.name}: the median is {row.turns:.0f} turns, or about {row.minutes:.0f} minutes"
    if len(rows) == len(BATTLES) and (gap := mean(row.master - row.novice for row in rows)) < LEAST_GAP:
        yield f"a Master wins only {gap:.0f} points more often than a Novice"


def _line(*cells: str | float) -> str:
    return f"| {' | '.join(cell if isinstance(cell, str) else f'{cell:.0f}' for cell in cells)} |"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.battles", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="(default: every battle)")
    parser.add_argument("--tries", type=int, default=200, help="by each level, with the seeds from 1 (default: 200)")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args(argv)
    if unknown := [name for name in arguments.names if name not in BY_NAME]:
        parser.error(f"there is no battle {unknown[0]!r}")
    if min(arguments.tries, arguments.jobs) < 1:
        parser.error("--tries and --jobs must be 1 or more")
    print(_line("Day", "Battle", "Novice", "Adept", "Master", "Feat", "Turns", "Minutes"))
    print("|---|---|" + "--:|" * 6)
    rows = []
    for battle in map(BY_NAME.__getitem__, arguments.names or BY_NAME):
        rows.append(measure(battle, arguments.tries, arguments.jobs))
        print(_line(battle.day, battle.title, *rows[-1].figures), flush=True)
    print(_line("", "Mean", *(mean(column) for column in zip(*(row.figures for row in rows), strict=True))))
    found = list(faults(rows))
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
