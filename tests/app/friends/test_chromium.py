"""The page, in a real browser."""

import contextlib
import subprocess
import sys

import numpy as np
import pytest
from playwright.sync_api import expect

from remake import Match
from remake.screens.table.table import Table
from remake.screens.victory import VictoryScreen
from remake.storage.links import WATCH
from remake.toolbox.events import Focus, Key, KeyDown, MouseDown, MouseLeft, MouseMoved, MouseUp, Scrolled
from remake.toolbox.graphics.colours import unpack
from remake.toolbox.graphics.cursors import Cursor
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.remote import Audience
from tests.app.friends.games import SECRET_SEED, SHORT, advice
from tests.app.friends.visitor import Visitor, open_page
from tests.hosts.browser.rig import PATIENCE, Rig, wait_until
from tools.browsers.chromium import DESK, PHONE, canvas_of, chromium, find_chromium, place_of
from tools.browsers.serving import serving
from tools.environment import ROOT

pytestmark = pytest.mark.skipif(not find_chromium(), reason="Chromium is not installed")
expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens a link in a browser that shares nothing with the others."""
    pages = []

    def visit(link, device=DESK):
        pages.append(open_page(browser.new_context(**device), link))
        return pages[-1]

    yield visit
    for page in pages:
        origin = page.url.partition("#")[0]
        page.context.close()
        assert not page.complaints
        assert all(address.startswith(origin) for address in page.asked)


def is_showing(page):
    return page.locator("#alert").is_hidden()


@pytest.mark.parametrize("game", ["eternity", "eternal"])
def test_two_friends_and_an_onlooker_see_a_whole_game_through_a_killed_host_and_a_reload(game, visit, launch):
    rules = [f"--option={name}={value}" for name, value in SHORT[game].items()]
    with serving("--game", game, "--seed", SECRET_SEED, "--port", 0, *rules) as served:
        pages = {holder: visit(link, PHONE if holder == "air" else DESK) for holder, link in served.links.items()}
        for page in pages.values():
            expect(page.locator("#alert")).to_be_hidden()
            page.keyboard.press("Control+4")
        expect(pages["fire"]).to_have_title(f"● Your turn! {game.title()}: Fire")
        owner = launch()
        (record,) = owner.app.services.library.paths()
        pages["fire"].keyboard.press("d")
        wait_until(lambda: Match.load(record).length, lambda: None)
    expect(pages["air"].get_by_text("Waiting for the host")).to_be_visible()

    owner.click("Continue")
    owner.press(Key.RETURN)
    match = owner.hosting.session.match
    assert match.actions[0].startswith("draw")
    visitors = {holder: Visitor(owner, holder, page) for holder, page in pages.items()}
    assert visitors["air"].visit.application.services.speed == 5  # the page has remembered it
    checks = [3, 9, 20]
    while not match.is_over:
        player, at = visitors[match.player], match.length
        player.run_until(lambda: player.screen.is_waiting or match.length > at)  # noqa: B023
        if checks and at >= checks[0] and match.length == at:
            if checks.pop(0) == 9:
                player.page.reload()
                player.await_visit()
                continue
            for visitor in visitors.values():
                visitor.check_canvas()
        if match.length == at:
            player.take(advice(match))
    assert not checks

    for visitor in visitors.values():
        visitor.run_until(lambda: isinstance(visitor.screen, VictoryScreen))  # noqa: B023
        visitor.check_canvas()
    with pages[WATCH].expect_download() as download:
        visitors[WATCH].click("Download")
    assert Match.load(download.value.path()).to_dict() == match.to_dict()
    for seat in ("fire", "air"):
        visitors[seat].click("Play Again")
    visitors[WATCH].run_until(lambda: all(isinstance(each.screen, Table) for each in visitors.values()))
    assert owner.hosting.session.match.length == 0


@contextlib.contextmanager
def sketching(visit, device=DESK, audience=Audience.PLAYER):
    with Rig(one=audience) as rig:
        page = visit(rig.address("one"), device)
        rig.until(lambda: is_showing(page))
        yield rig, page, rig.pads[0]


def test_every_colour_arrives_exactly_and_the_picture_fits_any_window(visit):
    with sketching(visit) as (rig, page, pad):
        pad.surface.pixels[...], pad.is_stale = np.arange(480 * 640).reshape(480, 640) % 65536, True
        rig.until(lambda: np.array_equal(canvas_of(page), unpack(pad.surface.pixels)))
        for (width, height), expected in {(1300, 1000): 1280, (900, 600): 800, (320, 600): 320}.items():
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator("canvas")).to_have_css("width", f"{expected}px")


def test_the_mouse_the_wheel_and_the_keys_arrive_as_events(visit):
    with sketching(visit) as (rig, page, pad):
        page.mouse.move(*place_of(page, Point(600, 20)))
        page.mouse.wheel(0, 100)
        rig.until(lambda: Scrolled(Point(600, 20), 3) in pad.events)
        page.mouse.down()
        page.mouse.move(*place_of(page, Point(660, 20)))
        page.mouse.up()
        page.mouse.move(*place_of(page, Point(670, 20)))
        for keys in ("F2", "Shift+Home", "Control+,", "Control+v", "a"):
            page.keyboard.press(keys)
        rig.until(lambda: KeyDown("a") in pad.events)
        assert [event for event in pad.events if not isinstance(event, MouseMoved | Focus | Scrolled)] == [
            MouseDown(Point(600, 20)),
            MouseUp(Point(660, 20)),
            MouseLeft(),
            KeyDown(Key.HOME, shift=True),
            KeyDown(",", command=True),
            KeyDown("a"),
        ]


def test_a_tap_leaves_the_pointer_there_so_that_it_shows_what_hovering_would(visit):
    with sketching(visit, PHONE) as (rig, page, pad):
        page.touchscreen.tap(*place_of(page, Point(320, 240)))
        page.keyboard.press("a")
        rig.until(lambda: KeyDown("a") in pad.events)
        moved, *rest = (event for event in pad.events if not isinstance(event, Focus))
        assert abs(moved.at.x - 320) + abs(moved.at.y - 240) <= 2
        assert rest == [MouseDown(moved.at), MouseUp(moved.at), KeyDown("a")]


def test_the_page_plays_sounds_draws_the_cursor_and_fills_the_screen(visit):
    with sketching(visit) as (_, page, pad):
        page.evaluate("void (AudioBufferSourceNode.prototype.start = function () { window.heard = this.buffer })")
        page.mouse.click(450, 300)
        expect(page.locator("#sound")).to_be_hidden()
        pad.browser.toggle_fullscreen()
        pad.browser.show_cursor(Cursor.WATCH)
        wait_until(lambda: page.evaluate("window.heard?.duration"), lambda: pad.browser.play_sound("your-turn", 1))
        assert "data:image/svg" in page.evaluate("document.querySelector('canvas').style.cursor")
        wait_until(lambda: page.evaluate("Boolean(document.fullscreenElement)"), lambda: None)


def test_a_displaced_page_waits_for_a_click_and_a_wrong_link_shows_nothing(visit):
    with sketching(visit) as (rig, older, _):
        newer = visit(rig.address("one"))
        rig.until(lambda: is_showing(newer))
        expect(older.get_by_text("open somewhere else")).to_be_visible()
        older.keyboard.press("Enter")
        newer.keyboard.press("a")
        rig.until(lambda: KeyDown("a") in rig.pads[1].events)
        assert len(rig.pads) == 2
        older.mouse.click(100, 100)
        rig.until(lambda: is_showing(older) and not is_showing(newer))
        newer.goto(rig.address("one")[:-2])
        expect(newer.get_by_text("opens nothing here")).to_be_visible()
        assert not canvas_of(newer).any()


def test_the_whole_application_runs_in_its_owner_s_browser(visit, eternity_home):
    command = [
        sys.executable,
        "-m",
        "remake",
        "play",
        "--game",
        "eternal",
        "--players",
        "fire,air=average",
        "--browser",
    ]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            link = process.stdout.readline().strip()
            assert link.startswith("http://127.0.0.1:")
            page = visit(link)
            page.context.grant_permissions(["clipboard-read", "clipboard-write"])
            expect(page.locator("#alert")).to_be_hidden()

            def copied():
                page.keyboard.press("d")
                page.keyboard.press("Control+c")
                if page.get_by_role("dialog").filter(has_text="every secret").count():
                    page.keyboard.press("Enter")
                code = page.evaluate("navigator.clipboard.readText()")
                return code and Match.from_text(code).actions == ["draw deck"]

            wait_until(copied, lambda: page.wait_for_timeout(100))
            page.keyboard.press("Control+q")
            expect(page.get_by_text("Eternity has quit")).to_be_visible()
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()
    assert [Match.load(path).actions for path in (eternity_home / "games").iterdir()] == [["draw deck"]]
