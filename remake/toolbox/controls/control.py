"""The base of every control, and the controls that only show something."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol, TypedDict

from remake.toolbox.appearance.base import ControlState
from remake.toolbox.appearance.current import SYSTEM_FONT, appearance
from remake.toolbox.balloons import Balloon
from remake.toolbox.description import Part, Role, button, text
from remake.toolbox.events import KeyDown, MouseDown
from remake.toolbox.graphics.colours import BLACK, Colour
from remake.toolbox.graphics.cursors import Cursor
from remake.toolbox.graphics.fonts import Font
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.graphics.transcript import words_drawn
from remake.toolbox.machine import Machine
from remake.toolbox.menus.open_menu import MenuManager
from remake.toolbox.pointer import Pointer

if TYPE_CHECKING:
    from typing_extensions import Unpack

_IMMUTABLE = int | str | Rect | Point | None  # values that cannot have been changed in place


class ControlManager(MenuManager, Protocol):
    """What a control needs of the desktop."""

    machine: Machine
    pointer: Pointer

    @property
    def double_click(self) -> bool: ...

    def beep(self) -> None: ...


class Container(Protocol):
    """What a control needs of the window or screen that holds it."""

    rect: Rect
    is_active: bool

    @property
    def desktop(self) -> ControlManager: ...

    @property
    def focused(self) -> Control | None: ...

    def focus(self, control: Control | None) -> None: ...

    def invalidate(self) -> None: ...


class Common(TypedDict, total=False):
    """The keywords that every control takes."""

    balloon: str
    enabled: bool


class Control:
    """Something in a window or on a screen. Giving any of its attributes a new value redraws it.

    A subclass overrides `draw` and, to act as a button does, `click`. One that follows the mouse overrides `press`,
    `drag` and `release` instead. Callbacks tell of what the user did, never of an assignment.
    """

    interactive = True  # takes clicks, and Tab stops at it
    takes_typing = False  # a click gives it the keyboard, and held letters repeat in it
    cursor = Cursor.ARROW
    described_as = ""  # its name in a description, if no label beside it gives one
    panel: Container | None = None

    def __init__(self, rect: Rect, *, balloon: str = "", enabled: bool = True) -> None:
        self.rect = rect
        self.balloon = balloon
        self.enabled = enabled
        self.visible = True
        self.pressed = False

    if not TYPE_CHECKING:  # or the type checker would let a misspelt attribute pass

        def __setattr__(self, name, value):
            before = getattr(self, name, None)
            super().__setattr__(name, value)
            if not (isinstance(value, _IMMUTABLE) and before == value):
                self.invalidate()

    @property
    def desktop(self) -> ControlManager:
        assert self.panel, "the control has not been added to a window or a screen"
        return self.panel.desktop

    @property
    def is_usable(self) -> bool:
        return self.interactive and self.enabled and self.visible

    @property
    def has_focus(self) -> bool:
        return self.panel is not None and self.panel.is_active and self.panel.focused is self

    @property
    def in_background(self) -> bool:
        """Whether another window is the active one."""
        return self.panel is not None and not self.panel.is_active

    @property
    def control_state(self) -> ControlState:
        return ControlState(self.enabled, self.pressed, not self.in_background)

    @property
    def click_target(self) -> object:
        """What a click here is aimed at. If this changes during a double click, the second click is dropped."""
        return self

    @property
    def rect_on_screen(self) -> Rect:
        assert self.panel
        return self.rect.moved(*self.panel.rect.origin)

    def invalidate(self) -> None:
        if self.panel:
            self.panel.invalidate()

    def take_focus(self) -> None:
        assert self.panel
        self.panel.focus(self)

    def attach(self, panel: Container) -> None:
        self.panel = panel

    def draw(self, surface: Surface) -> None:
        raise NotImplementedError

    def draw_focus(self, surface: Surface) -> None:
        """Show that Tab has brought the keyboard here."""
        appearance().draw_focus_ring(surface, self.rect)

    def describe(self) -> Sequence[Part]:
        """What it shows, in words. Unless a subclass knows better, those that it draws: as a button if it clicks."""
        words = words_drawn(self.draw, self.rect)
        if self.interactive and type(self).click is not Control.click:
            return [button(" ".join(words), self.click, enabled=self.enabled)]
        return text(*words)

    def click(self) -> None:
        """The mouse went down and up inside, or Space was pressed."""

    def press(self, event: MouseDown) -> None:
        self.pressed = True

    def drag(self, at: Point) -> None:
        self.pressed = self.rect.contains(at)

    def release(self, at: Point) -> None:
        self.pressed = False
        if self.rect.contains(at):
            self.click()

    def abandon_press(self) -> None:
        """The press in progress will have no release."""
        self.pressed = False

    def key(self, event: KeyDown) -> bool:
        """Take a key while focused, and say whether it was of use."""
        if event.key == " " and not event.command:
            self.click()
            return True
        return False

    def scroll(self, rows: int) -> bool:
        """Take a turn of the wheel, and say whether it was of use."""
        return False

    def tabbed_to(self) -> None:
        """Tab has just brought the keyboard here."""

    def tick(self) -> None:
        """Let a tick pass."""

    def balloon_at(self, at: Point) -> Balloon | None:
        return Balloon(self.balloon, self.rect) if self.balloon else None


class Label(Control):
    interactive = False

    def __init__(
        self,
        rect: Rect,
        text: str,
        font: Font = SYSTEM_FONT,
        colour: Colour = BLACK,
        centred: bool = False,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(rect, **common)
        self.text = text
        self.font = font
        self.colour = colour
        self.centred = centred

    def draw(self, surface: Surface) -> None:
        with surface.clipped(self.rect):
            self.font.draw_wrapped(
                surface, self.text, self.rect, self.colour if self.enabled else appearance().dim, self.centred
            )

    def describe(self) -> Sequence[Part]:
        return text(*(" ".join(paragraph.split()) for paragraph in self.text.split("\n\n")))


class NewsLabel(Label):
    """A screen reader reads it out whenever it changes, as it should the reason why OK is dimmed."""

    def describe(self) -> Sequence[Part]:
        return [part._replace(role=Role.NEWS) for part in super().describe()]


class PictureItem(Control):
    interactive = False

    def __init__(self, rect: Rect, picture: Picture, **common: Unpack[Common]) -> None:
        super().__init__(rect, **common)
        self.picture = picture

    def draw(self, surface: Surface) -> None:
        with surface.clipped(self.rect):
            surface.draw_centred(self.picture if self.enabled else self.picture.faded(0.4), self.rect.centre)

    def describe(self) -> Sequence[Part]:
        return ()


class GroupBox(Control):
    """A frame round related controls. Its title lies across the top edge, and so reaches 8 above the rectangle."""

    interactive = False

    def __init__(self, rect: Rect, title: str = "", **common: Unpack[Common]) -> None:
        super().__init__(rect, **common)
        self.title = title

    def draw(self, surface: Surface) -> None:
        left, top, right, bottom = self.rect
        gap = SYSTEM_FONT.width(self.title) + 6 if self.title else 0
        for part in (
            Rect(left, top, left + 8, top + 2),
            Rect(left + 8 + gap, top, right, top + 2),
            Rect(left, top + 2, right, bottom),
        ):
            with surface.clipped(part):
                appearance().draw_group_frame(surface, self.rect, self.enabled)
        SYSTEM_FONT.draw(surface, self.title, Point(left + 11, top + 5), appearance().text_colour(self.enabled))

    def describe(self) -> Sequence[Part]:
        return ()


class Separator(Control):
    """A line along the top of its rectangle."""

    interactive = False

    def draw(self, surface: Surface) -> None:
        appearance().draw_separator(surface, self.rect)

    def describe(self) -> Sequence[Part]:
        return ()
