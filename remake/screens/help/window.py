"""The help window: topics on the left, and a scrolling page on the right."""

from collections.abc import Sequence

from remake.rules import rules_of
from remake.screens.dialogs.house_rules import changed_options
from remake.screens.help.book import Block, Figure, Heading, Paragraph, Row, Topic, house_rules, topics
from remake.screens.help.page import typeset
from remake.screens.services.game_screen import GameScreen
from remake.toolbox.appearance.current import SYSTEM_FONT
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.controls.scroll_bar import ScrollBar
from remake.toolbox.description import Part, heading, text
from remake.toolbox.desktop import Desktop
from remake.toolbox.events import Event, Key, KeyDown, Scrolled
from remake.toolbox.graphics.colours import WHITE
from remake.toolbox.graphics.fonts import GENEVA_12
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Kind, Window

_ROW_HEIGHT, _ROWS = 17, 25
_LIST = Rect.sized(-1, -1, 166, _ROW_HEIGHT * _ROWS + 2)
_PAGE = Rect(_LIST.right, 0, 605, _LIST.bottom - 1)
_SCROLL_STEP = GENEVA_12.line_height


def open_help(desktop: Desktop) -> None:
    """Open the help at the game on the screen, and at its house rules if it has any. Or bring it to the front."""
    pages, first, screen = list(topics()), 0, desktop.screen
    if isinstance(screen, GameScreen):
        first = next(number for number, topic in enumerate(pages) if topic.chapter == screen.game)
        if changed := changed_options(rules_of(screen.game), screen.options):
            first = pages.index(house_rules(screen.game, {}))
            pages[first] = house_rules(screen.game, changed)
    window = next((window for window in desktop.windows if isinstance(window, HelpWindow)), None)
    desktop.open(window or HelpWindow(pages, first))


class HelpWindow(Window):
    def __init__(self, pages: Sequence[Topic], first: int) -> None:
        super().__init__(_PAGE.right + 15, _PAGE.bottom, "Eternity Help", Kind.DOCUMENT, Point(9, 46))
        self._pages, self._index = pages, first
        titles = [topic.title for topic in pages]
        balloon = "To read a topic, click it, or use the left and right arrow keys."
        self.contents = self.add(
            ListBox(_LIST, titles, first, self._turn_to, row_height=_ROW_HEIGHT, draw_row=_draw_title, balloon=balloon)
        )
        self.contents.described_as = "Topic"
        self.bar = self.add(
            ScrollBar(
                Rect.sized(_PAGE.right, -1, 16, _LIST.height),
                lambda _: self.invalidate(),
                page=_PAGE.height - _SCROLL_STEP,
                step=_SCROLL_STEP,
                balloon="To see more of the page, use this scroll bar or the up and down arrow keys.",
            )
        )
        self._turn_to(first)

    @property
    def topic(self) -> Topic:
        return self._pages[self._index]

    def draw(self, surface: Surface) -> None:
        surface.fill(self.bounds, WHITE)
        with surface.clipped(_PAGE):
            surface.draw(typeset(self.topic, _PAGE.width), _PAGE.origin.moved(0, -self.bar.value))

    def describe(self) -> Sequence[Part]:
        page = (part for block in self.topic.blocks for part in _describe_block(block))
        return [*self.describe_controls(), heading(self.topic.title), *page]

    def key(self, event: KeyDown) -> bool:
        if event.key in (Key.LEFT, Key.RIGHT):
            self._turn_to((self._index + (1 if event.key is Key.RIGHT else -1)) % len(self._pages))
            return True
        return self.bar.key(KeyDown(Key.PAGE_DOWN) if event.key == " " else event)

    def repeats(self, event: KeyDown) -> bool:
        return event.key == " "

    def handle(self, event: Event) -> None:
        if isinstance(event, Scrolled):
            self.bar.scroll(event.rows)

    def balloon(self, point: Point) -> Balloon | None:
        return Balloon("This page tells of the topic that is chosen on the left.", _PAGE)

    def _turn_to(self, index: int) -> None:
        self._index = index
        self.contents.select(index)
        self.bar.value, self.bar.maximum = 0, max(0, typeset(self.topic, _PAGE.width).height - _PAGE.height)
        self.invalidate()


def _describe_block(block: Block) -> list[Part]:
    match block:
        case Heading(words):
            return [heading(words)]
        case Paragraph(words, bullet):
            return text("• " * bullet + words.replace("*", ""))
        case Row(term, meaning):
            return text(f"{term}: {meaning}")
        case Figure(caption=caption):
            return text(f"A picture: {caption}")


def _draw_title(surface: Surface, index: int, rect: Rect) -> None:
    """A chapter's first topic serves as its heading."""
    topic = topics()[index]
    if index == 0 or topics()[index - 1].chapter != topic.chapter:
        SYSTEM_FONT.draw(surface, topic.title, Point(rect.left + 5, rect.top + 13))
    else:
        GENEVA_12.draw(surface, topic.title, Point(rect.left + 15, rect.top + 13))
