"""How a computer below Master errs, in any game.

A judge's `appeals` give each level its short sight and its manners. On top of that the level misjudges every action a
little, so that a close second sometimes comes first, and a far worse action never does.
"""

from collections.abc import Iterable, Iterator
from typing import Any
from zlib import crc32

from remake.core.chance import Generator
from remake.core.game import View
from remake.core.seats import MASTER
from remake.players.judge import Appeal, Judge

SHORTLIST = 3  # below Master, a player wavers between its few best actions and no others


def shortlist(appeals: Iterable[Appeal], length: int = SHORTLIST) -> Iterator[Appeal]:
    """The strongest, in the order given."""
    every = list(appeals)
    best = sorted(every, key=lambda appeal: -appeal.strength)[:length]
    yield from (appeal for appeal in every if appeal in best)


def appeals_at(level: int, judge: Judge[Any], view: View[Any], temperament: str, seed: int) -> Iterator[Appeal]:
    appeals = judge.appeals(view, temperament, level)
    if level == MASTER:
        return appeals
    blur, word = judge.blur[level], Generator(seed).next()
    return (Appeal(action, strength + _error(blur, word, view, action)) for action, strength in appeals)


def _error(blur: int, word: int, view: View[Any], action: str) -> int:
    """From -blur to blur, and mostly small. It is the same whenever the same choice is weighed with the same seed."""
    occasion = f"{view.seat} {view.state.turn} {len(view.events)} {action}"
    chance = Generator(word ^ crc32(occasion.encode()))
    return chance.below(blur + 1) - chance.below(blur + 1)
