"""All that is settled before the first action."""

from __future__ import annotations

import datetime
import os
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from remake import clock
from remake.core.chance import WORDS
from remake.core.game import Game, State
from remake.core.options import Option, Settings, Value, spelled
from remake.core.seats import FEWEST_SEATS, HUMAN, LEVELS, PLAYER_KINDS, SEATS, checked_kind
from remake.core.words import listed
from remake.records.errors import quoted
from remake.rules import rules_of

LONGEST_NAME = 16

_SHORT_SEEDS = 10**9  # few enough digits to read out to a friend
_LEAST_SECRET_SEED = 1 << 40  # trying every seed below this against the cards is within a computer's reach
_BATTLE = re.compile(r"[a-z0-9-]{1,40}")
_CONTROLS = ("Cc", "Cs", "Zl", "Zp")  # Unicode's categories for controls, halves of characters, and line ends
_TURNS_OF_DIRECTION = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")  # they reorder what follows


@dataclass(frozen=True)
class Setup:
    game: str
    rules_version: int
    seed: int
    date: datetime.date
    players: dict[str, str]  # the kind of player in each seat, clockwise from Fire
    starter: str
    names: dict[str, str] = field(default_factory=dict)  # for the seats that have one
    options: dict[str, Value] = field(default_factory=dict)  # those that differ from the game's defaults
    position: str = ""  # a set position to start from, as the rules' `arrange` reads it
    battle: str = ""  # the name of the campaign's battle that this is

    def __post_init__(self) -> None:
        if self.position:  # spelled one way, since a record's reader keeps neither capitals nor spacing
            object.__setattr__(self, "position", re.sub(" ?([,;]) ?", r"\1 ", " ".join(self.position.lower().split())))
        if self.battle and not _BATTLE.fullmatch(self.battle):
            raise ValueError(f"a battle’s name is up to 40 letters, digits and hyphens, not {quoted(self.battle)}")

    @classmethod
    def new(
        cls,
        game: str,
        seats: Iterable[str],
        seed: int | None = None,
        players: Mapping[str, str] | None = None,
        names: Mapping[str, str] | None = None,
        options: Settings | None = None,
        *,
        position: str = "",
        battle: str = "",
    ) -> Setup:
        """For today, by the newest rules. A bad argument of any type raises a ValueError that names it."""
        rules = rules_of(game)
        if isinstance(seats, str | bytes) or not isinstance(seats, Iterable):
            raise ValueError(f"the seats must be a list of names, such as ['fire', 'air'], not {quoted(seats)}")
        seats = [checked_seat(seat) for seat in seats]
        players = _by_seat("player", players, seats)
        seated = seating([(seat, players.get(seat, HUMAN)) for seat in seats])
        return cls(
            game,
            rules.rules_version,
            fresh_seed() if seed is None else checked_seed(seed),
            clock.today(),
            seated,
            seats[0] if rules.players_choose_starter else next(iter(seated)),
            checked_names(names, list(seated)),
            checked_options(rules, options),
            position,
            battle,
        )

    @property
    def rules(self) -> Game[Any]:
        return rules_of(self.game, self.rules_version)

    @property
    def all_options(self) -> dict[str, Value]:
        return {option.name: option.default for option in self.rules.options} | self.options

    def opening(self) -> State:
        """Raises ValueError if the set position is impossible."""
        state: State = self.rules.start(tuple(self.players), self.starter, self.seed, self.options)
        return self.rules.arrange(state, self.position, self.seed) if self.position else state


def seating(pairs: list[tuple[str, str]]) -> dict[str, str]:
    """Check pairs of a seat and a kind of player, and put them in the order of play."""
    players: dict[str, str] = {}
    for seat, kind in pairs:
        if checked_seat(seat) in players:
            raise ValueError(f"the seat {seat} is given twice")
        players[seat] = checked_player(kind)
    if len(players) < FEWEST_SEATS:
        raise ValueError(f"a game needs at least {FEWEST_SEATS} seats")
    return {seat: players[seat] for seat in SEATS if seat in players}


def started_by(setup: Setup, seat: str) -> Setup:
    if seat not in (setup.players if setup.rules.players_choose_starter else [setup.starter]):
        raise ValueError(f"{quoted(seat)} cannot start this game")
    return replace(setup, starter=seat)


def checked_seat(seat: str, seats: Sequence[str] = SEATS) -> str:
    if seat not in seats:
        raise ValueError(f"there is no seat {quoted(seat)}; the seats are {listed(seats)}")
    return seat


def checked_player(kind: str) -> str:
    """As a record writes it."""
    if spelling := checked_kind(kind):
        return spelling
    levels = f"a temperament may have a level from :{min(LEVELS)} to :{max(LEVELS)}"
    raise ValueError(f"there is no player {quoted(kind)}; choose {listed(PLAYER_KINDS, 'or')}, and {levels}")


def checked_seed(seed: int) -> int:
    if not isinstance(seed, int) or isinstance(seed, bool) or not 0 <= seed < WORDS:
        raise ValueError(f"a seed is a whole number from 0 to {WORDS - 1}, not {quoted(seed)}")
    return seed


def fresh_seed(*, secret: bool = False) -> int:
    """A game with friends needs a `secret` one, or a friend could work it out from the cards and so see them all."""
    number = int.from_bytes(os.urandom(8), "big")
    return _LEAST_SECRET_SEED + number % (WORDS - _LEAST_SECRET_SEED) if secret else number % _SHORT_SEEDS


def can_be_searched_for(seed: int) -> bool:
    return seed < _LEAST_SECRET_SEED


def checked_name(name: str) -> str:
    if not isinstance(name, str):
        raise ValueError(f"a name is text, not {quoted(name)}")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"a name may have {LONGEST_NAME} characters at most, and {quoted(name)} has {len(name)}")
    for letter in name:
        if unicodedata.category(letter) in _CONTROLS or unicodedata.bidirectional(letter) in _TURNS_OF_DIRECTION:
            raise ValueError(f"a name may not hold a control character, as {quoted(name)} does")
    if all(unicodedata.category(letter) in ("Zs", "Cf") for letter in name):
        raise ValueError("a name may not be blank")
    return name


def name_in_hexadecimal(name: str) -> str:
    """So that no editor, encoding, mail or chat can alter a name, and no name can be taken for part of the format."""
    return name.encode().hex()


def name_from_hexadecimal(digits: str) -> str:
    try:
        name = bytes.fromhex(digits.replace(" ", "")).decode()
    except ValueError:
        raise ValueError(f"expected a name’s UTF-8 in hexadecimal, not {quoted(digits)}") from None
    return checked_name(name)


def checked_names(names: Mapping[str, str] | None, seats: Sequence[str]) -> dict[str, str]:
    names = _by_seat("name", names, seats)
    return {seat: checked_name(names[seat]) for seat in seats if seat in names}


def checked_options(rules: Game[Any], settings: Settings | None) -> dict[str, Value]:
    """Those that differ from the defaults, in the game's own order."""
    settings = _mapping("options", settings)
    for name, value in settings.items():
        option = _option(rules, name)
        if not option.allows(value):
            raise ValueError(f"{name} is {option.range_in_words}, not {quoted(value)}")
    return {
        each.name: settings[each.name]
        for each in rules.options
        if settings.get(each.name, each.default) != each.default
    }


def options_from_text(rules: Game[Any], pairs: Iterable[str]) -> dict[str, Value]:
    """From pairs such as "tokens_to_win=2", as in a record or on the command line."""
    settings: dict[str, Value] = {}
    for pair in pairs:
        name, _, text = (part.strip() for part in pair.lower().partition("="))
        if name in settings:
            raise ValueError(f"the option {name} is given twice")
        settings[name] = {spelled(value): value for value in _option(rules, name).values}.get(text, text)
    return checked_options(rules, settings)


def _option(rules: Game[Any], name: str) -> Option:
    for option in rules.options:
        if option.name == name:
            return option
    known = listed([option.name for option in rules.options]) or "none"
    raise ValueError(f"{rules.name.title()} has no option {quoted(name)}; it has {known}")


def _by_seat(what: str, given: Mapping[str, str] | None, seats: Sequence[str]) -> Mapping[str, str]:
    given = _mapping(f"{what}s", given)
    for seat in given:
        if seat not in seats:
            raise ValueError(f"there is a {what} for {quoted(seat)}, which has no seat in this game")
    return given


def _mapping(what: str, given: Mapping[str, Any] | None) -> Mapping[str, Any]:
    if given is not None and not isinstance(given, Mapping):
        raise ValueError(f"the {what} must be a dictionary, not {quoted(given)}")
    return given or {}
