import pytest

from remake.players.eternity import JUDGE
from remake.rules.eternity.state import Pawn, Shield
from tests.players.eternity.tables import TABLES, played, position, view_of

CARRIER = Pawn("fire", "O2", 8, 0)
AIRS_CARRIER = Pawn("air", "O21", 2, 4)

REASONS = [
    (position(Pawn("fire", "O20", 6), AIRS_CARRIER, face_up=[4]), "move O20 O21", "takes Air’s token, 70% fight"),
    (position(Pawn("fire", "O20"), Pawn("air", "O21", 0, 0)), "move O20 O21", "takes a face-down token, 50% fight"),
    (position(Pawn("air", "O4", 9)), "move base O4", "attacks Air, 40% fight"),
    (position(), "move base O4", "brings out a pawn"),
    (position(), "pass", "stays put"),
    (position(phase="draw"), "draw", "draws a card"),
    (position(Pawn("fire", "I0", 8)), "move I0 void", "enters the void from home"),
    (position(Pawn("fire", "I2", 8)), "move I2 void", "enters the void"),
    (position(Pawn("fire", "I7", 8)), "move I7 I0", "lines up for the void"),
    (position(Pawn("fire", "I7", 7)), "move I7 I0", "moves along the inner ring"),
    (position(Pawn("fire", "O8", 2)), "move O8 M4", "moves into the middle ring"),
    (position(CARRIER, face_up=[0]), "move O2 O3", "brings home Fire’s own token"),
    (position(CARRIER, face_up=[0], home=3), "move O2 O3", "wins the game"),
    (position(CARRIER, home=3), "move O2 O3", "brings home a face-down token"),
    (position(Pawn("fire", "O28", 8, 0)), "move O28 O29", "comes within a move of home"),
    (position(Pawn("fire", "O26"), Pawn("air", "O20")), "move O26 O27", "gets out of reach"),
    (position(Pawn("fire", "O13"), Pawn("air", "O20", 0, 4)), "move O13 O14", "chases Air’s carrier"),
    (position(Pawn("fire", "O8"), bolt="O9"), "move O8 O9", "takes the lightning bolt"),
    (position(Pawn("fire", "O8"), shield=Shield("O9", 2)), "move O8 O9", "shelters on the shield"),
    (position(Pawn("fire", "O8"), shield=Shield("O9", 1)), "move O8 O9", "moves along the outer ring"),
    (position(Pawn("fire", "O8", 7), energy=4), "energy O8", "makes 9, enough for the void"),
    (position(Pawn("fire", "O8", 4), energy=1), "energy O8", "makes energy 5"),
    (position(Pawn("fire", "I0", 8), face_up=[5], phase="token", entered="I0"), "token 5", "takes Air’s token"),
]


@pytest.mark.parametrize(("state", "action", "reason"), REASONS, ids=[reason for *_, reason in REASONS])
def test_a_reason_says_what_the_action_does(state, action, reason):
    view = view_of(state)
    assert action in view.legal_actions()
    assert JUDGE.reason(view, action) == reason


def test_every_legal_action_has_a_short_reason():
    match = played(TABLES[3])
    for number in range(match.length):
        view = match.view_at(number, match.state_at(number).player)
        assert all(0 < len(JUDGE.reason(view, action)) <= 36 for action in view.legal_actions())
