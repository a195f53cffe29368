"""A seeded monkey that clicks, drags and types at the whole application, looking for crashes and dead ends.

    python -m tools.monkey --events 1000000

It cannot leave its scratch folder: the file dialogs see no other, and any write elsewhere fails.
"""

import argparse
import contextlib
import itertools
import os
import random
import secrets
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import cache
from pathlib import Path
from unittest import mock

from tqdm import tqdm

from remake import clock
from remake.app.display import LaunchOptions
from remake.app.owner import owners_app
from remake.battles import BATTLES
from remake.core.seats import HUMAN, PLAYER_KINDS
from remake.match import Match
from remake.players import computer
from remake.screens.campaign.map import MapScreen
from remake.screens.title import TitleScreen
from remake.storage.folders import home
from remake.storage.library import Library
from remake.toolbox import events
from remake.toolbox.events import Event, Key, KeyDown, MouseDown, MouseMoved, MouseUp
from remake.toolbox.graphics.geometry import SCREEN, Point
from remake.toolbox.machine import BareMachine, Monitor
from tools.browsers.portless import PortlessServer
from tools.gallery.tour import CORPUS

MONITORS = (
    Monitor(1, "Left", 0, 0, 1920, 1080, is_main=True),
    Monitor(2, "Tall", 1920, 0, 600, 800),
    Monitor(3, "Tiny", 2520, 0, 512, 342),
)
EVENTS_PER_LIFE = 5000

_LETTERS = "dphagseDP 0123456789w,./[]-+=é漢\t"
_COMMANDS = "nolwsezxcvaphrfm,/."
_EXITS = 12  # more presses of Escape than any pile of windows needs


class Monkey:
    """One life of it: a launch or several, in one home."""

    def __init__(self, seed: int, corpus: list[Match]) -> None:
        self._corpus = corpus
        self.sent = 0
        self.visits: Counter[str] = Counter()  # events by the screen or window that was in front
        self.slowest = 0.0, ""  # step, in seconds of processor time
        self._random = random.Random(seed)
        self._machine = BareMachine(MONITORS[: self._random.randint(1, 3)])
        self._times = (datetime(1999, 1, 1) + timedelta(seconds=n) for n in itertools.count())
        self._launch()

    def play(self, count: int) -> None:
        while self.sent < count:
            for event in self._gesture():
                self._step(event)
            if self._random.random() < 0.1:
                self._help_along()
            for _ in range(self._random.choice((0, 1, 1, 2, 5, 30))):
                self._step(None)
            self._app.frame()
            if self._app.finished:
                self._launch()
        self._find_the_way_out()
        for path in self._app.services.library.paths():
            Match.load(path)

    def _launch(self) -> None:
        library = Library(home().games, clock=self._times.__next__, random_bytes=os.urandom)
        self._app = owners_app(self._machine, home(), LaunchOptions(None, None), PortlessServer, library=library)
        self._app.launch()

    def _step(self, event: Event | None) -> None:
        desktop = self._app.desktop
        front = type(desktop.active_window or desktop.screen).__name__
        began = time.process_time()
        if event:
            self.sent += 1
            self.visits[front] += 1
            self._app.handle(event)
        else:
            self._app.tick()
        self.slowest = max(self.slowest, (time.process_time() - began, front))

    def _gesture(self) -> list[Event]:
        pick, here, there = self._random.choice, self._point(), self._point()
        gestures: list[tuple[float, list[Event]]] = [
            (30, [MouseMoved(here), MouseDown(here), MouseUp(here)]),
            (3, [MouseDown(here), MouseUp(here)] * 2),
            (10, [MouseDown(here), MouseMoved(here.toward(there, 0.5)), MouseMoved(there), MouseUp(there)]),
            (3, self._menu_choice()),
            (8, [MouseMoved(here)]),
            (4, [pick((MouseDown(here), MouseUp(here), events.MouseLeft()))]),
            (2, [events.Scrolled(here, pick((-30, -1, 1, 3)))]),
            (12, [KeyDown(pick(_LETTERS))]),
            (
                20,
                [
                    KeyDown(
                        pick(self._keys()),
                        shift=pick((False, False, True)),
                        option=self._rarely(),
                        command=self._rarely(),
                    )
                ],
            ),
            (3, [KeyDown(pick(_COMMANDS), command=True)]),
            (1, [events.CapsLock(self._rarely())]),
            (1, [events.Focus(False), events.Focus(True)]),
            (0.3, [events.MonitorsChanged()]),
            (0.05, [events.QuitRequested()]),
        ]
        (gesture,) = self._random.choices([each for _, each in gestures], [weight for weight, _ in gestures])
        if gesture == [events.MonitorsChanged()]:
            self._machine.attached = MONITORS[: self._random.randint(1, 3)]
        return gesture

    def _menu_choice(self) -> list[Event]:
        """Some windows open from a menu alone. The top items of a short menu must get their turn too."""
        _, cell = self._random.choice(list(self._app.desktop.menu_bar.cells()))
        item = Point(cell.centre.x, cell.bottom + self._random.randrange(self._random.choice((50, 300))))
        return [MouseDown(cell.centre), MouseMoved(item), MouseUp(item)]

    def _keys(self) -> list[Key]:
        """Escape would end most games at once, so at a table it is rare."""
        stays = self._app.navigation.table and not self._app.desktop.windows and not self._rarely()
        return [Key.RETURN, Key.RETURN, *(key for key in Key if not (stays and key is Key.ESCAPE))]

    def _rarely(self) -> bool:
        return self._random.random() < 0.08

    def _point(self) -> Point:
        """Often on a control, sometimes off the screen."""
        desktop = self._app.desktop
        front = desktop.active_window or desktop.screen
        areas = [control.rect.moved(*front.rect.origin) for control in front.controls if control.is_usable]
        area = self._random.choice([*areas, *[front.rect] * (1 + len(areas) // 2), SCREEN.inset(-20)])
        return Point(self._random.randrange(area.left, area.right), self._random.randrange(area.top, area.bottom))

    def _help_along(self) -> None:
        """Blind luck would never see the end of a game, so now and then make a good move or hand over a late one."""
        table, desktop = self._app.navigation.table, self._app.desktop
        if desktop.windows or desktop.menu_is_open or not desktop.settled:
            return
        if self._rarely():
            match = self._random.choice(self._corpus)
            match.seek(max(0, match.length - self._random.choice((0, 2, 10, 60, 200))))
            players = {seat: self._random.choice((HUMAN, *PLAYER_KINDS)) for seat in match.players}
            self._machine.clipboard = match.branch(players).to_text()
            self._step(KeyDown("v", command=True))
        elif isinstance(desktop.screen, MapScreen | TitleScreen) and self._random.random() < 0.3:
            self._app.navigation.play(self._late_battle())
        elif table and table.is_waiting and table.view.legal_actions():
            table.play(computer(table.game, "average").choose(table.view))

    def _late_battle(self) -> Match:
        """One that has been played blindly, to its end or nearly."""
        match = Match.battle(self._random.choice(BATTLES).name, self._random.randrange(1000))
        while not match.is_over and match.length < 1000:
            match.play(self._random.choice(match.legal_actions()))
        match.seek(max(0, match.length - self._random.choice((0, 0, 3))))
        return match

    def _find_the_way_out(self) -> None:
        """Wherever the monkey has got to, Escape must lead to the main menu."""
        for _ in range(_EXITS):
            self._step(MouseUp(SCREEN.origin))
            self._step(KeyDown(Key.ESCAPE))
            for _ in range(80):
                self._step(None)
        desktop = self._app.desktop
        if not (self._app.finished or (isinstance(desktop.screen, TitleScreen) and not desktop.windows)):
            raise RuntimeError(f"a dead end: {desktop.screen} under {desktop.windows}")


@cache
def _corpus() -> list[Match]:
    return [Match.load(path) for path in sorted(CORPUS.glob("*.eternity"))]


@contextlib.contextmanager
def caged() -> Iterator[None]:
    """A fresh home, outside which nothing can be listed, made or written."""
    with contextlib.ExitStack() as stack:
        # Dialogs are laid out around this name. Digits are equally wide, so the same clicks hit the same controls.
        cage = Path(tempfile.gettempdir(), f"monkey-{secrets.randbelow(10**9):09}").resolve()
        cage.mkdir(mode=0o700)
        stack.callback(shutil.rmtree, cage)

        def bar(owner: object, name: str) -> None:
            real = getattr(owner, name)

            def barred(path: str | Path | int, *args: object, **options: object) -> object:
                reads = name == "open" and "r" in str(args[0] if args else options.get("mode", "r"))
                if not (reads or isinstance(path, int) or Path(path).resolve().is_relative_to(cage)):
                    raise PermissionError(13, "Permission denied", str(path))
                return real(path, *args, **options)

            stack.enter_context(mock.patch.object(owner, name, barred))

        stack.enter_context(mock.patch.dict(os.environ, ETERNITY_HOME=str(cage)))
        for owner, name in ((os, "scandir"), (Path, "mkdir"), (Path, "open")):
            bar(owner, name)
        yield


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first life; each lasts 5,000 events")
    arguments = parser.parse_args()
    visits: Counter[str] = Counter()
    slowest = 0.0, ""
    for life in tqdm(range(-(-arguments.events // EVENTS_PER_LIFE)), unit="life"):
        try:
            monkey = live(arguments.seed + life, EVENTS_PER_LIFE)
        except Exception:
            print(f"To see this again: --seed {arguments.seed + life} --events 1")
            raise
        visits += monkey.visits
        slowest = max(slowest, monkey.slowest)
    print(f"{visits.total():,} events and no fault. The slowest step took {slowest[0]:.2f} s, in {slowest[1]}.")
    for name, count in visits.most_common():
        print(f"{count:>9,}  {name}")


def live(seed: int, count: int) -> Monkey:
    corpus = _corpus()  # it lies outside the cage
    # The application takes fresh seeds, file names and the date from the system; here they must repeat too.
    with (
        caged(),
        mock.patch.object(os, "urandom", random.Random(~seed).randbytes),
        mock.patch.object(clock, "today", lambda: date(1999, 1, 1) + timedelta(days=seed % 365)),
    ):
        monkey = Monkey(seed, corpus)
        monkey.play(count)
    return monkey


if __name__ == "__main__":
    main()
