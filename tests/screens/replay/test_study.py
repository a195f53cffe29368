import pytest

from remake.core.seats import renamed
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
    chances, rows = dict(judge.choices(view)), user.screen.choices.rows
    assert sorted(row.action for row in rows) == sorted(view.legal_actions())
    assert [chances[row.action] for row in rows] == sorted(chances.values(), reverse=True)
    name = {"fire": "Scoria", "air": "Isobar"}.get
    assert all(
        row[2:4] == (percent(chances[row.action]), renamed(judge.reason(view, row.action), name)) for row in rows
    )


@each_game
def test_a_variation_is_tried_and_taken_back_and_nothing_is_saved(game, eternity_home):
    match = finished(game)
    record, (user, view) = match.to_text(), studying(match)
    user.press(Key.DOWN)
    before, second = user.picture(), user.screen.choices.rows[1].action
    user.press(Key.RETURN)
    user.run(600)
    assert user.screen.variation.actions[0] == second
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
    figures = [row.figure for row in study.choices.rows]
    assert sum("±" in figure for figure in figures) == min(3, len(figures))
    chances = [float(figure.partition("%")[0]) for figure in figures]
    assert chances == sorted(chances, reverse=True)
    user.click("Stop Looking")
    deals = study.rollouts.deals
    for _ in range(50):
        user.run()
    assert study.rollouts.deals == deals
    rows = study.choices.rows
    user.press(Key.RETURN)
    user.run(600)
    user.press(Key.LEFT)
    assert study.choices.rows == rows


def test_a_variation_in_an_unfinished_game_does_not_show_the_cards_to_come():
    match = unfinished("eternal", 30, fire="human")
    user, _ = studying(match)
    assert user.screen.variation.state.deck != match.state_at(0).deck
    assert user.screen.variation.state.hand("fire") == match.state_at(0).hand("fire")


def test_a_variation_that_reaches_a_rivals_turn_still_exports_ones_own_view(eternity_home):
    user, _ = studying(unfinished("eternal", 30, fire="human"))
    while user.screen.variation.state.player == "fire":
        user.press(Key.RETURN)
        user.run(600)
    user.choose("File", "Export…")
    user.click("The story of the game (text)")
    user.click("Export…")
    user.press(Key.RETURN)
    user.run_until(lambda: not user.desktop.windows)
    (story,) = eternity_home.glob("*.txt")
    assert "As Fire saw it." in story.read_text(encoding="utf-8")
