"""The story, as resources/story.txt tells it.

A line such as "# before hot-potato" begins a page. Each line below it is a paragraph: a rival's, if it begins with the
rival's name and mood, as in "ember pleased: ", and otherwise the narrator's.
"""

import re
from functools import cache
from typing import NamedTuple

from remake.players.rivals import RIVALS, Rival
from remake.resources import RESOURCES

ENDING = "ending"

_SPEECH = re.compile(r"([a-z]+) ([a-z]+): (.+)")


class Passage(NamedTuple):
    text: str
    speaker: Rival | None = None
    mood: str = ""


Page = list[Passage]


def page(heading: str) -> Page:
    """Of "day 1", "before NAME", "won NAME", "lost NAME" or ENDING. It is empty if the story has none."""
    return pages().get(heading, [])


@cache
def pages() -> dict[str, Page]:
    found: dict[str, Page] = {}
    for text in f"\n{(RESOURCES / 'story.txt').read_text(encoding='utf-8')}".split("\n# ")[1:]:
        heading, *lines = filter(None, text.splitlines())
        found[heading] = [_paragraph(line) for line in lines]
    return found


def _paragraph(line: str) -> Passage:
    if not (speech := _SPEECH.fullmatch(line)):
        return Passage(line)
    return Passage(speech[3], {rival.key: rival for rival in RIVALS}[speech[1]], speech[2])
