"""The odds of a fight."""

from remake.rules.eternity.board import BASE, Board
from remake.rules.eternity.state import Pawn

SECTORS = 20
HOME_ADVANTAGE = 2
BASE_ADVANTAGE = 5


def attacker_sectors(board: Board, attacker: Pawn, defender: Pawn) -> int:
    """How many of the spinner's sectors, counted from 1, fall to a pawn that attacks from where it stands."""
    sectors = SECTORS // 2 + attacker.energy - defender.energy
    home = board.home_of[defender.at]
    if home == attacker.element:
        sectors += HOME_ADVANTAGE
    elif home == defender.element:
        sectors -= HOME_ADVANTAGE
    if attacker.at == BASE:
        sectors += BASE_ADVANTAGE
    return max(1, min(SECTORS - 1, sectors))
