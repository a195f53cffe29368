"""Measures the computer players and the coach. Figures in brackets are 95% intervals, and a tie is a share of a win."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from remake.core.game import Mark
from remake.core.options import Settings
from remake.core.seats import LEVELS, PUBLIC, TEMPERAMENTS, at_level, describe_kind
from remake.records.setup import options_from_text
from remake.rules import GAMES, rules_of
from tools.measuring import house_rules
from tools.measuring.calibration import Calibration, forecasts_in
from tools.measuring.coach import grades, looking_deeper
from tools.measuring.games import BASELINE, RELEASE, STALLED, Arena, part_of, share_of
from tools.measuring.habits import Tally
from tools.measuring.plot import calibration_plot
from tools.measuring.release import release_in
from tools.measuring.statistics import Estimate, percentage

PARTS = ("baseline", "ladder", "lengths", "newcomer", "options", "table", "grades", "deeper")
FOUR = (*TEMPERAMENTS, "average")
NEWCOMERS_TABLE = ("average:3", *(at_level(each, 2) for each in TEMPERAMENTS))  # an Adept stands in for the person
RUNGS = [at_level("average", level) for level in sorted(LEVELS, reverse=True)]


def head_to_head(arena: Arena, kind: str, rival: str, games: int, tally: Tally | None = None) -> Estimate:
    """The percentage that the first kind wins."""
    wins = 0.0
    for match, seating in arena.play((kind, rival), games):
        wins += sum(share_of(match, seat) for seat in seating if seating[seat] == kind)
        if tally:
            tally.add_game(match, seating)
    return percentage(wins, games)


def against_baseline(arena: Arena, games: int) -> Iterator[str]:
    yield f"Head to head with the baseline, % won of {games} games"
    for kind in TEMPERAMENTS:
        yield f"  {kind:<10} {head_to_head(arena, kind, BASELINE, games)}"


def against_release(arena: Arena, games: int, folder: Path) -> Iterator[str]:
    with release_in(folder) as arena.release:
        yield f"Average against that of {folder}, % won of {games} games"
        yield f"  {head_to_head(arena, 'average', RELEASE, games)}"


def ladder(arena: Arena, games: int) -> Iterator[str]:
    yield f"The ladder, % won of {games} games"
    tally = Tally()
    for kind, rival in (*pairwise(RUNGS), (BASELINE, RUNGS[-1])):
        yield f"  {describe_kind(kind)} v {describe_kind(rival)}: {head_to_head(arena, kind, rival, games, tally)}"
    yield from tally.lines(RUNGS)


def lengths(arena: Arena, games: int) -> Iterator[str]:
    count = part_of(games, 5)
    yield f"Turns in a game between two of a kind: the median and the longest of {count} games"
    for settings in arena.options, *house_rules.presets(arena.game):
        for kind in RUNGS:
            turns = [match.turn_count for match, _ in arena.under(settings).play((kind, kind), count)]
            yield f"  {describe_kind(kind)}, {house_rules.in_words(settings)}: {median(turns):g}, {max(turns)}"


def newcomers_table(arena: Arena, games: int) -> Iterator[str]:
    """The table that New Game first offers: how much happens there, and how its rivals differ."""
    wins: dict[str, float] = defaultdict(float)
    moments, turns, tally = [], [], Tally()
    for match, seating in arena.tables([NEWCOMERS_TABLE] * games):
        moments.append(Counter(event.mark for event in match.view(PUBLIC).events if event.mark))
        turns.append(match.turn_count)
        tally.add_game(match, seating)
        for seat, kind in seating.items():
            wins[kind] += share_of(match, seat)
    yield f"An Adept and three Apprentices, medians of {games} games"
    yield f"  turns      {median(turns):g}"
    for mark in (mark for mark in Mark if any(mark in counts for counts in moments)):
        yield f"  {mark.value + 's':<10} {median(counts[mark] for counts in moments):g}"
    yield "There, % won"
    yield from (f"  {kind:<10} {percentage(wins[kind], games)}" for kind in NEWCOMERS_TABLE)
    yield from tally.lines(NEWCOMERS_TABLE)


def under_options(arena: Arena, games: int) -> Iterator[str]:
    count = part_of(games, 5)
    yield f"Average against the baseline under house rules, % won of {count} games"
    for settings in *house_rules.extremes(arena.game), *house_rules.presets(arena.game):
        yield f"  {house_rules.in_words(settings)}: {head_to_head(arena.under(settings), 'average', BASELINE, count)}"


def among_themselves(arena: Arena, games: int, plots: Path | None) -> Iterator[str]:
    """Tables of the three temperaments, and a few of two and of four so that the calibration covers them too."""
    wins: dict[str, float] = defaultdict(float)
    calibrations: dict[str, Calibration] = defaultdict(Calibration)
    few, tally = part_of(games, 10), Tally()
    for kinds, count in (TEMPERAMENTS, games), (("offensive", "defensive"), few), (FOUR, few):
        for match, seating in arena.play(kinds, count):
            for name, forecasts in forecasts_in(match).items():
                calibrations[name].add_game(forecasts)
            if kinds == TEMPERAMENTS:
                for seat, kind in seating.items():
                    wins[kind] += share_of(match, seat)
                tally.add_game(match, seating)

    yield f"At a table of the three, % won of {games} games"
    yield from (f"  {kind:<10} {percentage(wins[kind], games)}" for kind in TEMPERAMENTS)
    yield from tally.lines(TEMPERAMENTS)
    series = {name: calibration.tenths() for name, calibration in calibrations.items()}
    for name, tenths in series.items():
        yield f"Calibration of the {name}, in those games and {few} each at tables of two and four"
        for number, positions, given, won in tenths:
            yield f"  {10 * number:>2} to {10 * number + 10:>3}: {positions:>6} times, given {given:4.1f}, won {won}"
        yield f"  widest gap {max(abs(tenth.won.value - tenth.given) for tenth in tenths):.1f}"
    if plots:
        title = f"{arena.game.title()}: chances over {games + 2 * few:,} games"
        calibration_plot(title, series).save(plots / f"calibration-{arena.game}.png", optimize=True)


def pace(arena: Arena) -> Iterator[str]:
    yield f"Decisions with a choice, in ms of processor time, and games that stalled (at {STALLED} actions)"
    for size, seconds in sorted(arena.seconds.items()):
        times, lengths = sorted(1000 * second for second in seconds), arena.lengths[size]
        yield (
            f"  {size} seats: mean {sum(times) / len(times):.2f}, 99.9% within {times[len(times) * 999 // 1000]:.1f},"
            f" longest {times[-1]:.1f} of {len(times)}; {lengths.count(STALLED)} of {len(lengths)} stalled,"
            f" longest game {max(lengths)} actions"
        )


def measure(game: str, options: Settings, arguments: argparse.Namespace) -> Iterator[str]:
    parts: dict[str, Callable[[Arena, int], Iterator[str]]] = {
        "baseline": against_baseline,
        "ladder": ladder,
        "lengths": lengths,
        "newcomer": newcomers_table,
        "options": under_options,
        "table": partial(among_themselves, plots=arguments.plots),
        "grades": grades,
        "deeper": looking_deeper,
    }
    arena = Arena(game, options)
    yield f"== {game.title()}, {house_rules.in_words(options)} =="
    if arguments.release:
        yield from against_release(arena, arguments.games, arguments.release)
    for part in arguments.part or (() if arguments.release else PARTS):
        yield from parts[part](arena, arguments.games)
    yield from pace(arena)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength", description=__doc__)
    add = parser.add_argument
    add("--game", choices=GAMES, help="default: each")
    add("--part", choices=PARTS, action="append", help="may be repeated (default: all, or none with --release)")
    add("--games", type=int, default=1000, help="for each main figure (default: %(default)s)")
    add("--option", metavar="KEY=VALUE", action="append", default=[], help="a house rule; may be repeated")
    add("--release", type=Path, metavar="FOLDER", help="also play the Master of the version in this folder")
    add("--plots", type=Path, metavar="FOLDER", help="where the part `table` saves calibration-GAME.png")
    arguments = parser.parse_args(argv)
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    if arguments.plots and not arguments.plots.is_dir():
        parser.error(f"there is no folder {arguments.plots}")
    if arguments.release and (arguments.option or not (arguments.release / "remake").is_dir()):
        parser.error("--release needs a folder that holds the program’s source, and the default rules")
    try:
        games = [arguments.game] if arguments.game else GAMES
        options = {game: options_from_text(rules_of(game), arguments.option) for game in games}
    except ValueError as error:
        parser.error(str(error))
    for game in games:
        for line in measure(game, options[game], arguments):
            print(line, flush=True)


if __name__ == "__main__":
    main()
