"""How a computer below Master errs, in any game.

A judge's `appeals` give each level its short sight and its habits. On top of that the level misjudges each of its few
favourite actions a little, so that a close second sometimes comes first.
"""

from typing import Any
from zlib import crc32

from remake.core.chance import Generator
from remake.core.game import View
from remake.players.judge import Appeal

SHORTLIST = 3  # below Master, a player wavers between its few best actions and no others


def shortlist(appeals: list[Appeal], length: int = SHORTLIST) -> list[Appeal]:
    """The strongest, in the order given."""
    best = sorted(appeals, key=lambda appeal: -appeal.strength)[:length]
    return [appeal for appeal in appeals if appeal in best]


def misjudged(appeals: list[Appeal], blur: int, view: View[Any], seed: int) -> list[Appeal]:
    word = Generator(seed).next()
    return [Appeal(action, strength + _error(blur, word, view, action)) for action, strength in appeals]


def _error(blur: int, word: int, view: View[Any], action: str) -> int:
    """From -blur to blur, and mostly small. It is the same whenever the same choice is weighed with the same seed."""
    occasion = f"{view.seat} {view.state.turn} {len(view.events)} {action}"
    chance = Generator(word ^ crc32(occasion.encode()))
    return chance.below(blur + 1) - chance.below(blur + 1)
