"""A user who sees no picture, and works an application by its description alone."""

from collections.abc import Sequence

from remake.toolbox.describer import all_parts
from remake.toolbox.description import Part, PartValue, Role
from remake.toolbox.events import Used
from remake.toolbox.machine import BareMachine
from tools.driver import Driver

_TICKS_TO_CATCH_UP = 7


class TextMachine(BareMachine):
    """It shows text, as a web page does."""

    kept_keys = "W"
    description: Sequence[Part] = ()

    def show_description(self, parts: Sequence[Part]) -> None:
        self.description = parts

    def ask_for_paste(self) -> None:
        """Its user never answers."""


class Reader(Driver):
    """Drives an application that runs on a TextMachine."""

    def parts(self, role: Role | None = None) -> list[Part]:
        """All that the machine has been told, at any depth."""
        self.run(_TICKS_TO_CATCH_UP)
        machine = self.desktop.machine
        assert isinstance(machine, TextMachine)
        return [part for part in all_parts(machine.description) if role in (None, part.role)]

    def part(self, name: str) -> Part:
        parts = self.parts()
        found = next((part for part in parts if part.name == name), None)
        assert found, f"no {name!r} among {[part.name for part in parts]}"
        return found

    def use(self, part: Part | str, value: PartValue = None) -> None:
        self.send(Used((part if isinstance(part, Part) else self.part(part)).key, value))
        self.settle()
