"""What the menus need to know of a screen that shows a game."""

from pathlib import Path

from remake.core.options import Settings
from remake.match import Match
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.session.session import Session
from remake.toolbox.desktop import Desktop
from remake.toolbox.menus.menu import Menu
from remake.toolbox.windows.panel import Screen


class GameScreen(Screen):
    desktop: Desktop

    def __init__(
        self, services: Services, navigator: Navigator, game: str, options: Settings, document: Path | None = None
    ) -> None:
        super().__init__()
        self.services, self.navigator, self.game, self.options = services, navigator, game, options
        self.document = document  # the user's own file of the game, which Save replaces

    @property
    def may_have_match(self) -> bool:
        """Whether the game can be saved, copied, exported and replayed from here."""
        return True

    def whole_match(self) -> Match:
        raise NotImplementedError

    def is_seated_at(self, session: Session) -> bool:
        """Whether this is the table or the victory screen of that live game."""
        return False

    @property
    def seat(self) -> str:
        """Whose point of view is shown: a seat's, PUBLIC or ALL_SEEING."""
        raise NotImplementedError

    @property
    def turn(self) -> int | None:
        """The turn that a picture of this screen should show, or None for the last."""
        return None

    @property
    def plays_by_itself(self) -> bool:
        """Whether someone may be watching with their hands off, so that the screen saver must not start."""
        return False

    def menus(self) -> list[Menu]:
        """Menus that stand in the bar while this screen is shown."""
        return []


class MatchScreen(GameScreen):
    """One that holds a whole match, as a replay does."""

    def __init__(self, services: Services, navigator: Navigator, match: Match, document: Path | None = None) -> None:
        super().__init__(services, navigator, match.setup.game, match.options, document)
        self.match = match

    def whole_match(self) -> Match:
        return self.match
