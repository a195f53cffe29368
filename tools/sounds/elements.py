"""The four disasters, and the magic on the board."""

from collections.abc import Callable

import numpy as np

from tools.sounds.instruments import BELL, CHIME, STEEL, WOOD, bubble, burst, choir, strike, swish, thump
from tools.sounds.synth import (
    Chance,
    Wave,
    band,
    chord,
    contour,
    decay,
    flutter,
    gate,
    glide,
    harmonics,
    layer,
    mix,
    noise,
    pitch,
    reverb,
    run,
    sine,
    wobble,
)


def fire(chance: Chance) -> Wave:
    """It catches with a whoomph, roars, and burns down to crackling."""
    roar = noise(chance, glide(2, 200, 900, 550, 400, 250), 1.1) * flutter(chance, 2, 22)
    return mix(
        (0, 0.6, swish(chance, 0.3, 300, 2200)),
        (0.2, 1.2, thump(85, 0.6)),
        (0.2, 1, burst(chance, 900, 0.7)),
        (0.05, 0.8, roar * contour(2, 0, 1, 0.9, 0.7, 0.45, 0.2, 0)),
        (0.3, 1.8, _scatter(chance, 70, 1.8, lambda: burst(chance, chance.uniform(1800, 5000), 0.014))),
    )


def air(chance: Chance) -> Wave:
    """A whirlwind: it howls up twice, spinning."""
    gusts = contour(2.2, 0, 0.8, 0.6, 1, 0.7, 0.3, 0)
    howl = contour(2.2, 330, 760, 560, 1100, 850, 520, 330)
    wind = layer(
        noise(chance, howl, 0.05),
        0.45 * noise(chance, howl * 1.52, 0.04),
        0.5 * noise(chance, howl * 1.4, 1) * (1 + 0.6 * sine(glide(2.2, 4, 11, 5))),
    )
    return reverb(chance, wind * gusts, 0.4, 0.25)


def earth(chance: Chance) -> Wave:
    """The ground cracks, grinds and shakes, and rocks tumble. A laptop plays all of that but the rumble."""

    def rock() -> Wave:
        hertz = chance.uniform(170, 750)
        return layer(0.5 * strike(WOOD, hertz, 0.06), burst(chance, hertz * 2, 0.09))

    rumble = noise(chance, glide(2.1, 130, 190, 110), 1) * wobble(2.1, 11, 0.6)
    grinding = (
        noise(chance, glide(2.1, 420, 640, 480, 360), 0.6) * wobble(2.1, 11, 0.8) * flutter(chance, 2.1, 45) ** 0.6
    )
    groan = harmonics(
        glide(2.1, 58, 74, 49) * flutter(chance, 2.1, 14) ** 0.1, lambda n: band(np.array(n * 60.0), 560, 0.7)
    )
    quake = mix(
        (0, 1, (0.45 * rumble + 0.75 * grinding + 0.07 * groan) * contour(2.1, 0, 1, 1, 0.9, 0.7, 0.3, 0)),
        *((when, 1, layer(0.5 * thump(70, 0.5), 1.3 * burst(chance, 1100, 0.35))) for when in (0, 0.42, 0.95)),
        (0.45, 1.1, _scatter(chance, 34, 1.5, rock)),
    )
    return reverb(chance, quake, 0.5, 0.25)


def water(chance: Chance) -> Wave:
    """A wave rears, breaks, and drains away in bubbles."""
    foam = noise(chance, glide(1.6, 1500, 3000, 4000), 1) * flutter(chance, 1.6, 40) ** 0.4
    return mix(
        (0, 0.7, swish(chance, 0.75, 220, 450, 1200)),
        (0.55, 0.7, thump(95, 0.4)),
        (0.55, 0.9, burst(chance, 900, 1)),
        (0.52, 1, foam * decay(1.6, 0.08)),
        (0, 0.45, _scatter(chance, 14, 0.5, lambda: bubble(chance.uniform(220, 500)))),
        (0.8, 0.75, _scatter(chance, 60, 1.4, lambda: bubble(350 * 2 ** chance.uniform(0, 2.2)))),
    )


def energy(chance: Chance) -> Wave:
    """A charge that rises into sparkles."""
    charge = harmonics(glide(0.22, 290, 1170) * wobble(0.22, 32, 0.04), lambda n: n**-2.0) * gate(0.22, 0.04, 0.1)
    sparkles = run((strike(CHIME, hertz, 0.3) for hertz in chord("D5 A5 D6 F#6")), 0.05)
    return reverb(chance, mix((0, 0.5, charge), (0.05, 0.7, sparkles)), 0.35, 0.25)


def void(chance: Chance) -> Wave:
    """A long fall into somewhere very large."""
    fall = glide(1.1, 1100, 620, 270, 90) * wobble(1.1, 8, 0.05)
    voices = layer(*(harmonics(fall * ratio, lambda n: n**-1.8) for ratio in (1, 1.02, 0.707)))
    whirl = (0.4 * voices + 0.5 * noise(chance, fall * 2, 0.3)) * gate(1.1, 0.06, 0.5)
    return reverb(chance, mix((0, 1, whirl), (0.85, 0.35, strike(BELL, pitch("D3"), 0.9))), 0.9, 0.5)


def bolt(chance: Chance) -> Wave:
    """A spark, an arc and the thunder."""
    spark = harmonics(glide(0.16, 3200, 700, 220), lambda n: 1 / n) * decay(0.16)
    arc = harmonics(glide(0.3, 130, 95) * flutter(chance, 0.3, 90) ** 0.25, lambda n: n**-0.3)
    thunder = noise(chance, glide(1.2, 900, 300, 190, 140), 1.1) * flutter(chance, 1.2, 18)
    flash = mix(
        (0, 0.5, spark),
        (0.01, 0.22, arc * gate(0.3, 0.005, 0.2)),
        *((when, 0.9, burst(chance, 3500, 0.08)) for when in (0, 0.05, 0.13)),
        (0.14, 1, thunder * gate(1.2, 0.02, 1.15)),
    )
    return reverb(chance, flash, 0.5, 0.3)


def shield(chance: Chance) -> Wave:
    """Metal rings, and a field hums up round it."""
    field = layer(*(choir(chance, hertz, 0.7) for hertz in chord("D4 A4"))) * wobble(0.7, 15, 0.5)
    raised = mix((0, 0.25, swish(chance, 0.1, 1500, 5000)), (0.07, 0.4, strike(STEEL, 880, 0.9)), (0.04, 0.5, field))
    return reverb(chance, raised, 0.5, 0.3)


def _scatter(chance: Chance, count: int, seconds: float, make: Callable[[], Wave]) -> Wave:
    """Many small sounds at odd moments, thinning out and fading."""
    parts = np.sort(chance.uniform(0, 1, count)) ** 1.3
    return mix(*((part * seconds, chance.uniform(0.3, 1) * (1 - 0.7 * part), make()) for part in parts))
