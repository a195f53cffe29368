"""What the screens after a game share."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from remake.core.seats import ALL_SEEING
from remake.match import Match
from remake.screens.scenery.plates import Offer, Plate, add_plates, steer
from remake.screens.services.game_screen import MatchScreen
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.session.session import Session
from remake.toolbox.events import Event, KeyDown

_DEAF_TICKS = 20  # most of the fade that brings the screen in


class ClosingScreen(MatchScreen):
    def __init__(self, services: Services, navigator: Navigator, session: Session, document: Path | None) -> None:
        # Whatever a guest does with a copy, the others' game is untouched.
        match = session.match if services.has_library else Match.from_text(session.match.to_text())
        super().__init__(services, navigator, match, document)
        self.session = session
        self.plates: list[Plate] = []
        self._deaf_ticks = _DEAF_TICKS

    @property
    def seat(self) -> str:
        return ALL_SEEING

    def is_seated_at(self, session: Session) -> bool:
        return session is self.session

    def offer(self, offers: Sequence[Offer]) -> None:
        """Put a row of plates at the foot. Return pushes the first."""
        self.plates = add_plates(self, 420, 140, offers, on_press=partial(self.services.play_sound, "click"))
        self.plates[0].default = True

    @property
    def has_settled(self) -> bool:
        return not self._deaf_ticks

    def tick(self) -> None:
        self._deaf_ticks = max(self._deaf_ticks - 1, 0)

    def dispatch(self, event: Event) -> None:
        """Someone who is hurrying the last turn along must not start another game, so keys count after a pause."""
        if isinstance(event, KeyDown) and self._deaf_ticks:
            self._deaf_ticks = _DEAF_TICKS
        else:
            super().dispatch(event)

    def key(self, event: KeyDown) -> bool:
        return steer(self.plates, event)
