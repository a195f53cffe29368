"""What a rival may feel something about."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple, Protocol

from remake.core.game import Event
from remake.screens.rivals.faces import Mood

# How many of a game's pauses must have gone by since the last remark.
GREAT, NOTABLE, SLIGHT = 1, 2, 4


class Occasion(Enum):
    """Each has its name in resources/remarks, the mood that it brings, and how long the table must have been quiet."""

    GREETING = "greeting", Mood.CALM, GREAT
    VICTORY = "victory", Mood.PLEASED, 0
    DEFEAT = "defeat", Mood.CROSS, 0

    # Eternity
    STEALS = "steals", Mood.PLEASED, GREAT
    ROBBED = "robbed", Mood.CROSS, GREAT
    LONG_SHOT = "long-shot", Mood.PLEASED, GREAT
    UPSET = "upset", Mood.STARTLED, GREAT  # by a long shot
    REVENGE = "revenge", Mood.PLEASED, NOTABLE  # on the seat that won their last fight
    BEATEN_AGAIN = "again", Mood.CROSS, NOTABLE  # by the same seat
    WINS_FIGHT = "wins", Mood.PLEASED, SLIGHT
    BEATEN = "beaten", Mood.CROSS, SLIGHT
    SCORES = "scores", Mood.PLEASED, NOTABLE
    WRONG_TOKEN = "wrong-token", Mood.STARTLED, GREAT
    SWEPT = "swept", Mood.STARTLED, NOTABLE
    SPARED = "spared", Mood.PLEASED, NOTABLE  # by its own element's disaster
    NEARLY_WINS = "nearly", Mood.PLEASED, GREAT
    THREATENED = "threat", Mood.STARTLED, GREAT  # another seat needs one more token

    # Eternal
    TAKES_CARD = "takes", Mood.PLEASED, SLIGHT
    TAKES_BACK = "revenge", Mood.PLEASED, SLIGHT  # from the seat that last took a card from it
    MISSES = "misses", Mood.CROSS, SLIGHT
    LOSES_CARD = "asked", Mood.CROSS, SLIGHT
    PESTERED = "pestered", Mood.CROSS, NOTABLE
    BIG_SET = "big-set", Mood.PLEASED, NOTABLE
    ENVIES = "envies", Mood.STARTLED, NOTABLE
    TAKES_LEAD = "leads", Mood.PLEASED, NOTABLE
    BUST = "bust", Mood.STARTLED, GREAT
    SEES_BUST = "pities", Mood.PLEASED, GREAT

    def __init__(self, key: str, mood: Mood, pauses: int) -> None:
        self.key, self.mood, self.pauses = key, mood, pauses


class Reaction(NamedTuple):
    seat: str
    occasion: Occasion
    other: str  # the seat that it is about, which may be its own


class Witness(Protocol):
    """Follows one game's public events, and remembers the grudges."""

    PAUSE: int  # the fewest turns between two remarks
    turn: int  # how many have begun

    def see(self, event: Event) -> Iterator[Reaction]:
        """What each seat makes of the next event. A seat's first reaction is its strongest."""
