"""Games for the coach to go over."""

from functools import cache

import pytest

from remake import Match
from remake.players.autoplay import play_out
from remake.players.coach.analysis import Analysis
from remake.rules import GAMES
from tests.rules.positions import eternal, play

each_game = pytest.mark.parametrize("game", GAMES)


@cache
def analysed(game):
    """Fire is a Master, and Air chooses at random."""
    players = {"fire": "average", "air": "random"}
    match = Match.new(game, players, 4, players)
    play_out(match)
    return Analysis(match).finish()


def missed_gamble(fire="12345"):
    match = eternal(fire=fire, discard="678", top="1")
    play(match, "draw deck", "discard 1", "end")
    return match
