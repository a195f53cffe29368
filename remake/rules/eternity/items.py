"""How the bolt and the shield come and go at the end of a turn."""

from remake.core.chance import Odds
from remake.rules.eternity import events
from remake.rules.eternity.draft import Draft
from remake.rules.eternity.state import Shield

# Reconstructed: how often items appear, and how long a shield lasts.
ITEM_RARITY = 12
SHIELD_ROUNDS = 3


def age_shield(draft: Draft) -> None:
    if not (shield := draft.shield):
        return
    if shield.turns > 1:
        draft.shield = Shield(shield.at, turns=shield.turns - 1)
    else:
        draft.shield = None
        draft.events.append(events.ShieldVanished(shield.at))


def let_appear(draft: Draft) -> None:
    if draft.bolt is None and draft.roll("items", ITEM_RARITY) == 0:
        draft.bolt, odds = _free_space(draft)
        draft.events.append(events.BoltAppeared(draft.bolt, odds))
    if draft.shield is None and draft.roll("items", ITEM_RARITY) == 0:
        space, odds = _free_space(draft)
        draft.shield = Shield(space, turns=SHIELD_ROUNDS * len(draft.before.seats))
        draft.events.append(events.ShieldAppeared(draft.shield, odds))


def _free_space(draft: Draft) -> tuple[str, Odds]:
    """A random one, and the odds that an item appears just there."""
    taken = {draft.bolt, draft.shield and draft.shield.at, *(pawn.at for pawn in draft.pawns)}
    free = [space for space in draft.board.item_spaces if space not in taken]
    return free[draft.roll("items", len(free))], Odds(1, ITEM_RARITY * len(free))
