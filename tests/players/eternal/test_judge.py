import re
from functools import cache
from itertools import combinations_with_replacement, permutations

import pytest

from remake import Match
from remake.core.seats import ALL_SEEING, PUBLIC, SEATS
from remake.players.autoplay import play_out
from remake.players.eternal import JUDGE
from remake.players.eternal.belief import Belief
from remake.players.eternal.hands import HANDS, LONGEST, PLACE, counted, makes_eight
from remake.players.judge import CERTAIN
from remake.rules.eternal.cards import CARDS, in_order, kind_of_set, longest_set
from remake.rules.eternal.memory import Clues
from tests.rules.positions import eternal, play


@cache
def game(*kinds):
    match = Match.new("eternal", SEATS[: len(kinds)], 3, dict(zip(SEATS, kinds, strict=False)))
    play_out(match)
    return match


def chances(match, seat=ALL_SEEING):
    return JUDGE.chances(match.view(seat))


def choices(match):
    return dict(JUDGE.choices(match.view(match.player)))


def reason(match, action):
    return JUDGE.reason(match.view(match.player), action)


@pytest.mark.parametrize("kinds", [("average", "defensive"), ("random", "offensive", "random", "average")])
def test_every_view_has_whole_chances_that_add_up(kinds):
    match = game(*kinds)
    for position in range(match.length + 1):
        state = match.state_at(position)
        for seat in ("air", PUBLIC, ALL_SEEING):
            given = JUDGE.chances(match.view_at(position, seat))
            assert tuple(given) == state.seats
            assert sum(given.values()) == CERTAIN
            assert all(type(chance) is int and chance >= 0 for chance in given.values())
            assert not any(given[out] for out in state.out)


def test_every_legal_action_has_a_chance_and_a_short_reason():
    match = game("random", "offensive", "random", "average")
    for position in range(0, match.length, 3):
        view = match.view_at(position, match.state_at(position).player)
        rated = JUDGE.choices(view)
        assert tuple(choice.action for choice in rated) == view.legal_actions()
        assert all(type(choice.chance) is int and 0 <= choice.chance <= CERTAIN for choice in rated)
        assert all(0 < len(JUDGE.reason(view, choice.action)) <= 50 for choice in rated[::2])


def test_a_waiting_seat_has_no_choices():
    assert JUDGE.choices(eternal().view("air")) == []


def test_those_who_tie_share_the_win():
    match = eternal(earth="13368", deck="", sets={"fire": ["666"], "earth": ["777"]})
    play(match, "draw deck", "end", "end")
    assert chances(match) == {"fire": CERTAIN // 2, "air": 0, "earth": CERTAIN // 2}
    play(match, "end")
    assert chances(match, PUBLIC) == {"fire": CERTAIN // 2, "air": 0, "earth": CERTAIN // 2}


def test_a_lead_counts_for_more_as_the_deck_runs_down():
    early, late = (eternal(sets={"fire": ["66666"]}, **deck) for deck in ({}, {"deck": "12345678"}))
    assert chances(eternal())["fire"] < chances(early)["fire"] < chances(late)["fire"]


def test_a_safe_gamble_shows_only_to_those_who_know_of_it():
    match = eternal(fire="12345", discard="678")
    assert chances(match)["fire"] == chances(match, "fire")["fire"] == CERTAIN
    assert chances(match, "air")["fire"] < 0.7 * CERTAIN


def test_a_gamble_on_the_deck_has_the_odds_of_the_unseen_cards():
    match = eternal(fire="12345", discard="666W")
    unseen = match.state.deck + match.state.hand("air")
    counts = {card: unseen.count(card) for card in "678W"}
    ways = 0
    for cards in {order for three in combinations_with_replacement("678W", 3) for order in permutations(three)}:
        if kind_of_set("12345" + "".join(cards)):
            first, second, third = (counts[card] - cards[:place].count(card) for place, card in enumerate(cards))
            ways += first * second * third
    total = len(unseen) * (len(unseen) - 1) * (len(unseen) - 2)
    assert choices(match)["gamble deck"] == round(CERTAIN * ways / total)


def test_the_tables_agree_with_the_rules():
    assert all(LONGEST[len(hand)][PLACE[hand]] == len(longest_set(hand)) for hand in HANDS[5] + HANDS[6][::7])
    eights = ["".join(cards) for cards in combinations_with_replacement(CARDS, 8)]
    assert all(makes_eight(counted(cards)) == bool(kind_of_set(cards)) for cards in eights)


def test_a_belief_counts_the_ways_to_deal_each_hand():
    unseen = "1122234W"
    belief = Belief.of(Clues("77", ["2W"]), 5, unseen)
    ways = [0] * len(HANDS[5])
    for cards in permutations(unseen, 3):
        ways[PLACE[in_order("77" + "".join(cards))]] += cards[0] not in "2W"
    assert belief.weights.tolist() == ways


def test_the_answers_to_an_ask_share_out_the_whole_belief():
    belief = Belief.of(Clues("7"), 5, "1122234WW")
    has_it, wild, nothing = (dict(zip(CARDS, each.sum(axis=1), strict=True)) for each in belief.answers())
    assert all(has_it[card] + wild[card] + nothing[card] == belief.total for card in CARDS)
    assert has_it["7"] == belief.total
    assert not has_it["8"] and wild["8"] and nothing["8"]


@pytest.mark.parametrize(
    ("position", "action", "words"),
    [
        ({"fire": "44417", "discard": "4"}, "draw discard", "takes a 4, making a four-card match"),
        ({"fire": "11447"}, "draw deck", "40% to make a set"),  # 12 ones, 12 fours, 14 eights and 8 wilds, of 115
        ({"fire": "44417"}, "set 4 4 4", "scores 1 point with a three-card match"),
        ({"fire": "44417", "phase": "end"}, "end", "holds back a three-card match"),
        ({"fire": "12345", "discard": "678"}, "gamble discard", "a safe gamble: wins at once"),
        ({"fire": "12345", "discard": "677"}, "gamble discard", "makes no set of eight: goes out"),
        ({"deck": "", "sets": {"air": ["3333"]}}, "draw deck", "ends the game, 3 points behind before last sets"),
    ],
)
def test_a_reason_says_what_the_action_does(position, action, words):
    assert reason(eternal(**position), action) == words


def test_a_reason_tells_what_is_remembered_from_what_is_guessed():
    match = eternal(fire="44417", discard="4", player="air")
    play(match, "draw discard", "discard 8", "end")
    assert reason(match, "ask air 4") == "Air must hand over a 4, making a four-card match"
    assert re.fullmatch(r"\d\d% that Air has it or a wild", reason(match, "ask air 5"))
