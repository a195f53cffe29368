"""The tunnel, against a stand-in on the loopback address. The real cloudflared is never run."""

import os
import socket
import subprocess
import sys
from types import SimpleNamespace
from unittest import mock
from urllib.parse import urlsplit

import pytest

from remake.hosts.browser import LOOPBACK, awake, limits, tunnel
from remake.toolbox.remote import NotInstalled, Reach, address_of
from tests.hosts.browser.rig import wait_until
from tools.environment import ROOT

pytestmark = pytest.mark.usefixtures("fake_cloudflared")

HOST = """
import time
from remake.hosts.browser.tunnel import Tunnel
tunnel = Tunnel("http://127.0.0.1:1")
while not tunnel.url:
    time.sleep(0.01)
print(tunnel.url, flush=True)
input()
"""


def is_listening(url):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, urlsplit(url).port)) == 0


def opened(rig):
    rig.server.start_tunnel()
    rig.until(lambda: rig.server.reach.has_passed)
    return rig.server.reach.tunnel_url


def test_a_guest_plays_through_it_and_learns_that_its_address_will_not_last(rig):
    assert rig.server.reach == Reach()
    url = opened(rig)
    assert rig.server.bases() == [url, f"http://{LOOPBACK}:{rig.server.port}/"]
    page, _ = rig.join("one")
    rig.check_playing(page)
    assert page.told("fleeting") == [{"kind": "fleeting", "because": "tunnel"}]
    assert not rig.knock(address_of(rig.server.bases()[1], rig.links["two"].key)).told("fleeting")


@pytest.mark.parametrize("ending", ["stop_tunnel", "close"])
def test_it_ends_when_it_is_stopped_and_with_hosting(rig, ending):
    url = opened(rig)
    page, _ = rig.join("one")
    getattr(rig.server, ending)()
    rig.until(lambda: page.farewell and not is_listening(url))
    assert rig.server.reach == Reach()
    assert url not in rig.server.bases()


def test_it_ends_with_a_host_that_is_killed():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOST], cwd=ROOT, text=True, **pipes) as host:
        url = host.stdout.readline()
        assert is_listening(url)
        host.kill()
    wait_until(lambda: not is_listening(url), lambda: None)


@pytest.mark.parametrize(("state", "cause"), [("offline", "no such host"), ("blocked", "Failed to dial")])
def test_a_failure_is_told_in_cloudflared_s_own_words_and_hosting_goes_on(rig, monkeypatch, state, cause):
    monkeypatch.setenv("FAKE_TUNNEL", state)
    rig.server.start_tunnel()
    rig.until(lambda: any(cause in warning for warning in rig.server.reach.warnings))
    assert rig.server.reach.has_tunnel == (state == "blocked")
    assert not any("example.org" in base for base in rig.server.bases())
    rig.check_playing(rig.knock(address_of(rig.server.bases()[-1], rig.links["one"].key)))


def test_one_that_gets_no_address_is_given_up(rig, monkeypatch):
    monkeypatch.setattr(limits, "TUNNEL_SECONDS", -1)
    monkeypatch.setattr(tunnel.Tunnel, "_read", lambda self, line: None)
    rig.server.start_tunnel()
    rig.step()
    assert not rig.server.reach.has_tunnel
    assert "got no address" in rig.server.reach.warnings[0]


def test_the_user_s_own_settings_for_cloudflared_are_left_out(rig, monkeypatch):
    started, tethered = [], tunnel.Tethered
    monkeypatch.setenv("TUNNEL_NAME", "mine")
    monkeypatch.setattr(tunnel, "Tethered", lambda *arguments: started.extend(arguments) or tethered(*arguments))
    opened(rig)
    command, environment = started
    assert command[1:4] == ["tunnel", "--config", os.devnull]
    assert "TUNNEL_NAME" not in environment


def test_without_the_program_the_command_that_installs_it_is_given(rig, monkeypatch):
    monkeypatch.setenv("ETERNITY_CLOUDFLARED", "not-installed")
    with pytest.raises(NotInstalled) as missing:
        rig.server.start_tunnel()
    assert "cloudflared" in missing.value.command
    assert rig.server.reach == Reach()
    assert tunnel.installation("darwin", "arm64").startswith("brew ")
    assert tunnel.installation("win32", "AMD64").startswith("winget ")
    assert "cloudflared-linux-arm64 " in tunnel.installation("linux", "aarch64")


def test_the_computer_is_kept_awake_from_when_others_can_come_until_hosting_ends(rig, monkeypatch):
    wishes = []

    class Wish:
        def __enter__(self):
            wishes.append("awake")

        def __exit__(self, *error):
            wishes.append("may sleep")

    monkeypatch.setattr("remake.hosts.browser.server.staying_awake", Wish)
    rig.join("one")
    assert wishes == []
    opened(rig)
    assert wishes == ["awake"]
    rig.server.close()
    assert wishes == ["awake", "may sleep"]


@pytest.mark.parametrize(("program", "runs"), [(sys.executable, 1), ("not-installed", 0)])
def test_the_system_s_program_for_staying_awake_runs_meanwhile_if_it_is_there(monkeypatch, program, runs):
    monkeypatch.setattr(awake, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(awake, "KEEPERS", {"darwin": [program]})
    monkeypatch.setattr(awake, "Tethered", tethered := mock.MagicMock())
    with awake.staying_awake():
        assert (tethered.call_count, tethered.return_value.kill.call_count) == (runs, 0)
    assert tethered.return_value.kill.call_count == runs
