"""What the windows on the library share: reading it a little at each tick, and opening one of its games."""

from collections.abc import Callable
from functools import partial

from remake.match import Match, RecordError
from remake.records.reader import read_text
from remake.screens.services.documents import Documents
from remake.screens.services.loading import load_record
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.storage.entry import Entry
from remake.toolbox.appearance.current import appearance
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Kind, Window

_READ_EACH_TICK = 40  # files that the cache does not know
_SHOW_EVERY = 20  # ticks, since sorting out a large library takes longer than one


class LibraryWindow(Window):
    """A subclass adds its controls and then calls `read_library`. It opens at once, however many games there are."""

    def __init__(
        self, width: int, height: int, title: str, services: Services, navigator: Navigator, documents: Documents
    ) -> None:
        super().__init__(width, height, title, Kind.MOVABLE)
        self.services, self.navigator, self._documents = services, navigator, documents
        self._catalogue = services.library.catalogue
        self.entries: list[Entry] = []
        self._to_read = self._ticks = 0

    @property
    def is_reading(self) -> bool:
        return bool(self._catalogue.unread)

    def show_entries(self) -> None:
        """`entries` has changed."""
        raise NotImplementedError

    def read_library(self) -> None:
        self._catalogue.look()
        self._to_read = len(self._catalogue.unread)
        self._catalogue.read(_READ_EACH_TICK)
        self._take_entries()

    def tick(self) -> None:
        if self.is_reading:
            self._catalogue.read(_READ_EACH_TICK)
            self._ticks += 1
            if self._ticks % _SHOW_EVERY == 0 or not self.is_reading:
                self._take_entries()

    def draw_reading(self, surface: Surface, rect: Rect) -> None:
        if self.is_reading:
            appearance().draw_progress(surface, rect, 1 - len(self._catalogue.unread) / self._to_read)

    def load(self, entry: Entry, then: Callable[[Match], object]) -> None:
        """If the game cannot be read, an alert says why."""

        def report(error: OSError | RecordError) -> None:
            self.mark_damaged(entry, error)
            self._documents.report_unreadable("The recorded game", error, self._watch)

        load_record(self.services.desktop, partial(read_text, entry.path), lambda match, _: then(match), report)

    def mark_damaged(self, entry: Entry, error: OSError | RecordError) -> None:
        self._catalogue.mark_damaged(entry, error)
        self._take_entries()

    def replay(self, entry: Entry) -> None:
        self.load(entry, self._watch)

    def is_at_table(self, entry: Entry) -> bool:
        """Whether it is being played or hosted by this very application."""
        return self.services.games.session_at(entry.path) is not None

    def resume(self, entry: Entry) -> None:
        go_on = partial(self.close_and, partial(self.navigator.resume, entry.path))
        if self.is_at_table(entry):
            go_on()
        else:
            self.load(entry, lambda _: go_on())

    def _watch(self, match: Match) -> None:
        self.close()
        self.navigator.watch(match)

    def _take_entries(self) -> None:
        self.entries = self._catalogue.entries()
        self.show_entries()
        self.invalidate()
