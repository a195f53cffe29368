"""House rules: the values that a game lets its players set."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from remake.core.words import listed

Value = int | bool | str
Settings = Mapping[str, Value]  # by the option's name


class Option(NamedTuple):
    name: str  # as programs and records spell it
    values: Sequence[Value]
    default: Value
    label: str  # as a dialog shows it
    meaning: str  # a sentence or two, for balloons and the help

    def allows(self, value: object) -> bool:
        return type(value) is type(self.default) and value in self.values  # or True would pass for 1

    @property
    def range_in_words(self) -> str:
        if isinstance(self.values, range):
            return f"a whole number from {self.values[0]} to {self.values[-1]}"
        return listed([spelled(value) for value in self.values], "or")


def spelled(value: Value) -> str:
    """As in a record or on the command line."""
    return str(value).lower()


def shown(value: Value) -> str:
    """As in a dialog or the help."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value)
