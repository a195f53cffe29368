"""Fitting the network to games by temporal differences. Fractions stay in here: what comes out is whole numbers."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from remake.core.seats import FEWEST_SEATS, SEATS
from remake.players.eternal.hands import Integers
from remake.players.eternal.network import FIRST_KNOT, INPUTS, PLACES, STANDING, first_place, inputs_of
from remake.players.eternal.traits import UNIT, Trait
from remake.players.eternal.weights import Weights
from tools.training.eternal.selfplay import Game

Floats = NDArray[np.float32]

_FIRST_LAYER, _SECOND_LAYER = 32, 16
_TRACE = 0.6  # how much of a target comes from beyond the next milestone
_BATCH = 512
_LEARNING_RATE, _DECAY = 2e-3, 0.02


class Lessons(NamedTuple):
    """The samples with one number of seats."""

    numbers: Integers  # among all the samples
    seats: Integers
    inputs: NDArray[np.float16]
    threats: Floats


class Course:
    """Every sample so far. A sample's target is what the milestones after it expect, and in the end the result."""

    def __init__(self, games: Sequence[Game]) -> None:
        samples = [sample for game in games for sample in game.samples]
        self._count = len(samples)
        self.lessons = []
        for size in range(FEWEST_SEATS, len(SEATS) + 1):
            if numbers := [number for number, sample in enumerate(samples) if len(sample.seats) == size]:
                sketches = np.array([samples[number].sketch for number in numbers], np.float64)
                seats = np.array([samples[number].seats for number in numbers])
                inputs = (inputs_of(sketches) / UNIT).astype(np.float16)
                threats = (sketches[:, 0, Trait.SAFE_GAMBLE] / UNIT).astype(np.float32)
                self.lessons.append(Lessons(np.array(numbers), seats, inputs, threats))
        self._results = np.array([game.shares for game in games], np.float32)
        self._link(games)

    def _link(self, games: Sequence[Game]) -> None:
        """For each sample: the next milestone or the result, how many come after that, and the regrets in between."""
        self._following, self._distance = np.zeros((2, self._count), np.int64)
        self._regrets = np.zeros((self._count, len(SEATS)), np.float32)
        first = 0
        for number, game in enumerate(games):
            following, distance, until = self._count + number, 0, np.inf
            for place, sample in reversed(list(enumerate(game.samples, first))):
                self._following[place], self._distance[place] = following, distance
                for position, seat, regret in game.regrets:
                    if sample.position <= position < until:
                        self._regrets[place, seat] += regret
                if sample.is_milestone:  # it is the first sample of its position
                    following, distance, until = place, distance + 1, sample.position
            first += len(game.samples)

    def targets(self, learner: "Learner") -> Floats:
        """[sample, place in SEATS]"""
        expected = np.concatenate([np.zeros((self._count, len(SEATS)), np.float32), self._results])
        is_followed = np.bincount(self._following, minlength=len(expected)) > 0
        for numbers, seats, inputs, threats in self.lessons:
            for part in np.array_split(np.flatnonzero(is_followed[numbers]), len(numbers) // 4096 + 1):
                expected[numbers[part, None], seats[part]] = learner.chances(inputs[part], threats[part])
        targets = expected.copy()
        for distance in range(self._distance.max() + 1):
            at = np.flatnonzero(self._distance == distance)
            target = (1 - _TRACE) * expected[self._following[at]] + _TRACE * targets[self._following[at]]
            # What a player threw away by exploring is given back, at the cost of its rivals.
            regrets = self._regrets[at]
            odds = regrets / np.maximum(1 - target, regrets + 1e-6)
            targets[at] = target + odds - target * odds.sum(axis=1, keepdims=True)
        return targets


class Learner:
    """The network of remake/players/eternal/network.py, with gradients."""

    def __init__(self, seed: int = 0) -> None:
        """At first a seat's strength is its standing alone."""
        self._chance = np.random.default_rng(seed)
        arrays = {
            "first": self._chance.normal(0, 0.15, (INPUTS, _FIRST_LAYER)),
            "second": self._chance.normal(0, 0.2, (_FIRST_LAYER, _SECOND_LAYER)),
            "last": np.zeros(_SECOND_LAYER),
            "direct": np.eye(INPUTS)[STANDING],
            "tempo": np.zeros((len(PLACES), INPUTS - FIRST_KNOT)),
        }
        self._arrays = {name: array.astype(np.float32) for name, array in arrays.items()}

    def weights(self, habits: Integers) -> Weights:
        return Weights(habits, **{name: np.rint(UNIT * array).astype(np.int64) for name, array in self._arrays.items()})

    def chances(self, inputs: NDArray[np.float16], threats: Floats) -> Floats:
        return _with_threats(self._forward(inputs.astype(np.float32))[-1], threats)

    def study(self, course: Course, epochs: int) -> None:
        """Adam, with fresh targets for each epoch and a rate that falls to nothing."""
        means, squares = ({name: np.zeros_like(array) for name, array in self._arrays.items()} for _ in range(2))
        steps = 0
        for epoch in range(epochs):
            targets = course.targets(self)
            batches = [
                (lessons, part)
                for lessons in course.lessons
                for count in [len(lessons.numbers)]
                for part in np.array_split(self._chance.permutation(count), count // _BATCH + 1)
            ]
            for done, place in enumerate(self._chance.permutation(len(batches))):
                (numbers, seats, inputs, threats), part = batches[place]
                wanted = targets[numbers[part, None], seats[part]]
                rate, steps = _LEARNING_RATE * (1 - (epoch + done / len(batches)) / epochs), steps + 1
                for name, slope in self._gradients(inputs[part].astype(np.float32), threats[part], wanted).items():
                    means[name] += 0.1 * (slope - means[name])
                    squares[name] += max(0.002, 1 / steps) * (slope**2 - squares[name])
                    shrinking = 0 if name == "direct" else _DECAY * self._arrays[name]
                    self._arrays[name] -= rate * (means[name] / (np.sqrt(squares[name]) + 1e-2) + shrinking)

    def _forward(self, inputs: Floats) -> tuple[Floats, Floats, Floats]:
        """Both hidden layers, and the chances if no safe gamble is open."""
        count, seats, _ = inputs.shape
        arrays, rows = self._arrays, inputs.reshape(-1, INPUTS)
        first = np.maximum(rows @ arrays["first"], 0)
        second = np.maximum(first @ arrays["second"], 0)
        strengths = (second @ arrays["last"] + rows @ arrays["direct"]).reshape(count, seats)
        strengths += inputs[:, 0, FIRST_KNOT:] @ arrays["tempo"][_places(seats)].T
        odds = np.exp(strengths - strengths.max(axis=1, keepdims=True))
        return first, second, odds / odds.sum(axis=1, keepdims=True)

    def _gradients(self, inputs: Floats, threats: Floats, targets: Floats) -> dict[str, Floats]:
        """Of the cross-entropy."""
        arrays, rows = self._arrays, inputs.reshape(-1, INPUTS)
        first, second, chances = self._forward(inputs)
        earned = targets * (1 - threats[:, None]) * chances / (_with_threats(chances, threats) + 1e-9)
        errors = chances * earned.sum(axis=1, keepdims=True) - earned
        at_second = errors.reshape(-1, 1) * arrays["last"] * (second > 0)
        at_first = at_second @ arrays["second"].T * (first > 0)
        tempo = np.zeros_like(arrays["tempo"])
        tempo[_places(inputs.shape[1])] = errors.T @ inputs[:, 0, FIRST_KNOT:]
        return {
            "first": rows.T @ at_first,
            "second": first.T @ at_second,
            "last": errors.ravel() @ second,
            "direct": errors.ravel() @ rows,
            "tempo": tempo,
        }


def _places(seats: int) -> slice:
    return slice(first_place(seats), first_place(seats) + seats)


def _with_threats(chances: Floats, threats: Floats) -> Floats:
    mixed = (1 - threats[:, None]) * chances
    mixed[:, 0] += threats
    return mixed
