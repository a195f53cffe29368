"""The ways in which the player's own turn may go on."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from remake.players.eternal.hands import PLACE, Wholes
from remake.players.eternal.traits import UNIT
from remake.players.eternal.worth import Worth
from remake.rules.eternal.actions import DISCARD
from remake.rules.eternal.cards import GAMBLE_SIZE, HIDDEN, WILD, in_order, sets_in, without
from remake.rules.eternal.moves import sources
from remake.rules.eternal.options import Options
from remake.rules.eternal.state import Phase, State

# Of the ways to finish a turn, only those that leave the player nearly most are weighed against the rivals' hands.
_PARTINGS_TRIED = 3
_MARGIN = 3 * UNIT // 2
_ENDGAME = 16  # cards in the deck. With fewer, who gets the last turns can matter more than any margin.


class Plan(NamedTuple):
    """A turn that is partly played."""

    owed: Phase
    hand: str
    gain: int  # points
    deck: int
    pile: str
    set_played: bool
    gift: str = ""
    blind: bool = False  # the hand is being refilled from the deck, so the plan can be followed no further

    @classmethod
    def at(cls, state: State) -> Plan:
        owed = state.interrupted or state.phase
        return cls(owed, state.hand(state.player), 0, len(state.deck), state.discard, state.set_played)

    def taking(self, card: str, owed: Phase, from_deck: bool = False) -> Plan:
        return self._replace(owed=owed, hand=in_order(self.hand + card), deck=self.deck - from_deck)

    def drawing(self, source: str, count: int, owed: Phase) -> Plan:
        if source == DISCARD:
            return self._replace(owed=owed, hand=in_order(self.hand + self.pile[-count:]), pile=self.pile[:-count])
        if self.deck < count:
            return self._replace(owed="last")
        pile = self.pile + HIDDEN * (owed == "discard")
        return self._replace(owed=owed, deck=self.deck - count, pile=pile, gift=self.gift or HIDDEN, blind=True)

    def parting_with(self, card: str) -> Plan:
        if self.owed == "discard":
            return self._replace(owed="end", hand=without(self.hand, card), pile=self.pile + card)
        return self._replace(owed="end", hand=without(self.hand, card), gift=card)

    def playing(self, cards: str, options: Options) -> list[Plan]:
        """After a set and each refill that is open."""
        played = self._replace(hand=without(self.hand, cards), gain=options.points(cards), set_played=True)
        return [played.drawing(source, len(cards), self.owed) for source in sources(self.pile, len(cards))]

    @property
    def pile_to_come(self) -> str:
        """An action that is still owed may put any card on top."""
        return self.pile + HIDDEN if self.owed == "act" else self.pile

    def traits(self, worth: Worth) -> Wholes:
        """Of the hand, where the plan stops."""
        held = len(self.hand)
        traits = worth.last[held] if self.owed == "last" else worth.in_mid_turn(self.owed, held, set_played=True)
        row: Wholes = traits[PLACE[self.hand]]
        return row


def finishes(plan: Plan, worth: Worth) -> list[Plan]:
    """The likely ways to play on until the turn is over, or until cards that nobody has seen come into it."""
    if plan.blind or plan.owed in ("act", "last"):
        return [plan]
    sets = [] if plan.set_played else _sets_worth_playing(plan, worth)
    refills = [refilled for cards in sets for refilled in plan.playing(cards, worth.options)]
    steps = [plan, *refills]
    if plan.deck >= _ENDGAME:
        values = [UNIT * each.gain + worth.of(each.hand, each.owed) for each in steps]
        enough = max(values) - _MARGIN
        steps = [each for each, value in zip(steps, values, strict=True) if value >= enough or _may_lie_in_wait(each)]
    return [finish for each in steps for finish in _partings(each, worth)]


def _partings(plan: Plan, worth: Worth) -> list[Plan]:
    if plan.blind or plan.owed in ("end", "last"):
        return [plan]
    cards = _spare_cards(plan.hand, worth)
    if _may_lie_in_wait(plan):
        cards += "".join(card for card in set(plan.hand) - set(cards) if _may_lie_in_wait(plan.parting_with(card)))
    return [plan.parting_with(card) for card in in_order(cards)]


@lru_cache(maxsize=8192)
def _spare_cards(hand: str, worth: Worth) -> str:
    left = {card: worth.of(without(hand, card), "end") for card in hand}
    cards = sorted(left, key=left.__getitem__, reverse=True)[:_PARTINGS_TRIED]
    return "".join(card for card in cards if left[card] >= left[cards[0]] - _MARGIN)


def _sets_worth_playing(plan: Plan, worth: Worth) -> list[str]:
    """Of the longest, the one that leaves most. Near the end, one of each length."""
    sets = sets_in(plan.hand)
    lengths = dict.fromkeys(map(len, sets if plan.deck < _ENDGAME else sets[-1:]))
    return [
        max(
            (cards for cards in sets if len(cards) == length),
            key=lambda cards: worth.of(without(plan.hand, cards), plan.owed),
        )
        for length in lengths
    ]


def _may_lie_in_wait(plan: Plan) -> bool:
    """Whether the turn can end with a safe gamble for the next one, unless a rival spoils it."""
    beneath = GAMBLE_SIZE - (plan.owed == "discard")
    if plan.blind or len(plan.pile) < beneath:
        return False
    numbers = (plan.hand + plan.pile[-beneath:]).replace(WILD, "")
    spare = plan.owed == "give"
    return len(numbers) - len(set(numbers)) <= spare or len(set(numbers)) <= 1 + spare
