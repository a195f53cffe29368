"""The game that `--game`, `--players`, `--seed`, `--name`, `--option` and `--battle` describe."""

from argparse import Namespace
from collections.abc import Mapping

from remake.cli.errors import WrongCall
from remake.match import Match
from remake.records.setup import Setup, options_from_text
from remake.rules import GAMES, rules_of


def setup_from(arguments: Namespace, players: Mapping[str, str], seed: int | None = None) -> Setup:
    """`players` and `seed` stand where the command line gives none."""
    game, players = arguments.game or GAMES[0], arguments.players or players
    names = _names(arguments)
    try:
        options = options_from_text(rules_of(game), arguments.option)
        return Setup.new(game, players, seed if arguments.seed is None else arguments.seed, players, names, options)
    except ValueError as error:
        raise WrongCall(str(error)) from None


def match_from(arguments: Namespace, default_players: Mapping[str, str], fresh_seed: int | None = None) -> Match:
    match = Match(setup_from(arguments, default_players, fresh_seed))
    match.note(typed_number=arguments.seed is not None)
    return match


def battle_from(arguments: Namespace) -> Match:
    if arguments.game or arguments.players or arguments.option:
        raise WrongCall("a battle has its own game, players and house rules, so --battle goes with none of those")
    try:
        match = Match.battle(arguments.battle, arguments.seed, names=_names(arguments))
    except ValueError as error:
        raise WrongCall(str(error)) from None
    match.note(typed_number=arguments.seed is not None)
    return match


def _names(arguments: Namespace) -> dict[str, str]:
    names = dict(arguments.name)
    if len(names) < len(arguments.name):
        raise WrongCall("--name is given twice for one seat")
    return names
