"""A seat's window on a live game, whichever it is.

Its `follower` keeps pace with the game, and hands it scenes to show and choices to make. A game's subclass turns input
into actions.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar, Generic

from remake.core.game import S, View
from remake.core.seats import PUBLIC
from remake.match import Match
from remake.screens.rivals.presence import Presence
from remake.screens.scenery.fingers import worded_for
from remake.screens.scenery.renderer import Renderer, Scene, Script
from remake.screens.scenery.world import World
from remake.screens.services.game_screen import GameScreen
from remake.screens.table.context import TableContext
from remake.screens.table.follower import Follower
from remake.screens.table.hints import Hints
from remake.screens.table.input import letter_of
from remake.screens.table.kind import Attempt
from remake.screens.table.log import Log
from remake.screens.table.strip import Strip
from remake.screens.table.tips import UNDO, Tip, general_tips
from remake.screens.table.tutor import ask_if_sure
from remake.screens.table.undo_button import UndoButton
from remake.session.session import Session
from remake.toolbox.balloons import Balloon
from remake.toolbox.description import Part, Role, button, details, status
from remake.toolbox.events import Event, Key, KeyDown, MouseDown
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.surface import Surface


class Table(GameScreen, Generic[S]):
    TYPED_AHEAD: ClassVar[str] = ""  # the keys that still count when they are typed during an animation

    def __init__(self, context: TableContext, renderer: Renderer[S]) -> None:
        services, navigator, access, kind, document = context
        super().__init__(services, navigator, access.game, access.options, document)
        self._context, self.access, self.kind, self.renderer = context, access, kind, renderer
        self.follower: Follower[S] = Follower(access, kind, self, services.play_sound)
        self.rivals = Presence(access.game, renderer, services.play_sound)
        self.hints = Hints(context, renderer, self.is_on_offer, self._redraw)
        self.strip = Strip(services, kind.goal, self.hints, self.rivals)
        for control in self.strip.buttons:
            self.add(control)
        self._log = Log(renderer, self.follower)
        self._undo_button = UndoButton(renderer, self.follower, self.undo, self.is_another_choice)
        self.typed_ahead: list[str] = []
        self._unadorned: Scene = renderer.still(self.view)
        self.scene = self._unadorned  # as it is drawn
        self._pause_shown = ""

    # What a game's subclass provides

    @property
    def world(self) -> World:
        """The backdrop, and how it moves."""
        raise NotImplementedError

    def await_choice(self) -> None:
        """A human is to act. It ends with `wait`, or with the follower's `take_forced_step`."""
        raise NotImplementedError

    def waiting_scene(self) -> Scene:
        """The position with the player's half-made choice on it."""
        raise NotImplementedError

    def choose_with(self, event: Event) -> bool:
        """Take the mouse or a key while waiting, and say whether it was of use."""
        raise NotImplementedError

    def describe_choices(self) -> list[Part]:
        """What the player can do while the table waits, as buttons and steps."""
        raise NotImplementedError

    def perform(self, before: View[S], after: View[S]) -> Script:
        """The animation of one action."""
        raise NotImplementedError

    # What it may change

    @property
    def seat(self) -> str:
        """A lone human sees what is theirs to see. Several share the screen, so it shows what is public."""
        seats = self.access.seats
        return seats[0] if len(seats) == 1 else PUBLIC

    @property
    def step_plays_itself(self) -> bool:
        """Whether the human has one legal action, and need not take it by hand."""
        return len(self.view.legal_actions()) == 1 and self.services.preferences.current.auto_forced

    def intercept(self, event: Event) -> bool:
        """See an event even during an animation, and say whether it has been dealt with."""
        return False

    def is_on_offer(self, action: str) -> bool:
        """Whether the table has a way to take a legal action."""
        return True

    def is_another_choice(self, at: Point) -> bool:
        """Whether a click here, just after a choice, looks like the one that the player meant."""
        return False

    def backs_out(self) -> bool:
        """Whether Escape has something smaller to close than the game."""
        return False

    def adorn(self, scene: Scene) -> Scene:
        """A last touch for every scene, moving or still."""
        return scene

    def update_controls(self) -> None:
        """Bring the game's own buttons into line with the scene that is about to be shown."""

    # The game

    @property
    def view(self) -> View[S]:
        return self.follower.view

    @property
    def is_waiting(self) -> bool:
        return self.follower.is_waiting

    @property
    def may_have_match(self) -> bool:
        return self.access.may_have_match

    def whole_match(self) -> Match:
        return self.access.whole_match()

    def is_seated_at(self, session: Session) -> bool:
        return self.access.is_to(session)

    @property
    def plays_by_itself(self) -> bool:
        return not (self.access.seats or self.services.pause.notice)

    # Choosing

    def offer(self, tips: Iterable[Tip]) -> None:
        """The game's own tips, among those of any table."""
        auto_forced = self.services.preferences.current.auto_forced
        self.strip.offer(general_tips(tips, self.view, auto_forced, has_hints=self.access.may_hint))

    def wait(self) -> None:
        self.refresh()
        while self.typed_ahead and self.is_waiting:
            self.choose_with(KeyDown(self.typed_ahead.pop(0)))
            self.refresh()

    def play(self, action: str) -> None:
        """What a human has chosen. Where there was a choice, the tutor or a lesson may have a word first."""
        self._log.follow()
        if len(self.view.legal_actions()) > 1:
            vet = self.kind.vet or partial(ask_if_sure, self.services, self.access)
            vet(Attempt(self.view, action, partial(self._play_choice, action), partial(self.hints.show, self.view)))
        else:
            self.follower.submit(action)

    def _play_choice(self, action: str) -> None:
        self.follower.submit(action)
        self.hints.put_away()
        self.strip.offer([] if self.follower.undo_left is None else [UNDO])

    @property
    def can_hint(self) -> bool:
        has_choice = self.is_waiting and len(self.view.legal_actions()) > 1
        return has_choice and self.access.may_hint and not self.services.pause.notice

    def hint(self) -> None:
        self.hints.ask_for(self.view)

    def undo(self) -> None:
        self._undo_button.note = self.access.why_no_undo
        if not self._undo_button.note:
            self._log.follow()
            self.typed_ahead.clear()
            self.hints.put_away()
            self.access.undo()
            self.follower.go_on()
        self._redraw()

    def resign(self) -> None:
        self.access.resign()
        self.follower.finish()

    # Ticks and events

    def tick(self) -> None:
        notice, seating = self.services.pause.notice, self._context.seating
        if (notice, seating) != (self._pause_shown, self.renderer.seating):
            self._pause_shown, self.renderer.seating = notice, seating
            self._redraw()
        if not notice and all(window.is_collapsed for window in self.desktop.windows):  # nothing happens unseen
            self._let_time_pass()
        if not self.is_waiting:  # as when the player has resigned, or a computer has taken the seat
            self.hints.put_away()
        self.strip.update_buttons()
        if self.rivals.tick(self.view, may_speak=self.strip.has_room_for_a_remark):
            self.invalidate()

    def _let_time_pass(self) -> None:
        if self.is_waiting and self.step_plays_itself:  # the preference has just been turned on
            self.follower.go_on()
        if self.typed_ahead and self.access.awaits_another_table:  # a friend's turn is too long to type past
            self.typed_ahead.clear()
        self.follower.let_time_pass(self.services.speed)
        if not self.is_stale:  # a frame has no time for both drawing and thinking
            self.access.let_computer_think()

    def dispatch(self, event: Event) -> None:
        if event == KeyDown(Key.ESCAPE) and not self.backs_out():
            self.kind.leave()
            return
        said = self.scene.messages
        if not (
            self.services.pause.handle(event)
            or self._undo_button.handle(event, said)
            or self._log.handle(event, said)
            or self.intercept(event)
            or self._hurry(event)
        ):
            super().dispatch(event)
        self.refresh()

    def key(self, event: KeyDown) -> bool:
        if letter_of(event) == "h" and self.can_hint:
            self.hint()
            return True
        return self.choose_with(event)

    def handle(self, event: Event) -> None:
        if self.is_waiting and not isinstance(event, KeyDown):
            self.choose_with(event)

    def abandon_press(self) -> None:
        self._log.abandon_press()

    def click_target_at(self, at: Point) -> object:
        """Once the game has moved on, even the same button or pawn is another target."""
        if self._log.is_under(at, self.scene.messages):
            return self._log
        return super().click_target_at(at), self.view, self.follower.performance, self.services.pause.notice

    def _hurry(self, event: Event) -> bool:
        """Take a click or a key that comes during an animation."""
        if self.is_waiting or not isinstance(event, MouseDown | KeyDown):
            return False
        if isinstance(event, MouseDown) and self.controls.usable_at(event.at) in self.strip.buttons:
            return False
        self.follower.hurry()
        letter = letter_of(event) if isinstance(event, KeyDown) else None
        if letter and letter in self.TYPED_AHEAD and letter not in self.typed_ahead:
            self.typed_ahead.append(letter)
        return True

    # The picture, and the same in words

    def show(self, scene: Scene) -> None:
        self._unadorned = scene
        self.update_controls()
        said = self._undo_button.shown_in(self._log.shown_in(scene.messages))
        said = said._replace(note=worded_for(self.services.desktop.pointer, said.note))
        if (adorned := self.adorn(scene.saying(said))) != self.scene:
            self.scene = adorned
            self.invalidate()

    def refresh(self) -> None:
        self.show(self.waiting_scene() if self.is_waiting else self._unadorned)

    def _redraw(self) -> None:
        """For a change that the scene may not show."""
        self.strip.update_buttons()
        self.refresh()
        self.invalidate()

    def draw(self, surface: Surface) -> None:
        self.scene.draw(surface)
        self.rivals.draw_faces(surface, self.view)
        self.services.world.draw(surface, self.world)
        self.strip.draw(surface, self.view)

    def show_on(self, display: Surface) -> None:
        """Straight onto the display: a scene keeps its own pictures, so a copy of the whole would only cost time."""
        self.render_on(display)
        self.services.pause.draw(display)

    def describe(self) -> Sequence[Part]:
        said, log = self.scene.messages, self._log.describe()
        if paused := self.services.pause.describe():
            return [*paused, log]
        is_instruction = self.is_waiting and not said.scolding  # it tells how to work the picture
        return [
            status(said.prompt, "" if is_instruction else said.note),
            *self.renderer.describe_hand(self.view),
            *self.strip.describe_goal(),
            Part(Role.CHOICES, parts=self.describe_choices() if self.is_waiting else ()),
            *self.rivals.describe(),
            *([] if self.follower.undo_left is None else [button("Undo", self.undo)]),
            *self.strip.describe_advice(self.view),
            details("The position in words", self.renderer.describe_position(self.view)),
            log,
        ]

    def balloon(self, point: Point) -> Balloon | None:
        found = self.renderer.balloon(self.view, point)
        return self.rivals.balloon(self.view, point) or (Balloon(*found) if found else None)
