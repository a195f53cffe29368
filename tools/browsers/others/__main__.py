"""Play in Firefox and WebKitGTK, on the loopback address alone.

xvfb-run python -m tools.browsers.others [--browser firefox] [--only nginx] [--pictures FOLDER]

It needs Firefox, geckodriver, WebKitWebDriver and nginx on the PATH. Debian has firefox-esr, webkit2gtk-driver and
nginx, and conda-forge has geckodriver.
"""

import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from tools.browsers.others import guests, website
from tools.browsers.others.webdriver import DRIVERS, Browser, Failed, browser

Scene = Callable[[Browser], str]

_PAGE_TEXT = "document.querySelector('#alert:not([hidden]), #sheet')?.textContent.replace(/\\s+/g, ' ').slice(0, 400)"

SCENES: list[Scene] = [*guests.SCENES, *website.SCENES]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--browser", nargs="+", choices=DRIVERS, default=list(DRIVERS))
    parser.add_argument("--only", nargs="+", default=[""], metavar="WORD", help="the scenes with this in their names")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="keep a picture of how each scene ends")
    arguments = parser.parse_args()
    scenes = [scene for scene in SCENES if any(word in scene.__name__ for word in arguments.only)]
    if not scenes:
        parser.error(f"the scenes are {', '.join(scene.__name__ for scene in SCENES)}")
    if missing := [each for each in ("nginx", *map(DRIVERS.__getitem__, arguments.browser)) if not shutil.which(each)]:
        parser.error(f"not on the PATH: {', '.join(missing)}")
    passed: list[bool] = []
    for name in arguments.browser:
        with browser(name) as opened:
            print(f"{name} {opened.version}", flush=True)
            passed += (_play(scene, opened, arguments.pictures) for scene in scenes)
    return 0 if all(passed) else 1


def _play(scene: Scene, opened: Browser, pictures: Path | None) -> bool:
    with tempfile.TemporaryDirectory() as os.environ["ETERNITY_HOME"]:
        try:
            has_passed, words = True, scene(opened)
        except Failed as failure:
            has_passed, words = False, f"{failure}. The page says: {opened.evaluate(_PAGE_TEXT)}"
    print(f"  {'passed' if has_passed else 'FAILED'}  {scene.__name__}: {words}", flush=True)
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
        opened.save_picture(pictures / f"{opened.name}-{scene.__name__}.png")
    return has_passed


if __name__ == "__main__":
    sys.exit(main())
