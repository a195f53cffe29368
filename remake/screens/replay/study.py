"""Studying one decision of a replay: every choice with its chance, variations to try, and a deeper look."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from remake.core.seats import ALL_SEEING, named, renamed
from remake.core.words import counted
from remake.match import Match
from remake.players import judge_of
from remake.players.coach.decisions import ranked
from remake.players.coach.rollouts import Rollouts
from remake.players.coach.variation import Variation
from remake.players.coach.words import percent
from remake.players.judge import POINT
from remake.screens.replay import standings
from remake.screens.replay.choice_list import ChoiceList, ChoiceRow
from remake.screens.replay.commands import Command, menu_of, obey
from remake.screens.replay.controller import LOWER, UPPER, Counter, Knob, cells
from remake.screens.replay.look import FRAME, draw_panel
from remake.screens.replay.playhead import renderer_for
from remake.screens.rivals.presence import draw_faces
from remake.screens.scenery import theme
from remake.screens.scenery.renderer import Performance, Scene, Script
from remake.screens.services.game_screen import MatchScreen
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.outline import describe_controls
from remake.toolbox.description import Part, details, status
from remake.toolbox.events import Key, KeyDown
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.menus.menu import Menu

MOST_DEALS = 1000  # after which Look Deeper stops by itself

_DECISIONS_IN_A_TICK = 4
_PACE = 2  # of animations, against the table's


class Study(MatchScreen):
    """The table shows what the seat to act sees, or every secret if the game is over and the replay showed them."""

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        match: Match,
        position: int,
        viewpoint: str,
        leave: Callable[[], object],
    ) -> None:
        super().__init__(services, navigator, match)
        self._position, self._viewpoint = position, viewpoint
        self._judge = judge_of(self.game)
        self._renderer = renderer_for(match, with_rivals=services.preferences.current.rivals)
        self._name = self._renderer.seating.name_of
        self.variation = Variation.from_match(match, position)
        self._tried: list[tuple[int, str]] = []  # for each choice: how long the variation was before it, and its words
        self._rollouts: dict[tuple[str, ...], Rollouts] = {}  # by the variation's actions, so that no work is lost
        self._performance: Performance | None = None
        self._deepening: Iterator[None] | None = None
        self._scene: Scene
        self._commands = self._make_commands(leave)
        sidebar = self._renderer.sidebar
        self._foot = sidebar._replace(top=sidebar.bottom - 26 - standings.ROW * len(match.players))
        self.choices = self.add(
            ChoiceList(sidebar._replace(bottom=self._foot.top + FRAME - 1), self.invalidate, self.try_choice)
        )
        self._status = self.add(Counter(UPPER, balloon="This shows the variation that you are trying."))
        self._knobs = {
            self.add(Knob(cell, command.label, None, command.action, command.balloon, repeats=False)): command
            for cell, command in zip(cells(LOWER, 113, 113, 113, None), self._commands, strict=True)
        }
        self._arrive()

    def _make_commands(self, leave: Callable[[], object]) -> list[Command]:
        def has_choices() -> bool:
            return bool(self.variation.legal_actions())

        def may_look() -> bool:  # a guest's rollouts would take the host's time from everyone else
            return has_choices() and self.services.has_library and not self._performance

        look = "play the best choices out on imagined deals, or to stop that"
        return [
            Command("Step Back", "take back the last choice", (Key.LEFT,), self.step_back, lambda: bool(self._tried)),
            Command("Try It", "play the selected choice", (Key.RIGHT, Key.RETURN), self.try_choice, has_choices),
            Command("Look Deeper", look, ("d",), self.look_deeper, may_look, lambda: self.is_looking),
            Command("Back to Replay", "go back to the replay", (Key.ESCAPE, "y", "a"), leave),
        ]

    @property
    def seat(self) -> str:
        """The replay's point of view, to which exports of the true game keep, whoever is to act in the variation."""
        return self._viewpoint

    @property
    def _seat_shown(self) -> str:
        return ALL_SEEING if self._viewpoint == ALL_SEEING and self.match.is_closed else self.variation.state.player

    @property
    def turn(self) -> int:
        return self.match.state_at(self._position).turn - 1

    @property
    def is_looking(self) -> bool:
        return self._deepening is not None

    def menus(self) -> list[Menu]:
        return [menu_of("Analysis", [self._commands], "Use this menu to try choices. Its keys work without ⌘ too.")]

    # Commands

    def try_choice(self) -> None:
        """Play the selected choice, and any steps after it that leave no choice."""
        if self._performance:
            self._arrive()
            return
        variation, seat, row = self.variation, self._seat_shown, self.choices.rows[self.choices.selected]
        self._tried.append((len(variation.actions), row.headline))
        scripts: list[Script] = []
        actions: tuple[str, ...] = (row.action,)
        while len(actions) == 1:
            before = variation.view(seat)
            variation.play(actions[0])
            scripts.append(self._renderer.perform(before, variation.view(seat)))
            actions = variation.legal_actions()
        self._performance, self._deepening = Performance(chain(*scripts)), None

    def step_back(self) -> None:
        length, _ = self._tried.pop()
        undone = self.variation.actions[length]
        while len(self.variation.actions) > length:
            self.variation.take_back()
        self._arrive(undone)

    def look_deeper(self) -> None:
        rollouts = self.rollouts
        deals = (rollouts.one_more_deal() for _ in range(rollouts.deals, MOST_DEALS))
        self._deepening = None if self.is_looking else chain.from_iterable(deals)
        self._list(self._selected)

    # The screen

    def tick(self) -> None:
        if self._performance:
            self._performance.advance(_PACE * self.services.speed, self.services.play_sound)
            self._scene = self._performance.scene or self._scene
            self.invalidate()
            if self._performance.finished:
                self._arrive()
        elif self._deepening and not self.is_stale:  # think only in ticks that have nothing to draw
            deals = self.rollouts.deals
            if not list(islice(self._deepening, _DECISIONS_IN_A_TICK)):
                self._deepening = None
            if self.rollouts.deals != deals or not self.is_looking:
                self._list(self._selected)

    def key(self, event: KeyDown) -> bool:
        if event.key in (Key.UP, Key.DOWN):
            self.choices.select(self.choices.selected + (1 if event.key is Key.DOWN else -1))
        elif event.key in (Key.PAGE_UP, Key.PAGE_DOWN):
            self.choices.turn_page(1 if event.key is Key.PAGE_DOWN else -1)
        obey(self._commands, event)
        return True

    def draw(self, surface: Surface) -> None:
        renderer, foot = self._renderer, self._foot
        self._scene.draw(surface)
        draw_faces(surface, renderer, self._shown)
        surface.fill(renderer.sidebar.inset(-2), BLACK)
        draw_panel(surface, "leather", foot)
        title = f"As {self._name(self._known.seat)} knows it" if self.choices.rows else "The game is over"
        title = GENEVA_9.fit(title, foot.width - 2 * FRAME)
        theme.write_shadowed(surface, GENEVA_9, title, Point(foot.centre.x, foot.top + 16), theme.GOLD, centred=True)
        standings.draw_standings(surface, foot.inset(10, 19), renderer, self._shown, self._chances)
        if self._selected and not self._performance:
            renderer.point_out(surface, self._shown, {self._selected: f"No. {self.choices.selected + 1}"})

    def describe(self) -> Sequence[Part]:
        return [
            status(self._status.text),
            *self._renderer.describe_hand(self._shown),
            *describe_controls([*self._knobs, self.choices]),
            details("The position in words", self._renderer.describe_position(self._shown)),
        ]

    def balloon(self, point: Point) -> Balloon | None:
        found = None if self._foot.contains(point) else self._renderer.balloon(self._shown, point)
        return Balloon(*found) if found else None

    @property
    def _selected(self) -> str | None:
        return self.choices.rows[self.choices.selected].action if self.choices.rows else None

    def _arrive(self, selected: str | None = None) -> None:
        """Come to rest at the end of the variation."""
        variation = self.variation
        self._known, self._shown = variation.view(variation.state.player), variation.view(self._seat_shown)
        self._scene, self._performance = self._renderer.still(self._shown), None
        self._chances = self._judge.chances(self._known)
        self._reasons = {action: self._judge.reason(self._known, action) for action in variation.legal_actions()}
        if (key := tuple(variation.actions)) not in self._rollouts:
            choices = ranked(self._judge, self._known) if variation.legal_actions() else []
            self._rollouts[key] = Rollouts(self.match.rules, self._known, choices)
        self.rollouts = self._rollouts[key]
        self._deepening = None
        self._list(selected)

    def _list(self, selected: str | None) -> None:
        estimates, played = self.rollouts.estimates(), self._played_here()
        self.choices.rows = [
            ChoiceRow(
                action,
                renamed(self.match.rules.describe(self._known.state, action), self._name),
                percent(chance) + ("" if margin is None else f" ±{margin / POINT:.1f}"),
                renamed(self._reasons[action], self._name),
                action == played,
            )
            for action, chance, margin in estimates
        ]
        self.choices.selected = next((place for place, each in enumerate(estimates) if each.action == selected), 0)
        self._status.text = self._where()
        for knob, command in self._knobs.items():
            knob.enabled = command.enabled()
            knob.label = "Stop Looking" if command.checked() else command.label

    def _played_here(self) -> str | None:
        """What the game's own player chose, while the variation follows the game."""
        match, actions = self.match, self.variation.actions
        position = self._position + len(actions)
        follows = match.is_closed and actions == match.actions[self._position : position]
        return match.action_at(position) if position < match.length and (follows or not actions) else None

    def _where(self) -> str:
        state, name = self.variation.state, self._name
        if self.is_looking or self.rollouts.deals:
            deals = counted(self.rollouts.deals, "imagined deal")
            return (
                f"{'Looking deeper' if self.is_looking else 'Looked deeper'}: the best choices, played on in {deals}."
            )
        now = (
            f"{named(state.winners, name)} won."
            if state.winners
            else f"Turn {state.turn}: {name(state.player)} to choose."
        )
        if not self._tried:
            return now
        deal = "" if self.match.is_closed else ", on an imagined deal"
        return f"Trying {counted(len(self._tried), 'choice')}{deal}. {now}"
