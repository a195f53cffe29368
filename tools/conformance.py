"""What must hold of any game, checked while computers play it: python -m tools.conformance --games 10000"""

import argparse
import itertools
import json
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

from remake import IllegalAction, Match
from remake.cli.parallel import in_parallel
from remake.cli.terminal import progress_bar
from remake.core.chance import Generator
from remake.core.options import Settings
from remake.core.seats import ALL_SEEING, FEWEST_SEATS, LEVELS, PUBLIC, SEATS, TEMPERAMENTS, at_level
from remake.players.autoplay import deliberation_in
from remake.records.setup import options_from_text
from remake.rules import GAMES, rules_of
from tools.measuring.house_rules import extremes, pairs_of_extremes, presets
from tools.referees import Violation, referee_of, require

MIXED = "mixed"
TEMPERED = tuple(at_level(temperament, level) for level in LEVELS for temperament in TEMPERAMENTS)
KINDS = (*TEMPERED, "random", MIXED)
SIZES = range(FEWEST_SEATS, len(SEATS) + 1)

RANDOM_ACTIONS = 1500  # random players may never finish
TEMPERED_ACTIONS = 20_000  # the others must
CLOSE_LOOK_RARITY = 20  # the slow checks are made at one position in this many

_NONSENSE = ("", " ", "DRAW", "draw ", "move", "set", "token -1", "ask fire", "\n", None, 7)


def check_game(game: str, size: int, kind: str, seed: int, options: Settings | None = None) -> Match:
    """Play one game under every check. A Violation says how to play it again."""
    chance = Generator(seed)
    seats = chance.shuffled(SEATS)[:size]
    players = {seat: chance.choice(TEMPERED) if kind == MIXED else kind for seat in seats}
    match = Match.new(game, seats, seed, players, options=options)
    try:
        _play_checked(match, RANDOM_ACTIONS if kind == "random" else TEMPERED_ACTIONS, chance)
        require(match.is_over or kind == "random", "computers bring a game to its end")
        _check_record(match, chance)
        _check_seed(match, chance)
    except Exception as error:
        raise Violation(f"check_game{game, size, kind, seed, options}, position {match.position}: {error!r}") from error
    return match


def _play_checked(match: Match, most_actions: int, chance: Generator) -> None:
    referee = referee_of(match.setup.game)
    state = match.to_dict()
    while True:
        legal = match.legal_actions()
        referee.check_pieces(state, match.options)
        require(len(set(legal)) == len(legal), "each legal action is listed once")
        require(bool(legal) != match.is_over, "there is an action until the game is over")
        if match.position == 0 or match.is_over or chance.below(CLOSE_LOOK_RARITY) == 0:
            _check_actions(match, chance)
            _check_views(match, chance)
        if match.is_over or match.position == most_actions:
            return
        match.play(deliberation_in(match).choice())
        before, state = state, match.to_dict()
        step = partial(match.events_between, match.position - 1, match.position)
        referee.check_step(before, state, step(ALL_SEEING), match.options)
        for seat in (*match.players, PUBLIC):
            require(not any(referee.tells_secret(event, seat) for event in step(seat)), "events tell no secret")


def _check_actions(match: Match, chance: Generator) -> None:
    referee, legal = referee_of(match.setup.game), match.legal_actions()
    before = match.state, match.to_dict(), match.length
    for action in legal:
        state, events = match.rules.apply(match.state, action)
        referee.check_pieces(state.to_dict(), match.options)
        referee.check_step(before[1], state.to_dict(), events, match.options)
        require(events and all(isinstance(event.narrate(), str) for event in events), "events explain every action")
    earlier = [match.action_at(chance.below(match.length)) for _ in range(min(match.length, 8))]
    others: list[Any] = [action for action in (*earlier, *_NONSENSE) if action not in legal]
    for action in others:
        try:
            match.play(action)
        except IllegalAction:
            continue
        raise Violation(f"{action!r} is not listed, and so must be refused")
    require((match.state, match.to_dict(), match.length) == before, "trying an action changes nothing")


def _check_views(match: Match, chance: Generator) -> None:
    referee, rules, state = referee_of(match.setup.game), match.rules, match.to_dict()
    require(json.loads(json.dumps(state)) == state, "the state is plain JSON")
    for seat in (*match.players, PUBLIC):
        view = match.view(seat)
        require(view.to_dict() == referee.as_seen(state, seat), "a view shows what its seat may know, and no more")
        require(not any(view.state.chance), "a view holds no chance")
        require(list(view.legal_actions()) == match.legal_actions() * (seat == match.player), "only the player acts")
        imagined = rules.imagine(view, chance)
        referee.check_pieces(imagined.to_dict(), match.options)
        require(rules.conceal(imagined, seat) == view.state, "an imagined state fits its view")
        if seat == match.player:
            require(rules.legal_actions(imagined) == view.legal_actions(), "legal actions depend on no secret")


def _check_record(match: Match, chance: Generator) -> None:
    match.seek(chance.below(match.length))
    for saved in (match.branch({}), match):
        loaded = Match.from_text(saved.to_text())
        same = (loaded.setup, loaded.actions, loaded.state) == (
            saved.setup,
            saved.actions,
            saved.state_at(saved.length),
        )
        require(same, "saving and loading return the same game")
    match.seek(match.length)


def _check_seed(match: Match, chance: Generator) -> None:
    referee, twin = referee_of(match.setup.game), Match(match.setup)
    require(twin.state == match.state_at(0), "a seed repeats")
    stranger = match.rules.start(twin.state.seats, twin.player, chance.next(), match.options)
    require(stranger != twin.state, "another seed gives another game")
    require(match.rules.conceal(stranger, PUBLIC) == twin.view(PUBLIC).state, "a view tells nothing of the seed")
    while not twin.is_over and twin.length < match.length:
        twin.play(chance.choice(twin.legal_actions()))
    first, second = (referee.cards_dealt(played.view(ALL_SEEING).events) for played in (match, twin))
    require(first[: len(second)] == second[: len(first)], "other moves leave the coming cards alone")


def trials(game: str, sizes: Sequence[int], house_rules: bool) -> list[tuple[int, str, Settings]]:
    """Every kind of player at every size of table; or every setting at every size, with the kinds taking turns."""
    if not house_rules:
        return [(size, kind, {}) for size in sizes for kind in KINDS]
    tables = itertools.product((*extremes(game), *pairs_of_extremes(game), *presets(game)), sizes)
    return [(size, kind, settings) for (settings, size), kind in zip(tables, itertools.cycle(KINDS))]


def _check_number(game: str, tables: Sequence[tuple[int, str, Settings]], first_seed: int, number: int) -> int:
    rounds, place = divmod(number - 1, len(tables))
    size, _, settings = tables[place]
    _, kind, _ = tables[(place + rounds) % len(tables)]  # so that a setting meets another kind in each round
    return check_game(game, size, kind, first_seed + number, settings).length


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.conformance", description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="(default: each)")
    parser.add_argument("--games", type=int, help="of each game (default: one at each table)")
    parser.add_argument("--seats", type=int, choices=SIZES, help="(default: each in turn)")
    parser.add_argument("--house-rules", action="store_true", help="each option at its extremes, alone and in pairs")
    parser.add_argument("--option", metavar="KEY=VALUE", action="append", default=[], help="a house rule of each game")
    parser.add_argument("--seed", type=int, default=0, help="game n has this seed plus n")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args(argv)
    if arguments.jobs < 1 or (arguments.games is not None and arguments.games < 1):
        parser.error("--games and --jobs must be 1 or more")
    try:
        names = [arguments.game] if arguments.game else GAMES
        options = {game: options_from_text(rules_of(game), arguments.option) for game in names}
    except ValueError as error:
        parser.error(str(error))
    for game in names:
        tables = trials(game, [arguments.seats] if arguments.seats else SIZES, arguments.house_rules)
        tables = [(size, kind, {**settings, **options[game]}) for size, kind, settings in tables]
        games = arguments.games or len(tables)
        lengths = in_parallel(partial(_check_number, game, tables, arguments.seed), games, arguments.jobs)
        try:
            actions = sum(progress_bar(iterable=lengths, total=games, desc=game, unit="game"))
        except Violation as violation:
            print(violation, file=sys.stderr)
            return 1
        print(f"{game}: {games:,} games and {actions:,} actions conform")
    return 0


if __name__ == "__main__":
    sys.exit(main())
