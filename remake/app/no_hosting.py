"""The company of an owner who may not host. Whatever would need friends says where it can be done."""

from collections.abc import Callable

from remake.app.company import Company
from remake.match import Match
from remake.session.session import Session
from remake.toolbox.desktop import Desktop
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.menus.menu import Item

_WHY_NOT = (
    "A web page cannot host a game for friends. The Eternity that is installed on a computer can, and its guests need "
    "only a browser.\n\nHere, several people can play at one screen: choose Human for each of their seats."
)


class NoHosting(Company):
    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop

    def make_room_for(self, match: Match, then: Callable[[], object]) -> None:
        if match.notes.friends and not match.is_closed:
            self._say_why_not()
        else:
            then()

    def menu_items(self, session: Callable[[], Session | None]) -> list[Item]:
        return [Item("Invite Friends…", self._say_why_not, balloon="Tells how to play with friends.")]

    def offer_game(self, set_up: Callable[[str], object]) -> None:
        self._say_why_not()

    def _say_why_not(self) -> None:
        alert(self._desktop, Icon.NOTE, _WHY_NOT)
