"""One seat has one name on a screen."""

import re

import pytest

from remake.core.game import Motive
from remake.rules import GAMES
from remake.screens.replay.playhead import renderer_for
from remake.screens.replay.review import ReviewWindow
from remake.screens.replay.turn_list import TurnList
from remake.toolbox.graphics.fonts import GENEVA_9
from tests.screens.eternal.seating import Player, position
from tests.screens.replay.games import analysed, finished, watching

A_SEAT_BY_ELEMENT = re.compile(r"(?<!draws )(?<!\()\b(Fire|Air)\b(?! token|’s \w+ ring)")


def story(user):
    turns = user.find(TurnList)
    return " ".join(
        line for action, _ in turns.places() for line in turns._passage(action, turns.seat, turns.seating).lines
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_viewer_the_review_and_the_coach_call_the_rivals_by_name(game):
    user = watching(finished(game))
    user.screen.seek(analysed(user).mistakes[0].position)
    note = user.screen.note
    assert note.headline.startswith("Scoria’s ") and "Isobar" in story(user)
    words = [story(user), *(sentence for sentence, _ in note.sentences)]
    user.press("i")
    user.run_until(lambda: isinstance(user.front, ReviewWindow))
    words += [*user.texts(), *(f"{moment.title} {moment.text}" for moment in user.front.moments)]
    user.click("Done")
    user.press("a")
    words += [f"{row.headline} {row.reason}" for row in user.screen.choices.rows]
    assert not [each for each in words if A_SEAT_BY_ELEMENT.search(each)]


def test_the_viewer_goes_back_to_elements_when_the_rivals_are_turned_off():
    user = watching(finished("eternal"), 8)
    user.app.services.preferences.change(rivals=False)
    user.run()
    assert "Air" in story(user) and "Isobar" not in story(user)


@pytest.mark.parametrize(("rivals", "name", "other"), [(True, "Isobar", "Air"), (False, "Air", "Isobar")])
def test_hints_call_a_seat_what_its_plate_does(monkeypatch, rivals, name, other):
    monkeypatch.setattr("remake.screens.table.hints._HINTS", 12)
    user = Player(position(), rivals=rivals)
    user.take_hint()
    hints = " ".join(part.name for part in user.screen.hints.describe(user.screen.view))
    assert f"Ask {name} for" in hints and f"that {name} has" in hints and other not in hints


def test_a_computers_motive_names_the_other_seat_too():
    remark = Motive("air", "wants to keep this token from Fire")
    assert remark.narrate({"air": "Isobar", "fire": "Zoë"}.get) == "Isobar wants to keep this token from Zoë."


def test_a_hint_to_move_says_where_in_words_that_fit_its_headline():
    match = finished("eternity")
    renderer = renderer_for(match, with_rivals=True)
    views = (match.view_at(each, match.state_at(each).player) for each in range(match.length))
    headlines = {renderer.describe(view, action) for view in views for action in view.legal_actions()}
    assert {"Bring it home", "Along to Earth", "Attack Isobar"} <= headlines
    assert not [each for each in headlines if each.startswith("Move") or GENEVA_9.width(each) > 90]
