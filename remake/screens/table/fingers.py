"""Instructions as a finger needs them, which has neither buttons nor keys."""

import re
from functools import lru_cache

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


@lru_cache(maxsize=64)
def for_finger(instruction: str) -> str:
    for pattern, replacement in _REWORDINGS.items():
        instruction = re.sub(pattern, replacement, instruction)
    return instruction
