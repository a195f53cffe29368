"""Whom the person at this screen plays with over links. The owner hosts them, and a guest is one of them."""

from collections.abc import Callable

from remake.match import Match
from remake.session.party import Party
from remake.session.session import Session
from remake.toolbox.menus.menu import Item, Menu


class Company:
    """This base class is for someone who plays alone. `Friends` adds hosting, and `Guest` a seat at another's game."""

    @property
    def party(self) -> Party | None:
        return None

    def seats_at(self, session: Session) -> list[str]:
        """The seats of a game that this screen plays, and whose secrets it may show."""
        return session.owners_seats

    def make_room_for(self, match: Match, then: Callable[[], object]) -> None:
        """Go on to `then`, but ask first if sitting down to this game would put anybody out."""
        then()

    def sat_down(self, session: Session) -> None:
        """The table of a game has been made."""

    def menu_items(self, session: Callable[[], Session | None]) -> list[Item]:
        """For the Game menu. `session` gives the game that the player sits at."""
        return []

    def menus(self, session: Callable[[], Session | None]) -> list[Menu]:
        """Whole menus, for the screens of the game that the player sits at."""
        return []

    def offer_game(self, set_up: Callable[[str], object]) -> None:
        """The title's Play with Friends. `set_up` opens New Game for the game that is chosen."""

    def tick(self) -> None: ...

    def close(self) -> None: ...
