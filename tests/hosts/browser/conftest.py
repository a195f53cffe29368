import pytest

from tests.hosts.browser.rig import Rig


@pytest.fixture
def rig():
    with Rig() as rig:
        yield rig
