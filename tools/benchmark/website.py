"""The website in Chromium, from a file host on the loopback address that compresses nothing."""

from __future__ import annotations

import json
import shutil
import statistics
import tempfile
import time
import zipfile
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from remake.rules import GAMES
from tools.benchmark.report import Row, require, verdict
from tools.benchmark.running import in_turns
from tools.browsers.file_host import FileHost, file_host
from tools.publishing.build import build_website
from tools.publishing.packages import libraries, node_modules

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

_LAUNCHES = 3
_PLAYING_SECONDS = 20
_TO_REST, _WATCHED = 45, 10  # seconds

_BARE_PAGE = """<script>new Worker("bare.js", { type: "module" }).onmessage = () => window.isReady = true;</script>"""
_BARE_WORKER = """
    import { loadPyodide } from "./pyodide/pyodide.mjs";
    const [python, numpy] = await Promise.all([loadPyodide(), fetch("numpy.zip").then((file) => file.arrayBuffer())]);
    python.unpackArchive(numpy, "zip");
    python.runPython("import numpy");
    postMessage("ready");
"""
# Marks each step of the host at a table in the browser's trace, which has the thread's processor time.
# A frame is a step of one tick that sends a picture. On a busy computer, others make up for lost ticks.
_STOPWATCH = """
from remake.hosts.worker.host import Host
unmarked_step = Host.step
def marked_step(self):
    table, wanted = app.desktop.settled and app.navigation.table, self._page_wants_frame
    ticks = app.desktop.ticks
    js.console.timeStamp("begin")
    wait = unmarked_step(self)
    if table is app.desktop.screen:
        is_frame = wanted and not self._page_wants_frame and app.desktop.ticks == ticks + 1
        js.console.timeStamp("frame" if is_frame else "step")
    return wait
Host.step = marked_step
"""
_PLAY = """
from remake.match import Match
from remake.storage.preferences import Speed
app.services.preferences.change(speed=Speed.FAST)
app.navigation.play(Match.new({game!r}, {players!r}, 1, {players!r}))
"""
_MASTERS = {"fire": "offensive", "air": "average", "earth": "defensive", "water": "average"}


def in_chromium() -> Iterator[Row]:
    require("playwright")
    from tools.browsers.chromium import chromium

    with tempfile.TemporaryDirectory() as name, file_host(folder := Path(name)) as host, chromium() as browser:
        build_website(folder)
        _add_bare_pyodide(folder)
        yield from _launching(browser, host)
        for game in GAMES:
            yield from _playing(browser, host, game)
        yield from _resting(browser, host)


def _add_bare_pyodide(folder: Path) -> None:
    shutil.copytree(node_modules() / "pyodide", folder / "pyodide")
    (folder / "bare.html").write_text(_BARE_PAGE)
    (folder / "bare.js").write_text(_BARE_WORKER)
    with zipfile.ZipFile(folder / "numpy.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in (libraries() / "numpy").rglob("*"):
            if "tests" not in path.parts:
                archive.write(path, path.relative_to(libraries()))


def _launching(browser: Browser, host: FileHost) -> Iterator[Row]:
    def seconds_to(name: str) -> float:
        with browser.new_context() as context:
            page, began = context.new_page(), time.perf_counter()
            if name:
                page.goto(host.address + name)
                page.wait_for_function("window.isReady", timeout=0)
            else:
                _go_to_main_menu(page, host)
            return time.perf_counter() - began

    trials = {name: partial(seconds_to, name) for name in ("", "bare.html")}
    ours, bare = map(statistics.median, in_turns(trials, _LAUNCHES).values())
    figure, peer = f"{ours:.1f} s ({ours / bare:.2f} ×)", f"bare Pyodide imports numpy in {bare:.1f} s"
    yield Row("The website’s first visit, to the main menu", figure, peer, "1.4 ×", verdict(ours <= 1.4 * bare))

    def is_needed(name: str) -> bool:
        return not name.startswith("data/late") and not name.endswith(".mp3")

    host.admits = is_needed  # so the menu is shown to need nothing else
    host.asked.clear()
    seconds_to("")
    host.admits = lambda name: True
    needed = sum((host.folder / (name or "index.html")).stat().st_size for name in host.asked if is_needed(name)) / 1e6
    whole = sum(path.stat().st_size for path in host.folder.glob("[dv]*/**/*") if path.is_file()) / 1e6
    yield Row("Downloaded until then", f"{needed:.1f} MB of {whole:.1f}", "", "12 MB", verdict(needed <= 12))


def _playing(browser: Browser, host: FileHost, game: str) -> Iterator[Row]:
    from tools.browsers.website import in_worker

    with browser.new_context() as context:
        _go_to_main_menu(page := context.new_page(), host)
        browser.start_tracing(categories=["devtools.timeline"])
        in_worker(page, _STOPWATCH + _PLAY.format(game=game, players=_MASTERS))
        page.wait_for_timeout(1000 * _PLAYING_SECONDS)
        trace = json.loads(browser.stop_tracing())["traceEvents"]
    marks = sorted((each["tts"], each["args"]["data"]["message"]) for each in trace if each["name"] == "TimeStamp")
    steps = [((end - start) / 1000, mark) for (start, _), (end, mark) in pairwise(marks) if mark != "begin"]
    frames = [milliseconds for milliseconds, mark in steps if mark == "frame"]
    median, longest = statistics.median(frames), max(milliseconds for milliseconds, _ in steps)
    title = f"The website’s {game.title()}, four Masters"
    yield Row(f"{title}: the median frame", f"{median:.1f} ms, of {len(frames)}", "", "4 ms", verdict(median < 4))
    yield Row(f"{title}: the longest step", f"{longest:.0f} ms", "", "100 ms", verdict(longest <= 100))


def _resting(browser: Browser, host: FileHost) -> Iterator[Row]:
    from tools.browsers.website import in_worker, set_hidden

    session = browser.new_browser_cdp_session()

    def processor_seconds() -> float:
        return float(sum(each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]))

    def share_of_a_core(page: Page, after: float) -> str:
        page.wait_for_timeout(1000 * after)
        before = processor_seconds()
        page.wait_for_timeout(1000 * _WATCHED)
        return f"{100 * (processor_seconds() - before) / _WATCHED:.1f}% of a core"

    with browser.new_context() as context:
        empty = f"an empty page, {share_of_a_core(page := context.new_page(), 5)}"
        _go_to_main_menu(page, host)
        page.keyboard.press("Shift")  # which lets sound start
        in_worker(page, _PLAY.format(game="eternity", players={"fire": "human", "air": "average"}))
        yield Row("The website’s table, left alone", share_of_a_core(page, _TO_REST), empty)
        in_worker(page, _PLAY.format(game="eternity", players=_MASTERS))
        set_hidden(page, True)
        yield Row("The website, hidden while computers play", share_of_a_core(page, 15), empty)


def _go_to_main_menu(page: Page, host: FileHost) -> None:
    """Until it has faded in."""
    from tools.browsers.website import await_application, in_worker

    page.goto(host.address)
    await_application(page)
    while not in_worker(page, "app.desktop.settled"):
        page.wait_for_timeout(20)
