"""Letting the computers play their seats of a game."""

from remake.match import Match
from remake.players.deliberation import Deliberation
from remake.records.format import MOST_ACTIONS


def deliberation_in(match: Match) -> Deliberation:
    """The decision of the computer that is to act, wherever the game is played.

    It is seeded by the game and the position alone, so a game goes on alike after a reload.
    """
    seed = ~match.setup.seed - match.position  # the complement, so as not to share the stream that deals the cards
    return Deliberation(match.setup.game, match.players[match.player], seed, match.view(match.player))


def play_out(match: Match, most_actions: int = MOST_ACTIONS) -> None:
    """Play a game with no human until it is over, or is as long as a record may be."""
    while not match.is_over and match.position < most_actions:
        match.play(deliberation_in(match).choice())
