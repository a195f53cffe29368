import pytest

from remake.core.seats import listed, named


@pytest.mark.parametrize(("words", "text"), [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")])
def test_words_are_listed_as_in_a_sentence(words, text):
    assert listed(list(words)) == text


def test_seats_are_named_with_capitals():
    assert named(["fire", "air"]) == "Fire and Air"
