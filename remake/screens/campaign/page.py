"""A page of the story, written on a panel over a view of the land."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from remake.campaign.story import Page, Passage
from remake.screens.campaign.badges import PANEL_WIDTH, art, panel, write_outlined
from remake.screens.rivals.faces import MEDIUM_FACE, Mood, draw_face
from remake.screens.rivals.speech import voice_of
from remake.screens.scenery import theme
from remake.screens.scenery.gilding import BRIGHT, gilded
from remake.screens.services.services import Services
from remake.toolbox.description import Part, button, heading, text
from remake.toolbox.events import Event, KeyDown, MouseDown
from remake.toolbox.graphics.colours import pack, unpack
from remake.toolbox.graphics.fonts import GENEVA_12
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.panel import Screen

_LEFT = (SCREEN.width - PANEL_WIDTH) // 2
_TEXT = Rect(_LEFT + 22, 0, _LEFT + PANEL_WIDTH - 22, 0)
_SPEECH = _TEXT._replace(left=_TEXT.left + MEDIUM_FACE + 10)
_PADDING, _GAP, _HEADING = 14, 6, 26
# In the evening the shadows go blue and the highlights warm. These are for red, green and blue.
_DUSK_GAMMA, _DUSK_WHITE = np.array([2.3, 2.3, 1.4]), np.array([215, 165, 165])


def draw_view(surface: Surface, view: str, *, is_evening: bool = False) -> None:
    surface.draw(_at_dusk(view) if is_evening else art(f"view-{view}"))


@lru_cache(maxsize=1)
def _at_dusk(view: str) -> Picture:
    curves = (np.linspace(0, 1, 256)[:, None] ** _DUSK_GAMMA * _DUSK_WHITE).astype(np.uint8)
    return Picture(pack(curves[unpack(art(f"view-{view}").pixels), range(3)]))


def panel_for(page: Page, bottom: int, title: str = "") -> Rect:
    height = 2 * _PADDING + _HEADING * bool(title) + sum(_height_of(each) + _GAP for each in page) - _GAP
    return Rect.sized(_LEFT, bottom - height, PANEL_WIDTH, height)


def draw_page(surface: Surface, page: Page, bottom: int, title: str = "") -> None:
    frame = panel_for(page, bottom, title)
    surface.draw(panel(frame.height), frame.origin)
    top = frame.top + _PADDING
    if title:
        surface.draw_centred(gilded(title, BRIGHT, _TEXT.width, large=True), Point(frame.centre.x, top + 9))
        top += _HEADING
    for paragraph in page:
        _draw_paragraph(surface, paragraph, top)
        top += _height_of(paragraph) + _GAP


def page_in_words(page: Page) -> list[Part]:
    return text(*(f"{each.speaker.full_name}: {each.text}" if each.speaker else each.text for each in page))


def _mood_of(paragraph: Passage) -> Mood:
    return Mood[paragraph.mood.upper()]


def _lines_of(paragraph: Passage) -> list[str]:
    return GENEVA_12.wrap(paragraph.text, (_SPEECH if paragraph.speaker else _TEXT).width)


def _height_of(paragraph: Passage) -> int:
    lines = len(_lines_of(paragraph)) * GENEVA_12.line_height
    return max(MEDIUM_FACE - _GAP + 2, lines + GENEVA_12.line_height) if paragraph.speaker else lines


def _draw_paragraph(surface: Surface, paragraph: Passage, top: int) -> None:
    lines, pen = _lines_of(paragraph), Point(_TEXT.left, top + GENEVA_12.ascent)
    if speaker := paragraph.speaker:
        face = Rect.sized(_TEXT.left - 2, top - 2, MEDIUM_FACE, MEDIUM_FACE)
        draw_face(surface, speaker, _mood_of(paragraph), face)
        spare = _height_of(paragraph) - (len(lines) + 1) * GENEVA_12.line_height
        pen = Point(_SPEECH.left, pen.y + spare // 2)
        theme.write_shadowed(surface, GENEVA_12.bold, speaker.full_name, pen, theme.GOLD)
        pen = pen.moved(0, GENEVA_12.line_height)
    for number, line in enumerate(lines):
        theme.write_shadowed(surface, GENEVA_12, line, pen.moved(0, number * GENEVA_12.line_height))


class StoryScreen(Screen):
    """The first rival on the page is heard, and any key or click goes on."""

    BOTTOM = 462

    def __init__(
        self,
        services: Services,
        title: str,
        page: Page,
        view: str,
        then: Callable[[], object],
        *,
        is_evening: bool = False,
    ) -> None:
        super().__init__()
        self._services, self.title, self.page = services, title, page
        self._voice = next((voice_of(each.speaker, _mood_of(each)) for each in page if each.speaker), "")
        self._view, self._then, self._is_evening = view, then, is_evening

    def tick(self) -> None:
        if self._voice:
            self._services.play_sound(self._voice)
            self._voice = ""

    def draw(self, surface: Surface) -> None:
        draw_view(surface, self._view, is_evening=self._is_evening)
        draw_page(surface, self.page, self.BOTTOM, self.title)
        how = "Tap to go on." if self.desktop.pointer.is_finger else "Click, or press any key."
        write_outlined(surface, how, Point(SCREEN.centre.x, 473))

    def describe(self) -> Sequence[Part]:
        return [heading(self.title), *page_in_words(self.page), button("Go On", self._then, is_default=True)]

    def handle(self, event: Event) -> None:
        if isinstance(event, MouseDown) or (isinstance(event, KeyDown) and not event.command):
            self._then()
