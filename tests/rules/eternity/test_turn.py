"""The board, the set-up, the cards and the moves."""

import copy
import pickle
from collections import Counter

import pytest

from remake import Match
from remake.core.seats import SEATS
from remake.rules.eternity import events
from remake.rules.eternity.board import LARGE
from remake.rules.eternity.cards import CARDS, Card, Disaster
from remake.rules.eternity.state import Pawn, Shield, Token
from tests.rules.positions import eternity, events_of, play


def targets(match, origin):
    return [action.split()[2] for action in match.legal_actions() if action.startswith(f"move {origin} ")]


class TestBoard:
    def test_the_rings_have_32_16_and_8_spaces(self):
        assert Counter(space[0] for space in LARGE.spaces) == {"O": 32, "M": 16, "I": 8}

    def test_the_quadrants_run_clockwise_from_fire(self):
        for first_and_last in ("O0 O7 O8 O15 O16 O23 O24 O31", "M0 M3 M4 M7 M8 M11 M12 M15", "I0 I1 I2 I3 I4 I5 I6 I7"):
            assert [LARGE.home_of[space] for space in first_and_last.split()] == [
                seat for seat in SEATS for _ in range(2)
            ]

    def test_each_base_has_an_entry_and_then_an_exit(self):
        assert [LARGE.entry[seat] for seat in SEATS] == ["O3", "O11", "O19", "O27"]
        assert [LARGE.exit[seat] for seat in SEATS] == ["O4", "O12", "O20", "O28"]


class TestSetUp:
    def test_fire_starts_wherever_it_is_listed(self):
        assert Match.new("eternity", ["water", "fire"], 1).player == "fire"

    def test_without_fire_the_first_element_clockwise_starts(self):
        assert Match.new("eternity", ["water", "earth"], 1).player == "earth"

    def test_turns_go_clockwise_past_absent_elements(self):
        match = eternity(water="")
        order = [play(match, "pass").player]
        for _ in range(2):
            while match.player == order[-1]:
                match.play(match.legal_actions()[-1])
            order.append(match.player)
        assert order == ["air", "water", "fire"]

    def test_a_playing_element_has_four_pawns_in_its_base_and_four_tokens_face_down_in_the_void(self):
        state = Match.new("eternity", ["air", "water"], 1).state
        assert Counter(state.pawns) == {Pawn("air"): 4, Pawn("water"): 4}
        assert Counter(state.tokens) == {Token("air", False, "void"): 4, Token("water", False, "void"): 4}

    def test_the_tokens_are_shuffled_into_their_slots(self):
        assert len({Match.new("eternity", SEATS, seed).state.tokens for seed in range(5)}) == 5

    def test_the_deck_is_two_of_each_normal_card_and_a_disaster_for_each_playing_element(self):
        deck = Counter(CARDS[number] for number in Match.new("eternity", ["air", "water"], 1).state.deck)
        normal = {Card(element, energy, move): 2 for element in SEATS for energy in range(5) for move in range(1, 7)}
        assert deck == normal | {Disaster("air"): 1, Disaster("water"): 1}

    def test_the_disasters_have_their_names(self):
        assert [Disaster(seat).name for seat in SEATS] == ["flash fire", "tornado", "earthquake", "flood"]


class TestDrawing:
    def test_a_turn_begins_with_a_draw_and_nothing_else(self):
        assert eternity(top=Card("air", 2, 3)).legal_actions() == ["draw"]

    def test_the_card_is_kept_until_the_next_draw(self):
        match = eternity(top=Card("air", 2, 3))
        play(match, "draw", "pass")
        assert match.to_dict()["card"] == {"element": "air", "energy": 2, "move": 3}

    def test_a_draw_has_the_odds_of_its_card_among_those_left(self):
        match = eternity(top=Card("air", 2, 3), deck=bytes([7, 9, 7]))
        match.play("draw")
        assert events_of(match)[0].odds == (2, 3)

    def test_an_empty_deck_is_shuffled_anew_when_the_turn_ends_and_not_before(self):
        match = eternity(top=Card("air", 2, 3), deck=bytes([7]))
        assert play(match, "draw").deck == b""
        assert sorted(play(match, "pass").deck) == sorted(Match.new("eternity", ["fire", "air"], 1).state.deck)

    def test_a_disaster_as_the_last_card_brings_a_new_deck_too(self):
        match = eternity(top=Disaster("air"), deck=bytes([CARDS.index(Disaster("air"))]))
        assert len(play(match, "draw").deck) == 242


class TestDisasters:
    def test_a_disaster_sends_all_pawns_but_its_own_elements_to_their_bases(self):
        state = play(eternity(fire="O1:3", air="M2:5", earth="I3:9", top=Disaster("air")), "draw")
        assert [pawn for pawn in state.pawns if pawn != Pawn(pawn.element)] == [Pawn("air", "M2", 5)]

    def test_a_pawn_on_the_shield_is_spared(self):
        state = play(eternity(fire="O1:3 O2:3", shield=Shield("O1", 1), top=Disaster("air")), "draw")
        assert state.pawns[:2] == (Pawn("fire", "O1", 3), Pawn("fire"))

    def test_a_retired_pawn_stays_retired(self):
        assert play(eternity(fire="retired", top=Disaster("air")), "draw").pawns[0].at == "retired"

    def test_the_victims_tokens_go_back_to_the_void_as_they_were(self):
        state = play(eternity(fire="O1:3:0 O2:3:5", face_up=[5], top=Disaster("air")), "draw")
        assert (state.tokens[0], state.tokens[5]) == (Token("fire", False, "void"), Token("air", True, "void"))

    def test_a_disaster_ends_the_turn(self):
        match = eternity(fire="O1", top=Disaster("fire"))
        match.play("draw")
        assert (match.player, match.state.turn, match.to_dict()["card"]) == ("air", 2, {"disaster": "fire"})


class TestEnergy:
    def test_the_energy_must_go_to_one_of_your_pawns_in_the_rings(self):
        match = eternity(fire="O1 M2", air="O9", top=Card("air", 3, 2))
        match.play("draw")
        assert match.legal_actions() == ["energy O1", "energy M2"]

    def test_one_pawn_gets_all_of_it_and_then_comes_the_move(self):
        state = play(eternity(fire="O1:1 M2:2", top=Card("air", 3, 2)), "draw", "energy M2")
        assert ([pawn.energy for pawn in state.pawns[:2]], state.phase) == ([1, 5], "move")

    def test_seven_and_four_make_nine(self):
        assert play(eternity(fire="O1:7", top=Card("air", 4, 2)), "draw", "energy O1").pawns[0].energy == 9

    def test_a_pawn_at_nine_cannot_be_chosen_and_a_single_choice_is_still_asked(self):
        match = eternity(fire="O1:9 O2:8", top=Card("air", 4, 2))
        match.play("draw")
        assert match.legal_actions() == ["energy O2"]

    @pytest.mark.parametrize(("pawns", "energy"), [("O1", 0), ("", 3), ("O1:9", 3), ("retired", 3)])
    def test_the_step_is_skipped_when_there_is_no_energy_or_no_pawn_can_take_any(self, pawns, energy):
        assert play(eternity(fire=pawns, top=Card("air", energy, 2)), "draw").phase == "move"

    def test_energy_is_never_spent(self):
        assert play(eternity(fire="M3:4", move=2), "move M3 I2").pawns[0] == Pawn("fire", "I2", 4)


class TestMoving:
    def test_passing_is_always_allowed(self):
        assert eternity(fire="O1", move=2).legal_actions() == ["move O1 O3", "pass"]
        assert eternity(move=2).legal_actions() == ["pass"]

    @pytest.mark.parametrize(("element", "move"), [("fire", 5), ("water", 1)])
    def test_a_key_card_brings_a_pawn_to_its_exit_and_no_further(self, element, move):
        match = eternity(element=element, move=move)
        assert match.legal_actions() == ["move base O4", "pass"]
        assert play(match, "move base O4").pawns[:2] == (Pawn("fire", "O4"), Pawn("fire"))

    def test_no_pawn_comes_out_of_an_empty_base(self):
        assert targets(eternity(fire="O10 O20 O30 retired"), "base") == []

    def test_from_m3_with_energy_4_and_move_2_the_choices_are_m5_i2_and_o8(self):
        assert targets(eternity(fire="M3:4", move=2), "M3") == ["M5", "I2", "O8"]

    def test_with_energy_3_i2_is_not_one(self):
        assert targets(eternity(fire="M3:3", move=2), "M3") == ["M5", "O8"]

    def test_the_middle_ring_needs_energy_2(self):
        assert targets(eternity(fire="O9:1", move=3), "O9") == ["O12"]
        assert targets(eternity(fire="O9:2", move=3), "O9") == ["O12", "M6"]

    def test_going_along_or_outwards_needs_no_energy(self):
        assert targets(eternity(fire="I2", move=3), "I2") == ["I5", "M7"]

    def test_indices_wrap_round(self):
        assert targets(eternity(fire="M15:9", move=6), "M15") == ["M5", "I4", "O4"]

    def test_a_change_of_ring_is_the_first_step(self):
        match = eternity(fire="M3:4", move=3)
        match.play("move M3 I3")
        assert events_of(match, events.Moved)[0].steps == ("I1", "I2", "I3")

    @pytest.mark.parametrize(("target", "told"), [("M5", "2."), ("I2", "2 inwards."), ("O8", "2 outwards.")])
    def test_a_move_is_told_by_its_length_and_way(self, target, told):
        match = eternity(fire="M3:4", move=2)
        match.play(f"move M3 {target}")
        assert events_of(match)[0].narrate() == f"Fire moves {told}"

    def test_pawns_and_items_on_the_way_do_nothing(self):
        match = eternity(fire="O5 O6", air="O7:2 O9", bolt="O8", shield=Shield("O9", 5), move=5)
        state = play(match, "move O5 O10")
        assert (state.pawns[0], state.pawns[4], state.bolt) == (Pawn("fire", "O10"), Pawn("air", "O7", 2), "O8")

    def test_you_cannot_land_on_your_own_pawn(self):
        assert eternity(fire="O4 O5").legal_actions() == ["move O5 O6", "pass"]

    def test_you_cannot_land_on_a_pawn_on_the_shield(self):
        assert targets(eternity(fire="O5", air="O6", shield=Shield("O6", 1)), "O5") == []

    def test_you_can_land_on_an_empty_shield(self):
        assert targets(eternity(fire="O5", shield=Shield("O6", 1)), "O5") == ["O6"]

    @pytest.mark.parametrize(
        ("pawn", "element", "move", "allowed"),
        [
            ("I2:8", "fire", 6, True),
            ("I2:8", "air", 1, True),
            ("I2:7", "fire", 1, False),
            ("I2:9", "air", 2, False),
            ("M2:9", "fire", 1, False),
        ],
    )
    def test_the_void_needs_a_key_card_energy_8_and_the_inner_ring(self, pawn, element, move, allowed):
        assert ("void" in targets(eternity(fire=pawn, element=element, move=move), pawn[:2])) == allowed


def test_the_state_as_json_has_the_keys_of_the_rules():
    match = eternity(fire="I2:8 O7:3:5", bolt="M1", shield=Shield("O9", 4), face_up=[5])
    match.play("move I2 void")
    state = match.to_dict()
    assert state.pop("pawns")["fire"][:3] == [
        {"at": "I2", "energy": 8, "token": None},
        {"at": "O7", "energy": 3, "token": 5},
        {"at": "base", "energy": 0, "token": None},
    ]
    assert state.pop("tokens")[4:6] == [
        {"element": "air", "revealed": False, "at": "void"},
        {"element": "air", "revealed": True, "at": "carried"},
    ]
    assert state == {
        "turn": 1,
        "player": "fire",
        "phase": "token",
        "card": {"element": "water", "energy": 0, "move": 1},
        "deck": 242,
        "entered": "I2",
        "bolt": "M1",
        "shield": {"at": "O9", "turns": 4},
        "winners": [],
    }


def test_a_view_tells_which_cards_are_left_but_not_their_order():
    match = Match.new("eternity", SEATS, 1)
    while len(match.state.deck) > 200:
        assert list(match.view("air").state.deck) == sorted(match.state.deck)
        match.play(match.legal_actions()[-1])


def test_pawns_that_are_alike_are_equal_however_they_were_made():
    pawn = Pawn("fire", "O4", 2)
    assert pawn == Pawn("fire", energy=2, at="O4", token=None) == Pawn("fire").moved_to("O4").charged(2)
    assert pawn == pawn.carrying(3).carrying(None) == copy.deepcopy(pawn) == pickle.loads(pickle.dumps(pawn))
    assert pawn != pawn.charged(1)
