import gc
import os
import socket
import sys

import pytest

from remake.hosts.browser import awake, limits
from remake.toolbox.appearance.current import DEFAULT_APPEARANCE, use_appearance
from tests.rig import desktops
from tools.browsers.fake_cloudflared import install


@pytest.fixture(autouse=True, scope="module")
def frozen_heap():
    """As in the real command, so that the collection at each change of screen need not go through pytest's objects."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def eternity_home(tmp_path_factory, monkeypatch):
    """No test touches the real preferences or games."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ETERNITY_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """No game that a test hosts can be reached from another computer, or keeps this one awake."""
    monkeypatch.setenv("ETERNITY_LISTEN", "127.0.0.1")
    monkeypatch.setenv("ETERNITY_CLOUDFLARED", "no-real-tunnel-in-tests")
    monkeypatch.setattr(awake, "KEEPERS", {})


@pytest.fixture(autouse=True, scope="session")
def no_other_hosts():
    """A public address is tested on a thread that may outlast its test, so this is never undone."""
    look_up = socket.getaddrinfo

    def loopback_alone(host, *arguments, **options):
        if host not in ("127.0.0.1", "::1", "localhost"):
            raise socket.gaierror(socket.EAI_NONAME, "Tests know no other host")
        return look_up(host, *arguments, **options)

    socket.getaddrinfo = loopback_alone


@pytest.fixture(autouse=True)
def default_appearance():
    """The appearance belongs to the whole process, and a test may have switched it."""
    use_appearance(DEFAULT_APPEARANCE)


@pytest.fixture
def fake_cloudflared(monkeypatch, tmp_path_factory, loopback_only):
    monkeypatch.setenv("ETERNITY_CLOUDFLARED", str(install(tmp_path_factory.mktemp("programs"))))
    monkeypatch.setattr(limits, "NEW_NAME_SECONDS", 0)


@pytest.fixture
def virtual_screen(tmp_path_factory):
    """One 1400×1100 screen with no window manager."""
    with desktops.one_screen(tmp_path_factory.mktemp("desktop"), 1400, 1100) as desktop:
        yield desktop


@pytest.fixture
def three_monitors(tmp_path_factory):
    """The monitors of `desktops.MONITORS`, under a window manager."""
    with desktops.three_monitors(tmp_path_factory.mktemp("desktop")) as desktop:
        yield desktop


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Continuous integration on Linux has everything installed, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI") and sys.platform == "linux":
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI: {report.longrepr}"
    return report
