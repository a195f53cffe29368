"""The help's text, from resources/help: a file for each game, and one for the program.

A line that starts with "# " begins a topic and "## " a section. "- " is a bullet, "a | b" a row of a table, and
"![caption](name)" one of the game's figures. *Stars* make words bold. Other lines run together up to a blank one.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from remake.core.options import Settings, shown
from remake.resources import RESOURCES
from remake.rules import GAMES, rules_of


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
        if chapter in GAMES and rules_of(chapter).options:
            found.append(house_rules(chapter, {}))
    return tuple(found)


def house_rules(game: str, in_force: Settings) -> Topic:
    """It is made from the game's options. `in_force` has those of the game on the screen that are not the default."""
    opening = "The other pages tell the game as its maker wrote it."
    changes = "The game on the screen has the changes marked here." if in_force else "New Game offers these changes."
    blocks: list[Block] = [Paragraph(f"{opening} {changes}")]
    for option in rules_of(game).options:
        usual = shown(option.default)
        value = f"{shown(in_force[option.name])} in this game, not {usual}" if option.name in in_force else usual
        blocks += Heading(f"{option.label}: {value}"), Paragraph(option.meaning)
    return Topic(game, "House Rules", tuple(blocks))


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
