"""The window that lists the lessons."""

from collections.abc import Callable, Collection

from remake.rules import GAMES
from remake.screens.lessons.lesson import Lesson, lessons_of
from remake.toolbox.appearance.current import SYSTEM_FONT, appearance
from remake.toolbox.controls.control import Label
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Answer, Kind, Window

_WIDTH, _ROW, _ROWS = 520, 20, 12
_GAME, _TITLE, _GOAL = 22, 76, 236  # from a row's left


class LessonChooser(Window):
    def __init__(self, done: Collection[str], take: Callable[[Lesson], object]) -> None:
        super().__init__(_WIDTH, _ROW * _ROWS + 82, "Lessons", Kind.MOVABLE)
        self._lessons, self._done = [lesson for game in GAMES for lesson in lessons_of(game)], done
        self.add(Label(Rect(10, 10, _WIDTH, 26), "Each takes about a minute. Which would you like?"))
        rows = ListBox(
            Rect.sized(10, 34, _WIDTH - 20, _ROW * _ROWS + 2),
            [lesson.title for lesson in self._lessons],
            next((index for index, lesson in enumerate(self._lessons) if lesson.name not in done), 0),
            on_open=lambda _: self._begin.push(),
            row_height=_ROW,
            draw_row=self._draw_row,
            balloon="The lessons, in the best order. Those that you have passed are checked.",
        )
        rows.described_as, rows.describe_row = "Lesson", self._row_in_words
        self.add(rows)
        begin = Answer("Begin", lambda: take(self._lessons[rows.selected or 0]), "To take this lesson, click here.")
        self._begin, _ = self.add_buttons(begin, Answer("Cancel"))

    def _row_in_words(self, index: int) -> str:
        lesson = self._lessons[index]
        return f"{lesson.game.title()}: {lesson.title}{' (passed)' * (lesson.name in self._done)}"

    def _draw_row(self, surface: Surface, index: int, row: Rect) -> None:
        lesson, pen = self._lessons[index], Point(row.left, row.top + 14)
        if index == 0 or self._lessons[index - 1].game != lesson.game:
            GENEVA_9.bold.draw(surface, lesson.game.title(), pen.moved(_GAME, 0), appearance().accent)
            if index:
                surface.fill(row._replace(bottom=row.top + 1), appearance().dim)
        if lesson.name in self._done:
            SYSTEM_FONT.draw(surface, "✓", pen.moved(5, 0))
        SYSTEM_FONT.draw(surface, lesson.title, pen.moved(_TITLE, 0))
        GENEVA_9.draw(surface, GENEVA_9.fit(lesson.goal, row.width - _GOAL - 2), pen.moved(_GOAL, 0))
