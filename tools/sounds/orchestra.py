"""The instruments that a score can name. Each plays one pitch for so many seconds, and may ring a little longer."""

from collections.abc import Callable

import numpy as np

from tools.sounds.instruments import HARP, MARIMBA, TIMPANI, Modes, brass, burst, strike
from tools.sounds.synth import CEILING, RATE, Chance, Wave, clock, ease, gate, glide, layer, noise, wobble

Instrument = Callable[[Chance, float, float], Wave]

_CYCLE = np.linspace(0, 1, 2049)
# Only whole multiples of the note, or the chords would sour.
_CELESTA: Modes = ((1, 1, 1), (2, 0.22, 0.5), (3, 0.06, 0.3), (4, 0.16, 0.18))


def _looped(line: Wave, strength: Callable[[int], float]) -> Wave:
    """One cycle of a tone played round and round along a line of pitches, as a tracker did."""
    numbers = range(1, int(CEILING / line.max()) + 1)
    cycle = sum(strength(number) * np.sin(2 * np.pi * number * _CYCLE) for number in numbers)
    return np.asarray(np.interp(np.cumsum(line) / RATE % 1, _CYCLE, cycle))


def _singing(hertz: float, seconds: float, depth: float) -> Wave:
    """A pitch that gains vibrato as it is held."""
    return np.asarray(hertz * wobble(seconds, 5.2, depth) ** ease(clock(seconds) / 0.7))


def flute(chance: Chance, hertz: float, seconds: float) -> Wave:
    seconds += 0.05
    tone = _looped(_singing(hertz, seconds, 0.005), lambda n: (1, 0.3, 0.13, 0.04, 0.02)[n - 1] if n <= 5 else 0)
    breath = noise(chance, glide(seconds, 2 * hertz), 0.5) * (0.025 + 0.12 * np.exp(-clock(seconds) / 0.04))
    return np.asarray(0.6 * (tone + breath) * gate(seconds, 0.05, 0.11))


def horn(_: Chance, hertz: float, seconds: float) -> Wave:
    """Rounder than the trumpet, and brightest just after it speaks."""
    seconds += 0.04
    line, time = _singing(hertz, seconds, 0.003), clock(seconds)
    dark = _looped(line, lambda n: n**-0.7 * np.exp(-n * hertz / 700))
    bright = _looped(line, lambda n: n**-0.7 * np.exp(-n * hertz / 1400))
    blown = ease(time / 0.08) * (0.5 + 0.5 * np.exp(-time / 0.5))
    return np.asarray(0.65 * (dark + (bright - dark) * blown) * gate(seconds, 0.04, 0.1))


def strings(chance: Chance, hertz: float, seconds: float) -> Wave:
    """Three players, not quite in tune, who lean into the next chord."""
    seconds += 0.3
    players = (
        level
        * _looped(
            hertz * detune * wobble(seconds, chance.uniform(4.5, 6), 0.003), lambda n: np.exp(-n * hertz / 2200) / n
        )
        for detune, level in ((0.996, 0.3), (1, 0.6), (1.003, 0.3))
    )
    return layer(*players) * gate(seconds, 0.25, 0.4)


def bass(_: Chance, hertz: float, seconds: float) -> Wave:
    """Rich in overtones, from which a small speaker's listener hears the note."""
    tone = _looped(glide(seconds, hertz), lambda n: n**-0.9 * np.exp(-n * hertz / 600))
    return np.asarray(0.7 * tone * gate(seconds, 0.02, 0.12) * (0.55 + 0.45 * np.exp(-clock(seconds) / 0.4)))


ORCHESTRA: dict[str, Instrument] = {
    "flute": flute,
    "horn": horn,
    "strings": strings,
    "bass": bass,
    "trumpet": lambda _, hertz, seconds: brass(hertz, seconds),
    "harp": lambda _, hertz, seconds: strike(HARP, hertz, seconds + 1.1),
    "celesta": lambda _, hertz, seconds: strike(_CELESTA, hertz, seconds + 1.3),
    "marimba": lambda _, hertz, seconds: strike(MARIMBA, hertz, seconds + 0.3),
    "timpani": lambda _, hertz, seconds: 0.6 * strike(TIMPANI, hertz, 1),
    "snare": lambda chance, *_: layer(burst(chance, 3000, 0.16), 0.3 * strike(TIMPANI, 190, 0.08)),
    "shaker": lambda chance, *_: burst(chance, 6000, 0.1),
    "cymbal": lambda chance, *_: burst(chance, 5500, 2),
}
