"""Listening on every address is tried only on stand-ins."""

import socket
from types import SimpleNamespace
from unittest import mock

import pytest

from remake.hosts.browser import addresses
from remake.hosts.browser.addresses import Addresses, checked_public_url, listening_socket


def bound_to(address, called=None):
    return Addresses(SimpleNamespace(getsockname=lambda: (address, 1999)), called)


@pytest.mark.parametrize("has_ipv6", [True, False])
def test_with_no_address_it_listens_on_all(has_ipv6):
    with (
        mock.patch.object(socket, "create_server") as create,
        mock.patch.object(socket, "has_dualstack_ipv6", return_value=has_ipv6),
    ):
        listening_socket(None, 1999)
    assert create.call_args.args == (("", 1999),)
    assert create.call_args.kwargs.get("dualstack_ipv6", False) == has_ipv6


def plug_in(monkeypatch, found):
    def adapter(name, written):
        ip, _, prefix = written.partition("/") if isinstance(written, str) else (written, "", "")
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, network_prefix=int(prefix or 24))])

    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [adapter(*each) for each in found.items()])


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("proton0", "10.2.0.2"),
        ("utun4", "10.2.0.2"),
        ("wg0", "192.168.2.2"),
        ("office", "10.2.0.2/32"),
        ("WireGuard Tunnel", "10.2.0.2"),
        ("TAP-Windows Adapter V9", "10.2.0.2"),
        ("lo", "10.0.0.254"),
    ],
)
def test_the_real_address_comes_before_a_vpn_s_or_one_on_loopback(monkeypatch, name, address):
    plug_in(monkeypatch, {name: address, "eth0": "10.20.4.5/16"})
    assert bound_to("::").bases()[0] == "http://10.20.4.5:1999/"
    assert len(bound_to("::").bases()) == (2 if name == "lo" else 3)


def test_links_name_the_home_network_first(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "tailscale0": "100.101.102.103",
        "eth1": "169.254.7.7",
        "wlan0": "192.168.1.20",
        "eth0": ("fe80::1", 0, 2),
    }
    plug_in(monkeypatch, found)
    order = ["192.168.1.20", "100.101.102.103", "172.17.0.1", "127.0.0.1"]
    assert bound_to("::").bases() == [f"http://{address}:1999/" for address in order]
    assert bound_to("::1").bases() == ["http://[::1]:1999/"]


@pytest.mark.parametrize(
    ("host", "is_ours"),
    [
        ("192.168.1.20:1999", True),
        ("192.168.1.20:8000", True),
        ("LOCALHOST:1999", True),
        (f"{socket.gethostname()}:1999", True),
        ("games.example.org", True),
        ("192.168.1.21:1999", False),
        ("games.example.org.example.net", False),
        ("localhost@example.net", False),
        ("localhost, example.net", False),
        ("", False),
    ],
)
def test_a_request_must_use_one_of_the_machine_s_names(host, is_ours):
    known = bound_to("::")
    known.public_url = "https://games.example.org/eternity/"
    assert known.is_ours(host, arrived_at="::ffff:192.168.1.20") == is_ours


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("https://Games.Example.org", "https://games.example.org/"),
        (" HTTPS://example.org:443/Play/ ", "https://example.org/Play/"),
        ("http://[2001:db8::1]:1999", "http://[2001:db8::1]:1999/"),
    ],
)
def test_a_public_address_is_kept_as_a_browser_writes_it(given, kept):
    assert checked_public_url(given) == kept


@pytest.mark.parametrize(
    "url",
    ["example.org", "ftp://a", "http://", "http://a:70000", "http://a/#b", "http://a/?b", "http://a@b", "http://a b"],
)
def test_a_bad_public_address_is_refused_with_an_example(url):
    with pytest.raises(ValueError, match="looks like"):
        checked_public_url(url)
