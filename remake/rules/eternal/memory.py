"""What a view's events prove about the hands that it cannot see."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from remake.core.game import Event, View
from remake.rules.eternal.cards import HAND_SIZE, HIDDEN, WILD, without
from remake.rules.eternal.events import Asked, Discarded, Drew, Gave, SetPlayed, TurnEnded, WentOut
from remake.rules.eternal.state import State

SPAN = 400  # events: several whole games' worth, yet an endless game cannot slow a decision


class LastChange(IntEnum):
    """What last happened to a hand."""

    DEALT = 0
    PASSED = 1  # its player ended a turn without a set
    REFILLED = 2
    ROBBED = 3  # and the cards that changed hands were not seen


class Swap(NamedTuple):
    """A card that a rival was seen to take from a hand, and the one that it gave back."""

    lost: str
    was_known: bool
    gained: str = ""


@dataclass
class Clues:
    """What is certain about one hand."""

    known: str = ""
    # For some of its other cards, what each is not. The oldest comes first, and rules out all that the next does.
    ruled_out: list[str] = field(default_factory=list)
    last_change: LastChange = LastChange.DEALT
    parted: str = ""  # the card that its player last gave or discarded
    missed: str = ""  # or asked for in vain
    swaps: list[Swap] = field(default_factory=list)  # since then

    def note_change(self, last_change: LastChange) -> None:
        self.last_change, self.parted, self.missed, self.swaps = last_change, "", "", []

    def doubts(self, size: int) -> list[str]:
        """For each card that is not known, in a hand of this size, what it is not."""
        return self.ruled_out + [""] * (size - len(self.known) - len(self.ruled_out))

    def gain(self, cards: str) -> None:
        self.known += cards.replace(HIDDEN, "")

    def lose(self, card: str) -> None:
        if card in self.known:
            self.known = self.known.replace(card, "", 1)
        # Of the cards that it might have been, forgetting the best known keeps what is left true.
        elif self.ruled_out and (fitting := [cards for cards in self.ruled_out if card not in cards]):
            self.ruled_out.remove(fitting[0])

    def lose_one_of(self, cards: str) -> None:
        self.known = without(self.known, "".join(dict.fromkeys(cards)))
        del self.ruled_out[:1]

    def rule_out(self, cards: str) -> None:
        self.ruled_out = [earlier + cards for earlier in self.doubts(HAND_SIZE)]


class Memory:
    """The `clues` to each hand, and the `unseen` cards that might be anywhere else."""

    def __init__(self, view: View[State], span: int = SPAN) -> None:
        self.clues: dict[str, Clues] = defaultdict(Clues)
        self._laid_down: dict[str, str] = defaultdict(str)
        self._gone = ""  # with players who are out
        self._set_played = False
        state = view.state
        if state.out or HIDDEN in "".join(state.hands):
            for event in view.events[max(0, len(view.events) - span) :]:
                self._note(event)
        for seat, hand in zip(state.seats, state.hands, strict=True):
            if HIDDEN not in hand:
                self.clues[seat] = Clues(hand)
        held = "".join(self.clues[seat].known + "".join(state.sets_of(seat)) for seat in state.seats)
        self.unseen = without(state.options.full_deck, state.discard + held + self._gone)

    def _note(self, event: Event) -> None:
        match event:
            case TurnEnded():
                if not self._set_played and not event.last:
                    self.clues[event.seat].last_change = LastChange.PASSED
                self._set_played = False
            case Drew():
                self.clues[event.seat].gain(event.cards)
                if self._set_played:
                    self.clues[event.seat].last_change = LastChange.REFILLED
                if event.purpose != "refill":
                    self._note_action(event.seat)
            case Discarded():
                self.clues[event.seat].lose(event.card)
                self.clues[event.seat].parted = event.card
            case Asked():
                self._note_answer(event)
            case Gave():
                self._note_gift(event)
            case SetPlayed():
                self._set_played = True
                self.clues[event.seat].swaps = []
                self._laid_down[event.seat] += event.cards
                for card in event.cards:
                    self.clues[event.seat].lose(card)
            case WentOut():
                hand = self.clues[event.seat].known if HIDDEN in event.hand else event.hand
                self._gone += hand + self._laid_down[event.seat]

    def _note_action(self, seat: str) -> None:
        self.clues[seat].note_change(LastChange.REFILLED if self._set_played else LastChange.DEALT)

    def _note_gift(self, event: Gave) -> None:
        giver, other = self.clues[event.seat], self.clues[event.other]
        if event.card == HIDDEN:
            giver.lose_one_of(giver.known)
            other.note_change(LastChange.ROBBED)
        else:
            giver.lose(event.card)
            giver.parted = event.card
            other.swaps[-1:] = [swap._replace(gained=event.card) for swap in other.swaps[-1:]]
        other.gain(event.card)

    def _note_answer(self, event: Asked) -> None:
        self._note_action(event.seat)
        asker, other, card = self.clues[event.seat], self.clues[event.other], event.card
        if card is None:
            other.rule_out(event.wanted + WILD)
            asker.missed = event.wanted
            return
        if card == HIDDEN and (event.wanted == WILD or event.wanted in other.known):
            card = event.wanted
        if card == HIDDEN:
            other.lose_one_of(WILD)
            other.note_change(LastChange.ROBBED)
        else:
            if card != event.wanted:
                other.rule_out(event.wanted)
            other.swaps.append(Swap(card, card in other.known))
            other.lose(card)
        asker.gain(card)
