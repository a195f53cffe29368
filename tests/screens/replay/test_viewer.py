import numpy as np
import pytest

from remake.core.seats import ALL_SEEING, PUBLIC
from remake.match import Match
from remake.rules import GAMES
from remake.screens.replay.controller import Counter, SmallPopUp, Timeline
from remake.screens.replay.graph import SidebarGraph
from remake.screens.replay.turn_list import TurnList
from remake.screens.title import TitleScreen
from remake.storage.folders import home
from remake.toolbox.events import CapsLock, Key, KeyDown, MouseDown, MouseUp
from remake.toolbox.graphics.geometry import Point
from tests.screens.replay.games import analysed, finished, unfinished, watching
from tools.user import User

either_game = pytest.mark.parametrize("game", GAMES)


def position(user):
    return user.screen.playhead.position


@either_game
def test_a_replay_plays_to_its_end_and_leaves_the_match_as_it_was(game):
    match = finished(game)
    match.seek(7)
    record = match.to_text()
    user = watching(match, None)
    user.type("====")
    user.run_until(lambda: not user.screen.playing)
    assert position(user) == match.length
    assert (match.position, match.to_text()) == (7, record)
    assert not list(home().games.glob("*"))
    user.press(" ")
    assert user.screen.playing and position(user) == 0


@either_game
def test_a_position_looks_the_same_whether_it_is_played_to_or_jumped_to(game):
    match = unfinished(game, 24)
    played, jumped = watching(match), watching(match)
    analysed(played), analysed(jumped)
    playhead = played.screen.playhead
    for goal in (3, 11, 12, 24):
        played.press(" ")
        played.run_until(lambda goal=goal: playhead.position == goal)
        if played.screen.playing:
            played.press(" ")
        jumped.press(Key.END)
        jumped.send(*[KeyDown(Key.LEFT)] * (24 - goal))
        assert np.array_equal(played.picture(), jumped.picture())


def test_it_opens_standing_after_a_turn():
    user, match = User(), finished("eternity")
    user.app.navigation.watch(match, 10)
    user.settle()
    assert (position(user), user.screen.turn, user.screen.playing) == (match.end_of_turn(10), 10, False)
    assert user.find(Counter).text == f"After turn 10 of {match.turn_count}"


@either_game
def test_the_keys_step_by_action_and_by_turn_and_stop_at_the_ends(game):
    match = finished(game)
    user = watching(match)
    for key, expected in [
        (Key.LEFT, 0),
        (Key.UP, 0),
        (Key.PAGE_UP, 0),
        (Key.RIGHT, 1),
        (Key.DOWN, match.end_of_turn(match.state_at(1).turn)),
        (Key.HOME, 0),
        (Key.PAGE_DOWN, match.end_of_turn(10)),
        (Key.UP, match.end_of_turn(9)),
        (Key.RIGHT, match.end_of_turn(9) + 1),
        (Key.UP, match.end_of_turn(9)),
        (Key.END, match.length),
        (Key.RIGHT, match.length),
        (Key.DOWN, match.length),
        (Key.LEFT, match.length - 1),
    ]:
        user.press(key)
        assert position(user) == expected, key


def test_the_buttons_and_the_menu_do_what_the_keys_do():
    match = finished("eternity")
    user = watching(match)
    user.click("Next")
    user.choose("Replay", "Next Turn")
    user.press(Key.DOWN, command=True)
    user.click("Back")
    assert position(user) == match.end_of_turn(2)
    user.click("Play")
    assert user.screen.playing and user.find("Pause")
    user.press("k", command=True)
    assert not user.screen.playing


def test_no_two_menu_items_share_a_key():
    user = watching(Match.new("eternity", ["fire", "air", "earth", "water"], 1))
    keys = [item.key.lower() for menu in user.desktop.menus for item in menu.items if item.key]
    assert len(keys) == len(set(keys)) and "m" not in keys


def test_a_step_button_repeats_while_it_is_held():
    user = watching(finished("eternity"))
    at = user.point("Next")
    user.send(MouseDown(at))
    user.run(60)
    user.send(MouseUp(at))
    reached = position(user)
    user.run(30)
    assert position(user) == reached > 5


def test_speeds_are_true_to_their_names():
    def ticks_to_finish(speed):
        user = watching(unfinished("eternity", 9))
        user.pick(user.find(SmallPopUp), speed)
        user.press(" ")
        start = user.desktop.ticks
        user.run_until(lambda: not user.screen.playing)
        return user.desktop.ticks - start

    normal = ticks_to_finish("1×")
    assert ticks_to_finish("¼×") == pytest.approx(normal * 4, abs=4)
    assert ticks_to_finish("16×") == pytest.approx(normal / 16, abs=1)


@pytest.mark.parametrize(("keys", "heard"), [("", True), ("=", True), ("==", False), ("=======", False)])
def test_sounds_are_heard_at_moderate_speeds_only(keys, heard):
    user = watching(finished("eternity"), 1)
    user.machine.sounds.clear()
    user.type(f"{keys} ")
    user.run(200)
    assert bool(user.machine.sounds) == heard


@either_game
def test_the_jumps_visit_every_mark_in_both_directions(game):
    match = finished(game)
    marked = [
        after
        for after in range(1, match.length + 1)
        if any(event.mark for event in match.events_between(after - 1, after, ALL_SEEING))
    ]
    user, visited = watching(match), []
    for key in "]" * len(marked) + "[" * (len(marked) - 1):
        user.press(key)
        visited.append(position(user))
    assert len(marked) > 2 and visited == marked + marked[-2::-1]

    user.press(" ")
    for after in marked[1:3]:
        user.press("]")
        assert user.screen.playing and position(user) == after - 1


def test_the_timeline_can_be_dragged_past_either_end():
    match = finished("eternity")
    user = watching(match, 100)
    timeline = user.find(Timeline)
    slider = Point(timeline.x_of(100) + 3, timeline.rect.centre.y)
    user.click(slider)
    assert position(user) == 100
    user.drag(slider, Point(900, 10))
    assert position(user) == match.length
    user.click(timeline.rect.centre)
    assert timeline.x_of(position(user)) == timeline.rect.centre.x
    assert position(user) == pytest.approx(match.length / 2, abs=match.length / timeline.span.width)
    user.drag(timeline.rect.centre, Point(-50, 700))
    assert position(user) == 0


@either_game
def test_the_story_follows_the_picture_and_can_be_scrolled_and_clicked(game):
    match = finished(game)
    user = watching(match)
    story = user.find(TurnList)
    for shown in range(match.length):
        user.send(KeyDown(Key.RIGHT))
        place = dict(story.places())[shown]
        assert story.rect.top < place.top and place.bottom < story.rect.bottom
    user.scroll(story, -30)
    assert position(user) == match.length
    action, place = next(each for each in list(story.places())[2:] if each[1].height)
    user.click(Point(place.centre.x, place.bottom - 3))
    assert position(user) == action + 1 < match.length - 20
    user.drag(Point(story.rect.right - 9, story.rect.centre.y), Point(0, 0))
    user.click(story.rect.origin.moved(60, 14))
    assert position(user) == match.end_of_turn(1)


@either_game
def test_a_finished_game_can_be_seen_from_any_side_without_a_question(game):
    user = watching(finished(game), 12)
    assert user.screen.seat == ALL_SEEING
    everything = user.picture()
    user.press("2")
    assert user.screen.seat == PUBLIC and not user.desktop.windows
    assert not np.array_equal(everything[20:440, 180:], user.picture()[20:440, 180:])
    user.choose("Replay", "As Isobar (Air)")
    assert user.screen.seat == user.screen.analysis.viewpoint == "air"


@either_game
@pytest.mark.parametrize(("humans", "seat"), [(["air"], "air"), (["fire", "air"], PUBLIC), ([], PUBLIC)])
def test_an_unfinished_game_asks_before_it_shows_more(game, humans, seat):
    user = watching(unfinished(game, **dict.fromkeys(humans, "human")), 12)
    viewer = user.screen
    assert viewer.seat == viewer.analysis.viewpoint == seat
    user.choose("Replay", "All Secrets")
    assert "unfinished" in user.texts()[0] and viewer.seat == seat
    user.press(Key.RETURN)
    assert viewer.seat == viewer.analysis.viewpoint == seat
    user.press("3")
    user.click("Show")
    assert viewer.seat == "fire"
    user.press("1")
    user.click("Show")
    user.press("4")
    assert viewer.seat == "air" and not user.desktop.windows


def test_the_coach_does_not_judge_a_hidden_hand():
    user = watching(unfinished("eternal", finished("eternal").length - 1, air="human"))
    assert all(mistake.seat == "air" for mistake in analysed(user).mistakes)
    user.press("1")
    user.click("Show")
    assert any(mistake.seat == "fire" for mistake in analysed(user).mistakes)


@either_game
def test_a_jump_to_a_mistake_stops_and_shows_the_better_choice(game):
    user = watching(finished(game))
    viewer, worst = user.screen, max(analysed(user).mistakes, key=lambda mistake: mistake.cost)
    user.press(Key.END)
    for mistake in reversed(viewer.analysis.mistakes):
        user.press("u")
        assert position(user) == mistake.position and viewer.note.decision == mistake
    user.press(Key.END)
    graph = user.find(SidebarGraph)
    user.click(Point(graph.x_of(worst.position), graph.span.bottom + 5))
    assert viewer.note.decision == worst
    pointed_out = user.picture()
    user.press(" ")
    assert viewer.note is None
    assert not np.array_equal(pointed_out[20:440], user.picture()[20:440])


@either_game
def test_play_from_here_starts_a_new_game_and_leaves_the_old_one(game):
    match = finished(game)
    record = match.to_text()
    user = watching(match, 14)
    user.choose("Replay", "Play From Here…")
    user.pick("Fire:", "Human")
    user.pick("Air:", "Human")
    user.click("Play")
    assert user.app.navigation.table.whole_match().actions == match.actions[:14]
    assert user.app.navigation.table.whole_match().players == {"fire": "human", "air": "human"}
    assert (match.position, match.to_text()) == (match.length, record)
    assert len(list(home().games.iterdir())) == 1


def test_there_is_no_playing_on_from_the_end_of_a_finished_game():
    user = watching(finished("eternal"))
    user.press(Key.END)
    user.press("b")
    assert not user.desktop.windows and not user.screen.can_play_from_here()


def test_caps_lock_stops_everything_until_it_is_off():
    user = watching(finished("eternity"), None)
    user.run(100)
    running = user.picture()
    user.send(CapsLock(on=True))
    user.run()
    paused, reached = user.picture(), position(user)
    user.press(Key.END)
    user.run(100)
    assert np.array_equal(user.picture(), paused) and not np.array_equal(paused, running)
    user.send(CapsLock(on=False))
    user.run(200)
    assert reached < position(user) < 20


def test_a_game_watched_from_its_table_can_be_continued_from_the_main_menu():
    user = User()
    user.sit_down(unfinished("eternity", fire="human"))
    actions = user.match.actions
    user.press("r", command=True)
    user.press(Key.ESCAPE)
    assert isinstance(user.screen, TitleScreen)
    user.click("Continue")
    assert user.app.navigation.table.whole_match().actions == actions


@either_game
def test_nothing_is_drawn_while_nothing_changes(game):
    user = watching(finished(game))
    analysed(user)
    user.press("j")
    user.run()
    for _ in range(20):
        user.app.tick()
        assert user.app.frame() is None


@either_game
def test_everything_has_a_balloon(game):
    user = watching(unfinished(game))
    user.desktop.balloons = True
    assert all(0 < len(user.balloon(control)) <= 255 for control in user.screen.controls)
    assert all(item.balloon for item in user.screen.menus()[0].items if item.text != "-")


@either_game
def test_a_game_without_any_action_survives_every_key(game):
    user = watching(Match.new(game, ["fire", "air"], 1), None)
    for key in [*" -=[]uj09g", *(key for key in Key if key is not Key.ESCAPE)]:
        user.send(KeyDown(key))
        user.run()
    for control in (TurnList, SidebarGraph, Timeline):
        user.click(user.find(control))
    user.press("i")
    user.run(3)
    user.click("Done")
    assert position(user) == 0 and not user.screen.playing
