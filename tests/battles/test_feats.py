import pytest

from remake import Match
from remake.battles import BY_NAME
from remake.campaign.marks import did_feat
from remake.records.setup import Setup

STEP = "next air move 2 energy 0"


def feat_after(battle, position, actions, seat="fire"):
    game, feat = BY_NAME[battle].game, BY_NAME[battle].feat._replace(times=1)
    match = Match(Setup.new(game, ["fire", "air"], 1, position=position))
    for action in actions.split(", "):
        match.play(action)
    return did_feat(match, seat, feat)


@pytest.mark.parametrize(
    ("battle", "does", "does_not", "actions"),
    [
        (
            "the-forecast",
            "fire M3 energy 2; shield M3 turns 2; next air disaster",
            "fire M3 energy 2; shield M4 turns 2; next air disaster",
            "draw",
        ),
        (
            "slow-thunder",
            "air O1 energy 8 token air, O2 energy 8 token air; next fire disaster",
            "air O1 energy 8 token air, O2 energy 8; next fire disaster",
            "draw",
        ),
        (
            "the-hostage",
            f"fire O1 energy 8 token fire, O9 energy 8 token air; {STEP}",
            f"fire O1 energy 8 token fire, O9 energy 8 token fire; {STEP}",
            "draw, move O1 O3",
        ),
        (
            "the-audit",
            f"fire O1 energy 8 token unknown; void air, air, air, air; {STEP}",
            f"fire O1 energy 8 token fire; {STEP}",
            "draw, move O1 O3",
        ),
        ("wild-company", "air hand 1111W", "air hand 1115W", "ask air 5"),
        ("worth-the-wait", "fire hand 12346; next 5", None, "draw deck, set 1 2 3 4 5"),
        ("last-orders", "fire set 123; deck 0", "fire set 123; air set 456; deck 0", "draw deck"),
        ("all-or-nothing", "fire hand 12345; pile 678", "fire hand 12345; pile 677", "gamble discard"),
    ],
)
def test_a_feat_is_the_players_own_and_a_near_miss_is_none(battle, does, does_not, actions):
    assert feat_after(battle, does, actions)
    assert not feat_after(battle, does, actions, seat="air")
    assert not (does_not and feat_after(battle, does_not, actions))


def test_a_feat_needs_as_many_moments_as_it_says():
    match = Match(Setup.new("eternal", ["fire", "air"], 1, position="air hand 1111W"))
    match.play("ask air W")
    feat = BY_NAME["wild-company"].feat
    assert [did_feat(match, "fire", feat._replace(times=times)) for times in (1, 2)] == [True, False]
