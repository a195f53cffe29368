import pytest

from remake.rules.eternal.actions import Ask, Discard, Draw, End, Gamble, Give, PlaySet, Refill, parse


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("draw deck", Draw("deck")),
        ("discard 5", Discard("5")),
        ("ask air W", Ask("air", "W")),
        ("give 3", Give("3")),
        ("gamble discard", Gamble("discard")),
        ("set 1 7 8 W", PlaySet("178W")),
        ("refill deck", Refill("deck")),
        ("end", End()),
    ],
)
def test_an_action_is_read_as_it_is_spelled(text, action):
    assert (parse(text), str(action)) == (action, text)


@pytest.mark.parametrize("text", ["", "set", "draw", "ask air", "end now", "pass"])
def test_other_text_is_refused(text):
    with pytest.raises(ValueError, match="no action of Eternal"):
        parse(text)
