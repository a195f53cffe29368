import os
from pathlib import Path

import pytest

from remake import Match
from remake.players.autoplay import play_out
from remake.screens.library.past_games import PastGames
from remake.screens.library.standings import Standings
from remake.screens.replay.viewer import Viewer
from remake.storage.folders import home
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.events import Key
from tests.screens.replay.games import PLAYERS, finished, unfinished
from tests.storage.games import library_of, replayed
from tools.user import User


def record(*texts):
    """Fill the library, the latest game first."""
    home().games.mkdir(parents=True, exist_ok=True)
    paths = [home().games / f"{number}.eternity" for number in range(len(texts))]
    for age, (path, text) in enumerate(zip(paths, texts, strict=True)):
        path.write_text(text, encoding="utf-8")
        os.utime(path, (10**9 - age, 10**9 - age))
    return paths


def browsing():
    user = User()
    user.click("Past Games")
    return user


def enabled(user):
    return [label for label in ("Replay", "Continue", "Delete…") if user.find(label).enabled]


def first_row(user):
    return user.find(ListBox).describe_row(0)


@pytest.mark.parametrize(
    ("rivals", "words"),
    [(True, "Scoria Novice and Isobar Master; {} won"), (False, "Offensive Novice and Average Master; {} won")],
)
def test_computers_have_the_names_that_they_had_at_the_table(rivals, words):
    match = Match.new("eternal", ["fire", "air"], 1, {"fire": "offensive:1", "air": "average"}, options={"copies": 11})
    play_out(match)
    library_of(match)
    user = User(rivals=rivals)
    user.click("Past Games")
    (winner,) = match.winners
    assert words.format({"fire": "Scoria", "air": "Isobar"}[winner] if rivals else winner.title()) in first_row(user)


def test_an_empty_library_says_so():
    user = browsing()
    user.press(Key.RETURN)
    user.press(Key.DELETE)
    assert any("not played" in text for text in user.texts()) and enabled(user) == []
    user.press(Key.ESCAPE)
    assert not user.desktop.windows


def test_a_game_can_be_replayed_but_continued_only_if_unfinished():
    done, begun = finished("eternal"), unfinished("eternity", fire="human", air="human")
    record(done.to_text(), begun.to_text())
    user = browsing()
    assert enabled(user) == ["Replay", "Delete…"]
    user.press(Key.RETURN)
    assert isinstance(user.front, Viewer) and user.match.actions == done.actions
    user.press("l", command=True)
    user.press(Key.DOWN)
    user.click("Continue")
    assert user.app.navigation.table.whole_match().actions == begun.actions
    assert len(list(home().games.iterdir())) == 2


def test_deleting_asks_first_and_the_main_menu_forgets_the_game():
    begun, other = record(unfinished("eternal").to_text(), finished("eternal").to_text())
    user = browsing()
    user.click("Delete…")
    user.press(Key.RETURN)
    assert begun.exists()
    user.press(Key.BACKSPACE)
    user.click("Delete")
    assert not begun.exists() and [entry.path for entry in user.front.shown] == [other]
    user.click("Done")
    assert not user.is_offered("Continue")


def test_a_game_that_cannot_be_deleted_stays_in_the_list(monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    record(finished("eternal").to_text())
    user = browsing()
    monkeypatch.setattr(Path, "unlink", refuse)
    user.click("Delete…")
    user.click("Delete")
    assert "Permission denied" in user.texts()[0]
    user.click("OK")
    assert len(user.front.shown) == 1


def test_the_game_at_the_table_cannot_be_deleted_and_continues_where_it_is():
    user = User()
    user.sit_down(unfinished("eternity", fire="human"))
    table = user.screen
    user.press("l", command=True)
    assert enabled(user) == ["Replay", "Continue"]
    user.click("Continue")
    assert user.front is table


def test_damaged_records_are_shown_as_such_and_offer_their_whole_turns():
    text = finished("eternal").to_text()
    paths = record("\0\1", text[: text.index("\n4. ")], text.replace("\n6. ", "\n7. "))
    user = browsing()
    window = user.front
    assert [entry.summary is None for entry in window.shown] == [True, True, False]
    user.click("Replay")
    assert "not a record" in user.texts()[0]
    user.click("OK")
    user.click_row(user.find(ListBox), 2, double=True)
    user.click("Cancel")
    assert window.shown[2].summary is None and "3 games, 3 damaged" in user.texts()
    user.click_row(user.find(ListBox), 1, double=True)
    user.click("Open")
    assert isinstance(user.front, Viewer) and user.match.turn_count == 3
    assert all(path.exists() for path in paths)


def test_wins_are_counted_by_element_for_the_games_listed():
    games = [finished("eternal"), finished("eternal"), finished("eternity")]
    record(*(match.to_text() for match in games), unfinished("eternal").to_text())
    user = browsing()
    elements = user.find(Standings)
    assert elements.played == {"fire": 3, "air": 3}
    for seat in PLAYERS:
        assert elements.won[seat] == sum(seat in match.winners for match in games)
    user.pick("Show:", "Eternity")
    assert len(user.front.shown) == 1 and elements.played == {"fire": 1, "air": 1}


def test_typing_lists_only_the_games_of_that_name_and_deletes_none():
    named = [replayed("eternal-eight", {"air": "human"}, names={"air": name}) for name in ("Zoë", "Bob")]
    library_of(*named, replayed("eternal-eight", {"air": "human"}))
    user = browsing()
    user.type("ZOE")
    assert [entry.summary.setup.names for entry in user.front.shown] == [{"air": "Zoë"}]
    for _ in range(4):
        user.press(Key.BACKSPACE)
    assert len(user.front.shown) == 3
    user.type("player")
    assert [entry.summary.setup.names for entry in user.front.shown] == [{}]


def test_a_row_tells_names_levels_handovers_branches_and_resignations():
    players = {"fire": "human", "earth": "offensive:2", "water": "human"}
    match = replayed("eternal-tie", players, actions=9, names={"fire": "Zoë"}, branch=True, friends=("water",))
    match.hand_over("water", "average:3")
    match.note(resigned="fire")
    library_of(match)
    user = browsing()
    assert first_row(user).endswith("Zoë, Rubble Apprentice and Friend then Adept; Zoë resigned; 3 turns; Branch")
    assert enabled(user) == ["Replay", "Delete…"]


def test_a_game_with_friends_cannot_be_watched_until_it_is_over():
    library_of(replayed("eternal-eight", {"air": "human"}, actions=9, friends=("air",)))
    user = browsing()
    user.click_row(user.find(ListBox), 0, double=True)
    assert isinstance(user.front, PastGames) and enabled(user) == ["Continue", "Delete…"]


def test_the_main_menu_does_not_wait_for_a_thousand_games_to_be_read():
    record(*[finished("eternal").to_text()] * 1000)
    assert len(User().app.services.library.catalogue.unread) == 800


def test_a_thousand_games_are_read_a_few_at_a_time_while_the_list_is_in_use():
    user = User()
    paths = record(*[finished("eternal").to_text()] * 1000)
    user.app.dialogs.past_games()
    window = user.front
    assert isinstance(window, PastGames) and 11 <= len(window.shown) <= 50
    user.press(Key.DOWN)
    user.run(60)
    assert [entry.path for entry in window.shown] == paths
    assert user.find(ListBox).selected == 1 and "1,000 games" in user.texts()


def test_deleting_a_days_battle_says_that_the_streak_changes():
    library_of(replayed("eternal-eight", {"fire": "human"}, daily=True))
    user = browsing()
    user.click("Delete…")
    assert "streak" in user.texts()[0]
