import math

import numpy as np

from remake import Match, computer
from remake.core.game import View
from remake.core.seats import PUBLIC
from remake.rules.eternity import RULES
from remake.rules.eternity.board import SMALL
from remake.screens.eternity import layout
from remake.screens.eternity.pieces import WORLDS
from remake.screens.eternity.renderer import EternityRenderer
from remake.screens.scenery.renderer import Sound
from remake.screens.scenery.seating import Seating
from remake.screens.victory import VictoryScreen
from remake.storage.preferences import Speed
from remake.toolbox.graphics.pictures import picture
from tests.screens.eternity.hands import clicks_for, point_of
from tools.user import User


def skirmish(seed=1):
    return Match.new("eternity", ["fire", "earth"], seed, {"earth": "offensive:2"}, options=RULES.presets["Skirmish"])


def test_a_skirmish_can_be_played_to_victory_with_the_mouse():
    user, adviser, match = User(speed=Speed.FASTEST), computer("eternity", "average"), skirmish()
    user.sit_down(match)
    while user.app.navigation.table:
        action, position = adviser.choose(match.view("fire")), match.position
        for point in clicks_for(match.state, action):
            user.click(point)
        assert match.action_at(position) == action
        user.await_choice()
    assert isinstance(user.screen, VictoryScreen)


def test_the_small_board_is_drawn_and_moves():
    user = User(moving_world=True)
    user.sit_down(skirmish())
    x, y = point_of("M6", board=SMALL)
    around = np.s_[y - 40 : y + 40, x - 40 : x + 40]
    painted = picture(WORLDS[SMALL].backdrop).pixels[around]
    assert 0.5 < np.mean(user.picture()[around] == painted) < 1


def test_balloons_name_the_small_boards_gates():
    user = User()
    user.sit_down(skirmish())
    user.choose("Help", "Show Balloons")
    assert "Air returns a token" in user.balloon(point_of("O5", board=SMALL))
    assert "Air’s pawns come out" in user.balloon(point_of("O6", board=SMALL))


def test_a_pawn_that_walks_the_inner_ring_keeps_out_of_the_void():
    match = skirmish()
    state = RULES.arrange(match.state, "fire I0 energy 4; next air move 5 energy 0", 1)
    drawn = RULES.apply(state, "draw")[0]
    moved, events = RULES.apply(drawn, "move I0 I1")
    script = EternityRenderer(Seating.of(match.players)).perform(
        View(PUBLIC, drawn, (), ()), View(PUBLIC, moved, events, ())
    )
    walking = [cue.above[0].keywords["centre"] for cue in script if not isinstance(cue, Sound) and cue.lifted]
    assert min(math.dist(at, layout.CENTRE) for at in walking) > layout.VOID_RADIUS + 10
