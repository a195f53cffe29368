"""Nothing on the table covers or crowds anything else."""

from itertools import combinations

import numpy as np
import pytest

from remake import Match
from remake.core.seats import PUBLIC
from remake.records.setup import Setup
from remake.rules.eternity.cards import Card
from remake.screens.eternity import layout
from remake.screens.eternity.choices import pins_for
from remake.screens.eternity.pieces import art, card_art
from remake.screens.eternity.renderer import EternityRenderer
from remake.screens.scenery.messages import NEW_TURN
from remake.screens.scenery.pins import place_pins
from remake.screens.scenery.seating import Seating
from remake.toolbox.graphics.fonts import GENEVA_9
from tests.rules.positions import eternity, play
from tests.screens.eternity.hands import seated
from tools.user import User


@pytest.mark.parametrize(
    ("card", "actions", "told"),
    [
        (Card("air", 0, 3), [], "Zoë draws Air: move 3, energy 0."),
        (Card("air", 0, 3), ["pass"], "Zoë passes."),
        (Card("air", 2, 3), ["energy O6", "move O6 M5"], "Zoë raises a pawn to energy 2 and moves 3 inwards."),
    ],
)
def test_the_log_tells_a_plain_turn_in_one_sentence(card, actions, told):
    match = eternity(fire="O6", top=card)
    play(match, "draw", *actions)
    renderer = EternityRenderer(Seating.of(match.players, {"fire": "Zoë"}))
    assert renderer.log(match.view(PUBLIC).events) == (NEW_TURN, told)


@pytest.mark.parametrize("given", [{"phase": "token", "entered": "I0"}, {"element": "fire"}])
def test_hints_in_the_void_keep_clear_of_each_other(given):
    match = eternity(fire="I0:9 I1:9 I2:9", seats=("fire", "air", "earth", "water"), move=1, **given)
    in_the_void = [action for action in match.legal_actions() if "token" in action or "void" in action]
    for actions in combinations(in_the_void, 3):
        pins = pins_for(match.state, dict(zip(actions, ("1st", "2nd", "3rd"), strict=True)))
        slips = [placed.tag.rect for placed in place_pins(pins)]
        assert all(one.overlap(other).is_empty for one, other in combinations(slips, 2))


def test_a_rivals_trail_fades_after_the_draw_and_gives_way_to_hints():
    position = "fire O6, O20; air O12; first air; next water move 2 energy 0, water move 3 energy 0"
    match, user = Match(Setup.new("eternity", ["fire", "air"], 1, position=position)), User()
    play(match, "draw", "move O12 O14")
    user.sit_down(match)
    assert [trail.faint for trail in user.screen.scene.trails] == [False]
    user.press("d")
    user.await_choice()
    assert [trail.faint for trail in user.screen.scene.trails] == [True]
    user.take_hint()
    assert user.screen.scene.trails == ()


def test_a_key_card_says_what_it_opens_and_its_picture_stays_whole():
    key, plain = (seated(fire="I1:8", element=element) for element in ("fire", "water"))
    face, (left, top, right, bottom) = card_art(key.match.state.card), layout.DRAWN_CARD
    solid = face.opacity == face.opacity.max()
    assert np.array_equal(key.picture()[top:bottom, left:right][solid], face.pixels[solid])
    caption = np.s_[bottom : bottom + 16, left:right]
    assert not np.array_equal(key.picture()[caption], plain.picture()[caption])


def test_the_token_balls_end_above_the_longest_caption():
    ball, row = art("ball-fire"), layout.score_row("fire")
    lowest = layout.ball_centre("fire", 0, 4).y - ball.height // 2 + np.flatnonzero(ball.mask.any(axis=1)).max()
    highest = row.top + 22 - GENEVA_9.ascent + np.flatnonzero(GENEVA_9.mask("defensive Adept").any(axis=1)).min()
    assert highest - lowest > 2
