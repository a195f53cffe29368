from itertools import combinations

import numpy as np
import pytest

from remake.players.rivals import RIVALS
from remake.screens.rivals.faces import SIZES, SMALL_FACE, Mood, face
from remake.toolbox.graphics.colours import unpack
from tools.art.rivals.medallions import medallion, portrait


def colours(rival, mood, size=SMALL_FACE):
    return unpack(face(rival, mood, size).pixels).astype(int)


def pixels_that_differ(first, second):
    return (np.abs(first - second).max(axis=-1) > 40).sum()


@pytest.mark.parametrize("size", SIZES)
def test_every_face_is_there_in_every_size_and_mood(size):
    assert {colours(rival, mood, size).shape for rival in RIVALS for mood in Mood} == {(size, size, 3)}


def test_no_two_rivals_look_alike_at_the_table():
    faces = [colours(rival, Mood.CALM) for rival in RIVALS]
    assert min(pixels_that_differ(*pair) for pair in combinations(faces, 2)) > SMALL_FACE**2 // 3


@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.key)
def test_moods_can_be_told_apart_at_the_table(rival):
    assert min(pixels_that_differ(*pair) for pair in combinations([colours(rival, mood) for mood in Mood], 2)) > 25


def test_the_committed_face_is_what_the_program_paints():
    painted = np.asarray(medallion(portrait(RIVALS[1], Mood.CROSS), SMALL_FACE)).astype(int)
    assert np.abs(painted[..., :3] - colours(RIVALS[1], Mood.CROSS))[painted[..., 3] == 255].max() <= 9
