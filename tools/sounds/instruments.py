"""Things to strike, pluck and blow. Each starts and ends in silence."""

import numpy as np

from tools.sounds.synth import (
    Chance,
    Wave,
    band,
    clock,
    contour,
    decay,
    ease,
    gate,
    glide,
    harmonics,
    layer,
    mix,
    noise,
    sine,
    wobble,
)

# How a body rings. For each mode: its pitch, its strength and its life, as parts of the whole.
Modes = tuple[tuple[float, float, float], ...]
WOOD: Modes = ((1, 1, 1), (1.58, 0.5, 0.7), (2.57, 0.4, 0.45), (4.1, 0.2, 0.3))
MARIMBA: Modes = ((1, 1, 1), (3.98, 0.35, 0.35), (9.2, 0.12, 0.12))
CHIME: Modes = ((1, 1, 1), (1.004, 0.3, 1), (2, 0.25, 0.6), (2.76, 0.3, 0.4), (5.4, 0.15, 0.2))
BELL: Modes = ((0.5, 0.4, 1), (1, 1, 0.9), (1.19, 0.6, 0.7), (1.5, 0.3, 0.5), (2, 0.7, 0.5), (3, 0.4, 0.3))
STEEL: Modes = ((1, 1, 1), (1.01, 0.5, 1), (1.47, 0.8, 0.8), (2.09, 0.9, 0.7), (2.56, 0.6, 0.5), (3.91, 0.5, 0.4))
TIMPANI: Modes = ((1, 1, 1), (1.5, 0.8, 0.8), (1.99, 0.6, 0.7), (2.44, 0.4, 0.4), (2.9, 0.3, 0.3), (4.2, 0.2, 0.1))
HARP: Modes = tuple((number, number**-1.4, number**-0.6) for number in range(1, 9))


def strike(modes: Modes, hertz: float, seconds: float) -> Wave:
    return layer(
        *(gain * sine(glide(life * seconds, ratio * hertz)) * decay(life * seconds) for ratio, gain, life in modes)
    )


def burst(chance: Chance, hertz: float, seconds: float) -> Wave:
    """A snap when short and high, a crash when long."""
    return noise(chance, glide(seconds, hertz, hertz * 0.6), 1) * decay(seconds)


def swish(chance: Chance, seconds: float, *pitches: float) -> Wave:
    return noise(chance, glide(seconds, *pitches), 0.6) * gate(seconds, seconds * 0.6, seconds * 0.4)


def thump(hertz: float, seconds: float) -> Wave:
    """A soft, heavy landing. Its overtones carry it on small speakers."""
    return harmonics(glide(seconds, hertz * 1.6, hertz, hertz * 0.8), lambda n: n**-2.0) * decay(seconds, 0.002)


def bubble(hertz: float) -> Wave:
    """A bubble's pitch rises as it nears the surface, and a big one rings longer."""
    seconds = 0.03 + 40 / hertz
    return sine(glide(seconds, hertz, hertz * 2)) * decay(seconds, 0.002)


def drum_roll(chance: Chance, seconds: float) -> Wave:
    """A snare drum, growing louder."""
    return mix(
        *(
            (
                when + chance.uniform(0, 0.006),
                (0.25 + 0.75 * when / seconds) * chance.uniform(0.8, 1),
                layer(burst(chance, 3200, 0.13), 0.3 * strike(TIMPANI, 190, 0.07)),
            )
            for when in np.linspace(0, seconds, round(seconds * 21), endpoint=False)
        )
    )


def brass(hertz: float, seconds: float) -> Wave:
    """The lips scoop up to the note, the tone brightens as it swells, and a long note gains vibrato."""
    time = clock(seconds)
    breath = gate(seconds, 0.025, min(seconds / 3, 0.3)) * (0.8 + 0.2 * np.exp(-time / 0.1))
    vibrato = wobble(seconds, 5.5, 0.006) ** ease(time / 0.6)
    line = hertz * (1 - 0.035 * np.exp(-time / 0.02)) * vibrato
    return np.asarray(
        0.6 * breath * harmonics(line, lambda n: n**-0.6 * np.exp(-(n - 1) * hertz / (300 + 2200 * breath**2)))
    )


def muted_trombone(line: Wave, seconds: float) -> Wave:
    """One "wah": the mute opens and closes."""
    mute = contour(seconds, 450, 1400, 900, 450)
    tone = harmonics(line, lambda n: (0.12 + band(n * line, mute, 0.4)) / n**0.7)
    return tone * gate(seconds, 0.02, 0.06)


def choir(chance: Chance, hertz: float, seconds: float) -> Wave:
    """Three voices, not quite in tune, singing "ah"."""

    def voice(detune: float) -> Wave:
        line = hertz * detune * wobble(seconds, chance.uniform(4.5, 6), 0.005)
        return harmonics(
            line, lambda n: (0.25 / n + band(n * line, 850, 0.45) + 0.4 * band(n * line, 2800, 0.15)) / n**0.8
        )

    return layer(*map(voice, (0.995, 1, 1.006))) * gate(seconds, seconds * 0.35, seconds * 0.5) / 2
