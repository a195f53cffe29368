"""Following a live game action by action, at one table's own pace."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain, repeat
from typing import Generic, Protocol

from remake.core.game import S, View
from remake.core.seats import PUBLIC
from remake.players.deliberation import warming_up
from remake.players.steps import Work
from remake.screens.scenery.renderer import Cue, Performance, Renderer, Scene, Script, hold
from remake.screens.table.kind import TableKind
from remake.screens.table.time_to_undo import TimeToUndo
from remake.session.access import SeatAccess
from remake.toolbox.graphics.pictures import preload

_HURRY = 40  # ticks of animation in each of the clock
_BEAT_TICKS = 5  # before each action of a computer; always the same, or it would tell how many choices a hand has


class Stage(Protocol[S]):
    """Where a follower shows the game, and finds a human to choose. A `Table` is one."""

    @property
    def renderer(self) -> Renderer[S]: ...

    @property
    def seat(self) -> str:
        """Whose view to show now."""

    def show(self, scene: Scene) -> None: ...

    def perform(self, before: View[S], after: View[S]) -> Script:
        """The animation of one action."""

    def await_choice(self) -> None:
        """A human is to act. The follower waits until `submit` or `take_forced_step` is called."""


class Follower(Generic[S]):
    """It is either busy with a performance, or waits for a human to choose."""

    def __init__(self, access: SeatAccess, kind: TableKind, stage: Stage[S], play_sound: Callable[[str], None]) -> None:
        self._access, self._kind, self._stage, self._play_sound = access, kind, stage, play_sound
        self.view: View[S] = access.view(PUBLIC)
        self.performance: Performance | None = None
        self.time_to_undo = TimeToUndo()
        self._then: Callable[[], object] = self.go_on  # once the performance has finished
        self._is_hurried = False
        self._lull: Performance | None = None  # the last pause before an action that plays itself
        self._warm_up = Work(warming_up(access.game, self.view))

    @property
    def is_waiting(self) -> bool:
        return self.performance is None and not self._access.is_over

    @property
    def undo_left(self) -> float | None:
        """While the game is about to go on past a choice that can be undone: what is left of the time, from 1 to 0."""
        left = self.time_to_undo.part_left
        is_going_on = left is not None and (self._is_in_lull or self._access.awaits_computer)
        return left if is_going_on and self._access.can_undo else None

    @property
    def _is_in_lull(self) -> bool:
        return self.performance is not None and self.performance is self._lull

    def begin(self) -> None:
        preload(self._access.game)
        self._stage.show(self._catch_up())
        shows_deal = self._access.position == 0 and self._kind.shows_deal
        self._run(self._stage.renderer.opening(self.view) if shows_deal else (), self.go_on)
        self._advance(1)

    def go_on(self) -> None:
        """Do whatever comes next in the game."""
        access = self._access
        self.performance, self._is_hurried = None, False
        self.view = access.view(self._stage.seat)
        if access.is_behind:
            self._show_next_action()
        elif access.is_over:
            self.finish()
        elif access.must_choose:
            self._stage.await_choice()
        elif access.awaits_computer:
            self._go_on_after(self._stage.renderer.still(self.view), _BEAT_TICKS, self._let_computer_act)
        else:
            self._run(self._stand_by(), self.go_on)

    def finish(self) -> None:
        """Stand still for good, at the position that has been shown."""
        still = self._catch_up()
        self._run(repeat(still), self.go_on)
        self._stage.show(still)
        self._kind.finish()

    def submit(self, action: str) -> None:
        if self._access.must_choose:  # a dialog may have stayed open while the seat was taken over
            if len(self.view.legal_actions()) > 1:
                self.time_to_undo.renew()
            self._access.play(action)
            self._show_next_action()

    def take_forced_step(self, scene: Scene, ticks: int) -> None:
        """Play the one legal action for the human, after showing a scene for a while."""
        (action,) = self.view.legal_actions()
        self._go_on_after(scene, ticks, partial(self.submit, action))

    def hurry(self) -> None:
        """Rush through the action that is being shown, in silence."""
        self._is_hurried = True

    def let_time_pass(self, speed: float) -> None:
        """A tick of the clock, in which so many ticks of animation pass."""
        if self._is_in_lull:
            self.time_to_undo.run_down(speed)
        self._warm_up.advance()
        self._advance(_HURRY if self._is_hurried else speed)
        if self.is_waiting and not self._access.must_choose:  # the seat has been taken over
            self.go_on()

    def _catch_up(self) -> Scene:
        self.view = self._access.view(self._stage.seat)
        return self._stage.renderer.still(self.view)

    def _run(self, script: Iterable[Cue], then: Callable[[], object]) -> None:
        self.performance, self._then = Performance(script), then

    def _advance(self, ticks: float) -> None:
        performance = self.performance
        if performance is None:
            return
        performance.advance(ticks, None if self._is_hurried else self._play_sound)
        if performance.scene:
            self._stage.show(performance.scene)
        if performance.finished:
            self.performance = None
            self._then()

    def _go_on_after(self, scene: Scene, ticks: int, act: Callable[[], object]) -> None:
        """Show a scene for so long, and for as long as the human's last choice may still be taken back."""
        self._run(chain(hold(scene, ticks), self._while_undo_lasts(scene)), act)
        self._lull = self.performance

    def _while_undo_lasts(self, scene: Scene) -> Script:
        while self.time_to_undo.part_left and self._access.can_undo and not self._is_hurried:
            yield scene
        self.time_to_undo.use_up()

    def _let_computer_act(self) -> None:
        self.time_to_undo.close()
        self._access.let_computer_act()
        self._show_next_action()

    def _show_next_action(self) -> None:
        self._run(self._stage.perform(*self._access.follow(self._stage.seat)), self._end_action)

    def _end_action(self) -> None:
        if self._kind.is_done(self._access.view(self._stage.seat)):
            self.finish()
        else:
            self.go_on()

    def _stand_by(self) -> Script:
        """While someone at another table chooses."""
        renderer = self._stage.renderer
        seating, still = renderer.seating, renderer.still(self.view)
        awaited = seating[self._access.player]
        note = f"Waiting for {awaited.in_full}{', who is not connected' if awaited.connected is False else ''}."
        still = still.saying(still.messages._replace(note=note))
        while self._access.awaits_another_table and renderer.seating == seating:
            yield still
