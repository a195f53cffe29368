"""The Chromium that is on the PATH, with no window and no way to any other machine."""

import base64
import contextlib
import io
import shutil
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from remake.toolbox.graphics.geometry import SCREEN, Point

DESK: dict[str, Any] = {"viewport": {"width": 900, "height": 600}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}

_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find_chromium() -> str | None:
    return next(
        filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"))),
        None,
    )


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)


def canvas_of(page: Page) -> NDArray[np.uint8]:
    """Its pixels, as 8-bit RGB."""
    address = page.evaluate("document.querySelector('canvas').toDataURL()")
    with Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))) as image:
        return np.asarray(image.convert("RGB"))


def place_of(page: Page, at: Point) -> tuple[float, float]:
    """Where in the page the middle of a pixel of the screen is."""
    box = page.evaluate("document.querySelector('canvas').getBoundingClientRect().toJSON()")
    scale = box["width"] / SCREEN.width
    return box["x"] + (at.x + 0.5) * scale, box["y"] + (at.y + 0.5) * scale
