import random
import subprocess
import sys
from unittest.mock import Mock

import pytest

from remake import IllegalAction, Match, RecordError, computer
from remake.core.seats import PUBLIC
from remake.players.autoplay import play_out
from remake.rules import GAMES, rules_of
from tests.records.samples import rewritten, sample


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("chess", ["fire", "air"]), "no game 'chess'"),
        (("eternity", ["fire"]), "at least 2 seats"),
        (("eternity", []), "at least 2 seats"),
        (("eternity", "fire"), "a list of names"),
        (("eternity", None), "a list of names"),
        (("eternity", 2), "a list of names"),
        ((None, ["fire", "air"]), "no game None"),
        (("eternity", [["fire"], "air"]), "no seat"),
        (("eternity", ["fire", "air"], 1, ["human", "average"]), "players must be a dictionary"),
        (("eternity", ["fire", "air"], 1, {"air": None}), "no player None"),
        (("eternity", ["fire", "air"], 1, {"air": "random:2"}), "no player 'random:2'"),
        (("eternity", ["fire", "ice"]), "no seat 'ice'"),
        (("eternity", ["fire", "fire"]), "given twice"),
        (("eternity", ["fire", "air"], -1), "a seed is"),
        (("eternity", ["fire", "air"], 1 << 64), "a seed is"),
        (("eternity", ["fire", "air"], 1.5), "a seed is"),
        (("eternity", ["fire", "air"], True), "a seed is"),
        (("eternity", ["fire", "air"], 1, {"air": "genius"}), "no player 'genius'"),
        (("eternity", ["fire", "air"], 1, {"water": "human"}), "has no seat"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Match.new(*arguments)


def test_a_seat_without_a_player_is_human():
    match = Match.new("eternal", ["water", "air"], players={"water": "average"})
    assert list(match.players.items()) == [("air", "human"), ("water", "average")]


def test_both_errors_are_value_errors():
    assert issubclass(IllegalAction, ValueError)
    assert issubclass(RecordError, ValueError)


def test_a_refusal_names_the_action_the_player_and_the_choices():
    with pytest.raises(IllegalAction, match=r"'pass' is not legal for fire in turn 1; the choices are draw"):
        Match.new("eternity", ["fire", "air"], 1).play("pass")
    with pytest.raises(IllegalAction, match="the game is over"):
        sample("eternal-tie").play("end")


def test_changing_what_a_match_hands_out_changes_nothing():
    match = sample("eternal-mid-turn")
    for given in (match.actions, match.legal_actions(), match.players, match.to_dict()["deck"]):
        given.clear()
    assert match.to_text() == rewritten("eternal-mid-turn")
    assert match.legal_actions()


def test_seeking_keeps_the_rest_and_so_does_an_illegal_action():
    match = sample("eternal-tie")
    match.seek(10)
    with pytest.raises(IllegalAction):
        match.play("nonsense")
    assert (match.is_over, match.is_finished, match.to_text()) == (False, True, rewritten("eternal-tie"))


@pytest.mark.parametrize("position", [-1, 10**6, 1.0, None])
def test_seeking_outside_the_game_is_refused(position):
    with pytest.raises(ValueError, match="cannot seek"):
        sample("eternal-tie").seek(position)


def test_playing_from_any_position_drops_the_rest_and_the_record_follows():
    match = sample("eternal-mid-turn")
    for position in reversed(range(match.length)):
        match.seek(position)
        match.play(match.legal_actions()[-1])
        assert Match.from_text(match.to_text()).state == match.state
        assert match.length == position + 1


def test_a_view_stays_as_it_was_whatever_is_played_later():
    match = sample("eternal-mid-turn")
    view = match.view("air")
    seen = list(view.events)
    match.play("refill deck")
    match.seek(0)
    match.play("ask fire 1")
    assert list(view.events) == seen


def test_a_views_events_can_be_indexed_and_sliced_and_stay_concealed():
    events = sample("eternal-mid-turn").view(PUBLIC).events
    assert events[0].cards == events[:3][0].cards == "?"
    assert list(events[-2:]) == [events[-2], events[-1]]


def test_there_is_no_view_for_an_absent_seat():
    with pytest.raises(ValueError, match="'water' has no seat"):
        sample("eternal-mid-turn").view("water")


def test_a_turn_ends_after_its_last_action():
    match = sample("eternal-mid-turn")
    assert [match.end_of_turn(turn) for turn in (0, 1, 2, 11, 99)] == [0, 3, 8, match.length, match.length]


@pytest.mark.parametrize("game", GAMES)
def test_the_history_holds_every_state_and_each_action_is_carried_out_once(game, monkeypatch):
    apply = Mock(wraps=rules_of(game).apply)
    monkeypatch.setattr(rules_of(game), "apply", apply)
    match, chance = Match.new(game, ["fire", "air"], 3), random.Random(3)
    states = [match.state]
    for _ in range(40):
        match.play(chance.choice([action for action in match.legal_actions() if not action.startswith("gamble")]))
        states.append(match.state)
    match.to_text()
    assert ([match.state_at(position) for position in range(41)], apply.call_count) == (states, 40)


def test_a_branch_is_the_same_game_so_far_with_other_players():
    match = sample("eternal-tie")
    match.seek(20)
    branch = match.branch({"earth": "human"})
    assert (branch.state, branch.length, branch.players["earth"]) == (match.state, 20, "human")
    assert (branch.actions, branch.notes.branch) == (match.actions[:20], True)
    assert match.to_text() == rewritten("eternal-tie")


def test_a_branch_refuses_players_that_no_record_could_name():
    with pytest.raises(ValueError, match="no player 'genius'"):
        sample("eternal-tie").branch({"earth": "genius"})


def test_a_computer_refuses_to_choose_for_a_seat_that_waits():
    with pytest.raises(ValueError, match="air has nothing to choose"):
        computer("eternity", "random").choose(Match.new("eternity", ["fire", "air"]).view("air"))


def test_computers_left_to_themselves_stop_at_the_limit():
    match = Match.new("eternity", ["fire", "air"], 1, {"fire": "random", "air": "random"})
    play_out(match, most_actions=50)
    assert match.length == 50


def test_importing_the_library_loads_nothing_heavy():
    code = "import sys, remake; print({'pyglet', 'numpy', 'PIL', 'tqdm'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
