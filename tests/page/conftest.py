import contextlib

import pytest

from tests.page.viewing import Viewing
from tools.browsers.chromium import DESK, chromium, find_chromium


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        pytest.skip("Chromium is not installed")
    with chromium() as browser:
        yield browser


@pytest.fixture
def view(browser):
    """Shows the application that `start` makes for a tab, in a browser that shares nothing with the others."""
    with contextlib.ExitStack() as stack:

        def view(start, device=DESK):
            return stack.enter_context(contextlib.closing(Viewing(browser.new_context(**device), start)))

        yield view
