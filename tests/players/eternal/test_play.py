"""How Eternal's players behave, whatever their temperament."""

import pytest

from remake import Match, computer
from remake.core.seats import SEATS, TEMPERAMENTS
from remake.players.autoplay import play_out
from remake.players.eternal.patience import PATIENCE
from tests.rules.positions import eternal, play

each_temperament = pytest.mark.parametrize("kind", TEMPERAMENTS)


def choice(match, kind):
    return computer("eternal", kind).choose(match.view(match.player))


def play_turn(match, kind):
    start, turn = match.position, match.state.turn
    while not match.is_over and match.state.turn == turn:
        match.play(choice(match, kind))
    return match.actions[start:]


@each_temperament
def test_it_takes_a_safe_gamble_however_far_ahead(kind):
    match = eternal(fire="1235W", discard="1876", sets={"fire": ["222222", "333333"]}, deck="44")
    assert choice(match, kind) == "gamble discard"


@each_temperament
def test_it_prefers_a_safe_gamble_to_a_very_likely_one(kind):
    assert choice(eternal(fire="WWWWW", discard="876"), kind) == "gamble discard"


@each_temperament
def test_it_never_gambles_on_a_pile_that_makes_no_set(kind):
    match = eternal(fire="11447", discard="876", sets={"air": ["222222", "333333", "555555"]}, deck="2")
    assert "gamble discard" not in play_turn(match, kind)


@each_temperament
def test_it_asks_for_a_card_that_it_saw_picked_up(kind):
    match = eternal(fire="44417", air="22558", earth="13368", discard="4", player="earth")
    play(match, "draw discard", "discard 8", "end")
    assert choice(match, kind) == "ask earth 4"


@each_temperament
def test_it_remembers_that_card_many_turns_later(kind):
    match = eternal(fire="44417", air="22558", earth="13368", discard="4", player="earth", top="7" * 12)
    play(match, "draw discard", "discard 8", "end", *["draw deck", "discard 7", "end"] * 12)
    assert choice(match, kind) == "ask earth 4"


@each_temperament
def test_it_asks_for_a_card_that_it_only_expects(kind):
    assert choice(eternal(fire="44444"), kind) == "ask air 4"


@each_temperament
def test_it_does_not_ask_again_for_a_card_that_was_not_there(kind):
    match = eternal(fire="44447", air="22558", earth="13368", top="88")
    play(match, "ask air 4", "end", *["draw deck", "discard 8", "end"] * 2)
    assert choice(match, kind) in ("ask earth 4", "draw deck")


@each_temperament
def test_it_holds_back_a_small_set_when_a_longer_one_is_likely(kind):
    assert choice(eternal(fire="12356", earth="13368", phase="end"), kind) == "end"


@each_temperament
def test_it_plays_a_long_set(kind):
    assert choice(eternal(fire="123456", phase="discard"), kind) == "set 1 2 3 4 5 6"


def air_holds_a_known_straight(**given):
    """Air has refilled its whole hand from the pile, with 1 2 3 4 5."""
    match = eternal(air="88888", player="air", phase="end", **given)
    play(match, "set 8 8 8 8 8", "refill discard", "end")
    return match


@each_temperament
def test_it_does_not_discard_into_a_safe_gamble_that_it_can_foresee(kind):
    match = air_holds_a_known_straight(fire="22448", discard="6712345", top="2")
    play(match, "draw deck", "set 2 2 2", "refill deck")
    assert "discard 8" in match.legal_actions()
    play_turn(match, kind)
    play(match, "gamble discard")
    assert match.winners == ["fire"]


@each_temperament
def test_it_spoils_a_safe_gamble_that_already_lies_open(kind):
    match = air_holds_a_known_straight(fire="66667", discard="67812345")
    play_turn(match, kind)
    if "gamble discard" in match.legal_actions():
        play(match, "gamble discard")
    assert match.winners != ["air"]


@each_temperament
def test_it_ends_the_game_when_ahead(kind):
    match = eternal(deck="", discard="2", sets={"fire": ["333333"]})
    play_turn(match, kind)
    assert match.winners == ["fire"]


@each_temperament
def test_it_keeps_the_game_going_when_ending_it_would_lose(kind):
    match = eternal(fire="44417", deck="", sets={"air": ["3333"]})
    assert choice(match, kind).startswith("ask")


@each_temperament
def test_it_risks_a_gamble_when_it_would_otherwise_lose(kind):
    assert choice(eternal(fire="1357W", deck="2468", sets={"air": ["333333", "666666"]}), kind) == "gamble deck"


@each_temperament
def test_it_risks_no_gamble_in_an_even_game(kind):
    assert "gamble deck" not in play_turn(eternal(fire="1357W"), kind)


@each_temperament
def test_it_lays_down_its_best_last_set_even_when_it_has_lost(kind):
    match = eternal(fire="44447", deck="", phase="last", ended_by="fire", sets={"air": ["333333"]})
    assert choice(match, kind) == "set 4 4 4 4"


@each_temperament
def test_it_moves_a_standstill_on(kind):
    match = eternal(fire="44417", deck="", sets={"air": ["3333"]})
    play(match, *["ask air 4", "end", "ask fire 8", "end"] * PATIENCE)
    assert not choice(match, kind).startswith(("ask", "draw discard"))


@pytest.mark.parametrize("size", [2, 3, 4])
@each_temperament
def test_a_table_of_one_temperament_finishes(kind, size):
    match = Match.new("eternal", SEATS[:size], seed=size, players=dict.fromkeys(SEATS[:size], kind))
    play_out(match, 400)
    assert match.is_over
