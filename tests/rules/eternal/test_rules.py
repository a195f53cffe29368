from collections import Counter

import pytest

from remake import Match
from remake.core.game import narrate
from remake.core.seats import PUBLIC
from remake.rules.eternal import events
from remake.rules.eternal.cards import kind_of_set
from tests.rules.positions import eternal, events_of, play


def offered(match, verb):
    return [action for action in match.legal_actions() if action.split()[0] == verb]


def told(match, seat):
    return " ".join(narrate(match.view(seat).events))


class TestSetUp:
    def test_there_are_fourteen_of_each_number_and_eight_wilds(self):
        state = Match.new("eternal", ["fire", "air"], 1).state
        assert Counter(state.deck + "".join(state.hands)) == dict.fromkeys("12345678", 14) | {"W": 8}

    def test_each_player_is_dealt_five_and_the_discard_pile_starts_empty(self):
        state = Match.new("eternal", ["fire", "air", "water"], 1).state
        assert ([len(hand) for hand in state.hands], len(state.deck), state.discard) == ([5, 5, 5], 105, "")

    def test_the_first_seat_listed_starts_and_play_goes_fire_air_earth_water(self):
        match = Match.new("eternal", ["earth", "air", "fire", "water"], 1)
        order = []
        for _ in range(5):
            order.append(match.player)
            match.play("draw deck")
            play(match, match.legal_actions()[0], "end")
        assert order == ["earth", "water", "fire", "air", "earth"]


class TestDrawAndDiscard:
    def test_a_turn_cannot_end_before_its_action(self):
        assert "end" not in eternal().legal_actions()

    def test_you_draw_one_card_and_may_discard_any_even_that_one(self):
        match = eternal(fire="11447", top="8")
        match.play("draw deck")
        assert offered(match, "discard") == ["discard 1", "discard 4", "discard 7", "discard 8"]

    def test_the_discard_goes_on_top_of_the_pile(self):
        state = play(eternal(fire="11447", top="8", discard="63"), "draw deck", "discard 4")
        assert (state.hand("fire"), state.discard) == ("11478", "634")

    def test_the_top_of_the_discard_pile_can_be_drawn(self):
        state = play(eternal(fire="11447", discard="63"), "draw discard")
        assert (state.hand("fire"), state.discard) == ("113447", "6")

    @pytest.mark.parametrize(("pile", "draws", "gambles"), [("", 1, 1), ("6", 2, 1), ("66", 2, 1), ("666", 2, 2)])
    def test_a_discard_pile_with_too_few_cards_cannot_be_chosen(self, pile, draws, gambles):
        match = eternal(discard=pile)
        assert (len(offered(match, "draw")), len(offered(match, "gamble"))) == (draws, gambles)

    def test_there_is_one_action_in_a_turn_which_ends_with_an_explicit_end(self):
        match = eternal(top="8")
        assert play(match, "draw deck", "discard 8").turn == 1
        assert match.legal_actions() == ["end"]
        state = play(match, "end")
        assert (state.turn, state.player, state.phase) == (2, "air", "act")


class TestTakeAndGive:
    def test_you_may_ask_any_other_player_still_in_for_a_number_or_a_wild(self):
        match = eternal(earth="", water="33667", out=("earth",))
        assert offered(match, "ask") == [f"ask {seat} {card}" for seat in ("air", "water") for card in "12345678W"]

    @pytest.mark.parametrize(
        ("wanted", "handed"),
        [
            pytest.param("2", "2", id="one of the number, and not the wild"),
            pytest.param("6", "W", id="a wild for want of the number"),
            pytest.param("W", "W", id="a wild that is asked for"),
        ],
    )
    def test_they_must_hand_over(self, wanted, handed):
        state = play(eternal(fire="11447", air="2255W"), f"ask air {wanted}")
        assert Counter(state.hand("fire")) == Counter("11447" + handed)
        assert state.hand("air") == "2255W".replace(handed, "", 1)

    def test_you_give_them_any_card_even_that_one(self):
        match = eternal(fire="11447", air="22558", earth="33668")
        match.play("ask earth 8")
        assert offered(match, "give") == ["give 1", "give 4", "give 7", "give 8"]
        state = play(match, "give 7")
        assert (state.hands, state.phase) == (("11448", "22558", "33667"), "end")

    @pytest.mark.parametrize("wanted", "6W")
    def test_if_you_get_nothing_the_action_is_spent(self, wanted):
        match = eternal(fire="11447", air="22558")
        assert play(match, f"ask air {wanted}").hands == ("11447", "22558")
        assert match.legal_actions() == ["end"]

    def test_everyone_hears_the_question_but_only_the_two_see_the_cards(self):
        match = eternal(air="2255W", earth="33668")
        play(match, "ask air 6", "give 7")
        for seat in ("fire", "air"):
            assert told(match, seat) == "Fire asks Air for a 6 and gets a wild instead. Fire gives Air a 7."
        for seat in ("earth", PUBLIC):
            assert told(match, seat) == "Fire asks Air for a 6 and gets a card. Fire gives Air a card."


class TestGambling:
    @pytest.mark.parametrize(("hand", "drawn"), [("1234W", "786"), ("444WW", "44W")])
    def test_eight_cards_that_make_a_set_win_at_once_whatever_the_scores(self, hand, drawn):
        match = eternal(fire=hand, top=drawn, sets={"air": ["333333"]})
        state = play(match, "gamble deck")
        assert (state.winners, state.phase, match.legal_actions()) == (("fire",), "over", [])
        assert (state.hand("fire"), state.sets_of("fire")) == ("", ("".join(sorted(hand + drawn)),))

    def test_the_three_may_come_off_the_discard_pile(self):
        state = play(eternal(fire="12345", discard="1678"), "gamble discard")
        assert (state.winners, state.discard) == (("fire",), "1")

    def test_otherwise_you_are_out_and_your_cards_and_sets_leave_the_game(self):
        match = eternal(earth="33668", sets={"fire": ["777"]}, discard="5")
        deck = match.state.deck
        state = play(match, "gamble deck")
        assert (state.out, state.hand("fire"), state.sets_of("fire")) == (("fire",), "", ())
        assert (state.deck, state.discard) == (deck[:-3], "5")
        assert (state.turn, state.player, state.phase) == (2, "air", "act")

    def test_play_passes_over_those_who_are_out(self):
        assert (
            play(eternal(air="", earth="", water="33668", out=("air", "earth")), "ask water 1", "end").player == "water"
        )

    def test_the_last_player_left_wins(self):
        match = eternal(air="", earth="33668", out=("air",))
        assert play(match, "gamble deck").winners == ("earth",)
        assert events_of(match, events.Won)[0].by == "survival"

    def test_you_cannot_gamble_after_this_turns_set(self):
        match = eternal(fire="11147")
        assert play(match, "set 1 1 1", "refill deck").phase == "act"
        assert offered(match, "gamble") == []


class TestSets:
    @pytest.mark.parametrize(
        ("cards", "kind"),
        [
            ("44W", "match"),
            ("178", "straight"),
            ("128W", "straight"),
            ("25WW", "straight"),
            ("WWW", "match"),
            ("25W", None),
            ("334", None),
            ("334W", None),
            ("66", None),
            ("WW", None),
            ("15WWW", "straight"),
            ("15WW", None),
            ("12345678", "straight"),
            ("1234567W", "straight"),
            ("1123456W", None),
        ],
    )
    def test_a_set_is_three_or_more_of_one_number_or_in_unbroken_order(self, cards, kind):
        assert kind_of_set(cards) == kind

    def test_each_set_is_listed_once_with_numbers_rising_and_wilds_last(self):
        sets = ["set 1 7 8", "set 1 7 W", "set 1 8 W", "set 7 8 W", "set 8 8 W", "set 1 7 8 W"]
        assert offered(eternal(fire="W8871"), "set") == sets

    @pytest.mark.parametrize(
        ("before", "phase"),
        [([], "act"), (["draw deck"], "discard"), (["ask air 8"], "give"), (["ask air 6"], "end")],
    )
    def test_a_set_may_come_at_any_point_of_your_turn_which_then_goes_on(self, before, phase):
        match = eternal(fire="11147")
        held = len(play(match, *before).hand("fire"))
        assert play(match, "set 1 1 1").sets_of("fire") == ("111",)
        state = play(match, "refill deck")
        assert (state.phase, len(state.hand("fire"))) == (phase, held)

    def test_in_the_middle_it_may_use_all_six_cards_and_the_give_is_still_owed(self):
        match = eternal(fire="34567", air="22558", top="111444")
        assert play(match, "ask air 8", "set 3 4 5 6 7 8", "refill deck", "give 1").hands == ("11444", "12255")

    def test_straight_after_a_set_you_draw_as_many_cards_from_one_source(self):
        match = eternal(fire="11117", discard="23456")
        match.play("set 1 1 1 1")
        assert match.legal_actions() == ["refill deck", "refill discard"]
        state = play(match, "refill discard")
        assert (state.hand("fire"), state.discard) == ("34567", "2")

    def test_a_discard_pile_smaller_than_the_set_cannot_refill_it(self):
        match = eternal(fire="11117", discard="234")
        match.play("set 1 1 1 1")
        assert match.legal_actions() == ["refill deck"]

    def test_there_is_one_set_in_a_turn(self):
        match = eternal(fire="11147", air="22258", top="333")
        for action in ("set 1 1 1", "refill deck", "draw deck", "discard 7"):
            match.play(action)
            assert offered(match, "set") == []
        match.play("end")
        assert offered(match, "set") == ["set 2 2 2"]

    def test_no_set_is_played_in_another_players_turn(self):
        assert eternal(air="22258").view("air").legal_actions() == ()


class TestTheEnd:
    def test_taking_the_decks_last_card_does_not_end_the_game(self):
        assert play(eternal(deck="8"), "draw deck", "discard 8", "end").phase == "act"

    def test_a_draw_from_too_short_a_deck_takes_nothing_and_ends_the_game(self):
        state = play(eternal(fire="11447", deck="", discard="123"), "draw deck")
        assert (state.phase, state.player, state.hand("fire")) == ("last", "fire", "11447")

    def test_a_gambler_is_then_not_out(self):
        state = play(eternal(deck="12"), "gamble deck")
        assert (state.phase, state.out, state.deck) == ("last", (), "12")

    @pytest.mark.parametrize("action", ["draw deck", "ask air 8"])
    def test_a_discard_or_a_give_still_owed_lapses(self, action):
        match = eternal(fire="11147", deck="88")
        play(match, action, "set 1 1 1", "refill deck")
        assert match.legal_actions() == ["end"]
        assert play(match, "end").hand("fire") == "478"

    def test_the_player_who_ended_the_game_may_play_a_last_set_even_after_this_turns(self):
        match = eternal(fire="11144", deck="4")
        play(match, "draw deck", "set 1 1 1", "refill deck")
        assert match.legal_actions() == ["end", "set 4 4 4"]

    def test_each_player_still_in_plays_one_set_or_says_end_in_turn_and_draws_nothing(self):
        match = eternal(fire="11147", earth="33368", water="", out=("water",), player="earth", deck="12", turn=9)
        steps = [play(match, action) for action in ("gamble deck", "set 3 3 3", "set 1 1 1", "end")]
        assert [step.player for step in steps[:3]] == ["earth", "fire", "air"]
        assert (steps[-1].phase, steps[-1].hands, steps[-1].deck) == ("over", ("47", "22558", "68", ""), "12")
        assert steps[-1].turn == 9

    def test_sets_of_3_4_5_and_6_cards_score_1_3_6_and_10(self):
        assert [eternal().state.options.points("4" * size) for size in (3, 4, 5, 6)] == [1, 3, 6, 10]

    def test_the_most_points_win_and_not_the_most_cards(self):
        match = eternal(air="22228", sets={"fire": ["333", "666"]}, deck="")
        assert play(match, "draw deck", "end", "set 2 2 2 2").winners == ("air",)

    def test_a_tie_is_a_shared_win(self):
        match = eternal(earth="33668", sets={"fire": ["3333"], "earth": ["666", "777", "888"]}, deck="")
        assert play(match, "draw deck", "end", "end", "end").winners == ("fire", "earth")
        assert told(match, PUBLIC).endswith("Fire and Earth share the win, with 3 points each.")

    def test_a_player_who_is_out_has_no_part_in_a_tie_at_nought(self):
        match = eternal(earth="", out=("earth",), deck="")
        assert play(match, "draw deck", "end", "end").winners == ("fire", "air")


class TestWhatIsSeen:
    def test_the_state_as_json_has_the_keys_of_the_rules(self):
        assert eternal(fire="W1447", deck="12", discard="34", sets={"air": ["66W"]}).to_dict() == {
            "turn": 1,
            "player": "fire",
            "phase": "act",
            "set_played": False,
            "hands": {"fire": ["1", "4", "4", "7", "W"], "air": ["2", "2", "5", "5", "8"]},
            "sets": {"fire": [], "air": [["6", "6", "W"]]},
            "deck": ["1", "2"],
            "discard": ["3", "4"],
            "out": [],
            "winners": [],
        }

    def test_a_view_shows_the_whole_discard_pile_and_nulls_for_the_deck_and_other_hands(self):
        seen = eternal(deck="12", discard="34").view("air").to_dict()
        assert (seen["deck"], seen["discard"]) == ([None, None], ["3", "4"])
        assert seen["hands"] == {"fire": [None] * 5, "air": ["2", "2", "5", "5", "8"]}

    def test_only_its_taker_sees_a_card_from_the_deck(self):
        match = eternal(top="8")
        match.play("draw deck")
        assert told(match, "fire") == "Fire draws an 8 from the deck."
        assert told(match, "air") == "Fire draws a card from the deck."

    def test_a_draw_has_the_odds_of_its_cards_in_that_order(self):
        match = eternal(deck="12288")
        match.play("gamble deck")
        assert events_of(match, events.Drew)[0].odds == (2 * 1 * 2, 5 * 4 * 3)
