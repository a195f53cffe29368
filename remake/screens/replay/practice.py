"""Trying costly choices again at the table. A try is judged and never played, so it reveals nothing."""

import copy
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from remake.core.game import View
from remake.core.seats import HUMAN
from remake.players import judge_of
from remake.players.coach.decisions import Decision
from remake.players.coach.practice import Practice
from remake.players.coach.words import percent
from remake.screens.replay.practice_search import PracticeSearch
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.screens.table.briefing import Briefing
from remake.screens.table.kind import Attempt, Goal, TableKind
from remake.screens.table.presentation import open_table
from remake.session.access import Permissions
from remake.session.session import Session
from remake.toolbox.dialogs.alerts import Icon, alert, progress
from remake.toolbox.windows.window import Answer

_SOLVED_KEPT = 500


def practise_past_games(services: Services, navigator: Navigator) -> None:
    preferences = services.preferences
    search = PracticeSearch(services.library, preferences.current.mistakes_solved)

    def remember(practice: Practice) -> None:
        preferences.change(mistakes_solved=(*preferences.current.mistakes_solved, practice.key)[-_SOLVED_KEPT:])

    def begin() -> None:
        if search.found:
            PracticeRound(services, navigator, search.found, navigator.main_menu, remember).begin()
        else:
            text = (
                "There is nothing to practise now.\n\nThe costly choices of the games that you finish come back here."
            )
            alert(services.desktop, Icon.NOTE, text)

    progress(services.desktop, "The coach is going over your past games…", search.steps(), begin)


class PracticeRound:
    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        practices: Sequence[Practice],
        leave: Callable[[], object],
        on_solved: Callable[[Practice], object] = lambda practice: None,
    ) -> None:
        self._services, self._navigator, self._practices = services, navigator, practices
        self._leave, self._on_solved = leave, on_solved

    def begin(self, number: int = 0) -> None:
        self._number, self._practice = number, self._practices[number]
        match, mistake = copy.copy(self._practice.match), self._practice.mistake  # a copy has its own position
        match.seek(mistake.position)
        played = self._describe(match.view(mistake.seat), mistake.action)
        goal = f"Find a better choice than “{played}”."
        kind = TableKind(
            self._leave,
            self._leave,
            Permissions(undo=False, copy=False),
            Goal(goal, f"{number + 1} of {len(self._practices)}", self._leave),
            shows_deal=False,
            has_rivals=False,
            vet=self._judge,
        )
        # Any other person becomes a computer, since a table that is shared gets no advice.
        others = {seat: "average" for seat, player in match.players.items() if player == HUMAN}
        session = Session(match.branch(others | {mistake.seat: HUMAN}))
        self._navigator.show(open_table(self._services, self._navigator, session, [mistake.seat], kind))

    def _judge(self, tried_at_table: Attempt) -> None:
        view, action, judge = tried_at_table.view, tried_at_table.action, judge_of(self._practice.match.setup.game)
        attempt = Decision.judged(judge, view, action)
        tried = f"“{self._describe(view, action)}” ({judge.reason(view, action)})"
        gives, best = percent(attempt.chance - attempt.cost), percent(attempt.chance)
        if not self._practice.is_solved_by(attempt):
            is_same = action == self._practice.mistake.action
            self._say(
                "That is the choice that was made." if is_same else "There is better.",
                f"{tried} gives a chance of {gives}. Another choice gives {best}.",
                Answer("Try Again", balloon="To make another choice, click here.", cancel=True),
                Answer("Show Me", tried_at_table.show_best, "To see the best choices marked on the table, click here."),
                *self._onwards("Skip"),
            )
            return
        self._services.play_sound("token-home")
        self._on_solved(self._practice)
        text = f"{tried} gives a chance of {gives}."
        if attempt.cost:
            text += f" “{self._describe(view, attempt.better)}” ({attempt.reason}) gives {best}."
        self._say(
            "A good choice!" if attempt.cost else "The best choice!", text, *self._onwards("Next", escape_stops=True)
        )

    def _describe(self, view: View[Any], action: str) -> str:
        return self._practice.match.rules.describe(view.state, action)

    def _onwards(self, label: str, escape_stops: bool = False) -> list[Answer]:
        if self._number + 1 == len(self._practices):
            return [Answer("Done", self._leave, "This was the last. To leave, click here.")]
        return [
            Answer(label, partial(self.begin, self._number + 1), "To go on to the next choice, click here."),
            Answer("Stop", self._leave, "To stop for now, click here.", cancel=escape_stops),
        ]

    def _say(self, headline: str, text: str, *answers: Answer) -> None:
        title = f"Choice {self._number + 1} of {len(self._practices)}"
        self._services.desktop.open(Briefing(title, headline, text, *answers))
