"""Eternal, the card game. Values that its rule sheet leaves open are marked as reconstructed."""

from remake.core.game import Game
from remake.rules.eternal import descriptions, motives, moves, positions, secrets, state, turn
from remake.rules.eternal.options import OPTIONS, PRESETS


class _Eternal:
    name = "eternal"
    rules_version = 1
    players_choose_starter = True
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


RULES: Game[state.State] = _Eternal()
