"""Eternal's judge."""

from collections.abc import Iterator

from remake.core.game import View
from remake.players.eternal import reasons
from remake.players.eternal.hands import ONE
from remake.players.eternal.model import Model
from remake.players.eternal.outlook import Outlook
from remake.players.eternal.search import Search
from remake.players.eternal.temperaments import TEMPERAMENTS, worth_trying
from remake.players.eternal.weights import Weights
from remake.players.judge import CERTAIN, Appeal, Choice, Judge
from remake.players.shares import shared_out
from remake.rules.eternal.state import State


class EternalJudge(Judge[State]):
    def __init__(self, weights: Weights) -> None:
        self._model = Model(weights)

    @property
    def blur(self) -> dict[int, int]:
        return {1: ONE // 5, 2: ONE // 10, 3: ONE // 20}

    def chances(self, view: View[State]) -> dict[str, int]:
        state = view.state
        claims = dict.fromkeys(state.winners, 1) or Outlook(self._model, view).chances()
        return dict.fromkeys(state.seats, 0) | shared_out(CERTAIN, claims)

    def choices(self, view: View[State]) -> list[Choice]:
        if not view.legal_actions():
            return []
        search = Search(Outlook(self._model, view))
        return [Choice(action, (CERTAIN * search.value(action) + ONE // 2) // ONE) for action in view.legal_actions()]

    def luck(self, before: View[State], after: View[State]) -> dict[str, int]:
        return {}

    def reason(self, view: View[State], action: str) -> str:
        return reasons.reason(Outlook(self._model, view), action)

    def appeals(self, view: View[State], temperament: str, level: int) -> Iterator[Appeal]:
        outlook = Outlook(self._model, view)
        search, appeal = Search(outlook), TEMPERAMENTS[temperament].appeal
        for action in worth_trying(view):
            yield Appeal(action, appeal(outlook, action, search.value(action)))
