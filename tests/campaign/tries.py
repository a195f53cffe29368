"""Battles that a computer has played in the player's seat, as if the player had."""

from functools import cache

from remake import Match, computer
from remake.battles import BY_NAME
from remake.campaign.marks import marks_won


def played(name, seed, kind="average", player=""):
    battle = BY_NAME[name]
    match = Match.battle(name, seed, names={battle.seat: player} if player else None)
    for action in _actions(name, seed, kind):
        match.play(action)
    return match


def finished(name, won, player="", **notes):
    """With its marks noted. The winner is a Master and the loser plays blindly."""
    seat = BY_NAME[name].seat
    tries = (played(name, seed, "average" if won else "random", player) for seed in range(1, 100))
    match = next(each for each in tries if (seat in each.winners) == won)
    match.note(**notes)
    match.note(marks=marks_won(match, seat))
    return match


def resigned(name, seed=1, player=""):
    seat = BY_NAME[name].seat
    match = Match.battle(name, seed, names={seat: player} if player else None)
    match.note(resigned=seat)
    return match


@cache
def _actions(name, seed, kind):
    match = Match.battle(name, seed)
    kinds = match.players | {BY_NAME[name].seat: kind}
    computers = {seat: computer(match.setup.game, each, seed) for seat, each in kinds.items()}
    while not match.is_over:
        match.play(computers[match.player].choose(match.view(match.player)))
    return match.actions
