"""Sitting down to a battle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from remake.battles import BY_NAME, Battle
from remake.match import Match
from remake.progress.campaign import name_in
from remake.screens.table.kind import Goal, TableKind

ToMap = Callable[[str, str], object]  # is given the player's name, and the battle's if it has just been won


def new_try(battle: Battle, name: str) -> Match:
    return Match.battle(battle.name, names={battle.seat: name} if name else None)


def goal_of(battle: Battle) -> Goal:
    return Goal(f"{battle.idea} Feat: {battle.feat.words}", "Idea", yields_to_tips=True)


def battle_kind(ordinary: TableKind, match: Match, to_map: ToMap) -> TableKind:
    """An ordinary table that keeps the battle's idea in sight, and from which Escape leads to the map."""
    goal = goal_of(BY_NAME[match.setup.battle])
    return replace(ordinary, goal=goal, leave=partial(to_map, name_in(match.summary), ""))
