"""A choice that the player is in the middle of: which cards are picked, and where one is being dragged."""

import math

from remake.core.game import View
from remake.rules.eternal.actions import PlaySet
from remake.rules.eternal.cards import WILD, sets_in
from remake.rules.eternal.state import State
from remake.screens.eternal import layout, words
from remake.screens.table.input import DRAG_DISTANCE
from remake.toolbox.graphics.geometry import Point


class Intent:
    def __init__(self, view: View[State]) -> None:
        self.view, self.hand = view, view.state.hand(view.state.player)
        self.picked: frozenset[int] = frozenset()  # places in the hand
        self.dragged_to: Point | None = None
        self.refusal = ""
        self._grabbed: tuple[int, Point] | None = None  # the card that the mouse went down on, and where

    @property
    def cards(self) -> str:
        return "".join(self.hand[index] for index in sorted(self.picked))

    @property
    def is_set(self) -> bool:
        """Whether the picked cards can be played now."""
        return str(PlaySet(self.cards)) in self.view.legal_actions()

    def put_back(self) -> None:
        self.picked, self.refusal = frozenset(), ""

    def pick_next(self, card: str) -> None:
        """Pick one more of these cards, or put them all back if there is no more."""
        copies = {index for index, held in enumerate(self.hand) if held == card}
        self.picked = self.picked | {min(copies - self.picked)} if copies - self.picked else self.picked - copies
        self.refusal = "" if copies else f"You have no {words.name_of(card)}."

    def pick_best_set(self) -> None:
        best = max(sets_in(self.hand), key=lambda cards: (len(cards), -cards.count(WILD)))
        self.picked = frozenset(layout.indices_of(best, self.hand))

    def grab(self, index: int, at: Point) -> None:
        self.picked, self._grabbed, self.refusal = self.picked ^ {index}, (index, at), ""

    def drag(self, at: Point) -> None:
        if self._grabbed and self.view.state.phase in ("discard", "give"):
            index, start = self._grabbed
            if self.dragged_to or math.dist(at, start) > DRAG_DISTANCE:
                self.picked, self.dragged_to = frozenset({index}), at

    def let_go(self) -> None:
        self._grabbed = self.dragged_to = None
