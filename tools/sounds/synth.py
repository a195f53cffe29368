"""Oscillators, noise, envelopes and mixing. Times are in seconds and pitches in hertz."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 22050
CEILING = 8000  # nothing is made above this, so nothing aliases, and whatever shows up there is a click

Wave = NDArray[np.float64]
Chance = np.random.RandomState  # unlike Generator, it gives the same numbers in every version of numpy
Cue = tuple[float, float, Wave]  # when, how loud, what


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def semitone(note: str) -> int:
    """How far a note lies above C0."""
    return "C.D.EF.G.A.B".index(note[0]) + note.count("#") - note.count("b") + 12 * int(note[-1])


def pitch(note: str) -> float:
    """A note such as A4, F#5 or Bb3."""
    return float(440 * 2 ** ((semitone(note) - semitone("A4")) / 12))


def chord(notes: str) -> list[float]:
    return [pitch(note) for note in notes.split()]


def ease(part: Wave) -> Wave:
    """A smooth rise from 0 to 1, level before and after."""
    return np.asarray(np.sin(np.clip(part, 0, 1) * np.pi / 2) ** 2)


def gate(seconds: float, attack: float, release: float) -> Wave:
    time = clock(seconds)
    return ease(time / attack) * ease(time[::-1] / release)


def decay(seconds: float, attack: float = 0.001) -> Wave:
    """The envelope of something struck."""
    return np.asarray(gate(seconds, attack, seconds / 4) * np.exp(-5 * clock(seconds) / seconds))


def contour(seconds: float, *levels: float) -> Wave:
    """A smooth line through evenly spaced levels."""
    place = clock(seconds) / seconds * (len(levels) - 1)
    return np.asarray(np.interp(np.floor(place) + ease(place % 1), np.arange(len(levels)), levels))


def glide(seconds: float, *pitches: float) -> Wave:
    """A slide through evenly spaced pitches."""
    return np.asarray(np.exp(np.interp(clock(seconds), np.linspace(0, seconds, len(pitches)), np.log(pitches))))


def wobble(seconds: float, hertz: float, depth: float) -> Wave:
    """A factor for vibrato or tremolo."""
    return np.asarray(1 + depth * np.sin(2 * np.pi * hertz * clock(seconds)))


def sine(hertz: Wave) -> Wave:
    return np.asarray(np.sin(2 * np.pi * np.cumsum(hertz) / RATE) * _below_ceiling(hertz))


def harmonics(hertz: Wave, strength: Callable[[int], Wave | float]) -> Wave:
    """A tone whose nth harmonic has the given strength."""
    count = min(int(CEILING / hertz.min()), 48)
    return layer(*(strength(number) * sine(number * hertz) for number in range(1, count + 1)))


def band(hertz: Wave, centre: Wave | float, octaves: float) -> Wave:
    """The gain of a bell-shaped filter."""
    return np.asarray(np.exp(-0.5 * (np.log2(np.maximum(hertz, 1) / centre) / octaves) ** 2) * _below_ceiling(hertz))


def noise(chance: Chance, centre: Wave, octaves: float) -> Wave:
    """A band of noise at an even level, whose centre may move."""
    size, hop = 512, 128
    window = np.hanning(size)
    hertz = np.linspace(0, RATE / 2, size // 2 + 1)
    centres = np.pad(centre, size, mode="edge")
    white = chance.standard_normal(len(centres))
    result = np.zeros(len(centres))
    for start in range(0, len(centres) - size, hop):
        frame = slice(start, start + size)
        gain = band(np.asarray(hertz, np.float64), centres[start + size // 2], octaves)
        result[frame] += window * np.fft.irfft(np.fft.rfft(window * white[frame]) * gain / np.sqrt(np.mean(gain**2)))
    return result[size:-size] / 3


def flutter(chance: Chance, seconds: float, hertz: float) -> Wave:
    """A factor that wanders unevenly about 1, as a flame does."""
    return contour(seconds, *np.exp(0.5 * chance.standard_normal(round(seconds * hertz) + 2)))


def mix(*cues: Cue) -> Wave:
    result = np.zeros(max(round(when * RATE) + len(wave) for when, _, wave in cues))
    for when, gain, wave in cues:
        start = round(when * RATE)
        result[start : start + len(wave)] += gain * wave
    return result


def layer(*waves: Wave) -> Wave:
    return mix(*((0, 1, wave) for wave in waves))


def run(waves: Iterable[Wave], gap: float) -> Wave:
    """One after another, evenly."""
    return mix(*((index * gap, 1, wave) for index, wave in enumerate(waves)))


def filtered(wave: Wave, gain: Callable[[Wave], Wave]) -> Wave:
    size = _quick_size(len(wave) + RATE // 4)  # so that the ends do not wrap round into each other
    hertz = np.arange(size // 2 + 1, dtype=np.float64) * RATE / size
    return np.fft.irfft(np.fft.rfft(wave, size) * gain(hertz), size)[: len(wave)]


def reverb(chance: Chance, wave: Wave, seconds: float, wet: float) -> Wave:
    """A room, in which the highs die first."""
    room = layer(
        noise(chance, glide(seconds, 600), 1.6) * decay(seconds, 0.02),
        noise(chance, glide(seconds / 2, 3000), 1) * decay(seconds / 2, 0.01),
    )
    length = len(wave) + len(room)
    size = _quick_size(length)
    echo = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(room, size), size)[:length]
    return mix((0, 1, wave), (0.012, wet * float(np.sqrt(np.sum(wave**2) / np.sum(echo**2))), echo))


def _quick_size(least: int) -> int:
    """A power of two, at which the Fourier transform is fastest."""
    return 1 << least.bit_length()


def _below_ceiling(hertz: Wave) -> Wave:
    return ease((CEILING - hertz) / 1500)
