"""Eternal, the card game. Values that its rule sheet leaves open are marked as reconstructed."""

from collections.abc import Mapping
from types import MappingProxyType

from remake.core.game import Game
from remake.core.options import Settings
from remake.rules.eternal import moves, secrets, state, turn


class _Eternal:
    name = "eternal"
    rules_version = 1
    players_choose_starter = True
    options = ()
    presets: Mapping[str, Settings] = MappingProxyType({})

    start = staticmethod(state.start)
    legal_actions = staticmethod(moves.legal_actions)
    apply = staticmethod(turn.apply)
    motive = staticmethod(lambda state, action: "")
    conceal = staticmethod(secrets.conceal)
    conceal_event = staticmethod(secrets.conceal_event)
    imagine = staticmethod(secrets.imagine)


RULES: Game[state.State] = _Eternal()
