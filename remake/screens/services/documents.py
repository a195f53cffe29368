"""The user's own files and the clipboard: Open, Save and Paste."""

import contextlib
import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from remake.files import write_whole
from remake.match import Match, RecordError
from remake.records.format import SUFFIX
from remake.records.reader import read_text
from remake.records.sharing import Bookmark
from remake.screens.services.errors import REFUSALS, cause_of
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.loading import load_record
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.session import arrivals
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.dialogs.standard_file import open_file, save_file
from remake.toolbox.windows.window import Answer


def is_saved(screen: GameScreen) -> bool:
    """Whether the user's own file holds the game as it now stands."""
    with contextlib.suppress(OSError, RecordError):
        if screen.document:
            saved, match = Match.load(screen.document), screen.whole_match()
            return (saved.setup, saved.actions) == (match.setup, match.actions)
    return False


class Documents:
    def __init__(self, services: Services, navigator: Navigator) -> None:
        self._desktop, self._machine, self._navigator = services.desktop, services.machine, navigator
        self._services = services
        self._last_folder: Path | None = None
        self._last_seen: dict[Path, str | None] = {}  # what each of the user's files held when it was opened or saved

    # Reading

    def open(self) -> None:
        self.ask_for_file([SUFFIX, ".txt"], self.open_path)

    def ask_for_file(self, suffixes: Sequence[str], then: Callable[[Path], object]) -> None:
        open_file(self._desktop, self._folder, suffixes, then)

    def open_path(self, path: Path) -> None:
        self._last_folder = path.parent
        self.load(f"“{path.name}”", partial(read_text, path), partial(self.open_at, document=path))

    def paste(self) -> None:
        self.load("The game on the Clipboard", self._machine.read_clipboard, self.open_at)

    def load(self, source: str, read: Callable[[], str], then: Callable[[Match, Bookmark], object]) -> None:
        load_record(self._desktop, read, then, partial(self.report_unreadable, source))

    def report_unreadable(
        self, source: str, error: OSError | RecordError, show: Callable[[Match], object] | None = None
    ) -> None:
        """Say what is wrong, and offer the turns before it: to `show`, or else to be taken up."""
        intact = error.intact if isinstance(error, RecordError) else None
        if intact is None:
            alert(self._desktop, Icon.STOP, f"{source} could not be opened. {cause_of(error)}")
            return
        turns = "turn is" if intact.turn_count == 1 else f"{intact.turn_count} turns are"
        text = f"{source} is damaged. {cause_of(error)}\n\nIts first {turns} whole. Open the game up to there?"
        alert(
            self._desktop, Icon.CAUTION, text, Answer("Open", partial(show or self.take_up, intact)), Answer("Cancel")
        )

    def open_at(self, match: Match, bookmark: Bookmark, document: Path | None = None) -> None:
        """A link that names a turn or a point of view is for watching, even if its game is unfinished."""
        if bookmark == Bookmark():
            self.take_up(match, document)
        else:
            self.watch_at(match, bookmark)

    def watch_at(self, match: Match, bookmark: Bookmark) -> None:
        self._navigator.watch(match, bookmark.turn and min(bookmark.turn, match.turn_count), seat=bookmark.seat)

    def take_up(self, match: Match, document: Path | None = None) -> None:
        """Replay a finished game, or continue an unfinished one."""
        if document:
            self._last_seen[document] = _text_in(document)
        if match.is_closed:
            self._navigator.watch(match)
            return
        play = partial(self._navigator.take_in, match, document)
        if not (further := arrivals.played_further(self._services.games, match)):
            play()
            return
        recorded, held = further
        go_on = partial(self._navigator.resume, recorded, document)
        alert(
            self._desktop,
            Icon.NOTE,
            f"You have played this game further, to turn {held.state.turn}.\n\n"
            "Go on from there, or play again from this earlier position?",
            Answer("Go On", go_on, "To go on where you left off, click here."),
            Answer("Cancel"),
            Answer("Play Again", play, "To play again from the earlier position, as a game of its own, click here."),
        )

    def keep(self, screen: GameScreen) -> None:
        """Put a game that is over in the library."""
        try:
            arrivals.keep(self._services.games, screen.whole_match())
        except REFUSALS as error:
            alert(self._desktop, Icon.STOP, f"The game could not be kept. {cause_of(error)}")
        else:
            alert(self._desktop, Icon.NOTE, "This game is in Past Games.")

    # Writing

    def save(self, screen: GameScreen) -> None:
        path = screen.document
        if path is None:
            self.save_as(screen)
        elif _text_in(path) in (None, self._last_seen.get(path)):
            self._write(screen, path)
        else:
            alert(
                self._desktop,
                Icon.CAUTION,
                f"“{path.name}” has been changed since you opened or saved it, and may hold later turns.\n\n"
                "Replace it with the game on the screen?",
                Answer("Save As…", partial(self.save_as, screen), "To keep both, click here."),
                Answer("Cancel"),
                Answer("Replace", partial(self._write, screen, path), "To lose what the file now holds, click here."),
            )

    def save_as(self, screen: GameScreen, then: Callable[[], object] | None = None) -> None:
        name = screen.document.stem if screen.document else name_for(screen.whole_match())
        self.ask_where("Save this game as:", name, SUFFIX, partial(self._write, screen, then=then))

    def download(self, screen: GameScreen) -> None:
        """A guest's way to keep a game."""
        assert self._services.download
        match = screen.whole_match()
        self._services.download(f"{name_for(match)}{SUFFIX}", match.to_text(for_others=True))

    def ask_where(self, prompt: str, name: str, suffix: str, then: Callable[[Path], object]) -> None:
        def chosen(path: Path) -> None:
            self._last_folder = path.parent
            then(path)

        save_file(self._desktop, self._folder, prompt, name, suffix, chosen)

    def _write(self, screen: GameScreen, path: Path, then: Callable[[], object] | None = None) -> None:
        self._last_folder = path.parent
        try:
            write_whole(path, screen.whole_match().to_text(for_others=True).encode())
        except (OSError, RecordError) as error:
            self.report_unwritable(path, error)
        else:
            screen.document, self._last_seen[path] = path, _text_in(path)
            if then:
                then()

    def report_unwritable(self, path: Path, error: OSError | RecordError) -> None:
        alert(self._desktop, Icon.STOP, f"“{path.name}” could not be saved, and nothing was changed. {cause_of(error)}")

    @property
    def _folder(self) -> Path:
        if self._last_folder:
            return self._last_folder
        from platformdirs import user_documents_path

        usual = (Path(os.environ.get("ETERNITY_HOME") or user_documents_path()).expanduser().absolute(), Path.home())
        return next(filter(os.path.isdir, usual), Path.cwd())


def _text_in(path: Path) -> str | None:
    """None if the file is gone."""
    try:
        return read_text(path)
    except FileNotFoundError:
        return None
    except (OSError, RecordError) as error:
        return str(error)


def name_for(match: Match) -> str:
    return f"{match.setup.game.title()} {match.setup.date.isoformat()}"
