"""The real window: launching, waiting and showing frames."""

import os
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

from remake.hosts.desktop import list_monitors
from remake.rules import GAMES
from remake.toolbox.graphics.geometry import SCREEN
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.machine import BareMachine, Scaling
from tools.benchmark.report import Row, absent, is_installed, require, verdict
from tools.benchmark.running import afresh, computer_game, in_turns, launched, settle, start_python
from tools.benchmark.screen import screen

_OPENING, _WATCHED = 14, 12  # seconds for the cards to be dealt, and for each measurement
_TO_REST = 12  # further seconds, by which the world has been left alone for more than 30
_FRAMES = 100

# Each prints a line once its first frame is up.
_EMPTY_WINDOW = """
import os, pyglet
window = pyglet.window.Window(1280, 960)
window.dispatch_events(); window.clear(); window.flip()
print(flush=True); os._exit(0)
"""
_MAIN_MENU = """
import os, remake.cli, remake.hosts.desktop
def watched(open_host=remake.hosts.desktop.open_host, **options):
    host = open_host(**options)
    host._native.flip = lambda flip=host._native.flip: (flip(), print(flush=True), os._exit(0))
    return host
remake.hosts.desktop.open_host = watched
remake.cli.main(["--windowed", "--scale", "2"])
"""


def launching() -> Iterator[Row]:
    trials = {program: partial(_seconds_to_a_frame, program) for program in (_MAIN_MENU, _EMPTY_WINDOW)}
    with screen():
        ours, empty = (statistics.median(times[1:]) for times in in_turns(trials, rounds=16).values())
    yield Row(
        "Launch to the main menu, second time",
        f"{ours * 1000:.0f} ms ({ours / empty:.2f} ×)",
        f"an empty pyglet window {empty * 1000:.0f} ms",
        "1.5 ×",
        verdict(ours <= 1.5 * empty),
    )


def _seconds_to_a_frame(program: str) -> float:
    start = time.perf_counter()
    with start_python("-c", program) as process:
        if not (process.stdout and process.stdout.readline() == "\n"):
            raise RuntimeError(f"this showed no frame:{program}")
        return time.perf_counter() - start


def waiting() -> Iterator[Row]:
    require("psutil")
    with screen():
        for game in GAMES:
            moving, resting = _shares_of_a_core("play", "--game", game, "--players", "fire,air=average", "--seed", "1")
            for what, share, most in ("while its world moves", moving, 10), ("left alone", resting, 2):
                row = Row(f"{game.title()}'s table {what}", f"{share:.1f}% of a core")
                yield row._replace(target=f"{most}%", result=verdict(share < most))


def _shares_of_a_core(*arguments: str) -> list[float]:
    import psutil

    with start_python("-m", "remake", *arguments, "--windowed", "--scale", "2") as process:
        try:
            shares = []
            for seconds in _OPENING, _TO_REST:
                time.sleep(seconds)
                shares.append(float(psutil.Process(process.pid).cpu_percent(_WATCHED)))
            if process.poll() is not None:
                raise RuntimeError("the game did not stay open")
            return shares
        finally:
            process.terminate()


def showing() -> Iterator[Row]:
    trials = {scaling.value: partial(afresh, _ours, scaling) for scaling in Scaling}
    if is_installed("pygame"):
        trials["pygame"] = partial(afresh, _pygame)
    with screen():
        monitor = afresh(list_monitors)[0]
        best = {name: min(times) for name, times in in_turns(trials, rounds=2).items()}
    peer = best.get("pygame")
    for scaling in Scaling:
        ours = best[scaling.value]
        row = Row(f"Composing and showing a frame at {monitor.height}p, scaling `{scaling.value}`", f"{ours:.1f} ms")
        if scaling is not Scaling.CRT:  # pygame has nothing like it
            row = row._replace(
                peer=f"pygame's scaled display {peer:.1f} ms" if peer else absent("pygame"),
                target="faster than pygame",
                result=verdict(ours < peer) if peer else "",
            )
        yield row


def _ours(scaling: Scaling) -> float:
    from remake.hosts.desktop.game_window import GameWindow
    from remake.hosts.desktop.systems import new_window

    monitors, native = list_monitors(), new_window(SCREEN.width, SCREEN.height)
    native.set_vsync(False)  # as pygame has it
    window = GameWindow(native, monitors, scale=None)
    window.set_scaling(scaling)
    window.go_to(monitors[0], fullscreen=True)

    def show(frame: Surface) -> None:
        native.dispatch_events()
        window.tick()
        window.present(frame)

    return _milliseconds_a_frame(show)


def _pygame() -> float:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    display = pygame.display.set_mode((SCREEN.width, SCREEN.height), pygame.SCALED | pygame.FULLSCREEN)
    rgb565 = pygame.Surface(display.get_size(), depth=16)

    def show(frame: Surface) -> None:
        pygame.event.pump()
        pygame.surfarray.pixels2d(rgb565).T[...] = frame.pixels
        display.blit(rgb565, (0, 0))
        pygame.display.flip()

    return _milliseconds_a_frame(show)


def _milliseconds_a_frame(show: Callable[[Surface], None]) -> float:
    """The median over the opening of a game, once any fade is over."""
    app = launched(BareMachine())
    app.navigation.play(computer_game("eternity", seed=1))
    settle(app)
    times: list[float] = []
    while len(times) < _FRAMES:
        start = time.perf_counter()
        app.tick()
        if frame := app.frame():
            show(frame)
            times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times[_FRAMES // 3 :])
