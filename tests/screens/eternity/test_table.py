import numpy as np
import pytest

from remake import Match, computer
from remake.rules.eternity.board import BOARDS, LARGE
from remake.rules.eternity.state import Shield
from remake.screens.eternity import layout
from remake.screens.eternity.pieces import art
from remake.screens.scenery.sprites import Sprite
from remake.screens.scenery.theme import Tag
from remake.screens.victory import VictoryScreen
from remake.storage.preferences import Speed
from remake.toolbox.events import Focus, Key, MouseDown, MouseMoved, MouseUp
from remake.toolbox.graphics.geometry import Point
from tests.screens.eternity.hands import clicks_for, messages, point_of, seated, take_by_keys
from tools.user import User


def crosses(user):
    painters = user.screen.scene.above
    marks = [each.centre for each in painters if isinstance(each, Sprite) and each.picture is art("cross")]
    return {layout.space_at(LARGE, centre) or "void" for centre in marks}


def new_game(user, seed, **kinds):
    user.click("Play Eternity")
    for seat, kind in kinds.items():
        user.pick(f"{seat.title()}:", kind)
    user.type(str(seed))
    user.press(Key.RETURN)
    user.await_choice()


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_a_whole_game_can_be_played_to_victory_and_leads_to_another(by):
    user, adviser = User(speed=Speed.FASTEST), computer("eternity", "average")
    new_game(user, 7, air="Absent", water="Absent")
    match = user.match
    while user.app.navigation.table:
        action, position = adviser.choose(match.view("fire")), match.position
        if by == "keyboard":
            take_by_keys(user, action)
        else:
            for point in clicks_for(match.state, action):
                user.click(point)
        assert match.action_at(position) == action
        user.await_choice()

    assert isinstance(user.screen, VictoryScreen)
    assert Match.load(user.app.services.library.paths()[0]).winners == match.winners != []
    user.click("Play Again")
    assert user.match is not match
    assert user.match.players == {"fire": "human", "earth": "average:2"}


def test_pawns_that_can_move_glow_and_the_chosen_one_shows_its_landings():
    user = seated(fire="M3:4 O20")
    assert {layout.space_at(LARGE, place) for _, place in user.screen.scene.halos} == {"M3", "O20"}
    assert crosses(user) == {"M5", "I2", "O8", "O22"}
    user.click(point_of("M3"))
    assert crosses(user) == {"M5", "I2", "O8"}
    user.click(point_of("O20"))
    assert crosses(user) == {"O22"}


def test_the_x_on_a_defender_takes_a_click_even_where_it_overhangs_the_next_space():
    user = seated(fire="O10", air="O12")
    edge = user.screen.scene.above[0].centre.moved(-7, 7)
    assert layout.space_at(LARGE, edge) != "O12"
    user.click(edge)
    assert user.match.actions == ["move O10 O12"]


def test_a_pawn_can_be_dragged():
    user = seated(fire="M3:4 O20")
    user.drag(point_of("M3"), point_of("I2"))
    assert user.match.actions == ["move M3 I2"]


def test_a_drag_that_loses_the_focus_moves_nothing():
    user = seated(fire="M3:4")
    user.send(MouseDown(point_of("M3")), MouseMoved(point_of("I2")), Focus(False), Focus(True), MouseUp(point_of("I2")))
    assert user.match.actions == []
    assert user.screen.scene.lifted == ()


@pytest.mark.parametrize(
    ("origin", "target", "reason"),
    [
        ("M3", "I2", "This pawn needs 4 energy for the inner ring."),
        ("M3", "M6", "The card moves a pawn exactly 2, clockwise. Click an X."),
        ("M3", "O8", "Your own pawn is on the space where it would land."),
        ("M3", "void", "Only a pawn in the inner ring can enter the void."),
        ("O8", "I2", "A move can change ring only once."),
        ("O8", "base", "To go home, land on the arrow that points at your base."),
        ("I5", "I7", "A pawn on the shield cannot be attacked."),
        ("I5", "void", "You need a Fire card or a 1 to enter the void."),
    ],
)
def test_a_wrong_landing_is_answered_with_the_reason(origin, target, reason):
    user = seated(fire="M3:3 O8 I5:9", air="I7", shield=Shield("I7", 3))
    user.drag(point_of(origin), point_of(target))
    assert (messages(user).note, messages(user).scolding, user.match.actions) == (reason, True, [])


@pytest.mark.parametrize(
    ("changes", "point", "reason"),
    [
        ({"phase": "draw"}, point_of("M3"), "Draw a card first"),
        ({"phase": "draw"}, layout.PASS_BUTTON.centre, "Draw a card first"),
        ({"phase": "energy"}, point_of("base"), "in its base cannot take energy"),
        ({"phase": "energy"}, point_of("I5"), "energy stops at 9"),
        ({"phase": "energy"}, point_of("O9"), "That pawn is Air’s."),
        ({}, layout.DECK.centre, "You have drawn your card."),
        ({}, point_of("base"), "You need a Fire card or a 1 to leave your base."),
        ({}, point_of("base", "air"), "That is Air’s base."),
        ({}, point_of("O25"), "None of your pawns can land there."),
        ({"phase": "token", "entered": "I5"}, point_of("M3"), "You must take a token"),
    ],
)
def test_a_wrong_click_is_answered_with_the_reason(changes, point, reason):
    user = seated(fire="M3:3 I5:9", air="O9", energy=1, **changes)
    user.click(point)
    assert reason in messages(user).note
    assert user.match.actions == []


def test_when_only_a_pass_is_legal_the_table_says_why_and_passes():
    user = User()
    user.sit_down(Match.new("eternity", ["fire", "air"], seed=2))
    user.press("d")
    user.run_until(lambda: messages(user).note == "You need a Fire card or a 1 to leave your base.", limit=60)
    assert user.match.actions == ["draw"]
    user.await_choice()
    assert user.match.actions == ["draw", "pass"]


def test_p_during_a_forced_pass_counts_as_that_pass_and_no_other():
    user = User()
    user.sit_down(Match.new("eternity", ["fire", "air"], seed=2))
    user.type("dp")
    user.run(5)
    assert user.match.actions == ["draw", "pass"]
    user.await_choice()
    assert not messages(user).scolding


def test_a_click_hurries_an_animation_and_does_nothing_else():
    user = seated(fire="O6", air="O8")
    user.click(point_of("O8"))
    user.run(30)
    user.click(layout.DECK.centre)
    user.run(12)
    assert user.screen.is_waiting
    assert user.match.actions == ["move O6 O8"]


@pytest.mark.parametrize("key", "dD")
def test_d_during_an_animation_hurries_it_and_still_counts(key):
    user = seated(fire="O6", air="O8")
    user.click(point_of("O8"))
    user.press(key)
    user.run(12)
    assert user.match.actions == ["move O6 O8", "draw"]


def test_the_pointer_reads_out_a_pawn_even_while_others_move():
    user = seated(fire="O6", air="M9:7:2")
    user.click(point_of("O8"))
    user.move(point_of("M9"))
    assert not user.screen.is_waiting
    assert messages(user).pointed_at == "Air pawn: energy 7, carrying a face-down token."


def test_the_pointer_shows_the_odds_before_an_attack():
    user = seated(fire="O6:6", air="O8:2")
    user.move(point_of("O8"))
    assert [each.text for each in user.screen.scene.above if isinstance(each, Tag)] == ["60% to win"]


def test_a_face_down_token_looks_the_same_whatever_it_is():
    first = seated(fire="O6:6:0")
    swap = {"fire": "air", "air": "fire"}
    tokens = tuple(token._replace(element=swap[token.element]) for token in first.match.state.tokens)
    second = seated(fire="O6:6:0", tokens=tokens)
    for user in (first, second):
        user.move(point_of("O6"))
        user.press("h")
    assert np.array_equal(first.picture(), second.picture())


def test_every_part_of_the_table_has_a_balloon():
    user = seated(fire="O6")
    user.choose("Help", "Show Balloons")
    panels = [layout.DECK, layout.DRAWN_CARD, layout.PASS_BUTTON, layout.MESSAGES, layout.SCORES]
    points = [*(rect.centre for rect in panels), *layout.BASES.values(), layout.CENTRE, layout.slot_centre(0, 8)]
    texts = [user.balloon(point) for point in [*points, *map(point_of, ("O3", "O4", "O6", "M9", "I2"))]]
    assert len(set(texts)) == len(texts)
    assert all(text and len(text) <= 255 for text in texts)


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_each_point_of_the_board_belongs_to_the_space_drawn_there(board):
    assert [layout.space_at(board, layout.space_centre(board, space)) for space in board.spaces] == list(board.spaces)
    assert layout.space_at(board, Point(410, 232)) is layout.space_at(board, Point(639, 479)) is None
    for slots in (8, 12, 16):
        assert [layout.slot_at(layout.slot_centre(slot, slots), slots) for slot in range(slots)] == list(range(slots))
