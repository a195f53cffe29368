import pytest

from remake.core.game import narrate
from remake.core.seats import PUBLIC
from remake.rules.eternal import RULES
from remake.rules.eternal.cards import as_laid
from tests.rules.positions import eternal, events_of, play


@pytest.mark.parametrize(
    ("cards", "laid"),
    [("178", "781"), ("25WW", "2WW5"), ("2458WW", "8W2W45"), ("34W", "34W"), ("44W", "44W"), ("1234568W", "123456W8")],
)
def test_a_straight_is_laid_in_its_order_with_each_wild_in_its_place(cards, laid):
    assert as_laid(cards) == laid


def test_the_log_lists_a_straight_as_it_is_laid():
    match = eternal(fire="2458WW", phase="discard")
    play(match, "set 2 4 5 8 W W")
    assert narrate(events_of(match)) == ["Fire plays a straight, 8 W 2 W 4 5, for 10 points."]


@pytest.mark.parametrize(
    ("air", "action", "seat", "words"),
    [
        ("22558", "ask air 8", "fire", "Fire asks Air for an 8 and gets one."),
        ("2255W", "ask air 8", "fire", "Fire asks Air for an 8 and gets a wild instead."),
        ("2255W", "ask air W", "fire", "Fire asks Air for a wild and gets one."),
        ("2255W", "ask air 8", PUBLIC, "Fire asks Air for an 8 and gets a card."),
        ("22558", "ask air 3", PUBLIC, "Fire asks Air for a 3 and gets nothing."),
    ],
)
def test_the_log_tells_the_answer_to_an_ask(air, action, seat, words):
    match = eternal(air=air)
    play(match, action)
    assert narrate(events_of(match, seat=seat)) == [words]


def test_the_log_names_drawn_cards_only_to_their_owner():
    match = eternal(fire="44417", top="3W5")
    play(match, "set 4 4 4", "refill deck")
    assert narrate(events_of(match, seat="air"))[-1] == "Fire draws 3 cards from the deck."
    assert narrate(events_of(match, seat="fire"))[-1] == "Fire draws 3, wild and 5 from the deck."


def test_every_seat_in_the_log_goes_by_its_name():
    match = eternal(fire="44417", deck="")
    play(match, "ask air 2", "give 7", "end", "draw deck", "end", "set 4 4 4")
    assert not {"Fire", "Air"} & set(" ".join(narrate(events_of(match), str.upper)).replace(".", "").split())


BEHIND = {"sets": {"air": ["333333"]}}


@pytest.mark.parametrize(
    ("position", "action", "motive"),
    [
        (BEHIND | {"deck": "2468"}, "gamble deck", "is 10 points behind with 4 cards left, and sees more hope"),
        ({"deck": "24"}, "gamble deck", "risks nothing"),
        (BEHIND | {"deck": ""}, "ask air 4", "is 10 points behind, and asks"),
    ],
)
def test_what_looks_absurd_has_a_motive_that_needs_no_secret(position, action, motive):
    match = eternal(**position)
    assert RULES.motive(match.state, action).startswith(motive)
    assert RULES.motive(match.view(PUBLIC).state, action) == RULES.motive(match.state, action)


@pytest.mark.parametrize("action", ["draw deck", "ask air 4", "gamble discard"])
def test_ordinary_play_needs_no_motive(action):
    assert not RULES.motive(eternal(fire="12345", discard="678", **BEHIND).state, action)
