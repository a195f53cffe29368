"""The three personalities. They share one judgement, and differ most in the fights that they start."""

from typing import NamedTuple

from remake.core.game import View
from remake.core.seats import MASTER
from remake.players.eternity.common_sense import Promise, promise_of, promise_of_void
from remake.players.eternity.levels import LEVELS, considered
from remake.players.eternity.network import WHOLE
from remake.players.eternity.outcomes import Landing, known_position, move_of
from remake.players.eternity.patience import rounds_past_patience
from remake.players.eternity.prospects import is_about_to_win, is_bound_home, is_sheltered
from remake.players.eternity.search import candidates
from remake.players.judge import Appeal
from remake.players.levels import SHORTLIST, shortlist
from remake.players.log_odds import THOUSANDTH, log_odds
from remake.players.steps import Steps
from remake.rules.eternity import RULES
from remake.rules.eternity.actions import DRAW, PASS
from remake.rules.eternity.board import ENERGY_TO_ENTER, LARGE, SMALL, VOID
from remake.rules.eternity.fights import attacker_sectors
from remake.rules.eternity.state import Pawn, State


class Temperament(NamedTuple):
    """A taste is added to an action's appeal, in thousandths of the logarithm of the odds of winning."""

    masters_taste_for_fights: int  # small, so that it tips only close choices
    # Below Master, a player starts a fight if the spinner gives it enough sectors, and shuns it otherwise.
    enough_sectors: int
    taste_for_fights: int
    blur_percent: int  # of its level's blur. Fights cost more than they bring, and this evens the three out.
    taste_for_shelter: int = 0


TEMPERAMENTS = {
    "offensive": Temperament(35, enough_sectors=8, taste_for_fights=150, blur_percent=40),
    "average": Temperament(0, enough_sectors=13, taste_for_fights=150, blur_percent=100),
    "defensive": Temperament(-40, enough_sectors=18, taste_for_fights=0, blur_percent=150, taste_for_shelter=250),
}

TASTE_FOR_BOLT = 200
TASTE_FOR_SURE_TOKEN = 1000  # more than any level's blur can outweigh, like the next two
TASTE_FOR_CAUSE = 1000
TASTE_FOR_POOR_FIGHT = -1000
LEAST_SECTORS_WITH_CAUSE = 6  # enough for any temperament
# What is left of the taste for a fight with a pawn that is ready for the void. On the large board such fights drag a
# game out, since the loser has so far to go again.
PERCENT_AGAINST_STRONG = {LARGE: 30, SMALL: 100}
IMPATIENCE = 20  # more taste for fights, with each round of a stand-off that has gone on too long


class _Player(NamedTuple):
    temperament: Temperament
    level: int
    overdue: int  # rounds of a stand-off past its patience


def blur(view: View[State], temperament: str, level: int) -> int:
    return THOUSANDTH * LEVELS[view.state.board][level].blur * TEMPERAMENTS[temperament].blur_percent // 100


def weighing(view: View[State], temperament: str, level: int) -> Steps[list[Appeal]]:
    state, overdue = known_position(view), rounds_past_patience(view)
    if overdue:
        level = min(level, MASTER - 1)  # an Adept holds no hostage, and sees no danger in moving first
    weighed = yield from _weighing(state, _Player(TEMPERAMENTS[temperament], level, overdue))
    # Tokens look alike or differ plainly, so nobody wavers between them.
    return weighed if level == MASTER else shortlist(weighed, 1 if state.phase == "token" else SHORTLIST)


def _weighing(state: State, player: _Player) -> Steps[list[Appeal]]:
    if state.phase == "draw":
        return [Appeal(DRAW, 0)]
    if state.phase != "energy":
        return _appeals(state, player)
    appeals = []
    for action in considered(state, player.level):
        charged, _ = RULES.apply(state, action)
        appeals.append(Appeal(action, max(move.strength for move in _appeals(charged, player))))
        yield
    return appeals


def _appeals(state: State, player: _Player) -> list[Appeal]:
    return [
        Appeal(action, log_odds(shares[state.player], WHOLE) + THOUSANDTH * _taste(state, action, player))
        for action, _, shares in candidates(state, player.level)
    ]


def _taste(state: State, action: str, player: _Player) -> int:
    if move := move_of(state, action):
        return _masters_taste(state, move, player) if player.level == MASTER else _learners_taste(state, move, player)
    return LEVELS[state.board][player.level].taste_for_passing if action == PASS else 0


def _masters_taste(state: State, move: Landing, player: _Player) -> int:
    if move.defender:
        return player.temperament.masters_taste_for_fights
    # A carrier that enters the void can take the same token again, which is a pass by another name.
    return LEVELS[state.board][MASTER].taste_for_passing if move.target == VOID and move.pawn.token is not None else 0


def _learners_taste(state: State, move: Landing, player: _Player) -> int:
    pawn, target, defender = move
    if defender:
        return _taste_for_fight(state, pawn, defender, player) + IMPATIENCE * player.overdue
    if target == VOID:
        is_sure = promise_of_void(state, pawn) == Promise.SURE
        return TASTE_FOR_SURE_TOKEN if is_sure else LEVELS[state.board][player.level].taste_for_guessing
    if target == state.bolt and pawn.energy < ENERGY_TO_ENTER[VOID]:
        return TASTE_FOR_BOLT
    shelter_gained = is_sheltered(state, pawn.moved_to(target)) - is_sheltered(state, pawn)
    return player.temperament.taste_for_shelter * shelter_gained


def _taste_for_fight(state: State, attacker: Pawn, defender: Pawn, player: _Player) -> int:
    level, sectors = LEVELS[state.board][player.level], attacker_sectors(state.board, attacker, defender)
    enough = player.temperament.enough_sectors - level.boldness - player.overdue
    if _has_cause(state, attacker, defender):
        return TASTE_FOR_CAUSE if sectors >= min(enough, LEAST_SECTORS_WITH_CAUSE) else TASTE_FOR_POOR_FIGHT
    if sectors < enough:
        return TASTE_FOR_POOR_FIGHT
    if is_bound_home(state, attacker):
        return 0
    taste = player.temperament.taste_for_fights + level.taste_for_fights
    return taste if defender.energy < ENERGY_TO_ENTER[VOID] else taste * PERCENT_AGAINST_STRONG[state.board] // 100


def _has_cause(state: State, attacker: Pawn, defender: Pawn) -> bool:
    """Whether the defender holds the player's token, is about to win, or keeps it from home or out of the game."""
    if not any(pawn.in_rings for pawn in state.pawns_of(state.player)):
        return True
    bars_way_home = defender.at == state.board.entry[state.player] and is_bound_home(state, attacker)
    return bars_way_home or promise_of(state, defender.token) == Promise.SURE or is_about_to_win(state, defender)
