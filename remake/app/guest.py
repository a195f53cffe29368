"""A guest's application: the owner's, with one seat and nothing else granted.

It is given no folder, file or library, so there is none of the host's that it could reach.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from remake.app.application import App
from remake.app.company import Company
from remake.app.display import LaunchOptions
from remake.screens.friends.talk import Talk, say_menu
from remake.screens.friends.welcome import Welcome
from remake.screens.services.services import Services
from remake.screens.table.table import Table
from remake.session.party import Party
from remake.session.session import Session
from remake.storage.preferences import Preferences, PreferenceStore, decoded, encoded
from remake.toolbox.menus.menu import Item, Menu
from remake.toolbox.remote import Audience, Browser, Link

_YOUR_TURN, _PLAY_AGAIN = "● Your turn! ", "● Play again? "
_OWN_PREFERENCES = ("volume", "speed", "tips", "tips_seen", "auto_forced")  # all that a guest's menus can set


def link_for(party: Party, seat: str | None, key: str) -> Link:
    """The way in for a seat's guest, or with no seat for onlookers."""
    audience = Audience.PLAYER if seat else Audience.ONLOOKERS
    return Link(key, audience, partial(guests_app, party=party, seat=seat), partial(party.note_presence, seat))


def guests_app(browser: Browser, party: Party, seat: str | None) -> App:
    """At the party's table. An onlooker has no seat."""
    kept = decoded(browser.remembered)
    own = {name: getattr(kept, name) for name in _OWN_PREFERENCES}
    preferences = PreferenceStore(replace(Preferences(), moving_world=False, scaling="fill", **own))
    services = Services(browser, preferences, download=browser.download)
    services.desktop.show_cursor = browser.show_cursor
    app = App(services, Guest(services, browser, party, seat), LaunchOptions())
    app.launch(lambda: app.navigation.sit_down(party.session))
    return app


class Guest(Company):
    """It welcomes the guest, tells the browser's tab whose turn it is, and has it remember their preferences."""

    def __init__(self, services: Services, browser: Browser, party: Party, seat: str | None) -> None:
        self._services, self._browser, self._party, self._seat = services, browser, party, seat
        self._remembered = services.preferences.current
        self._call = ""  # what the title asks of the guest
        self._welcome = Welcome(services.desktop, party, seat)
        self._talk = Talk(services, party, lambda: seat, may_speak=seat is not None)

    @property
    def party(self) -> Party:
        return self._party

    def seats_at(self, session: Session) -> list[str]:
        return [self._seat] if self._seat else []

    def menu_items(self, session: Callable[[], Session | None]) -> list[Item]:
        preferences = self._services.preferences
        return [
            *self._welcome.menu_items(),
            Item(
                "Sound",
                lambda: preferences.change(volume=0 if preferences.current.volume else Preferences().volume),
                checked=lambda: preferences.current.volume > 0,
                balloon="Turns your sound on or off, with the chime that tells you of your turn.",
            ),
        ]

    def menus(self, session: Callable[[], Session | None]) -> list[Menu]:
        return [say_menu(lambda: self._talk)]

    def tick(self) -> None:
        self._welcome.tick()
        self._talk.tick()
        self._call_guest()
        if self._services.preferences.current != self._remembered:
            self._remembered = self._services.preferences.current
            self._browser.remember("".join(encoded(self._remembered).decode().split()))

    def _call_guest(self) -> None:
        """To a rematch, or to their turn: when the table gets there, or at once if a window or a pause holds it up."""
        session, desktop = self._party.session, self._services.desktop
        match, screen = session.match, desktop.screen
        is_held_up = bool(desktop.windows or self._services.pause.notice)
        is_to_act = not match.is_over and match.player == self._seat and match.player in session.humans
        is_awaited = isinstance(screen, Table) and screen.is_waiting
        has_turn = is_to_act and (self._call == _YOUR_TURN or is_held_up or is_awaited)
        is_asked = self._party.awaits_answer_from(self.seats_at(session))
        call = _YOUR_TURN if has_turn else _PLAY_AGAIN if is_asked else ""
        if call and call != self._call:
            self._services.play_sound("your-turn")
        self._call = call
        who = match.name_of(self._seat) if self._seat else "Watching"
        self._browser.set_title(f"{call}{match.setup.game.title()}: {who}")
