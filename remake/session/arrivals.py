"""Games that come from a file or the clipboard, and the places that they take in the library."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from remake.match import Match, RecordError
from remake.records.reader import Summary
from remake.session.games import Games
from remake.session.session import Session


class Stage(NamedTuple):
    """The library's own copy of a game that has arrived, at the same, an earlier or a later action."""

    path: Path
    match: Match


def played_further(games: Games, match: Match) -> Stage | None:
    """An unfinished stage that has gone on from where this game stops, unless another stage would take the game."""
    unfinished = [stage for stage in _stages_of(games, match) if not stage.match.is_closed]
    return None if any(stage.match.length <= match.length for stage in unfinished) else next(iter(unfinished), None)


def take_in(games: Games, match: Match) -> Session:
    """Give a game the place of its latest stage so far, or else a new one. Raises InPlay.

    It is noted as from outside, unless it is just as the library has it.
    """
    stages, seats = list(_stages_of(games, match)), list(match.players)
    earlier = [stage for stage in stages if stage.match.length <= match.length and not stage.match.is_closed]
    if not earlier:
        keeps_id = match.notes.id and not stages  # with a later stage's id, the library would make one game of the two
        match.note(id=match.notes.id if keeps_id else games.library.new_id(), outside=True)
        return games.put(match, games.library.new_path())
    path, held = max(earlier, key=lambda stage: stage.match.length)
    if held.length == match.length and not match.is_closed:
        match.note(**vars(held.notes.merged(match.notes, seats)))
    else:
        match.note(**vars(match.notes.merged(held.notes, seats)) | {"id": held.notes.id, "outside": True})
    return games.put(match, path)


def keep(games: Games, match: Match) -> None:
    """Record a game that is over, unless the library has it. Raises InPlay, OSError or RecordError."""
    end = match.length, match.notes.resigned
    if all((held.length, held.notes.resigned) != end for _, held in _stages_of(games, match)):
        take_in(games, match).record_or_raise()


def records_of(games: Games, match: Match) -> Iterator[tuple[Path, Summary]]:
    """The library's records of this game, however far and in whatever way each was played.

    A set-up tells a game from all others, unless other games may have the same deal. Then their ids must tell.
    """
    games.record_all()
    for entry in games.library.entries():
        if entry.summary and entry.summary.setup == match.setup:
            notes = entry.summary.notes
            is_shared_deal = notes.daily or notes.typed_number or notes.branch
            if notes.id == match.notes.id or not (is_shared_deal and match.notes.id and entry.has_own_id):
                yield entry.path, entry.summary


def _stages_of(games: Games, match: Match) -> Iterator[Stage]:
    actions = match.actions
    for path, summary in records_of(games, match):
        with contextlib.suppress(OSError, RecordError):
            held = Match.load(path)
            held.note(**vars(summary.notes))
            # Everyone gets a day's deal, so without an id only the very same turns show that it is the same game.
            may_differ_in_length = summary.notes.id == match.notes.id or not summary.notes.daily
            shared = min(held.length, match.length) if may_differ_in_length else None
            if held.actions[:shared] == actions[:shared]:
                yield Stage(path, held)
