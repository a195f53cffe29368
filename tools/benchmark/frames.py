"""What each frame of the whole application costs, over real games at the table."""

import time
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from remake.app.application import App
from remake.core.seats import PUBLIC
from remake.match import Match
from remake.rules import GAMES
from remake.storage.preferences import Speed
from remake.toolbox.events import Focus
from remake.toolbox.machine import BareMachine
from tools.benchmark.report import Row, verdict
from tools.benchmark.running import afresh, launched

_SEEDS = (1, 2)  # of the first game after a launch, and of the next
_RUNS = 5
_FULL_TABLE = {"fire": "offensive", "air": "average", "earth": "defensive", "water": "average"}  # has most to draw

# These are not animation, so they have no target.
_THINKING = "nothing is drawn, and a computer may think"
_DECIDING = "a computer acts, and the game is recorded"
_CHANGING = "a new screen is made, in the dark of a fade"
_AT_REST = _THINKING, _DECIDING, _CHANGING


class _Frame(NamedTuple):
    kind: str
    milliseconds: float


def composing() -> Iterator[Row]:
    for game in GAMES:
        runs = [afresh(_two_games, game) for _ in range(_RUNS)]
        first, later = (_by_kind([run[number] for run in runs]) for number in range(2))
        for kind in sorted(first.keys() & later.keys(), key=lambda kind: (kind in _AT_REST, kind)):
            busiest = max(later[kind])
            figures = f"median {np.median(later[kind]):.2f}, busiest {busiest:.2f}; first game {max(first[kind]):.1f}"
            row = Row(f"A frame of {game.title()}, ms: {kind}", figures)
            if kind not in _AT_REST:
                row = row._replace(target="2", result=verdict(busiest <= 2))
            yield row


def _by_kind(runs: list[list[_Frame]]) -> dict[str, list[float]]:
    """Every run does the same work, so a frame's least time is its cost without the noise of the computer."""
    costs: dict[str, list[float]] = {}
    for frames in zip(*runs, strict=True):
        costs.setdefault(frames[0].kind, []).append(min(frame.milliseconds for frame in frames))
    return costs


def _two_games(game: str) -> list[list[_Frame]]:
    app = launched(BareMachine())
    app.services.preferences.change(speed=Speed.FAST)  # fewer frames, with more that is new in each
    return [list(_frames(app, Match.new(game, _FULL_TABLE, seed, _FULL_TABLE))) for seed in _SEEDS]


def _frames(app: App, match: Match) -> Iterator[_Frame]:
    """From the fade into the table to the end of the fade into the victory."""
    app.navigation.play(match)
    while app.navigation.table or not app.desktop.settled:
        screen, position = app.desktop.screen, match.position
        app.services.world.handle(Focus(active=True))  # as if someone were there, so that the world keeps moving
        start = time.process_time()
        app.tick()
        drawn = app.frame()
        milliseconds = 1000 * (time.process_time() - start)
        if app.desktop.screen is not screen:
            yield _Frame(_CHANGING, milliseconds)
        elif match.position != position:
            yield _Frame(_DECIDING, milliseconds)
        elif drawn:
            yield _Frame(_animation(match) if app.desktop.settled else "fade", milliseconds)
        else:
            yield _Frame(_THINKING, milliseconds)


def _animation(match: Match) -> str:
    """Named for the last action's first notable event."""
    events = match.events_between(max(match.position - 1, 0), match.position, PUBLIC)
    return next((event.mark.value for event in events if event.mark), "ordinary play")
