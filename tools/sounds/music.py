"""Plays a score."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tools.sounds.master import master_music
from tools.sounds.orchestra import ORCHESTRA
from tools.sounds.score import Note, Score
from tools.sounds.synth import RATE, Chance, Wave, mix, pitch, reverb

_SEED = 1999


def perform(score: Score) -> NDArray[np.int16]:
    chance = Chance(_SEED)

    @cache
    def sample(instrument: str, name: str, length: float) -> Wave:
        return ORCHESTRA[instrument](chance, 0 if name == "x" else pitch(name), score.seconds(length))

    cues = (
        (score.seconds(note.start), level * _stress(score, note), sample(instrument, note.name, note.length))
        for note in score.notes
        for instrument, level in [score.voices[note.voice]]
    )
    wave = reverb(chance, mix(*cues), 1.7, 0.3)
    if score.loops:
        wave = _folded(wave, round(score.seconds(score.length) * RATE))
    return master_music(wave, score.loudness, loops=score.loops)


def _stress(score: Score, note: Note) -> float:
    """A player leans on the first beat of a bar, and is lightest between beats."""
    return 1 if note.start % score.beats == 0 else 0.9 if note.start % 1 == 0 else 0.78


def _folded(wave: Wave, length: int) -> Wave:
    """What still rings at the end is heard over the start, as it would be if the players went round again."""
    return np.asarray(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0))
