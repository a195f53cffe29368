"""The help's text, from resources/help: a file for each game, and one for the program.

A line that starts with "# " begins a topic and "## " a section. "- " is a bullet, "a | b" a row of a table, and
"![caption](name)" one of the game's figures. *Stars* make words bold. Other lines run together up to a blank one.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from remake.resources import RESOURCES
from remake.rules import GAMES


class Heading(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    text: str
    bullet: bool = False


class Row(NamedTuple):
    term: str
    meaning: str


class Figure(NamedTuple):
    name: str
    caption: str


Block = Heading | Paragraph | Row | Figure


class Topic(NamedTuple):
    chapter: str  # a game, or "program"
    title: str
    blocks: tuple[Block, ...]


@cache
def topics() -> tuple[Topic, ...]:
    found = []
    for chapter in (*GAMES, "program"):
        text = (RESOURCES / "help" / f"{chapter}.txt").read_text(encoding="utf-8")
        for part in re.split(r"^# ", text, flags=re.MULTILINE)[1:]:
            title, _, body = part.partition("\n")
            found.append(Topic(chapter, title, tuple(_blocks(body))))
    return tuple(found)


def _blocks(body: str) -> Iterator[Block]:
    for chunk in re.split(r"\n\n+|\n(?=- |.* \| )", body.strip()):
        text = " ".join(chunk.split())
        if text.startswith("## "):
            yield Heading(text[3:])
        elif " | " in text:
            yield Row(*text.split(" | ", 1))
        elif text.startswith("- "):
            yield Paragraph(text[2:], bullet=True)
        elif figure := re.fullmatch(r"!\[(.*)\]\((.*)\)", text):
            yield Figure(figure[2], figure[1])
        else:
            yield Paragraph(text)
