"""Today's Battle: one deal of each game for each date, the same for everyone, and how the player has fared."""

import datetime
import hashlib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from remake.core.chance import Generator
from remake.core.seats import HUMAN, SEATS, TEMPERAMENTS, at_level
from remake.core.words import counted, listed
from remake.match import Match
from remake.progress.hall_of_fame import computers_in_words
from remake.records.reader import Summary
from remake.records.setup import Setup
from remake.rules import rules_of
from remake.storage.entry import Entry

# From Monday: how many computers, and of what level. As with a crossword, the week starts gently.
_RIVALS = ((1, 1), (1, 2), (2, 2), (1, 3), (2, 3), (1, 4), (3, 4))
_PRESETS = {"eternity": "Skirmish"}  # so that a battle fits into a break; a game of Eternal does already
_DAY = datetime.timedelta(days=1)


class Try(NamedTuple):
    """The try at a day's battle that counts."""

    entry: Entry
    summary: Summary

    @property
    def is_fought(self) -> bool:
        """Whether it was played to the end, won or lost."""
        return bool(self.summary.ending.winners)

    @property
    def won(self) -> bool:
        return seat_in(self.summary.setup) in self.summary.ending.winners


Tries = dict[datetime.date, Try]


def battle_setup(game: str, day: datetime.date, name: str = "") -> Setup:
    digest = hashlib.sha256(f"{game} {day.isoformat()}".encode()).digest()
    chance = Generator(int.from_bytes(digest[:8], "big"))
    count, level = _RIVALS[day.weekday()]
    own, *others = chance.shuffled(SEATS)[: count + 1]
    rivals = zip(others, chance.shuffled(TEMPERAMENTS), strict=False)
    players = {own: HUMAN} | {seat: at_level(temperament, level) for seat, temperament in rivals}
    names, options = {own: name} if name else {}, rules_of(game).presets.get(_PRESETS.get(game, ""))
    setup = Setup.new(game, chance.shuffled(players), chance.next(), players, names, options)
    return replace(setup, date=day)


def new_battle(game: str, day: datetime.date, name: str, tries: Tries) -> Match:
    """A later try is for practice. Its cards are known, as those of a typed number are, so it counts nowhere."""
    match = Match(battle_setup(game, day, name))
    match.note(daily=True, typed_number=day in tries)
    return match


def seat_in(battle: Setup) -> str:
    """The human's seat in this battle."""
    return next((seat for seat, kind in battle.players.items() if kind == HUMAN), battle.starter)


def first_tries(entries: Iterable[Entry], game: str) -> Tries:
    """From a library's entries, the latest first."""
    return {
        summary.setup.date: Try(entry, summary)
        for entry in entries
        if (summary := entry.summary) and summary.setup.game == game and summary.notes.is_first_daily_try
        if not entry.is_repeat
    }


def streak(tries: Tries, today: datetime.date) -> int:
    """How many days in a row have been fought to the end. Today does not break it while there is still time."""
    fought = {day for day, each in tries.items() if each.is_fought}
    return _run_back_from(today, fought) or _run_back_from(today - _DAY, fought)


def longest_streak(tries: Tries) -> int:
    fought = {day for day, each in tries.items() if each.is_fought}
    return max((_run_back_from(day, fought) for day in fought if day + _DAY not in fought), default=0)


def outcome_in_words(summary: Summary) -> str:
    """How a finished try went. It tells no card, and nothing of what happened on the way."""
    setup, ending, notes = summary
    rivals, turns = listed(computers_in_words(setup)), counted(ending.turns, "turn")
    if seat_in(setup) in ending.winners:
        outcome = f"{'Shared' if len(ending.winners) > 1 else 'Ruled'} the day in {turns} against {rivals}"
    else:
        outcome = f"{'Resigned to' if notes.resigned else 'Lost to'} {rivals} after {turns}"
    return f"{outcome}{', with help' * notes.is_helped}."


def result_to_copy(summary: Summary, tries: Tries) -> str:
    setup = summary.setup
    days = _run_back_from(setup.date, {day for day, each in tries.items() if each.is_fought})
    boast = f" {days} days in a row." if days > 1 else ""
    return f"{setup.game.title()}, the battle of {setup.date.isoformat()}\n{outcome_in_words(summary)}{boast}"


def result_of(entries: Iterable[Entry], summary: Summary) -> str:
    """The outcome to copy, if the game is over and is the try at a day's battle that counts. Otherwise nothing."""
    if not (summary.is_closed and summary.notes.is_first_daily_try):
        return ""
    tries, day = first_tries(entries, summary.setup.game), summary.setup.date
    if day not in tries or not tries[day].summary.is_closed:  # it could not be recorded
        tries[day] = Try(Entry(Path(), "", summary), summary)
    return result_to_copy(summary, tries) if tries[day].summary.ending == summary.ending else ""


def _run_back_from(last: datetime.date, days: set[datetime.date]) -> int:
    length = 0
    while last - length * _DAY in days:
        length += 1
    return length
