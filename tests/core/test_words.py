import pytest

from remake.core.words import counted, listed


@pytest.mark.parametrize(("words", "text"), [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")])
def test_words_are_listed_as_in_a_sentence(words, text):
    assert listed(list(words)) == text


@pytest.mark.parametrize(("count", "text"), [(0, "0 turns"), (1, "1 turn"), (1200, "1,200 turns")])
def test_only_one_of_a_thing_is_singular(count, text):
    assert counted(count, "turn") == text
