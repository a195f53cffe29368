"""What the player is told and asked when a game cannot be recorded."""

from collections.abc import Callable
from functools import partial

from remake.screens.services.documents import Documents, cause_of, is_saved
from remake.screens.services.game_screen import GameScreen
from remake.session.recorder import Recorder
from remake.toolbox.desktop import Desktop
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.events import TICKS_PER_SECOND
from remake.toolbox.windows.window import Answer, Window

_TICKS_BETWEEN_TRIES = 30
_PATIENCE_TICKS = round(30 * TICKS_PER_SECOND)


class RecordingAlerts:
    def __init__(self, desktop: Desktop, documents: Documents) -> None:
        self._desktop, self._documents = desktop, documents
        self._failing_for = 0  # ticks
        self._warned_of: Recorder | None = None
        self._question: Window | None = None

    def watch(self, recorder: Recorder) -> None:
        """Call this in every tick. It tries a failed recording again, and warns once for each game."""
        if recorder.failure and self._desktop.ticks % _TICKS_BETWEEN_TRIES == 0:
            recorder.record()
        self._failing_for = self._failing_for + 1 if recorder.failure else 0
        # On Windows, a virus scanner or an indexer that has the file open makes it look like a lack of permission.
        patience = _PATIENCE_TICKS if isinstance(recorder.failure, PermissionError) else 0
        if recorder.failure and self._failing_for > patience and recorder is not self._warned_of:
            self._warned_of = recorder
            text = f"This game is not being recorded. {cause_of(recorder.failure)}"
            alert(self._desktop, Icon.CAUTION, f"{text}\n\nYou can play on, and keep it with Save As in the File menu.")

    def leave(self, table: GameScreen, recorder: Recorder, then: Callable[[], object]) -> None:
        """Go on to `then`, but ask first if the game would be lost."""
        if recorder.record() or is_saved(table):
            then()
        elif self._question not in self._desktop.windows:
            assert recorder.failure
            self._question = alert(
                self._desktop,
                Icon.CAUTION,
                f"This game could not be recorded. {cause_of(recorder.failure)}\n\nSave it somewhere else first?",
                Answer("Save…", partial(self._documents.save_as, table, then)),
                Answer("Cancel"),
                Answer("Don’t Save", then),
            )
