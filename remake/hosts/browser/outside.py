"""The ways in from beyond the host's own network: a public address or a tunnel, and whether it works."""

from remake.hosts.browser import limits
from remake.hosts.browser.addresses import Addresses, checked_public_url
from remake.hosts.browser.door import Door
from remake.hosts.browser.trial import Trial
from remake.hosts.browser.tunnel import Tunnel
from remake.toolbox.remote import Reach


class Outside:
    """The address that is tried is the one that links use: the tunnel's while there is one."""

    def __init__(self, addresses: Addresses, door: Door) -> None:
        self._addresses, self._door = addresses, door
        self._tunnel: Tunnel | None = None
        self._tunnel_failure: str | None = None
        self._trial: Trial | None = None

    @property
    def reach(self) -> Reach:
        failure = self._trial.failure if self._trial else None
        if failure and self._tunnel and self._tunnel.complaint:
            failure = f"The tunnel does not work yet. Its program, cloudflared, says: {self._tunnel.complaint}"
        return Reach(
            has_tunnel=bool(self._tunnel),
            tunnel_url=self._addresses.tunnel_url,
            has_passed=bool(self._trial and self._trial.has_passed),
            warnings=tuple(filter(None, [self._tunnel_failure, failure, *self._door.warnings])),
        )

    def set_public_url(self, url: str | None) -> None:
        self._addresses.public_url = checked_public_url(url) if url else None
        self._start_afresh()

    def start_tunnel(self) -> None:
        self._tunnel = self._tunnel or Tunnel(self._addresses.nearest)
        self._start_afresh()

    def stop_tunnel(self) -> None:
        if self._tunnel:
            self._tunnel.close()
        self._tunnel = self._addresses.tunnel_url = None
        self._start_afresh()

    def follow(self) -> None:
        """Take up what the tunnel has said since the last call, and try any new address."""
        if self._tunnel and (failure := self._tunnel.failure):
            self.stop_tunnel()
            self._tunnel_failure = failure
        if self._tunnel:
            self._addresses.tunnel_url = self._tunnel.url
        url = self._addresses.tunnel_url if self._tunnel else self._addresses.public_url
        if url and not self._trial:
            delay = limits.NEW_NAME_SECONDS if self._tunnel else 0
            self._trial = Trial(url, self._door, self._addresses.port, delay)

    def _start_afresh(self) -> None:
        if self._trial:
            self._trial.cancel()
        self._trial = self._tunnel_failure = None
        self._door.forget_refusals()
