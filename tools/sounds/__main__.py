"""Writes the sound files."""

import argparse
import wave
from pathlib import Path

from remake.resources import RESOURCES
from tools.sounds.catalogue import RECIPES, render
from tools.sounds.synth import RATE


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description="Synthesise the games' sounds.")
    parser.add_argument("--out", type=Path, default=RESOURCES / "sounds", help="the folder to write them in")
    folder: Path = parser.parse_args(arguments).out
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name in RECIPES:
            samples = render(name)
            with (folder / f"{name}.wav").open("wb") as file, wave.open(file, "wb") as sound:
                sound.setnchannels(1)
                sound.setsampwidth(1)
                sound.setframerate(RATE)
                sound.writeframes(samples.tobytes())
            print(f"{name:15} {len(samples) / RATE:.2f} s")
    except OSError as error:
        parser.exit(1, f"Cannot write the sounds: {error}\n")


if __name__ == "__main__":
    main()
