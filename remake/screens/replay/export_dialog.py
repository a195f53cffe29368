"""The Export dialog."""

from collections.abc import Iterator
from pathlib import Path

from remake.records.finding import holds_a_record
from remake.screens.replay.export import export
from remake.screens.services.documents import Documents, name_for
from remake.screens.services.game_screen import GameScreen
from remake.toolbox.controls.buttons import RadioGroup
from remake.toolbox.controls.control import Label
from remake.toolbox.dialogs.alerts import Icon, alert, progress
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.windows.window import Answer, Kind, Window

_KINDS = {
    ".png": "A picture of this turn (PNG)",
    ".gif": "A film of the whole game (GIF)",
    ".txt": "The story of the game (text)",
    ".jsonl": "Every position, with all secrets (JSON lines)",
}


class ExportDialog(Window):
    def __init__(self, documents: Documents, screen: GameScreen) -> None:
        super().__init__(350, 158, "Export", Kind.MOVABLE)
        self._documents, self._screen, self._match = documents, screen, screen.whole_match()
        self.add(Label(Rect(12, 8, 338, 24), "Export this game as:"))
        balloon = "Choose the kind of file to write. Pictures, films and stories show only what the screen may show."
        self._kinds = self.add(RadioGroup(Rect(20, 30, 340, 110), list(_KINDS.values()), balloon=balloon))
        self.add_buttons(
            Answer("Export…", self._ask_where, "To choose where the file goes, click here."), Answer("Cancel")
        )

    def _ask_where(self) -> None:
        suffix = list(_KINDS)[self._kinds.selected]
        self._documents.ask_where("Export as:", name_for(self._match), suffix, self._write)

    def _write(self, path: Path) -> None:
        if holds_a_record(path):
            alert(
                self._screen.desktop,
                Icon.STOP,
                f"“{path.name}” holds a recorded game, which would be lost. Choose another name.",
            )
            return
        progress(self._screen.desktop, f"Writing “{path.name}”…", self._steps(path))

    def _steps(self, path: Path) -> Iterator[float]:
        turn = self._screen.turn if path.suffix.lower() == ".png" else None
        try:
            yield from export(self._match, path, turn, self._screen.seat)
        except OSError as error:
            self._documents.report_unwritable(path, error)
