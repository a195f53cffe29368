"""The Hall of Fame window."""

from collections.abc import Sequence

from remake.core.seats import HUMAN, LEVELS, MASTER
from remake.core.words import counted, listed
from remake.progress.accuracy import Accuracies
from remake.progress.campaign import Progress, campaigners
from remake.progress.hall_of_fame import (
    DEFAULT_NAME,
    EVERY_GAME,
    FASTEST_KEPT,
    League,
    Result,
    Tally,
    a_level,
    computers_in_words,
    name_key,
    names_in,
    tallies,
)
from remake.rules import GAMES, rules_of
from remake.screens.dialogs.house_rules import describe_settings, preset_of
from remake.screens.library.accuracy_graph import AccuracyGraph
from remake.screens.library.columns import ASIDE, HEADROOM, Column, draw_headings
from remake.screens.library.rivals_beaten import RivalsBeaten
from remake.screens.library.window import LibraryWindow
from remake.screens.scenery.sprites import emblem
from remake.screens.services.documents import Documents
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.toolbox.appearance.current import SYSTEM_FONT
from remake.toolbox.controls.buttons import Button
from remake.toolbox.controls.control import Label, PictureItem
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.dates import abbreviated_date
from remake.toolbox.description import Part
from remake.toolbox.graphics.fonts import GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.graphics.surface import Surface

_WIDTH, _HEIGHT = 600, 420
_NAME_ROW, _WIN_ROW = 22, 32
_NAMES = Rect.sized(10, 121, _WIDTH - 20, 4 * _NAME_ROW + 2)
_WINS = Rect.sized(10, _NAMES.bottom + 28, 246, FASTEST_KEPT * _WIN_ROW + 2)
_GRAPH = _WINS._replace(left=_WINS.right + 12, right=_NAMES.right)
_RIVALS = Rect(10, _WINS.bottom + 4, _NAMES.right, _WINS.bottom + 44)
_BUTTONS = _HEIGHT - 30
_NAME, *_FIGURES, _LEVEL = _COLUMNS = (
    Column("Name", 10, 178),
    Column("Days ruled", 178, 246, is_figures=True, is_sorted=True),
    Column("Games", 246, 294, is_figures=True),
    Column("Streak", 294, 342, is_figures=True),
    Column("Best streak", 342, 414, is_figures=True),
    Column("Marks", 414, 460, is_figures=True),
    Column("Highest level beaten", 460, 590),
)
_GAME_CHOICES = (EVERY_GAME.game, *GAMES)
_WIN = Column("Fastest wins", _WINS.left, _WINS.right - 16)
_UNCOUNTED = "Branches and games from outside, with help or with a typed number do not count."
_BALLOONS = {
    "game": "Use this menu to count only one of the games.",
    "rules": "Use this menu to count only the games by one set of rules, without the campaign’s battles.",
    "names": "Everyone who has finished a game, worked out from Past Games. To win is to rule the day, a streak is "
    "of wins in a row, and to resign is to lose. Marks are won in the campaign.",
    "wins": "The selected name’s fastest wins, by their rules and without battles. To watch one, double-click it.",
    "replay": "To watch the selected win, click here.",
    "done": "To close this window, click here.",
}


def open_hall_of_fame(services: Services, navigator: Navigator, documents: Documents) -> None:
    services.desktop.open(HallOfFame(services, navigator, documents))


class HallOfFame(LibraryWindow):
    """It opens on every game, at the name that played the latest one."""

    def __init__(self, services: Services, navigator: Navigator, documents: Documents) -> None:
        super().__init__(_WIDTH, _HEIGHT, "Hall of Fame", services, navigator, documents)
        self._tallies: dict[League, list[Tally]] = {}
        self._leagues: list[League] = []  # of the game chosen
        self._league: League | None = None  # until the library has been read or the player has chosen
        self._fastest: list[Result] = []
        self._marks: dict[str, int] = {}  # by `name_key`
        self.shown: list[Tally] = []
        self._add_controls()
        self.read_library()

    def _add_controls(self) -> None:
        self.add(PictureItem(Rect.sized(10, 5, 580, 64), picture("library/hall-of-fame")))
        self._names = self.add(ListBox(_NAMES, [], None, self._show_name, None, GENEVA_12, _NAME_ROW, self._draw_name))
        self._wins = self.add(ListBox(_WINS, [], None, None, self._replay, GENEVA_9, _WIN_ROW, self._draw_win))
        self._names.describe_row, self._wins.describe_row = self._name_in_words, self._win_in_words
        self._names.described_as, self._wins.described_as = "Names", "Fastest wins"
        self._names.headroom = self._wins.headroom = HEADROOM
        accuracies = Accuracies(self.services.library.cache / "accuracy")
        self._graph = self.add(AccuracyGraph(_GRAPH, accuracies, self.mark_damaged))
        self._rivals = self.add(RivalsBeaten(_RIVALS))
        games = ["Both", *(game.title() for game in GAMES)]
        self._game = self.add(PopUp(Rect(7, 74, 160, 94), games, 0, self._choose_game, "Game:"))
        self._rules = self.add(PopUp(Rect(176, 74, 590, 94), [""], 0, self._choose_rules, "Rules:"))
        self._empty = self.add(Label(_NAMES.inset(70, 0).moved(-8, 28), "", GENEVA_12, ASIDE, centred=True))
        self._advice = self.add(Label(Rect(10, _BUTTONS - 3, 410, _BUTTONS + 13), "", GENEVA_12))
        self.add(Label(Rect(10, _BUTTONS + 13, 414, _BUTTONS + 26), _UNCOUNTED, GENEVA_9, ASIDE))
        self._watch_button = self.add(Button(Rect.sized(_WIDTH - 181, _BUTTONS, 76, 20), "Replay", self._replay))
        done = self.add(Button(Rect.sized(_WIDTH - 89, _BUTTONS, 76, 20), "Done", self.close, True, cancel=True))
        controls = self._game, self._rules, self._names, self._wins, self._watch_button, done
        for control, balloon in zip(controls, _BALLOONS.values(), strict=True):
            control.balloon = balloon

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        draw_headings(surface, _COLUMNS, _NAMES)
        draw_headings(surface, [_WIN], _WINS)
        self.draw_reading(surface, Rect.sized(10, _BUTTONS - 1, 300, 12))

    def describe(self) -> Sequence[Part]:
        """The columns' headings are in each row's words."""
        return self.describe_controls()

    # What is chosen

    def show_entries(self) -> None:
        """Half a library would give wrong streaks, so nothing is shown until all has been read."""
        self._tallies = {} if self.is_reading else tallies(self.entries)
        names = campaigners(self.entries) if self._tallies else []
        self._marks = {name_key(name or DEFAULT_NAME): Progress(self.entries, name).mark_count for name in names}
        if self._league or not self._tallies:
            self._show_league(self._league or EVERY_GAME, self._names.selected or 0)
            return
        places = {entry.name: place for place, entry in enumerate(self.entries)}
        _, row = min((places[each.results[-1].entry.name], row) for row, each in enumerate(self._tallies[EVERY_GAME]))
        self._choose(EVERY_GAME, row)

    def _choose_game(self, index: int) -> None:
        self._choose(League(_GAME_CHOICES[index], None))

    def _choose_rules(self, index: int) -> None:
        self._choose(self._leagues[index])

    def _choose(self, league: League, row: int = 0) -> None:
        self._league = league
        self._show_league(league, row)

    def _show_league(self, league: League, row: int) -> None:
        played = [each for each in self._tallies if each.game == league.game]
        self._leagues = sorted({League(league.game, None), league, *played}, key=_order_in_menu)
        self._game.selected = _GAME_CHOICES.index(league.game)
        self._rules.options = [_rules_in_words(each) for each in self._leagues]
        self._rules.enabled = len(self._leagues) > 1
        self._rules.selected = self._leagues.index(league)
        self.shown = self._tallies.get(league, [])
        self._names.rows = [tally.name for tally in self.shown]
        self._names.select(min(row, len(self.shown) - 1))
        self._empty.visible = not self.shown
        self._empty.text = (
            "Reading Past Games…"
            if self.is_reading
            else f"No game{f' of {league.game.title()}' if league.game else ''} has counted yet.\n"
            "The first to rule the day will be remembered here."
        )
        self._show_name()

    @property
    def _tally(self) -> Tally | None:
        return self.shown[self._names.selected or 0] if self.shown else None

    @property
    def _takes_any_rules(self) -> bool:
        return self._league is None or self._league.options is None

    def _show_name(self, _row: int = 0) -> None:
        tally = self._tally or Tally("")
        self._fastest = tally.fastest_by_rules() if self._takes_any_rules else tally.fastest
        self._rivals.levels = tally.rivals_beaten()
        self._wins.rows = [str(win.turns) for win in self._fastest]
        self._wins.select(0)
        self._wins.enabled = self._watch_button.enabled = bool(self._fastest)
        self._graph.show(tally.results)
        self._advice.text = _advice_for(self._tally) if self._tally else ""

    def _replay(self, _row: int = 0) -> None:
        self.replay(self._fastest[self._wins.selected or 0].entry)

    # The rows

    def _marks_of(self, tally: Tally) -> int:
        return self._marks.get(name_key(tally.name), 0)

    def _name_in_words(self, index: int) -> str:
        tally = self.shown[index]
        figures = (
            f"{counted(tally.days_ruled, 'day')} ruled in {counted(len(tally.results), 'game')}",
            f"a streak of {tally.streak}, at best {tally.longest_streak}",
            counted(self._marks_of(tally), "mark"),
            *([f"has beaten {a_level(tally.level_beaten)}"] if tally.level_beaten else []),
        )
        return f"{tally.name}: {'; '.join(figures)}"

    def _draw_name(self, surface: Surface, index: int, row: Rect) -> None:
        tally, baseline = self.shown[index], row.top + 15
        Column("", _NAME.left - 4, _NAME.left + 30, True).write(surface, f"{index + 1}.", baseline, GENEVA_9, ASIDE)
        _NAME._replace(left=_NAME.left + 22).write(surface, tally.name, baseline, SYSTEM_FONT)
        figures = tally.days_ruled, len(tally.results), tally.streak, tally.longest_streak, self._marks_of(tally)
        for column, figure in zip(_FIGURES, figures, strict=True):
            column.write(surface, f"{figure:,}", baseline, SYSTEM_FONT if column is _FIGURES[0] else GENEVA_12)
        words = _LEVEL._replace(left=_LEVEL.left + 22)
        if tally.level_beaten:
            surface.draw_centred(picture(f"library/medal-{tally.level_beaten}"), Point(_LEVEL.left + 14, row.centre.y))
            words.write(surface, LEVELS[tally.level_beaten], baseline, GENEVA_12)
        else:
            words.write(surface, "none yet", baseline, GENEVA_9, ASIDE)

    def _draw_win(self, surface: Surface, index: int, row: Rect) -> None:
        win, words = self._fastest[index], _WIN._replace(left=_WIN.left + 22)
        surface.draw_centred(emblem(win.seat), Point(_WIN.left + 14, row.centre.y))
        words.write(surface, counted(win.turns, "turn"), row.top + 14, SYSTEM_FONT)
        words._replace(is_figures=True).write(surface, abbreviated_date(win.date), row.top + 14, colour=ASIDE)
        words.write(surface, self._circumstances(win), row.top + 27, colour=ASIDE)

    def _win_in_words(self, index: int) -> str:
        win = self._fastest[index]
        return f"{counted(win.turns, 'turn')}, {abbreviated_date(win.date)}, {self._circumstances(win)}"

    def _circumstances(self, win: Result) -> str:
        if self._takes_any_rules:
            return f"{win.league.game.title()}: {_rules_in_words(win.league)}"
        return f"against {_rivals_of(win)}"


def _rules_in_words(league: League) -> str:
    if league.options is None:
        return "Any, battles too"
    rules, settings = rules_of(league.game), dict(league.options)
    words = preset_of(rules, settings) or describe_settings(rules, settings)
    return SYSTEM_FONT.fit(words or "The usual rules", 520)


def _order_in_menu(league: League) -> tuple[bool, int, str]:
    if league.options is None:
        return False, -1, ""
    return preset_of(rules_of(league.game), dict(league.options)) is None, len(league.options), _rules_in_words(league)


def _rivals_of(win: Result) -> str:
    """Such as "Bob and two Adepts"."""
    names, rivals = names_in(win.summary), win.summary.setup.players.items()
    people = [names.get(seat, "a friend") for seat, kind in rivals if kind == HUMAN and seat != win.seat]
    return listed([*people, *computers_in_words(win.summary.setup)])


def _advice_for(tally: Tally) -> str:
    if tally.level_beaten == MASTER:
        return f"{tally.name} has beaten a Master. There is no higher level."
    return f"Next for {tally.name}: to beat {a_level((tally.level_beaten or 0) + 1)}."
