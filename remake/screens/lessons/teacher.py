"""Running a lesson at a table: the briefing, the goal in the strip, and the word afterwards."""

from collections.abc import Callable
from functools import partial
from typing import Any

from remake.screens.lessons.lesson import PUPIL, Lesson, lessons_of
from remake.screens.table.briefing import Briefing
from remake.screens.table.table import Table
from remake.toolbox.windows.window import Answer, Window


class LessonWindow(Briefing):
    def __init__(self, lesson: Lesson, headline: str, text: str, *answers: Answer) -> None:
        course = lessons_of(lesson.game)
        title = f"{lesson.game.title()}, Lesson {course.index(lesson) + 1} of {len(course)}"
        super().__init__(title, headline, text, *answers)


class Teacher:
    def __init__(self, lesson: Lesson, table: Table[Any], take: Callable[[Lesson], object]) -> None:
        self._lesson, self._table, self._take = lesson, table, take
        self._services = table.services

    def begin(self) -> None:
        lesson = self._lesson
        self._table.advice.pin(lesson.goal)
        self._table.on_step = self._check
        self._table.go_on()  # past the shuffle, since the position is already set
        begin = Answer("Begin", balloon="To try it at the table, click here. The goal stays in the strip below.")
        self._services.desktop.open(LessonWindow(lesson, lesson.title, lesson.briefing, begin))

    def _check(self) -> bool:
        """Say whether the lesson is over."""
        view = self._table.access.view(PUPIL)
        reached = self._lesson.outcome(view)
        if reached is not None:
            self._table.show(self._table.renderer.still(view))
            self._services.desktop.open(self._praise() if reached else self._advise())
        return reached is not None

    def _praise(self) -> Window:
        lesson, preferences = self._lesson, self._services.preferences
        if lesson.name not in preferences.current.lessons_done:
            preferences.change(lessons_done=(*preferences.current.lessons_done, lesson.name))
        self._services.play_sound("token-home")
        course = lessons_of(lesson.game)
        if following := course[course.index(lesson) + 1 :]:
            go_on = Answer("Next Lesson", partial(self._take, following[0]), "To go on, click here.")
            return LessonWindow(lesson, "Well done!", lesson.afterword, go_on, self._leave)
        return LessonWindow(
            lesson, f"Well done! You are ready for {lesson.game.title()}.", lesson.afterword, self._leave
        )

    def _advise(self) -> Window:
        again = Answer("Try Again", partial(self._take, self._lesson), "To start this lesson afresh, click here.")
        return LessonWindow(self._lesson, "Not quite.", self._lesson.advice, again, self._leave)

    @property
    def _leave(self) -> Answer:
        return Answer("Main Menu", self._table.navigator.main_menu, "To stop for now, click here.", cancel=True)
