"""Long games: seeking, exporting and loading."""

import random
import statistics
import time
from collections.abc import Iterator
from itertools import count

from remake.core.seats import SEATS
from remake.match import Match
from remake.match.record import MOST_ACTIONS, SUFFIX
from remake.players.autoplay import play_out
from remake.screens.preferences import home
from remake.screens.replay.viewer import Viewer
from remake.toolbox.machine import BareMachine
from tools.benchmark.report import Row
from tools.benchmark.running import launched, seconds_to_run, settle

_TURNS = 600
_SEEKS = 300


def long_games() -> Iterator[Row]:
    folder = home().games
    folder.mkdir()
    record, film = folder / f"game{SUFFIX}", folder / "film.gif"

    match = next(match for match in _four_handed("offensive") if match.turn_count >= _TURNS)
    times = _milliseconds_to_seek(match)
    yield Row(
        f"Seeking in a replay of {match.turn_count} turns, to the finished frame",
        f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms",
    )

    match.save(record)
    seconds = seconds_to_run("-m", "remake", "export", str(record), str(film))
    yield Row("`export` of that game as a GIF", f"{seconds:.1f} s, {film.stat().st_size / 1e6:.1f} MB")

    next(match for match in _four_handed("random") if match.length == MOST_ACTIONS).save(record)
    seconds = seconds_to_run("-m", "remake", "verify", str(record))
    yield Row(
        f"Loading the longest record, of {MOST_ACTIONS:,} actions (`verify`)",
        f"{seconds:.1f} s, {record.stat().st_size / 1e6:.1f} MB",
    )


def _four_handed(player: str) -> Iterator[Match]:
    for seed in count(1):
        match = Match.new("eternity", SEATS, seed, dict.fromkeys(SEATS, player))
        play_out(match)
        yield match


def _milliseconds_to_seek(match: Match) -> list[float]:
    app = launched(BareMachine())
    app.watch(match, turn=0)
    settle(app)
    viewer = app.desktop.screen
    assert isinstance(viewer, Viewer)
    times = []
    for position in random.Random(1).sample(range(1, match.length), _SEEKS):
        start = time.process_time()
        viewer.seek(position)
        app.frame()
        times.append(1000 * (time.process_time() - start))
    return times
