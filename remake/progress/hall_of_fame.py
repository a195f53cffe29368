"""The Hall of Fame's tallies. They are worked out from the records each time, so they cannot disagree with them."""

import datetime
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from remake.core.options import Value
from remake.core.seats import HUMAN, LEVELS, MASTER, level_of, with_article
from remake.core.words import counted
from remake.players.rivals import Rival, rival_at
from remake.progress.counting import REPEAT, why_uncounted
from remake.records.reader import Summary
from remake.records.setup import Setup
from remake.storage.entry import Entry

DEFAULT_NAME = "Player"
FASTEST_KEPT = 3

_COUNTS = {2: "two", 3: "three", 4: "four"}


class League(NamedTuple):
    """The games that are compared with each other. A battle is only in the leagues that take any rules."""

    game: str  # or empty, for both
    options: tuple[tuple[str, Value], ...] | None = ()  # None for any


EVERY_GAME = League("", None)


class Result(NamedTuple):
    """How one game went for one person."""

    entry: Entry
    summary: Summary
    seat: str

    @property
    def won(self) -> bool:
        return self.seat in self.summary.ending.winners

    @property
    def turns(self) -> int:
        return self.summary.ending.turns

    @property
    def date(self) -> datetime.date:
        return self.summary.setup.date

    @property
    def league(self) -> League:
        return _league_of(self.summary)

    @property
    def beaten(self) -> dict[Rival, int]:
        """The computers that played the whole game and lost it to this person, with their levels."""
        setup, ending, notes = self.summary
        passed_over = {*ending.winners, *(each.seat for each in notes.handovers)}
        losers = [(seat, kind) for seat, kind in setup.players.items() if self.won and seat not in passed_over]
        return {rival: level for seat, kind in losers if (rival := rival_at(seat, kind)) and (level := level_of(kind))}

    @property
    def level_beaten(self) -> int | None:
        return max(self.beaten.values(), default=None)


@dataclass
class Tally:
    """One name's games in one league."""

    name: str
    results: list[Result] = field(default_factory=list)  # from the earliest
    days_ruled: int = 0
    streak: int = 0
    longest_streak: int = 0
    level_beaten: int | None = None
    fastest: list[Result] = field(default_factory=list)  # wins; of two as fast, the earlier comes first

    def add(self, result: Result) -> None:
        self.results.append(result)
        if not result.won:
            self.streak = 0
            return
        self.days_ruled += 1
        self.streak += 1
        self.longest_streak = max(self.longest_streak, self.streak)
        if self.level_beaten != MASTER:
            self.level_beaten = max(self.level_beaten or 0, result.level_beaten or 0) or None
        if len(self.fastest) < FASTEST_KEPT or result.turns < self.fastest[-1].turns:
            self.fastest = sorted([*self.fastest, result], key=lambda each: each.turns)[:FASTEST_KEPT]

    def rivals_beaten(self) -> dict[Rival, int]:
        """With the highest level at which each was."""
        beaten = (pair for result in self.results for pair in result.beaten.items())
        return dict(sorted(beaten, key=lambda pair: pair[1]))

    def fastest_by_rules(self) -> list[Result]:
        """One win for each set of rules, since those of different rules cannot be compared."""
        fastest: dict[League, Result] = {}
        for win in sorted((each for each in self.results if each.won), key=lambda each: each.turns):
            if not win.summary.setup.battle:
                fastest.setdefault(win.league, win)
        return sorted(fastest.values(), key=lambda win: len(win.summary.setup.options))


class Honours(NamedTuple):
    """What a game that has just ended means for the Hall of Fame."""

    records: tuple[str, ...] = ()  # sentences, the greatest first
    next_level: int | None = None  # the one to try now, after a human's win against computers below Master
    uncounted: str = ""  # why it does not count, as the rest of a sentence


def tallies(entries: Iterable[Entry]) -> dict[League, list[Tally]]:
    """From a library's entries, the latest first. Each league's names are in the order of their fame."""
    leagues: dict[League, dict[str, Tally]] = {}
    for entry in reversed(list(entries)):
        summary = entry.summary
        if summary and summary.is_closed and not (entry.is_repeat or why_uncounted(summary.notes)):
            for key, (name, seat) in _people_in(summary).items():
                for league in _leagues_of(summary):
                    people = leagues.setdefault(league, {})
                    tally = people.get(key) or people.setdefault(key, Tally(name))
                    tally.name = name  # as it was last typed
                    tally.add(Result(entry, summary, seat))
    return {league: sorted(people.values(), key=_fame) for league, people in leagues.items()}


def honours(entries: Sequence[Entry], summary: Summary) -> Honours:
    """It makes no difference whether the game is among the library's entries yet."""
    if summary.setup.battle:
        return Honours()
    copies = [entry for entry in entries if entry.summary and entry.summary.notes.id == summary.notes.id]
    is_repeat = any(entry.is_repeat and entry.summary and entry.summary.ending == summary.ending for entry in copies)
    results = {
        key: (name, Result(Entry(Path(), "", summary), summary, seat))
        for key, (name, seat) in _people_in(summary).items()
    }
    wins = {key: pair for key, pair in results.items() if pair[1].won}
    beaten = max((result.level_beaten or 0 for _, result in wins.values()), default=0)
    next_level = beaten + 1 if 0 < beaten < MASTER else None
    uncounted = (REPEAT if is_repeat else why_uncounted(summary.notes)) if results else ""
    if uncounted or not wins:
        return Honours((), next_level, uncounted)
    earlier = tallies(entry for entry in entries if entry not in copies).get(_league_of(summary), [])
    before = {name_key(tally.name): tally for tally in earlier}
    records = (_records_set(before.get(key, Tally(name)), name, result) for key, (name, result) in wins.items())
    return Honours(tuple(sentence for each in records for sentence in each), next_level)


def names_in(summary: Summary) -> dict[str, str]:
    """By seat, with a default for each human at the player's own screen who has none. A nameless friend stays so."""
    setup = summary.setup
    nameless = [
        seat
        for seat, kind in setup.players.items()
        if kind == HUMAN and seat not in setup.names and seat not in summary.notes.friends
    ]
    return summary.names | {
        seat: f"{DEFAULT_NAME} {n}" if n > 1 else DEFAULT_NAME for n, seat in enumerate(nameless, 1)
    }


def name_key(name: str) -> str:
    """Names that differ only in capitals, spaces or the way that an accent was typed are one person's."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def a_level(level: int) -> str:
    """Such as "an Adept"."""
    return with_article(LEVELS[level].lower())


def computers_in_words(setup: Setup) -> list[str]:
    """Such as "a Master" and "two Novices", the strongest first."""
    levels = Counter(level_of(kind) or 0 for kind in setup.players.values() if kind != HUMAN)
    words = []
    for level, count in sorted(levels.items(), reverse=True):
        noun = LEVELS.get(level, "random player")
        words.append(f"{_COUNTS[count]} {noun}s" if count > 1 else a_level(level) if level else f"a {noun}")
    return words


def _records_set(before: Tally, name: str, win: Result) -> Iterator[str]:
    whose = "Your" if name == DEFAULT_NAME else f"{name}’s"
    if win.level_beaten and win.level_beaten > (before.level_beaten or 0):
        yield f"{whose} first win against {a_level(win.level_beaten)}!"
    elif not before.days_ruled:
        yield f"{whose} first day ruled!"
    if before.fastest and win.turns < before.fastest[0].turns:
        yield f"{whose} fastest win yet: {counted(win.turns, 'turn')}, down from {before.fastest[0].turns}."
    if before.streak and before.streak == before.longest_streak:
        yield f"{whose} longest streak yet: {before.streak + 1} wins in a row."


def _people_in(summary: Summary) -> dict[str, tuple[str, str]]:
    """The name and seat of each person who played the whole game, by `name_key`. A guest may give any name at all."""
    passed_over = [*(each.seat for each in summary.notes.handovers), *summary.notes.guest_names]
    people: dict[str, tuple[str, str]] = {}
    for seat, name in names_in(summary).items():
        is_person = summary.setup.players[seat] == HUMAN and seat not in passed_over
        if is_person and ((key := name_key(name)) not in people or seat in summary.ending.winners):
            people[key] = name, seat
    return people


def _league_of(summary: Summary) -> League:
    return League(summary.setup.game, tuple(summary.setup.options.items()))


def _leagues_of(summary: Summary) -> list[League]:
    by_any_rules = [EVERY_GAME, League(summary.setup.game, None)]
    return by_any_rules if summary.setup.battle else [*by_any_rules, _league_of(summary)]


def _fame(tally: Tally) -> tuple[int, int, int, str]:
    return -tally.days_ruled, -(tally.level_beaten or 0), len(tally.results), name_key(tally.name)
