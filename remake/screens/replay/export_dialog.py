"""The Export dialog."""

from collections.abc import Iterator
from enum import Enum
from pathlib import Path

from remake.files import write_whole
from remake.records.finding import holds_a_record
from remake.screens.replay.export import export, export_highlights, why_no_video
from remake.screens.replay.film.camera import Camera
from remake.screens.replay.film.screen import HighlightsScreen
from remake.screens.services.documents import Documents, name_for
from remake.screens.services.game_screen import GameScreen
from remake.toolbox.controls.buttons import RadioGroup
from remake.toolbox.controls.control import Label, NewsLabel, Separator
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.dialogs.alerts import Icon, alert, progress
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.windows.window import Answer, Kind, Window

_WIDTH, _TOP, _ROW = 400, 28, 24
_USUAL_TURNS = 10
_FILMS = {".gif": "Silent GIF", ".mp4": "MP4 with sound"}


class _Subject(Enum):
    PICTURE = "A picture of the screen (PNG)"
    HIGHLIGHTS = "A film of the highlights"
    TURNS = "A film of turns"
    STILLS = "The whole game, a still for each turn (GIF)"
    STORY = "The story of the game (text)"


_SUFFIXES = {_Subject.PICTURE: ".png", _Subject.STILLS: ".gif", _Subject.STORY: ".txt"}


class ExportDialog(Window):
    def __init__(self, documents: Documents, screen: GameScreen, *, may_film: bool) -> None:
        subjects = Rect(20, _TOP, _WIDTH - 10, _TOP + _ROW * len(_Subject))
        super().__init__(_WIDTH, subjects.bottom + 112, "Export", Kind.MOVABLE)
        self._documents, self._screen, self._match = documents, screen, screen.whole_match()
        self._may_film = may_film
        self._picture = Camera().shoot(screen.show_on)
        self.add(Label(Rect(12, 8, _WIDTH - 12, 24), "Export this game as:"))
        usual = _Subject.HIGHLIGHTS if isinstance(screen, HighlightsScreen) else _Subject.PICTURE
        balloon = "Choose what to write. The file shows no secret that the screen may not show."
        labels = [subject.value for subject in _Subject]
        self._subjects = self.add(
            RadioGroup(subjects, labels, labels.index(usual.value), self._update, balloon=balloon)
        )
        self._first, self._last = self._add_turns(self._subjects.cell(labels.index(_Subject.TURNS.value)).top + 1)
        top = subjects.bottom + 6
        self.add(Separator(Rect(12, top, _WIDTH - 12, top + 2)))
        self._films_label = self.add(Label(Rect(12, top + 11, 70, top + 27), "Film as:"))
        balloon = "A GIF plays anywhere, but is silent. A video has the sounds, and is twice the size."
        row = Rect(74, top + 9, _WIDTH - 10, top + 29)
        self._films = self.add(RadioGroup(row, list(_FILMS.values()), 0, self._update, across=True, balloon=balloon))
        self._why_not = self.add(NewsLabel(Rect(12, top + 34, _WIDTH - 12, top + 71), "", GENEVA_9))
        self._go, _ = self.add_buttons(
            Answer("Export…", self._ask_where, "To choose where the file goes, click here."), Answer("Cancel")
        )
        self.focus(None)
        self._update()

    def _add_turns(self, top: int) -> tuple[TextField, TextField]:
        """The first and the last, which start out as a few turns from the one on the screen."""
        count, turn = self._match.turn_count, self._screen.turn
        first = max(min(count if turn is None else turn, count - _USUAL_TURNS + 1), min(count, 1))

        def field(left: int, number: int, name: str) -> TextField:
            balloon = f"Type the film’s {name} turn here."
            rect = Rect.sized(left, top, 50, 22)
            added = self.add(TextField(rect, str(number), self._update, 5, "0123456789".__contains__, balloon=balloon))
            added.described_as = f"{name.title()} turn"
            return added

        self.add(Label(Rect(216, top + 3, 236, top + 19), "to"))
        return field(158, first, "first"), field(238, min(first + _USUAL_TURNS - 1, count), "last")

    @property
    def _subject(self) -> _Subject:
        return list(_Subject)[self._subjects.selected]

    @property
    def _suffix(self) -> str:
        return _SUFFIXES.get(self._subject) or list(_FILMS)[self._films.selected]

    def _update(self, _change: object = None) -> None:
        self._first.enabled = self._last.enabled = self._subject is _Subject.TURNS
        self._films.enabled = self._films_label.enabled = self._subject not in _SUFFIXES
        self._why_not.text = self._obstacle()
        self._go.enabled = not self._why_not.text

    def _obstacle(self) -> str:
        first, last, count = self._first.text, self._last.text, self._match.turn_count
        if self._suffix in _FILMS and not self._may_film:
            return "A web page cannot make films. The Eternity on a computer can: save the game, and open it there."
        if self._subject not in _SUFFIXES and not count:
            return "Nothing has happened in this game yet."
        if self._subject is _Subject.TURNS and not (first and last and int(first) <= int(last) <= count):
            return f"Give two turns, the earlier one first. This game’s last turn is {count}."
        return why_no_video() if self._suffix == ".mp4" else ""

    def _ask_where(self) -> None:
        self._documents.ask_where("Export as:", name_for(self._match), self._suffix, self._write)

    def _write(self, path: Path) -> None:
        if holds_a_record(path):
            text = f"“{path.name}” holds a recorded game, which would be lost. Choose another name."
            alert(self._screen.desktop, Icon.STOP, text)
        else:
            progress(self._screen.desktop, f"Writing “{path.name}”…", self._steps(path))

    def _steps(self, path: Path) -> Iterator[float]:
        match, seat, rivals = self._match, self._screen.seat, self._screen.services.preferences.current.rivals
        try:
            match self._subject:
                case _Subject.PICTURE:
                    write_whole(path, self._picture.to_png())
                case _Subject.HIGHLIGHTS:
                    yield from export_highlights(match, path, seat, with_rivals=rivals)
                case _Subject.TURNS:
                    yield from export(
                        match, path, int(self._last.text), seat, int(self._first.text), with_rivals=rivals
                    )
                case _:
                    yield from export(match, path, None, seat, with_rivals=rivals)
        except OSError as error:
            self._documents.report_unwritable(path, error)
