"""Fitting the weights to finished games. Floats stay in here: what comes out is whole numbers."""

from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from remake.core.seats import ALL_SEEING, FEWEST_SEATS, SEATS
from remake.match import Match
from remake.players.eternal.belief import Belief
from remake.players.eternal.hands import (
    BEST_POINTS,
    COUNTS,
    FULL_HAND,
    GROWN,
    ONE,
    PLACE,
    Integers,
    after_draw,
    counted,
    places_of,
)
from remake.players.eternal.model import Model
from remake.players.eternal.outlook import Outlook, order_of_play
from remake.players.eternal.weights import LOGIT, POINT, USUAL, Weights
from remake.rules.eternal.cards import FULL_DECK, HAND_SIZE, NUMBERS
from remake.rules.eternal.events import Won
from remake.rules.eternal.memory import Memory, Story
from remake.rules.eternal.state import State

Floats = NDArray[np.float64]

DECKS = np.arange(len(FULL_DECK))
MIDDLE_GAME = 20  # cards in the deck: with fewer, the coming end changes what a hand is worth
# The weight of "nothing special", in samples, which keeps rare hands and rare stories sensible.
DOUBT = 20


def _shapes() -> Integers:
    """A number for each hand, shared by those that differ only by turning or mirroring the circle of numbers."""
    circle = np.arange(len(NUMBERS))
    orders = [[*np.roll(circle, turn)[::way], len(NUMBERS)] for turn in circle for way in (1, -1)]
    first = np.min([places_of(COUNTS[HAND_SIZE][:, order], HAND_SIZE) for order in orders], axis=0)
    return np.asarray(np.unique(first, return_inverse=True)[1], np.int64)


SHAPE = _shapes()
OF_SHAPE = np.eye(SHAPE.max() + 1)[SHAPE]


class Turn(NamedTuple):
    """The start of a turn in a finished game."""

    match: Match
    position: int
    state: State
    order: tuple[str, ...]  # the seats still in, from the one to act
    turns_left: int  # after this one
    won_by_eight: bool


def untrained() -> Weights:
    """A hand is worth its best set, a point is a point, and nobody has habits."""
    by_deck = np.zeros((len(SEATS) + 1, len(DECKS)), np.int64)
    habits = np.full((len(Story), len(SHAPE)), USUAL, np.int64)
    return Weights(np.zeros(len(SHAPE), np.int64), habits, by_deck + LOGIT // 4, by_deck, by_deck)


def fitted(games: Sequence[Match]) -> Weights:
    turns_by_game = [_turns_of(match) for match in games]
    turns = [turn for game in turns_by_game for turn in game]
    weights = untrained()._replace(promise=_promise(turns_by_game), habits=_habits(turns))
    model = Model(weights)
    curves = np.zeros((3, *weights.sharpness.shape), np.int64)
    for players in range(FEWEST_SEATS, len(SEATS) + 1):
        at_table = [turn for turn in turns if len(turn.order) == players]
        curves[:, players] = *_race(model, at_table), _long_shot(at_table)
    return weights._replace(sharpness=curves[0], tempo=curves[1], long_shot=curves[2])


def _turns_of(match: Match) -> list[Turn]:
    won = match.events_between(0, match.length, ALL_SEEING)[-1]
    by_eight = isinstance(won, Won) and won.by == "eight"
    turns = []
    for number in range(match.turn_count):
        position = match.end_of_turn(number)
        state = cast(State, match.state_at(position))
        turns.append(Turn(match, position, state, order_of_play(state), match.turn_count - number - 1, by_eight))
    return turns


def _promise(turns_by_game: Sequence[Sequence[Turn]]) -> Integers:
    """Least-squares temporal differences: a seat's lead, hands included, should be what it expects a round later."""
    best, next_best = BEST_POINTS[HAND_SIZE], BEST_POINTS[FULL_HAND]
    # A few broad features let rare shapes learn from common ones.
    broad = [best, COUNTS[HAND_SIZE][:, -1], after_draw(POINT * next_best, HAND_SIZE) / POINT]
    features = np.column_stack([OF_SHAPE, *broad, next_best[GROWN[HAND_SIZE][:, :-1]].max(axis=1)])

    def lead(turn: Turn) -> tuple[Floats, float]:
        """Of the seat that has just played: in features, and in points."""
        signs = np.array([-1 / (len(turn.order) - 1)] * (len(turn.order) - 1) + [1])
        hands = [PLACE[turn.state.hand(seat)] for seat in turn.order]
        return signs @ features[hands], signs @ (best[hands] + [turn.state.score(seat) for seat in turn.order])

    held, changes, gains = [], [], []
    for turns in turns_by_game:
        for now, later in zip(turns[1:], turns[1 + len(turns[0].order) :], strict=False):
            if now.order == later.order and len(later.state.deck) >= MIDDLE_GAME:
                (before, points_before), (after, points_after) = lead(now), lead(later)
                held.append(features[PLACE[now.state.hand(now.order[-1])]])
                changes.append(before - after)
                gains.append(points_after - points_before)
    centred = np.array(held) - np.mean(held, axis=0)
    solution = np.linalg.solve(centred.T @ np.array(changes) + DOUBT * np.eye(features.shape[1]), centred.T @ gains)
    return _whole(POINT * (features - np.mean(held, axis=0)) @ solution)


def _habits(turns: Sequence[Turn]) -> Integers:
    """For each story, how often each shape is really held, against how often the clues alone would expect it."""
    held, expected = np.zeros((2, len(Story), len(SHAPE)))
    for turn in turns:
        memory = Memory(turn.match.view_at(turn.position, turn.order[0]))
        seat = turn.order[1 + turn.position % (len(turn.order) - 1)]  # any one rival
        clues = memory.clues[seat]
        belief = Belief.of(clues, HAND_SIZE, counted(memory.unseen))
        held[clues.story, PLACE[turn.state.hand(seat)]] += 1
        expected[clues.story] += belief.weights / belief.total
    prior = DOUBT / 4
    return np.maximum(1, _whole(USUAL * (held @ OF_SHAPE + prior) / (expected @ OF_SHAPE + prior)))[:, SHAPE]


def _race(model: Model, turns: Sequence[Turn]) -> tuple[Integers, Integers]:
    """Sharpness and tempo, by logistic regression on the games that no gamble won.

    A lead is safer as fewer cards are left to overturn it, so both are sums of powers of the deck's size.
    """
    curves = np.column_stack([(DECKS + 3.0) ** -0.5, (DECKS + 3.0) ** -1])
    samples, results = [], []
    for turn in turns:
        if not turn.won_by_eight:
            viewpoint = (ALL_SEEING, turn.order[-1])[turn.position % 2]
            standings, _ = Outlook(model, turn.match.view_at(turn.position, viewpoint)).between_turns()
            facts = [(standing / POINT, -wait) for wait, standing in enumerate(standings)]
            samples.append(np.kron(facts, curves[len(turn.state.deck)]))
            results.append([(seat in turn.match.winners) / len(turn.match.winners) for seat in turn.order])
    features, shares = np.array(samples), np.array(results)
    solution = np.zeros(features.shape[-1])
    for _ in range(12):  # Newton's method needs about six
        logits = features @ solution
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        chances = odds / odds.sum(axis=1, keepdims=True)
        centred = features - np.einsum("ts,tsf->tf", chances, features)[:, None]
        curvature = np.einsum("ts,tsf,tsg->fg", chances, centred, centred) + np.eye(len(solution))
        solution += np.linalg.solve(curvature, np.einsum("ts,tsf->f", shares - chances, centred) - solution)
    sharpness, tempo = solution.reshape(2, -1) @ curves.T
    return _whole(LOGIT * sharpness), _whole(LOGIT * tempo)


def _long_shot(turns: Sequence[Turn]) -> Integers:
    """How often a later turn wins by a gamble. That rises quickly with the deck's size at first, and then slowly."""
    curve = np.log1p(DECKS)
    wins = sum(turn.won_by_eight and turn.turns_left > 0 for turn in turns)
    return _whole(ONE * curve * wins / curve[[len(turn.state.deck) for turn in turns]].sum())


def _whole(values: Floats) -> Integers:
    return np.rint(values).astype(np.int64)
