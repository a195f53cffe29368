"""Looking ahead to the end of the player's own turn: the mean over what it may get, the best of what it may do."""

from functools import cached_property
from math import comb
from typing import NamedTuple

import numpy as np

from remake.players.eternal.belief import Belief
from remake.players.eternal.hands import COUNTS, ONE, best_points, counted, makes_eight
from remake.players.eternal.model import share_of_win
from remake.players.eternal.outlook import Outlook
from remake.players.eternal.weights import POINT
from remake.rules.eternal.actions import DECK, DISCARD, Ask, Discard, Draw, Gamble, Give, PlaySet, Refill, parse
from remake.rules.eternal.cards import (
    CARDS,
    GAMBLE_SIZE,
    HAND_SIZE,
    HIDDEN,
    in_order,
    kind_of_set,
    points,
    sets_in,
    without,
)
from remake.rules.eternal.memory import Clues
from remake.rules.eternal.state import Phase

# Of the ways to finish a turn, only the few that leave the player most are weighed against the rivals' hands.
_FINISHES_TRIED = 2
_MARGIN = POINT


class Line(NamedTuple):
    """A turn that is partly played. Cards that it has drawn from the deck without looking are HIDDEN."""

    phase: Phase
    hand: str
    score: int
    deck: int
    pile: str
    set_played: bool
    given: str = ""

    def drawing(self, source: str, count: int, then: Phase) -> "Line":
        _, hand, score, deck, pile, set_played, given = self
        if source == DISCARD:
            return Line(then, in_order(hand + pile[-count:]), score, deck, pile[:-count], set_played, given)
        if deck < count:
            return self._replace(phase="last")
        return Line(then, in_order(hand + HIDDEN * count), score, deck - count, pile, set_played, given)

    def taking(self, card: str, then: Phase, deck: int) -> "Line":
        return Line(then, in_order(self.hand + card), self.score, deck, self.pile, self.set_played)

    def parting_with(self, card: str) -> "Line":
        phase, hand, score, deck, pile, set_played, _ = self
        pile, given = (pile + card, "") if phase == "discard" else (pile, card)
        return Line("end", hand.replace(card, "", 1), score, deck, pile, set_played, given)

    def playing(self, cards: str) -> list["Line"]:
        """After a set and each refill that is open."""
        phase, hand, score, deck, pile, _, given = self
        played = Line(phase, without(hand, cards), score + points(cards), deck, pile, True, given)
        return [played.drawing(source, len(cards), phase) for source in self.sources(len(cards))]

    def sources(self, count: int) -> tuple[str, ...]:
        return (DECK, DISCARD) if len(self.pile) >= count else (DECK,)


# What the rivals may hold, in the order of play.
Hands = tuple[Belief, ...]


class Search:
    """Every value is the probability that the seat to act wins."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._worth = outlook, outlook.worth
        state = outlook.state
        seat, *self._rivals = outlook.order
        self._hands = tuple(map(outlook.belief, self._rivals))
        self._scores = [outlook.scores[rival] for rival in self._rivals]
        phase, score = state.interrupted or state.phase, outlook.scores[seat]
        self._now = Line(phase, state.hand(seat), score, len(state.deck), state.discard, state.set_played)
        self._known_finishes: dict[Line, list[tuple[int, Line]]] = {}
        self._known_asks: dict[tuple[str, str], int] = {}

    def value(self, action: str) -> int:
        now = self._now
        match parse(action):
            case Ask(other, wanted):
                return self._first_ask(other, wanted)
            case Draw(source) if source == DECK and now.deck:
                return self._draw_from_deck()
            case Draw(source):
                return self._best(now.drawing(source, 1, "discard"), self._hands)
            case Refill(source):
                return self._best(now.drawing(source, self._outlook.state.refill_size, now.phase), self._hands)
            case Gamble(source) if source == DECK and now.deck < GAMBLE_SIZE:
                return self._game_ends(now, self._hands)
            case Gamble(source):
                return gamble_chance(self._outlook, source)
            case Discard(card) | Give(card):
                return self._best(now.parting_with(card), self._hands)
            case PlaySet(cards) if now.phase == "last":
                return self._last_set(points(cards))
            case PlaySet(cards):
                return max(self._best(line, self._hands) for line in now.playing(cards))
            case _ if now.phase == "last":
                return self._last_set(0)
            case _:
                return self._turn_ends(self._standing(now), now, self._hands)

    # Chance

    def _draw_from_deck(self) -> int:
        now, unseen = self._now, self._outlook.memory.unseen
        return sum(
            unseen.count(card) * self._best(now.taking(card, "discard", now.deck - 1), self._hands)
            for card in dict.fromkeys(unseen)
        ) // len(unseen)

    def _ask(self, line: Line, other: str, wanted: str, bonus: int = 0) -> int:
        place, hands, value = self._rivals.index(other), self._hands, 0
        for card, left in hands[place].answers(wanted):
            after = line.taking(card, "give" if card else "end", line.deck)
            value += left.total * self._best(after, (*hands[:place], left, *hands[place + 1 :]), bonus)
        return value // hands[place].total

    def _first_ask(self, other: str, wanted: str) -> int:
        if (other, wanted) not in self._known_asks:
            line = self._now._replace(hand=self._now.hand.ljust(HAND_SIZE, HIDDEN))  # it is short before a refill
            self._known_asks[other, wanted] = self._ask(line, other, wanted)
        return self._known_asks[other, wanted]

    # Choices to come

    def _best(self, line: Line, hands: Hands, bonus: int = 0) -> int:
        if line.phase == "act":
            draws = [self._best(line.drawing(source, 1, "discard"), hands) for source in line.sources(1)]
            other, wanted = self._best_ask
            return max(*draws, self._ask(line, other, wanted, self._worth.aim(line.hand, wanted)))
        best = 0
        for standing, finish in self._finishes(line):
            value = (
                self._game_ends(finish, hands)
                if finish.phase == "last"
                else self._turn_ends(standing + bonus, finish, hands)
            )
            best = max(best, value)
        return best

    @cached_property
    def _best_ask(self) -> tuple[str, str]:
        """The one that looks best now. After a set it stands for all asks, with a bonus for aiming afresh."""
        return max(((other, card) for other in self._rivals for card in CARDS), key=lambda ask: self._first_ask(*ask))

    def _finishes(self, line: Line) -> list[tuple[int, Line]]:
        """The likely ways to finish a turn whose action is taken, each with the standing that it leaves."""
        if line.phase == "last":
            return [(0, line)]
        if line not in self._known_finishes:
            finishes = self._without_set(line)
            if not line.set_played and (sets := sets_in(line.hand)):
                for after in line.playing(self._best_set(line.hand, sets)):
                    finishes += self._finishes(after)
            endings = [finish for finish in finishes if finish[1].phase == "last"]
            finishes.sort(reverse=True)
            likely = [finish for finish in finishes[:_FINISHES_TRIED] if finish[0] >= finishes[0][0] - _MARGIN]
            self._known_finishes[line] = list(dict.fromkeys(likely + endings))
        return self._known_finishes[line]

    def _without_set(self, line: Line) -> list[tuple[int, Line]]:
        if line.phase == "end":
            finishes = [line]
        elif HIDDEN in line.hand:
            return [(self._standing(line), line.parting_with(HIDDEN))]
        else:
            cards = sorted(dict.fromkeys(line.hand), key=lambda card: self._worth.of(line.hand.replace(card, "", 1)))
            finishes = [line.parting_with(card) for card in cards[-_FINISHES_TRIED:]]
        return [(self._standing(finish), finish) for finish in finishes]

    def _best_set(self, hand: str, sets: tuple[str, ...]) -> str:
        """Of the longest, the one that leaves most."""
        longest = [cards for cards in sets if len(cards) == len(sets[-1])]
        return max(longest, key=lambda cards: self._worth.of(without(hand, cards) + HIDDEN * len(cards)))

    # Where lines stop

    def _standing(self, line: Line) -> int:
        return POINT * line.score + self._worth.of(line.hand)

    def _turn_ends(self, standing: int, line: Line, hands: Hands) -> int:
        standings, threat = self._outlook.prospects(self._rivals, hands, line.pile, line.given)
        return self._outlook.model.chance(line.deck, [*standings, standing], threat, len(hands))

    def _game_ends(self, line: Line, hands: Hands) -> int:
        if HIDDEN in line.hand:
            hand = Belief.of(Clues(line.hand.replace(HIDDEN, "")), len(line.hand), self._outlook.unseen)
            own = hand.final_scores(line.score)
        else:
            own = {line.score + best_points(line.hand): ONE}
        rivals = [hand.final_scores(score) for hand, score in zip(hands, self._scores, strict=True)]
        return _with_pride(share_of_win(own, rivals), min(own))

    def _last_set(self, gain: int) -> int:
        score = self._now.score + gain
        return _with_pride(share_of_win({score: ONE}, self._outlook.final_scores()[1:]), score)


def gamble_chance(outlook: Outlook, source: str) -> int:
    """The probability that the seat to act makes a set of eight, from a source that has enough cards."""
    state, unseen = outlook.state, outlook.unseen
    hand = state.hand(state.player)
    if source == DISCARD:
        return ONE * bool(kind_of_set(hand + state.discard[-GAMBLE_SIZE:]))
    winning = COUNTS[GAMBLE_SIZE][makes_eight(COUNTS[GAMBLE_SIZE] + counted(hand))]
    ways = np.array([[comb(copies, taken) for taken in range(GAMBLE_SIZE + 1)] for copies in unseen.tolist()])
    return ONE * int(ways[range(len(CARDS)), winning].prod(axis=1).sum()) // comb(int(unseen.sum()), GAMBLE_SIZE)


def _with_pride(share: int, score: int) -> int:
    """A hair more for each point, so that a player whose fate is sealed still lays down its best set."""
    return share - (share >> 20) + score
