"""Running a lesson at a table: the briefing, the goal in the strip, and the word afterwards."""

from collections.abc import Callable
from functools import partial
from typing import Any

from remake.core.game import View
from remake.screens.lessons.lesson import PUPIL, Lesson, lessons_of
from remake.screens.lessons.solver import way_to_goal
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.screens.table.briefing import Briefing
from remake.screens.table.kind import Attempt, Goal, Hint, TableKind
from remake.screens.table.presentation import open_table
from remake.screens.table.table import Table
from remake.screens.table.tutor import think_again
from remake.session.access import Permissions
from remake.session.session import Session
from remake.toolbox.windows.window import Answer, Window


class LessonWindow(Briefing):
    def __init__(self, lesson: Lesson, headline: str, text: str, *answers: Answer) -> None:
        course = lessons_of(lesson.game)
        title = f"{lesson.game.title()}, Lesson {course.index(lesson) + 1} of {len(course)}"
        super().__init__(title, headline, text, *answers)


class Teacher:
    def __init__(
        self, services: Services, navigator: Navigator, lesson: Lesson, take: Callable[[Lesson], object]
    ) -> None:
        self._services, self._navigator, self._lesson, self._take = services, navigator, lesson, take
        self._session = Session(lesson.new_match())

    def begin(self) -> Table[Any]:
        """Open the briefing, and give the table that is to lie behind it."""
        lesson = self._lesson
        kind = TableKind(
            self._give_verdict,
            self._navigator.main_menu,
            Permissions(copy=False),
            Goal(lesson.goal),
            shows_deal=False,
            has_rivals=False,
            is_done=lambda view: lesson.outcome(view) is not None,
            hints=self._hints,
            vet=self._vet,
        )
        table = open_table(self._services, self._navigator, self._session, [PUPIL], kind)
        begin = Answer("Begin", balloon="To try it at the table, click here. The goal stays in the strip below.")
        self._services.desktop.open(LessonWindow(lesson, lesson.title, lesson.briefing, begin))
        return table

    def _hints(self, view: View[Any]) -> list[Hint]:
        """The next action on the way to the goal. The coach would rather win the game."""
        legal, steps = view.legal_actions(), self._lesson.steps_left(view.events)
        if not steps:
            return [Hint(legal[0], "Next", "", "You have reached the goal. Finish your turn as you like.")]
        if way := way_to_goal(self._lesson, self._session.match, legal):
            return [Hint(way[0], "Next", "", steps[0].reason)]
        return [Hint(legal[0], "Next", "", "The goal is out of reach now. Play on as you like, and then try again.")]

    def _vet(self, attempt: Attempt) -> None:
        """Here the tutor asks before a choice that would put the goal out of reach, and before no other."""
        can_reach_goal = partial(way_to_goal, self._lesson, self._session.match)
        is_on = self._services.preferences.current.tutor
        if is_on and not can_reach_goal([attempt.action]) and can_reach_goal(attempt.view.legal_actions()):
            think_again(self._services, attempt, "After that you could not reach this lesson’s goal.")
        else:
            attempt.play()

    def _give_verdict(self) -> None:
        reached = self._lesson.outcome(self._session.match.view(PUPIL))
        self._services.desktop.open(self._praise() if reached else self._advise())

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
        return Answer("Main Menu", self._navigator.main_menu, "To stop for now, click here.", cancel=True)
