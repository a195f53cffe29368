"""Following a live game action by action, at this screen's own pace."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import chain, repeat
from typing import Generic

from remake.core.game import S, View
from remake.core.seats import PUBLIC
from remake.players.deliberation import warming_up
from remake.players.steps import Work
from remake.screens.scenery.renderer import Cue, Performance, Renderer, Scene, Script, hold
from remake.screens.scenery.seating import Seating
from remake.screens.table.kind import TableKind
from remake.screens.table.time_to_undo import TimeToUndo
from remake.session.access import SeatAccess
from remake.toolbox.graphics.pictures import preload

_HURRY = 40  # ticks of animation in each of the clock
_BEAT_TICKS = 5  # before each action of a computer; always the same, or it would tell how many choices a hand has


def seating_of(access: SeatAccess, *, with_rivals: bool = False) -> Seating:
    connected = tuple((seat, access.is_connected(seat)) for seat in access.friends)
    you = access.seats[0] if access.is_hosted and len(access.seats) == 1 else None
    return _seating(tuple(access.players.items()), tuple(access.names.items()), connected, with_rivals, you)


@lru_cache(maxsize=16)  # each table asks at every tick
def _seating(
    players: tuple[tuple[str, str], ...],
    names: tuple[tuple[str, str], ...],
    connected: tuple[tuple[str, bool], ...],
    with_rivals: bool,
    you: str | None,
) -> Seating:
    return Seating.of(dict(players), dict(names), dict(connected), with_rivals=with_rivals, you=you)


class Follower(Generic[S]):
    """It is either busy with a performance, or waits for a human to choose. `Table` adds the human and the screen."""

    def __init__(
        self, access: SeatAccess, kind: TableKind, renderer: Renderer[S], play_sound: Callable[[str], None]
    ) -> None:
        self.access, self.kind, self.renderer, self._play_sound = access, kind, renderer, play_sound
        self.view: View[S] = access.view(PUBLIC)
        self.typed_ahead: list[str] = []
        self.performance: Performance | None = None
        self.hurried = False
        self._warm_up = Work(warming_up(access.game, self.view))
        self._then: Callable[[], object] = self.go_on
        self.time_to_undo = TimeToUndo()
        self._lull: Performance | None = None  # the last pause before an action that plays itself

    def begin(self) -> None:
        preload(self.access.game)
        self.view = self.access.view(self.seat)
        self.show(self.renderer.still(self.view))
        self.run(
            self.renderer.opening(self.view) if self.access.position == 0 and self.kind.shows_deal else (), self.go_on
        )
        self._advance(1)

    @property
    def is_waiting(self) -> bool:
        return self.performance is None and not self.access.is_over

    @property
    def undo_left(self) -> float | None:
        """While the game is about to go on past a choice that can be undone: what is left of the time, from 1 to 0."""
        is_going_on = self.time_to_undo.is_offered and (self._is_in_lull or self.access.awaits_computer)
        return self.time_to_undo.part_left if is_going_on and self.access.can_undo else None

    @property
    def _is_in_lull(self) -> bool:
        return self.performance is not None and self.performance is self._lull

    # What a subclass provides

    @property
    def seat(self) -> str:
        """A lone human sees what is theirs to see. Several share the screen, so it shows what is public."""
        seats = self.access.seats
        return seats[0] if len(seats) == 1 else PUBLIC

    @property
    def has_something_to_draw(self) -> bool:
        return False

    def await_choice(self) -> None:
        """A human is to act."""
        raise NotImplementedError

    def show(self, scene: Scene) -> None:
        raise NotImplementedError

    def perform(self, before: View[S], after: View[S]) -> Script:
        return self.renderer.perform(before, after)

    # The course of the game

    def go_on(self) -> None:
        access = self.access
        self.performance, self.hurried = None, False
        self.view = access.view(self.seat)
        if access.is_behind:
            self._show_next_action()
        elif access.is_over:
            self.finish()
        elif access.must_choose:
            self.await_choice()
        elif access.awaits_computer:
            self._go_on_after(self.renderer.still(self.view), _BEAT_TICKS, self._let_computer_act)
        else:
            self.run(self._stand_by(), self.go_on)

    def finish(self) -> None:
        """Stand still for good, at the position that has been shown."""
        self.view = self.access.view(self.seat)
        still = self.renderer.still(self.view)
        self.run(repeat(still), self.go_on)
        self.show(still)
        self.kind.finish()

    def run(self, script: Iterable[Cue], then: Callable[[], object]) -> None:
        self.performance, self._then = Performance(script), then

    def submit(self, action: str) -> None:
        if self.access.must_choose:  # a dialog may have stayed open while the seat was taken over
            if len(self.view.legal_actions()) > 1:
                self.time_to_undo.renew()
            self.access.play(action)
            self._show_next_action()

    def take_forced_step(self, scene: Scene, ticks: int) -> None:
        """Play the one legal action for the human, after showing a scene for a while."""
        (action,) = self.view.legal_actions()
        self._go_on_after(scene, ticks, partial(self.submit, action))

    def let_time_pass(self, speed: float) -> None:
        """A tick of the clock, in which so many ticks of animation pass."""
        if self._is_in_lull:
            self.time_to_undo.run_down(speed)
        self._warm_up.advance()
        self._advance(_HURRY if self.hurried else speed)
        if not self.has_something_to_draw:  # a frame has no time for both
            self.access.let_computer_think()
        if self.is_waiting and not self.access.must_choose:  # the seat has been taken over
            self.go_on()

    def _advance(self, ticks: float) -> None:
        performance = self.performance
        if performance is None:
            return
        performance.advance(ticks, None if self.hurried else self._play_sound)
        if performance.scene:
            self.show(performance.scene)
        if performance.finished:
            self.performance = None
            self._then()

    def _go_on_after(self, scene: Scene, ticks: int, act: Callable[[], object]) -> None:
        """Show a scene for so long, and for as long as the human's last choice may still be taken back."""
        self.run(chain(hold(scene, ticks), self._while_undo_lasts(scene)), act)
        self._lull = self.performance

    def _let_computer_act(self) -> None:
        self.time_to_undo.is_offered = False
        self.access.let_computer_act()
        self._show_next_action()

    def _show_next_action(self) -> None:
        self.run(self.perform(*self.access.follow(self.seat)), self._end_step)

    def _end_step(self) -> None:
        if self.kind.is_done(self.access.view(self.seat)):
            self.finish()
        else:
            self.go_on()

    def _while_undo_lasts(self, scene: Scene) -> Script:
        while self.time_to_undo.part_left and self.access.can_undo and not self.hurried:
            yield scene
        self.time_to_undo.use_up()

    def _stand_by(self) -> Script:
        """While someone at another table chooses."""
        seating, still = self.renderer.seating, self.renderer.still(self.view)
        awaited = seating[self.access.player]
        note = f"Waiting for {awaited.in_full}{', who is not connected' if awaited.connected is False else ''}."
        still = still.saying(still.messages._replace(note=note))
        while self.access.awaits_another_table and self.renderer.seating == seating:
            yield still
        self.typed_ahead.clear()
