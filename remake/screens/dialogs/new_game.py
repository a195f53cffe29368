"""The New Game dialog."""

from collections.abc import Callable, Mapping

from remake.core.chance import WORDS, Generator
from remake.core.options import Settings
from remake.core.seats import FEWEST_SEATS, HUMAN, SEATS, TEMPERAMENTS, at_level, checked_kind, level_of, without_level
from remake.match import Match
from remake.records.setup import LONGEST_NAME, checked_name, fresh_seed
from remake.rules import rules_of
from remake.screens.dialogs.house_rules import HouseRulesDialog, PresetMenu, changed_options, describe_settings
from remake.screens.dialogs.seat_menu import ABSENT, FIRST_LEVEL, FRIEND, LABEL_WIDTH, SEAT_MENUS_WIDTH, SeatMenus
from remake.screens.scenery import theme
from remake.storage.preferences import LastSetup, PreferenceStore
from remake.toolbox.controls.buttons import Button
from remake.toolbox.controls.control import Label, PictureItem, Separator
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.windows.window import Answer, Kind, Window

FIRST_TABLE = dict(zip(SEATS, (HUMAN, *(at_level(each, FIRST_LEVEL) for each in TEMPERAMENTS)), strict=True))

_KINDS = (HUMAN, FRIEND, *TEMPERAMENTS, ABSENT)
_CHARACTERS = {
    HUMAN: "You, or a guest at this mouse.\nType a name if you like.",
    FRIEND: "Joins by a link, in a browser.\nType a name if you like.",
    "offensive": "A computer that goes for you.",
    "average": "A computer that weighs it up.",
    "defensive": "A computer that keeps clear.",
    ABSENT: "Sits this game out.",
}
_STRENGTHS = {
    1: "It is new to the game.",
    2: "It plays well, but slips.",
    3: "It seldom slips.",
    4: "It does its best.",
}

_LEFT, _MENUS, _WIDTH = 12, 56, 542
_FIELDS = _MENUS + LABEL_WIDTH  # where the pop-up menus' boxes begin
_NOTES = _MENUS + SEAT_MENUS_WIDTH + 12
_ROW, _LINE = 38, 32


class _SeatRow:
    """A person's name lies where a computer's level does."""

    def __init__(self, dialog: Window, seat: str, kind: str, name: str, on_change: Callable[[], object]) -> None:
        top = 6 + _ROW * SEATS.index(seat)
        self._figure = dialog.add(PictureItem(Rect.sized(_LEFT - 2, top, 38, 38), picture(f"eternity/token-{seat}")))
        self.menus = SeatMenus(dialog, Point(_MENUS, top + 9), seat, kind, _KINDS, on_change)
        self.name_field = TextField(
            self.menus.level.rect.inset(0, -1),
            name,
            lambda _: on_change(),
            LONGEST_NAME,
            lambda character: character == " " or not _why_no_name(character),
            balloon=f"Type the name of whoever plays {seat.title()}. The Hall of Fame keeps each name’s wins.",
        )
        self.name_field.visible = self.is_person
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
        level, middle = level_of(self.kind), self._figure.rect.centre.y
        self._note.text = _CHARACTERS[without_level(self.kind)] + (f"\n{_STRENGTHS[level]}" if level else "")
        self._note.rect = self._note.rect._replace(top=middle - (6 if self.kind == ABSENT else 12), bottom=middle + 14)
        self._figure.enabled = self.kind != ABSENT
        self.name_field.visible = self.is_person


class NewGameDialog(Window):
    """It opens as it was last left for this game."""

    def __init__(self, game: str, preferences: PreferenceStore, start: Callable[[Match], object]) -> None:
        self._rules, self._preferences, self._start = rules_of(game), preferences, start
        top = 22 + _ROW * len(SEATS)
        lines = 2 + self._rules.players_choose_starter
        super().__init__(_WIDTH, top + _LINE * lines + 54, f"New Game of {game.title()}", Kind.MOVABLE)
        last = _last_setup(game, preferences.current.last_setups)
        self.rows = {
            seat: _SeatRow(self, seat, _known_kind(last.players.get(seat)), last.names.get(seat, ""), self._check)
            for seat in SEATS
        }
        self.add(Separator(Rect(_LEFT, top - 12, _WIDTH - _LEFT, top - 10)))
        self._add_rules(top)
        self._starter = self._add_starter(top + _LINE + 14) if self._rules.players_choose_starter else None
        self.number_field = self._add_number(top + _LINE * (lines - 1) + 14)
        bottom = self.bounds.bottom
        self._problem = self.add(Label(Rect(_LEFT, bottom - 27, _NOTES, bottom), "", GENEVA_9, theme.RED_INK))
        self._play, _ = self.add_buttons(
            Answer("Play", self._begin, "To start the game, click here."), Answer("Cancel")
        )
        self._set_rules(last.options)
        self.focus(next((row.name_field for row in self.rows.values() if row.is_person), self.number_field))
        self._check()

    def _add_rules(self, top: int) -> None:
        rect = Rect(_LEFT, top, _NOTES - 12, top + 20)
        self._presets = self.add(PresetMenu(rect, "Rules:", _FIELDS - _LEFT, self._rules, self._set_rules))
        self.add(
            Button(
                Rect.sized(_NOTES, top, 116, 20),
                "House Rules…",
                lambda: self.desktop.open(HouseRulesDialog(self._rules, self._settings, self._set_rules)),
                balloon="To change the rules one by one, click here.",
            )
        )
        self._summary = self.add(Label(Rect(_FIELDS, top + 24, _WIDTH - 6, top + 37), "", GENEVA_9))

    def _add_starter(self, top: int) -> PopUp:
        options = ["Anyone", *(seat.title() for seat in SEATS)]
        rect = self.rows[SEATS[0]].menus.who.rect._replace(left=_LEFT, top=top, bottom=top + 20)
        balloon = "Use this menu to choose who has the first turn."
        self.add(Label(Rect(rect.right + 10, top + 4, _WIDTH, top + 18), "“Anyone” draws lots.", GENEVA_9))
        return self.add(PopUp(rect, options, 0, lambda _: self._check(), "Starts:", _FIELDS - _LEFT, balloon=balloon))

    def _add_number(self, top: int) -> TextField:
        self.add(Label(Rect(_LEFT + 3, top + 3, _FIELDS, top + 19), "Game number:"))
        note = "Optional. The same number\ndeals the same cards."
        self.add(Label(Rect(_NOTES, top - 1, _WIDTH - 6, top + 25), note, GENEVA_9))
        field = TextField(
            Rect(_FIELDS, top, _NOTES - 12, top + 22),
            "",
            lambda _: self._check(),
            len(str(WORDS)),
            "0123456789".__contains__,
            balloon="To play the same cards as a friend, both type the same number here. Such a game stays out of the "
            "Hall of Fame. Leave it empty for a fresh one.",
        )
        return self.add(field)

    def _set_rules(self, settings: Settings) -> None:
        self._settings = changed_options(self._rules, settings)
        self._presets.show(settings)
        self._summary.text = describe_settings(self._rules, settings) or "No house rules."

    @property
    def _seated(self) -> dict[str, _SeatRow]:
        return {seat: row for seat, row in self.rows.items() if row.kind != ABSENT}

    @property
    def _chosen_starter(self) -> str | None:
        return SEATS[self._starter.selected - 1] if self._starter and self._starter.selected else None

    def _check(self) -> None:
        for row in self.rows.values():
            row.refresh()
        self._problem.text = self._why_not()
        self._play.enabled = not self._problem.text

    def _why_not(self) -> str:
        seated, starter = self._seated, self._chosen_starter
        if len(seated) < FEWEST_SEATS:
            return "At least two must play."
        if starter and starter not in seated:
            return f"{starter.title()} is absent, and so cannot start."
        if int(self.number_field.text or 0) >= WORDS:
            return "That game number is too large. Leave off a digit."
        for seat, row in seated.items():
            if row.is_person and row.name and (cause := _why_no_name(row.name)):
                return f"{seat.title()}’s name will not do: {cause}."
        return ""

    def _begin(self) -> None:
        self._remember()
        seated, typed = self._seated, self.number_field.text
        friends = tuple(seat for seat, row in seated.items() if row.kind == FRIEND)
        seed = int(typed) if typed else fresh_seed(secret=bool(friends))
        starter = self._chosen_starter or Generator(~seed).choice(list(seated))  # the same seed draws the same lot
        match = Match.new(
            self._rules.name,
            sorted(seated, key=lambda seat: seat != starter),
            seed,
            {seat: HUMAN if row.is_person else row.kind for seat, row in seated.items()},
            names={seat: row.name for seat, row in seated.items() if row.is_person and row.name},
            options=self._settings,
        )
        match.note(typed_number=bool(typed), friends=friends)
        self._start(match)

    def _remember(self) -> None:
        setup = LastSetup(
            players={seat: row.kind for seat, row in self._seated.items()},
            names={seat: row.name for seat, row in self.rows.items() if row.name},
            options=dict(self._settings),
        )
        self._preferences.change(last_setups={**self._preferences.current.last_setups, self._rules.name: setup})


def _last_setup(game: str, setups: Mapping[str, LastSetup]) -> LastSetup:
    """A first game of this kind takes the names from the other."""
    names = {seat: name for setup in setups.values() for seat, name in setup.names.items()}
    return setups.get(game) or LastSetup(players=dict(FIRST_TABLE), names=names, options={})


def _known_kind(remembered: str | None) -> str:
    return checked_kind(remembered, _KINDS) or ABSENT


def _why_no_name(text: str) -> str:
    try:
        checked_name(text)
    except ValueError as error:
        return str(error)
    return ""
