"""What the player is told and asked when a game cannot be recorded."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from remake.screens.services.documents import Documents, is_saved
from remake.screens.services.errors import cause_of
from remake.screens.services.game_screen import GameScreen
from remake.session.session import Session
from remake.toolbox.desktop import Desktop
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.events import TICKS_PER_SECOND
from remake.toolbox.windows.window import Answer, Window

_PATIENCE_TICKS = round(30 * TICKS_PER_SECOND)


class RecordingAlerts:
    def __init__(self, desktop: Desktop, documents: Documents) -> None:
        self._desktop, self._documents = desktop, documents
        self._warned_of: set[Path] = set()
        self._question: Window | None = None

    def warn_of_failures(self, *sessions: Session | None) -> None:
        """Call this in every tick. It warns once for each game."""
        for recorder in (session.recorder for session in sessions if session and session.recorder):
            # On Windows, a virus scanner or an indexer that has the file open makes it look like a lack of permission.
            patience = _PATIENCE_TICKS if isinstance(recorder.failure, PermissionError) else 0
            if recorder.failure and recorder.failing_for > patience and recorder.path not in self._warned_of:
                self._warned_of.add(recorder.path)
                text = f"This game is not being recorded. {cause_of(recorder.failure)}"
                advice = "You can play on, and keep it with Save As in the File menu."
                alert(self._desktop, Icon.CAUTION, f"{text}\n\n{advice}")

    def leave(self, screen: GameScreen, session: Session, then: Callable[[], object]) -> None:
        """Go on to `then`, but ask first if the game would be lost."""
        if session.leave() or is_saved(screen):
            then()
        elif self._question not in self._desktop.windows:
            assert session.recorder and session.recorder.failure
            text = f"This game could not be recorded. {cause_of(session.recorder.failure)}"
            if screen.may_have_match:
                save = Answer("Save…", partial(self._documents.save_as, screen, then))
                question, answers = (
                    "Save it somewhere else first?",
                    [save, Answer("Cancel"), Answer("Don’t Save", then)],
                )
            else:  # it holds friends' secrets
                question, answers = "Leave it anyway?", [Answer("Leave", then), Answer("Cancel", default=True)]
            self._question = alert(self._desktop, Icon.CAUTION, f"{text}\n\n{question}", *answers)
