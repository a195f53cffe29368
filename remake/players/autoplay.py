"""Letting the computers play a game among themselves."""

from remake.core.chance import Generator
from remake.match import Match
from remake.players import Computer, computer
from remake.records.format import MOST_ACTIONS


def computers_at(match: Match) -> dict[str, Computer]:
    """The player of each seat at a table with no human. The game's seed settles what they do."""
    seeds = Generator(~match.setup.seed)  # not the stream that shuffles the cards
    return {seat: computer(match.setup.game, kind, seeds.next()) for seat, kind in match.players.items()}


def play_out(match: Match, most_actions: int = MOST_ACTIONS) -> None:
    """Play until the game is over, or is as long as a record may be."""
    computers = computers_at(match)
    while not match.is_over and match.position < most_actions:
        seat = match.player
        match.play(computers[seat].choose(match.view(seat)))
