import contextlib

import pytest

from tests.app.friends.owner import Owner


@pytest.fixture
def launch():
    """Starts an owner's application, as often as a test likes."""
    with contextlib.ExitStack() as stack:
        yield lambda **preferences: stack.enter_context(contextlib.closing(Owner(**preferences)))
