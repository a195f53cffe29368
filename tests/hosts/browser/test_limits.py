"""Pages that misbehave, on the test's own server. Each time, a player beside them plays on."""

import contextlib
import gc
import itertools
import json
import socket
import tracemalloc
from types import SimpleNamespace

import numpy as np
import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.uri import parse_uri

from remake.hosts.browser import LOOPBACK, limits, listener, site, visit
from remake.hosts.browser.connection import Farewell
from remake.toolbox.events import KeyDown
from tests.hosts.browser.rig import PATIENCE, Rig

MISDEEDS = {
    "malformed": lambda link: link.send("{"),
    "not text": lambda link: link.send(b"\xff\xfe"),
    "oversized": lambda link: link.send('{"kind":"paste","text":"%s"}' % ("x" * limits.MESSAGE_BYTES)),
    "never finished": lambda link: link.send(itertools.repeat("x" * 100)),
    "flood of input": lambda link: [link.send('{"kind":"leave"}') for _ in range(10**6)],
    "flood of answers": lambda link: [link.send('{"kind":"taken"}') for _ in range(10**6)],
    "flood of pings": lambda link: [link.ping(str(n).zfill(120)) for n in range(10**6)],
}


def memory_held():
    gc.collect()
    return tracemalloc.get_traced_memory()[0]


@contextlib.contextmanager
def memory_grows_less_than(most):
    tracemalloc.start()
    try:
        yield
        assert memory_held() < most
    finally:
        tracemalloc.stop()


def silent_stranger(rig):
    return rig.enter_context(socket.create_connection((LOOPBACK, rig.server.port), PATIENCE))


def is_hung_up_on(connection):
    with contextlib.suppress(ConnectionError):
        while connection.recv(4096):
            pass
    return True


@pytest.mark.parametrize("misdeed", MISDEEDS)
def test_a_page_past_the_limits_is_put_out(rig, misdeed):
    (player, _), (offender, pad) = rig.join("one"), rig.join("two")
    with contextlib.suppress(ConnectionClosed):
        MISDEEDS[misdeed](offender.socket)
    rig.until(lambda: offender.farewell and pad.finished)
    assert len(pad.events) <= limits.MESSAGES_PER_SECOND * limits.SAVED_SECONDS + 1
    assert not rig.faults
    rig.check_playing(player)


def test_pages_that_have_been_put_out_leave_no_memory_behind(rig):
    player, _ = rig.join("one")
    most = 1 << 20  # one visit holds more than this
    with memory_grows_less_than(most):
        for misdeed in ("malformed", "oversized", "flood of input") * 3:
            offender, pad = rig.join("watch")
            with contextlib.suppress(ConnectionClosed):
                MISDEEDS[misdeed](offender.socket)
            rig.until(lambda: offender.farewell and pad.finished)  # noqa: B023
            offender.pixels = pad.surface = pad.browser = None
        rig.check_playing(player)
        rig.until(lambda: memory_held() < most)  # the last one hears its farewell before its socket has closed


def stall(rig, name):
    """A page that reads nothing, yet asks for frame after frame of 600 kB. Gives its application."""
    connection, origin = silent_stranger(rig), f"127.0.0.1:{rig.server.port}"
    protocol = ClientProtocol(parse_uri(f"ws://{origin}/socket"), origin=f"http://{origin}")
    protocol.send_request(protocol.connect())
    connection.sendall(b"".join(protocol.data_to_send()))
    protocol.receive_data(connection.recv(4096))

    def say(**message):
        protocol.send_text(json.dumps(message).encode())
        with contextlib.suppress(OSError):
            connection.sendall(b"".join(protocol.data_to_send()))

    started = len(rig.pads)
    say(kind="hello", key=rig.links[name].key)
    rig.until(lambda: len(rig.pads) > started)
    pad = rig.pads[-1]
    pictures = itertools.cycle(np.random.default_rng(1).integers(1 << 16, size=(3, 480, 640), dtype=np.uint16))

    def keep_busy():
        if not pad.is_stale:
            say(kind="taken")
            pad.surface.pixels, pad.is_stale = next(pictures), True
        pad.browser.play_sound("tick", 1)

    pad.on_tick = keep_busy
    return pad


def test_a_reader_that_has_stalled_is_kept_no_backlog(rig):
    player, _ = rig.join("one")
    pad = stall(rig, "two")
    with memory_grows_less_than(5 << 20):
        rig.until(lambda: pad.frames > 100)
        rig.check_playing(player)


def test_and_in_time_is_put_out(monkeypatch, rig):
    with monkeypatch.context() as hurried:
        hurried.setattr(limits, "STALL_SECONDS", 0.2)
        pad = stall(rig, "two")
        rig.until(lambda: pad.finished)
    rig.check_playing(rig.join("two")[0])


def test_so_is_a_page_that_reads_but_takes_no_frame_unless_it_is_hidden(monkeypatch, rig):
    (frozen, frozen_pad), (hidden, hidden_pad) = rig.join("one"), rig.join("two")
    rig.pages.clear()
    hidden.click(5, 5)
    rig.until(lambda: hidden.read(answers=False) or hidden.frames == 2)
    hidden.socket.send('{"kind":"hidden"}')
    hidden.press("a")
    rig.until(lambda: hidden_pad.events[-1] == KeyDown("a"))
    monkeypatch.setattr(limits, "STALL_SECONDS", 0.2)
    hidden_pad.browser.set_title("Your turn")
    frozen.click(5, 5)
    rig.until(lambda: frozen.read(answers=False) or (frozen.farewell and frozen_pad.finished))
    rig.until(lambda: hidden.read() or hidden.title)
    assert (frozen.farewell, hidden.farewell) == (Farewell.DROPPED, None)


def test_a_long_file_may_take_longer_than_a_handshake(monkeypatch):
    monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 1)
    monkeypatch.setattr(site, "_contents", lambda path: bytes(30 << 20))  # more than the system's buffers hold
    with Rig() as rig:
        slow = silent_stranger(rig)
        slow.sendall(b"GET /icon.png HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        assert is_hung_up_on(silent_stranger(rig))
        assert sum(map(len, iter(lambda: slow.recv(1 << 20), b""))) > 30 << 20


def test_onlookers_cannot_lock_a_player_out(rig):
    onlookers = [rig.join("watch")[0] for _ in range(limits.ONLOOKERS)]
    assert rig.knock(rig.address("watch")).farewell == Farewell.FULL
    rig.check_playing(rig.join("one")[0])
    onlookers[0].close()
    rig.until(lambda: rig.pads[0].finished)
    rig.check_playing(rig.join("watch")[0])


def test_nor_can_strangers_who_say_nothing(rig):
    before, _ = rig.join("one")
    strangers = [silent_stranger(rig) for _ in range(limits.STRANGERS + 20)]
    after, _ = rig.join("two")
    assert all(map(is_hung_up_on, strangers[:20]))
    rig.check_playing(before)
    rig.check_playing(after)


def test_a_crowd_from_one_address_does_not_push_out_a_slow_friend_from_another():
    class Connection:
        def __init__(self, address):
            self.remote_address = address, 1
            self.transport = SimpleNamespace(abort=lambda: dropped.append(address))

    dropped, strangers = [], listener._Strangers()
    for address in ["friend", *["crowd"] * 500]:
        strangers.add(Connection(address))
    assert dropped == ["crowd"] * (501 - limits.STRANGERS)


@pytest.mark.parametrize("said", [b"", b"GET / HTTP/1.1\r\nHost: 127", b"\x16\x03\x01 not HTTP\r\n\r\n"])
def test_a_handshake_that_goes_nowhere_is_ended(monkeypatch, capsys, said):
    monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 0.05)
    with Rig() as rig:
        stranger = silent_stranger(rig)
        stranger.sendall(said)
        assert is_hung_up_on(stranger)
    assert capsys.readouterr().err == ""


def test_a_link_that_keeps_starting_applications_is_told_to_wait(monkeypatch, rig):
    monkeypatch.setattr(limits, "VISITS_AT_ONCE", 3)
    monkeypatch.setattr(limits, "VISITS_PER_SECOND", 0)
    assert [rig.knock(rig.address("one")).farewell for _ in range(4)] == [None, None, None, Farewell.FULL]
    rig.check_playing(rig.join("two")[0])


def test_a_guest_who_asks_for_costly_things_is_answered_more_slowly(monkeypatch, rig):
    (player, _), (greedy, pad) = rig.join("one"), rig.join("two")
    monkeypatch.setattr(visit, "time", SimpleNamespace(thread_time=lambda: 1e3 * len(pad.events), monotonic=float))
    for _ in range(20):
        greedy.press("a")
    rig.until(lambda: pad.events)
    rig.check_playing(player)
    assert len(pad.events) == 1


def test_a_quiet_link_carries_keep_alives(monkeypatch, rig):
    monkeypatch.setattr(limits, "KEEP_ALIVE_SECONDS", 0.01)
    page, _ = rig.join("one")
    rig.until(lambda: len(page.told("alive")) > 2)
    assert page.frames == 1
