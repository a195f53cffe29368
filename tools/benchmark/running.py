"""Running what is measured: in turns, in a process of its own, or on a bare surface."""

import gc
import multiprocessing
import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from remake.app.application import App
from remake.app.display import LaunchOptions
from remake.app.owner import owners_app
from remake.match import Match
from remake.storage.folders import home
from remake.toolbox.machine import Machine
from tools.environment import ROOT

T = TypeVar("T")

RIVALS = {"fire": "offensive", "air": "average"}


def in_turns(trials: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, list[float]]:
    """Rivals take turns, so that whatever else the computer is doing slows them alike."""
    results: dict[str, list[float]] = {name: [] for name in trials}
    for _ in range(rounds):
        for name, trial in trials.items():
            results[name].append(trial())
    return results


def afresh(function: Callable[..., T], *arguments: object) -> T:
    """Call a function in a new process, in which nothing is cached and no window has been open."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def start_python(*arguments: str) -> subprocess.Popen[str]:
    variables = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}  # a player's second launch finds bytecode
    return subprocess.Popen([sys.executable, *arguments], cwd=ROOT, env=variables, stdout=subprocess.PIPE, text=True)


def seconds_to_run(*arguments: str) -> float:
    start = time.perf_counter()
    with start_python(*arguments) as process:
        process.communicate()
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return time.perf_counter() - start


def launched(machine: Machine) -> App:
    """The application, standing at its main menu."""
    app = owners_app(machine, home(), LaunchOptions(fullscreen=False))
    app.launch()
    settle(app)
    gc.freeze()  # as the command does once its window is open
    return app


def settle(app: App) -> None:
    while not app.desktop.settled:
        app.tick()
        app.frame()


def computer_game(game: str, seed: int) -> Match:
    return Match.new(game, RIVALS, seed, RIVALS)
