import pytest

from remake.players.eternity import JUDGE
from remake.rules.eternity.cards import Card
from remake.rules.eternity.options import Options
from remake.rules.eternity.state import Pawn, Shield
from tests.players.eternity.tables import TABLES, played, position, view_of

CARRIER = Pawn("fire", "O2", 8, 0)
AIRS_CARRIER = Pawn("air", "O21", 2, 4)
CHOOSING = {"phase": "token", "entered": "I0"}

REASONS = [
    (position(Pawn("fire", "O20", 6), AIRS_CARRIER, face_up=[4]), "move O20 O21", "stops Air scoring, 70% fight"),
    (position(Pawn("fire", "O20"), Pawn("air", "O21", 0, 0)), "move O20 O21", "takes a face-down token, 50% fight"),
    (
        position(Pawn("fire", "O20"), Pawn("air", "O21", 0, 0), face_up=[0]),
        "move O20 O21",
        "wins back Fire’s token, 50% fight",
    ),
    (position(CARRIER, Pawn("air", "O3", 8), face_up=[0], home=3), "move O2 O3", "wins the game, 60% fight"),
    (position(Pawn("air", "O4", 9)), "move base O4", "sends back Air’s pawn of 9, 40% fight"),
    (position(), "move base O4", "brings a pawn into play"),
    (position(Pawn("fire", "O4")), "move O4 O5", "clears the exit for another pawn"),
    (position(), "pass", "waits for a better card"),
    (position(card=Card("air", 0, 2)), "pass", "has no move to make"),
    (position(Pawn("fire", "I0", 8)), "pass", "stays lined up for the void"),
    (position(CARRIER, shield=Shield("O2", 4)), "pass", "stays safe on the shield"),
    (position(phase="draw"), "draw", "draws a card"),
    (position(Pawn("fire", "I0", 8)), "move I0 void", "enters from home, to have a token shown"),
    (position(Pawn("fire", "I2", 8)), "move I2 void", "gets a blind pick of the tokens"),
    (position(Pawn("fire", "I2", 8), face_up=[1]), "move I2 void", "fetches Fire’s face-up token"),
    (
        position(Pawn("fire", "I2", 8), AIRS_CARRIER._replace(token=0), face_up=[0], home=3),
        "move I2 void",
        "finds only rivals’ tokens in the void",
    ),
    (position(Pawn("fire", "I0", 8, 0), face_up=[0]), "move I0 void", "turns up a second token, and loses nothing"),
    (position(Pawn("fire", "I2", 8, 0), face_up=[0]), "move I2 void", "waits, since scoring retires this strong pawn"),
    (
        position(Pawn("fire", "I0", 8, 0), face_up=[0], home=3),
        "move I0 void",
        "waits for a safer way home",
    ),
    (position(Pawn("fire", "I7", 8, 0), move=5), "move I7 I4", "stays for a second token"),
    (position(CARRIER, face_up=[0]), "pass", "waits, since scoring would retire the pawn"),
    (position(Pawn("fire", "I7", 8)), "move I7 I0", "lines up to enter the void from home"),
    (position(Pawn("fire", "I5", 7)), "move I5 I6", "nears the void’s home side"),
    (position(Pawn("fire", "O8", 2)), "move O8 M4", "gets a ring nearer the void"),
    (position(Pawn("fire", "M8", 2)), "move M8 O17", "backs away from the void"),
    (
        position(Pawn("fire", "O20", 2), Pawn("air", "M5", 9)),
        "move O20 M10",
        "gets a ring nearer the void, in Air’s reach",
    ),
    (position(CARRIER, face_up=[0]), "move O2 O3", "scores token 1"),
    (position(CARRIER, face_up=[0], home=3), "move O2 O3", "wins the game"),
    (position(CARRIER, face_up=[0], home=1, options=Options(tokens_to_win=2)), "move O2 O3", "wins the game"),
    (position(CARRIER, home=3), "move O2 O3", "wins if the token is Fire’s, 1 in 5"),
    (position(Pawn("fire", "O28", 8, 0)), "move O28 O29", "comes within a move of home"),
    (position(Pawn("fire", "O18", 8, 0)), "move O18 M9", "carries a token nearer home"),
    (position(CARRIER, move=2), "move O2 O4", "goes further from home"),
    (position(Pawn("fire", "O26"), Pawn("air", "O20")), "move O26 O27", "gets out of Air’s reach"),
    (position(Pawn("fire", "O13"), Pawn("air", "O20", 0, 4)), "move O13 O14", "chases Air’s carrier"),
    (position(Pawn("fire", "O10"), AIRS_CARRIER), "move O10 O11", "blocks Air’s way home"),
    (position(Pawn("fire", "O8"), bolt="O9"), "move O8 O9", "takes the lightning bolt’s energy"),
    (position(Pawn("fire", "O8"), shield=Shield("O9", 2)), "move O8 O9", "shelters on the shield"),
    (position(Pawn("fire", "O8"), shield=Shield("O9", 1)), "move O8 O9", "goes round again"),
    (position(Pawn("fire", "O8", 7), energy=4), "energy O8", "makes 9, enough for the void"),
    (position(Pawn("fire", "O8", 8), energy=4), "energy O8", "makes 9, and wastes 3"),
    (position(Pawn("fire", "O8", 4), energy=1), "energy O8", "makes 5, 3 short of the void"),
    (position(Pawn("fire", "O20", 4), AIRS_CARRIER, energy=2), "energy O20", "lifts this turn’s fight to 70%"),
    (position(Pawn("fire", "O23", 4), AIRS_CARRIER, energy=2), "energy O23", "guards a pawn that Air can reach"),
    (position(Pawn("fire", "I0", 8), face_up=[5], **CHOOSING), "token 5", "holds Air’s token hostage"),
    (position(Pawn("fire", "I0", 8), face_up=[1], **CHOOSING), "token 1", "takes Fire’s own token, sure to count"),
    (position(Pawn("fire", "I0", 8), face_up=[1], **CHOOSING), "token 5", "bets on a token, 3 in 7 to be Fire’s"),
]


@pytest.mark.parametrize(("state", "action", "reason"), REASONS, ids=[reason for *_, reason in REASONS])
def test_a_reason_gives_the_point_of_an_action(state, action, reason):
    view = view_of(state)
    assert action in view.legal_actions()
    assert JUDGE.reason(view, action) == reason


def test_every_legal_action_has_a_short_reason():
    match = played(TABLES[3])
    for number in range(match.length):
        view = match.view_at(number, match.state_at(number).player)
        assert all(0 < len(JUDGE.reason(view, action)) <= 45 for action in view.legal_actions())
