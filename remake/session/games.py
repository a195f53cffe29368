"""The library's games that this process is playing. Each has one session, which holds the game's lock."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from remake.match import Match, RecordError
from remake.progress.counting import cost_of_help
from remake.records.reader import Summary, read_text
from remake.session.recorder import Recorder
from remake.session.session import Help, Session
from remake.storage.catalogue import id_from
from remake.storage.entry import Entry
from remake.storage.library import Library
from remake.storage.locks import InPlay, Release


class Games:
    """Every change to a recorded game goes through here. Whatever needs a game that is in play raises InPlay."""

    def __init__(self, library: Library, *, served: bool = False) -> None:
        self.library, self._is_served = library, served
        self._open: dict[str, tuple[Session, Release]] = {}  # by the game's id

    # Sessions

    def begin(self, match: Match) -> Session:
        """A new game, with an id and a file of its own."""
        match.note(id=self.library.new_id())
        return self._start(match, self.library.new_path())

    def resume(self, match: Match, path: Path) -> Session:
        """Go on with a game in the file that it has just been loaded from, in the library or not."""
        if session := self.session_at(path):
            return session
        entry = self.library.entry_at(path)
        if entry and entry.summary and entry.name == path.name:
            match.note(**vars(entry.summary.notes))  # with those of its other copies
        elif not match.notes.id:
            match.note(id=id_from(str(path.resolve())))
        with contextlib.ExitStack() as on_failure:
            session = self._start(match, path, is_current=True)
            on_failure.callback(self._close, match.notes.id)
            if not match.was_read_from(read_text(path)):  # looked at again, now that the lock is held
                raise InPlay("this game has just been played somewhere else")
            on_failure.pop_all()
        return session

    def session_at(self, path: Path) -> Session | None:
        return next((each for each, _ in self._open.values() if each.recorder and each.recorder.path == path), None)

    def close_all_but(self, *wanted: Session | None) -> None:
        for game_id in [game_id for game_id, (session, _) in self._open.items() if session not in wanted]:
            self._close(game_id)

    def record_all(self) -> None:
        for session, _ in self._open.values():
            session.record()

    def tick(self) -> None:
        for session, _ in self._open.values():
            if session.recorder:
                session.recorder.tick()

    def _start(self, match: Match, path: Path, *, is_current: bool = False) -> Session:
        game_id = match.notes.id
        if held := self._open.get(game_id):  # another stage or line of the same game, which gives way
            earlier, release = held
            if earlier.is_hosted:
                raise InPlay("this game is being hosted")
            earlier.recorder = None
        else:
            release = self.library.lock(game_id)
        recorder = Recorder(match, path, self.library.time)
        if not is_current:
            recorder.changed(by_play=True)
        session = Session(match, recorder, served=self._is_served)
        self._open[game_id] = session, release
        return session

    def _close(self, game_id: str) -> None:
        session, release = self._open.pop(game_id)
        session.recorder = None  # without the lock it may write no more
        release()

    # Games from a file or the clipboard

    def played_further(self, match: Match) -> tuple[Path, Match] | None:
        """The library's own unfinished copy of a game, if that has gone on from where this one stops."""
        stages = [(path, held) for path, held in self._stages_of(match) if not held.is_closed]
        return None if any(held.length <= match.length for _, held in stages) else next(iter(stages), None)

    def take_in(self, match: Match) -> Session:
        """Give a game its place, which is that of the same or an earlier turn of it if the library has one.

        It is noted as from outside, unless it is just as the library has it.
        """
        stages = list(self._stages_of(match))
        path, held = max(
            ((path, held) for path, held in stages if held.length <= match.length and not held.is_closed),
            key=lambda stage: stage[1].length,
            default=(self.library.new_path(), None),
        )
        seats = list(match.players)
        if held is None:  # with the id of a later stage, it would be taken for that game
            match.note(id=match.notes.id if match.notes.id and not stages else self.library.new_id(), outside=True)
        elif (held.length, held.is_closed) == (match.length, match.is_closed):
            match.note(**vars(held.notes.merged(match.notes, seats)))
        else:
            match.note(**vars(match.notes.merged(held.notes, seats)) | {"id": held.notes.id, "outside": True})
        return self._start(match, path)

    def keep(self, match: Match) -> None:
        """Record a game that is over, unless the library has it. Raises OSError or RecordError too."""
        end = match.length, match.notes.resigned
        if all((held.length, held.notes.resigned) != end for _, held in self._stages_of(match)):
            self._record(self.take_in(match))

    def _stages_of(self, match: Match) -> Iterator[tuple[Path, Match]]:
        """The library's copies of this game at the same, an earlier or a later action."""
        actions = match.actions
        for entry, summary in self._copies_of(match):
            with contextlib.suppress(OSError, RecordError):
                held = Match.load(entry.path)
                held.note(**vars(summary.notes))
                # Everyone gets a day's deal, so without an id only the very same turns show the same game.
                may_differ_in_length = summary.notes.id == match.notes.id or not summary.notes.daily
                shared = min(held.length, match.length) if may_differ_in_length else None
                if held.actions[:shared] == actions[:shared]:
                    yield entry.path, held

    def _copies_of(self, match: Match) -> Iterator[tuple[Entry, Summary]]:
        """Its set-up tells a game from all others, unless other games may have that deal. Then the ids must tell."""
        self.record_all()
        for entry in self.library.entries():
            if entry.summary and entry.summary.setup == match.setup:
                notes = entry.summary.notes
                is_decided_by_id = (
                    match.notes.id and entry.has_own_id and (notes.daily or notes.typed_number or notes.branch)
                )
                if notes.id == match.notes.id or not is_decided_by_id:
                    yield entry, entry.summary

    # Help in the replay of an unfinished game

    def cost_of_help(self, match: Match) -> str:
        """As the session of the library's own copy would give it."""
        costs = [cost_of_help(summary.setup, summary.notes) for _, summary in self._unfinished_copies_of(match)]
        return max([*costs, *(session.cost_of_help for session in self._sessions_of(match))], default="")

    def grant(self, match: Match, wanted: Help) -> None:
        """Ask the session of the library's own copy. Raises NotGranted, OSError or RecordError too."""
        for session in self._sessions_of(match):
            session.grant(wanted)
        for entry, _ in self._unfinished_copies_of(match):
            session = self.session_at(entry.path) or self.resume(Match.load(entry.path), entry.path)
            session.grant(wanted)
            self._record(session)

    def _sessions_of(self, match: Match) -> list[Session]:
        """A game that has no action yet has a session, but no file."""
        return [session for session, _ in self._open.values() if session.match is match]

    def _unfinished_copies_of(self, match: Match) -> list[tuple[Entry, Summary]]:
        return [] if match.is_closed else [each for each in self._copies_of(match) if not each[1].is_closed]

    def _record(self, session: Session) -> None:
        if not session.record(patient=True):
            assert session.recorder and session.recorder.failure
            raise session.recorder.failure

    # Deleting

    def delete(self, entry: Entry) -> None:
        """Raises OSError too."""
        if self.session_at(entry.path):
            raise InPlay("this game is at the table")
        game_id = entry.summary.notes.id if entry.summary else None
        release = self.library.lock(game_id) if game_id and game_id not in self._open else None
        try:
            self.library.delete(entry)
        finally:
            if release:
                release()
