"""A guest's application: one seat's table, and what comes after the game.

It is given no folder, file or library, so there is none of the host's that it could reach.
"""

from dataclasses import replace
from functools import partial
from pathlib import Path

from remake.app.friends.guest_menus import guest_menus
from remake.app.friends.party import Party
from remake.match import Match
from remake.records.format import SUFFIX
from remake.screens.replay.review import open_review
from remake.screens.replay.viewer import Viewer
from remake.screens.scenery.plates import Offer
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.menu_bar import speed_menu
from remake.screens.services.music import TABLE
from remake.screens.services.services import Services
from remake.screens.table.presentation import presentation_of
from remake.screens.table.table import Table
from remake.screens.victory import VictoryScreen
from remake.session.access import NotGranted, SeatAccess
from remake.storage.preferences import Preferences, PreferenceStore, decoded, encoded
from remake.toolbox.events import CapsLock, Event, Key, KeyDown, QuitRequested
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.machine import Scaling
from remake.toolbox.remote import Browser
from remake.toolbox.windows.panel import Screen


class GuestApp:
    """An onlooker has no seat. Screens change with a cut, since a fade would send the whole screen many times."""

    def __init__(self, browser: Browser, party: Party, seat: str | None) -> None:
        self.finished = False
        self._browser, self._party, self._seat = browser, party, seat
        self._seats = [seat] if seat else []
        self._remembered = _preferences_from(browser.remembered)
        self.services = Services(browser, PreferenceStore(self._remembered))
        self.desktop = self.services.desktop
        self.desktop.show_cursor = browser.show_cursor
        self._menus = guest_menus(self.services, browser, self)
        self._had_turn = False
        browser.set_scaling(Scaling.FILL)
        self._sit_down()
        party.arrive(seat)

    # What the host calls

    def handle(self, event: Event) -> None:
        match event:
            case QuitRequested():
                self.finished = True
                self._party.depart(self._seat)
                return
            case KeyDown(Key.RETURN, option=True, repeat=False):
                self._browser.toggle_fullscreen()
                return
            case CapsLock(on):
                self.services.pause.by_caps_lock = on
        self.desktop.handle(event)

    def tick(self) -> None:
        if self._party.session is not self._session:
            self._sit_down()
        self.desktop.tick()
        self.services.music.tick()
        if isinstance(self.desktop.screen, VictoryScreen):
            self.desktop.screen.say(self._party.rematch_news(self._seats))
        self._announce_turn()
        self._browser.keep_awake(isinstance(self.desktop.screen, Viewer) and self.desktop.screen.plays_by_itself)
        if self.services.preferences.current != self._remembered:
            self._remembered = self.services.preferences.current
            self._browser.remember("".join(encoded(self._remembered).decode().split()))

    def frame(self) -> Surface | None:
        return self.desktop.frame()

    # Where screens and menus may send a guest

    @property
    def is_over(self) -> bool:
        return self._access.is_over

    def main_menu(self) -> None:
        """A guest has none. Once the game is over, the way back is to the victory screen."""
        if self.is_over and not isinstance(self.desktop.screen, VictoryScreen):
            self._show_victory()

    def watch(self, match: Match, turn: int | None = None, position: int | None = None) -> None:
        self.show(Viewer(self.services, self, match, turn, position))

    def play(self, match: Match, document: Path | None = None, recorded: Path | None = None) -> None:
        raise NotGranted("a guest cannot start a game")

    def resume(self, recorded: Path) -> None:
        raise NotGranted("a guest has no past games")

    def replay(self) -> None:
        self.watch(self._own_copy())

    def download(self) -> None:
        match = self._access.whole_match()
        self._browser.download(f"{match.setup.game.title()} {match.setup.date}{SUFFIX}", match.to_text())

    # Screens

    def _sit_down(self) -> None:
        self._session = self._party.session
        self._access = SeatAccess(self._session, self._seats)
        if self._access.is_over:
            self._show_victory()
            return
        table = presentation_of(self._access.game).table(self.services, self, self._access)
        table.on_finish = self._celebrate
        self.services.music.play(TABLE)
        table.begin()
        self.show(table)

    def _celebrate(self) -> None:
        self.services.music.celebrate(self._session.match.winners)
        self._show_victory()

    def _show_victory(self) -> None:
        match = self._own_copy()
        review = partial(open_review, self.services, self, match, reader=self._seat)
        again = Offer("Play Again", self._agree, "To play another game once everybody agrees, click here.")
        offers = [
            *([again] if self._party.may_vote(self._seats) else []),
            Offer("Watch Replay", lambda: self.watch(match), "To watch this game again, click here."),
            Offer("Review", review, "To see how it was played, click here."),
            Offer("Download", self.download, "To keep this game’s record on your own computer, click here."),
        ]
        self.show(VictoryScreen(self.services, self, match, self._party.wins, self._agree, offers=offers))

    def _agree(self) -> None:
        self._party.agree_to_rematch(self._seats)

    def _own_copy(self) -> Match:
        """Whatever a guest does with it, the others' game is untouched."""
        return Match.from_text(self._access.whole_match().to_text())

    def show(self, screen: Screen) -> None:
        for window in list(self.desktop.windows):
            window.close()
        self.services.pause.by_menu = False
        self.desktop.show(screen)
        pace = [speed_menu(self.services.preferences)] if isinstance(screen, Table) else []
        self.desktop.menus = [*self._menus, *pace, *(screen.menus() if isinstance(screen, GameScreen) else ())]

    def _announce_turn(self) -> None:
        """When the table gets to the guest's turn, or at once if a window or a pause keeps it from getting there."""
        match, access = self._session.match, self._access
        is_held_up = bool(self.desktop.windows or self.services.pause.notice)
        has_turn = not match.is_over and match.player in access.seats
        has_turn = has_turn and (self._had_turn or is_held_up or _awaits_choice(self.desktop.screen))
        if has_turn and not self._had_turn:
            self.services.play_sound("your-turn")
        self._had_turn = has_turn
        who = match.name_of(self._seat) if self._seat else "Watching"
        self._browser.set_title(f"{'● Your turn! ' if has_turn else ''}{access.game.title()}: {who}")


def _awaits_choice(screen: object) -> bool:
    return isinstance(screen, Table) and screen.is_waiting


def _preferences_from(remembered: str) -> Preferences:
    """Only what a guest's menus can set is taken from the browser."""
    kept = decoded(remembered)
    own = {name: getattr(kept, name) for name in ("volume", "speed", "tips", "tips_seen", "auto_forced")}
    return replace(Preferences(), moving_world=False, **own)
