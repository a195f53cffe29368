"""Instructions as a finger needs them, which has neither buttons nor keys."""

import re
from functools import lru_cache

from remake.toolbox.pointer import Pointer

_REWORDINGS = {
    r",? or press (?:Return|Space|⌘?\w)\b,?": "",
    r"Drag it to (.+), or pick it and press Return": r"Pick it, and tap \1",
    r"Press H for a hint": "The Game menu has a hint",
    r"use its arrows or Page Up": "swipe it",
    r", or drag the glowing pawn there": "",
    r"point at the X": "tap the X once",
    r"\bClick": "Tap",
    r"\bclick": "tap",
}


def worded_for(pointer: Pointer, instruction: str) -> str:
    return _for_finger(instruction) if pointer.is_finger else instruction


@lru_cache(maxsize=64)
def _for_finger(instruction: str) -> str:
    for pattern, replacement in _REWORDINGS.items():
        instruction = re.sub(pattern, replacement, instruction)
    return instruction
