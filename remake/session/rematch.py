"""Another game between the same players."""

from collections import Counter

from remake.core.seats import HUMAN, at_level, level_of, without_level
from remake.match import Match
from remake.records.holders import Whose
from remake.records.setup import fresh_seed


def wins_after(match: Match) -> Counter[str]:
    """By seat, in this game and those that it is a rematch of."""
    return Counter(match.notes.earlier_wins) + Counter(match.winners)


def rematch(match: Match, *, hosted: bool = False, level: int | None = None) -> Match:
    """New cards at the same table, where every seat keeps its holder. Where players choose who starts, that passes on.

    A `level` is for the computers' own seats, and starts the count of wins afresh.
    """
    people = [seat for seat, holder in match.holders.items() if holder.whose is not Whose.NOBODYS]
    players = {
        seat: HUMAN if seat in people else at_level(without_level(kind), level) if level and level_of(kind) else kind
        for seat, kind in match.players.items()
    }
    seats = list(players)
    first = seats.index(match.setup.starter) + 1
    again = Match.new(
        match.setup.game,
        seats[first:] + seats[:first],
        fresh_seed(secret=hosted),
        players,
        names={seat: name for seat, name in match.setup.names.items() if seat in people},
        options=match.setup.options,
    )
    wins = {} if level else wins_after(match)
    again.note(friends=match.notes.friends, guest_names=match.notes.guest_names, earlier_wins=wins)
    for seat in people:
        again.hand_over(seat, match.players[seat])
    return again
