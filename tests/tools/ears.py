"""Measurements of sound, made without the code that makes it."""

import wave

import numpy as np

RATE = 22050


def read(path):
    """The samples, from -1 to 1."""
    with wave.open(str(path)) as sound:
        frames = sound.readframes(sound.getnframes())
        if sound.getsampwidth() == 1:
            return np.frombuffer(frames, np.uint8) / 128 - 1
        return np.frombuffer(frames, "<i2") / 32768


def format_of(path):
    with wave.open(str(path)) as sound:
        return sound.getframerate(), 8 * sound.getsampwidth(), sound.getnchannels()


def through(samples, response):
    """Filtered, with silence before and after, as it is played."""
    size = 1 << (len(samples) + RATE // 2).bit_length()
    spectrum = np.fft.rfft(np.pad(samples, (RATE // 4, 0)), size) * response(np.fft.rfftfreq(size, 1 / RATE))
    return np.fft.irfft(spectrum)[: len(samples) + RATE // 2]


def above_9_khz(samples):
    """No sound is made that high, but a break in a wave reaches every frequency."""
    return np.abs(through(samples, lambda hertz: np.clip((hertz - 9000) / 500, 0, 1)))


def true_peak(samples):
    """Between the samples too."""
    size = 1 << len(samples).bit_length()
    return np.abs(4 * np.fft.irfft(np.fft.rfft(samples, size), 4 * size)).max()


def k_weighting(hertz):
    """The two filters of ITU-R BS.1770, whose coefficients are for 48 kHz."""
    z = np.exp(2j * np.pi * hertz / 48000)
    shelf = np.polyval([1.53512486, -2.69169619, 1.19839281], z) / np.polyval([1, -1.69065929, 0.73248077], z)
    return shelf * np.polyval([1, -2, 1], z) / np.polyval([1, -1.99004745, 0.99007225], z)


def loudest(samples, seconds):
    """The loudest stretch of this length, in decibels of full scale."""
    energy, window = np.cumsum(through(samples, k_weighting) ** 2), round(seconds * RATE)
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def lost_on_a_laptop(samples):
    """In decibels, through a speaker that falls off by 24 dB an octave below 300 Hz."""
    small = through(samples, lambda hertz: np.sqrt(1 - 1 / (1 + (hertz / 300) ** 8)))
    return 10 * np.log10(np.sum(samples**2) / np.sum(small**2))
