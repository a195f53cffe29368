"""The New Game dialog."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from remake.core.chance import Generator
from remake.core.seats import FEWEST_SEATS, HUMAN, SEATS, TEMPERAMENTS, at_level, checked_kind, level_of, without_level
from remake.match import Match
from remake.players.rivals import rival_at
from remake.records.setup import LONGEST_NAME, checked_name, fresh_seed
from remake.rules import rules_of
from remake.screens.dialogs.game_number import GameNumberDialog
from remake.screens.dialogs.length_choice import LengthChoice, height_for
from remake.screens.dialogs.lengths import minutes
from remake.screens.dialogs.seat_menu import ABSENT, FIRST_LEVEL, FRIEND, LABEL_WIDTH, SEAT_MENUS_WIDTH, SeatMenus
from remake.screens.rivals.faces import SMALL_FACE, Mood, face
from remake.screens.scenery import theme
from remake.storage.preferences import LastSetup, PreferenceStore
from remake.toolbox.controls.buttons import Button
from remake.toolbox.controls.control import Label, NewsLabel, PictureItem, Separator
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.windows.window import Answer, Kind, Window

FIRST_TABLE = dict(zip(SEATS, (HUMAN, *(at_level(each, FIRST_LEVEL) for each in TEMPERAMENTS)), strict=True))

_KINDS = (HUMAN, FRIEND, *TEMPERAMENTS, ABSENT)
_PEOPLE = {
    HUMAN: "You, or a guest at this mouse.\nType a name if you like.",
    FRIEND: "Joins by a link, in a browser.\nType a name if you like.",
    ABSENT: "Sits this game out.",
}
_TEMPERS = {"offensive": "Goes for you.", "average": "Weighs it up.", "defensive": "Keeps clear."}
_STRENGTHS = {1: "New to the game.", 2: "Slips at times.", 3: "Seldom slips.", 4: "Tries hardest."}

_LEFT, _MENUS, _WIDTH = 12, 60, 566
_NOTES = _MENUS + SEAT_MENUS_WIDTH + 12
_ROW, _STARTER_ROW = 43, 30


class _SeatRow:
    """One seat's controls. A person's name field takes the place of a computer's level menu."""

    def __init__(
        self, dialog: Window, top: int, seat: str, last: LastSetup, shows_rival: bool, on_change: Callable[[], object]
    ) -> None:
        self._seat, self._shows_rival = seat, shows_rival
        self._token = picture(f"eternity/token-{seat}")
        self._figure = dialog.add(PictureItem(Rect.sized(_LEFT, top, SMALL_FACE, SMALL_FACE), self._token))
        kind = checked_kind(last.players.get(seat), _KINDS) or ABSENT
        self.menus = SeatMenus(dialog, Point(_MENUS, top + 10), seat, kind, _KINDS, on_change)
        self.name_field = TextField(
            self.menus.level.rect.inset(0, -1),
            last.names.get(seat, ""),
            lambda _: on_change(),
            LONGEST_NAME,
            lambda character: character == " " or not _why_no_name(character),
            balloon=f"Type the name of whoever plays {seat.title()}. The Hall of Fame keeps each name’s wins.",
        )
        self.name_field.described_as, self.name_field.visible = f"{seat.title()}’s name", self.is_person
        dialog.add(self.name_field)
        self._note = dialog.add(Label(Rect(_NOTES, top, _WIDTH - 6, top), "", GENEVA_9))

    @property
    def kind(self) -> str:
        return self.menus.kind

    @property
    def is_person(self) -> bool:
        return self.kind in (HUMAN, FRIEND)

    @property
    def name(self) -> str:
        return self.name_field.text.strip()

    def refresh(self) -> None:
        rival = rival_at(self._seat, self.kind) if self._shows_rival else None
        if level := level_of(self.kind):
            who = f"{rival.full_name}, {rival.epithet}." if rival else "The computer."
            self._note.text = f"{who}\n{_TEMPERS[without_level(self.kind)]} {_STRENGTHS[level]}"
        else:
            self._note.text = _PEOPLE[self.kind]
        middle = self._figure.rect.centre.y
        self._note.rect = self._note.rect._replace(top=middle - (6 if self.kind == ABSENT else 12), bottom=middle + 14)
        self._figure.picture = face(rival, Mood.CALM, SMALL_FACE) if rival else self._token
        self._figure.enabled = self.kind != ABSENT
        self.name_field.visible = self.is_person


class NewGameDialog(Window):
    """It opens as it was last left for this game, but for the game number."""

    def __init__(
        self, game: str, preferences: PreferenceStore, start: Callable[[Match], object], *, with_friends: bool = False
    ) -> None:
        self._rules, self._preferences, self._start = rules_of(game), preferences, start
        lengths = Rect.sized(_LEFT, 8, _WIDTH - 2 * _LEFT, height_for(self._rules))
        seats_top, has_starter = lengths.bottom + 12, self._rules.players_choose_starter
        seats_bottom = seats_top + _ROW * len(SEATS)
        height = seats_bottom + _STARTER_ROW * has_starter + 46
        super().__init__(_WIDTH, height, f"New Game of {game.title()}", Kind.MOVABLE)
        last = _last_setup(game, preferences.current.last_setups)
        if with_friends and FRIEND not in last.players.values():
            last = replace(last, players=dict(zip(SEATS, (HUMAN, FRIEND), strict=False)))
        self._length = LengthChoice(self, lengths, self._rules, last.options)
        self.add(Separator(Rect.sized(_LEFT, lengths.bottom + 3, lengths.width, 2)))
        self.rows = {
            seat: _SeatRow(self, seats_top + _ROW * place, seat, last, preferences.current.rivals, self._check)
            for place, seat in enumerate(SEATS)
        }
        self._starter = self._add_starter(seats_bottom + 4, last.starter) if has_starter else None
        self.add(Separator(Rect.sized(_LEFT, height - 43, lengths.width, 2)))
        self._number: int | None = None
        balloon = "To play the same cards as a friend, click here."
        self.add(Button(Rect.sized(_LEFT, height - 30, 124, 20), "Game Number…", self._ask_number, balloon=balloon))
        self._status = self.add(NewsLabel(Rect(_LEFT + 134, height - 26, _WIDTH - 148, height), "", GENEVA_9))
        self._play, _ = self.add_buttons(
            Answer("Play", self._begin, "To start the game, click here."), Answer("Cancel")
        )
        self.focus(next((row.name_field for row in self.rows.values() if row.is_person), None))
        self._check()

    def _add_starter(self, top: int, starter: str) -> PopUp:
        options = ["Anyone", *(seat.title() for seat in SEATS)]
        selected = SEATS.index(starter) + 1 if starter in self._seated else 0
        rect = self.rows[SEATS[0]].menus.who.rect._replace(top=top, bottom=top + 20)
        balloon = "Use this menu to choose who has the first turn."
        self.add(Label(Rect(rect.right + 10, top + 4, _WIDTH, top + 18), "“Anyone” draws lots.", GENEVA_9))
        return self.add(
            PopUp(rect, options, selected, lambda _: self._check(), "Starts:", LABEL_WIDTH, balloon=balloon)
        )

    def _ask_number(self) -> None:
        self.desktop.open(GameNumberDialog(self._number, self._take_number))

    def _take_number(self, number: int | None) -> None:
        self._number = number
        self._check()

    @property
    def _seated(self) -> dict[str, _SeatRow]:
        return {seat: row for seat, row in self.rows.items() if row.kind != ABSENT}

    @property
    def _chosen_starter(self) -> str | None:
        return SEATS[self._starter.selected - 1] if self._starter and self._starter.selected else None

    def _check(self) -> None:
        for row in self.rows.values():
            row.refresh()
        seats, people = len(self._seated), sum(row.is_person for row in self.rows.values())
        self._length.show_minutes(
            lambda preset: minutes(self._rules.name, preset, seats, people, self._preferences.current)
        )
        problem = self._why_not()
        self._status.text = problem or ("" if self._number is None else f"Game number {self._number}.")
        self._status.colour = theme.RED_INK if problem else BLACK
        self._play.enabled = not problem

    def _why_not(self) -> str:
        seated, starter = self._seated, self._chosen_starter
        if len(seated) < FEWEST_SEATS:
            return "At least two must play."
        if starter and starter not in seated:
            return f"{starter.title()} is absent, and so cannot start."
        for seat, row in seated.items():
            if row.is_person and row.name and (cause := _why_no_name(row.name)):
                return f"{seat.title()}’s name will not do: {cause}."
        return ""

    def _begin(self) -> None:
        self._remember()
        seated = self._seated
        friends = tuple(seat for seat, row in seated.items() if row.kind == FRIEND)
        seed = fresh_seed(secret=bool(friends)) if self._number is None else self._number
        starter = self._chosen_starter or Generator(~seed).choice(list(seated))  # the same seed draws the same lot
        match = Match.new(
            self._rules.name,
            sorted(seated, key=lambda seat: seat != starter),
            seed,
            {seat: HUMAN if row.is_person else row.kind for seat, row in seated.items()},
            names={seat: row.name for seat, row in seated.items() if row.is_person and row.name},
            options=self._length.settings,
        )
        match.note(typed_number=self._number is not None, friends=friends)
        self._start(match)

    def _remember(self) -> None:
        setup = LastSetup(
            players={seat: row.kind for seat, row in self._seated.items()},
            names={seat: row.name for seat, row in self.rows.items() if row.name},
            options=dict(self._length.settings),
            starter=self._chosen_starter or "",
        )
        self._preferences.change(last_setups={**self._preferences.current.last_setups, self._rules.name: setup})


def _last_setup(game: str, setups: Mapping[str, LastSetup]) -> LastSetup:
    """Before its first New Game, a game gets the first table, with the names that were typed for the other game."""
    names = {seat: name for setup in setups.values() for seat, name in setup.names.items()}
    return setups.get(game) or LastSetup(players=dict(FIRST_TABLE), names=names, options={})


def _why_no_name(text: str) -> str:
    try:
        checked_name(text)
    except ValueError as error:
        return str(error)
    return ""
