"""Play Again, as one screen sees it: at once against computers, and with friends when all have agreed."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from remake.app.company import Company
from remake.match import Match
from remake.screens.services.services import Services
from remake.session.party import Party
from remake.session.rematch import rematch
from remake.session.session import Session
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.windows.window import Answer, Window


class Seated(Protocol):
    """What rematches need of the navigation."""

    session: Session | None

    def play(self, match: Match) -> None: ...
    def sit_down(self, session: Session) -> None: ...
    def is_at(self, session: Session) -> bool: ...
    def once_recorded(self, then: Callable[[], object]) -> None: ...


class Rematches:
    def __init__(self, services: Services, company: Company, navigation: Seated) -> None:
        self._services, self._company, self._navigation = services, company, navigation
        self._question: Window | None = None

    def may_ask_for(self, finished: Session) -> bool:
        """An onlooker has no say."""
        party = self._party_at(finished)
        return self._services.has_library or bool(party and party.may_vote(self._company.seats_at(finished)))

    def ask_for(self, finished: Session) -> None:
        if party := self._party_at(finished):
            party.agree_to_rematch(self._company.seats_at(finished))
        elif self._services.has_library:
            self._navigation.play(rematch(finished.match, hosted=finished.is_hosted))

    def news_of(self, finished: Session) -> str:
        party = self._party_at(finished)
        return party.rematch_news(self._company.seats_at(finished)) if party else ""

    def tick(self) -> None:
        """Move on to a rematch that has begun, or put one that a friend proposes to a player who is elsewhere."""
        party, navigation = self._company.party, self._navigation
        if party is None:
            return
        if party.previous and party.previous is navigation.session:
            self._move_to(party.session)
        elif party.awaits_answer_from(self._company.seats_at(party.session)):
            sees_the_news = navigation.is_at(party.session) and not self._services.desktop.windows
            if not sees_the_news:
                self._propose(party, party.session)

    def _propose(self, party: Party, finished: Session) -> None:
        def agree() -> None:
            if party.session is finished:
                self.ask_for(finished)
            self._move_to(party.session)

        desktop = self._services.desktop
        is_asking = self._question in desktop.windows
        if desktop.settled and not (is_asking or desktop.menu_is_open):
            decline = partial(party.decline_rematch, self._company.seats_at(finished))
            self._question = alert(
                desktop,
                Icon.NOTE,
                self.news_of(finished),
                Answer("Play Again", partial(self._navigation.once_recorded, agree), "To agree, click here."),
                Answer("Not Now", decline, "To stay where you are, click here.", cancel=True),
            )

    def _move_to(self, session: Session) -> None:
        for window in list(self._services.desktop.windows):
            window.close()
        self._navigation.sit_down(session)

    def _party_at(self, session: Session) -> Party | None:
        party = self._company.party
        return party if party and party.session is session else None
