import pytest

from remake.toolbox.appearance.current import APPEARANCES, DEFAULT_APPEARANCE, use_appearance


@pytest.fixture(autouse=True)
def default_appearance():
    use_appearance(DEFAULT_APPEARANCE)
    yield
    use_appearance(DEFAULT_APPEARANCE)


@pytest.fixture
def system7(default_appearance):
    use_appearance("system7")


@pytest.fixture(params=APPEARANCES)
def each_appearance(request, default_appearance):
    use_appearance(request.param)
