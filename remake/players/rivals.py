"""The twelve rivals: one character for each element and temperament. The level is the rank that a rival holds today."""

from functools import cache
from typing import NamedTuple

from remake.core.seats import without_level


class Rival(NamedTuple):
    element: str
    temperament: str
    title: str  # stands before the name; some have none
    name: str
    epithet: str

    @property
    def key(self) -> str:
        """Names the rival's pictures, voice and lines."""
        return self.name.lower()

    @property
    def full_name(self) -> str:
        return f"{self.title} {self.name}".strip()


RIVALS = (
    # A pirate with an eyepatch and burning hair. She laughs, dares and swears by cinders, and forgets no slight.
    Rival("fire", "offensive", "Captain", "Scoria", "the Unquenched"),
    # A candle, and a vain old conjuror. Everything is theatre to him, and he is always melting a little.
    Rival("fire", "average", "Maestro", "Tallow", "the Light of the Stage"),
    # A grandmother in spectacles. She calls everyone "dear", and makes her threats in kitchen proverbs.
    Rival("fire", "defensive", "Mother", "Ember", "Keeper of the Hearth"),
    # A cocky young flyer in goggles. She talks in clipped radio slang, and cannot sit still.
    Rival("air", "offensive", "", "Squall", "the Ace of Gales"),
    # An owl in a mortarboard. He gives everything as a forecast, and it is never the forecast that was wrong.
    Rival("air", "average", "Professor", "Isobar", "the Forecaster"),
    # A duchess under a wig of cloud. She calls herself "one", and finds fighting common.
    Rival("air", "defensive", "Lady", "Cirrus", "the Lofty"),
    # A boulder with a jaw and a soft heart. He speaks of himself by name, in very few words.
    Rival("earth", "offensive", "", "Rubble", "the Landslide"),
    # A mole in a top hat, who owns mines. To him the war is bookkeeping: debts, interest and dividends.
    Rival("earth", "average", "Alderman", "Delve", "the Well-Invested"),
    # An ancient tree, half asleep. He speaks slowly, thinks in centuries, and calls everyone "sapling".
    Rival("earth", "defensive", "Old", "Burl", "the Unhurried"),
    # A walrus in a cocked hat. He bellows orders at a fleet that nobody has seen, and never admits a defeat.
    Rival("water", "offensive", "Admiral", "Brine", "the Terror of the Tides"),
    # A river sprite with a lily in her hair. She teases, and always in rhyme.
    Rival("water", "average", "", "Rill", "the Changeable"),
    # A turtle in a monk's hood. He is timid, apologises for everything, and would rather be indoors.
    Rival("water", "defensive", "Brother", "Limpet", "the Well-Sheltered"),
)


@cache
def rival_at(seat: str, kind: str) -> Rival | None:
    """Who plays a seat that holds this kind of player, such as "average:2". None for a human and for `random`."""
    return next((each for each in RIVALS if (each.element, each.temperament) == (seat, without_level(kind))), None)
