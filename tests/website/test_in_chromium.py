"""The built website, from a plain file host. Starting Python is slow, so each test is a visit with several parts."""

import base64
import json
import pickle
import shutil
import threading
from urllib.parse import urljoin

import numpy as np
import pytest

from remake import Match
from remake.records.sharing import Bookmark, link_to
from remake.storage import backup
from remake.storage.folders import home
from remake.storage.library import Library
from remake.storage.preferences import Preferences, PreferenceStore
from remake.toolbox.graphics.colours import unpack
from tests.app.friends.games import advice
from tests.website.script import played_script
from tests.website.tape import every_picture
from tests.website.visitor import Visitor, see
from tools.browsers.chromium import PHONE, canvas_of, chromium, find_chromium
from tools.browsers.file_host import file_host
from tools.browsers.website import await_application, set_hidden
from tools.environment import ROOT

pytestmark = pytest.mark.skipif(not find_chromium(), reason="Chromium is not installed")

SHORT_GAME = Match.new("eternal", ["fire", "air"], 7, {"air": "average"}, options={"copies": 8, "wilds": 2})
FILES_KEPT = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => request.url).join();
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def host(built):
    with file_host(built) as host:
        yield host


@pytest.fixture
def context(browser, host):
    asked = []
    with browser.new_context(**{**PHONE, "device_scale_factor": 1}) as context:
        context.on("request", lambda request: asked.append(request.url))
        yield context
    assert all(each.startswith((host.address, "blob:", "data:")) or each == beside_the_site(host) for each in asked)


@pytest.fixture
def visit(context, host):
    """Opens a tab."""
    visitors = []

    def visit(fragment=""):
        visitors.append(visitor := Visitor(context.new_page()))
        visitor.page.goto(host.address + fragment)
        return visitor

    yield visit
    assert [error for visitor in visitors for error in visitor.errors] == []


def sit_down(visitor):
    see(visitor.button("Play Eternal"))
    visitor.python("from remake.storage.preferences import Speed; app.services.preferences.change(speed=Speed.FASTEST)")
    visitor.drop("short.eternity", SHORT_GAME.to_text())


def beside_the_site(host):
    """A page that can see the site's cache, and keeps no version of it in use."""
    return urljoin(host.address, "../elsewhere")


def is_kept_offline(page):
    return page.evaluate("Boolean(navigator.serviceWorker.controller)")


def test_a_whole_game_survives_a_slow_download_a_reload_and_going_offline(visit, host, context):
    pictures_come = threading.Event()
    host.admits = lambda name: not name.startswith("data/late") or pictures_come.wait()
    visitor = visit()
    visitor.reads("Starting up…")
    sit_down(visitor)  # the main menu needs no late picture, but a table waits for them all
    visitor.reads("Fetching the pictures…")
    pictures_come.set()
    for _ in range(3):
        visitor.act()
    visitor.reads("It may clear them")
    visitor.push("OK")
    played = visitor.actions_played()
    visitor.wait_until(lambda: [game.length for game in visitor.stored_games()] == [played])

    visitor.wait_until(lambda: is_kept_offline(visitor.page))
    host.admits = lambda name: False
    context.set_offline(True)
    visitor.reload()
    visitor.push("Continue")
    see(visitor.choices.first)
    assert visitor.actions_played() == played

    while visitor.python("bool(app.navigation.table)"):
        visitor.act()

    with visitor.page.expect_download() as download:
        visitor.choose("File", "Save As…")
    saved = Match.load(download.value.path())
    assert saved.is_over and download.value.suggested_filename.endswith(".eternity")
    visitor.wait_until(lambda: [game.actions for game in visitor.stored_games()] == [saved.actions])

    with visitor.page.expect_file_chooser() as chooser:
        visitor.choose("File", "Open…")
    chooser.value.set_files(download.value.path())
    visitor.wait_until(lambda: visitor.python("type(app.desktop.screen).__name__") == "Viewer")


def test_a_full_storage_is_told_of_and_caught_up_and_a_second_tab_asks_before_it_takes_the_game(visit, context, host):
    devtools, origin = context.new_cdp_session(context.new_page()), "/".join(host.address.split("/")[:3])
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    sit_down(first := visit())
    first.act()
    first.reads("storage is full")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    first.wait_until(lambda: [game.length for game in first.stored_games()] == [1])
    assert not first.page.get_by_text("storage is full").is_visible()

    second = visit()
    second.reads("Eternity is open in another tab.")
    first.act()
    played = first.actions_played()
    first.wait_until(lambda: [game.length for game in first.stored_games()] == [played])
    second.push("Play Here")
    first.reads("Eternity is open in another tab.")
    second.push("Continue")
    see(second.choices.first)
    assert second.actions_played() == played

    # A tab that never heard that it had lost the library writes nothing, and then stops.
    stored = second.stored()
    second.page.evaluate("""() => new Promise((resolve) => {
        indexedDB.open("eternity").onsuccess = ({ target }) => {
            const store = target.result.transaction("holder", "readwrite").objectStore("holder");
            store.put("another", "holder").onsuccess = resolve;
        };
    }).then(() => null)""")
    second.choices.first.click()
    second.reads("Eternity is open in another tab.")
    assert second.stored() == stored


@pytest.fixture(scope="module")
def finished():
    match = Match.from_text(SHORT_GAME.to_text())
    while not match.is_over:
        match.play(advice(match))
    return match


def replay_at(visitor):
    see(visitor.button("Play a Game"))
    return visitor.python("f'{app.desktop.screen.turn} {app.desktop.screen.seat}'")


def test_a_link_opens_its_replay_and_then_a_fresh_game_and_backups_go_each_way(visit, host, finished, tmp_path):
    visitor = visit("#" + link_to(finished.to_code(), "", Bookmark(5, "air")))
    assert replay_at(visitor) == "5 air"
    assert visitor.stored_games() == []
    visitor.push("Play a Game")
    visitor.act()
    visitor.wait_until(lambda: visitor.page.url == host.address)
    (fresh,) = visitor.stored_games()
    assert fresh.setup.game == "eternal" and fresh.setup.seed != finished.setup.seed
    visitor.push("OK")

    desktop, made = Library(home().games), tmp_path / "Desktop.eternity-backup"
    desktop.folder.mkdir()
    finished.save(desktop.new_path())
    list(backup.back_up(desktop, Preferences(volume=2), made))
    with visitor.page.expect_file_chooser() as chooser:
        visitor.choose("File", "Restore…")
    chooser.value.set_files(made)
    visitor.push("Restore")
    visitor.reads("1 game came back")
    visitor.wait_until(lambda: finished.actions in [game.actions for game in visitor.stored_games()])
    assert json.loads(visitor.stored()["preferences.json"])["volume"] == 2
    visitor.push("OK")

    with visitor.page.expect_download() as download:
        visitor.choose("File", "Back Up…")
    list(backup.restore(desktop, PreferenceStore(Preferences()), download.value.path()))
    assert {Match.load(path).setup.seed for path in desktop.paths()} == {fresh.setup.seed, finished.setup.seed}


def test_a_framed_page_shows_the_replay_alone_and_opens_no_storage(context, host, finished):
    context.add_init_script("""
        for (const name of ["indexedDB", "localStorage", "caches", "BroadcastChannel"]) {
            Object.defineProperty(window, name, { get() { console.log(`Traceback: it opened ${name}`); } });
        }""")
    visitor = Visitor(context.new_page())
    visitor.page.goto(host.address + "licences.txt")
    link = link_to(finished.to_code(), host.address, Bookmark(3, "fire"))
    visitor.page.set_content(f'<iframe src="{link}" width="370" height="640"></iframe>')
    frame = visitor.page.frame_locator("iframe")
    see(frame.get_by_role("button", name="Play a Game"))
    assert not visitor.python("app.services.has_library")
    assert (visitor.python("app.desktop.screen.turn"), visitor.errors) == (3, [])
    assert "service-worker.js" not in host.asked
    host.admits = lambda name: not name.startswith("data/")
    with context.expect_page() as opened:
        frame.get_by_role("button", name="Play a Game").click()
    assert opened.value.url == f"{host.address}#play=eternal"


def test_a_new_version_waits_for_the_next_start_and_then_takes_over_whole(visit, host, built, tmp_path):
    (old,) = (folder.name for folder in built.glob("v-*"))
    new = "v-000000000000"
    shutil.copytree(built, tmp_path / "new")
    (tmp_path / "new" / old).rename(tmp_path / "new" / new)
    for path in (tmp_path / "new" / name for name in ("index.html", "service-worker.js", "manifest.webmanifest")):
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))

    page = (visitor := visit()).page
    visitor.wait_until(lambda: is_kept_offline(page))
    problems = page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"]
    assert not problems
    host.folder = tmp_path / "new"
    host.asked.clear()
    page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => null)")
    visitor.wait_until(lambda: page.evaluate("navigator.serviceWorker.ready.then((each) => Boolean(each.waiting))"))
    assert not [name for name in host.asked if name.startswith("data/")]  # which has not changed

    host.admits = lambda name: False
    assert old in page.evaluate("document.baseURI")
    assert page.evaluate("fetch('worker.js').then((answer) => answer.ok)")  # the running version still has its files

    page.reload()
    see(visitor.button("Play Eternal"))
    assert new in page.evaluate("document.baseURI")

    page.goto(beside_the_site(host))
    visitor.wait_until(lambda: old not in page.evaluate(FILES_KEPT))
    page.goto(host.address)
    see(visitor.button("Play Eternal"))


@pytest.mark.parametrize("missing", ["data/runtime", "worker.js", "v-"])
def test_a_failed_download_says_so(missing, visit, host):
    host.admits = lambda name: missing not in name
    visit().reads("The game could not be downloaded.")


def test_an_old_browser_is_told_so(visit, context, host):
    context.add_init_script("delete window.DecompressionStream")
    visit().reads("This browser is too old")
    assert not [name for name in host.asked if name.startswith("data/")]


def test_with_no_storage_it_says_so_and_runs_fills_the_screen_and_rests_when_hidden(visit, context):
    context.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    visitor = visit()
    visitor.reads("does not let the game store anything")
    visitor.push("OK")
    await_application(visitor.page)
    visitor.choose("Game", "Full Screen")
    visitor.page.wait_for_function("() => document.fullscreenElement")
    visitor.page.evaluate("document.exitFullscreen()")
    visitor.wait_until(lambda: not visitor.python("app.display.fullscreen"))

    def is_at_rest():
        ticks = visitor.python("app.desktop.ticks")
        visitor.page.wait_for_timeout(500)
        return visitor.python("app.desktop.ticks") == ticks

    set_hidden(visitor.page, True)
    visitor.wait_until(is_at_rest)
    shown = np.array(json.loads(visitor.python("str(host._shown.tolist())")), np.uint16)
    assert len(np.unique(shown)) > 500
    assert np.array_equal(canvas_of(visitor.page), unpack(shown))
    set_hidden(visitor.page, False)
    visitor.wait_until(lambda: not is_at_rest())


def test_one_script_of_events_gives_the_desktops_frames_and_records_from_the_same_pictures(visit, tmp_path):
    visitor = visit()
    desktop = played_script(tmp_path)
    expected = desktop.outcome()
    assert len(set(expected["frames"])) > 400
    assert [Match.from_text(text).is_over for text in expected["records"].values()] == [True, True]

    visitor.wait_until(lambda: is_kept_offline(visitor.page))
    set_hidden(visitor.page, True)
    visitor.python((ROOT / "tests" / "website" / "tape.py").read_text("utf-8"))
    outcome = visitor.python(f"""
import base64, json, pickle
tape = Tape("/tmp/tape")
tape.play(pickle.loads(base64.b64decode({base64.b64encode(pickle.dumps(desktop.steps))})))
json.dumps(tape.outcome())""")
    assert json.loads(outcome) == expected
    assert json.loads(visitor.python("json.dumps(every_picture())")) == every_picture()
