"""Cards, pawns and the spinner: the sounds of things on a table."""

import numpy as np

from tools.sounds.instruments import MARIMBA, WOOD, burst, strike, swish, thump
from tools.sounds.synth import Chance, Wave, flutter, mix, pitch, reverb, run


def card(chance: Chance) -> Wave:
    """Lifted, flicked over and laid down."""
    return mix(
        (0, 0.3, swish(chance, 0.06, 1400, 3200)),
        (0.045, 0.9, burst(chance, 2800, 0.03)),
        (0.085, 1, _pat(chance)),
    )


def deal(chance: Chance) -> Wave:
    """Snapped off the pack, to skim on to the cloth."""
    return mix(
        (0, 0.8, burst(chance, 3200, 0.02)),
        (0.005, 0.35, swish(chance, 0.07, 3200, 1500)),
        (0.06, 0.6, _pat(chance)),
    )


def slide(chance: Chance) -> Wave:
    friction = swish(chance, 0.26, 900, 2000, 1300) * flutter(chance, 0.26, 90) ** 0.5
    return mix((0, 0.5, friction), (0.22, 0.8, _pat(chance)))


def shuffle(chance: Chance) -> Wave:
    """A riffle, the bridge falling together, and two taps to square the pack."""
    return mix(
        (0, 1, _riffle(chance, 26, 0.42, 2000)),
        (0.48, 0.55, _riffle(chance, 30, 0.26, 3200)),
        (0.46, 0.2, swish(chance, 0.3, 2400, 1200)),
        (0.82, 0.8, run([_pat(chance), 0.7 * _pat(chance)], 0.11)),
    )


def step(chance: Chance) -> Wave:
    """A felted wooden pawn."""
    return mix((0, 1, strike(WOOD, 470, 0.075)), (0, 0.4, thump(210, 0.05)), (0, 0.3, burst(chance, 1800, 0.012)))


def tick(chance: Chance) -> Wave:
    """The spinner's flap slips off a peg and slaps back."""
    return mix(
        (0, 0.4, burst(chance, 3000, 0.008)),
        (0, 0.4, strike(WOOD, 1500, 0.015)),
        (0.004, 1, strike(WOOD, 1080, 0.04)),
    )


def click(chance: Chance) -> Wave:
    """A stone plate sinks into its setting, and seats."""
    return mix(
        (0, 0.4, burst(chance, 2600, 0.012)),
        (0, 0.7, strike(WOOD, pitch("D6"), 0.035)),
        (0.028, 1, strike(WOOD, pitch("D5"), 0.08)),
    )


def set_down(chance: Chance) -> Wave:
    """Three cards go down, each on a higher note."""
    cards = [
        mix((0, 0.6, _pat(chance)), (0, 1, strike(MARIMBA, pitch(note), seconds)))
        for note, seconds in (("G4", 0.3), ("B4", 0.3), ("D5", 0.55))
    ]
    return reverb(chance, run(cards, 0.09), 0.4, 0.2)


def _pat(chance: Chance) -> Wave:
    return mix((0, 0.8, burst(chance, 1100, 0.05)), (0, 0.5, thump(190, 0.06)))


def _riffle(chance: Chance, cards: int, seconds: float, hertz: float) -> Wave:
    """Card edges let go one by one, faster and brighter as the pack thins."""
    return mix(
        *(
            (
                seconds * part**0.8 + chance.uniform(0, 0.004),
                chance.uniform(0.6, 1) * (0.5 + 0.5 * np.sin(np.pi * part)),
                burst(chance, hertz * (0.8 + 0.5 * part), 0.025),
            )
            for part in np.linspace(0, 1, cards)
        )
    )
