"""What the events say, and the motives that a Master gives."""

import pytest

from remake.core.chance import Generator
from remake.core.game import narrate
from remake.rules.eternity import RULES
from remake.rules.eternity.cards import Disaster
from remake.rules.eternity.options import Options
from tests.rules.positions import eternity, events_of, play


@pytest.mark.parametrize(("energy", "chance"), [(5, "a 75%"), (6, "an 80%"), (7, "an 85%"), (8, "a 90%")])
def test_a_chance_has_the_article_that_it_is_spoken_with(energy, chance):
    match = eternity(fire=f"O20:{energy}", air="O21", lands_on=1)
    play(match, "move O20 O21")
    assert f"Fire attacks Air with {chance} chance and wins." in narrate(events_of(match))


@pytest.mark.parametrize(
    ("air", "told"),
    [
        ("O9 O10", "It sweeps 2 pawns back to their bases."),
        ("O9:8:4", "It sweeps a pawn back to its base, and an Air token into the void."),
        ("O9:8:4 O10:8:5 O12:8:6", "It sweeps 3 pawns back to their bases, and 3 Air tokens into the void."),
        ("O9:8:0 O10:8:7", "It sweeps 2 pawns back to their bases, and 2 face-down tokens into the void."),
        ("O9:8:0 O10:8:4 O12", "It sweeps 3 pawns back to their bases, and 2 tokens into the void."),
    ],
)
def test_a_disaster_tells_of_all_its_tokens_in_one_sentence(air, told):
    match = eternity(air=air, face_up=[4, 5, 6], top=Disaster("fire"))
    play(match, "draw")
    assert narrate(events_of(match)) == ["Fire draws the flash fire!", told]


def test_a_seat_is_called_by_its_name():
    match = eternity(fire="O20:6", air="O21", lands_on=20)
    play(match, "move O20 O21")
    assert narrate(events_of(match), {"fire": "Zoë", "air": "Ann"}.get) == [
        "Zoë moves 1.",
        "Zoë attacks Ann with an 80% chance and loses; Ann takes 6 energy.",
    ]


CHOOSING = {"fire": "I0:8", "phase": "token", "entered": "I0"}
MOTIVES = [
    (CHOOSING | {"face_up": [0, 4]}, "token 4", "wants a hostage: Air cannot win without this token"),
    (CHOOSING | {"face_up": [0, 1, 2, 3]}, "token 4", "wants a hostage: Air cannot win without this token"),
    (CHOOSING | {"face_up": [4], "options": Options(tokens_to_win=2)}, "token 4", "wants to keep this token from Air"),
    (CHOOSING | {"face_up": [0]}, "token 4", "saves its face-up token for a later trip, and tries its luck"),
    (CHOOSING | {"face_up": [0]}, "token 0", ""),
    (CHOOSING, "token 4", ""),
    (
        {"fire": "O20:4", "air": "O21:9:4 retired retired retired", "face_up": [4]},
        "move O20 O21",
        "tries a long shot: Air wins if that pawn gets home",
    ),
    (
        {"fire": "O20:4", "air": "O21:9:0", "face_up": [0]},
        "move O20 O21",
        "tries a long shot: Air is holding its token",
    ),
    ({"fire": "O20:1", "air": "O21:9:4"}, "move O20 O21", "tries a long shot: so weak a pawn has little to lose"),
    (
        {"fire": "O20:4", "air": "O21:9 retired"},
        "move O20 O21",
        "tries a long shot: it is behind, and safe play will not catch up",
    ),
    ({"fire": "O20:8", "air": "O21:9"}, "move O20 O21", ""),
    ({"fire": "O2:8:0", "face_up": [0]}, "pass", "puts off scoring, which would retire a pawn that it can still use"),
    ({"fire": "O2:8:0", "face_up": [0]}, "move O2 O3", ""),
    ({"fire": "O2:8:0"}, "pass", ""),
    (
        {"fire": "I0:8:0", "face_up": [0]},
        "move I0 void",
        "goes back to the void to have another of its tokens turned up",
    ),
    (
        {"fire": "I4:8:0", "face_up": [0]},
        "move I4 void",
        "keeps its strong pawn in play, as scoring would retire it",
    ),
]


@pytest.mark.parametrize(("position", "action", "motive"), MOTIVES)
def test_only_an_odd_action_has_a_motive_and_no_secret_changes_it(position, action, motive):
    match, chance = eternity(**position), Generator(0)
    assert action in match.legal_actions()
    states = match.state, *(RULES.imagine(match.view("fire"), chance) for _ in range(8))
    assert {RULES.motive(state, action) for state in states} == {motive}
