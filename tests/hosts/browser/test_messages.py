import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from remake.hosts.browser.limits import Allowance
from remake.hosts.browser.messages import MALFORMED, event_of, read_message
from remake.toolbox.events import CapsLock, Key, KeyDown, MouseDown, MouseLeft, Scrolled
from remake.toolbox.graphics.geometry import Point


def event(**message):
    return event_of(read_message(json.dumps(message)))


def test_messages_stand_for_the_toolbox_s_events():
    assert event(kind="down", x=3, y=-4, shift=True) == MouseDown(Point(3, -4), shift=True)
    assert event(kind="scroll", x=3, y=4, rows=-2) == Scrolled(Point(3, 4), -2)
    assert event(kind="leave") == MouseLeft()
    assert event(kind="caps", on=True) == CapsLock(True)
    assert event(kind="press", key="Enter", repeat=True) == KeyDown(Key.RETURN, repeat=True)


def test_shortcuts_work_on_any_layout():
    assert event(kind="press", key="в", us_key="d").shortcut == "d"
    assert event(kind="press", key="з", us_key="p", command=True) == KeyDown("p", command=True)
    assert event(kind="press", key="P", command=True, shift=True) == KeyDown("p", command=True, shift=True)


@pytest.mark.parametrize("key", ["", "F5", "\0", "\n", "\u202e"])
def test_a_key_that_types_nothing_is_passed_over(key):
    assert event(kind="press", key=key) is None


@pytest.mark.parametrize(
    "text",
    [
        "",
        "null",
        "[" * 4000,
        '{"kind":"open","path":"x"}',
        '{"kind":"quit"}',
        '{"kind":"hello","key":"x"}',
        '{"kind":"down","x":1}',
        '{"kind":"down","x":1.5,"y":1}',
        '{"kind":"down","x":1,"y":99999999999999999999}',
        '{"kind":"down","x":1,"y":1,"seat":"air"}',
        '{"kind":"scroll","x":1,"y":1,"rows":1000000}',
        '{"kind":"press","key":"\\ud800"}',
        '{"kind":"press","key":"a","us_key":"ab"}',
        '{"x":' + "[" * 2000 + "]" * 2000 + ',"kind":"leave"}',
    ],
    ids=lambda text: text[:50],
)
def test_anything_else_is_malformed(text):
    with pytest.raises(MALFORMED):
        read_message(text)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.text(max_size=2), st.booleans())
def test_a_key_is_always_one_character(key, command):
    typed = event(kind="press", key=key, command=command)
    assert typed is None or len(typed.key) == 1


def test_an_allowance_comes_back_with_time_but_only_up_to_its_limit():
    now = [0.0]
    allowance = Allowance(per_second=2, most=3, clock=lambda: now[0])
    assert [allowance.take() for _ in range(4)] == [True, True, True, False]
    now[0] = 0.5
    assert [allowance.take() for _ in range(2)] == [True, False]
    now[0] = 1000
    assert not allowance.take(4)
    assert allowance.take(3)
