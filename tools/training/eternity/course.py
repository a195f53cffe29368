"""The whole course of training: rounds of playing, each followed by learning from its positions in shuffled order."""

import numpy as np
from tqdm import tqdm

from tools.training.accelerator import compiled
from tools.training.eternity.network import forget_wear, learn, new_network
from tools.training.eternity.position import POSITION, Record
from tools.training.eternity.selfplay import fill, new_desk

ROUND = 20_000  # positions, from about a hundred games


def train(rounds: int, seed: int) -> Record:
    chance = np.random.default_rng(seed)
    network, desk = new_network(chance), new_desk()
    positions, targets = np.zeros(ROUND, POSITION), np.zeros((ROUND, 4), np.float32)
    play, study = compiled(fill), compiled(learn)
    games = 0
    progress = tqdm(range(rounds), desc="Playing itself", unit="round")
    for number in progress:
        # Results count for most while the network's opinions are poor, and small steps at the end settle it.
        trace = float(np.interp(number / rounds, (0, 0.5), (0.9, 0.8)))
        rate = float(np.interp(number / rounds, (0.3, 1), (0.15, 0)))
        scattered = float(np.interp(number, (0, 100), (1, 0.15)))
        count, played = play(network, positions, targets, trace, scattered, desk, chance)
        study(network, positions, targets, chance.permutation(count), rate, desk.seen[0])
        forget_wear(network)
        games += played
        progress.set_postfix(games=f"{games:,}", refresh=False)
    return network
