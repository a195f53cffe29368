"""Brings a sound or a piece of music to its loudness, and down to whole numbers."""

import numpy as np
from numpy.typing import NDArray

from tools.sounds.synth import RATE, Wave, filtered, gate

_PEAK = 0.94  # leaves room for the overshoot when a player resamples
_MOST_SQUEEZE = 9  # decibels; a peak that must be turned down further no longer sounds like itself
_HEARING = RATE // 10  # the ear sums about a tenth of a second
_MUSIC_STEP = 16  # twelve bits: no hiss that can be heard, and the files pack a fifth smaller


def master(wave: Wave, decibels: float) -> NDArray[np.uint8]:
    """An effect, whose loudest moment is at these decibels."""
    wave = _without_rumble(np.pad(wave, (RATE // 500, RATE // 100)))
    loud = wave
    for _ in range(5):  # limiting takes some loudness away, which the next round makes up
        wave = wave * 10 ** ((decibels - _loudest_moment(loud)) / 20)
        loud = _limited(wave, RATE // 400)
    # No dither: at eight bits its hiss is worse than the grain it hides.
    samples: NDArray[np.uint8] = (np.round(_trimmed(loud, 1.5 / 128) * 128) + 128).astype(np.uint8)
    return samples


def master_music(wave: Wave, decibels: float, *, loops: bool) -> NDArray[np.int16]:
    """A piece whose average is at these decibels."""
    # A loop is treated with its own end before it and its start after it, so that no filter sees an edge at the seam.
    wave = _without_rumble(np.pad(wave, RATE, "wrap" if loops else "constant"))
    wave *= 10 ** (decibels / 20) / np.sqrt(np.mean(_as_heard(wave)[RATE:-RATE] ** 2))
    wave = _limited(wave, RATE // 100)[RATE:-RATE]
    levels = np.round((wave if loops else _trimmed(wave, 0.002)) * 32768 / _MUSIC_STEP)
    samples: NDArray[np.int16] = (levels * _MUSIC_STEP).astype(np.int16)
    return samples


def _limited(wave: Wave, reach: int) -> Wave:
    """Turned down smoothly for `reach` samples around each peak that would clip."""
    between = 4 * np.fft.irfft(np.fft.rfft(wave), 4 * len(wave))  # a wave also peaks between its samples
    wanted = _PEAK / np.maximum(np.abs(between).reshape(-1, 4).max(axis=1), _PEAK)
    if wanted.min() < 10 ** (-_MOST_SQUEEZE / 20):
        raise ValueError("the sound would clip at this loudness: soften its sharpest peak")
    held = np.lib.stride_tricks.sliding_window_view(np.pad(wanted, 2 * reach, "edge"), 2 * reach + 1).min(axis=1)
    window = np.hanning(2 * reach + 1)
    return np.asarray(wave * np.convolve(held, window / window.sum(), "valid"))


def _trimmed(wave: Wave, quietest: float) -> Wave:
    wave = wave[: np.flatnonzero(np.abs(wave) > quietest)[-1]]
    seconds = len(wave) / RATE
    return wave * gate(seconds, 0.002, min(seconds / 5, 0.1))


def _without_rumble(wave: Wave) -> Wave:
    return filtered(wave, lambda hertz: _high_pass(hertz, 45))


def _as_heard(wave: Wave) -> Wave:
    """With the bass counting for less and the treble for more, as they do for the ear."""
    return filtered(wave, lambda hertz: _high_pass(hertz, 90) * (1 + 0.58 * _high_pass(hertz, 1700)))


def _loudest_moment(wave: Wave) -> float:
    energy = np.cumsum(np.pad(_as_heard(wave) ** 2, _HEARING))
    return float(10 * np.log10((energy[_HEARING:] - energy[:-_HEARING]).max() / _HEARING))


def _high_pass(hertz: Wave, corner: float) -> Wave:
    return np.asarray(hertz**2 / np.hypot(hertz**2, corner**2))
