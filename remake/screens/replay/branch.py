"""The Play From Here dialog."""

import copy
from collections.abc import Callable

from remake.core.seats import HUMAN
from remake.match import Match
from remake.screens.dialogs.seat_menu import SEAT_MENUS_WIDTH, SeatMenus
from remake.screens.scenery.sprites import emblem
from remake.toolbox.controls.control import Label, PictureItem
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.windows.window import Answer, Kind, Window

_NOTES = 46 + SEAT_MENUS_WIDTH
_WIDTH, _TOP, _ROW = _NOTES + 68, 50, 26


class BranchDialog(Window):
    def __init__(self, match: Match, position: int, start: Callable[[Match], object]) -> None:
        super().__init__(_WIDTH, _TOP + _ROW * len(match.players) + 46, "Play From Here", Kind.MOVABLE)
        self._match, self._start = copy.copy(match), start  # a copy shares the history, but has its own position
        self._match.seek(position)
        state, players = self._match.state, match.players
        if HUMAN not in players.values():
            players[state.player] = HUMAN
        self.add(Label(Rect(12, 8, _WIDTH - 8, 24), f"Start a new game in turn {state.turn}."))
        note = "The cards to come are the same. The game that you are watching stays as it is."
        self.add(Label(Rect(12, 26, _WIDTH - 8, 44), note, GENEVA_9))
        self._seats = {
            seat: self._add_seat(seat, kind, _TOP + _ROW * row) for row, (seat, kind) in enumerate(players.items())
        }
        self.add_buttons(Answer("Play", self._begin, "To start the new game, click here."), Answer("Cancel"))

    def _add_seat(self, seat: str, kind: str, top: int) -> SeatMenus:
        self.add(PictureItem(Rect.sized(12, top, 20, 20), emblem(seat)))
        if seat == self._match.player:
            self.add(Label(Rect(_NOTES, top + 4, _WIDTH, top + 18), "Plays next.", GENEVA_9))
        return SeatMenus(self, Point(36, top), seat, kind)

    def _begin(self) -> None:
        self._start(self._match.branch({seat: menu.kind for seat, menu in self._seats.items()}))
