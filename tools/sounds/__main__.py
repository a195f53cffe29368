"""Writes the sound effects and the music."""

import argparse
import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from remake.resources import RESOURCES
from tools.sounds.catalogue import RECIPES, render
from tools.sounds.music import perform
from tools.sounds.score import load_score, score_names
from tools.sounds.synth import RATE


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description="Synthesise the sounds and the music.")
    parser.add_argument("--out", type=Path, default=RESOURCES, help="where to put the folders sounds and music")
    parser.add_argument("--only", choices=["sounds", "music"], help="write just this folder")
    chosen = parser.parse_args(arguments)
    folder: Path = chosen.out
    try:
        for name in RECIPES if chosen.only != "music" else ():
            _write(folder / "sounds" / f"{name}.wav", render(name))
        for name in score_names() if chosen.only != "sounds" else ():
            _write(folder / "music" / f"{name}.wav", perform(load_score(name)))
    except OSError as error:
        parser.exit(1, f"Cannot write the sounds: {error}\n")


def _write(path: Path, samples: NDArray[np.uint8] | NDArray[np.int16]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file, wave.open(file, "wb") as sound:
        sound.setnchannels(1)
        sound.setsampwidth(samples.itemsize)
        sound.setframerate(RATE)
        sound.writeframes(samples.tobytes())
    print(f"{path.parent.name}/{path.stem:15} {len(samples) / RATE:.2f} s")


if __name__ == "__main__":
    main()
