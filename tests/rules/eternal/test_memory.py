from collections import Counter

import pytest

from remake import Match
from remake.core.chance import Generator
from remake.core.seats import PUBLIC, SEATS
from remake.rules.eternal import RULES
from remake.rules.eternal.cards import without
from remake.rules.eternal.memory import Memory
from tests.rules.positions import eternal, play


def imagined_hands(match, seat, owner):
    chance = Generator(1)
    return [RULES.imagine(match.view(seat), chance).hand(owner) for _ in range(30)]


def test_a_card_that_was_picked_up_is_known_until_it_is_seen_to_go():
    match = eternal(discard="6")
    play(match, "draw discard", "discard 7", "end")
    assert all("6" in hand for hand in imagined_hands(match, "air", "fire"))
    play(match, "draw deck", "discard 8", "end", "draw deck", "discard 6")
    assert Memory(match.view("air")).clues["fire"].known == ""


def test_everyone_learns_from_an_ask_that_gets_nothing():
    match = eternal(earth="13368")
    play(match, "ask air 3")
    hands = imagined_hands(match, "earth", "air")
    assert not set("".join(hands)) & set("3W")
    assert len(set(hands)) > 20


def test_only_the_asker_learns_from_a_wild_that_the_number_was_missing():
    match = eternal(air="2255W", earth="13368")
    play(match, "ask air 3", "give 7")
    assert all("7" in hand and "3" not in hand for hand in imagined_hands(match, "fire", "air"))
    assert any("3" in hand for hand in imagined_hands(match, "earth", "air"))


def test_the_sets_of_a_player_who_is_out_are_not_expected_again():
    match = eternal(fire="WWW47", earth="13368", top="112")
    play(match, "set W W W", "refill deck", "ask air 3", "end", "ask fire 3", "end", "ask air 3", "end", "gamble deck")
    assert match.state.out == ("fire",)
    assert Memory(match.view("air")).unseen.count("W") == 5


def fits(hand, clues):
    """Whether the cards that are not known can be matched with the doubts about them."""
    if Counter(clues.known) - Counter(hand):
        return False
    rest = without(hand, clues.known)
    doubts = clues.doubts(len(hand))
    # Each doubt rules out all that the next does, so enough candidates for each is enough for all.
    return len(doubts) == len(rest) and all(
        sum(card not in ruled_out for card in rest) >= needed for needed, ruled_out in enumerate(doubts, 1)
    )


@pytest.mark.parametrize("seed", range(9))
def test_what_is_remembered_is_true_of_real_and_imagined_hands(seed):
    match, chance = Match.new("eternal", SEATS[: 2 + seed % 3], seed), Generator(seed)
    while not match.is_over and match.position < 150:
        actions = [action for action in match.legal_actions() if "gamble" not in action or not chance.below(12)]
        match.play(chance.choice(actions))
        view = match.view(chance.choice([*match.players, PUBLIC]))
        memory = Memory(view)
        for state in match.state, RULES.imagine(view, chance):
            assert all(fits(state.hand(seat), memory.clues[seat]) for seat in state.still_in)
            assert not Counter(state.deck) - Counter(memory.unseen)
