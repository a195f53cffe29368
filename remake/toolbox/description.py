"""What a screen shows, as words and controls, for a machine that can offer those beside the picture.

A description is made only for such a machine, and holds nothing that the picture would not tell the same user.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from typing import Any, NamedTuple, Protocol, runtime_checkable

from remake.toolbox.graphics.geometry import Point, Rect

PartValue = bool | int | str | None


class Role(Enum):
    """resources/web/parts.js makes an element for each."""

    TEXT = "text"
    NEWS = "news"  # text that is read out when it appears
    REMARK = "remark"  # news in a speech balloon
    HEADING = "heading"
    GROUP = "group"
    DETAILS = "details"  # its parts show on request
    CARDS = "cards"  # the options are their faces
    PROGRESS = "progress"  # the value is a percentage

    BUTTON = "button"
    CHECKBOX = "checkbox"
    FIELD = "field"
    SLIDER = "slider"  # the value runs from 0 to `most`
    RADIOS = "radios"  # for this and the next two, the value is the index of an option
    POPUP = "popup"
    LIST = "list"

    STATUS = "status"  # the prompt, with any note as its value
    CHOICES = "choices"  # its parts are buttons and steps
    STEP = "step"  # a choice that leads to further ones
    LOG = "log"  # the options are its sentences
    DIALOG = "dialog"  # the value is whether its name shows as a title
    MENU = "menu"
    ITEM = "item"  # of a menu; the value is whether it is ticked


class Part(NamedTuple):
    role: Role
    name: str = ""
    value: PartValue = None
    options: Sequence[str] = ()
    parts: Sequence[Part] = ()
    act: Callable[[Any], object] | None = None  # is given the value that the user chose
    enabled: bool = True
    is_default: bool = False  # the button that Return pushes, or the field that has the keyboard
    most: int = 0
    area: Rect | None = None  # where a field or a slider is in the picture
    spots: Sequence[Point] = ()  # what a choice would touch in the picture, from start to finish
    key: str = ""  # given by the desktop, so that the machine can say which part was used

    def accepts(self, value: PartValue) -> bool:
        """Whether the user may set it to this value, or push it."""
        if not (self.act and self.enabled):
            return False
        if self.role in (Role.RADIOS, Role.POPUP, Role.LIST, Role.SLIDER):
            return type(value) is int and 0 <= value <= (len(self.options) - 1 if self.options else self.most)
        return self.role is not Role.FIELD or isinstance(value, str)


@runtime_checkable
class TextDisplay(Protocol):
    """A machine that shows descriptions. It is a web page, whose browser has keys and a clipboard of its own."""

    @property
    def kept_keys(self) -> str:
        """The keys, in capitals, that with Command never reach the application."""

    def show_description(self, parts: Sequence[Part]) -> None: ...

    def ask_for_paste(self) -> None:
        """Get the user's clipboard, and send Command-V once it can be read."""


def text(*paragraphs: str) -> list[Part]:
    """A part for each paragraph that is not empty."""
    return [Part(Role.TEXT, paragraph) for paragraph in paragraphs if paragraph]


def heading(words: str) -> Part:
    return Part(Role.HEADING, words)


def remark(speaker: str, words: str) -> Part:
    return Part(Role.REMARK, f"{speaker}: “{words}”")


def status(prompt: str, note: str = "") -> Part:
    return Part(Role.STATUS, prompt, note)


def button(name: str, action: Callable[[], object], *, enabled: bool = True, is_default: bool = False) -> Part:
    return Part(Role.BUTTON, name, act=lambda _: action(), enabled=enabled, is_default=is_default)


def group(name: str, parts: Iterable[Part]) -> Part:
    return Part(Role.GROUP, name, parts=tuple(parts))


def details(name: str, parts: Iterable[Part]) -> Part:
    return Part(Role.DETAILS, name, parts=tuple(parts))
