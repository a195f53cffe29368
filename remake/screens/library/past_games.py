"""The Past Games window."""

from collections.abc import Sequence
from functools import partial

from remake.core.words import counted
from remake.progress.hall_of_fame import names_in
from remake.records.reader import Summary
from remake.records.setup import LONGEST_NAME
from remake.rules import GAMES
from remake.screens.library.columns import ASIDE, HEADROOM, draw_headings
from remake.screens.library.game_row import COLUMNS, ROW_HEIGHT, draw_game, row_in_words
from remake.screens.library.standings import Standings
from remake.screens.library.window import LibraryWindow
from remake.screens.services.documents import Documents
from remake.screens.services.errors import REFUSALS, cause_of
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.storage.entry import Entry
from remake.toolbox.controls.buttons import Button
from remake.toolbox.controls.control import Label
from remake.toolbox.controls.list_box import ListBox, folded
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.dates import long_date
from remake.toolbox.description import Part
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.events import Key, KeyDown
from remake.toolbox.graphics.fonts import GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Answer

_WIDTH, _HEIGHT = 616, 408
_LIST = Rect.sized(10, 59, _WIDTH - 20, 9 * ROW_HEIGHT + 2)
_STANDINGS = Rect(10, _LIST.bottom + 9, _LIST.right, _LIST.bottom + 57)
_BUTTONS = _HEIGHT - 30
_BALLOONS = {
    "list": "Every game is recorded here as you play, the latest first. To watch one, double-click it. A branch "
    "began in the middle of another game. Branches, games from outside, games with help and games with a known deal "
    "are not in the Hall of Fame.",
    "game": "Use this menu to list and count only one of the games.",
    "name": "To list and count only one person’s games, type their name, or part of it, here.",
    "Delete…": "To throw the selected game away, click here. The game that is at the table cannot be deleted.",
    "Done": "To close this window, click here.",
    "Continue": "To go on playing the selected game, if it is unfinished, click here.",
    "Replay": "To watch the selected game, click here. A game with friends cannot be watched until it is over.",
}


def open_past_games(services: Services, navigator: Navigator, documents: Documents) -> None:
    services.desktop.open(PastGames(services, navigator, documents))


class PastGames(LibraryWindow):
    def __init__(self, services: Services, navigator: Navigator, documents: Documents) -> None:
        super().__init__(_WIDTH, _HEIGHT, "Past Games", services, navigator, documents)
        self._has_deleted = False
        self.shown: list[Entry] = []
        self._add_list()
        self._standings = self.add(Standings(_STANDINGS))
        self._add_buttons()
        self.read_library()

    def _add_list(self) -> None:
        self._list = self.add(
            ListBox(_LIST, [], None, self._enable, self._replay, GENEVA_9, ROW_HEIGHT, self._draw_row)
        )
        self._list.headroom, self._list.described_as = HEADROOM, "Games"
        self._list.describe_row = lambda index: row_in_words(self.shown[index], with_rivals=self._with_rivals)
        self._list.balloon = _BALLOONS["list"]
        self._empty = self.add(Label(_LIST.inset(90, 0).moved(-8, 106), "", GENEVA_12, ASIDE, centred=True))
        games = ["All Games", *(game.title() for game in GAMES)]
        self._game = self.add(PopUp(Rect(7, 8, 164, 28), games, 0, self._refilter, "Show:", balloon=_BALLOONS["game"]))
        self.add(Label(Rect(180, 10, 226, 26), "Name:"))
        self._name = self.add(
            TextField(Rect(228, 7, 368, 29), "", self._refilter, LONGEST_NAME, balloon=_BALLOONS["name"])
        )
        self._count = self.add(Label(Rect(382, 12, _WIDTH - 6, 26), "", GENEVA_9, ASIDE))

    def _add_buttons(self) -> None:
        self._delete, done, self._continue, self._watch_button = (
            self.add(Button(Rect.sized(left, _BUTTONS, 76, 20), label, action, balloon=_BALLOONS[label]))
            for left, label, action in (
                (10, "Delete…", self._ask_to_delete),
                (_WIDTH - 270, "Done", self._done),
                (_WIDTH - 181, "Continue", self._resume),
                (_WIDTH - 89, "Replay", self._replay),
            )
        )
        done.cancel = self._watch_button.default = True

    def key(self, event: KeyDown) -> bool:
        """Letters go to the name and arrows to the list, whichever of the two has the keyboard."""
        if self.focused is self._list and isinstance(event.key, str) and event.key != " " and not event.command:
            self.focus(self._name)
        elif self.focused is self._name and event.key in (Key.UP, Key.DOWN, Key.PAGE_UP, Key.PAGE_DOWN):
            self.focus(self._list)
        elif self.focused is not self._name and event.key in (Key.BACKSPACE, Key.DELETE):
            self._delete.push()
            return True
        return False

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        draw_headings(surface, COLUMNS, _LIST)
        self.draw_reading(surface, Rect.sized(110, _BUTTONS + 4, 210, 12))

    def describe(self) -> Sequence[Part]:
        """The columns' headings are in each row's words."""
        return self.describe_controls()

    # The list

    def show_entries(self) -> None:
        game, name = [None, *GAMES][self._game.selected], folded(self._name.text.strip())
        selected = self._list.selected
        self.shown = [each for each in self.entries if not (game or name) or _is_wanted(each.summary, game, name)]
        self._list.rows = [""] * len(self.shown)
        if self._list.selected is None:
            self._list.select(min(selected or 0, len(self.shown) - 1))
        summaries = [each.summary for each in self.shown if each.summary]
        if not self.is_reading:
            self._standings.count(summaries)
        unfinished, damaged = sum(not each.is_closed for each in summaries), len(self.shown) - len(summaries)
        parts = [f"{count:,} {word}" for count, word in ((unfinished, "unfinished"), (damaged, "damaged")) if count]
        self._count.text = ", ".join([counted(len(self.shown), "game"), *parts]) + "…" * self.is_reading
        self._empty.visible = not (self.shown or self.is_reading)
        self._empty.text = (
            f"Nobody in these games has “{self._name.text.strip()}” in their name."
            if name
            else f"You have not played {game.title() if game else 'a game'} yet.\n"
            "Each is recorded here, to be watched again or continued."
        )
        self._enable()

    def _refilter(self, _value: object) -> None:
        self._list.select(None)
        self.show_entries()

    @property
    def _selected(self) -> Entry:
        return self.shown[self._list.selected or 0]

    def _enable(self, _row: int = 0) -> None:
        entry = self._selected if self.shown else None
        self._watch_button.enabled = entry is not None and not _keeps_secrets(entry)
        self._continue.enabled = bool(entry and entry.summary and not entry.summary.is_closed)
        self._delete.enabled = entry is not None and not self.is_at_table(entry)

    def _draw_row(self, surface: Surface, index: int, row: Rect) -> None:
        entry = self.shown[index]
        draw_game(surface, entry, row, is_at_table=self.is_at_table(entry), with_rivals=self._with_rivals)

    @property
    def _with_rivals(self) -> bool:
        return self.services.preferences.current.rivals

    # The buttons

    def _replay(self, _row: int = 0) -> None:
        if not _keeps_secrets(self._selected):
            self.replay(self._selected)

    def _resume(self) -> None:
        self.resume(self._selected)

    def _ask_to_delete(self) -> None:
        entry = self._selected
        what = "this damaged record"
        if entry.summary:
            setup, ending, _ = entry.summary
            what = f"the game of {setup.game.title()} of {long_date(setup.date)} ({counted(ending.turns, 'turn')})"
        delete = Answer("Delete", partial(self._remove, entry), "To throw the game away for good, click here.")
        text = f"Delete {what}? This cannot be undone.{_loss_of(entry.summary) if entry.summary else ''}"
        alert(self.desktop, Icon.CAUTION, text, delete, Answer("Cancel", default=True))

    def _remove(self, entry: Entry) -> None:
        try:
            self.services.games.delete(entry)
        except REFUSALS as error:
            alert(self.desktop, Icon.STOP, f"The game could not be deleted. {cause_of(error)}")
            return
        self._has_deleted = True
        self.read_library()

    def _done(self) -> None:
        self.close()
        if self._has_deleted and not isinstance(self.desktop.screen, GameScreen):
            self.navigator.main_menu()  # it may be offering to continue what is gone


def _loss_of(summary: Summary) -> str:
    """What else goes with a game that is deleted."""
    if summary.notes.is_first_daily_try and summary.ending.winners:
        return "\n\nIt is that day’s battle, so the day will no longer count for your streak."
    return "\n\nIt is a battle of the campaign, whose marks go with it." if summary.notes.marks else ""


def _keeps_secrets(entry: Entry) -> bool:
    """Until a game with friends is over, its host may see no more than they do."""
    return bool(entry.summary and entry.summary.notes.friends and not entry.summary.is_closed)


def _is_wanted(summary: Summary | None, game: str | None, name: str) -> bool:
    if not summary or game not in (None, summary.setup.game):
        return False
    return not name or any(name in folded(each) for each in names_in(summary).values())
