"""What an action does."""

from collections.abc import Callable
from functools import cache
from math import perm

from remake.core.chance import Odds
from remake.core.game import Event
from remake.rules.eternal import events
from remake.rules.eternal.cards import GAMBLE_SIZE, WILD, in_order, kind_of_set, with_card, without
from remake.rules.eternal.moves import DECK
from remake.rules.eternal.state import State

_SURE = Odds(1, 1)
_made = tuple.__new__  # makes a named tuple in half the time that calling its class takes

# These events are immutable and come up again and again, so each is made once.
_asked = cache(events.Asked)
_gave = cache(events.Gave)
_discarded = cache(events.Discarded)
_set_played = cache(events.SetPlayed)
_turn_ended = cache(events.TurnEnded)


def apply(state: State, action: str) -> tuple[State, list[Event]]:
    if action == "end" and state.phase != "last":
        return _end_turn(state)
    draft = _Draft(state)
    carry_out, details = _parsed(action)
    carry_out(draft, *details)
    return draft.finished(), draft.events


def _end_turn(state: State) -> tuple[State, list[Event]]:
    """The commonest action changes too little to need a draft."""
    seats, turn, player, _, hands, sets, deck, discard, _, out, _, _, _, _ = state
    following = state.next_after(player)
    fields = seats, turn + 1, following, "act", hands, sets, deck, discard, False, out, (), None, None, None
    return _made(State, fields), [_turn_ended(player, False)]


@cache
def _parsed(action: str) -> tuple[Callable[..., None], list[str]]:
    verb, *details = action.split()
    return _VERBS[verb], ["".join(details)] if verb == "set" else details


class _Draft:
    """The next state while one action is being carried out."""

    __slots__ = ("before", "events", *State._fields)

    def __init__(self, state: State) -> None:
        self.before = state
        self.events: list[Event] = []
        (
            self.seats, self.turn, self.player, self.phase, self.hands, self.sets, self.deck, self.discard,
            self.set_played, self.out, self.winners, self.asked, self.interrupted, self.ended_by,
        ) = state  # fmt: skip

    def finished(self) -> State:
        return _made(State, (
            self.seats, self.turn, self.player, self.phase, self.hands, self.sets, self.deck, self.discard,
            self.set_played, self.out, self.winners, self.asked, self.interrupted, self.ended_by,
        ))  # fmt: skip

    # The actions

    def draw(self, source: str) -> None:
        if self._take("draw", source, 1):
            self.phase = "discard"

    def discard_card(self, card: str) -> None:
        self._lose(self.player, card)
        self.discard += card
        self.events.append(_discarded(self.player, card))
        self.phase = "end"

    def ask(self, other: str, wanted: str) -> None:
        hand = self.before.hand(other)
        card = wanted if wanted in hand else WILD if WILD in hand else None
        self.events.append(_asked(self.player, other, wanted, card))
        if card:
            self._hand_over(other, self.player, card)
            self.phase, self.asked = "give", other
        else:
            self.phase = "end"

    def give(self, card: str) -> None:
        assert self.asked
        self._hand_over(self.player, self.asked, card)
        self.events.append(_gave(self.player, self.asked, card))
        self.phase, self.asked = "end", None

    def gamble(self, source: str) -> None:
        if not self._take("gamble", source, GAMBLE_SIZE):
            return
        eight = self.hands[self.seats.index(self.player)]
        if kind_of_set(eight):
            self._lay_down(eight)
            self.set_played = True
            self._finish((self.player,), "eight")
        else:
            self._go_out(eight)

    def play_set(self, cards: str) -> None:
        self._lay_down(cards)
        if self.phase == "last":
            self._pass_last_turn()
        else:
            self.phase, self.interrupted, self.set_played = "refill", self.phase, True

    def refill(self, source: str) -> None:
        if self._take("refill", source, self.before.refill_size):
            assert self.interrupted
            self.phase, self.interrupted = self.interrupted, None

    def play_no_last_set(self) -> None:
        self.events.append(_turn_ended(self.player, True))
        self._pass_last_turn()

    # What they cause

    def _take(self, purpose: events.Purpose, source: str, count: int) -> bool:
        """Draw cards. If the deck has too few, begin the game's end instead and answer False."""
        if source != DECK:
            cards, odds = self.discard[-count:][::-1], _SURE
            self.discard = self.discard[:-count]
        elif len(self.deck) >= count:
            cards = self.deck[-count:][::-1]
            odds = _odds_of_drawing(cards, self.deck)
            self.deck = self.deck[:-count]
        else:
            self.phase, self.ended_by, self.asked, self.interrupted = "last", self.player, None, None
            self.events.append(events.DeckRanOut(self.player))
            return False
        self._gain(self.player, cards)
        self.events.append(_made(events.Drew, (self.player, purpose, source, cards, odds)))
        return True

    def _lay_down(self, cards: str) -> None:
        self._lose(self.player, cards)
        self._set_sets((*self.before.sets_of(self.player), cards))
        self.events.append(_set_played(self.player, cards))

    def _go_out(self, hand: str) -> None:
        self._lose(self.player, hand)
        self._set_sets(())
        self.out += (self.player,)
        self.events.append(events.WentOut(self.player, hand))
        if len(self.seats) - len(self.out) == 1:
            self._finish((self.before.next_after(self.player),), "survival")
        else:
            self.turn += 1
            self.player, self.phase = self.before.next_after(self.player), "act"

    def _pass_last_turn(self) -> None:
        following = self.before.next_after(self.player)
        if following != self.ended_by:
            self.player = following
        else:
            table = self.finished()
            best = max(map(table.score, table.still_in))
            self._finish(tuple(seat for seat in table.still_in if table.score(seat) == best), "points")

    def _finish(self, winners: tuple[str, ...], by: events.Ending) -> None:
        self.phase, self.winners = "over", winners
        self.events.append(events.Won(winners, by, self.finished().score(winners[0])))

    # Bookkeeping

    def _hand_over(self, giver: str, taker: str, card: str) -> None:
        hands, giving, taking = [*self.hands], self.seats.index(giver), self.seats.index(taker)
        hands[giving], hands[taking] = hands[giving].replace(card, "", 1), with_card(hands[taking], card)
        self.hands = tuple(hands)

    def _gain(self, seat: str, cards: str) -> None:
        hands, place = [*self.hands], self.seats.index(seat)
        hands[place] = in_order(hands[place] + cards)
        self.hands = tuple(hands)

    def _lose(self, seat: str, cards: str) -> None:
        hands, place = [*self.hands], self.seats.index(seat)
        hands[place] = without(hands[place], cards)
        self.hands = tuple(hands)

    def _set_sets(self, sets: tuple[str, ...]) -> None:
        everyones = [*self.sets]
        everyones[self.seats.index(self.player)] = sets
        self.sets = tuple(everyones)


_VERBS: dict[str, Callable[..., None]] = {
    "draw": _Draft.draw,
    "discard": _Draft.discard_card,
    "ask": _Draft.ask,
    "give": _Draft.give,
    "gamble": _Draft.gamble,
    "set": _Draft.play_set,
    "refill": _Draft.refill,
    "end": _Draft.play_no_last_set,
}


def _odds_of_drawing(cards: str, deck: str) -> Odds:
    ways, drawn = 1, ""
    for card in cards:
        ways *= deck.count(card) - drawn.count(card)
        drawn += card
    return _made(Odds, (ways, perm(len(deck), len(cards))))
