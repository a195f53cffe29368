"""The Today's Battle window."""

import datetime
from collections.abc import Callable

from remake import clock
from remake.core.seats import HUMAN
from remake.match import Match
from remake.progress.daily import Try, battle_setup, first_tries, new_battle, outcome_in_words, result_to_copy
from remake.progress.daily_figures import figures_of
from remake.records.reader import Summary
from remake.records.setup import LONGEST_NAME, checked_name
from remake.rules import GAMES, rules_of
from remake.screens.dialogs.house_rules import preset_of
from remake.screens.dialogs.lengths import in_words, minutes
from remake.screens.library.battle_calendar import BattleCalendar
from remake.screens.library.battle_scene import BattleScene
from remake.screens.library.columns import ASIDE
from remake.screens.library.window import LibraryWindow
from remake.screens.services.days_result import DaysResult
from remake.screens.services.documents import Documents
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.toolbox.controls.buttons import Button
from remake.toolbox.controls.control import Label, NewsLabel, PictureItem
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.graphics.surface import Surface

_WIDTH, _HEIGHT = 600, 420
_SCENE = Rect(10, 112, 360, 332)
_CALENDAR = Rect(372, _SCENE.top + 2, 588, _SCENE.bottom - 2)
_BUTTONS = _HEIGHT - 30
_BALLOONS = {
    "game": "Each game has a battle of its own, and a streak. Use this menu to choose one.",
    "name": "Type the name that the table and the Hall of Fame are to know you by, or leave this empty.",
    "Copy Result": "To copy your score, your accuracy and how a Master fared, with no card given away, click here. "
    "Not available until today’s battle is over.",
    "Replay": "To watch today’s battle, click here. Not available until it is over.",
    "Done": "To close this window, click here.",
    "Play": "To fight today’s battle, click here. Your first try is the one that counts.",
    "Continue": "To go on with today’s battle, click here.",
    "Practise": "To play today’s deal again, click here. It will not count.",
}


def open_todays_battle(services: Services, navigator: Navigator, documents: Documents) -> None:
    services.desktop.open(TodaysBattle(services, navigator, documents, clock.today))


class TodaysBattle(LibraryWindow):
    """It opens at the game, and with the name, of the last battle that was tried."""

    def __init__(
        self, services: Services, navigator: Navigator, documents: Documents, today: Callable[[], datetime.date]
    ) -> None:
        super().__init__(_WIDTH, _HEIGHT, "Today’s Battle", services, navigator, documents)
        self._ask_date, self._today = today, today()
        self._result: DaysResult | None = None
        self._add_controls()
        self._add_buttons()
        self.read_library()
        self._recall()

    def _add_controls(self) -> None:
        self.add(PictureItem(Rect.sized(10, 8, 580, 64), picture("library/todays-battle")))
        games = [game.title() for game in GAMES]
        self._game = self.add(PopUp(Rect(7, 82, 160, 102), games, 0, lambda _: self.show_entries(), "Game:"))
        self.add(Label(Rect(176, 84, 222, 100), "Name:"))
        self._name = self.add(TextField(Rect(224, 81, _SCENE.right, 103), max_length=LONGEST_NAME))
        self._game.balloon, self._name.balloon = _BALLOONS["game"], _BALLOONS["name"]
        self._others = self.add(Label(Rect(_CALENDAR.left, 86, _WIDTH - 10, 100), "", GENEVA_9, ASIDE, centred=True))
        self._scene = self.add(
            BattleScene(_SCENE, battle_setup(GAMES[0], self._today), self.services.preferences.current.rivals)
        )
        self._calendar = self.add(BattleCalendar(_CALENDAR, self._today))
        self._news = self.add(Label(Rect(10, _SCENE.bottom + 9, _WIDTH - 10, _SCENE.bottom + 26), ""))
        self._aside = self.add(NewsLabel(Rect(10, _SCENE.bottom + 27, _WIDTH - 10, _SCENE.bottom + 41), "", GENEVA_9))

    def _add_buttons(self) -> None:
        self._copy_button, self._watch_button, done, self._play = (
            self.add(Button(Rect.sized(left, _BUTTONS, width, 20), label, action, balloon=_BALLOONS[label]))
            for left, width, label, action in (
                (10, 100, "Copy Result", self._copy),
                (123, 76, "Replay", self._replay),
                (_WIDTH - 185, 76, "Done", self.close),
                (_WIDTH - 93, 80, "Play", self._begin),
            )
        )
        done.cancel = self._play.default = True

    def _recall(self) -> None:
        """The name is that of the last battle, or else the one that New Game remembers."""
        last = next(
            (each.summary.setup for each in self.entries if each.summary and _is_own_battle(each.summary)), None
        )
        setups = [last] if last else self.services.preferences.current.last_setups.values()
        names = (name for each in setups for seat, name in each.names.items() if each.players.get(seat) == HUMAN)
        self._name.text = next(names, "")[:LONGEST_NAME]
        self._game.selected = GAMES.index(last.game) if last else 0
        self.show_entries()

    def tick(self) -> None:
        super().tick()
        self._follow_date()

    def _follow_date(self) -> None:
        """The window may stay open over midnight."""
        if (today := self._ask_date()) != self._today:
            self._today = self._calendar.today = today
            self.show_entries()

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self.draw_reading(surface, Rect.sized(215, _BUTTONS + 4, 180, 12))

    @property
    def _try(self) -> Try | None:
        return self._calendar.tries.get(self._today)

    def show_entries(self) -> None:
        game = GAMES[self._game.selected]
        self._calendar.tries = {} if self.is_reading else first_tries(self.entries, game)
        tried = self._try
        self._scene.battle = tried.summary.setup if tried else battle_setup(game, self._today)
        is_over, self._result = bool(tried and tried.summary.is_closed), None
        self._copy_button.enabled = self._watch_button.enabled = is_over
        self._play.label = "Practise" if is_over else "Continue" if tried else "Play"
        self._play.balloon, self._play.enabled = _BALLOONS[self._play.label], not self.is_reading
        self._news.text, self._aside.text = self._tidings()
        waiting = (each for each in GAMES if each != game and self._today not in first_tries(self.entries, each))
        self._others.text = "" if self.is_reading else next((f"{each.title()} awaits you too." for each in waiting), "")

    def _tidings(self) -> tuple[str, str]:
        if self.is_reading:
            return "Reading Past Games…", ""
        if not self._try:
            return (
                "The elements fight anew each day.",
                f"{self._length()} Everyone gets the same deal. Your first try counts.",
            )
        summary = self._try.summary
        if summary.is_closed:
            return outcome_in_words(summary), "Tomorrow brings a new deal. Practice on today’s does not count."
        return (
            f"Your battle stands at turn {summary.ending.turns}.",
            "Fight it to the end to add this day to your streak.",
        )

    def _length(self) -> str:
        battle = self._scene.battle
        preset = preset_of(rules_of(battle.game), battle.options) or ""
        taken = minutes(battle.game, preset, len(battle.players), 1, self.services.preferences.current)
        return f"{f'A {preset}' if battle.options else 'A game'}{f' of {in_words(taken)}' if taken else ''}."

    def _begin(self) -> None:
        self._follow_date()
        if self._try and not self._try.summary.is_closed:
            self.resume(self._try.entry)
            return
        name = self._name.text.strip()
        try:
            match = new_battle(
                GAMES[self._game.selected], self._today, name and checked_name(name), self._calendar.tries
            )
        except ValueError as error:
            alert(self.desktop, Icon.STOP, f"That name cannot be used: {error}.")
            return
        self.close()
        self.navigator.play(match)

    def _copy(self) -> None:
        assert self._try
        outcome = result_to_copy(self._try.summary, self._calendar.tries)

        def copy(match: Match) -> None:
            self._result = self._result or DaysResult(self.services, outcome, figures_of(match))
            self._result.copy(self._say_copied)

        self.load(self._try.entry, copy)

    def _say_copied(self) -> None:
        assert self._result
        self._aside.text = f"{self._result.figures} Your result is on the Clipboard."

    def _replay(self) -> None:
        assert self._try
        self.replay(self._try.entry)


def _is_own_battle(summary: Summary) -> bool:
    return summary.notes.daily and not summary.notes.outside
