"""What an appearance must draw, and the plain values that tell it what to show."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import NamedTuple

from remake.toolbox.graphics.colours import BLACK, Colour
from remake.toolbox.graphics.fonts import Font
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface


class Kind(Enum):
    """The kinds of window. All but a document are modal."""

    MODAL = auto()
    ALERT = auto()
    MOVABLE = auto()
    DOCUMENT = auto()

    @property
    def has_title_bar(self) -> bool:
        return self in (Kind.MOVABLE, Kind.DOCUMENT)


class TitleBox(Enum):
    """The boxes in a document's title bar."""

    CLOSE = auto()
    COLLAPSE = auto()


class WindowFrame(NamedTuple):
    kind: Kind
    title: str = ""
    active: bool = True
    close_box: bool = False
    pressed: TitleBox | None = None
    collapsed: bool = False  # only the title bar shows


class ControlState(NamedTuple):
    enabled: bool = True
    pressed: bool = False
    active: bool = True  # its window is the active one


class ScrollBarParts(NamedTuple):
    up: Rect
    track: Rect
    down: Rect
    thumb: Rect | None  # None if there is nothing to scroll, or the window is not active
    pressed: Rect | None  # one of the above
    dragged_thumb: Rect | None  # where the thumb would go if it were let go now


class Appearance(ABC):
    """One look of the Macintosh. It keeps no state, and a control has the same rectangle in every look."""

    font: Font  # the system font
    background: Colour  # of a dialog
    dim: Colour  # whatever is disabled
    highlight: Colour  # behind a selection
    accent: Colour  # dark enough for text
    menu_indent: int  # of an item's text
    menu_key_room: int  # from the ⌘ to the right edge
    divider_height: int
    help_is_a_word: bool  # among the other titles, and not an icon at the right

    def text_colour(self, enabled: bool) -> Colour:
        return BLACK if enabled else self.dim

    @abstractmethod
    def file_icon(self, name: str) -> Picture:
        """The small icon of a "folder", a "document", a "disk" or the "desktop"."""

    # Menus. The text of what is highlighted is white.

    @abstractmethod
    def draw_menu_bar(self, surface: Surface, rect: Rect) -> None: ...

    @abstractmethod
    def highlight_menu_title(self, surface: Surface, rect: Rect) -> None: ...

    @abstractmethod
    def draw_menu(self, surface: Surface, rect: Rect) -> None:
        """An empty menu, with its frame outside the rectangle."""

    @abstractmethod
    def draw_menu_divider(self, surface: Surface, row: Rect) -> None: ...

    @abstractmethod
    def highlight_menu_item(self, surface: Surface, row: Rect) -> None: ...

    # Windows.

    @abstractmethod
    def window_outline(self, content: Rect, kind: Kind) -> Rect:
        """The content and its frame, without the shadow."""

    @abstractmethod
    def title_bar(self, outline: Rect) -> Rect: ...

    @abstractmethod
    def close_box(self, outline: Rect) -> Rect: ...

    @abstractmethod
    def collapse_box(self, outline: Rect) -> Rect | None:
        """Where the collapse box is, or None if windows do not collapse in this appearance."""

    @abstractmethod
    def draw_window(self, surface: Surface, content: Rect, frame: WindowFrame) -> None:
        """A frame round a rectangle, which is filled with the background."""

    # Controls.

    @abstractmethod
    def draw_button(self, surface: Surface, rect: Rect, label: str, default: bool, state: ControlState) -> None: ...

    @abstractmethod
    def draw_bevel_button(self, surface: Surface, rect: Rect, pressed: bool = False) -> None:
        """A raised square cell with nothing on it. While it is pressed it is dark enough for white text."""

    @abstractmethod
    def draw_list_heading(self, surface: Surface, rect: Rect, is_sorted: bool) -> None:
        """The empty cell above a column."""

    @abstractmethod
    def draw_checkbox(self, surface: Surface, box: Rect, on: bool, state: ControlState) -> None: ...

    @abstractmethod
    def draw_radio_button(self, surface: Surface, box: Rect, on: bool, state: ControlState) -> None: ...

    @abstractmethod
    def draw_popup(self, surface: Surface, rect: Rect, box: Rect, label: str, state: ControlState) -> None:
        """A label at the left of the rectangle, and an empty box."""

    @abstractmethod
    def popup_entry(self, box: Rect) -> Rect:
        """Where in its box a pop-up shows the chosen item."""

    @abstractmethod
    def draw_well(self, surface: Surface, rect: Rect, enabled: bool = True) -> None:
        """A white, framed area. Its bevel may lie a pixel outside the rectangle."""

    @abstractmethod
    def draw_text_field(self, surface: Surface, rect: Rect, focused: bool, state: ControlState) -> None: ...

    @abstractmethod
    def draw_scroll_bar(self, surface: Surface, rect: Rect, parts: ScrollBarParts) -> None: ...

    @abstractmethod
    def draw_progress(self, surface: Surface, rect: Rect, part: float) -> None: ...

    @abstractmethod
    def draw_group_frame(self, surface: Surface, rect: Rect, enabled: bool) -> None: ...

    @abstractmethod
    def draw_separator(self, surface: Surface, rect: Rect) -> None:
        """A line along the top of the rectangle."""

    @abstractmethod
    def draw_focus_ring(self, surface: Surface, around: Rect) -> None:
        """Show that Tab has brought the keyboard to a control."""

    @abstractmethod
    def draw_list_focus(self, surface: Surface, around: Rect) -> None: ...

    def draw_button_focus(self, surface: Surface, rect: Rect, default: bool) -> None:
        self.draw_focus_ring(surface, rect.inset(-4) if default else rect)
