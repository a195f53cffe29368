import numpy as np
import pytest

from remake import Match, computer
from remake.battles import BATTLES, BY_NAME
from remake.campaign import story
from remake.screens.campaign import briefing, words
from remake.screens.campaign.daylight import provinces, world_with
from remake.screens.campaign.lands import site_of
from remake.screens.campaign.map import MapScreen
from remake.screens.campaign.page import StoryScreen, panel_for
from remake.screens.campaign.result import ResultScreen
from remake.screens.campaign.table import goal_of
from remake.screens.replay.film.screen import HighlightsScreen
from remake.screens.replay.viewer import Viewer
from remake.screens.rivals.faces import Mood
from remake.screens.title import TitleScreen
from remake.screens.victory import VictoryScreen
from remake.toolbox.events import Key
from remake.toolbox.graphics.fonts import GENEVA_9, GENEVA_12
from tests.campaign.tries import finished, played, resigned
from tools.user import User

FIRST, SECOND, THIRD, FOURTH = BATTLES[:4]


def with_library(*matches):
    user = User(speed="fastest")
    for match in matches:
        user.app.services.games.begin(match).record()
    user.app.navigation.main_menu()
    user.settle()
    return user


def on_the_map(*matches):
    user = with_library(*matches)
    user.click("Campaign")
    user.settle()
    if isinstance(user.screen, StoryScreen):
        user.press("x")
    return user


def lit_plate(user):
    return next(control.label for control in user.screen.controls if control.default)


def at_the_result(user, match):
    user.app.navigation.play(match)
    user.settle()
    user.run(25)
    user.run_until(lambda: user.screen.is_won or user.screen.advice)


def words_of(user):
    return " ".join(part.name for part in user.screen.describe())


def test_a_newcomer_is_led_to_the_lessons_and_then_to_the_first_day():
    assert lit_plate(User()) == "Lessons"
    assert lit_plate(User(lessons_done=("eternity: Leave the Base",))) == "Campaign"


def test_the_title_leads_back_to_the_campaign_only_if_that_was_played_last():
    user = with_library(finished(FIRST.name, won=True, player="Zoë"))
    assert lit_plate(user) == "Campaign"
    assert "Zoë’s campaign has reached day 1. Next: The Front Door." in words_of(user)
    ordinary = Match.new("eternal", ["fire", "air"], 1, {"air": "average"})
    ordinary.note(resigned="fire")
    assert lit_plate(with_library(ordinary)) == "Play Eternity"


def test_a_waiting_battle_comes_first_on_the_title():
    waiting = Match.battle(FIRST.name, 1)
    waiting.play("draw")
    user = with_library(waiting)
    assert user.is_offered("Continue") and lit_plate(user) == "Continue"


@pytest.mark.parametrize("key", ["q", " ", Key.RETURN, Key.ESCAPE])
def test_any_key_skips_a_page_of_the_story(key):
    user = User()
    user.click("Campaign")
    user.settle()
    assert user.screen.page == story.page("day 1")
    user.run(2)
    assert user.machine.sounds.count("voice-ember-pleased") == 1
    user.press(key)
    assert isinstance(user.screen, MapScreen)


def test_a_battle_is_played_left_continued_and_finished_with_its_marks_in_the_record():
    user = on_the_map()
    user.click("Name")
    user.type("Zoë")
    user.press(Key.RETURN)
    user.click("Play")
    assert user.screen.page == story.page(f"before {FIRST.name}")
    user.press(" ")
    user.settle()
    user.await_choice()
    user.press("d")
    user.await_choice()
    setup = user.match.setup
    user.press(Key.ESCAPE)
    user.settle()
    user.click("Continue")
    user.settle()
    user.await_choice()
    assert (user.match.setup, setup.names) == (setup, {"fire": "Zoë"})
    while table := user.app.navigation.table:
        table.play(computer("eternity", "average").choose(table.view))
        user.await_choice()
    assert isinstance(user.screen, ResultScreen)
    (path,) = user.app.services.library.paths()
    recorded = Match.load(path)
    assert "skill" in recorded.notes.marks
    assert ("win" in recorded.notes.marks) == ("fire" in recorded.winners)


def test_a_newcomer_still_gets_tips_at_a_battle_and_the_idea_shows_between_them():
    user = User()
    user.sit_down(Match.battle(FIRST.name, 1))
    assert user.screen.strip.tip
    with_tip = user.picture()[450:]
    user.click("No Tips")
    user.run(2)
    assert not np.array_equal(user.picture()[450:], with_tip)
    assert FIRST.idea in words_of(user)


def test_a_closed_battle_cannot_be_played_and_says_what_opens_it():
    user = on_the_map()
    user.click(site_of(SECOND))
    assert not user.find("Play").enabled
    assert "win Hot Potato, or try it three times" in words_of(user)
    user.press(Key.LEFT)
    assert (user.screen.chosen, user.find("Play").enabled) == (FIRST, True)


def test_a_new_day_dawns_before_its_first_battle():
    user = on_the_map(*(finished(battle.name, won=True) for battle in BATTLES[:3]))
    user.press(Key.RETURN)
    user.settle()
    assert user.screen.page == story.page("day 2")
    user.press(" ")
    assert user.screen.page == story.page(f"before {FOURTH.name}")


def test_a_win_brings_day_to_its_province_and_moves_on_to_the_next_battle():
    user = on_the_map()
    own, other = (site_of(battle).moved(0, -16) for battle in (FIRST, BATTLES[12]))
    before = user.picture()
    at_the_result(user, finished(FIRST.name, won=True))
    user.click("Onward")
    user.settle()
    user.run(100)
    after = user.picture()
    assert user.screen.chosen == SECOND
    assert after[own.y, own.x] != before[own.y, own.x]
    assert after[other.y, other.x] == before[other.y, other.x]


def test_after_a_loss_the_coach_offers_the_costliest_moment():
    user = User()
    at_the_result(user, finished(THIRD.name, won=False))
    advice = user.screen.advice
    assert advice.text in words_of(user)
    user.click("Show Me")
    user.settle()
    assert isinstance(user.screen, Viewer)
    assert user.screen.playhead.position == advice.position


def test_escape_goes_from_a_battles_replay_back_to_its_result():
    user = User()
    at_the_result(user, finished(THIRD.name, won=False))
    user.click("Show Me")
    user.press(Key.ESCAPE)
    assert user.is_offered("Try Again")


def test_escape_goes_from_the_replay_of_an_unfinished_battle_back_to_its_table():
    user = User()
    user.sit_down(match := Match.battle(FIRST.name, 1))
    user.app.navigation.watch(match)
    user.settle()
    user.press(Key.ESCAPE)
    assert user.app.navigation.table.whole_match() is match


@pytest.mark.parametrize("won", [True, False])
def test_the_result_screen_shows_the_highlights_and_is_there_again_afterwards(won):
    user = User()
    at_the_result(user, finished(FIRST.name, won=won))
    result = user.screen
    user.click("Highlights")
    user.run_until(lambda: isinstance(user.screen, HighlightsScreen))
    user.settle()
    user.press(Key.ESCAPE)
    user.settle()
    assert user.screen is result


def test_the_third_loss_says_that_the_way_is_open_and_another_try_is_dealt_afresh():
    user = with_library(resigned(FIRST.name, 1, "Zoë"), resigned(FIRST.name, 2, "Zoë"))
    at_the_result(user, resigned(FIRST.name, 3, "Zoë"))
    assert "The next battle is now open." in words_of(user)
    user.click("Try Again")
    user.settle()
    setup = user.match.setup
    assert (setup.battle, setup.names) == (FIRST.name, {"fire": "Zoë"})
    assert setup.seed != 3


def test_winning_the_last_battle_leads_to_the_ending():
    user = User()
    at_the_result(user, finished(BATTLES[-1].name, won=True))
    user.press(Key.RETURN)
    user.settle()
    assert user.screen.page == story.page(story.ENDING)
    user.press(" ")
    user.press(Key.ESCAPE)
    user.settle()
    assert isinstance(user.screen, TitleScreen)


def test_a_battle_that_this_release_does_not_know_ends_as_any_game(monkeypatch):
    user, match = User(), played(FIRST.name, 1)
    monkeypatch.delitem(BY_NAME, FIRST.name)
    user.app.navigation.play(match)
    user.settle()
    assert isinstance(user.screen, VictoryScreen)


def test_each_site_stands_in_its_own_province():
    numbers = provinces()
    assert [numbers[site.y, site.x] for site in map(site_of, BATTLES)] == list(range(1, len(BATTLES) + 1))


def test_the_world_is_brighter_for_each_win():
    green = [np.mean(world_with(BATTLES[:count]).pixels >> 5 & 63) for count in (0, 1, 10, 21)]
    assert green == sorted(set(green))


def test_every_page_of_the_story_fits_and_has_faces_for_its_moods():
    for heading, page in story.pages().items():
        room = 260 if heading.startswith(("won", "lost")) else 340
        assert panel_for(page, StoryScreen.BOTTOM, "Title").height <= room, heading
        assert {each.mood.upper() for each in page if each.speaker} <= set(Mood.__members__)


@pytest.mark.parametrize("battle", BATTLES, ids=lambda battle: battle.name)
def test_a_battles_words_fit_the_map_and_the_table(battle):
    assert len(GENEVA_12.wrap(battle.idea, briefing.WORDS.width)) <= 2
    assert all(GENEVA_9.width(line) <= briefing.WORDS.width - 16 for line in words.tasks(battle).values())
    assert GENEVA_9.width(words.setting(battle)) <= briefing.WORDS.width
    assert len(GENEVA_9.wrap(goal_of(battle).text, 395)) <= 2
