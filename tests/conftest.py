import gc
import os
import sys

import pytest

from remake.toolbox.appearance.current import DEFAULT_APPEARANCE, use_appearance
from tests.rig import desktops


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
    """No game that a test hosts can be reached from another computer."""
    monkeypatch.setenv("ETERNITY_LISTEN", "127.0.0.1")


@pytest.fixture(autouse=True)
def default_appearance():
    """The appearance belongs to the whole process, and a test may have switched it."""
    use_appearance(DEFAULT_APPEARANCE)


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
