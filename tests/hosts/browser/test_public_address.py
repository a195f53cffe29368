"""A public address is tested from end to end. The proxies are the test's own, on the loopback address."""

import re
import socket

import pytest

from remake.hosts.browser import LOOPBACK, limits, trial
from tests.hosts.browser.proxies import as_plain_nginx_does, proxy_to
from tests.hosts.browser.rig import UPGRADE, Rig, get


@pytest.fixture
def proxy(rig):
    def proxy(change=bytes, answer=None, to=rig.server.port):
        return rig.enter_context(proxy_to(to, change, answer))

    return proxy


def status(code):
    return b"HTTP/1.1 %d No\r\nContent-Length: 0\r\n\r\n" % code


def verdict(rig, url):
    rig.server.set_public_url(url)
    rig.until(lambda: rig.server.reach.has_passed or rig.server.reach.warnings)
    return "\n".join(rig.server.reach.warnings)


def test_a_good_proxy_passes_and_sees_no_key(rig, proxy):
    seen = []
    assert verdict(rig, proxy(lambda request: seen.append(request) or request) + "folder/") == ""
    assert len(seen) == 1
    assert not any(link.key.encode() in seen[0] for link in rig.links.values())
    assert rig.pads == []


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"change": as_plain_nginx_does}, "does not carry WebSockets"),
        ({"change": lambda request: re.sub(rb"Host: \S+", b"Host: upstream", request)}, "changes the Host"),
        ({"answer": status(502)}, "cannot reach port"),
        ({"answer": status(401)}, "wants a password"),
        ({"answer": status(404)}, "Something else answers"),
        ({"answer": b"SSH-2.0-Something\r\n"}, "no web server"),
    ],
)
def test_a_failure_names_its_cause_and_only_warns(rig, proxy, fault, cause):
    url = proxy(**fault)
    assert cause in verdict(rig, url)
    assert len(rig.server.reach.warnings) == 1
    assert rig.server.bases()[0] == url


def test_so_does_an_address_that_leads_nowhere(rig, proxy, monkeypatch):
    assert "finds no address for the name games.example.org" in verdict(rig, "https://games.example.org/")
    assert "does not speak https" in verdict(rig, proxy(answer=status(400)).replace("http", "https"))
    with socket.socket() as unused:
        unused.bind((LOOPBACK, 0))
        url = f"http://{LOOPBACK}:{unused.getsockname()[1]}/"
    assert "Nothing is listening" in verdict(rig, url)
    with socket.create_server((LOOPBACK, 0)) as deaf:
        monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 0.05)
        assert "firewall" in verdict(rig, f"http://{LOOPBACK}:{deaf.getsockname()[1]}/")


def test_another_host_s_game_is_not_taken_for_ours(rig, proxy):
    with Rig() as other:
        assert "Another program" in verdict(rig, proxy(to=other.server.port))


def test_a_proxy_that_is_mended_passes_by_itself(rig, proxy, monkeypatch):
    monkeypatch.setattr(trial, "_FIRST_RETRY_SECONDS", 0.01)
    changes = [as_plain_nginx_does]
    assert verdict(rig, proxy(lambda request: changes[-1](request)))
    changes.append(bytes)
    rig.until(lambda: rig.server.reach.has_passed)
    assert rig.server.reach.warnings == ()


def test_the_page_and_the_host_both_learn_of_a_proxy_that_is_not_the_public_address(rig):
    assert get(rig, f"/ping?origin=http://{LOOPBACK}:{rig.server.port}").status == 204
    assert get(rig, "/ping?origin=https://games.example.org").status == 403
    assert get(rig, "/ping?origin=https://second.example.org").status == 403
    (warning,) = rig.server.reach.warnings
    assert "came by https://games.example.org/ " in warning
    rig.server.set_public_url("https://games.example.org")
    assert get(rig, "/ping?origin=https://games.example.org").status == 204
    assert warning not in rig.server.reach.warnings


def test_a_stranger_cannot_write_on_the_owner_s_screen(rig):
    assert b"public address" in get(rig, Host="x. Now type your password").body
    assert get(rig, "/ping?origin=http://a%1b[2J").status == 403
    assert rig.server.reach.warnings == ()


def test_the_host_hears_of_a_guest_whose_proxy_drops_websockets_until_it_is_mended(rig):
    origin = f"http://{LOOPBACK}:{rig.server.port}"
    assert get(rig, "/socket", Origin=origin, **{"Sec-WebSocket-Key": "x"}).status == 400
    assert "does not carry WebSockets" in rig.server.reach.warnings[0]
    assert get(rig, "/socket", Origin=origin, **UPGRADE).status == 101
    assert rig.server.reach.warnings == ()


def test_the_page_is_served_over_http_1_0(rig):
    with socket.create_connection((LOOPBACK, rig.server.port)) as nginx:
        nginx.sendall(b"GET / HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")
        assert b" 200 OK" in nginx.recv(100)
