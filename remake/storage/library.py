"""The folder in which every game is recorded as it is played."""

import contextlib
import datetime
import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from remake.files import patiently
from remake.match import Match, RecordError
from remake.records.finding import summarise
from remake.records.format import SUFFIX
from remake.records.reader import Summary, read_text
from remake.records.setup import Setup
from remake.storage.catalogue import MOMENT, Catalogue, Entry, games_in, next_free_moment

_RECENT = 20  # how far back the main menu looks for a game to continue; Past Games has the rest


class Taken(NamedTuple):
    path: Path  # where the game is to be recorded
    further: Match | None  # the library's own unfinished copy of it, if that has been played further


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.cache = folder.with_name("cache")
        self.catalogue = Catalogue(folder, self.cache / "games")
        self._left: Path | None = None
        self._offered: dict[Path, Setup] = {}

    def paths(self) -> list[Path]:
        """The games, from the one last played."""
        return [self.folder / name for name in games_in(self.folder)]

    def entries(self) -> list[Entry]:
        """All of them, at once. A window reads the `catalogue` a little at a time instead."""
        self.catalogue.look()
        self.catalogue.read()
        return self.catalogue.entries()

    def new_path(self) -> Path:
        """A name that sorts after every other game's, whatever the clock says, and that no other copy will think of."""
        moment = max(datetime.datetime.now().strftime(MOMENT), next_free_moment(self.folder))
        return self.folder / f"{moment}-{os.urandom(3).hex()}{SUFFIX}"

    # Continuing

    def left(self, path: Path) -> None:
        """The player has just left this game, so it comes first, even if another copy has begun one since."""
        self._left = path

    def latest_unfinished(self) -> tuple[Path, Summary] | None:
        for path, summary in self._recent():
            if not summary.is_closed:
                self._offered[path] = summary.setup
                return path, summary
        return None

    def whereabouts(self, path: Path) -> Path:
        """Of the game that was at this path. Another copy may have renamed it, or even finished it."""
        if not path.exists() and (setup := self._setup_once_at(path)):
            return next((each for each, summary in self._recent() if summary.setup == setup), path)
        return path

    def claim(self, path: Path) -> Path:
        """Rename a game before going on with it. Another copy that is playing it then keeps a file of its own."""
        with contextlib.suppress(OSError):
            return patiently(partial(path.rename, self.new_path()))
        return path

    def _recent(self) -> Iterator[tuple[Path, Summary]]:
        paths = [self.folder / name for name in list(games_in(self.folder))[:_RECENT]]
        for path in filter(None, [self._left, *paths]):
            with contextlib.suppress(OSError, RecordError):
                yield path, summarise(read_text(path))

    def _setup_once_at(self, path: Path) -> Setup | None:
        listed = (each.summary.setup for each in self.catalogue.entries() if each.name == path.name and each.summary)
        return self._offered.get(path) or next(listed, None)

    # Games from a file or the clipboard

    def take_in(self, match: Match) -> Taken:
        """Find an unfinished game its place, which is that of the same or an earlier turn of it if there is one.

        The match is noted as from outside, unless it is just as the library has it.
        """
        stages = [(path, held) for path, held in self._stages_of(match) if not held.is_closed]
        for path, held in stages:
            if held.length == match.length:
                match.note(**vars(held.notes) | {"hints": held.notes.hints or match.notes.hints})
                return Taken(self.claim(path), None)
        match.note(outside=True)
        if earlier := [path for path, held in stages if held.length < match.length]:
            return Taken(self.claim(earlier[0]), None)
        return Taken(self.new_path(), stages[0][1] if stages else None)

    def holds(self, match: Match) -> bool:
        return self._place_of(match) is not None

    def keep(self, match: Match) -> Path:
        """Record a game that is over, unless it is there already. It takes the place of an unfinished stage of it."""
        if path := self._place_of(match):
            return path
        earlier = (path for path, held in self._stages_of(match) if not held.is_closed and held.length <= match.length)
        path = self.claim(stage) if (stage := next(earlier, None)) else self.new_path()
        match.note(outside=True)
        self.folder.mkdir(parents=True, exist_ok=True)
        match.save(path)
        return path

    def _place_of(self, match: Match) -> Path | None:
        end = match.length, match.notes.resigned
        return next((path for path, held in self._stages_of(match) if (held.length, held.notes.resigned) == end), None)

    def _stages_of(self, match: Match) -> Iterator[tuple[Path, Match]]:
        """The library's games that are this one at the same, an earlier or a later action."""
        actions = match.actions
        for entry in self.entries():
            if entry.summary and entry.summary.setup == match.setup:
                with contextlib.suppress(OSError, RecordError):
                    held = Match.load(entry.path)
                    if held.actions[: len(actions)] == actions[: held.length]:
                        yield entry.path, held
