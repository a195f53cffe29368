"""Past Games, the Hall of Fame and Today's Battle: empty, and with the games of a few weeks."""

import datetime
from collections.abc import Mapping
from dataclasses import replace
from itertools import repeat
from typing import Any

from remake.match import Match
from remake.players import computer
from remake.progress.daily import battle_setup
from remake.records.setup import Setup
from remake.screens.library.accuracy_graph import AccuracyGraph
from remake.screens.library.hall_of_fame import open_hall_of_fame
from remake.screens.library.past_games import open_past_games
from remake.screens.library.todays_battle import TodaysBattle
from remake.storage.library import Library
from remake.toolbox.events import Key
from tools.gallery.tour import Tour
from tools.user import User

_TODAY = datetime.date(1999, 12, 3)
_QUICK = {"tokens_to_win": 2, "flying_start": True}
_PEOPLE = {"Zoë": "average:3", "Grandpa Wolfgang": "offensive:2", "Маша": "defensive:3", "": "average:1"}


def _record(library: Library, setup: Setup, skill: str = "average:3", actions: int = 10_000, **notes: Any) -> None:
    """Computers stand in for the humans."""
    match = Match(setup)
    players = {seat: computer(setup.game, skill if kind == "human" else kind) for seat, kind in setup.players.items()}
    while not match.is_over and match.length < actions:
        match.play(players[match.player].choose(match.view(match.player)))
    match.note(**notes)
    library.folder.mkdir(exist_ok=True)
    match.save(library.new_path())


def _setup(game: str, days_ago: int, players: Mapping[str, str], **more: Any) -> Setup:
    setup = Setup.new(game, players, days_ago, players, **more)
    return replace(setup, date=_TODAY - datetime.timedelta(days=days_ago))


def _fill(library: Library) -> None:
    for days_ago in (26, 25, 24, 18, 17, 11, 10, 9, 4, 3, 2, 1):
        _record(library, battle_setup("eternal", _TODAY - datetime.timedelta(days=days_ago), "Zoë"), daily=True)
    for number, (name, skill) in enumerate(list(_PEOPLE.items()) * 2):
        players = {"fire": "human", "water": f"offensive:{number % 3 + 1}"}
        _record(library, _setup("eternal", 9 - number, players, names={"fire": name} if name else {}), skill)
    four = {"fire": "human", "air": "offensive:2", "earth": "human", "water": "defensive"}
    names = {"fire": "Zoë", "earth": "Grandpa Wolfgang"}
    library.new_path().write_text("milk, eggs", encoding="utf-8")
    _record(library, _setup("eternity", 1, four, names=names, options=_QUICK), actions=60, friends=("earth",))
    _record(library, _setup("eternal", 1, four, names=names), branch=True, hints=True)
    _record(library, _setup("eternity", 0, {"air": "human", "earth": "average:1"}), actions=90, resigned="air")
    _record(library, _setup("eternal", 0, {"air": "human", "earth": "average"}, names={"air": "Zoë"}))


def _windows(user: User, when: str) -> Tour:
    services, navigation = user.app.services, user.app.navigation
    context = services, navigation, navigation.documents
    open_past_games(*context)
    user.settle()
    yield f"past-games-{when}", user
    user.type("wolf")
    yield f"past-games-{when}-by-name", user
    user.press(Key.ESCAPE)
    open_hall_of_fame(*context)
    user.settle()
    yield f"hall-of-fame-{when}-judging", user
    user.run_until(lambda: not user.find(AccuracyGraph).unjudged)
    yield f"hall-of-fame-{when}", user
    user.press(Key.ESCAPE)
    user.desktop.open(TodaysBattle(*context, lambda: _TODAY))
    user.settle()
    yield f"todays-battle-{when}", user
    user.press(Key.ESCAPE)


def library() -> Tour:
    user = User()
    services, navigation = user.app.services, user.app.navigation
    yield from _windows(user, "empty")
    _fill(services.library)
    yield from _windows(user, "full")
    for days, actions in (0, 12), (1, 10_000), (2, 10_000):
        day = _TODAY + datetime.timedelta(days=days)
        _record(services.library, battle_setup("eternal", day, "Zoë"), actions=actions, daily=True)
        user.desktop.open(TodaysBattle(services, navigation, navigation.documents, repeat(day).__next__))
        user.settle()
        yield f"todays-battle-{day:%A}".lower(), user
        user.press(Key.ESCAPE)


TOURS = [library]
