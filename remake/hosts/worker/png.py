"""Decoding PNGs with the worker's decoder, which gives RGBA whatever the file holds."""

import struct
from collections.abc import Callable

import numpy as np

from remake.toolbox.graphics.png import Channels

_HEADER = struct.Struct(">16xIIxB")  # width, height and colour type
_CHANNELS: dict[int, int | slice] = {0: 0, 2: slice(3), 6: slice(4)}  # by colour type: grey, RGB, RGBA

DecodeInto = Callable[[bytes, Channels], object]


def decode(decode_into: DecodeInto, data: bytes) -> Channels:
    width, height, colour_type = _HEADER.unpack_from(data)
    rgba = np.empty(height * width * 4, np.uint8)
    decode_into(data, rgba)
    return rgba.reshape(height, width, 4)[..., _CHANNELS[colour_type]]
