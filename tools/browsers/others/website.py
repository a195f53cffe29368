"""The website, from a plain file host."""

import tempfile
import threading
from functools import cache
from pathlib import Path

from remake.hosts.browser import LOOPBACK
from remake.match import Match
from remake.players.autoplay import deliberation_in
from remake.records.sharing import Bookmark, link_to
from tools.browsers.file_host import file_host
from tools.browsers.others.playing import CHOICES, CONTROL, await_and_push, buttons, push
from tools.browsers.others.walled_proxy import INSECURE_NAME
from tools.browsers.others.webdriver import Browser, Failed, until
from tools.browsers.website import DROP
from tools.publishing.build import build_website

_GAME_SECONDS = 400
_MUSIC = """(import(new URL("music.js", document.baseURI)).then(async ({ MUSIC }) => {
    const file = await (await fetch(MUSIC.title.url)).arrayBuffer();
    return (await new OfflineAudioContext(1, 1, 22050).decodeAudioData(file)).duration - MUSIC.title.loopEnd;
}))"""


@cache
def _built() -> tempfile.TemporaryDirectory[str]:
    """It lasts until the process ends."""
    build_website(Path((folder := tempfile.TemporaryDirectory()).name))
    return folder


def _short_game() -> Match:
    return Match.new("eternal", ["fire", "air"], 7, {"air": "average"}, options={"copies": 8, "wilds": 2})


def website_through_a_reload_offline(browser: Browser) -> str:
    with file_host(Path(_built().name)) as host:
        pictures_come = threading.Event()
        host.admits = lambda name: not name.startswith("data/late") or pictures_come.wait()
        browser.open(host.address)
        until("the main menu", lambda: "Play Eternal" in buttons(browser))
        browser.evaluate(f"({DROP})(arguments[0])", ["short.eternity", _short_game().to_text()])
        until("the wait for the pictures", lambda: "Fetching" in _text_of(browser, "#startup"))
        pictures_come.set()
        prompt = _make_a_choice(browser)
        until("the site to be kept", lambda: browser.evaluate("Boolean(navigator.serviceWorker.controller)"))
        host.admits = lambda name: False
        _reload_and_continue(browser, prompt)
        if not 0 < browser.evaluate(_MUSIC) < 1:
            raise Failed("the music does not reach the end of its loop")
        browser.press(CONTROL, "4")  # the fastest speed
        until("the end of the game", lambda: _push_first_choice(browser), _GAME_SECONDS)
    return "waited for the pictures, and after a reload with no host decoded the music and finished the game"


def website_link_on_an_insecure_name(browser: Browser) -> str:
    match = _short_game()
    while not match.is_over:
        match.play(deliberation_in(match).choice() if match.player == "air" else match.legal_actions()[0])
    with file_host(Path(_built().name)) as host:
        browser.open(link_to(match.to_code(), host.address.replace(LOOPBACK, INSECURE_NAME), Bookmark(5)))
        await_and_push(browser, "Play a Game")
        _reload_and_continue(browser, _make_a_choice(browser))
    return "went from a replay to a fresh game, which a reload kept"


def _make_a_choice(browser: Browser) -> str:
    """Returns the prompt that follows."""
    draw = until("a draw", lambda: [each for each in buttons(browser, CHOICES) if each.startswith("Draw")])[0]
    push(browser, draw, CHOICES)
    until("a discard", lambda: any(each.startswith("Discard") for each in buttons(browser, CHOICES)))
    return _text_of(browser, "#status b")


def _push_first_choice(browser: Browser) -> bool:
    """Say whether the game is over."""
    for label in buttons(browser, CHOICES)[:1] or ["End Game"]:
        push(browser, label)
    return "Watch Replay" in buttons(browser)


def _reload_and_continue(browser: Browser, prompt: str) -> None:
    browser.open(browser.evaluate("location.href"))  # Firefox's driver reloads past the service worker
    await_and_push(browser, "Continue")
    until(f"the prompt “{prompt}”", lambda: _text_of(browser, "#status b") == prompt)


def _text_of(browser: Browser, selector: str) -> str:
    return str(browser.evaluate("document.querySelector(arguments[0]).textContent", selector))


SCENES = [website_through_a_reload_offline, website_link_on_an_insecure_name]
