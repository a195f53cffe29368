"""Games for the coach to go over."""

import random
from functools import cache

import pytest

from remake import Match, computer
from remake.players.coach.analysis import Analysis
from remake.rules import GAMES
from tests.rules.positions import eternal, play

each_game = pytest.mark.parametrize("game", GAMES)


@cache
def analysed(game):
    """Fire is a Master, and Air chooses at random, but never gambles, which would cut the game short."""
    players, lots = {"fire": "average", "air": "random"}, random.Random(4)
    match, master = Match.new(game, players, 4, players), computer(game, "average")
    while not match.is_over:
        careless = [action for action in match.legal_actions() if not action.startswith("gamble")]
        match.play(master.choose(match.view("fire")) if match.player == "fire" else lots.choice(careless))
    return Analysis(match).finish()


def missed_gamble(fire="12345"):
    match = eternal(fire=fire, discard="678", top="1")
    play(match, "draw deck", "discard 1", "end")
    return match
