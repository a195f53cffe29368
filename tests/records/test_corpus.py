import importlib
import re
import shutil

import pytest

from remake import Match
from remake.core.game import Event, Motive
from remake.core.seats import ALL_SEEING
from remake.records.format import FORMAT, TITLE
from remake.rules import GAMES
from remake.storage.preferences import LastSetup, PreferenceFile, Preferences, SavedMonitor, Speed
from tests.records.samples import CORPUS, path_of, sample, text_of

ENDINGS = {
    "eternal-rematch": "9 turns, unfinished",
    "eternity-battle": "1 turn, won by fire",
    "eternal-eight": "18 turns, won by fire",
    "eternal-mid-turn": "11 turns, unfinished",
    "eternal-points": "47 turns, won by water",
    "eternal-resigned": "8 turns, unfinished",
    "eternal-survival": "37 turns, won by fire",
    "eternal-tie": "40 turns, won by earth and water",
    "eternity-four": "275 turns, won by earth",
    "eternity-friends": "30 turns, won by water",
    "eternity-mid-turn": "17 turns, unfinished",
    "eternity-two": "133 turns, won by air",
}


def turns_in(text):
    return re.findall(r"(?m)^[0-9]+\. (.*) \[", text)


@pytest.mark.parametrize("name", sorted(path.stem for path in CORPUS.glob("*.eternity")))
def test_an_old_record_opens_whole_and_loses_nothing_in_todays_format(name):
    match = sample(name)
    assert str(match.ending) == ENDINGS[name]
    assert match.notes.lines() == re.findall("(?m)^note: (.*)", text_of(name))
    assert turns_in(match.to_text()) == turns_in(text_of(name))
    again = Match.from_text(match.to_text())
    assert (again.summary, again.state) == (match.summary, match.state)
    if text_of(name).startswith(f"{TITLE} {FORMAT}"):
        assert match.to_text().encode() == path_of(name).read_bytes()


@pytest.mark.parametrize("game", GAMES)
def test_the_corpus_has_every_kind_of_event(game):
    module = vars(importlib.import_module(f"remake.rules.{game}.events"))
    classes = [kind for name, kind in module.items() if isinstance(kind, type) and not name.startswith("_")]
    kinds = {kind for kind in classes if issubclass(kind, Event)} - {Event}
    matches = [sample(name) for name in ENDINGS if name.startswith(game)]
    assert {type(event) for match in matches for event in match.view(ALL_SEEING).events} - {Motive} == kinds


@pytest.mark.parametrize(
    ("name", "action", "phase"),
    [("eternity-mid-turn", "token 0", "draw"), ("eternal-mid-turn", "refill deck", "discard")],
)
def test_an_old_save_goes_on_from_the_middle_of_its_turn(name, action, phase):
    match = sample(name)
    match.play(action)
    assert match.to_dict()["phase"] == phase
    assert turns_in(match.to_text())[:-1] == turns_in(text_of(name))[:-1]


def test_a_record_of_format_2_keeps_its_names_rules_and_players():
    match = sample("eternity-friends")
    assert match.names == {"fire": "Zoë", "water": "Маша 🌊"}
    assert match.options == {
        "tokens_to_win": 1,
        "flying_start": True,
        "disasters": False,
        "items": False,
        "board": "large",
    }
    assert match.players == {"fire": "human", "air": "offensive:2", "water": "defensive:1"}


def test_the_second_releases_preferences_open_whole():
    setup = LastSetup(
        {"fire": "human", "air": "average:2"}, {"fire": "Zoë"}, {"wilds": 0, "ask_again": False, "scoring": "cards"}
    )
    assert PreferenceFile(CORPUS / "preferences-2.json").current == Preferences(
        auto_forced=True,
        music="all",
        appearance="system7",
        moving_world=False,
        tutor=True,
        lessons_done=("a lesson",),
        last_setups={"eternal": setup},
    )


def test_old_preferences_open_whole(tmp_path):
    shutil.copy(CORPUS / "preferences.json", tmp_path)
    assert PreferenceFile(tmp_path / "preferences.json").current == Preferences(
        volume=2,
        system_volume=True,
        speed=Speed.FAST,
        sticky_menus=False,
        tips=False,
        tips_seen=("draw", "energy"),
        scaling="crt",
        fullscreen=True,
        monitor=SavedMonitor(2, "HDMI-1", 1920, 0, 2560, 1440),
    )
