import datetime

import pytest

from remake.progress.daily import battle_setup
from remake.screens.library.battle_calendar import BattleCalendar
from remake.screens.library.todays_battle import TodaysBattle
from remake.screens.replay.viewer import Viewer
from remake.storage.preferences import LastSetup
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.events import Key
from tests.storage.games import library_of, replayed
from tools.user import User

TODAY = datetime.date(1999, 12, 3)


def battle(days_ago=0, **more):
    day = TODAY - datetime.timedelta(days=days_ago)
    players = {"fire": "human", "air": "average:3"}
    return replayed("eternal-eight", players, names={"fire": "Zoë"}, day=day, daily=True, **more)


def visiting(today=lambda: TODAY, **preferences):
    user = User(**preferences)
    navigation = user.app.navigation
    user.desktop.open(TodaysBattle(user.app.services, navigation, navigation.documents, today))
    user.settle()
    return user


def test_play_sits_down_to_the_days_deal_under_the_name_typed():
    user = visiting()
    assert not user.find("Copy Result").enabled
    user.pick("Game:", "Eternal")
    user.type(" Ann ")
    user.press(Key.RETURN)
    assert user.match.setup == battle_setup("eternal", TODAY, "Ann")
    assert user.match.notes.lines()[2:] == ["daily"]


def test_the_name_is_the_last_battles_or_else_new_games():
    remembered = {"eternity": LastSetup({"air": "average", "fire": "human"}, {"air": "Old", "fire": "Bob"})}
    assert visiting(last_setups=remembered).find(TextField).text == "Bob"
    library_of(battle(1))
    assert visiting().find(TextField).text == "Zoë"


def test_a_name_that_no_record_could_hold_is_refused():
    user = visiting(last_setups={"eternity": LastSetup({"fire": "human"}, {"fire": "A\x07"})})
    user.click("Play")
    assert "control character" in user.texts()[0]


def test_an_unfinished_try_is_continued_and_not_begun_again():
    library = library_of(battle(actions=3))
    user = visiting()
    user.click("Continue")
    assert user.match.actions[:3] == battle().actions[:3] and len(library.paths()) == 1


def test_a_finished_try_can_be_told_and_watched():
    library_of(battle(1), battle())
    user = visiting()
    assert user.find(BattleCalendar).heading == "Streak: 2 days"
    user.click("Copy Result")
    user.run_until(lambda: user.machine.clipboard)
    _, outcome, figures = user.machine.clipboard.splitlines()
    assert outcome == "Ruled the day in 18 turns against an Adept. 2 days in a row."
    assert figures.startswith("Score ")
    user.settle()
    user.click("Replay")
    assert isinstance(user.front, Viewer)


@pytest.mark.parametrize("ticks", [0, 1])
def test_a_window_left_open_over_midnight_plays_the_new_days_battle(ticks):
    library_of(battle())
    dates = [TODAY]
    user = visiting(lambda: dates[-1])
    dates.append(TODAY + datetime.timedelta(days=1))
    user.run(ticks)
    assert user.find(BattleCalendar).today == dates[ticks]
    user.press(Key.RETURN)
    assert (user.match.setup.date, user.match.notes.is_first_daily_try) == (dates[-1], True)


def test_a_battle_begun_on_the_large_board_is_continued_there_and_keeps_the_streak():
    for days_ago, actions in (1, None), (0, 5):
        day = TODAY - datetime.timedelta(days=days_ago)
        library_of(replayed("eternity-two", {"air": "human"}, day=day, daily=True, actions=actions))
    user = visiting()
    assert user.find(BattleCalendar).heading == "Streak: 1 day"
    user.click("Continue")
    assert user.match.options["board"] == "large"


def test_a_second_try_is_practice():
    library_of(battle())
    user = visiting()
    user.click("Practise")
    assert user.match.notes.typed_number
