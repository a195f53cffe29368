"""The music, as MP3.

An MP3 starts with some silence, of a length that depends on who decodes it. So a piece is followed by its own opening,
and a loop runs between two points that are exactly the piece's length apart, both well after the start.
"""

import wave
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tools.environment import ROOT
from tools.publishing.cache import cached
from tools.publishing.packages import HERE, NPM_PINS, node_modules, run_node

_LOOP_START = 0.25  # seconds
_LONGEST_MOTIF = 20  # seconds; a motif is played once, so nothing must follow it


class Piece(NamedTuple):
    mp3: bytes
    loop_start: float
    loop_end: float


def build_music() -> dict[str, Piece]:
    return {path.stem: _compressed(path) for path in sorted((ROOT / "resources" / "music").glob("*.wav"))}


def _compressed(path: Path) -> Piece:
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        rate, seconds = file.getframerate(), file.getnframes() / file.getframerate()
        samples = file.readframes(file.getnframes())
    if seconds > _LONGEST_MOTIF:
        samples += samples[: 2 * round(2 * _LOOP_START * rate)]
    sources = [path, *NPM_PINS, Path(__file__), HERE / "mp3.js"]
    folder = cached(f"{path.stem}.music", sources, partial(_encode, samples, rate))
    return Piece((folder / "piece.mp3").read_bytes(), _LOOP_START, _LOOP_START + seconds)


def _encode(samples: bytes, rate: int, folder: Path) -> None:
    (folder / "samples").write_bytes(samples)
    run_node(HERE / "mp3.js", node_modules(), folder / "samples", rate, folder / "piece.mp3")
    (folder / "samples").unlink()
