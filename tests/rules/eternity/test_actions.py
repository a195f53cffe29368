import pytest

from remake.rules.eternity.actions import AddEnergy, Draw, Move, Pass, TakeToken, parse

SPELLINGS = {
    "draw": Draw(),
    "energy M3": AddEnergy("M3"),
    "move base O4": Move("base", "O4"),
    "move I2 void": Move("I2", "void"),
    "pass": Pass(),
    "token 12": TakeToken(12),
}


@pytest.mark.parametrize(("text", "action"), SPELLINGS.items())
def test_an_action_is_read_as_it_is_spelled(text, action):
    assert (parse(text), str(action)) == (action, text)


@pytest.mark.parametrize("text", ["", "fly", "move M3", "token five", "pass twice"])
def test_other_text_is_no_action(text):
    with pytest.raises(ValueError, match="no action of Eternity"):
        parse(text)
