import re
import socket
import subprocess
import sys

import numpy as np
import pytest
from websockets.asyncio.server import ServerConnection

from remake.hosts.browser import limits
from remake.hosts.browser.connection import Farewell
from remake.resources import RESOURCES
from remake.toolbox.events import Focus, KeyDown, MouseDown, QuitRequested
from remake.toolbox.graphics.cursors import Cursor
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.remote import Audience, Link, address_of, new_key
from tests.hosts.browser.rig import UPGRADE, Rig, get


def test_a_page_gets_the_screen_and_the_application_gets_its_input(rig):
    page, pad = rig.join("one")
    rig.check_playing(page)
    assert MouseDown(Point(5, 400)) in pad.events
    assert np.array_equal(page.pixels, pad.surface.pixels)


def test_a_frame_does_not_wait_for_the_sound_before_it_to_be_acknowledged(rig, monkeypatch):
    send, at_once = ServerConnection.send, []

    def watched(connection, message):
        at_once.append(connection.transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))
        return send(connection, message)

    monkeypatch.setattr(ServerConnection, "send", watched)
    rig.join("one")
    assert at_once
    assert all(at_once)


def test_a_still_screen_sends_nothing_even_if_it_is_drawn_anew(rig):
    page, pad = rig.join("one")
    for _ in range(50):
        pad.is_stale = True
        rig.step()
    rig.check_playing(page)
    assert page.frames == 2


def test_a_page_that_is_slow_to_take_a_frame_skips_to_the_newest(rig):
    page, pad = rig.join("one")
    rig.pages.clear()
    for x in range(0, 100, 5):
        pad.handle(MouseDown(Point(x, 10)))
        rig.server.pump()
        rig.server.pump()
    pad.browser.set_title("last")
    rig.until(lambda: page.read(answers=False) or page.title)
    assert page.frames <= 2
    page.send("taken")
    rig.until(lambda: page.read() or np.array_equal(page.pixels, pad.surface.pixels))
    assert page.frames <= 3


def test_what_stays_the_same_is_told_once(rig):
    page, pad = rig.join("one")
    for _ in range(3):
        pad.browser.show_cursor(Cursor.ARROW)
        pad.browser.play_sound("tick", 0.5)
    rig.until(lambda: len(page.told("sound")) == 3)
    (cursor,) = page.told("cursor")
    assert [0, 0, "#000000"] in cursor["shape"]
    assert [-1, 0, "#ffffff"] in cursor["shape"]


@pytest.mark.parametrize("key", ["", new_key(), "é" * 26], ids=["none", "another", "not ASCII"])
def test_a_wrong_link_learns_nothing_and_starts_nothing(rig, key):
    page = rig.knock(address_of(rig.server.bases()[0], key))
    assert (page.farewell, page.bytes, rig.pads) == (Farewell.WRONG_LINK, 0, [])


@pytest.mark.parametrize("mangled", ["{}.", "{})", "{}?fbclid=x_1", "{}%29,", "%20{}", "{}_", "{}&utm=1"])
def test_a_link_still_opens_its_seat_after_a_chat_has_added_to_it(rig, mangled):
    for key in (rig.links["one"].key, rig.links["one"].key.upper()):
        assert rig.knock(address_of(rig.server.bases()[0], mangled.format(key))).frames


@pytest.mark.parametrize("path", ["/%23Abc2", "/%23abc2.", "/%23abc2?fbclid=x", "/?from=chat%23abc2", "/%2523abc2"])
def test_an_escaped_hash_is_put_back(rig, path):
    response = get(rig, path)
    assert (response.status, response.headers["Location"]) == (302, "./#abc2")


def test_keys_hold_128_bits_and_stay_out_of_requests_and_tracebacks(rig):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[a-z2-7]{26}", rig.address("one"))
    assert rig.links["one"].key not in repr(rig.links["one"])


def test_a_revoked_link_puts_its_page_out_and_no_other(rig):
    (page, pad), (other, _) = rig.join("one"), rig.join("two")
    old = rig.address("one")
    rig.server.admit([rig.links["two"]])
    page.press("a")
    rig.until(lambda: page.farewell)
    assert page.farewell == rig.knock(old).farewell == Farewell.WRONG_LINK
    assert pad.events == [QuitRequested()]
    rig.check_playing(other)


def test_the_newer_page_wins_and_the_older_cannot_come_back_by_itself(rig):
    older, pad = rig.join("one", page="older")
    newer, _ = rig.join("one", page="newer")
    rig.until(lambda: older.farewell and pad.finished)
    assert older.farewell == Farewell.DISPLACED
    assert rig.knock(rig.address("one"), page="older", by_itself=True).farewell == Farewell.DISPLACED
    rig.check_playing(newer)


def test_a_page_comes_back_to_its_own_application_before_its_dropped_link_has_been_noticed(rig):
    for name in ("one", "watch"):
        _, pad = rig.join(name, page="same")
        again, same_pad = rig.join(name, page="same", by_itself=True)
        rig.check_playing(again)
        assert same_pad is pad


def drop(rig, page):
    """As when the network fails, with no word of farewell."""
    page.socket.socket.shutdown(socket.SHUT_RDWR)
    rig.until(lambda: not rig.presence[-1])


def test_an_application_waits_for_a_page_that_has_lost_its_connection_but_counts_it_as_away(rig):
    page, pad = rig.join("one", page="same")
    rig.check_playing(page)
    drop(rig, page)
    again, _ = rig.join("one", page="same", by_itself=True)
    assert (rig.pads, rig.presence) == ([pad], [True, False, True])
    assert np.array_equal(again.pixels, pad.surface.pixels)


@pytest.mark.parametrize("end", ["time", "another page", "a new link"])
def test_but_not_for_ever(rig, monkeypatch, end):
    page, pad = rig.join("one", page="first")
    drop(rig, page)
    assert not pad.finished
    if end == "time":
        monkeypatch.setattr(limits, "RETURN_SECONDS", 0)
    elif end == "another page":
        rig.join("one", page="second")
    else:
        rig.server.admit([])
    rig.until(lambda: pad.finished)
    assert rig.presence.count(False) == 1


def test_nor_for_a_page_that_was_closed(rig):
    page, pad = rig.join("one", page="first")
    page.close()
    rig.until(lambda: pad.finished)


def test_applications_that_wait_for_onlookers_are_no_more_than_there_is_room_for(rig, monkeypatch):
    monkeypatch.setattr(limits, "ONLOOKERS", 2)
    for name in "abc":
        drop(rig, rig.join("watch", page=name)[0])
    assert [pad.finished for pad in rig.pads] == [True, False, False]


def test_the_owner_s_application_outlives_its_page():
    with Rig(owner=Audience.OWNER) as rig:
        page, pad = rig.join("owner")
        pad.browser.set_title("Kept")
        rig.check_playing(page)
        page.close()
        again, _ = rig.join("owner")
        assert rig.pads == [pad]
        assert np.array_equal(again.pixels, pad.surface.pixels)
        assert again.title == "Kept"
        assert again.told("fleeting")[0]["because"] == "owner"
        again.send("paste", text="long " * 100_000)
        rig.until(lambda: pad.events[-1] == KeyDown("v", command=True))
        assert pad.events[-3:-1] == [Focus(False), Focus(True)]
        assert pad.browser.read_clipboard() == "long " * 100_000


def test_a_fault_ends_only_its_own_connection(rig):
    (page, pad), (other, _) = rig.join("one"), rig.join("two")
    page.press("!")
    rig.until(lambda: page.farewell)
    assert page.farewell == Farewell.FAULT
    assert [str(fault) for fault in rig.faults] == ["asked for"]
    assert pad.finished
    rig.check_playing(other)
    rig.check_playing(rig.join("one")[0])


def test_so_does_an_application_that_cannot_start(rig):
    rig.links["broken"] = Link(new_key(), Audience.PLAYER, lambda browser: 1 / 0)
    rig.server.admit(rig.links.values())
    assert rig.knock(rig.address("broken")).farewell == Farewell.FAULT
    rig.check_playing(rig.join("one")[0])


def test_pages_hear_when_the_host_leaves(rig):
    page, pad = rig.join("one")
    rig.server.close()
    rig.until(lambda: page.farewell)
    assert page.farewell == Farewell.HOST_LEFT
    assert pad.finished


def test_the_page_is_served_with_its_safeguards(rig):
    response = get(rig, "/?from=chat")
    assert response.body == (RESOURCES / "web" / "index.html").read_bytes()
    assert response.headers["Referrer-Policy"] == "no-referrer"
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    assert get(rig, "/sounds/tick.wav").body.startswith(b"RIFF")


@pytest.mark.parametrize("path", ["/../pyproject.toml", "/sounds/../help/program.txt", "/%2e%2e/README.md", "/sounds/"])
def test_no_other_file_is_served(rig, path):
    assert get(rig, path).status == 404


def test_a_name_that_is_not_the_machine_s_gets_nothing(rig):
    assert get(rig, Host="example.net").status == 403
    assert get(rig, Host="example.net", Origin="http://example.net", **UPGRADE).status == 403


@pytest.mark.parametrize("origin", [None, "null", "http://example.net", "http://127.0.0.1:1", "https://example.org"])
def test_another_site_s_page_cannot_connect(rig, origin):
    assert get(rig, **UPGRADE, **({"Origin": origin} if origin else {})).status == 403


def test_a_proxy_may_keep_or_change_the_host_and_the_folder(rig):
    rig.server.set_public_url("https://example.org/play")
    assert rig.server.bases()[0] == "https://example.org/play/"
    assert get(rig, "/play/page.js", Host="example.org").status == get(rig, "/page.js").status == 200
    assert get(rig, "/play/socket", Host="example.org", Origin="https://example.org", **UPGRADE).status == 101
    assert get(rig, "/socket", Origin="https://example.org", **UPGRADE).status == 101


def test_the_application_loads_no_network_library_until_it_hosts():
    code = "import sys, remake.app.application, remake.cli.window, remake.hosts.browser; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=RESOURCES.parent).split()
    assert not {"websockets", "segno", "ifaddr", "asyncio"} & set(loaded)
