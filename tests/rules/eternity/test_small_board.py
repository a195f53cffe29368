from collections import Counter

import pytest

from remake import Match
from remake.core.seats import SEATS
from remake.rules.eternity.board import SMALL
from remake.rules.eternity.events import Fought
from remake.rules.eternity.options import Options
from tests.rules.positions import eternity, events_of, play


def small(**position):
    return eternity(options=Options(board="small"), **position)


def test_the_rings_have_16_8_and_4_spaces():
    assert Counter(space[0] for space in SMALL.spaces) == {"O": 16, "M": 8, "I": 4}
    assert [space for space in SMALL.spaces if SMALL.home_of[space] == "air"] == [
        "O4",
        "O5",
        "O6",
        "O7",
        "M2",
        "M3",
        "I1",
    ]


def test_the_gates_are_the_middle_spaces_of_each_quadrant():
    assert [SMALL.entry[seat] for seat in SEATS] == ["O1", "O5", "O9", "O13"]
    assert [SMALL.exit[seat] for seat in SEATS] == ["O2", "O6", "O10", "O14"]
    assert len(SMALL.item_spaces) == len(SMALL.spaces) - 8


def test_a_flying_start_uses_its_exits():
    state = Match.new("eternity", ["fire", "water"], 1, options={"board": "small", "flying_start": True}).state
    assert [pawn.at for pawn in state.pawns if pawn.in_rings] == ["O2", "O14"]


def test_moves_wrap_round_the_shorter_rings():
    assert list(small(fire="M7:4", move=3).legal_actions()) == ["move M7 M2", "move M7 I1", "move M7 O1", "pass"]


@pytest.mark.parametrize(("move", "landings"), [(4, ["M4"]), (5, ["I1", "M5"])])
def test_a_pawn_may_go_round_the_inner_ring_but_not_end_where_it_began(move, landings):
    assert list(small(fire="I0:4", move=move).legal_actions()) == [*(f"move I0 {to}" for to in landings), "pass"]


def test_a_token_is_returned_on_its_entry():
    assert play(small(fire="O0:8:0"), "move O0 O1").score("fire") == 1


def test_a_fight_counts_its_quadrants():
    match = small(fire="O3", air="O4")
    play(match, "move O3 O4")
    assert events_of(match, Fought)[0].sectors == 8
