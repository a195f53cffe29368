"""Reads the music in scores/, which is written like this:

    tempo 96                    beats in a minute
    beats 4                     in a bar
    loop                        the end runs into the start
    loudness -16                in decibels
    voice tune flute 0.8        a voice's name, its instrument and its level

    chords | Dm         | Gm A              the harmony; several chords share a bar evenly
    tune   | D4/1 A4/3  | Bb4+D5/2 -        notes, with + for a chord, - for a rest and x for a drum

A line of chords starts the next bars. A length in beats follows a slash, and holds until the line gives another. A bar
of % repeats the one before.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

SCORES = Path(__file__).with_name("scores")


class Voice(NamedTuple):
    instrument: str
    level: float


class Note(NamedTuple):
    voice: str
    name: str  # such as F#4, or x
    start: float  # in beats, as is the length
    length: float


class Chord(NamedTuple):
    name: str
    start: float
    length: float


@dataclass
class Score:
    tempo: float = 120
    beats: int = 4
    loops: bool = False
    loudness: float = -16
    voices: dict[str, Voice] = field(default_factory=dict)
    chords: list[Chord] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    @property
    def length(self) -> float:
        """In beats."""
        return sum(chord.length for chord in self.chords)

    def seconds(self, beats: float) -> float:
        return beats * 60 / self.tempo


def score_names() -> list[str]:
    return sorted(path.stem for path in SCORES.glob("*.txt"))


def load_score(name: str) -> Score:
    return read_score((SCORES / f"{name}.txt").read_text(encoding="utf-8"))


def read_score(text: str) -> Score:
    score, start = Score(), 0.0
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        head, *bars = (part.split() for part in line.split("|"))
        try:
            if head == ["chords"]:
                start = score.length
                _add_chords(score, bars)
            elif bars:
                _add_notes(score, " ".join(head), bars, start)
            else:
                _set(score, head)
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
    return score


def _set(score: Score, words: list[str]) -> None:
    match words:
        case ["tempo", tempo]:
            score.tempo = float(tempo)
        case ["beats", beats]:
            score.beats = int(beats)
        case ["loop"]:
            score.loops = True
        case ["loudness", decibels]:
            score.loudness = float(decibels)
        case ["voice", name, instrument, level]:
            score.voices[name] = Voice(instrument, float(level))
        case _:
            raise ValueError(f"{' '.join(words)!r} is no setting")


def _add_chords(score: Score, bars: list[list[str]]) -> None:
    for bar in bars:
        for name in bar:
            score.chords.append(Chord(name, score.length, score.beats / len(bar)))


def _add_notes(score: Score, voice: str, bars: list[list[str]], start: float) -> None:
    if voice not in score.voices:
        raise ValueError(f"there is no voice {voice!r}")
    if start + len(bars) * score.beats != score.length:
        raise ValueError(f"{voice} has {len(bars)} bars, which is not as many as the chords above")
    length, words = 1.0, list[str]()
    for number, bar in enumerate(bars, 1):
        words, filled = words if bar == ["%"] else bar, 0.0
        for word in words:
            names, _, beats = word.partition("/")
            length = float(beats or length)
            score.notes += [Note(voice, name, start + filled, length) for name in names.split("+") if name != "-"]
            filled += length
        if filled != score.beats:
            raise ValueError(f"bar {number} of {voice} has {filled:g} beats, not {score.beats}")
        start += filled
