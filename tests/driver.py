"""A user's hands, for tests: everything here reaches the application as mouse events, keys and ticks."""

from remake.toolbox.buttons import RadioGroup
from remake.toolbox.controls import Control, Label
from remake.toolbox.desktop import Desktop
from remake.toolbox.events import KeyDown, MouseDown, MouseMoved, MouseUp, Scrolled
from remake.toolbox.geometry import Point
from remake.toolbox.pointer import DOUBLE_CLICK_TICKS
from remake.toolbox.popup import PopUp


class Driver:
    """Drives anything with handle, tick and frame. Each act waits for the fades and blinks that it starts.

    A target is a point on the screen, a control, or the label of a control in the active window or screen.
    """

    def __init__(self, app, desktop=None):
        self.app = app
        self.desktop = desktop or (app if isinstance(app, Desktop) else app.desktop)

    @property
    def front(self):
        return self.desktop.active_window or self.desktop.screen

    def send(self, *events):
        """Deliver events with no time between or after them."""
        for event in events:
            self.app.handle(event)

    def run(self, ticks=1):
        for _ in range(ticks):
            self.app.tick()
        self.app.frame()

    def run_until(self, condition, limit=100_000):
        for _ in range(limit):
            if condition():
                self.app.frame()
                return
            self.app.tick()
        raise AssertionError(f"still waiting after {limit} ticks")

    def settle(self):
        self.run_until(lambda: self.desktop.settled, limit=1000)

    def move(self, target):
        self.send(MouseMoved(self.point(target)))

    def click(self, target, shift=False):
        """A single click, however soon after the last."""
        self.desktop.pointer.forget_click()
        self._click(self.point(target), shift)
        self.settle()

    def double_click(self, target):
        at = self.point(target)
        self.desktop.pointer.forget_click()
        self._click(at)
        self._click(at)
        self.settle()

    def drag(self, start, end):
        start, end = self.point(start), self.point(end)
        self.desktop.pointer.forget_click()
        self.send(
            MouseMoved(start), MouseDown(start), MouseMoved(start.toward(end, 0.5)), MouseMoved(end), MouseUp(end)
        )
        self.settle()

    def scroll(self, target, rows):
        self.send(Scrolled(self.point(target), rows))

    def press(self, key, **modifiers):
        self.send(KeyDown(key, **modifiers))
        self.settle()

    def type(self, text):
        for character in text:
            self.press(character)

    def choose(self, menu, item):
        """Pull down the menu of this title and release on the item of this label, which must be enabled."""
        self.settle()
        cells = {each.title: cell for each, cell in self.desktop.menu_bar.cells()}
        self._choose(cells[menu].centre, item)

    def pick(self, popup, option):
        """Choose an option of a pop-up menu, given as the control or its label."""
        self._choose(self.point(popup), option)

    def click_row(self, list_box, index, double=False):
        """Turn the wheel until a row shows, and click it."""
        row, frame = list_box.row_rect(index), list_box.rect
        if row.top < frame.top or row.bottom > frame.bottom:
            self.scroll(list_box, index - list_box.bar.value)
        at = list_box.row_rect(index).centre.moved(*list_box.panel.rect.origin)
        (self.double_click if double else self.click)(at)

    def find(self, wanted):
        """The first visible control with this label, or of this class."""
        for control in self._controls():
            if isinstance(control, wanted) if isinstance(wanted, type) else wanted in _labels(control):
                return control
        raise AssertionError(f"no {wanted!r} among {[label for each in self._controls() for label in _labels(each)]}")

    def point(self, target):
        if isinstance(target, Point):
            return target
        control = target if isinstance(target, Control) else self.find(target)
        rect = control.box if isinstance(control, PopUp) else control.rect
        if isinstance(control, RadioGroup) and isinstance(target, str):
            rect = control.cell(list(control.labels).index(target))
        return rect.centre.moved(*control.panel.rect.origin)

    def texts(self):
        """What the labels in the active window or screen say: an alert's message, for one."""
        return [control.text for control in self._controls() if isinstance(control, Label)]

    def balloon(self, target):
        """The text of the balloon that shows when the pointer rests on a target, or None."""
        self.move(target)
        self.run(10)
        shown = self.desktop.balloon_help.shown
        return shown and shown.text

    def picture(self):
        """A copy of the display's pixels."""
        self.app.frame()
        return self.desktop.surface.pixels.copy()

    def _controls(self):
        return [control for control in self.front.controls if control.visible]

    def _click(self, at, shift=False):
        self.send(MouseMoved(at), MouseDown(at, shift), MouseUp(at))

    def _choose(self, opener, label):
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


def _labels(control):
    return control.labels if isinstance(control, RadioGroup) else [getattr(control, "label", None)]
