"""Brings a sound to its loudness and down to eight bits."""

import numpy as np
from numpy.typing import NDArray

from tools.sounds.synth import RATE, Wave, filtered, gate

_PEAK = 0.88  # leaves room for the overshoot when a player resamples
_FULL_SCALE = 128
_HEARING = RATE // 10  # the ear sums about a tenth of a second


def master(wave: Wave, decibels: float) -> NDArray[np.uint8]:
    wave = filtered(np.pad(wave, (RATE // 500, RATE // 100)), lambda hertz: _high_pass(hertz, 45))
    wave *= 10 ** ((decibels - _loudness(wave)) / 20)
    if np.abs(wave).max() > _PEAK:
        raise ValueError(f"the sound would clip at {decibels} dB: soften its sharpest peak")
    wave = wave[: np.flatnonzero(np.abs(wave) > 1.5 / _FULL_SCALE)[-1]]
    seconds = len(wave) / RATE
    # No dither: at eight bits its hiss is worse than the grain it hides.
    levels = np.round(wave * gate(seconds, 0.002, min(seconds / 5, 0.1)) * _FULL_SCALE)
    samples: NDArray[np.uint8] = (levels + _FULL_SCALE).astype(np.uint8)
    return samples


def _loudness(wave: Wave) -> float:
    """The loudest moment in decibels, counting the bass for less and the treble for more, as the ear does."""
    heard = filtered(wave, lambda hertz: _high_pass(hertz, 90) * (1 + 0.58 * _high_pass(hertz, 1700)))
    energy = np.cumsum(np.pad(heard**2, _HEARING))
    return float(10 * np.log10((energy[_HEARING:] - energy[:-_HEARING]).max() / _HEARING))


def _high_pass(hertz: Wave, corner: float) -> Wave:
    return np.asarray(hertz**2 / np.hypot(hertz**2, corner**2))
