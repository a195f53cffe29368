"""The controls of one window or screen, and which of them has the mouse and the keyboard."""

from collections.abc import Iterator

from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.buttons import Button
from remake.toolbox.controls.control import Control
from remake.toolbox.events import Event, Key, KeyDown, MouseDown, MouseMoved, MouseUp, Scrolled
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.keys import is_cancel


class ControlSet:
    def __init__(self) -> None:
        self._controls: list[Control] = []
        self._focused: Control | None = None
        self._held: Control | None = None
        self._tabbed = False  # those who use the mouse never see a focus ring

    def __iter__(self) -> Iterator[Control]:
        return iter(tuple(self._controls))  # a control's callback may add or remove others

    @property
    def focused(self) -> Control | None:
        return self._focused if self._focused and self._focused.is_usable else None

    def add(self, control: Control) -> None:
        self._controls.append(control)

    def remove(self, control: Control) -> None:
        self._controls.remove(control)
        if control is self._held:
            self.abandon_press()
        if control is self._focused:
            self._focused = None

    def focus(self, control: Control | None) -> None:
        for changed in (self._focused, control):
            if changed:
                changed.invalidate()
        self._focused = control

    def usable_at(self, at: Point) -> Control | None:
        return next((control for control in self._under(at) if control.is_usable), None)

    def balloon_at(self, at: Point) -> Balloon | None:
        return next(filter(None, (control.balloon_at(at) for control in self._under(at))), None)

    def draw(self, surface: Surface) -> None:
        for control in self._controls:
            if control.visible:
                control.draw(surface)
        focused = self.focused
        if focused and focused.has_focus and (self._tabbed or self._shares_typing(focused)):
            focused.draw_focus(surface)

    def handle(self, event: Event) -> bool:
        """Give an event to the control that it is for, and say whether there was one."""
        if self._held and not self._held.is_usable:
            self.abandon_press()
        match event:
            case MouseDown():
                return self._press(event)
            case MouseMoved(at) if self._held:
                self._held.drag(at)
            case MouseUp(at) if self._held:
                held, self._held = self._held, None
                held.release(at)
            case Scrolled(at, rows):
                return any(control.is_usable and control.scroll(rows) for control in self._under(at))
            case KeyDown():
                return self._held is not None or self._key(event)
            case _:
                return False
        return True

    def abandon_press(self) -> None:
        held, self._held = self._held, None
        if held:
            held.abandon_press()

    def _under(self, at: Point) -> Iterator[Control]:
        return (control for control in self._controls[::-1] if control.visible and control.rect.contains(at))

    def _shares_typing(self, focused: Control) -> bool:
        return focused.takes_typing and sum(each.takes_typing and each.is_usable for each in self._controls) > 1

    def _press(self, event: MouseDown) -> bool:
        control = self._held = self.usable_at(event.at)
        if control is None:
            return any(each.interactive for each in self._under(event.at))  # a disabled control hides what is behind
        if control.takes_typing:
            self.focus(control)
        control.press(event)
        return True

    def _key(self, event: KeyDown) -> bool:
        if event.key is Key.TAB:
            return self._tab(-1 if event.shift else 1)
        for button in self._controls:
            if not (isinstance(button, Button) and button.visible):
                continue
            if (button.default and event.key is Key.RETURN) or (button.cancel and is_cancel(event)):
                button.push()
                return True
        return self.focused is not None and self.focused.key(event)

    def _tab(self, step: int) -> bool:
        stops = [control for control in self._controls[::step] if control.is_usable or control is self._focused]
        if self._focused:
            after = stops.index(self._focused) + 1
            stops = stops[after:] + stops[:after]
        if not stops:
            return False
        self._tabbed = True
        self.focus(stops[0])
        stops[0].tabbed_to()
        return True
