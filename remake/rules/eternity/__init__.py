"""Eternity, the board game. Values that its manual leaves open are marked as reconstructed."""

from remake.core.game import Game
from remake.rules.eternity import descriptions, motives, moves, positions, secrets, state, turn
from remake.rules.eternity.options import OPTIONS, PRESETS


class _Eternity:
    name = "eternity"
    rules_version = 1
    players_choose_starter = False
    options = OPTIONS
    presets = PRESETS

    start = staticmethod(state.start)
    arrange = staticmethod(positions.arrange)
    legal_actions = staticmethod(moves.legal_actions)
    apply = staticmethod(turn.apply)
    describe = staticmethod(descriptions.describe)
    motive = staticmethod(motives.motive)
    conceal = staticmethod(secrets.conceal)
    conceal_event = staticmethod(secrets.conceal_event)
    imagine = staticmethod(secrets.imagine)


RULES: Game[state.State] = _Eternity()
