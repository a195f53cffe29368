"""Friends in browsers: `eternity serve` in a process of its own, on the loopback address."""

import contextlib
import itertools
import random
import statistics
import time
from collections.abc import Iterator, Sequence
from urllib.parse import urlsplit

from remake.match import Match
from remake.rules import GAMES
from remake.storage.folders import home
from remake.storage.library import Library
from remake.storage.links import WATCH
from remake.toolbox.graphics.geometry import Point
from tools.benchmark.report import Row, Unavailable, require, verdict
from tools.browsers.bare_page import BarePage
from tools.browsers.serving import serving
from tools.browsers.slow_link import slow_link

_CLICKS = 40
_PLAYING_SECONDS = 40
_STILL_SECONDS = 21
_THINKING_SECONDS = 0.3  # of a still picture, before a guest acts
_SLOW = 2e6, 0.150  # bits a second, and seconds there and back
_MIDDLE_CARD = Point(410, 400)  # of one's own hand in Eternal; a click picks it or puts it back
_STOPWATCH = """
    const paint = CanvasRenderingContext2D.prototype.putImageData;
    window.delays = [];
    let pressedAt = null;
    addEventListener("pointerdown", (event) => { pressedAt = event.timeStamp; }, true);
    CanvasRenderingContext2D.prototype.putImageData = function (...given) {
        paint.apply(this, given);
        window.firstPicture ??= performance.now();
        if (pressedAt !== null) delays.push(performance.now() - pressedAt);
        pressedAt = null;
    };
"""


def browsers() -> Iterator[Row]:
    for package in ("playwright", "psutil"):
        require(package)
    yield from _clicking()
    for game in GAMES:
        yield _full_house(game)
    for game in GAMES:
        yield _over_a_slow_link(game)


def _clicking() -> Iterator[Row]:
    with serving("--game", "eternal", "--seed", 3, "--port", 0) as served:
        _, delay = _clicks_in_chromium(served.links["fire"])
        yield Row("A guest’s click, to the changed canvas", f"{delay:.0f} ms", "", "60 ms", verdict(delay <= 60))
        with _slowed(served.links["fire"]) as link:
            first, delay = _clicks_in_chromium(link)
        yield Row("The same at 2 Mbit/s and 150 ms", f"{delay:.0f} ms; first picture after {first / 1000:.1f} s")
        with contextlib.closing(BarePage(served.links["air"])) as page:
            _listen(page, 8)  # the deal
            frames, notices, before = page.frames, len(page.notices), page.bytes
            _listen(page, _STILL_SECONDS)
            is_quiet = page.frames == frames and all(notice["kind"] == "alive" for notice in page.notices[notices:])
            sent = f"{page.bytes - before} bytes in {_STILL_SECONDS} s"
        yield Row("A guest’s still screen", sent, "", "only keep-alives", verdict(is_quiet))


def _clicks_in_chromium(link: str) -> tuple[float, float]:
    """Milliseconds to the first picture, and the median from a press to the next painting of the canvas."""
    from tools.browsers.chromium import DESK, chromium, find_chromium, place_of

    if not find_chromium():
        raise Unavailable("Chromium is not installed")
    with chromium() as browser:
        page = browser.new_page(**DESK)
        page.add_init_script(_STOPWATCH)
        page.goto(link)
        page.mouse.move(*place_of(page, _MIDDLE_CARD))
        while "Your turn" not in page.title():
            time.sleep(0.1)
        time.sleep(2)
        for _ in range(_CLICKS):
            page.mouse.down()
            time.sleep(random.uniform(0.4, 0.5))  # or the clicks could keep step with the host's ticks
            page.mouse.up()
            time.sleep(0.2)
        delays = page.evaluate("delays")
        assert len(delays) == _CLICKS, "a click changed nothing"
        return page.evaluate("firstPicture"), statistics.median(delays)


def _full_house(game: str) -> Row:
    import psutil

    with (
        serving("--game", game, "--players", "fire,air,earth,water=average", "--seed", 3, "--port", 0) as served,
        contextlib.ExitStack() as stack,
    ):
        links = [served.links[holder] for holder in ("fire", "air", "earth", *[WATCH] * 8)]
        pages = [stack.enter_context(contextlib.closing(BarePage(link))) for link in links]
        host = psutil.Process(served.process.pid)
        before = sum(host.cpu_times()[:2])
        actions, _ = _play(pages)
        share = (sum(host.cpu_times()[:2]) - before) / _PLAYING_SECONDS
    rate = pages[0].bytes * 8 / 1e6 / _PLAYING_SECONDS
    ours = f"{share:.0%} of a core, {rate:.1f} Mbit/s to a guest, {actions} actions"
    return Row(f"Hosting {game.title()} for 3 guests and 8 onlookers", ours, "", "under 50%", verdict(share < 0.5))


def _over_a_slow_link(game: str) -> Row:
    with (
        serving("--game", game, "--seed", 3, "--port", 0) as served,
        _slowed(served.links["fire"]) as slow,
        contextlib.closing(BarePage(slow)) as far,
        contextlib.closing(BarePage(served.links["air"])) as near,
    ):
        actions, arrivals = _play([far, near])
    gaps = [later - earlier for earlier, later in itertools.pairwise(arrivals)]
    ours = f"{actions} actions in {_PLAYING_SECONDS} s, a frame every {1000 * statistics.median(gaps):.0f} ms"
    return Row(f"{game.title()} for two, one at 2 Mbit/s and 150 ms", ours)


def _play(pages: Sequence[BarePage]) -> tuple[int, list[float]]:
    """Each guest moves when it is their turn and their picture has come to rest, so something is nearly always moving.

    Gives the number of actions, and the times at which the first page got a frame.
    """
    record = Library(home().games).paths()[0]
    end, arrivals = time.monotonic() + _PLAYING_SECONDS, []
    busy_at = dict.fromkeys(pages, 0.0)
    while (now := time.monotonic()) < end:
        for page in pages:
            frames = page.frames
            page.read(paints=False)
            assert not page.farewell, f"a guest was put out with the code {page.farewell}"
            if page.frames > frames:
                busy_at[page] = now
                arrivals += [now] * (page is pages[0])
            elif "Your turn" in page.title and now - busy_at[page] > _THINKING_SECONDS:
                busy_at[page] = now + _THINKING_SECONDS
                for key in _keys_for(Match.load(record)):
                    page.press(key)
        time.sleep(0.004)
    return Match.load(record).length, arrivals


def _keys_for(match: Match) -> list[str]:
    """Towards some legal action."""
    verb, *rest = match.legal_actions()[0].split()
    if verb in ("draw", "refill"):
        return ["d"]
    return [*rest, "Enter"] if match.setup.game == "eternal" else ["Enter"]


def _listen(page: BarePage, seconds: float) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        page.read(0.1, paints=False)


@contextlib.contextmanager
def _slowed(link: str) -> Iterator[str]:
    port = urlsplit(link).port
    assert port
    with slow_link(port, *_SLOW) as proxy:
        yield link.replace(f":{port}/", f":{proxy}/")
