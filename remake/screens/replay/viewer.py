"""The replay viewer."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import partial

from remake.core.seats import ALL_SEEING, PUBLIC
from remake.match import Match
from remake.match.transcript import fair_seat
from remake.players.coach.decisions import may_judge
from remake.screens.replay import controller
from remake.screens.replay.branch import BranchDialog
from remake.screens.replay.coach import analysis_of
from remake.screens.replay.coach_notes import CoachNote, note_at
from remake.screens.replay.commands import Command, command_groups, menu_of, obey
from remake.screens.replay.controller import BAR, LOWER, UPPER, Counter, Knob, SmallPopUp, Timeline, cells
from remake.screens.replay.film.screen import show_highlights
from remake.screens.replay.graph import SidebarGraph
from remake.screens.replay.look import FRAME
from remake.screens.replay.playhead import Playhead
from remake.screens.replay.review import open_review
from remake.screens.replay.spoilers import ask_for, cost_of_help
from remake.screens.replay.study import Study
from remake.screens.replay.turn_list import TurnList
from remake.screens.rivals.presence import draw_faces
from remake.screens.scenery.narration import Narration
from remake.screens.scenery.seating import Seating, seating_for
from remake.screens.services.game_screen import MatchScreen
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.session.session import Help
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.outline import describe_controls
from remake.toolbox.description import Part, details, status
from remake.toolbox.events import Event, Key, KeyDown, MouseDown, Scrolled
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Mask, Surface
from remake.toolbox.menus.menu import Menu

SPEEDS = {"¼×": 0.25, "½×": 0.5, "1×": 1, "2×": 2, "4×": 4, "8×": 8, "16×": 16}
_FASTEST_WITH_SOUND = 2
_LONG_GAME = 300  # actions; the coach takes two positions of such a game in a tick, and one of a shorter
_TURNS_IN_A_PAGE = 10


class Viewer(MatchScreen):
    """It opens playing from the start, or else standing after a `turn` or at a `position`. It only reads the match.

    An `invitation` starts a game for someone who came by a link, and gets a button.
    """

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        match: Match,
        turn: int | None = None,
        position: int | None = None,
        invitation: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(services, navigator, match)
        if turn is not None:
            position = match.end_of_turn(turn)
        self._has_rivals = services.preferences.current.rivals
        self.playhead = Playhead(match, fair_seat(match), position or 0, with_rivals=self._has_rivals)
        self.playing = position is None and not self.playhead.at_end
        self.analysis = analysis_of(match, self.seat)
        self.note: CoachNote | None = None
        self.viewpoints = {
            ALL_SEEING: ("All Secrets", "see every secret"),
            PUBLIC: ("As an Onlooker", "see only what everyone saw"),
            **{each.seat: (f"As {each.in_full}", f"see only what {each.called} saw") for each in self._seating},
        }
        self._allowed = {self.seat, PUBLIC}
        self._withholds_advice = bool(cost_of_help(services, match))  # until the player has agreed to its cost
        self._marks = {
            position + 1: marks
            for position in range(match.length)
            if (marks := {event.mark for event in match.events_between(position, position + 1, PUBLIC) if event.mark})
        }
        self._marked = list(self._marks)
        self._groups = command_groups(self)
        self._commands = {command.label: command for group in self._groups for command in group}
        self._knobs: dict[Knob, Command] = {}
        self._add_sidebar(self.playhead.renderer.sidebar)
        self._add_controller(invitation)
        self._shown: object = None
        self._narration = Narration()
        self.playhead.advance(self.playing)  # so that the game is not seen dealt before it is dealt
        self._follow()

    @property
    def seat(self) -> str:
        return self.playhead.seat

    @property
    def turn(self) -> int:
        return self.playhead.turn

    @property
    def speed(self) -> float:
        return list(SPEEDS.values())[self._speed.selected]

    @property
    def plays_by_itself(self) -> bool:
        return self.playing and not self.services.pause.notice

    @property
    def _seating(self) -> Seating:
        return self.playhead.renderer.seating

    def menus(self) -> list[Menu]:
        return [menu_of("Replay", self._groups, "Use this menu to move through the game. Its keys work without ⌘ too.")]

    # Commands

    def seek(self, position: int, pause: bool = False) -> None:
        self.playhead.seek(position)
        self.playing = self.playing and not pause
        self._follow()

    def toggle_play(self) -> None:
        if self.playhead.at_end:
            self.playhead.seek(0)
        self.playing = not self.playing
        self._follow()

    def can_change_speed(self, step: int) -> bool:
        return 0 <= self._speed.selected + step < len(SPEEDS)

    def change_speed(self, step: int) -> None:
        self._speed.selected += step

    def is_seen_as(self, seat: str) -> bool:
        return seat == self.seat

    def ask_to_see_as(self, seat: str) -> None:
        if self._allowed & {seat, ALL_SEEING}:
            self._see_as(seat)
        else:
            self._ask_for_secrets(seat, partial(self._see_as, seat))

    def _ask_for_secrets(self, seat: str, then: Callable[[], object]) -> None:
        def grant() -> None:
            self._allowed.add(seat)
            then()

        secrets = "every secret" if seat == ALL_SEEING else f"what only {self._seating.name_of(seat)} knows"
        self._ask_for(Help.SECRETS, grant, secrets)

    def _ask_for(self, wanted: Help, then: Callable[[], object], spoils: str = "") -> None:
        def granted() -> None:
            self._withholds_advice, self._shown = False, None
            then()

        self.playing = False
        self._follow()
        ask_for(self.services, self.match, wanted, granted, spoils)

    def review(self) -> None:
        show = partial(self.seek, pause=True)
        self._ask_for(Help.ADVICE, partial(open_review, self.services, self.navigator, self.match, self.seat, show))

    def study(self) -> None:
        position = self.decision_from_here()
        assert position is not None
        self.seek(position, pause=True)
        if not any(may_judge(self.match, position, seat) for seat in self._allowed):
            player = self.match.state_at(position).player
            self._ask_for_secrets(player, self.study)
            return
        back = partial(self.navigator.show, self)
        study = partial(Study, self.services, self.navigator, self.match, position, self.seat, back)
        self._ask_for(Help.ADVICE, lambda: self.navigator.show(study()))

    def highlights(self) -> None:
        """Those of an unfinished game give no chances, so they are not advice."""
        self.playing = False
        self._follow()
        show_highlights(self.services, self.navigator, self.match, self.seat)

    def decision_from_here(self) -> int | None:
        match, ahead = self.match, range(self.playhead.position, self.match.length + 1)
        return next((each for each in ahead if len(match.rules.legal_actions(match.state_at(each))) > 1), None)

    def can_play_from_here(self) -> bool:
        return self.services.has_library and not self.playhead.view.state.winners

    def play_from_here(self) -> None:
        self.seek(self.playhead.position, pause=True)
        self.desktop.open(BranchDialog(self.match, self.playhead.position, self._play_branch))

    def _play_branch(self, branch: Match) -> None:
        self._ask_for(Help.SECRETS, partial(self.navigator.play, branch))  # it has this game's cards to come

    # Where a jump back (-1) or on (1) would land, if anywhere

    def action_from_here(self, step: int) -> int | None:
        return self._neighbour(range(self.match.length + 1), step)

    def turn_from_here(self, step: int) -> int | None:
        turns = range(max(self.turn - 1, 0), self.turn + 2)
        if self.playing and step < 0:  # or the turn under way would only start again
            return self.match.end_of_turn(max(self.turn - 2, 0))
        return self._neighbour([self.match.end_of_turn(turn) for turn in turns], step)

    def mark_from_here(self, step: int) -> int | None:
        """A paused replay shows what came of the marked action. A running one starts just before it."""
        if not self.playing:
            return self._neighbour(self._marked, step)
        under_way = self.playhead.position + 1
        place = bisect_right(self._marked, under_way) if step > 0 else bisect_left(self._marked, under_way) - 1
        return self._marked[place] - 1 if 0 <= place < len(self._marked) else None

    def mistake_from_here(self, step: int) -> int | None:
        return self._neighbour([mistake.position for mistake in self.analysis.mistakes], step)

    def _neighbour(self, positions: Sequence[int], step: int) -> int | None:
        playhead = self.playhead
        place = bisect_right(positions, playhead.position) if step > 0 else bisect_left(positions, playhead.told) - 1
        return positions[place] if 0 <= place < len(positions) else None

    # The screen

    def tick(self) -> None:
        if not self.services.pause.notice:
            if self.playing and not (self._timeline.pressed or self._graph.pressed):
                self.playhead.advance(
                    self.speed, self.services.play_sound if self.speed <= _FASTEST_WITH_SOUND else None
                )
            self.analysis.advance(2 if self.match.length >= _LONG_GAME else 1)
        self._follow()

    def dispatch(self, event: Event) -> None:
        if event == KeyDown(Key.ESCAPE):
            self.navigator.go_back()
        elif self.services.pause.notice and isinstance(event, MouseDown | KeyDown | Scrolled):
            return
        elif not (isinstance(event, MouseDown) and self._is_on_note(event.at)):
            super().dispatch(event)

    def key(self, event: KeyDown) -> bool:
        """Every command has a key of its own, so no key goes on to the controls."""
        if event.key in (Key.PAGE_UP, Key.PAGE_DOWN):
            turn = self.turn + (_TURNS_IN_A_PAGE if event.key is Key.PAGE_DOWN else -_TURNS_IN_A_PAGE)
            self.seek(self.match.end_of_turn(turn))
        obey(self._commands.values(), event)
        return True

    def draw(self, surface: Surface) -> None:
        playhead = self.playhead
        playhead.scene.draw(surface)
        draw_faces(surface, playhead.renderer, playhead.view)
        surface.fill(playhead.renderer.sidebar.inset(-2), BLACK)  # or the table's own panels would peep out
        if self.note:
            playhead.renderer.point_out(surface, playhead.view, self.note.labels)

    def describe(self) -> Sequence[Part]:
        renderer, view = self.playhead.renderer, self.playhead.view
        told_otherwise = self._turn_list, self._graph, self._counter
        return [
            status(f"{self._counter.text}.", self.playhead.scene.messages.prompt),
            *renderer.describe_hand(view),
            *(self.note.describe() if self.note else ()),
            *describe_controls(control for control in self.controls if control not in told_otherwise),
            details("The position in words", [*renderer.describe_position(view), *self._graph.describe()]),
            self._narration.describe(view, renderer.seating),
        ]

    def show_on(self, display: Surface) -> None:
        super().show_on(display)
        if self.note:  # drawn last, since it lies over the list of turns
            self.note.draw(display, self._note_room)
        self.services.pause.draw(display)

    def balloon_at(self, at: Point) -> Balloon | None:
        if self._is_on_note(at):
            text = "The coach’s note on the choice that comes next, judged by what its player could know."
            return Balloon(text, self._note_room)
        return super().balloon_at(at)

    def balloon(self, point: Point) -> Balloon | None:
        found = self.playhead.renderer.balloon(self.playhead.view, point)
        return Balloon(*found) if found else None

    def _is_on_note(self, at: Point) -> bool:
        return self.note is not None and self.note.rect_in(self._note_room).contains(at)

    def _see_as(self, seat: str) -> None:
        self.playhead.seat, self.analysis = seat, analysis_of(self.match, seat)
        self.seek(self.playhead.position)

    def _follow(self) -> None:
        """Bring everything into line with the playhead. What has not changed is not drawn again."""
        playhead, turns = self.playhead, self._turn_list
        if (has_rivals := self.services.preferences.current.rivals) != self._has_rivals:
            self._has_rivals = has_rivals
            playhead.renderer.seating = turns.seating = seating_for(self.match, with_rivals=has_rivals)
            playhead.seek(playhead.position)
        self.playing = self.playing and not playhead.at_end
        if (turns.told, turns.seat) != (playhead.told, self.seat):
            turns.seat = self.seat
            turns.follow(playhead.told)
        self._timeline.position = self._graph.position = playhead.position
        self._graph.update(self.analysis)
        if self._graph.view is not playhead.view:
            self._graph.view = playhead.view
        self._counter.text = self._reading()
        for knob, command in self._knobs.items():
            knob.enabled = command.enabled()
        resting = None if self.playing or playhead.in_action else playhead.position
        judged = resting is not None and resting < len(self.analysis.chances), self.analysis.done
        if (shown := (playhead.scene, resting, judged, self.playing, self.services.pause.notice)) != self._shown:
            self._shown = shown
            self._play.label = "Pause" if self.playing else "Play"
            self._play.sign = controller.PAUSE if self.playing else controller.PLAY
            name = self._seating.name_of
            self.note = None if resting is None or self._withholds_advice else note_at(self.analysis, resting, name)
            self.invalidate()

    def _reading(self) -> str:
        turn, playhead = self.turn, self.playhead
        if not playhead.told:
            return "The beginning"
        is_over = not (self.playing or playhead.in_action) and playhead.view.state.turn > turn
        return f"{'After turn' if is_over else 'Turn'} {turn} of {self.match.turn_count}"

    # Laying out

    def _add_sidebar(self, sidebar: Rect) -> None:
        playhead = self.playhead
        self._graph = SidebarGraph(playhead.renderer, playhead.view, self.analysis, partial(self.seek, pause=True))
        above = sidebar._replace(bottom=self._graph.rect.top + FRAME - 1)
        self._turn_list = self.add(TurnList(above, self.match, self.seat, self._seating, self.seek))
        self._note_room = above.inset(FRAME + 2)
        self.add(self._graph)

    def _add_controller(self, invitation: Callable[[], object] | None) -> None:
        """The few things that everyone needs. The rest are in the menu."""
        back, play, on, middle, highlights, last = cells(BAR, 42, 46, 42, None, 70, 82 if invitation else 52)
        self._add_knob(back, "Back", controller.BACK, "Previous Turn", repeats=True)
        self._play = self._add_knob(play, "Play", controller.PLAY, "Play")
        self._add_knob(on, "Next", controller.NEXT, "Next Turn", repeats=True)
        track = middle._replace(bottom=UPPER.bottom)
        self._timeline = self.add(Timeline(track, self.match.length, self._marks, self.seek))
        counter, speed = cells(middle._replace(top=LOWER.top), None, 38)
        self._counter = self.add(Counter(counter, balloon="This shows where you are in the game."))
        balloon = f"Use this menu, or - and =, to set the speed. There is no sound above {_FASTEST_WITH_SOUND}×."
        self._speed = self.add(SmallPopUp(speed, list(SPEEDS), list(SPEEDS.values()).index(1), balloon=balloon))
        self._speed.described_as = "Speed"
        self._add_knob(highlights, "Highlights", controller.STAR, "Highlights")
        if invitation:
            balloon = "To start a game of your own, click here."
            self.add(Knob(last, "Play a Game", controller.PAWN, invitation, balloon, repeats=False))
        else:
            self._add_knob(last, "Review", controller.CHART, "Review…")

    def _add_knob(self, rect: Rect, label: str, sign: Mask, command_label: str, repeats: bool = False) -> Knob:
        command = self._commands[command_label]
        knob = self.add(Knob(rect, label, sign, command.action, command.balloon, repeats))
        self._knobs[knob] = command
        return knob
