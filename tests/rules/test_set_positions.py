from collections import Counter

import pytest

from remake.core.chance import Generator
from remake.core.game import View
from remake.players import judge_of
from remake.rules import rules_of
from remake.rules.eternity.cards import CARDS, Card, Disaster
from remake.rules.eternity.state import Pawn, Shield, Token
from tools.referees import referee_of

SEATS = ("fire", "air", "water")
EXAMPLES = {
    "eternity": "fire M3 energy 8 token fire, O4, retired; air I1 energy 9 token unknown; water base; void air, fire; "
    "bolt M5; shield O7 turns 4; next water move 3 energy 2, air disaster; deck 12, fire disaster; first air",
    "eternal": "fire hand 137W, set 5432; air set 666, set 78W; pile 218; next 45; deck 20",
}


def arranged(game, position, seed=1, **settings):
    rules = rules_of(game)
    return rules.arrange(rules.start(SEATS, "fire", seed, settings), position, seed)


def test_a_position_of_eternity_places_what_it_names():
    state = arranged("eternity", EXAMPLES["eternity"])
    carrier, other, retired, last = state.pawns_of("fire")
    assert (carrier.at, carrier.energy, state.tokens[carrier.token]) == ("M3", 8, Token("fire", True, "carried"))
    assert (other, retired, last) == (Pawn("fire", "O4"), Pawn("fire", "retired"), Pawn("fire"))
    assert state.score("fire") == 1
    assert not state.tokens[state.pawn_on("I1").token].revealed
    assert sorted(token.element for token in state.tokens if token.revealed and token.at == "void") == ["air", "fire"]
    assert (state.bolt, state.shield, state.player) == ("M5", Shield("O7", 4), "air")
    cards = [CARDS[number] for number in reversed(state.deck)]
    assert (len(cards), cards[:2]) == (12, [Card("water", energy=2, move=3), Disaster("air")])
    assert [card for card in cards[2:] if isinstance(card, Disaster)] == [Disaster("fire")]


def test_an_element_that_a_position_leaves_out_opens_as_usual():
    state = arranged("eternity", "fire base", flying_start=True)
    assert [pawn.at for pawn in state.pawns if pawn.at != "base"] == ["O12", "O28"]


def test_a_position_of_eternal_deals_round_what_it_names():
    state = arranged("eternal", EXAMPLES["eternal"])
    assert Counter(state.hand("fire")) >= Counter("137W")
    assert state.sets == (("2345",), ("666", "78W"), ())
    assert (len(state.deck), state.deck[-2:], state.discard[-3:]) == (20, "54", "218")
    cards = state.deck + state.discard + "".join(state.hands) + "2345" + "666" + "78W"
    assert "".join(sorted(cards)) == state.options.full_deck


@pytest.mark.parametrize("game", EXAMPLES)
def test_the_seed_deals_what_is_left_open_and_case_and_commas_change_nothing(game):
    text = EXAMPLES[game]
    assert arranged(game, text) == arranged(game, text.lower().replace(", ", ",")) == arranged(game, text.upper())
    assert arranged(game, text).deck != arranged(game, text, seed=2).deck


def test_an_unknown_token_is_any_of_those_left_with_equal_chance():
    text = "fire O4 energy 8 token unknown, retired, retired; void fire"
    states = [arranged("eternity", text, seed) for seed in range(450)]
    owners = Counter(state.tokens[state.pawns[0].token].element for state in states)
    assert 30 < owners["fire"] < 70
    assert abs(owners["air"] - owners["water"]) < 60


@pytest.mark.parametrize(
    ("game", "position", "cause"),
    [
        ("eternity", "", "begins with fire, air"),
        ("eternity", "fire O4\n", r"not '\\n'"),
        ("eternity", "fire O٤", "letters, digits"),
        ("eternity", "fire O4" + " " * 400, "400 characters"),
        ("eternity", "earth O4", "not 'earth'"),
        ("eternity", "fire O4; fire O5", "two clauses for fire"),
        ("eternity", "fire O4; air O4", "two pawns on O4"),
        ("eternity", "fire O32", "no space 'O32'"),
        ("eternity", "fire O1, O2, O3, O4, O5", "gives fire 5"),
        ("eternity", "fire I1 energy 3", "energy on I1 is from 4 to 9"),
        ("eternity", "fire O1 energy 7 token fire", "from 8 to 9"),
        ("eternity", "fire O1 energy 9 token earth", "more earth tokens"),
        ("eternity", "fire retired, retired; void fire, fire, fire", "more fire tokens"),
        ("eternity", "air retired, retired, retired, retired", "air has already won"),
        ("eternity", "fire O1; bolt O1", "pawn on the bolt"),
        ("eternity", "bolt O4", "can lie on 'O4'"),
        ("eternity", "bolt O1; shield O1 turns 2", "can lie on 'O1'"),
        ("eternity", "shield O1 turns 10", "from 1 to 9"),
        ("eternity", "deck 0", "from 1 to 240"),
        ("eternity", "next earth disaster", "more often than"),
        ("eternity", "first earth", "should read like 'first water'"),
        ("eternal", "fire hand 123456", "gives fire 6"),
        ("eternal", "fire hand 9", "1 to 8 and W"),
        ("eternal", "fire set 135", "135 is no set"),
        ("eternal", "fire set 1234567", "no set"),
        ("eternal", "pile WWWWWWWWW", "8 of the card W"),
        ("eternal", "pile " + "1234567" * 14 + "8" * 14, "too few cards"),
        ("eternal", "next 12; deck 1", "from 2 to 105"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(game, position, cause):
    with pytest.raises(ValueError, match=cause):
        arranged(game, position)


@pytest.mark.parametrize("game", EXAMPLES)
def test_a_garbled_position_is_refused_or_can_be_played_and_judged(game):
    rules, judge, chance, accepted = rules_of(game), judge_of(game), Generator(5), 0
    options = {option.name: option.default for option in rules.options}
    words = EXAMPLES[game].replace(",", " ,").replace(";", " ;").split()
    for seed in range(400):
        garbled = list(words)
        garbled[chance.below(len(words))] = chance.choice([*words, "", "0", "1", "99"])
        try:
            state = arranged(game, " ".join(garbled), seed)
        except ValueError as error:
            assert "position" in str(error) or "no s" in str(error)
            continue
        accepted += 1
        events = []
        while len(events) < 25 and (legal := rules.legal_actions(state)):
            seen = [rules.conceal_event(event, state.player) for event in events]
            view = View(state.player, rules.conceal(state, state.player), seen, legal)
            assert rules.conceal(rules.imagine(view, chance), state.player) == view.state
            if state.turn > 1:  # the referee expects the first turn to be an ordinary opening
                referee_of(game).check_pieces(state.to_dict(), options)
            if not events:
                assert [choice.action for choice in judge.choices(view)]
            state, happened = rules.apply(state, chance.choice(legal))
            events += happened
    assert accepted > 20
