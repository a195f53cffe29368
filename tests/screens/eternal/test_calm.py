"""Nothing on the table covers or crowds anything else."""

import pytest

from remake.core.seats import SEATS
from remake.screens.eternal import layout
from remake.screens.eternal.dialogs import AskDialog, SetsWindow
from remake.screens.eternal.patches import PRINT
from remake.screens.eternal.pieces import Cloth, Speech
from remake.screens.eternal.renderer import EternalRenderer
from remake.screens.scenery.seating import Seating
from remake.toolbox.events import Key
from remake.toolbox.graphics.geometry import SCREEN
from remake.toolbox.graphics.surface import Surface
from tests.screens.eternal.seating import Player, position

MANY = ["123", "4444", "567", "12345", "888", "2345", "666", "123456"]


def test_hints_to_ask_leave_the_rivals_slips_in_sight():
    match = position(earth="33566", water="12788")
    renderer, view, surface = EternalRenderer(Seating.of(match.players)), match.view("fire"), Surface()
    renderer.point_out(surface, view, {"ask air 1": "1st", "ask air 2": "2nd", "ask water W": "3rd"})
    assert surface.pixels.any()
    for seat in SEATS[1:]:
        left, top, right, bottom = renderer.still(view).places[seat].hand
        assert not surface.pixels[top + 4 : bottom, left:right].any()


@pytest.mark.parametrize("count", [2, 3, 4])
def test_every_seat_has_room_for_a_face_which_no_speech_reaches(count):
    places, surface = layout.places(SEATS[:count], "fire").values(), Surface()
    for place in places:
        Speech("Bartholomew, have you a wild?", place)(surface)
    assert surface.pixels.any()
    for left, top, right, bottom in (place.face for place in places):
        assert not surface.pixels[top:bottom, left:right].any()


def test_the_cloth_leaves_no_half_of_the_score_chart_or_the_turn_showing():
    match = position()
    scene = EternalRenderer(Seating.of(match.players)).still(match.view("fire"))
    for shown, is_printed in (scene, True), (scene.under(Cloth(layout.STAGE)), False):
        surface = Surface()
        shown.draw(surface)
        for left, top, right, bottom in layout.POINTS_CHART, layout.TURN:
            assert (surface.pixels[top:bottom, left:right] == PRINT).any() == is_printed


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_the_sets_that_are_squared_up_can_all_be_seen(by):
    user = Player(position(earth="33566", water="12788", sets=dict.fromkeys(SEATS, MANY), deck="1" * 20))
    if by == "mouse":
        user.click(user.screen.scene.places["earth"].lay_out(MANY).stack.centre)
    else:
        user.press("k")
    assert isinstance(user.front, SetsWindow)
    assert user.front.rect.overlap(SCREEN._replace(top=40)) == user.front.rect


def test_the_log_tells_a_draw_and_its_discard_in_one_sentence():
    match = position(after=["draw deck", "discard 7"], top="3")
    log = EternalRenderer(Seating.of(match.players, {"fire": "Zoë"})).log
    assert log(match.view("air").events) == ("Zoë draws and discards a 7.",)
    assert log(match.view("fire").events) == ("Zoë draws a 3 and discards a 7.",)


@pytest.mark.parametrize(("wilds", "asked"), [(8, "ask air W"), (0, "ask air 8")])
def test_ask_offers_a_wild_only_in_a_game_that_has_some(wilds, asked):
    user = Player(position(options={"wilds": wilds}))
    user.type("a8")
    user.click(AskDialog.CARDS["W"].centre.moved(*user.front.rect.origin))
    user.press("w")
    user.press(Key.RIGHT)
    user.press(Key.LEFT)
    user.click("Ask")
    assert user.match.actions[0] == asked


def test_hints_ask_for_no_wild_in_a_game_without_any(monkeypatch):
    monkeypatch.setattr("remake.screens.table.hints._HINTS", 99)
    user = Player(position(options={"wilds": 0}))
    user.take_hint()
    assert {hint.action for hint in user.screen.hints.shown} == set(user.match.legal_actions()) - {"ask air W"}
