"""A seat's window on a live game, whichever it is. A subclass turns input into actions."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from remake.core.game import S
from remake.match import Match
from remake.screens.rivals.presence import Presence
from remake.screens.scenery.narration import Narration
from remake.screens.scenery.renderer import Cue, Renderer, Scene
from remake.screens.scenery.seating import Seating
from remake.screens.scenery.world import World
from remake.screens.services.game_screen import GameScreen
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.screens.table.advice import UNDO, Advice, Tip, coachs_hints, general_tips
from remake.screens.table.fingers import for_finger
from remake.screens.table.follower import Follower, seating_of
from remake.screens.table.input import letter_of
from remake.screens.table.kind import Attempt, TableKind
from remake.screens.table.log import Log
from remake.screens.table.tutor import ask_if_sure
from remake.screens.table.undo import UndoButton
from remake.session.access import SeatAccess
from remake.session.session import Session
from remake.toolbox.balloons import Balloon
from remake.toolbox.description import Part, Role, button, details, status
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.events import Event, Key, KeyDown, MouseDown
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Answer


class Sitting(NamedTuple):
    """All that a table is told when it is made."""

    services: Services
    navigator: Navigator
    access: SeatAccess
    kind: TableKind
    document: Path | None = None

    @property
    def seating(self) -> Seating:
        """As it is now."""
        return seating_of(self.access, with_rivals=self.kind.has_rivals and self.services.preferences.current.rivals)


class Table(Follower[S], GameScreen):
    TYPED_AHEAD: ClassVar[str] = ""  # the keys that still count when they are typed during an animation

    def __init__(self, sitting: Sitting, renderer: Renderer[S]) -> None:
        services, navigator, access, kind, document = sitting
        GameScreen.__init__(self, services, navigator, access.game, access.options, document)
        Follower.__init__(self, access, kind, renderer, services.play_sound)
        self._sitting = sitting
        self.rivals = Presence(access.game, renderer, services.play_sound)
        self.advice = Advice(services, renderer)
        if kind.goal:
            self.advice.pin(kind.goal)
        for control in self.advice.buttons:
            self.add(control)
        self._vet = kind.vet or partial(ask_if_sure, services, access)
        self.auto_forced = services.preferences.current.auto_forced
        self._unadorned: Scene = renderer.still(self.view)
        self.scene = self._unadorned  # as it is drawn
        self._log = Log(renderer, lambda: self.view.events)
        self._narration = Narration()
        self._undo_button = UndoButton(self, self.undo, self.is_another_choice)
        self._pause_shown = ""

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

    # What a subclass provides, besides an `await_choice` that ends with `wait` or `take_forced_step`

    @property
    def world(self) -> World:
        """The backdrop, and how it moves."""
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

    # Choosing

    def wait(self) -> None:
        self.refresh()
        while self.typed_ahead and self.is_waiting:
            self.choose_with(KeyDown(self.typed_ahead.pop(0)))
            self.refresh()

    def play(self, action: str) -> None:
        """What a human has chosen."""
        self._log.follow()
        if len(self.view.legal_actions()) > 1:
            self._vet(Attempt(self.view, action, partial(self.submit, action), self._show_hints))
        else:
            self.submit(action)

    def submit(self, action: str) -> None:
        was_a_choice = len(self.view.legal_actions()) > 1
        super().submit(action)
        if was_a_choice:  # the tip that was about it has done its work
            self.advice.offer([] if self.undo_left is None else [UNDO])

    def run(self, script: Iterable[Cue], then: Callable[[], object]) -> None:
        super().run(script, then)
        self.advice.hints = []
        self.invalidate()

    def offer(self, tips: Iterable[Tip]) -> None:
        """The game's own tips, among those of any table."""
        self.advice.offer(general_tips(tips, self.view, self.auto_forced, has_hints=self.access.may_hint))

    @property
    def can_hint(self) -> bool:
        has_choice = self.is_waiting and len(self.view.legal_actions()) > 1
        return has_choice and self.access.may_hint and not self.services.pause.notice

    def hint(self) -> None:
        if cost := self.access.cost_of_advice:
            show = Answer("Show Hint", self._ask_for_hints, "To see the best choices, now and later, click here.")
            alert(self.desktop, Icon.CAUTION, f"Take a hint?\n\n{cost}", show, Answer("Cancel"))
        else:
            self._ask_for_hints()

    def _ask_for_hints(self) -> None:
        self.access.grant_advice()
        self._show_hints()

    def _show_hints(self) -> None:
        hints = self.kind.hints or partial(coachs_hints, self.game, is_on_offer=self.is_on_offer)
        self.advice.hints = hints(self.view)
        self.advice.tick()
        self.refresh()
        self.invalidate()

    def resign(self) -> None:
        self.access.resign()
        self.finish()

    def undo(self) -> None:
        self._undo_button.note = self.access.why_no_undo
        if self._undo_button.note:
            self.refresh()
            return
        self._log.follow()
        self.access.undo()
        self.typed_ahead.clear()
        self.advice.hints = []
        self.go_on()
        self.invalidate()

    # Ticks and events

    def tick(self) -> None:
        notice = self.services.pause.notice
        if notice != self._pause_shown:
            self._pause_shown = notice
            self.invalidate()
        if (seating := self._sitting.seating) != self.renderer.seating:
            self.renderer.seating = seating
            self.refresh()
        is_covered = any(not window.is_collapsed for window in self.desktop.windows)
        if not notice and not is_covered:  # nothing should happen unseen, behind the help
            if self.auto_forced != self.services.preferences.current.auto_forced:
                self.auto_forced = not self.auto_forced
                if self.is_waiting and len(self.view.legal_actions()) == 1:
                    self.go_on()
            self.let_time_pass(self.services.speed)
        self.advice.tick()
        if self.rivals.tick(self.view, may_speak=not self.advice.needs_strip):
            self.invalidate()

    def dispatch(self, event: Event) -> None:
        pause = self.services.pause
        self._undo_button.notice(event)
        if event == KeyDown(Key.ESCAPE) and not self.backs_out():
            self.kind.leave()
            return
        if pause.notice:
            pause.by_menu &= not isinstance(event, MouseDown | KeyDown)
        elif not (
            self._undo_button.handle(event, self.scene.messages)
            or self._log.handle(event, self.scene.messages)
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
        return super().click_target_at(at), self.view, self.performance, self.services.pause.notice

    def _hurry(self, event: Event) -> bool:
        """Take a click or a key that comes during an animation."""
        if self.is_waiting or not isinstance(event, MouseDown | KeyDown):
            return False
        if isinstance(event, MouseDown) and self.controls.usable_at(event.at) in self.advice.buttons:
            return False
        self.hurried = True
        letter = letter_of(event) if isinstance(event, KeyDown) else None
        if letter and letter in self.TYPED_AHEAD and letter not in self.typed_ahead:
            self.typed_ahead.append(letter)
        return True

    # The picture

    @property
    def has_something_to_draw(self) -> bool:
        return self.is_stale

    def refresh(self) -> None:
        self.show(self.waiting_scene() if self.is_waiting else self._unadorned)

    def show(self, scene: Scene) -> None:
        self._unadorned = scene
        said = self._undo_button.shown_in(self._log.shown_in(scene.messages))
        if self.services.desktop.pointer.is_finger:
            said = said._replace(note=for_finger(said.note))
        if (adorned := self.adorn(scene.saying(said))) != self.scene:
            self.scene = adorned
            self.invalidate()

    def draw(self, surface: Surface) -> None:
        self.scene.draw(surface)
        self.services.world.draw(surface, self.world)
        self.rivals.draw_faces(surface, self.view)
        if self.rivals.remark and not self.advice.needs_strip:
            self.rivals.draw_remark(surface)
        else:
            self.advice.draw(surface, self.view)

    def show_on(self, display: Surface) -> None:
        """Straight onto the display: a scene keeps its own pictures, so a copy of the whole would only cost time."""
        self.render_on(display)
        self.services.pause.draw(display)

    def describe(self) -> Sequence[Part]:
        said, pause = self.scene.messages, self.services.pause
        log = self._narration.describe(self.view, self.renderer.seating)
        if pause.by_caps_lock:
            return [status("Paused.", pause.notice), log]
        if pause.by_menu:
            return [status("Paused."), button("Resume", pause.toggle), log]
        is_instruction = self.is_waiting and not said.scolding  # it tells how to work the picture
        return [
            status(said.prompt, "" if is_instruction else said.note),
            *self.renderer.describe_hand(self.view),
            *self.advice.describe_goal(),
            Part(Role.CHOICES, parts=self.describe_choices() if self.is_waiting else ()),
            *self.rivals.describe(),
            *([] if self.undo_left is None else [button("Undo", self.undo)]),
            *self.advice.describe(self.view),
            details("The position in words", self.renderer.describe_position(self.view)),
            log,
        ]

    def balloon(self, point: Point) -> Balloon | None:
        found = self.renderer.balloon(self.view, point)
        return self.rivals.balloon(self.view, point) or (Balloon(*found) if found else None)
