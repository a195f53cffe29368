import pytest

from remake.toolbox.events import Key, KeyDown


@pytest.mark.parametrize(
    ("press", "shortcut"),
    [
        pytest.param(KeyDown("D", shift=True, us_key="d"), "d", id="capital"),
        pytest.param(KeyDown("в", us_key="d"), "d", id="Russian letter"),
        pytest.param(KeyDown("б", us_key=","), ",", id="Russian letter on a punctuation key"),
        pytest.param(KeyDown("a", us_key="q"), "a", id="French letter"),
        pytest.param(KeyDown(",", us_key="m"), ",", id="French comma"),
        pytest.param(KeyDown("&", us_key="1"), "1", id="French 1"),
        pytest.param(KeyDown("é", us_key="2"), "2", id="French 2"),
        pytest.param(KeyDown("2", shift=True, us_key="2"), "2", id="French 2 with Shift"),
        pytest.param(KeyDown("/", shift=True, us_key="7"), "/", id="German slash"),
        pytest.param(KeyDown("Ж"), "ж", id="unknown place"),
        pytest.param(KeyDown(Key.TAB), Key.TAB, id="no character"),
    ],
)
def test_a_key_stands_for_the_same_shortcut_on_every_layout(press, shortcut):
    assert press.shortcut == shortcut
