import pytest

from remake.players import judge_of
from remake.players.coach.words import percent
from remake.rules import GAMES
from remake.screens.replay.study import Study
from remake.screens.replay.viewer import Viewer
from remake.toolbox.events import Key
from tests.screens.replay.games import finished, unfinished, watching

each_game = pytest.mark.parametrize("game", GAMES)


def studying(match, seat="fire"):
    """At that seat's first decision."""
    position = next(each for each in range(match.length) if len(match.view_at(each, seat).legal_actions()) > 1)
    user = watching(match, position)
    user.press("a")
    assert isinstance(user.screen, Study)
    return user, match.view_at(position, seat)


@each_game
def test_every_choice_is_listed_from_the_best_with_its_chance_and_reason(game):
    (user, view), judge = studying(finished(game)), judge_of(game)
    chances, entries = dict(judge.choices(view)), user.screen.choices.entries
    assert sorted(entry.action for entry in entries) == sorted(view.legal_actions())
    assert [chances[entry.action] for entry in entries] == sorted(chances.values(), reverse=True)
    assert all(entry[2:4] == (percent(chances[entry.action]), judge.reason(view, entry.action)) for entry in entries)


@each_game
def test_a_line_is_tried_and_taken_back_and_nothing_is_saved(game, eternity_home):
    match = finished(game)
    record, (user, view) = match.to_text(), studying(match)
    user.press(Key.DOWN)
    before, second = user.picture(), user.screen.choices.entries[1].action
    user.press(Key.RETURN)
    user.run(600)
    assert user.screen.line.actions[0] == second
    user.press(Key.LEFT)
    assert (user.picture()[20:] == before[20:]).all()
    user.press(Key.ESCAPE)
    assert isinstance(user.screen, Viewer) and user.screen.playhead.view.state.turn == view.state.turn
    assert match.to_text() == record and not list(eternity_home.rglob("*.eternity"))


@each_game
def test_look_deeper_refines_its_figures_until_it_is_stopped(game):
    user, _ = studying(finished(game))
    study = user.screen
    user.click("Look Deeper")
    while study.rollouts.deals < 2:
        user.run()
    assert all("±" in entry[2] for entry in study.choices.entries[:3])
    user.click("Stop Looking")
    deals = study.rollouts.deals
    for _ in range(50):
        user.run()
    assert study.rollouts.deals == deals


def test_a_line_in_an_unfinished_game_does_not_show_the_cards_to_come():
    match = unfinished("eternal", 30, fire="human")
    user, _ = studying(match)
    assert user.screen.line.state.deck != match.state_at(0).deck
    assert user.screen.line.state.hand("fire") == match.state_at(0).hand("fire")
