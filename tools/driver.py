"""A user's hands, for tests and the gallery: all reaches the application as mouse events, keys and ticks."""

from collections.abc import Callable, Sequence
from typing import Any

from remake.toolbox.controls.buttons import RadioGroup
from remake.toolbox.controls.control import Control, Label
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.desktop import Desktop
from remake.toolbox.events import Event, Key, KeyDown, MouseDown, MouseMoved, MouseUp, Scrolled
from remake.toolbox.graphics.colours import Pixels
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.pointer import DOUBLE_CLICK_TICKS
from remake.toolbox.windows.panel import Panel

Target = Point | Control | str


class Driver:
    """Drives anything with handle, tick and frame. Each act waits for the fades and blinks that it starts.

    A target is a point on the screen, a control, or the label of a control in the active window or screen.
    """

    def __init__(self, app: Any, desktop: Desktop | None = None) -> None:
        self.app = app
        self.desktop: Desktop = desktop or (app if isinstance(app, Desktop) else app.desktop)

    @property
    def front(self) -> Panel:
        return self.desktop.active_window or self.desktop.screen

    def send(self, *events: Event) -> None:
        """Deliver events with no time between or after them."""
        for event in events:
            self.app.handle(event)

    def run(self, ticks: int = 1) -> None:
        for _ in range(ticks):
            self.app.tick()
        self.app.frame()

    def run_until(self, condition: Callable[[], object], limit: int = 100_000) -> None:
        for _ in range(limit):
            if condition():
                self.app.frame()
                return
            self.app.tick()
        raise AssertionError(f"still waiting after {limit} ticks")

    def settle(self) -> None:
        self.run_until(lambda: self.desktop.settled, limit=1000)

    def move(self, target: Target) -> None:
        self.send(MouseMoved(self.point(target)))

    def click(self, target: Target, shift: bool = False) -> None:
        """A single click, however soon after the last."""
        self.desktop.pointer.forget_click()
        self._click(self.point(target), shift)
        self.settle()

    def double_click(self, target: Target) -> None:
        at = self.point(target)
        self.desktop.pointer.forget_click()
        self._click(at)
        self._click(at)
        self.settle()

    def drag(self, source: Target, goal: Target) -> None:
        start, end = self.point(source), self.point(goal)
        self.desktop.pointer.forget_click()
        self.send(
            MouseMoved(start), MouseDown(start), MouseMoved(start.toward(end, 0.5)), MouseMoved(end), MouseUp(end)
        )
        self.settle()

    def scroll(self, target: Target, rows: int) -> None:
        self.send(Scrolled(self.point(target), rows))

    def press(self, key: Key | str, **modifiers: Any) -> None:
        self.send(KeyDown(key, **modifiers))
        self.settle()

    def type(self, text: str) -> None:
        for character in text:
            self.press(character)

    def choose(self, menu: str, item: str) -> None:
        """Pull down the menu of this title and release on the item of this label, which must be enabled."""
        self.settle()
        cells = {each.title: cell for each, cell in self.desktop.menu_bar.cells()}
        self._choose(cells[menu].centre, item)

    def pick(self, popup: Target, option: str) -> None:
        """Choose an option of a pop-up menu, given as the control or its label."""
        self._choose(self.point(popup), option)

    def click_row(self, list_box: ListBox, index: int, double: bool = False) -> None:
        """Turn the wheel until a row shows, and click it."""
        row, frame = list_box.row_rect(index), list_box.rect
        if row.top < frame.top or row.bottom > frame.bottom:
            self.scroll(list_box, index - list_box.bar.value)
        at = _on_screen(list_box, list_box.row_rect(index).centre)
        (self.double_click if double else self.click)(at)

    def find(self, wanted: Any) -> Any:
        """The first visible control with this label, or of this class."""
        for control in self._controls():
            if isinstance(control, wanted) if isinstance(wanted, type) else wanted in _labels(control):
                return control
        raise AssertionError(f"no {wanted!r} among {[label for each in self._controls() for label in _labels(each)]}")

    def point(self, target: Target) -> Point:
        if isinstance(target, Point):
            return target
        control = target if isinstance(target, Control) else self.find(target)
        rect = control.box if isinstance(control, PopUp) else control.rect
        if isinstance(control, RadioGroup) and isinstance(target, str):
            rect = control.cell(list(control.labels).index(target))
        return _on_screen(control, rect.centre)

    def texts(self) -> list[str]:
        """What the labels in the active window or screen say: an alert's message, for one."""
        return [control.text for control in self._controls() if isinstance(control, Label)]

    def balloon(self, target: Target) -> str | None:
        """The text of the balloon that shows when the pointer rests on a target, or None."""
        self.move(target)
        self.run(10)
        shown = self.desktop.balloon_help.shown
        return shown.text if shown else None

    def picture(self) -> Pixels:
        """A copy of the display's pixels."""
        self.app.frame()
        return self.desktop.surface.pixels.copy()

    def _controls(self) -> list[Control]:
        panels = self.front, *(() if self.desktop.windows else self.desktop.floaters)
        return [control for panel in panels for control in panel.controls if control.visible]

    def _click(self, at: Point, shift: bool = False) -> None:
        self.send(MouseMoved(at), MouseDown(at, shift), MouseUp(at))

    def _choose(self, opener: Point, label: str) -> None:
        self.send(MouseMoved(opener), MouseDown(opener))
        self.run(DOUBLE_CLICK_TICKS)  # too long a press for the menu to stick
        assert self.desktop.open_menu, "no menu opened"
        box = self.desktop.open_menu.box
        labels = [item.text for item in box.items]
        assert label in labels, f"no {label!r} among {labels}"
        index = labels.index(label)
        assert box.usable[index], f"{label!r} is disabled"
        self.scroll(box.rect.centre, (box.row(index).top - box.rect.centre.y) // box.row(index).height)
        self.send(MouseMoved(box.row(index).centre), MouseUp(box.row(index).centre))
        self.settle()


def _on_screen(control: Control, point: Point) -> Point:
    assert control.panel
    return point.moved(*control.panel.rect.origin)


def _labels(control: Control) -> Sequence[str | None]:
    return control.labels if isinstance(control, RadioGroup) else [getattr(control, "label", None)]
