"""Long games: loading, seeking and exporting."""

import random
import statistics
import time
from collections.abc import Iterator

from remake.core.seats import SEATS
from remake.match import Match
from remake.players.autoplay import play_out
from remake.records.format import MOST_ACTIONS, SUFFIX
from remake.screens.replay.viewer import Viewer
from remake.storage.folders import home
from remake.toolbox.machine import BareMachine
from tools.benchmark.report import Row
from tools.benchmark.running import launched, seconds_to_run, settle

_SEED = 1  # of a game that reaches the limit
_TURNS = 600
_SEEKS = 300


def long_games() -> Iterator[Row]:
    folder = home().games
    folder.mkdir()
    record, film = folder / f"game{SUFFIX}", folder / "film.gif"

    match = Match.new("eternity", SEATS, _SEED, dict.fromkeys(SEATS, "random"))  # no one else takes so long
    play_out(match)
    match.save(record)
    seconds = seconds_to_run("-m", "remake", "verify", str(record))
    yield Row(
        f"Loading a record of {match.length:,} actions with `verify` (the limit is {MOST_ACTIONS:,})",
        f"{seconds:.1f} s, {record.stat().st_size / 1e6:.1f} MB",
    )

    match.seek(match.end_of_turn(_TURNS))
    match.drop_rest()
    times = _milliseconds_to_seek(match)
    yield Row(
        f"Seeking in a replay of {match.turn_count} turns, to the finished frame",
        f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms",
    )

    match.save(record)
    seconds = seconds_to_run("-m", "remake", "export", str(record), str(film))
    yield Row("`export` of that replay as a GIF", f"{seconds:.1f} s, {film.stat().st_size / 1e6:.1f} MB")


def _milliseconds_to_seek(match: Match) -> list[float]:
    app = launched(BareMachine())
    app.navigation.watch(match, turn=0)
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
