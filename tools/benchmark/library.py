"""Opening Past Games and the Hall of Fame on a library of 10,000 games, with its cache and without."""

import datetime
import shutil
import time
from collections.abc import Iterator
from itertools import cycle

from remake.match import Match
from remake.players import computer
from remake.records.format import SUFFIX
from remake.rules import GAMES
from remake.screens.library.window import LibraryWindow
from remake.storage.catalogue import MOMENT
from remake.storage.folders import home
from remake.storage.library import Library
from remake.toolbox.machine import BareMachine
from tools.benchmark.report import Row
from tools.benchmark.running import afresh, launched

_GAMES, _DIFFERENT = 10_000, 20
_WINDOWS = {"Past Games": "past_games", "The Hall of Fame": "hall_of_fame"}


def large_library() -> Iterator[Row]:
    """In processor time, each in a new process. The library is copies of a few whole games."""
    library = Library(home().games)
    library.folder.mkdir()
    texts = [_whole_game(seed).to_text().encode() for seed in range(_DIFFERENT)]
    for number, text in zip(range(_GAMES), cycle(texts)):
        moment = datetime.datetime(1999, 12, 3) + datetime.timedelta(hours=number)
        (library.folder / f"{moment.strftime(MOMENT)}-000000{SUFFIX}").write_bytes(text)
    for title, command in _WINDOWS.items():
        shutil.rmtree(library.cache, ignore_errors=True)
        opened, read = afresh(_seconds_to_open, command)
        _, cached = afresh(_seconds_to_open, command)
        yield Row(
            f"{title} with {_GAMES:,} games",
            f"{cached:.2f} s; without its cache it opens in {opened:.2f} s and is complete in {read:.1f} s",
        )


def _whole_game(seed: int) -> Match:
    game = GAMES[seed % len(GAMES)]
    match = Match.new(game, ["fire", "air"], seed, {"air": "average:2"}, names={"fire": f"Name {seed % 3}"})
    player = computer(game, "average:2")
    while not match.is_over:
        match.play(player.choose(match.view(match.player)))
    return match


def _seconds_to_open(command: str) -> tuple[float, float]:
    """To the first frame, and to the frame that shows the whole library."""
    app = launched(BareMachine())
    start = time.process_time()
    getattr(app.dialogs, command)()
    window = app.desktop.active_window
    assert isinstance(window, LibraryWindow)
    window.rendered()
    opened = time.process_time() - start
    while window.is_reading:
        app.tick()
        app.frame()
    return opened, time.process_time() - start
