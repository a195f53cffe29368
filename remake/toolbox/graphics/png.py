"""PNG files. This is all that a running game needs of Pillow, which browsers lack: their host brings a decoder."""

import io
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Channels = NDArray[np.uint8]  # by row and column; then red, green, blue and any alpha, unless the picture is grey


def _decode_with_pillow(data: bytes) -> Channels:
    from PIL.PngImagePlugin import PngImageFile  # Image.open would import four other formats

    with PngImageFile(io.BytesIO(data)) as image:
        return np.asarray(image)


_decode: Callable[[bytes], Channels] = _decode_with_pillow


def use_decoder(decode: Callable[[bytes], Channels]) -> None:
    global _decode
    _decode = decode


def read_png(path: Path) -> Channels:
    """One of the game's own pictures, which are all 8-bit grey, RGB or RGBA."""
    return _decode(path.read_bytes())


def encode_png(rgb: Channels) -> bytes:
    height, width, _ = rgb.shape
    unfiltered_rows = np.pad(rgb.reshape(height, -1), ((0, 0), (1, 0)))
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(unfiltered_rows.tobytes()),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
