"""House rules. The rule sheet gives neither the deck nor the scoring, so those defaults are reconstructions."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from remake.core.options import Option, Settings
from remake.rules.eternal.cards import CARDS, WILD

# What a set scores, by its number of cards.
SCORINGS = {"rising": {3: 1, 4: 3, 5: 6, 6: 10}, "cards": {3: 3, 4: 4, 5: 5, 6: 6}}


@dataclass(frozen=True)
class Options:
    copies: int = 14
    wilds: int = 8
    scoring: str = "rising"
    ask_again: bool = True

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> "Options":
        return cls(**settings)

    @cached_property
    def full_deck(self) -> str:
        return "".join(card * self.copies_of(card) for card in CARDS)

    @property
    def points_by_size(self) -> Mapping[int, int]:
        return SCORINGS[self.scoring]

    def copies_of(self, card: str) -> int:
        return self.wilds if card == WILD else self.copies

    def points(self, cards: str) -> int:
        """What a set scores. A gamble's eight cards score nothing, since they win outright."""
        return self.points_by_size.get(len(cards), 0)


AS_ON_THE_SHEET = Options()

OPTIONS = (
    Option(
        "copies",
        range(8, 17),
        AS_ON_THE_SHEET.copies,
        "Cards of each number",
        "How many of each number, 1 to 8, the deck has. Fewer make a shorter game.",
    ),
    Option(
        "wilds",
        range(17),
        AS_ON_THE_SHEET.wilds,
        "Wild cards",
        "How many wilds the deck has. More make longer sets, and better gambles.",
    ),
    Option(
        "scoring",
        tuple(SCORINGS),
        AS_ON_THE_SHEET.scoring,
        "Scoring",
        "Rising: a set of 3, 4, 5 or 6 cards scores 1, 3, 6 or 10 points. Cards: it scores a point for each card.",
    ),
    Option(
        "ask_again",
        (False, True),
        AS_ON_THE_SHEET.ask_again,
        "Ask two turns running",
        "Without this, whoever asked in their last turn may not ask in this one, so the discard pile sees more use.",
    ),
)

PRESETS: Mapping[str, Settings] = {
    "As on the Sheet": {},
    "Quick Game": {"copies": 8, "wilds": 5},
    "Less Asking": {"ask_again": False},
    "Wild Game": {"wilds": 16},
}
