import random

import pytest

from remake import Match
from remake.core.seats import SEATS
from remake.rules.eternity import RULES
from remake.rules.eternity.state import Pawn
from tests.players.eternity.tables import position


@pytest.mark.parametrize(("game", "options"), [("eternity", {}), ("eternity", {"board": "small"}), ("eternal", {})])
def test_no_two_choices_have_the_same_words_unless_they_are_like_tokens(game, options):
    match, lots = Match.new(game, SEATS, 3, options=options), random.Random(3)
    while not match.is_over and match.length < 2000:
        state, actions = match.view(match.player).state, match.legal_actions()
        unlike = [action for action in actions if not action.startswith(("token", "gamble"))]
        assert len({match.rules.describe(state, action) for action in unlike}) == len(unlike)
        match.play(lots.choice(unlike or actions))


@pytest.mark.parametrize(
    ("others", "action", "words"),
    [
        ([], "move O8 O9", "Move the 4-energy pawn along to Air’s outer ring"),
        ([], "move O8 M4", "Move the 4-energy pawn inwards to Air’s middle ring"),
        ([Pawn("fire", "O10", 2)], "move O10 O11", "Move the 2-energy pawn along to Air’s entry"),
        ([Pawn("fire", "M1", 4)], "move M1 M2",
         "Move the 4-energy pawn in the middle ring along to Fire’s middle ring"),
        ([Pawn("fire", "O9", 4)], "move O9 M4",
         "Move the first 4-energy pawn in Air’s outer ring inwards to Air’s middle ring"),
        ([Pawn("air", "O9", 1, 4)], "move O8 O9", "Attack Air’s carrier with the 4-energy pawn"),
        ([Pawn("air", "O4", 6)], "move base O4", "Attack Air’s 6-energy pawn from the base"),
        ([Pawn("fire", "O2", 8, 0)], "move O2 O3", "Bring home the carrier"),
    ],
)  # fmt: skip
def test_a_move_is_told_by_its_pawn_and_its_place(others, action, words):
    assert RULES.describe(position(Pawn("fire", "O8", 4), *others), action) == words
