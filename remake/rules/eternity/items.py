"""How the bolt and the shield come and go at the end of a turn. What they do is added to `happened`."""

from functools import cache
from itertools import filterfalse

from remake.core.chance import Odds, roll
from remake.core.game import Event
from remake.rules.eternity import events
from remake.rules.eternity.board import ITEM_SPACES
from remake.rules.eternity.state import PAWNS_EACH, Pawn, Shield, Streams

# Reconstructed: how often items appear, and how long a shield lasts.
ITEM_RARITY = 12
SHIELD_ROUNDS = 3

_shield = cache(Shield)


def aged(shield: Shield, happened: list[Event]) -> Shield | None:
    if shield.turns > 1:
        return _shield(shield.at, shield.turns - 1)
    happened.append(events.ShieldVanished(shield.at))
    return None


def renewed(
    pawns: tuple[Pawn, ...], bolt: str | None, shield: Shield | None, chance: Streams, happened: list[Event]
) -> tuple[str | None, Shield | None, Streams]:
    """Give each missing item its chance to appear."""
    deck, spinner, word, tokens = chance
    if bolt is None:
        missed, word = roll(word, ITEM_RARITY)
        if not missed:
            bolt, odds, word = _free_space(pawns, shield.at if shield else None, word)
            happened.append(events.BoltAppeared(bolt, odds))
    if shield is None:
        missed, word = roll(word, ITEM_RARITY)
        if not missed:
            space, odds, word = _free_space(pawns, bolt, word)
            shield = _shield(space, SHIELD_ROUNDS * len(pawns) // PAWNS_EACH)
            happened.append(events.ShieldAppeared(shield, odds))
    return bolt, shield, tuple.__new__(Streams, (deck, spinner, word, tokens))


def _free_space(pawns: tuple[Pawn, ...], other_item: str | None, word: int) -> tuple[str, Odds, int]:
    taken = {other_item, *[pawn.at for pawn in pawns]}
    free = list(filterfalse(taken.__contains__, ITEM_SPACES))
    place, word = roll(word, len(free))
    return free[place], Odds(1, ITEM_RARITY * len(free)), word
