"""Measures the computer players and the coach. Figures in brackets are 95% intervals, and a tie is a share of a win."""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from remake.core.seats import TEMPERAMENTS
from remake.players.analysis import POINT, Analysis, Severity
from remake.rules import GAMES
from tools.measuring.calibration import Calibration, forecasts_in
from tools.measuring.games import BASELINE, STALLED, Arena, share_of
from tools.measuring.habits import habits_in
from tools.measuring.plot import calibration_plot
from tools.measuring.statistics import mean, percentage, pooled

PARTS = ("baseline", "table", "coach")
FOUR = (*TEMPERAMENTS, "average")


def against_baseline(arena: Arena, games: int) -> Iterator[str]:
    yield f"Head to head with the baseline, % won of {games} games"
    for kind in TEMPERAMENTS:
        wins, ties = 0.0, 0
        for match, seating in arena.play((kind, BASELINE), games):
            wins += sum(share_of(match, seat) for seat in seating if seating[seat] == kind)
            ties += len(match.winners) > 1
        yield f"  {kind:<10} {percentage(wins, games)}, with {ties} ties"


def among_themselves(arena: Arena, games: int, plots: Path | None) -> Iterator[str]:
    """Tables of the three temperaments, and a few of two and of four so that the calibration covers them too."""
    wins: dict[str, float] = defaultdict(float)
    habits: dict[str, dict[str, list[tuple[float, int]]]] = defaultdict(lambda: defaultdict(list))
    calibrations: dict[str, Calibration] = defaultdict(Calibration)
    few = _part_of(games, 10)
    for kinds, count in (TEMPERAMENTS, games), (("offensive", "defensive"), few), (FOUR, few):
        for match, seating in arena.play(kinds, count):
            for name, forecasts in forecasts_in(match).items():
                calibrations[name].add_game(forecasts)
            if kinds == TEMPERAMENTS:
                for seat, kind in seating.items():
                    wins[kind] += share_of(match, seat)
                seen = Counter(habits_in(match))
                for seat, habit in dict.fromkeys(key[:2] for key in seen):
                    shown, hidden = seen[seat, habit, True], seen[seat, habit, False]
                    habits[habit][seating[seat]].append((100 * shown, shown + hidden))

    yield f"At a table of the three, % won of {games} games"
    yield from (f"  {kind:<10} {percentage(wins[kind], games)}" for kind in TEMPERAMENTS)
    for habit, by_kind in habits.items():
        yield f"There, % of {habit}"
        yield from (f"  {kind:<10} {pooled(by_kind[kind])}" for kind in TEMPERAMENTS if kind in by_kind)
    series = {name: calibration.tenths() for name, calibration in calibrations.items()}
    for name, tenths in series.items():
        yield f"Calibration of the {name}, in those games and {few} each at tables of two and four"
        for number, positions, given, won in tenths:
            yield f"  {10 * number:>2} to {10 * number + 10:>3}: {positions:>6} times, given {given:4.1f}, won {won}"
        yield f"  widest gap {max(abs(tenth.won.value - tenth.given) for tenth in tenths):.1f}"
    if plots:
        title = f"{arena.game.title()}: chances over {games + 2 * few:,} games"
        calibration_plot(title, series).save(plots / f"calibration-{arena.game}.png", optimize=True)


def coach(arena: Arena, games: int) -> Iterator[str]:
    pairings = {
        ("average", "random"): _part_of(games, 4),
        ("average", BASELINE): _part_of(games, 4),
        ("offensive", "defensive"): 2 * games,  # between equals luck decides, so its mean is slow to settle
        (*TEMPERAMENTS, BASELINE): _part_of(games, 100),  # these take the longest to review
    }
    for kinds, count in pairings.items():
        figures: dict[str, dict[str, list[float]]] = {kind: defaultdict(list) for kind in kinds}
        longest = 0.0
        for match, seating in arena.play(kinds, count):
            start = time.thread_time()
            analysis = Analysis(match).finish()
            longest = max(longest, time.thread_time() - start)
            marks = Counter((mistake.seat, mistake.severity) for mistake in analysis.mistakes)
            for seat, verdict in analysis.verdicts().items():
                own = figures[seating[seat]]
                own["luck"].append(verdict.luck / POINT)
                own["skill"].append(verdict.skill / POINT)
                if verdict.accuracy is not None:
                    own["accuracy"].append(verdict.accuracy)
                for severity in Severity:
                    own[severity.word].append(marks[seat, severity])
        yield f"The coach on {count} games of {' v '.join(kinds)}; the longest analysis took {longest:.1f} s"
        for kind, own in figures.items():
            means = ", ".join(f"{name} {mean(own[name])}" for name in ("luck", "skill", "accuracy") if own[name])
            marked = " / ".join(f"{mean(own[severity.word]).value:.1f}" for severity in Severity)
            yield f"  {kind:<10} {means}; inaccuracies / mistakes / blunders a game {marked}"


def pace(arena: Arena) -> Iterator[str]:
    yield f"Decisions with a choice, in ms of processor time, and games that stalled (at {STALLED} actions)"
    for size, seconds in sorted(arena.seconds.items()):
        times, lengths = sorted(1000 * second for second in seconds), arena.lengths[size]
        yield (
            f"  {size} seats: mean {sum(times) / len(times):.2f}, 99.9% within {times[len(times) * 999 // 1000]:.1f},"
            f" longest {times[-1]:.1f} of {len(times)}; {lengths.count(STALLED)} of {len(lengths)} stalled,"
            f" longest game {max(lengths)} actions"
        )


def measure(game: str, parts: list[str], games: int, plots: Path | None) -> Iterator[str]:
    arena = Arena(game)
    yield f"== {game.title()} =="
    if "baseline" in parts:
        yield from against_baseline(arena, games)
    if "table" in parts:
        yield from among_themselves(arena, games, plots)
    if "coach" in parts:
        yield from coach(arena, games)
    yield from pace(arena)


def _part_of(games: int, fraction: int) -> int:
    return max(1, games // fraction)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength", description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="default: both")
    parser.add_argument("--part", choices=PARTS, action="append", help="may be repeated (default: all)")
    parser.add_argument("--games", type=int, default=2000, help="for each main figure (default: %(default)s)")
    parser.add_argument(
        "--plots", type=Path, metavar="FOLDER", help="where the part `table` saves calibration-GAME.png"
    )
    arguments = parser.parse_args(argv)
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    if arguments.plots and not arguments.plots.is_dir():
        parser.error(f"there is no folder {arguments.plots}")
    for game in [arguments.game] if arguments.game else GAMES:
        for line in measure(game, arguments.part or list(PARTS), arguments.games, arguments.plots):
            print(line, flush=True)


if __name__ == "__main__":
    main()
