"""A tour works the application, and stops wherever there is something to see."""

import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest import mock

from PIL import Image

from remake.storage.folders import home
from remake.storage.preferences import PreferenceFile
from remake.toolbox.appearance.current import DEFAULT_APPEARANCE, use_appearance
from remake.toolbox.graphics.colours import unpack
from tools.driver import Driver

ROOT = Path(__file__).resolve().parents[2]
CORPUS = ROOT / "tests" / "corpus"

Tour = Iterator[tuple[str, Driver]]  # the name of what the user now sees


def pictures(tour: Callable[[], Tour], appearance: str = DEFAULT_APPEARANCE) -> Iterator[tuple[str, Image.Image]]:
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, ETERNITY_HOME=folder):
        PreferenceFile(home().preferences).change(appearance=appearance)
        use_appearance(appearance)  # for guests, who have no preferences of their own for it
        for name, user in tour():
            user.app.frame()
            yield name, Image.fromarray(unpack(user.desktop.surface.pixels))
