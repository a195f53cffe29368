"""The recorded games that this process is playing. Each has one session, and a lock that keeps other processes off."""

import contextlib
from pathlib import Path
from typing import NamedTuple

from remake.match import Match
from remake.records.reader import read_text
from remake.session.recorder import Recorder
from remake.session.session import Session
from remake.storage.catalogue import id_from
from remake.storage.entry import Entry
from remake.storage.library import Library
from remake.storage.locks import InPlay, Release


class _Open(NamedTuple):
    session: Session
    recorder: Recorder
    release: Release  # of its lock


class Games:
    """Every change to a recorded game goes through here. Asking for a game that someone else plays raises InPlay."""

    def __init__(self, library: Library, *, served: bool = False) -> None:
        self.library, self._is_served = library, served
        self._open: dict[str, _Open] = {}  # by the game's id

    @property
    def sessions(self) -> list[Session]:
        return [each.session for each in self._open.values()]

    def session_at(self, path: Path) -> Session | None:
        return next((each.session for each in self._open.values() if each.recorder.path == path), None)

    # Opening

    def begin(self, match: Match) -> Session:
        """A new game, with an id and a file of its own."""
        match.note(id=self.library.new_id())
        return self.put(match, self.library.new_path())

    def put(self, match: Match, path: Path) -> Session:
        """A game that has its id, to be recorded in this file in place of whatever that holds."""
        game = self._install(match, path, self._lock(match.notes.id))
        game.recorder.changed(by_play=True)
        return game.session

    def resume(self, match: Match, path: Path) -> Session:
        """Go on with a game in the file that it has just been loaded from, in the library or not."""
        if session := self.session_at(path):
            return session
        entry = self.library.entry_at(path)
        if entry and entry.summary and entry.name == path.name:
            match.note(**vars(entry.summary.notes))  # with what the game's other files note
        elif not match.notes.id:
            match.note(id=id_from(str(path.resolve())))
        with contextlib.ExitStack() as on_failure:
            release = self._lock(match.notes.id)
            if match.notes.id not in self._open:
                on_failure.callback(release)
            if not match.was_read_from(read_text(path)):  # another process may have played on before the lock was taken
                raise InPlay("this game has just been played somewhere else")
            on_failure.pop_all()
        return self._install(match, path, release).session

    def _lock(self, game_id: str) -> Release:
        if not (held := self._open.get(game_id)):
            return self.library.lock(game_id)
        if held.session.is_hosted:
            raise InPlay("this game is being hosted")
        return held.release

    def _install(self, match: Match, path: Path, release: Release) -> _Open:
        """Any session that this process has for another copy of the game gives way."""
        if held := self._open.get(match.notes.id):
            held.session.close()
        recorder = Recorder(match, path, self.library.time)
        game = self._open[match.notes.id] = _Open(Session(match, recorder, served=self._is_served), recorder, release)
        return game

    # While they are open

    def tick(self) -> None:
        for game in self._open.values():
            game.recorder.tick()

    def record_all(self) -> None:
        for session in self.sessions:
            session.record()

    def close_all_but(self, *wanted: Session | None) -> None:
        for game_id, game in list(self._open.items()):
            if game.session not in wanted:
                del self._open[game_id]
                game.session.close()
                game.release()

    def delete(self, entry: Entry) -> None:
        """Raises InPlay or OSError."""
        if self.session_at(entry.path):
            raise InPlay("this game is at the table")
        with contextlib.ExitStack() as stack:
            if entry.summary and entry.summary.notes.id not in self._open:
                stack.callback(self.library.lock(entry.summary.notes.id))
            self.library.delete(entry)
