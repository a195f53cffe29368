"""What holds at the table of any game."""

from collections import Counter

import numpy as np
import pytest

from remake import Match, computer
from remake.core.game import Mark
from remake.core.seats import SEATS
from remake.players.eternal.network import Network
from remake.records.setup import Setup
from remake.rules import GAMES
from remake.rules.eternity.cards import Card
from remake.screens.table.time_to_undo import UNDO_TICKS
from remake.screens.title import TitleScreen
from remake.storage.preferences import Speed
from remake.toolbox.events import TICKS_PER_SECOND, CapsLock, Key, QuitRequested
from remake.toolbox.graphics.geometry import Point
from tests.screens.eternity.hands import point_of, seated
from tools.user import User

every_game = pytest.mark.parametrize("game", GAMES)


def watching_computers(game, **preferences):
    user = User(**preferences)
    user.app.navigation.play(Match.new(game, SEATS, seed=5, players=dict.fromkeys(SEATS, "average")))
    user.settle()
    return user


def against_a_computer(game, **preferences):
    user = User(**preferences)
    user.sit_down(Match.new(game, ["fire", "air"], seed=5, players={"air": "average"}))
    return user


def play_on(user, turns):
    adviser = computer(user.match.setup.game, "average")
    while user.match.state.turn <= turns:
        user.screen.play(adviser.choose(user.match.view("fire")))
        user.await_choice()


@every_game
def test_a_waiting_table_draws_nothing(game):
    user = against_a_computer(game, moving_world=False)
    user.run(2)
    for _ in range(120):
        user.app.tick()
        assert user.app.frame() is None


@every_game
def test_caps_lock_pauses_until_it_is_off(game):
    user = watching_computers(game)
    user.send(CapsLock(True))
    user.run(1)
    position, picture = user.match.position, user.picture()
    user.click(Point(400, 300))
    user.run(600)
    assert user.match.position == position
    user.send(CapsLock(False))
    user.run(600)
    assert user.match.position > position
    assert not np.array_equal(picture, user.picture())


def test_caps_lock_that_was_on_before_the_game_pauses_it_and_says_so():
    user = User()
    user.send(CapsLock(True))
    user.app.navigation.play(Match.new("eternity", ["fire", "air"], seed=5))
    user.run(300)
    user.press("D")
    user.run(300)
    assert user.match.actions == []
    assert "Caps Lock" in user.app.services.pause.notice


def test_the_menu_pauses_and_a_click_goes_on():
    user = watching_computers("eternity")
    user.choose("Game", "Pause")
    position = user.match.position
    user.run(600)
    assert user.match.position == position
    user.click(Point(400, 300))
    user.run(600)
    assert user.match.position > position


def test_nothing_happens_behind_the_help_until_it_is_collapsed():
    user = watching_computers("eternity")
    user.choose("Help", "Rules and Controls")
    position = user.match.position
    user.run(600)
    assert user.match.position == position
    user.click(user.front.collapse_box.centre)
    user.run(600)
    assert user.match.position > position


@every_game
def test_every_turn_is_on_disk_as_soon_as_it_ends(game):
    user = watching_computers(game, speed=Speed.FASTEST)
    for turn in range(2, 8):
        user.run_until(lambda turn=turn: user.match.state.turn == turn)
        assert Match.load(user.app.navigation.session.recorder.path).actions == user.match.actions


@every_game
def test_escape_in_mid_turn_loses_nothing_and_the_main_menu_continues(game):
    user = against_a_computer(game)
    play_on(user, 4)
    user.screen.play(user.match.legal_actions()[0])
    actions = user.match.actions
    user.press(Key.ESCAPE)
    assert isinstance(user.screen, TitleScreen)
    user.click("Continue")
    assert user.match.actions[: len(actions)] == actions
    assert len(user.app.services.library.paths()) == 1


def test_quitting_loses_nothing_and_the_next_launch_continues():
    user = against_a_computer("eternity")
    play_on(user, 4)
    user.press("d")
    user.press("q", command=True)
    assert user.app.finished
    later = User()
    later.press(Key.RETURN)
    assert later.match.actions[: user.match.length] == user.match.actions


def test_there_is_nothing_to_continue_at_first():
    assert not User().is_offered("Continue")


def test_a_second_window_is_told_that_a_game_is_in_play_until_the_first_has_left_it():
    first = against_a_computer("eternity")
    play_on(first, 4)
    (path,), second = first.app.services.library.paths(), User()
    before = path.read_bytes()
    second.click("Continue")
    assert "being played in another window" in second.texts()[0]
    assert path.read_bytes() == before
    second.click("OK")
    play_on(first, 6)
    first.press(Key.ESCAPE)
    second.click("Continue")
    assert (second.match.state.turn, second.app.services.library.paths()) == (7, [path])


def test_a_game_that_cannot_be_recorded_says_so_and_is_not_left_without_asking(eternity_home):
    (eternity_home / "games").write_text("a file in the folder's place")
    user = User()
    user.sit_down(Match.new("eternity", ["fire", "air"], seed=2))
    user.type("dp")
    user.run_until(lambda: user.desktop.windows, limit=1000)
    assert "not being recorded" in user.texts()[0]
    user.click("OK")
    user.send(QuitRequested(), QuitRequested())
    assert (user.app.finished, len(user.desktop.windows)) == (False, 1)
    user.click("Save…")
    user.press(Key.RETURN)
    assert user.app.finished
    assert [Match.load(path).setup.seed for path in eternity_home.glob("*.eternity")] == [2]


def test_undo_takes_back_energy_but_not_the_card():
    user = seated(fire="O6 O9", top=Card("air", 3, 2))
    user.press("d")
    user.await_choice()
    user.press("z", command=True)
    assert user.match.actions == ["draw"]
    user.click(point_of("O6"))
    user.await_choice()
    user.choose("Edit", "Undo")
    user.click(point_of("O9"))
    assert user.match.actions == ["draw", "energy O9"]


def misclicking():
    """A user who has moved to O8 against a computer, and meant M4."""
    position = "fire O6 energy 2; air O20; next water move 2 energy 0"
    match = Match(Setup.new("eternity", SEATS[:2], 1, {"air": "average"}, options={"items": False}, position=position))
    match.play("draw")
    user = User()
    user.sit_down(match)
    user.click(point_of("O8"))
    user.run(60)
    return user


def test_a_click_on_the_x_that_was_meant_is_no_hurry_and_leads_to_the_undo_button():
    user = misclicking()
    user.click(point_of("M4"))
    user.run(UNDO_TICKS - 10)
    said = user.screen.scene.messages
    assert said.note == "To choose again, click Undo."
    user.click(user.screen.renderer.sheet.undo_button(said).centre)
    user.click(point_of("M4"))
    assert user.match.actions == ["draw", "move O6 M4"]


def test_a_click_on_the_chosen_landing_ends_the_time_to_undo():
    user = misclicking()
    user.click(point_of("O8"))
    user.run(3)
    assert user.match.actions[:3] == ["draw", "move O6 O8", "draw"]
    assert user.screen.scene.messages.undo_left is None


def test_the_time_to_undo_stands_still_while_a_menu_is_open():
    user = misclicking()
    user.press("m", command=True)
    user.run(3 * UNDO_TICKS)
    assert user.screen.access.can_undo


def test_a_tip_to_click_the_x_goes_when_that_is_done():
    user = User(tips_seen=("eternity-goal",))
    user.sit_down(Match(Setup.new("eternity", SEATS[:2], 1, position="next fire move 2 energy 0")))
    user.press("d")
    user.await_choice()
    assert "Click the X" in user.screen.strip.tip
    user.click(point_of("O4"))
    assert "Click the X" not in user.screen.strip.tip


def test_undo_does_not_take_back_a_fight():
    user = seated(fire="O6", air="O8")
    user.click(point_of("O8"))
    user.press("z", command=True)
    assert user.match.actions == ["move O6 O8"]


@every_game
def test_a_hint_gives_the_three_best_choices_in_order_until_one_is_taken(game):
    user = against_a_computer(game)
    adviser = computer(game, "average")
    while len(user.match.legal_actions()) < 4:
        user.screen.play(adviser.choose(user.match.view("fire")))
        user.await_choice()
    user.choose("Game", "Hint")
    user.click("Show Hint")
    hints = user.screen.hints.shown
    chances = [float(hint.chance.rstrip("%")) for hint in hints]
    assert len(hints) == 3
    assert chances == sorted(chances, reverse=True)
    assert all(hint.action in user.match.legal_actions() and hint.reason for hint in hints)
    user.screen.play(hints[0].action)
    assert user.screen.hints.shown == []


@every_game
def test_a_tip_is_shown_once_and_tips_can_be_switched_off(game):
    first_tip = against_a_computer(game).screen.strip.tip
    user = against_a_computer(game)
    assert first_tip
    assert user.screen.strip.tip != first_tip
    user = against_a_computer(game, tips_seen=())
    user.run(1)
    user.click("No Tips")
    assert against_a_computer(game, tips_seen=()).screen.strip.tip == ""


@pytest.mark.parametrize(
    ("game", "speed", "seconds"),
    [
        ("eternity", Speed.NORMAL, 0.8),
        ("eternity", Speed.FASTEST, 0.2),
        ("eternal", Speed.NORMAL, 1.25),
        ("eternal", Speed.FASTEST, 0.3),
    ],
)
def test_a_plain_turn_of_a_computer_lasts_about_as_long_as_its_speed_promises(game, speed, seconds):
    """Counted in ticks, so the machine's own speed has no part in it."""
    user = watching_computers(game, speed=speed)
    match, began = user.match, {}
    while not match.is_over and match.state.turn < 100:
        began.setdefault(match.state_at(max(0, match.position - 1)).turn, user.desktop.ticks)
        user.app.tick()
    plain = [
        began[turn + 1] - began[turn]
        for turn in range(2, max(began))
        if (events := match.events_between(match.end_of_turn(turn - 1), match.end_of_turn(turn), "fire"))
        and not any(isinstance(event.mark, Mark) for event in events)
    ]
    assert np.median(plain) / TICKS_PER_SECOND == pytest.approx(seconds, rel=0.25)


def test_volume_0_is_silent():
    user = watching_computers("eternity", volume=0)
    user.run(600)
    assert user.machine.sounds == []
    user = watching_computers("eternity", volume=1)
    user.run(600)
    assert {"shuffle", "card"} <= set(user.machine.sounds)


def test_no_tick_weighs_half_of_the_positions_of_a_computers_decision(monkeypatch):
    weighed, chances = Counter(), Network.chances

    def counted(network, sketches):
        weighed[user.desktop.ticks] += len(sketches)
        return chances(network, sketches)

    monkeypatch.setattr(Network, "chances", counted)
    user = watching_computers("eternal")
    while user.match.position == 0:
        user.app.tick()
        user.app.frame()
    assert max(weighed.values()) < weighed.total() / 2
