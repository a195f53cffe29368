from remake import Match, computer
from remake.rules.eternity.state import Pawn
from tests.players.eternity.tables import position, view_of
from tools.baselines.eternity import Baseline


def choice(*pawns, **details):
    return Baseline().choose(view_of(position(*pawns, **details)))


def test_it_enters_the_void_from_home_or_for_a_token_that_it_can_see():
    assert choice(Pawn("fire", "I0", 8)) == "move I0 void"
    assert choice(Pawn("fire", "I4", 8)) != "move I4 void"
    assert choice(Pawn("fire", "I4", 8), face_up=[1]) == "move I4 void"


def test_it_takes_its_own_token_and_brings_it_home():
    assert choice(Pawn("fire", "I0", 8), face_up=[2, 4], phase="token", entered="I0") == "token 2"
    assert choice(Pawn("fire", "O2", 8, 2), face_up=[2]) == "move O2 O3"


def test_it_weighs_a_fight_by_its_odds():
    assert choice(Pawn("fire", "O20", 9), Pawn("air", "O21", 3, 4), face_up=[4]) == "move O20 O21"
    assert choice(Pawn("fire", "O8", 5, 0), Pawn("air", "O9", 9), face_up=[0]) != "move O8 O9"


def test_it_builds_up_one_pawn_for_the_void():
    assert choice(Pawn("fire", "O8", 1), Pawn("fire", "I0", 6), energy=2) == "energy I0"


def test_it_beats_random_play():
    players = {"fire": computer("eternity", "random"), "earth": Baseline()}
    for seed in range(3):
        match = Match.new("eternity", players, seed)
        while not match.is_over and match.position < 3000:
            match.play(players[match.player].choose(match.view(match.player)))
        assert match.winners == ["earth"]
