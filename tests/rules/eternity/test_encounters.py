"""Fights, tokens and items."""

import pytest

from remake.core.game import narrate
from remake.rules.eternity import events
from remake.rules.eternity.board import LARGE
from remake.rules.eternity.state import Pawn, Shield, Token
from tests.rules.positions import eternity, events_of, play, word_that_rolls

WIN, LOSE = 1, 20  # sectors that are always the attacker's and the defender's


class TestFights:
    @pytest.mark.parametrize(
        ("attacker", "defender", "sectors"),
        [
            pytest.param("O17:3", "O18:3", 10, id="3 v 3, neither's home"),
            pytest.param("O0:3", "O1:3", 12, id="3 v 3, attacker's home"),
            pytest.param("O8:6", "O9:2", 12, id="6 v 2, defender's home"),
            pytest.param("O0:8", "O1:0", 19, id="8 v 0, attacker's home"),
            pytest.param("O8:0", "O9:9", 1, id="0 v 9, defender's home"),
            pytest.param("base", "O4:9", 8, id="from base v 9"),
            pytest.param("base", "O4:0", 17, id="from base v 0"),
            pytest.param("O7:3", "O8:3", 8, id="the quadrant is that of the contested space"),
        ],
    )
    def test_the_attackers_share_of_the_spinner(self, attacker, defender, sectors):
        match = eternity(fire=attacker, air=defender)
        match.play(f"move {attacker.split(':')[0]} {defender.split(':')[0]}")
        assert events_of(match, events.Fought)[0].sectors == sectors

    @pytest.mark.parametrize(("sector", "holder", "odds"), [(12, "fire", (12, 20)), (13, "air", (8, 20))])
    def test_the_attacker_owns_sectors_one_to_a_and_the_defender_the_rest(self, sector, holder, odds):
        match = eternity(fire="O0:3", air="O1:3", lands_on=sector)
        assert play(match, "move O0 O1").pawn_on("O1").element == holder
        assert events_of(match, events.Fought)[0].odds == odds

    def test_the_spinner_has_twenty_sectors(self):
        matches = [eternity(fire="O0", air="O1", chance={"spinner": word}) for word in range(120)]
        for match in matches:
            match.play("move O0 O1")
        assert {events_of(match, events.Fought)[0].landed_on for match in matches} == set(range(1, 21))

    def test_a_winning_attacker_holds_the_space_with_both_energies_and_the_loser_goes_to_its_base(self):
        state = play(eternity(fire="O0:3", air="O1:4", lands_on=WIN), "move O0 O1")
        assert (state.pawns[0], state.pawns[4]) == (Pawn("fire", "O1", 7), Pawn("air"))

    def test_so_does_a_winning_defender_up_to_nine(self):
        state = play(eternity(fire="O0:6", air="O1:7", lands_on=LOSE), "move O0 O1")
        assert (state.pawns[0], state.pawns[4]) == (Pawn("fire"), Pawn("air", "O1", 9))

    def test_the_five_for_coming_out_of_the_base_is_no_energy(self):
        assert play(eternity(air="O4:2", lands_on=WIN), "move base O4").pawns[0] == Pawn("fire", "O4", 2)

    @pytest.mark.parametrize(("sector", "taken", "dropped"), [(WIN, 5, 0), (LOSE, 0, 5)])
    def test_the_winner_must_take_the_losers_token_and_its_own_goes_back_to_the_void(self, sector, taken, dropped):
        state = play(eternity(fire="O0:3:0", air="O1:3:5", lands_on=sector), "move O0 O1")
        assert [pawn.token for pawn in state.pawns if pawn.token is not None] == [state.pawn_on("O1").token] == [taken]
        assert (state.tokens[taken].at, state.tokens[dropped].at) == ("carried", "void")

    def test_the_winner_keeps_its_token_if_the_loser_had_none(self):
        assert play(eternity(fire="O0:3:0", air="O1:3", lands_on=WIN), "move O0 O1").pawns[0].token == 0

    def test_a_fight_is_told_with_its_odds_and_spoils(self):
        match = eternity(fire="O0:3", air="O1:3:5", lands_on=WIN)
        match.play("move O0 O1")
        told = "Fire attacks Air with a 60% chance and wins, taking 3 energy and a face-down token."
        assert narrate(events_of(match))[1] == told


class TestTheVoid:
    def test_a_pawn_must_take_a_token_and_may_take_any_in_the_void(self):
        match = eternity(fire="I2:8 retired", air="O9:0:5")
        match.play("move I2 void")
        assert match.legal_actions() == [f"token {slot}" for slot in (0, 1, 2, 4, 6, 7)]

    def test_it_then_stands_where_it_came_from_and_the_turn_ends(self):
        state = play(eternity(fire="I2:8", element="fire", move=5), "move I2 void", "token 6")
        assert (state.pawns[0], state.tokens[6].at) == (Pawn("fire", "I2", 8, 6), "carried")
        assert (state.player, state.entered) == ("air", None)

    def test_it_first_puts_back_its_token_which_it_may_take_again(self):
        match = eternity(fire="I2:8:6")
        assert play(match, "move I2 void").pawns[0].token is None
        assert "token 6" in match.legal_actions()

    def test_from_its_home_quadrant_a_random_one_of_its_face_down_tokens_in_the_void_is_turned_up(self):
        turned_up = set()
        for word in range(12):
            match = eternity(fire="I1:8", air="O9:0:1", face_up=[2], chance={"tokens": word})
            tokens = play(match, "move I1 void").tokens
            turned_up.add(tuple(slot for slot, token in enumerate(tokens) if token.revealed and slot != 2))
        assert turned_up == {(0,), (3,)}

    def test_that_may_be_the_one_just_put_back(self):
        assert play(eternity(fire="I0:8:3", face_up=[0, 1, 2]), "move I0 void").tokens[3] == Token("fire", True, "void")

    def test_nothing_happens_if_there_is_none(self):
        match = eternity(fire="I0:8", air="O9:0:3", face_up=[0, 1, 2])
        before = match.state.tokens
        assert play(match, "move I0 void").tokens == before

    def test_from_another_quadrant_none_is_turned_up(self):
        assert not any(token.revealed for token in play(eternity(fire="I2:8"), "move I2 void").tokens)

    def test_a_face_down_token_is_a_mystery_even_to_its_carrier(self):
        match = eternity(fire="I2:8")
        play(match, "move I2 void", "token 6")
        assert match.view("fire").to_dict()["tokens"][6] == {"element": None, "revealed": False, "at": "carried"}
        assert events_of(match, events.TokenTaken, "fire")[0].token.element is None

    def test_a_token_once_turned_up_stays_so_for_all(self):
        match = eternity(fire="I2:8", face_up=[1])
        play(match, "move I2 void", "token 1")
        assert match.view("air").to_dict()["tokens"][1]["element"] == "fire"


class TestReturningTokens:
    def test_your_own_token_counts_and_the_pawn_retires(self):
        state = play(eternity(fire="O2:8:0"), "move O2 O3")
        assert (state.pawns[0], state.tokens[0]) == (Pawn("fire", "retired"), Token("fire", True, "returned"))

    def test_any_other_goes_back_to_the_void_face_up_and_the_pawn_to_its_base(self):
        state = play(eternity(fire="O2:8:5"), "move O2 O3")
        assert (state.pawns[0], state.tokens[5]) == (Pawn("fire"), Token("air", True, "void"))

    def test_the_entry_can_be_reached_from_the_middle_ring(self):
        assert play(eternity(fire="M1:8:0"), "move M1 O3").score("fire") == 1

    @pytest.mark.parametrize(("origin", "move", "target"), [("O2", 2, "O4"), ("O10", 1, "O11")])
    def test_passing_your_entry_or_landing_on_anothers_returns_nothing(self, origin, move, target):
        state = play(eternity(fire=f"{origin}:1:0", move=move), f"move {origin} {target}")
        assert state.pawns[0] == Pawn("fire", target, 1, 0)

    def test_a_pawn_without_a_token_just_stands_on_its_entry(self):
        assert play(eternity(fire="O2:1"), "move O2 O3").pawns[0] == Pawn("fire", "O3", 1)

    def test_an_attacker_that_wins_on_its_own_entry_returns_the_token_that_it_then_holds(self):
        state = play(eternity(fire="O2:1:5", air="O3:1:0", lands_on=WIN), "move O2 O3")
        assert (state.score("fire"), state.tokens[5]) == (1, Token("air", False, "void"))

    def test_a_defender_that_wins_on_its_own_entry_returns_nothing(self):
        state = play(eternity(fire="O10:1:5", air="O11:1", lands_on=LOSE), "move O10 O11")
        assert (state.pawns[4], state.score("air")) == (Pawn("air", "O11", 2, 5), 0)

    def test_the_fourth_token_wins_at_once_and_nothing_follows(self):
        match = eternity(fire="O2:8:0 retired retired retired", shield=Shield("O9", 1), deck=b"", turn=50)
        state = play(match, "move O2 O3")
        assert (match.winners, state.phase, match.legal_actions()) == (["fire"], "over", [])
        assert (state.turn, state.player, state.shield, state.deck) == (50, "fire", Shield("O9", 1), b"")


class TestItems:
    @pytest.mark.parametrize(("roll", "energy"), [(0, 6), (2, 8), (4, 9)])
    def test_the_bolt_gives_one_to_five_energy_up_to_nine_and_vanishes(self, roll, energy):
        match = eternity(fire="O5:5", bolt="O6", chance={"items": word_that_rolls((roll, 5), (1, 12))})
        state = play(match, "move O5 O6")
        assert (state.pawns[0].energy, state.bolt) == (energy, None)

    def test_a_shields_turns_fall_by_one_at_the_end_of_every_turn(self):
        assert play(eternity(shield=Shield("O6", 2)), "pass").shield == Shield("O6", 1)

    def test_it_vanishes_at_zero(self):
        assert play(eternity(shield=Shield("O6", 1)), "pass").shield is None

    def test_a_new_one_may_appear_in_the_same_turn(self):
        match = eternity(bolt="O7", shield=Shield("O6", 1), chance={"items": word_that_rolls((0, 12))})
        match.play("pass")
        assert [type(event) for event in events_of(match)[1:]] == [events.ShieldVanished, events.ShieldAppeared]

    def test_the_shield_stays_behind_when_its_pawn_leaves(self):
        assert play(eternity(fire="O6", shield=Shield("O6", 3)), "move O6 O7").shield == Shield("O6", 2)

    @pytest.mark.parametrize(("seats", "turns"), [(("fire", "air"), 6), (("fire", "air", "earth", "water"), 12)])
    def test_a_new_shield_has_three_turns_for_each_player(self, seats, turns):
        match = eternity(seats=seats, chance={"items": word_that_rolls((1, 12), (0, 12))})
        assert play(match, "pass").shield.turns == turns

    def test_there_is_never_a_second_bolt_or_shield(self):
        match = eternity(bolt="O7", shield=Shield("O6", 3), chance={"items": word_that_rolls((0, 12), (0, 12))})
        state = play(match, "pass")
        assert (state.bolt, state.shield) == ("O7", Shield("O6", 2))

    def test_each_appears_one_turn_in_twelve_on_a_free_space_that_is_no_gate(self):
        match = eternity(fire="O0 M0 I0", air="O1 M1 I1")
        start = match.state
        ends = [
            match.rules.apply(start._replace(chance=start.chance._replace(items=word)), "pass")[0]
            for word in range(7200)
        ]
        barred = {*LARGE.entry.values(), *LARGE.exit.values(), "O0", "M0", "I0", "O1", "M1", "I1"}
        for spaces in ([end.bolt for end in ends if end.bolt], [end.shield.at for end in ends if end.shield]):
            assert 530 < len(spaces) < 670
            assert len(set(spaces)) == 56 - len(barred)
            assert not barred & set(spaces)
        assert not any(end.shield and end.shield.at == end.bolt for end in ends)
