"""The New Game dialog."""

from collections.abc import Callable, Mapping

from remake.core.chance import WORDS, Generator
from remake.core.seats import FEWEST_SEATS, HUMAN, SEATS
from remake.match import Match
from remake.records.setup import fresh_seed
from remake.rules import rules_of
from remake.screens.dialogs.seat_menu import ABSENT, LABEL_WIDTH, SeatMenu
from remake.screens.scenery import theme
from remake.toolbox.controls.control import Label, PictureItem, Separator
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.windows.window import Answer, Kind, Window

FIRST_TABLE = {"fire": HUMAN, "air": "offensive", "earth": "average", "water": "defensive"}

_CHARACTERS = {
    HUMAN: "You, or a friend at this mouse.",
    "offensive": "A computer that goes for you.",
    "average": "A computer that weighs it up.",
    "defensive": "A computer that keeps clear.",
    ABSENT: "Sits this game out.",
}
_LEFT, _CONTROLS, _NOTES, _WIDTH = 12, 108, 236, 400
_ROW = 36


class NewGameDialog(Window):
    def __init__(self, game: str, players: Mapping[str, str], start: Callable[[Match], object]) -> None:
        asks_starter = rules_of(game).players_choose_starter
        super().__init__(_WIDTH, 252 + 28 * asks_starter, f"New Game of {game.title()}", Kind.MOVABLE)
        self._game, self._start = game, start
        self._seats = {seat: self._add_seat(seat, players.get(seat, ABSENT), row) for row, seat in enumerate(SEATS)}
        top = 16 + _ROW * len(SEATS)
        self.add(Separator(Rect(_LEFT, top - 4, _WIDTH - _LEFT, top - 3)))
        self._starter = self._add_starter(top + 6) if asks_starter else None
        self._seed = self._add_seed(top + 8 + 28 * asks_starter)
        self._problem = self.add(
            Label(Rect(_LEFT, self.bounds.bottom - 32, 240, self.bounds.bottom), "", GENEVA_9, theme.RED_INK)
        )
        self._play, _ = self.add_buttons(
            Answer("Play", self._begin, "To start the game, click here."), Answer("Cancel")
        )
        self._check()

    def _add_seat(self, seat: str, kind: str, row: int) -> tuple[SeatMenu, Label, PictureItem]:
        top = 8 + _ROW * row
        figure = self.add(PictureItem(Rect.sized(_LEFT - 2, top - 2, 38, 38), picture(f"eternity/token-{seat}")))
        rect = Rect(_CONTROLS - LABEL_WIDTH, top + 7, _NOTES - 10, top + 27)
        popup = SeatMenu(rect, seat, kind, may_be_absent=True, on_change=self._check)
        return self.add(popup), self.add(Label(Rect(_NOTES, top + 11, _WIDTH, top + 25), "", GENEVA_9)), figure

    def _add_starter(self, top: int) -> PopUp:
        options = ["Anyone", *(seat.title() for seat in SEATS)]
        rect = Rect(_CONTROLS - LABEL_WIDTH, top, _NOTES - 10, top + 20)
        balloon = "Use this menu to choose who has the first turn."
        self.add(Label(Rect(_NOTES, top + 4, _WIDTH, top + 18), "“Anyone” draws lots.", GENEVA_9))
        return self.add(PopUp(rect, options, 0, self._check, "Starts:", LABEL_WIDTH, balloon=balloon))

    def _add_seed(self, top: int) -> TextField:
        self.add(Label(Rect(_LEFT + 40, top + 3, _CONTROLS, top + 19), "Seed:"))
        self.add(
            Label(
                Rect(_NOTES, top - 1, _WIDTH - 6, top + 25), "Optional. The same number deals the same cards.", GENEVA_9
            )
        )
        balloon = "To play the same cards as a friend, both type the same number here. Leave it empty for a fresh game."
        field = TextField(
            Rect(_CONTROLS, top, _NOTES - 10, top + 22),
            "",
            self._check,
            len(str(WORDS)),
            "0123456789".__contains__,
            balloon=balloon,
        )
        return self.add(field)

    @property
    def _players(self) -> dict[str, str]:
        kinds = {seat: popup.kind for seat, (popup, _, _) in self._seats.items()}
        return {seat: kind for seat, kind in kinds.items() if kind != ABSENT}

    @property
    def _chosen_starter(self) -> str | None:
        return SEATS[self._starter.selected - 1] if self._starter and self._starter.selected else None

    def _check(self, _: object = None) -> None:
        players, starter = self._players, self._chosen_starter
        for seat, (_popup, note, figure) in self._seats.items():
            note.text = _CHARACTERS[players.get(seat, ABSENT)]
            figure.enabled = seat in players
        if len(players) < FEWEST_SEATS:
            self._problem.text = "At least two must play."
        elif starter and starter not in players:
            self._problem.text = f"{starter.title()} is absent, and so cannot start."
        elif int(self._seed.text or 0) >= WORDS:
            self._problem.text = "That seed is too large. Leave off a digit."
        else:
            self._problem.text = ""
        self._play.enabled = not self._problem.text

    def _begin(self) -> None:
        players = self._players
        seed = int(self._seed.text) if self._seed.text else fresh_seed()
        starter = self._chosen_starter or Generator(~seed).choice(list(players))  # the same seed draws the same lot
        seats = sorted(players, key=lambda seat: seat != starter)
        self._start(Match.new(self._game, seats, seed, players))
