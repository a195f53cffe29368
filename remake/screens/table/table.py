"""A seat's window on a live game, whichever it is. A subclass turns input into actions."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Generic

from remake.core.game import S, View
from remake.core.seats import PUBLIC
from remake.match import Match
from remake.players import judge_of
from remake.screens.scenery.renderer import Cue, Performance, Renderer, Scene, Script, hold
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.screens.table.advice import Advice
from remake.session.access import SeatAccess
from remake.toolbox.balloons import Balloon
from remake.toolbox.events import Event, Key, KeyDown, MouseDown
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.pictures import preload
from remake.toolbox.graphics.surface import Surface

DRAG_DISTANCE = 6  # a press that travels no further is a click

_HURRY = 40  # ticks of animation in each of the clock
_BEAT_TICKS = 9  # before a computer acts, in which it thinks


class Table(GameScreen, Generic[S]):
    """It is either busy with a performance, or waits for a human to choose."""

    TYPED_AHEAD: ClassVar[str] = ""  # the keys that still count when they are typed during an animation

    def __init__(self, services: Services, navigator: Navigator, access: SeatAccess, renderer: Renderer[S]) -> None:
        super().__init__(services, navigator, access.game)
        self.access, self.renderer = access, renderer
        self.view: View[S] = access.view(PUBLIC)
        self.advice = Advice(services, renderer)
        self.add(self.advice.stop_tips)
        self.typed_ahead: list[str] = []
        self.on_finish: Callable[[], object] = navigator.main_menu
        self._unadorned: Scene = renderer.still(self.view)
        self.scene = self._unadorned  # as it is drawn
        self._performance: Performance | None = None
        self._then: Callable[[], object] = self.go_on
        self._in_beat = self._hurried = False
        self._pause_shown = ""

    def begin(self) -> None:
        judge_of(self.game)  # its weights load now, and not in the middle of an animation
        preload(self.game)
        self.view = self.access.view(self.seat)
        self._show(self.renderer.still(self.view))
        self.run(self.renderer.opening(self.view) if self.access.position == 0 else (), self.go_on)
        self._advance(1)

    @property
    def may_have_match(self) -> bool:
        return self.access.may_have_match

    def whole_match(self) -> Match:
        return self.access.whole_match()

    # What a subclass provides

    @property
    def seat(self) -> str:
        """A lone human sees what is theirs to see. Several share the screen, so it shows what is public."""
        seats = self.access.seats
        return seats[0] if len(seats) == 1 else PUBLIC

    def await_choice(self) -> None:
        """A human is to act. End with `wait`, `play` or `run`."""
        raise NotImplementedError

    def waiting_scene(self) -> Scene:
        """The position with the player's half-made choice on it. Call `refresh` when that changes."""
        raise NotImplementedError

    def choose_with(self, event: Event) -> bool:
        """Take the mouse or a key while waiting, and say whether it was of use."""
        raise NotImplementedError

    def adorn(self, scene: Scene) -> Scene:
        """A last touch for every scene, moving or still."""
        return scene

    def perform(self, before: View[S], after: View[S]) -> Script:
        return self.renderer.perform(before, after)

    # The course of the game

    @property
    def is_waiting(self) -> bool:
        return self._performance is None and not self.access.is_over

    def play(self, action: str) -> None:
        if self.access.must_choose:  # a dialog may have stayed open while the seat was taken over
            self.access.play(action)
            self._show_next_action()

    def run(self, script: Iterable[Cue], then: Callable[[], object]) -> None:
        self._performance, self._then = Performance(script), then
        self.advice.hints = []
        self.invalidate()

    def go_on(self) -> None:
        access = self.access
        self._in_beat = self._hurried = False
        self.view = access.view(self.seat)
        if access.is_behind:
            self._show_next_action()
        elif access.is_over:
            self._show(self.renderer.still(self.view))
            self.on_finish()
        elif access.must_choose:
            self.await_choice()
        elif access.awaits_computer:
            self._in_beat = True
            self.run(hold(self.renderer.still(self.view), _BEAT_TICKS), self._end_beat)
        else:
            self.run(self._stand_by(), self.go_on)

    def _end_beat(self) -> None:
        self._in_beat = False
        self.access.let_computer_act()
        self._show_next_action()

    def _show_next_action(self) -> None:
        self.run(self.perform(*self.access.follow(self.seat)), self.go_on)

    def _stand_by(self) -> Script:
        """While someone at another table chooses."""
        still = self.renderer.still(self.view)
        while self.access.awaits_another_table:
            yield still
        self.typed_ahead.clear()

    def wait(self) -> None:
        self._hurried = False
        self.refresh()
        while self.typed_ahead and self.is_waiting:
            self.choose_with(KeyDown(self.typed_ahead.pop(0)))

    def refresh(self) -> None:
        self._show(self.waiting_scene() if self.is_waiting else self._unadorned)

    @property
    def can_hint(self) -> bool:
        return self.is_waiting and len(self.view.legal_actions()) > 1 and not self.services.pause.notice

    def hint(self) -> None:
        self.advice.hint(self.game, self.view)
        self.advice.tick()
        self.invalidate()

    def undo(self) -> None:
        self.access.undo()
        self.typed_ahead.clear()
        self._performance, self.advice.hints = None, []
        self.go_on()
        self.invalidate()

    # The screen

    def tick(self) -> None:
        notice = self.services.pause.notice
        if notice != self._pause_shown:
            self._pause_shown = notice
            self.invalidate()
        if not notice and not self.desktop.windows:  # nothing should happen unseen, behind the help
            self._advance(_HURRY if self._hurried else self.services.speed)
            if self._in_beat and not self.is_stale:  # a computer thinks in the ticks that have nothing to draw
                self.access.let_computer_think()
            elif self.is_waiting and not self.access.must_choose:  # the seat has been taken over
                self.go_on()
        self.advice.tick()

    def dispatch(self, event: Event) -> None:
        pause = self.services.pause
        if event == KeyDown(Key.ESCAPE) and not self.backs_out():
            self.navigator.main_menu()
        elif pause.notice and isinstance(event, MouseDown | KeyDown):
            pause.by_menu = False
        elif not self.is_waiting and isinstance(event, MouseDown | KeyDown):
            self._hurry(event)
        else:
            super().dispatch(event)

    def backs_out(self) -> bool:
        """Whether Escape has something smaller to close than the game."""
        return False

    def key(self, event: KeyDown) -> bool:
        if letter_of(event) == "h" and self.can_hint:
            self.hint()
            return True
        return self.choose_with(event)

    def handle(self, event: Event) -> None:
        if self.is_waiting and not isinstance(event, KeyDown) and not self.services.pause.notice:
            self.choose_with(event)

    def draw(self, surface: Surface) -> None:
        self.scene.draw(surface)
        self.advice.draw(surface, self.view)

    def show_on(self, display: Surface) -> None:
        """Straight onto the display: a scene keeps its own pictures, so a copy of the whole would only cost time."""
        self.render_on(display)
        self.services.pause.draw(display)

    def balloon(self, point: Point) -> Balloon | None:
        found = self.renderer.balloon(self.view, point)
        return Balloon(*found) if found else None

    def _hurry(self, event: MouseDown | KeyDown) -> None:
        if (
            isinstance(event, MouseDown)
            and self.advice.stop_tips.visible
            and self.advice.stop_tips.rect.contains(event.at)
        ):
            super().dispatch(event)
            return
        self._hurried = True
        letter = letter_of(event) if isinstance(event, KeyDown) else None
        if letter and letter in self.TYPED_AHEAD and letter not in self.typed_ahead:
            self.typed_ahead.append(letter)

    def _advance(self, ticks: float) -> None:
        performance = self._performance
        if performance is None:
            return
        performance.advance(ticks, None if self._hurried else self.services.play_sound)
        if performance.scene:
            self._show(performance.scene)
        if performance.finished:
            self._performance = None
            self._then()

    def _show(self, scene: Scene) -> None:
        self._unadorned = scene
        if (adorned := self.adorn(scene)) != self.scene:
            self.scene = adorned
            self.invalidate()


def letter_of(event: KeyDown) -> str | None:
    """The character of a key typed without Command, in lower case."""
    return event.key.lower() if isinstance(event.key, str) and not event.command else None
