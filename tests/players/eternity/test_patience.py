import pytest

from remake import computer
from remake.core.seats import TEMPERAMENTS
from remake.players.coach.variation import Variation
from remake.players.eternity.patience import PATIENCE, rounds_past_patience
from remake.rules.eternity import RULES
from remake.rules.eternity.options import Options
from remake.rules.eternity.state import Pawn
from tests.players.eternity.tables import position, with_air_needing_one


def stand_off(fire, air, *, disasters=False):
    """Each needs one token, and has one pawn left. Slot 0 holds Fire's last token, and slot 4 Air's."""
    options = Options(disasters=disasters, items=False)
    deck = RULES.start(("fire", "air"), "fire", 1, {"disasters": False}).deck
    state = position(fire, air, face_up=[0, 4], home=3, options=options, deck=deck, phase="draw", card=None)
    return Variation(RULES, with_air_needing_one(state), ())


def mutual_hostages(**rules):
    return stand_off(Pawn("fire", "I0", 9, 4), Pawn("air", "I3", 9, 0), **rules)


def wait(line):
    line.play("draw" if line.state.phase == "draw" else "pass")


@pytest.mark.parametrize(("disasters", "overdue"), [(False, 2), (True, 0)])
def test_patience_runs_out_only_where_no_disaster_will_end_the_wait(disasters, overdue):
    line = mutual_hostages(disasters=disasters)
    while line.state.turn <= 2 * (PATIENCE + 2):
        wait(line)
    assert rounds_past_patience(line.view("fire")) == overdue


@pytest.mark.parametrize("kind", [*TEMPERAMENTS, "defensive:3", "defensive:2", "defensive:1"])
@pytest.mark.parametrize(
    "setting",
    [mutual_hostages, lambda: stand_off(Pawn("fire", "O11", 9, 0), Pawn("air", "M5", 9, 4))],
    ids=["hostages", "who moves first"],
)
def test_without_disasters_a_computer_ends_a_stand_off_with_a_rival_who_only_waits(setting, kind):
    line, player = setting(), computer("eternity", kind)

    def is_settled():
        return line.state.winners or Pawn("fire") in line.state.pawns or Pawn("air") in line.state.pawns

    while not is_settled() and line.state.turn < 200:
        if line.state.player == "fire":
            line.play(player.choose(line.view("fire")))
        else:
            wait(line)
    assert is_settled()
