"""Windows and dialogs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from remake.toolbox.appearance.base import Kind, TitleBox, WindowFrame
from remake.toolbox.appearance.current import appearance
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.buttons import BUTTON_HEIGHT, Button, button_width
from remake.toolbox.description import Part, Role, button
from remake.toolbox.events import Event, KeyDown
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.keys import is_cancel
from remake.toolbox.menus.menu import BELOW_MENU_BAR
from remake.toolbox.windows.panel import AnyControl, Panel, PanelManager

__all__ = ["MARGIN", "Answer", "Kind", "Window", "WindowManager", "width_of_buttons"]

MARGIN = 10  # with the 3 inside the frame, the 13 that Apple asked for
_BUTTON_GAP = 13
_NOWHERE = Rect(0, 0, 0, 0)
_COLLAPSE_BALLOON = "Collapse box\n\nTo show only the title bar, or the whole window again, click here."
_USUAL_BALLOONS = {
    "OK": "To accept what this box says and close it, click here.",
    "Cancel": "To close this box and leave everything as it was, click here.",
}


@dataclass(frozen=True)
class Answer:
    """A button that closes its dialog and then acts."""

    label: str
    action: Callable[[], object] | None = None
    balloon: str = ""
    default: bool = False  # if no answer is, the first is
    cancel: bool = False  # "Cancel" is in any case, and so is the only answer


def width_of_buttons(*answers: Answer) -> int:
    return sum(button_width(answer.label) + _BUTTON_GAP for answer in answers) - _BUTTON_GAP


class WindowManager(PanelManager, Protocol):
    """What a window needs of the desktop."""

    def open(self, window: Window) -> None: ...

    def close(self, window: Window) -> None: ...


class Window(Panel):
    """It opens with its content at `at`, or else where an alert would. `on_close` hears of any way of closing it."""

    desktop: WindowManager
    described_as = ""  # its name in a description, if it has no title

    def __init__(
        self,
        width: int,
        height: int,
        title: str = "",
        kind: Kind = Kind.MODAL,
        at: Point | None = None,
        on_close: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(Rect.sized(0, 0, width, height))
        self.title = title
        self.kind = kind
        self.on_close = on_close
        self.pressed_box: TitleBox | None = None
        self._collapsed = False
        if at is None:
            spare = max(BELOW_MENU_BAR.height - self.outline.height, 0)
            at = Point((SCREEN.width - width) // 2, BELOW_MENU_BAR.top + spare // 3 - self.outline.top)
        self.rect = self.rect.moved(*at)

    @property
    def is_modal(self) -> bool:
        return self.kind is not Kind.DOCUMENT

    @property
    def outline(self) -> Rect:
        """All that shows: the content and the frame round it, or the title bar alone."""
        whole = appearance().window_outline(self.rect, self.kind)
        return appearance().title_bar(whole) if self.is_collapsed else whole

    @property
    def is_collapsed(self) -> bool:
        return self._collapsed and appearance().collapse_box(self.rect) is not None

    @property
    def title_bar(self) -> Rect:
        return appearance().title_bar(self.outline) if self.kind.has_title_bar else _NOWHERE

    @property
    def close_box(self) -> Rect:
        return appearance().close_box(self.outline) if self.kind is Kind.DOCUMENT and self.is_active else _NOWHERE

    @property
    def collapse_box(self) -> Rect:
        box = appearance().collapse_box(self.outline)
        return box if box and self.kind is Kind.DOCUMENT and self.is_active else _NOWHERE

    def title_box_at(self, at: Point) -> TitleBox | None:
        if self.close_box.contains(at):
            return TitleBox.CLOSE
        return TitleBox.COLLAPSE if self.collapse_box.contains(at) else None

    def toggle_collapsed(self) -> None:
        self._collapsed = not self._collapsed
        self.invalidate()

    def add(self, control: AnyControl) -> AnyControl:
        if control.takes_typing and not self.focused:
            self.focus(control)
        return super().add(control)

    def add_buttons(self, *answers: Answer) -> list[Button]:
        """Put a row of buttons at the bottom, the first at the right."""
        default = next((answer for answer in answers if answer.default), answers[0])
        left = self.bounds.right - MARGIN - width_of_buttons(*answers)
        top = self.bounds.bottom - MARGIN - BUTTON_HEIGHT
        buttons = []
        for answer in reversed(answers):  # Tab goes from left to right
            button = Button(
                Rect.sized(left, top, button_width(answer.label), BUTTON_HEIGHT),
                answer.label,
                partial(self.close_and, answer.action),
                default=answer is default,
                cancel=answer.cancel or answer.label == "Cancel" or len(answers) == 1,
                balloon=answer.balloon or _USUAL_BALLOONS.get(answer.label, f"To choose “{answer.label}”, click here."),
            )
            buttons.append(self.add(button))
            left = button.rect.right + _BUTTON_GAP
        return buttons[::-1]

    def close(self) -> None:
        self.desktop.close(self)

    def close_and(self, action: Callable[[], object] | None) -> None:
        self.close()
        if action:
            action()

    def dispatch(self, event: Event) -> None:
        if not (isinstance(event, KeyDown) and is_cancel(event) and self._closes_on_escape()):
            super().dispatch(event)
        elif not self.key(event):
            self.close()

    def draw_with_frame(self, surface: Surface) -> None:
        frame = WindowFrame(
            self.kind, self.title, self.is_active, not self.is_modal, self.pressed_box, self.is_collapsed
        )
        appearance().draw_window(surface, self.rect, frame)
        content = self.rendered()  # even when it is hidden, or the window would stay stale
        if not self.is_collapsed:
            surface.draw(content, self.rect.origin)

    def as_dialog(self) -> Part:
        """The whole window as one part. With no title and no `described_as`, its first words name it."""
        parts = [*self.describe(), *([] if self.is_modal else [button("Close", self.close)])]
        first_words = next((part.name for part in parts if part.role in (Role.TEXT, Role.HEADING)), "Dialog")
        return Part(Role.DIALOG, self.title or self.described_as or first_words, bool(self.title), parts=parts)

    def balloon_at(self, at: Point) -> Balloon | None:
        if not self.is_active:
            return Balloon("This window is not active. To make it active, click in it.", self.outline)
        if self.close_box.contains(at):
            return Balloon("Close box\n\nTo close this window, click here.", self.close_box)
        if self.collapse_box.contains(at):
            return Balloon(_COLLAPSE_BALLOON, self.collapse_box)
        if self.title_bar.contains(at):
            return Balloon("Title bar\n\nTo move this window, drag it by its title bar.", self.title_bar)
        return super().balloon_at(at) if self.rect.contains(at) else None

    def _closes_on_escape(self) -> bool:
        """Escape stands in for the close box, unless a button wants it."""
        return not (self.is_modal or any(isinstance(control, Button) and control.cancel for control in self.controls))
