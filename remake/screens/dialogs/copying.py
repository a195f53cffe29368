"""Copy Game, which copies a game's code, and the Copy Link dialog."""

from collections.abc import Callable
from functools import partial

from remake.core.seats import ALL_SEEING, PUBLIC
from remake.match import Match, RecordError
from remake.match.transcript import fair_seat, why_not_shared
from remake.records.sharing import Bookmark, checked_site, link_to
from remake.screens.services.errors import cause_of
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.services import Services
from remake.toolbox.controls.buttons import Checkbox
from remake.toolbox.controls.control import Label
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.windows.window import Answer, Kind, Window

_WIDTH, _LEFT, _ROW = 420, 12, 22
_LONGEST_SITE = 200


def copy_game(services: Services, screen: GameScreen, warned_of: set[int]) -> None:
    _with_code(services, screen.whole_match(), warned_of, services.machine.write_clipboard)


def copy_link(services: Services, screen: GameScreen, warned_of: set[int]) -> None:
    def ask(code: str) -> None:
        services.desktop.open(LinkDialog(services, screen, code))

    _with_code(services, screen.whole_match(), warned_of, ask)


def _with_code(services: Services, match: Match, warned_of: set[int], then: Callable[[str], object]) -> None:
    """`warned_of` has the seeds of the unfinished games that need no second warning."""
    try:
        if cause := why_not_shared(match):
            raise RecordError(cause)
        code = match.to_code()
    except RecordError as error:
        alert(services.desktop, Icon.STOP, f"The game could not be copied. {cause_of(error)}")
        return

    def go_on() -> None:
        warned_of.add(match.setup.seed)
        then(code)

    if match.is_closed or match.setup.seed in warned_of:
        then(code)
    else:
        text = "This game is unfinished. A copy holds every secret of it, even the cards to come.\n\nCopy it?"
        alert(services.desktop, Icon.CAUTION, text, Answer("Copy", go_on, "To go ahead, click here."), Answer("Cancel"))


class LinkDialog(Window):
    """The website knows its own address. Anywhere else it is asked for, and remembered."""

    def __init__(self, services: Services, screen: GameScreen, code: str) -> None:
        self._services, self._code = services, code
        match, seat = screen.whole_match(), screen.seat
        self._bookmark = Bookmark(match.turn_count if screen.turn is None else screen.turn, seat)
        top = 50 if services.site else 110
        super().__init__(_WIDTH, top + 2 * _ROW + 46, "Copy Link", Kind.MOVABLE)
        self._add_words(8, "Anyone can watch this game from a link.")
        self._add_words(26, "The link holds the whole game, so nothing is uploaded.", small=True)
        self._site = None if services.site else self._add_site()
        turn = f"Open it after turn {self._bookmark.turn}" if self._bookmark.turn else "Open it paused at the beginning"
        self._at_turn = self._add_choice(top, turn, "Unchecked, the link plays the game from its beginning.")
        self._as_seen = self._add_choice(top + _ROW, _view_in_words(seat), "The viewer can choose another view.")
        self._as_seen.checked, self._as_seen.enabled = True, seat != fair_seat(match)  # which needs no saying
        self._copy, _ = self.add_buttons(
            Answer("Copy", balloon="To put the link on the Clipboard, click here."), Answer("Cancel")
        )
        self._copy.action = self._finish  # it closes the dialog only if the address will do

    def _add_words(self, top: int, words: str, *, small: bool = False) -> None:
        rect = Rect(_LEFT, top, _WIDTH - _LEFT, top + 16)
        self.add(Label(rect, words, GENEVA_9) if small else Label(rect, words))

    def _add_site(self) -> TextField:
        self.add(Label(Rect(_LEFT, 53, _LEFT + 62, 69), "Website:"))
        self._add_words(80, "The address of a website that has Eternity on it. It is remembered.", small=True)
        rect, known = Rect(_LEFT + 66, 50, _WIDTH - _LEFT, 72), self._services.preferences.current.site
        balloon = "Type the address at which Eternity’s website opens, such as https://example.org/eternity/."
        return self.add(TextField(rect, known, max_length=_LONGEST_SITE, balloon=balloon))

    def _add_choice(self, top: int, label: str, balloon: str) -> Checkbox:
        return self.add(Checkbox(Rect(_LEFT, top, _WIDTH - _LEFT, top + 18), label, balloon=balloon))

    def _finish(self) -> None:
        services = self._services
        try:
            site = checked_site(self._site.text) if self._site else services.site
        except ValueError as error:
            alert(self.desktop, Icon.STOP, cause_of(error))
            return
        if self._site:
            services.preferences.change(site=site)
        turn, seat = self._bookmark
        bookmark = Bookmark(
            turn if self._at_turn.checked else None, seat if self._as_seen.checked and self._as_seen.enabled else None
        )
        self.close_and(partial(services.machine.write_clipboard, link_to(self._code, site, bookmark)))


def _view_in_words(seat: str) -> str:
    if seat == ALL_SEEING:
        return "Show it with all secrets"
    return f"Show it as {'an onlooker' if seat == PUBLIC else seat.title()} saw it"
