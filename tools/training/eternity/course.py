"""The whole course of training: rounds of playing, each followed by learning from its positions in shuffled order."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from remake.rules.eternity.board import BOARDS, LARGE, SMALL, Board
from tools.training.accelerator import compiled
from tools.training.eternity.network import forget_wear, learn, loaded, new_network
from tools.training.eternity.position import POSITION, Record
from tools.training.eternity.selfplay import Games, fill, new_desk

ROUND = 20_000  # positions, from about a hundred games
WITHOUT_DISASTERS = {LARGE: 0.0, SMALL: 0.6}  # the share of the games; the small board is mostly played as a Skirmish

Curve = tuple[tuple[float, ...], tuple[float, ...]]


class Course(NamedTuple):
    """How each setting changes on the way: pairs of the parts of the course that are done, and its values there."""

    trace: Curve  # results count for most while the network's opinions are poor
    rate: Curve  # small steps at the end settle it
    scattered: Curve  # the share of games that begin in the middle


FROM_NOTHING = Course(trace=((0, 0.5), (0.9, 0.8)), rate=((0.3, 1), (0.15, 0)), scattered=((0, 1 / 12), (1, 0.15)))
# It starts gently too, since the first steps would otherwise be long enough to undo what the network knows.
FURTHER = Course(trace=((0,), (0.8,)), rate=((0, 0.15, 1), (0, 0.1, 0)), scattered=((0,), (0.15,)))


def train(rounds: int, seed: int, board: Board, goal: int, start: Path | None = None) -> Record:
    """For games to so many tokens on this board, from nothing or from the weights in a file."""
    chance = np.random.default_rng(seed)
    network, course = (loaded(start), FURTHER) if start else (new_network(chance), FROM_NOTHING)
    desk, positions, targets = new_desk(), np.zeros(ROUND, POSITION), np.zeros((ROUND, 4), np.float32)
    play, study = compiled(fill), compiled(learn)
    kind, games = Games(list(BOARDS).index(board.name), goal, WITHOUT_DISASTERS[board]), 0
    progress = tqdm(range(rounds), desc="Playing itself", unit="round")
    for number in progress:
        trace, rate, scattered = (float(np.interp(number / rounds, *curve)) for curve in course)
        count, played = play(network, positions, targets, kind, trace, scattered, desk, chance)
        study(network, positions, targets, chance.permutation(count), rate, desk.seen[0])
        forget_wear(network)
        games += played
        progress.set_postfix(games=f"{games:,}", refresh=False)
    return network
