"""Cloudflare's quick tunnel, which gives this computer an address on the Internet and needs no account."""

import os
import platform
import re
import shutil
import sys
import threading
import time

from remake.hosts.browser import limits
from remake.hosts.browser.addresses import checked_public_url
from remake.hosts.browser.tether import Tethered
from remake.toolbox.remote import NotInstalled

_OPTIONS = [
    *("--config", os.devnull),  # the rules in a user's own config.yml would answer every request with 404
    "--no-autoupdate",  # an update restarts it, at another address
    *("--protocol", "auto"),  # or a quick tunnel insists on UDP, which many networks block
]
_LOGGED = re.compile(r"\S+ (?P<level>DBG|INF|WRN|ERR|FTL) (?P<words>.*)")
_ADDRESS = re.compile(r"\|\s+(https?://\S+)\s+\|")  # alone in a box. Its other lines name other addresses.
_ALL_IS_WELL = ("Registered tunnel connection", f"Configuration file {os.devnull} was empty")
_LONGEST_COMPLAINT = 160

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_PROCESSORS = {"x86_64": "amd64", "aarch64": "arm64", "armv6l": "arm", "armv7l": "arm", "i686": "386"}


class Tunnel:
    """It starts at once, and a thread follows what it prints. Raises NotInstalled or OSError."""

    def __init__(self, to: str) -> None:
        self.url: str | None = None
        self.complaint = ""  # its last error since it was last connected
        self._has_ended = False
        self._deadline = time.monotonic() + limits.TUNNEL_SECONDS
        # TUNNEL_NAME and its like would start a tunnel of the user's own account instead.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
        self._program = Tethered([find_cloudflared(), "tunnel", *_OPTIONS, "--url", to], environment)
        threading.Thread(target=self._follow, name="tunnel", daemon=True).start()

    @property
    def failure(self) -> str | None:
        said = f" It said: {self.complaint}" if self.complaint else ""
        if self._has_ended:
            return f"The tunnel has ended, because cloudflared stopped.{said}"
        if not self.url and time.monotonic() > self._deadline:
            return f"There is no tunnel, because cloudflared got no address in {limits.TUNNEL_SECONDS} seconds.{said}"
        return None

    def close(self) -> None:
        self._program.kill()  # asked politely, it would wait half a minute for its pages to leave

    def _follow(self) -> None:
        try:
            with self._program.output as lines:
                for line in filter(None, map(str.strip, lines)):
                    self._read(line)
        except ValueError:
            self.complaint = "an address that cannot be used"
        self._has_ended = True

    def _read(self, line: str) -> None:
        logged = _LOGGED.fullmatch(line)
        if found := _ADDRESS.search(line):
            self.url, self.complaint = self.url or checked_public_url(found[1]), ""
        elif any(words in line for words in _ALL_IS_WELL):
            self.complaint = ""
        elif not logged or logged["level"] in ("ERR", "FTL"):  # the error that ends it is printed bare
            self.complaint = (logged["words"] if logged else line)[:_LONGEST_COMPLAINT]


def find_cloudflared() -> str:
    """$ETERNITY_CLOUDFLARED, or the one on the PATH. Raises NotInstalled."""
    # A Mac's applications do not get the shell's PATH, and on Windows a running program keeps its old one.
    usual = ["/opt/homebrew/bin", "/usr/local/bin", os.path.expandvars(r"%ProgramFiles(x86)%\cloudflared")]
    folders = os.pathsep.join([*os.get_exec_path(), *filter(os.path.isabs, usual)])
    found = shutil.which(os.environ.get("ETERNITY_CLOUDFLARED") or "cloudflared", path=folders)
    if not found:
        raise NotInstalled("cloudflared", installation(sys.platform, platform.machine()))
    return found


def installation(system: str, processor: str) -> str:
    """The command that installs cloudflared."""
    if system == "darwin":
        return "brew install cloudflared"
    if system == "win32":
        return "winget install --id Cloudflare.cloudflared"
    download = f"{_DOWNLOADS}/cloudflared-linux-{_PROCESSORS.get(processor, processor)}"
    return f"sudo curl -fLo /usr/local/bin/cloudflared {download} && sudo chmod +x /usr/local/bin/cloudflared"
