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
from remake.toolbox.windows.window import Answer


class Seated(Protocol):
    """What rematches need of the navigation."""

    session: Session | None

    def play(self, match: Match) -> None: ...
    def sit_down(self, session: Session) -> None: ...
    def shows(self, session: Session) -> bool: ...
    def once_recorded(self, then: Callable[[], object]) -> None: ...


class Rematches:
    def __init__(self, services: Services, company: Company, navigation: Seated) -> None:
        self._services, self._company, self._navigation = services, company, navigation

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
            for window in list(self._services.desktop.windows):
                window.close()
            navigation.sit_down(party.session)
        elif party.awaits_answer_from(self._company.seats_at(party.session)) and not navigation.shows(party.session):
            self._propose(party, party.session)

    def _propose(self, party: Party, finished: Session) -> None:
        def agree() -> None:
            if party.session is finished:
                self.ask_for(finished)
            self._navigation.sit_down(party.session)

        if self._services.is_at_rest:
            decline = partial(party.decline_rematch, self._company.seats_at(finished))
            alert(
                self._services.desktop,
                Icon.NOTE,
                self.news_of(finished),
                Answer("Play Again", partial(self._navigation.once_recorded, agree), "To agree, click here."),
                Answer("Not Now", decline, "To stay where you are, click here.", cancel=True),
            )

    def _party_at(self, session: Session) -> Party | None:
        party = self._company.party
        return party if party and party.session is session else None
