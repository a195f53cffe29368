import importlib
import shutil

import pytest

from remake.core.game import Event, Remark
from remake.core.seats import ALL_SEEING
from remake.rules import GAMES
from remake.storage.preferences import PreferenceFile, Preferences, SavedMonitor, Speed
from tests.records.samples import CORPUS, path_of, sample, text_of

ENDINGS = {
    "eternal-eight": "18 turns, won by fire",
    "eternal-mid-turn": "11 turns, unfinished",
    "eternal-points": "47 turns, won by water",
    "eternal-survival": "37 turns, won by fire",
    "eternal-tie": "40 turns, won by earth and water",
    "eternity-four": "275 turns, won by earth",
    "eternity-mid-turn": "17 turns, unfinished",
    "eternity-two": "133 turns, won by air",
}


@pytest.mark.parametrize("name", sorted(path.stem for path in CORPUS.glob("*.eternity")))
def test_an_old_record_opens_whole_and_is_written_the_same(name):
    match = sample(name)
    assert str(match.ending) == ENDINGS[name]
    assert match.to_text().encode() == path_of(name).read_bytes()


@pytest.mark.parametrize("game", GAMES)
def test_the_corpus_has_every_kind_of_event(game):
    module = vars(importlib.import_module(f"remake.rules.{game}.events"))
    classes = [kind for name, kind in module.items() if isinstance(kind, type) and not name.startswith("_")]
    kinds = {kind for kind in classes if issubclass(kind, Event)} - {Event}
    matches = [sample(name) for name in ENDINGS if name.startswith(game)]
    assert {type(event) for match in matches for event in match.view(ALL_SEEING).events} - {Remark} == kinds


@pytest.mark.parametrize(
    ("name", "action", "phase"),
    [("eternity-mid-turn", "token 0", "draw"), ("eternal-mid-turn", "refill deck", "discard")],
)
def test_an_old_save_goes_on_from_the_middle_of_its_turn(name, action, phase):
    match = sample(name)
    match.play(action)
    assert match.to_dict()["phase"] == phase
    assert match.to_text().splitlines()[:-2] == text_of(name).splitlines()[:-2]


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
