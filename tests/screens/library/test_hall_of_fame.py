import pytest

from remake import Match
from remake.progress.accuracy import Accuracies
from remake.screens.library.accuracy_graph import AccuracyGraph
from remake.screens.library.hall_of_fame import open_hall_of_fame
from remake.screens.library.rivals_beaten import RivalsBeaten
from remake.screens.replay.viewer import Viewer
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.events import Key
from tests.campaign.tries import finished
from tests.storage.games import library_of, replayed
from tools.user import User


def duel(winner="Ann", loser="Bob", **notes):
    return replayed("eternal-eight", {"fire": "human", "air": "human"}, names={"fire": winner, "air": loser}, **notes)


def visiting():
    user = User()
    open_hall_of_fame(user.app.services, user.app.navigation, user.app.navigation.documents)
    user.settle()
    return user


def standings(user):
    return [(tally.name, tally.days_ruled) for tally in user.front.shown]


def judged(user):
    graph = user.find(AccuracyGraph)
    user.run_until(lambda: not graph.unjudged)
    return [figure for _, figure in graph.figures]


def test_an_empty_hall_says_so_and_has_nothing_to_replay():
    user = visiting()
    assert any("has counted yet" in text for text in user.texts()) and not user.find("Replay").enabled
    user.press(Key.ESCAPE)
    assert not user.desktop.windows


def test_it_opens_on_all_games_and_each_game_has_its_own_names():
    against_an_adept = replayed("eternity-two", {"air": "human", "water": "average:3"})
    library_of(against_an_adept, duel(), duel(), duel("Bob", "Ann"), duel("Cy", hints=True))
    user = visiting()
    assert standings(user) == [("Ann", 2), ("Player", 1), ("Bob", 1)]
    user.pick("Game:", "Eternity")
    assert standings(user) == [("Player", 1)] and "Next for Player: to beat a Master." in user.texts()


def test_house_rules_have_a_table_of_their_own():
    quick = Match.new(
        "eternity", ["fire", "air"], 1, {"air": "average"}, options={"tokens_to_win": 2, "flying_start": True}
    )
    quick.note(resigned="fire")
    library_of(quick, replayed("eternity-two", {"air": "human"}))
    user = visiting()
    assert standings(user) == [("Player", 1)]
    user.pick("Game:", "Eternity")
    user.pick("Rules:", "Quick Game")
    assert standings(user) == [("Player", 0)]


def test_it_shows_the_marks_and_the_rivals_of_a_campaign():
    won = finished("hot-potato", won=True, player="Zoë")
    library_of(won)
    user = visiting()
    assert [rival.name for rival in user.find(RivalsBeaten).levels] == ["Rubble"]
    (names,) = (part for part in user.front.describe() if part.options and "Zoë" in part.options[0])
    assert f"{len(won.notes.marks)} marks" in names.options[0]
    assert not user.find("Replay").enabled


def test_a_fastest_win_can_be_replayed():
    library_of(duel())
    user = visiting()
    user.click("Replay")
    assert isinstance(user.front, Viewer) and user.match.actions == duel().actions


def test_accuracy_is_each_names_own_and_is_worked_out_only_once(monkeypatch):
    library_of(duel(), duel("Bob", "Ann"))
    user = visiting()
    anns = judged(user)
    user.click_row(user.find(ListBox), 1)
    assert judged(user) == anns[::-1] != anns
    monkeypatch.setattr(Accuracies, "judging", lambda *_: pytest.fail("the cache was not used"))
    assert judged(visiting()) == anns


def test_a_game_whose_turns_prove_false_leaves_the_hall():
    library = library_of(duel("Cy"), duel())
    forged = library.paths()[0]
    forged.write_bytes(forged.read_bytes().replace(b"won by fire", b"won by air"))
    user = visiting()
    user.run_until(lambda: standings(user) == [("Cy", 1), ("Bob", 0)], limit=2000)
