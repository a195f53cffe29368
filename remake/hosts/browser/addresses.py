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

# Adapters, by their names on Linux and macOS and their descriptions on Windows.
_LOOPBACK_ADAPTER = re.compile(r"lo\d*(:.*)?$|.*loopback")  # WSL2 gives it an address that looks like a network's
_VIRTUAL_ADAPTER = re.compile(r"docker|br-|virbr|veth|vmnet|vbox|bridge|lxc|lxd|podman|cni|hyper-v|vmware|virtualbox")
_VPN_ADAPTER = re.compile(
    r"u?tun|tap|wg|ppp|ipsec|zt|proton|nord|mullvad|.*(vpn|tunnel|wintun|wireguard|tailscale|zerotier|anyconnect)"
)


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


def origin_of(url: str) -> str:
    return "{}://{}".format(*urlsplit(url))


class Addresses:
    def __init__(self, listening: socket.socket, called: str | None) -> None:
        """`called` is the name or address that the socket was asked for."""
        bound, self.port = listening.getsockname()[:2]
        self._bound = ip_address(bound)
        self.public_url: str | None = None
        self.tunnel_url: str | None = None
        machine = socket.gethostname().lower()
        self._names = {"localhost", LOOPBACK, "[::1]", machine, f"{machine.partition('.')[0]}.local"}
        if called:
            self._names.add(called.lower())

    @property
    def _public(self) -> list[str]:
        return list(filter(None, (self.tunnel_url, self.public_url)))

    @property
    def is_for_others(self) -> bool:
        """Whether a page on another computer has a way here."""
        return bool(self._public) or not self._bound.is_loopback

    @property
    def nearest(self) -> str:
        """The address for a program on this computer."""
        return f"http://{LOOPBACK if self._bound.is_unspecified else _written(self._bound)}:{self.port}"

    def bases(self) -> list[str]:
        addresses = _own_addresses() if self._bound.is_unspecified else [self._bound]
        return [*self._public, *(f"http://{_written(address)}:{self.port}/" for address in addresses)]

    def is_ours(self, host: str, arrived_at: str) -> bool:
        """Whether a Host header names this machine. A stranger's name that was pointed at our address does not.

        Any port will do, since a tunnel may change it. The address that the request arrived at is one of the
        machine's own, even if it got it a moment ago.
        """
        public = (_name_in(urlsplit(url).netloc) for url in self._public)
        return _name_in(host.lower()) in {*self._names, _written(ip_address(arrived_at)), *public}

    def is_our_page(self, origin: str, host: str) -> bool:
        """Whether an Origin header names the page that we served. A proxy may have changed the Host header."""
        return origin.lower() in (f"http://{host.lower()}", *map(origin_of, self._public))

    def within(self, target: str) -> str:
        """What a request asks for, without its query or the folder of the public address, which a proxy may keep."""
        path = target.partition("?")[0]
        return path.removeprefix(urlsplit(self.public_url or "/").path).removeprefix("/")


def _name_in(host: str) -> str | None:
    found = re.fullmatch(_HOST, host)
    return found["name"] if found else None


def _own_addresses() -> list[IPv4Address | IPv6Address]:
    """The home network's first, then those of VPNs and the like, then those of virtual machines, then loopback."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for each in () if _LOOPBACK_ADAPTER.match(name) else adapter.ips:
            if isinstance(each.ip, str) and not (address := IPv4Address(each.ip)).is_link_local:
                is_vpn = bool(_VPN_ADAPTER.match(name)) or each.network_prefix > 30  # with no room for neighbours
                is_virtual = bool(_VIRTUAL_ADAPTER.match(name))
                ranked.append((is_virtual, is_vpn, not each.ip.startswith("192.168."), not address.is_private, address))
    return [*(address for *_, address in sorted(ranked) if not address.is_loopback), IPv4Address(LOOPBACK)]


def _written(address: IPv4Address | IPv6Address) -> str:
    if isinstance(address, IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or f"[{address}]")
