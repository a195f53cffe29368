"""The memory of the real window, over many games in a row."""

from collections.abc import Iterator
from itertools import cycle

from remake.app.application import App
from remake.hosts.desktop import open_host
from remake.rules import GAMES
from remake.storage.preferences import Speed
from remake.toolbox.events import Event, KeyDown
from remake.toolbox.graphics.surface import Surface
from tools.benchmark.report import Row, require, verdict
from tools.benchmark.running import afresh, computer_game, launched
from tools.benchmark.screen import screen

_GAMES = 100
_STRETCH = 25  # games: the second such stretch, by when the caches are full, is compared with the last
_FLAT = 1.02
_WATCHED = 6  # games at the start, whose every frame is composed, so that the caches of pictures fill as a player's do
_RUSH = 200  # hurried ticks of the application for each frame


def many_games() -> Iterator[Row]:
    require("psutil")
    with screen():
        sizes = afresh(_megabytes_after_each_game)
    early, late = max(sizes[_STRETCH : 2 * _STRETCH]), max(sizes[-_STRETCH:])
    yield Row(
        f"Memory with the window open, {_GAMES} games in a row",
        f"{max(sizes):.0f} MB at most; {late:.0f} MB in the last {_STRETCH}",
        f"{early:.0f} MB in games {_STRETCH + 1} to {2 * _STRETCH}",
        "250 MB, and flat",
        verdict(max(sizes) <= 250 and late <= _FLAT * early),
    )


def _megabytes_after_each_game() -> list[float]:
    host = open_host(scale=2, mute=False)
    marathon = _Marathon(launched(host))
    host.run(marathon)
    return marathon.sizes


class _Marathon:
    """An Application that rushes another through each game in turn, to its victory screen."""

    def __init__(self, app: App) -> None:
        self.sizes: list[float] = []
        self.finished = False
        self._app = app
        self._course = self._play()

    def handle(self, event: Event) -> None:
        self._app.handle(event)

    def tick(self) -> None:
        self.finished = self._app.finished or not next(self._course, False)

    def frame(self) -> Surface | None:
        return self._app.frame()

    def _play(self) -> Iterator[bool]:
        import psutil

        app = self._app
        app.services.preferences.change(speed=Speed.FASTEST)
        for seed, game in zip(range(_GAMES), cycle(GAMES)):
            app.navigation.play(computer_game(game, seed))
            while app.navigation.table or not app.desktop.settled:
                for _ in range(_RUSH):
                    if seed < _WATCHED:
                        app.frame()
                    elif app.navigation.table:
                        app.handle(KeyDown("x"))  # any key hurries
                    app.tick()
                yield True
            self.sizes.append(psutil.Process().memory_info().rss / 1e6)
