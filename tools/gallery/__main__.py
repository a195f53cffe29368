"""Write a picture of every screen and dialog, to be studied.

python -m tools.gallery FOLDER [--only dialogs] [--appearance system7] [--scale 2] [--approve]
"""

import argparse
import importlib
import pkgutil
from itertools import product
from pathlib import Path

from PIL import Image

from remake.toolbox.appearance.current import APPEARANCES, DEFAULT_APPEARANCE
from tools import gallery
from tools.gallery.references import REFERENCES
from tools.gallery.tour import ROOT, pictures

IN_THE_DOCS = {"reference-table": "table", "eternal-midgame": "eternal", "campaign-08-map": "campaign"}


def main() -> None:
    parts = [part.name for part in pkgutil.iter_modules(gallery.__path__) if part.name not in ("__main__", "tour")]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--scale", type=int, default=2)
    parser.add_argument("--approve", action="store_true", help="renew the tests' frames and the docs' pictures too")
    parser.add_argument("--appearance", nargs="+", choices=APPEARANCES, default=list(APPEARANCES))
    arguments = parser.parse_args()
    for appearance, part in product(arguments.appearance, arguments.only):
        folder = arguments.folder / appearance
        folder.mkdir(parents=True, exist_ok=True)
        for tour in importlib.import_module(f"tools.gallery.{part}").TOURS:
            for name, image in pictures(tour, appearance):
                size = image.width * arguments.scale, image.height * arguments.scale
                image.resize(size, Image.Resampling.NEAREST).save(folder / f"{name}.png", compress_level=1)
                print(f"{appearance}/{name}")
                if arguments.approve and appearance == DEFAULT_APPEARANCE:
                    _approve(part, name, image)
    if arguments.approve and "replays" in arguments.only:
        importlib.import_module("tools.gallery.replays").write_film(ROOT / "docs" / "pictures" / "film.gif")


def _approve(part: str, name: str, image: Image.Image) -> None:
    if part == "references":
        image.save(REFERENCES / f"{name}.png", optimize=True)
    if name in IN_THE_DOCS:
        image.save(ROOT / "docs" / "pictures" / f"{IN_THE_DOCS[name]}.png", optimize=True)


if __name__ == "__main__":
    main()
