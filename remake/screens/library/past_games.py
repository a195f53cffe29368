"""The Past Games window."""

from functools import partial
from pathlib import Path

from remake.core.seats import HUMAN, PLAYER_KINDS, SEATS, named
from remake.match import Match, RecordError
from remake.rules import GAMES
from remake.screens.library.standings import Standings
from remake.screens.replay.look import ASIDE, counted
from remake.screens.scenery import theme
from remake.screens.scenery.sprites import emblem
from remake.screens.services.documents import Documents, cause_of
from remake.screens.services.game_screen import MatchScreen
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.storage.catalogue import Entry
from remake.toolbox.controls.buttons import Button
from remake.toolbox.controls.control import Label
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.events import Key, KeyDown
from remake.toolbox.graphics.fonts import GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Answer, Kind, Window

_READ_EACH_TICK = 25  # files
_WIDTH, _HEIGHT, _ROW = 590, 404, 20
_LIST = Rect.sized(10, 46, _WIDTH - 20, 11 * _ROW + 2)
_DATE, _GAME, _PLAYERS, _RESULT, _TURNS = 17, 92, 142, 422, 558  # left edges, but the last is a right one
_SEAT_WIDTH = 68
_STANDINGS = Rect(10, _LIST.bottom + 8, 284, _LIST.bottom + 96)
_SOURCE = "The recorded game"


def open_past_games(services: Services, navigator: Navigator, documents: Documents, playing: Path | None) -> None:
    """`playing` is the record of the game that is at the table."""
    services.desktop.open(PastGames(services, navigator, documents, playing))


class PastGames(Window):
    """It opens at once, and reads the library a few files at each tick."""

    def __init__(self, services: Services, navigator: Navigator, documents: Documents, playing: Path | None) -> None:
        super().__init__(_WIDTH, _HEIGHT, "Past Games", Kind.MOVABLE)
        self._services, self._navigator, self._documents, self._playing = services, navigator, documents, playing
        self._catalogue = services.library.catalogue
        self._catalogue.look()
        self._entries: list[Entry] = []
        self._has_deleted = False
        self.shown: list[Entry] = []
        self._add_controls()
        self._read_some()

    def _add_controls(self) -> None:
        balloon = "Every game is recorded here as you play, the latest first. To watch one, double-click it."
        self._list = self.add(
            ListBox(_LIST, [], None, self._enable, self._replay, GENEVA_9, _ROW, self._draw_row, balloon=balloon)
        )
        self._empty = self.add(Label(_LIST.inset(90, 0).moved(-8, 88), "", GENEVA_12, ASIDE, centred=True))
        self._count = self.add(Label(Rect(186, 11, _WIDTH - 10, 25), "", GENEVA_9, ASIDE))
        options = ["All Games", *(game.title() for game in GAMES)]
        balloon = "Use this menu to list and count only one of the games."
        self._filter = self.add(PopUp(Rect(7, 7, 174, 27), options, 0, self._refilter, "Show:", balloon=balloon))

        balloon = "How often each {} has won, out of the seats that it took in the finished games of this list."
        right = _STANDINGS.moved(_LIST.right - _STANDINGS.right, 0)
        self._standings = [
            self.add(Standings(rect, f"Wins by {noun}", names, name_of, balloon.format(noun)))
            for rect, noun, names, name_of in (
                (_STANDINGS, "element", SEATS, lambda seat, _kind: seat),
                (right, "kind of player", PLAYER_KINDS, lambda _seat, kind: kind),
            )
        ]

        top = _HEIGHT - 30
        balloon = "To throw the selected game away, click here. The game that is at the table cannot be deleted."
        self._delete = self.add(Button(Rect.sized(10, top, 76, 20), "Delete…", self._ask_to_delete, balloon=balloon))
        balloon = "To close this window, click here."
        self.add(Button(Rect.sized(320, top, 76, 20), "Done", self._done, cancel=True, balloon=balloon))
        balloon = "To go on playing the selected game, if it is unfinished, click here."
        self._continue = self.add(Button(Rect.sized(409, top, 76, 20), "Continue", self._resume, balloon=balloon))
        balloon = "To watch the selected game, click here."
        self._watch = self.add(Button(Rect.sized(501, top, 76, 20), "Replay", self._replay, True, balloon=balloon))

    def tick(self) -> None:
        if self._catalogue.unread:
            self._read_some()

    def key(self, event: KeyDown) -> bool:
        deletes = event.key in (Key.BACKSPACE, Key.DELETE)
        if deletes:
            self._delete.push()
        return deletes

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        lefts = (_DATE, _GAME, _PLAYERS, _RESULT, _TURNS - GENEVA_9.bold.width("Turns"))
        for heading, left in zip(("Date", "Game", "Players", "Result", "Turns"), lefts, strict=True):
            GENEVA_9.bold.draw(surface, heading, Point(left, _LIST.top - 4))

    # The list

    def _read_some(self) -> None:
        self._catalogue.read(_READ_EACH_TICK)
        self._entries = self._catalogue.entries()
        self._relist()

    def _refilter(self, _option: int) -> None:
        self._list.select(None)
        self._relist()

    def _relist(self) -> None:
        game = [None, *GAMES][self._filter.selected]
        selected = self._list.selected
        self.shown = [each for each in self._entries if not game or (each.summary and each.summary.setup.game == game)]
        self._list.rows = [each.summary.setup.game if each.summary else "damaged" for each in self.shown]
        if self._list.selected is None:
            self._list.select(min(selected or 0, len(self.shown) - 1))
        summaries = [each.summary for each in self.shown if each.summary]
        if not self._catalogue.unread:
            for standings in self._standings:
                standings.count(summaries)
        unfinished, damaged = sum(not each.ending.winners for each in summaries), len(self.shown) - len(summaries)
        parts = [f"{count:,} {word}" for count, word in ((unfinished, "unfinished"), (damaged, "damaged")) if count]
        self._count.text = ", ".join([counted(len(self.shown), "game"), *parts]) + (
            "…" if self._catalogue.unread else ""
        )
        self._empty.visible = not (self.shown or self._catalogue.unread)
        self._empty.text = (
            f"You have not played {game.title() if game else 'a game'} yet.\n"
            "Each is recorded here, to be watched again or continued."
        )
        self._enable()

    @property
    def _selected(self) -> Entry:
        return self.shown[self._list.selected or 0]

    def _enable(self, _row: int = 0) -> None:
        entry = self._selected if self.shown else None
        self._watch.enabled = entry is not None
        self._continue.enabled = bool(entry and entry.summary and not entry.summary.ending.winners)
        self._delete.enabled = entry is not None and entry.path != self._playing

    def _draw_row(self, surface: Surface, index: int, row: Rect) -> None:
        entry, baseline = self.shown[index], row.top + 14
        if entry.summary is None:
            GENEVA_9.bold.draw(surface, "Damaged", Point(_DATE, baseline), theme.RED_INK)
            text = GENEVA_9.fit(f"“{entry.path.name}”: {entry.problem}", _TURNS - _GAME)
            GENEVA_9.draw(surface, text, Point(_GAME, baseline), ASIDE)
            return
        setup, ending, _ = entry.summary
        GENEVA_9.draw(surface, setup.date.isoformat(), Point(_DATE, baseline))
        GENEVA_9.draw(surface, setup.game.title(), Point(_GAME, baseline))
        for seat, kind in setup.players.items():
            left = _PLAYERS + _SEAT_WIDTH * SEATS.index(seat)
            surface.draw_centred(emblem(seat), Point(left + 8, row.centre.y))
            (GENEVA_9.bold if kind == HUMAN else GENEVA_9).draw(surface, kind, Point(left + 19, baseline))
        if ending.winners:
            result = (
                f"{named(ending.winners)} won" if len(ending.winners) < 3 else f"{len(ending.winners)} shared the win"
            )
            GENEVA_9.draw(surface, result, Point(_RESULT, baseline))
        else:
            result = "At the table now" if entry.path == self._playing else "Unfinished"
            GENEVA_9.draw(surface, result, Point(_RESULT, baseline), ASIDE)
        turns = str(ending.turns)
        GENEVA_9.draw(surface, turns, Point(_TURNS - GENEVA_9.width(turns), baseline))

    # The buttons

    def _replay(self, _row: int = 0) -> None:
        if match := self._load():
            self._show(match)

    def _resume(self) -> None:
        path = self._selected.path
        if path == self._playing or self._load():
            self.close()
            self._navigator.resume(path)

    def _load(self) -> Match | None:
        """The list reads only the two ends of a record, so damage between them comes to light here."""
        entry = self._selected
        try:
            return Match.load(entry.path)
        except (OSError, RecordError) as error:
            self._catalogue.condemn(entry, error)
            self._entries = self._catalogue.entries()
            self._relist()
            self._documents.report_unreadable(_SOURCE, error, self._show)
            return None

    def _show(self, match: Match) -> None:
        self.close()
        self._navigator.watch(match)

    def _ask_to_delete(self) -> None:
        entry = self._selected
        what = "this damaged record"
        if entry.summary:
            setup, ending, _ = entry.summary
            what = f"the game of {setup.game.title()} of {setup.date} ({counted(ending.turns, 'turn')})"
        delete = Answer("Delete", partial(self._remove, entry), "To throw the game away for good, click here.")
        alert(
            self.desktop, Icon.CAUTION, f"Delete {what}? This cannot be undone.", delete, Answer("Cancel", default=True)
        )

    def _remove(self, entry: Entry) -> None:
        try:
            entry.path.unlink(missing_ok=True)
        except OSError as error:
            alert(self.desktop, Icon.STOP, f"The game could not be deleted. {cause_of(error)}")
            return
        self._entries.remove(entry)
        self._has_deleted = True
        self._relist()

    def _done(self) -> None:
        self.close()
        if self._has_deleted and not isinstance(self.desktop.screen, MatchScreen):
            self._navigator.main_menu()  # it may be offering to continue what is gone
