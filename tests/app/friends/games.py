"""Games for guests to join."""

from remake import Match, computer

SECRET_SEED = 0x9E37_79B9_7F4A_7C15
SHORT = {"eternity": {"tokens_to_win": 1, "flying_start": True}, "eternal": {"copies": 8, "wilds": 2}}


def short_game(game="eternal", seats=("fire", "air"), **more):
    return Match.new(game, seats, SECRET_SEED, options=SHORT[game], **more)


def advice(match):
    return computer(match.setup.game, "average", seed=1).choose(match.view(match.player))


def play_out(session):
    while not session.match.is_over:
        session.play(advice(session.match))
