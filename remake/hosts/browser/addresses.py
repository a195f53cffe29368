"""Where the server listens, what it is called, and which names a request may use for it."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from remake.hosts.browser import LOOPBACK

_HOST = r"(?P<name>[a-z0-9._-]+|\[[0-9a-f:.]+\])(?::(?P<port>[0-9]{1,5}))?"
_PUBLIC_URL = re.compile(rf"(?P<scheme>https?)://{_HOST}(?P<path>(?:/[a-z0-9._~%-]+)*)/?", re.ASCII | re.IGNORECASE)
_LONGEST_URL = 200  # more would not fit a QR code that can be read off the screen
_USUAL_PORTS = {"http": 80, "https": 443}
_VIRTUAL_ADAPTERS = ("docker", "br-", "virbr", "veth", "vmnet", "vbox", "bridge", "hyper-v", "vmware", "virtualbox")


def listening_socket(address: str | None, port: int) -> socket.socket:
    if address is None and socket.has_dualstack_ipv6():
        return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
    family = socket.AF_INET6 if ":" in (address or "") else socket.AF_INET
    return socket.create_server((address or "", port), family=family)


def checked_public_url(url: str) -> str:
    """The address as a browser would write it, ending in a slash. Raises ValueError."""
    found = _PUBLIC_URL.fullmatch(url.strip()) if len(url) <= _LONGEST_URL else None
    if not found or int(found["port"] or 0) > 65535:
        raise ValueError("a public address looks like https://games.example.org/ or http://203.0.113.7:1999/")
    scheme = found["scheme"].lower()
    port = f":{int(found['port'])}" if found["port"] and int(found["port"]) != _USUAL_PORTS[scheme] else ""
    return f"{scheme}://{found['name'].lower()}{port}{found['path']}/"


class Addresses:
    def __init__(self, listening: socket.socket, called: str | None) -> None:
        """`called` is the name or address that the socket was asked for."""
        bound, self.port = listening.getsockname()[:2]
        self._bound = ip_address(bound)
        self.public_url: str | None = None
        machine = socket.gethostname().lower()
        self._names = {"localhost", LOOPBACK, "[::1]", machine, f"{machine.partition('.')[0]}.local"}
        if called:
            self._names.add(called.lower())

    def bases(self) -> list[str]:
        addresses = _own_addresses() if self._bound.is_unspecified else [self._bound]
        local = [f"http://{_written(address)}:{self.port}/" for address in addresses]
        return [self.public_url, *local] if self.public_url else local

    def is_ours(self, host: str, arrived_at: str) -> bool:
        """Whether a Host header names this machine. A stranger's name that was pointed at our address does not.

        Any port will do, since a tunnel may change it. The address that the request arrived at is one of the
        machine's own, even if it got it a moment ago.
        """
        found = re.fullmatch(_HOST, host.lower())
        public = re.fullmatch(_HOST, urlsplit(self.public_url).netloc) if self.public_url else None
        names = {*self._names, _written(ip_address(arrived_at)), public and public["name"]}
        return found is not None and found["name"] in names

    def is_our_page(self, origin: str, host: str) -> bool:
        """Whether an Origin header names the page that we served. A proxy may have changed the Host header."""
        public = "{}://{}".format(*urlsplit(self.public_url)) if self.public_url else None
        return origin.lower() in (f"http://{host.lower()}", public)

    def within(self, target: str) -> str:
        """What a request asks for, without its query or the folder of the public address, which a proxy may keep."""
        path = target.partition("?")[0]
        return path.removeprefix(urlsplit(self.public_url or "/").path).removeprefix("/")


def _own_addresses() -> list[IPv4Address | IPv6Address]:
    """The home network's first, then those of VPNs and the like, then those of virtual machines, then loopback."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
        for each in adapter.ips:
            if isinstance(each.ip, str) and not (address := IPv4Address(each.ip)).is_link_local:
                rank = address.is_loopback, is_virtual, not each.ip.startswith("192.168."), not address.is_private
                ranked.append((rank, address))
    return [address for _, address in sorted(ranked)] or [IPv4Address(LOOPBACK)]


def _written(address: IPv4Address | IPv6Address) -> str:
    if isinstance(address, IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or f"[{address}]")
