"""Scenes with a guest of `eternity serve`. Each says what it saw, or raises Failed."""

import contextlib
import threading
import time
from collections.abc import Iterator

from remake.hosts.browser import LOOPBACK
from remake.storage.folders import home
from remake.storage.library import Library
from tools.browsers.others import playing
from tools.browsers.others.nginx import nginx
from tools.browsers.others.walled_proxy import INSECURE_NAME
from tools.browsers.others.webdriver import Browser, Failed, free_port, until
from tools.browsers.serving import serving

_SHORT_GAMES = {
    "eternity": ["--option=tokens_to_win=1", "--option=flying_start=true", "--option=board=small"],
    "eternal": ["--option=copies=8", "--option=wilds=2"],
}
_OUTAGE_SECONDS = 240
_SOON_SECONDS = 5


def on_an_insecure_name(browser: Browser) -> str:
    port = free_port()
    with _hosting("eternity", "--port", port, public=f"http://{INSECURE_NAME}:{port}/") as (link, _):
        browser.open(f"{link.upper().replace('#', '%23')}).")  # as the worst of chats might leave it
        _sit_down(browser)
        if browser.evaluate("isSecureContext"):
            raise Failed("the name is secure")
        playing.click_picture(browser, 18, 10)
        until("the mouse to pull a menu down", lambda: _is_menu_down(browser))
        playing.click_picture(browser, 500, 10)
        return f"a game of Eternity in {playing.play_to_the_end(browser)} choices, from a mangled link"


def behind_nginx(browser: Browser) -> str:
    port, front = free_port(), free_port()
    with nginx(front, port), _hosting("eternal", "--port", port, public=_folder_at(front)) as (link, said):
        until("the host's own test", lambda: _has(said, "leads here"))
        browser.open(link)
        _sit_down(browser)
        browser.reload()
        playing.await_picture(browser)
        return f"a game of Eternal in {playing.play_to_the_end(browser)} choices, with a reload"


def behind_nginx_without_websockets(browser: Browser) -> str:
    port, front = free_port(), free_port()
    with _hosting("eternal", "--port", port, public=_folder_at(front)) as (link, said):
        with nginx(front, port, carries_websockets=False):
            browser.open(link)
            playing.await_alert(browser, "does not carry WebSockets")
            until("the host's warning", lambda: _has(said, "does not carry WebSockets"))
        with nginx(front, port):
            playing.await_picture(browser)
    return "the cause on the page and at the host, and the game once nginx is mended"


def behind_nginx_without_a_public_address(browser: Browser) -> str:
    port, front = free_port(), free_port()
    with nginx(front, port), _hosting("eternal", "--port", port) as (link, said):
        browser.open(f"{_folder_at(front)}#{link.partition('#')[2]}")
        playing.await_alert(browser, f"give {_folder_at(front)} as the public address")
        until("the host's warning", lambda: _has(said, f"came by http://{LOOPBACK}:{front}/"))
    return "the cause on the page and at the host"


def after_a_long_outage(browser: Browser) -> str:
    with _hosting("eternal", "--port", 0) as (link, _):
        browser.open(link)
        _sit_down(browser)
    playing.await_alert(browser, "Waiting for the host")
    time.sleep(_OUTAGE_SECONDS)
    with serving(Library(home().games).paths()[0]):
        began = time.monotonic()
        until("the page to come back", lambda: not playing.alert_of(browser), _SOON_SECONDS)
        return f"back {time.monotonic() - began:.1f} s after a host that was away for {_OUTAGE_SECONDS} s"


SCENES = [
    on_an_insecure_name,
    behind_nginx,
    behind_nginx_without_websockets,
    behind_nginx_without_a_public_address,
    after_a_long_outage,
]


@contextlib.contextmanager
def _hosting(game: str, *more: object, public: str | None = None) -> Iterator[tuple[str, list[str]]]:
    """The friend's link, and the lines that the host has said so far."""
    options = [*_SHORT_GAMES[game], *more, *(["--public-url", public] if public else [])]
    with serving("--game", game, "--players", "fire,air=offensive:3", *options) as served:
        said: list[str] = []
        threading.Thread(target=said.extend, args=[served.process.stderr], daemon=True).start()
        yield served.links["fire"], said


def _sit_down(browser: Browser) -> None:
    """And type a name."""
    playing.await_picture(browser)
    playing.await_and_push(browser, "Your Name…")
    until("the name's dialog", lambda: "OK" in playing.buttons(browser))
    for key in f"Zoë{playing.ENTER}":
        browser.press(key)
    until("the name in the title", lambda: "Zoë" in browser.evaluate("document.title"))


def _is_menu_down(browser: Browser) -> bool:
    """Its title is then dark, in a bar that is light."""
    pixel = browser.evaluate("[...document.querySelector('canvas').getContext('2d').getImageData(10, 3, 1, 1).data]")
    return bool(pixel[0] < 128)


def _folder_at(port: int) -> str:
    return f"http://{LOOPBACK}:{port}/eternity/"


def _has(lines: list[str], words: str) -> bool:
    return any(words in line for line in lines)
