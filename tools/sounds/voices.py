"""The rivals' voices: a few wordless syllables, pleased or cross, sung through the resonances of a mouth."""

from typing import NamedTuple

import numpy as np

from tools.sounds.synth import Chance, Wave, band, flutter, gate, glide, harmonics, mix, noise, reverb, wobble

# The first three resonances of each vowel, in hertz. "m" is a hum, with the lips shut.
_VOWELS = {
    "a": (760, 1200, 2600),
    "e": (520, 1850, 2550),
    "i": (310, 2250, 2950),
    "o": (480, 850, 2500),
    "u": (330, 760, 2350),
    "m": (240, 480, 1100),
}
_RESONANCES = ((1, 0.3), (0.55, 0.17), (0.22, 0.12))  # how strong each is, and how many octaves wide
_GAP = 0.035  # seconds between syllables


class Voice(NamedTuple):
    """A syllable is its vowels, its length in hundredths of a second, and the semitones that its pitch runs through.

    One that starts with "h" begins with a breath.
    """

    hertz: float
    smallness: float  # of the throat, which raises the resonances
    pleased: str
    cross: str
    rasp: float = 0
    vibrato: float = 0.008


VOICES = {
    "scoria": Voice(235, 1.1, "ha 11 5 4, ha 12 8 6, ha 22 5 0", "ae 42 -2 3 1 -5", rasp=0.5),
    "tallow": Voice(165, 1.0, "a 10 0 0, ha 48 5 7 7", "o 14 9 7, ou 42 8 3 -4", vibrato=0.035),
    "ember": Voice(290, 1.15, "hu 10 3 4, hu 10 5 6, hu 16 3 1", "m 12 2 1, m 12 0 -1, m 18 -3 -5", vibrato=0.03),
    "squall": Voice(330, 1.25, "ia 12 0 3, hu 28 7 11 7", "hei 24 4 7 0"),
    "isobar": Voice(300, 0.9, "hu 12 2 3, hu 30 4 5 2", "ho 30 1 0 7"),
    "cirrus": Voice(350, 1.15, "ho 14 3 4, ho 9 8 7, ho 9 6 5, ho 13 4 3", "hm 18 7 0", vibrato=0.018),
    "rubble": Voice(72, 0.75, "ho 17 2 1, ho 24 0 -2", "oa 45 0 2 -4", rasp=0.8),
    "delve": Voice(175, 1.2, "he 7 4 4, he 7 3 3, he 7 2 2, he 10 1 0", "ma 22 3 5 -3", rasp=0.3),
    "burl": Voice(88, 0.85, "hmo 62 -1 0 4 2", "om 62 1 0 -4", rasp=0.25, vibrato=0.015),
    "brine": Voice(112, 0.88, "ho 13 2 4, ho 26 7 6 2", "ha 9 0 1, uam 28 4 5 -3", rasp=0.6),
    "rill": Voice(470, 1.35, "hi 7 7 8, hi 7 5 6, hi 7 4 5, hi 12 2 5", "iau 30 2 4 -3"),
    "limpet": Voice(205, 1.1, "ou 22 0 1 6", "o 12 3 2, ie 28 1 -1 -4", vibrato=0.04),
}


def utterance(voice: Voice, syllables: str, chance: Chance) -> Wave:
    cues, start = [], 0.0
    for number, syllable in enumerate(syllables.split(",")):
        letters, hundredths, *semitones = syllable.split()
        seconds = int(hundredths) / 100
        hertz = glide(seconds, *(voice.hertz * 2 ** (int(step) / 12) for step in semitones))
        cues.append((start, 0.88**number, _syllable(voice, letters, seconds, hertz, chance)))
        start += seconds + _GAP
    return reverb(chance, mix(*cues), 0.18, 0.14)


def _syllable(voice: Voice, letters: str, seconds: float, hertz: Wave, chance: Chance) -> Wave:
    vowels = [_VOWELS[letter] for letter in letters.removeprefix("h")]
    resonances = [voice.smallness * glide(seconds, *places) for places in zip(*vowels, strict=True)]
    hertz = hertz * wobble(seconds, 6.5, voice.vibrato) * flutter(chance, seconds, 70) ** (0.012 + 0.05 * voice.rasp)

    def strength(number: int) -> Wave:
        peaks = zip(resonances, _RESONANCES, strict=True)
        gain = sum(level * band(number * hertz, centre, octaves) for centre, (level, octaves) in peaks)
        return np.asarray((gain + 0.3 * (number == 1)) / number**0.4)

    tone = harmonics(hertz, strength) * wobble(seconds, 31, 0.5 * voice.rasp)
    tone /= np.sqrt(np.mean(tone**2))
    breath = noise(chance, resonances[1], 0.5)
    if letters.startswith("h"):
        return tone * gate(seconds, 0.06, seconds / 2) + 0.3 * breath * gate(seconds, 0.012, seconds)
    return (tone + 0.08 * breath) * gate(seconds, 0.025, seconds / 2)
