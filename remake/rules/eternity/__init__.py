"""Eternity, the board game. Values that its manual leaves open are marked as reconstructed."""

from collections.abc import Mapping
from types import MappingProxyType

from remake.core.game import Game
from remake.core.options import Settings
from remake.rules.eternity import moves, secrets, state, turn


class _Eternity:
    name = "eternity"
    rules_version = 1
    players_choose_starter = False
    options = ()
    presets: Mapping[str, Settings] = MappingProxyType({})

    start = staticmethod(state.start)
    legal_actions = staticmethod(moves.legal_actions)
    apply = staticmethod(turn.apply)
    motive = staticmethod(lambda state, action: "")
    conceal = staticmethod(secrets.conceal)
    conceal_event = staticmethod(secrets.conceal_event)
    imagine = staticmethod(secrets.imagine)


RULES: Game[state.State] = _Eternity()
