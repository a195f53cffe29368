"""The computer players and the coach go by the view alone, and do the same on every machine."""

import os
import subprocess
import sys
from functools import cache

import pytest

from remake import Match, computer
from remake.core.chance import Generator
from remake.core.game import View
from remake.core.seats import COMPUTERS, SEATS
from remake.players import judge_of
from remake.players.autoplay import deliberation_in, play_out
from remake.players.deliberation import Deliberation
from remake.rules import GAMES
from tests.rules.positions import opening_with

each_game = pytest.mark.parametrize("game", GAMES)
PLAYERS = dict(zip(SEATS, ("offensive", "average:2", "defensive:1"), strict=False))
KINDS = (*COMPUTERS, "offensive:1", "average:2", "defensive:3")
ACTIONS = 150


@cache
def played(game):
    match = Match.new(game, PLAYERS, 5, PLAYERS)
    play_out(match, ACTIONS)
    return match


def opinions(game, view):
    judge = judge_of(game)
    return (
        [computer(game, kind, seed=1).choose(view) for kind in KINDS],
        judge.chances(view),
        judge.choices(view),
        [judge.reason(view, action) for action in view.legal_actions()[::3]],
    )


@each_game
def test_other_secrets_change_no_choice_chance_or_reason(game):
    match, chance = played(game), Generator(0)
    for position in range(0, match.length, 5):
        view = match.view_at(position, match.state_at(position).player)
        twin = opening_with(match, match.rules.imagine(view, chance))  # all that is hidden is drawn afresh
        assert twin.state != match.state_at(position)
        twin_view = View(view.seat, twin.view(view.seat).state, view.events, tuple(twin.legal_actions()))
        assert opinions(game, twin_view) == opinions(game, view)


@each_game
def test_a_player_that_joins_in_the_middle_chooses_as_one_that_was_there(game):
    match = played(game)
    for position in reversed(range(0, match.length, 4)):
        match.seek(position)
        assert deliberation_in(match).choice() == match.action_at(position)


@each_game
def test_the_same_seed_gives_the_same_game_in_another_process(game):
    program = (
        "from remake import Match; from remake.players.autoplay import play_out;"
        f"match = Match.new({game!r}, {list(PLAYERS)}, 5, {PLAYERS}); play_out(match, {ACTIONS}); print(match.actions)"
    )
    environment = os.environ | {"PYTHONHASHSEED": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    result = subprocess.run(
        [sys.executable, "-c", program], env=environment, capture_output=True, text=True, check=True
    )
    assert result.stdout.strip() == str(played(game).actions)


@each_game
def test_a_random_player_follows_its_seed(game):
    def actions(seed):
        match, player = Match.new(game, ["fire", "air"], 5), computer(game, "random", seed)
        while not match.is_over and match.position < ACTIONS:
            match.play(player.choose(match.view(match.player)))
        return match.actions

    assert actions(1) == actions(1) != actions(2)


@each_game
@pytest.mark.parametrize("kind", KINDS)
def test_a_decision_in_parts_comes_to_the_same_as_a_whole_one(game, kind):
    match = played(game)
    for position in range(0, match.length, 7):
        view = match.view_at(position, match.state_at(position).player)
        deliberation = Deliberation(game, kind, 3, view)
        for _ in range(position % 6):
            deliberation.advance()
        assert deliberation.choice() == computer(game, kind, 3).choose(view)
