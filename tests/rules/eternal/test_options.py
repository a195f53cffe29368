from collections import Counter

import pytest

from remake import Match
from remake.core.game import narrate
from remake.rules.eternal import RULES
from remake.rules.eternal.memory import Memory
from tests.rules.positions import eternal, events_of, play


def may_ask(match):
    return any(action.startswith("ask") for action in match.legal_actions())


@pytest.mark.parametrize(("copies", "wilds"), [(8, 0), (16, 16)])
def test_the_deck_has_the_cards_that_were_chosen(copies, wilds):
    match = Match.new("eternal", ["fire", "air"], 1, options={"copies": copies, "wilds": wilds})
    state = match.state
    assert Counter(state.deck + "".join(state.hands)) == Counter("12345678" * copies + "W" * wilds)
    assert Counter(Memory(match.view("fire")).unseen) == Counter(state.deck + state.hand("air"))


@pytest.mark.parametrize(("scoring", "winners"), [("rising", ["air"]), ("cards", ["fire"])])
def test_the_scoring_decides_between_two_small_sets_and_a_large_one(scoring, winners):
    match = eternal(deck="", sets={"fire": ["666", "777"], "air": ["33333"]}, options={"scoring": scoring})
    play(match, "draw deck", "end", "end")
    assert match.winners == winners


def test_the_log_gives_the_points_of_the_scoring_in_force():
    match = eternal(fire="44417", options={"scoring": "cards"})
    play(match, "set 4 4 4")
    assert narrate(events_of(match)) == ["Fire plays a match, 4 4 4, for 3 points."]


@pytest.mark.parametrize("turn", [("ask air 3", "end"), ("ask air 2", "give 7", "end")])
def test_without_ask_again_an_ask_bars_only_that_players_next_turn(turn):
    match = eternal(top="666", options={"ask_again": False})
    play(match, *turn)
    assert may_ask(match)
    play(match, "draw deck", "discard 6", "end")
    assert not may_ask(match)
    assert match.state.to_dict()["may_not_ask"] == ["fire"]
    play(match, *["draw deck", "discard 6", "end"] * 2)
    assert may_ask(match)


def test_by_the_sheet_a_player_may_ask_in_every_turn():
    match = eternal()
    play(match, "ask air 3", "end", "ask fire 3", "end")
    assert may_ask(match)
    assert "may_not_ask" not in match.state.to_dict()


def test_the_first_preset_is_the_sheet_and_every_preset_starts_a_game():
    assert next(iter(RULES.presets.items())) == ("As on the Sheet", {})
    for settings in RULES.presets.values():
        assert Match.new("eternal", ["fire", "air"], 1, options=settings).options.items() >= settings.items()
