"""Playing Eternity with the mouse or the keyboard."""

import math
from dataclasses import replace
from functools import partial

from remake.core.game import View
from remake.rules.eternity.actions import DRAW, PASS
from remake.rules.eternity.state import State
from remake.screens.eternity import description, layout, words
from remake.screens.eternity.choices import spot_of
from remake.screens.eternity.disasters import draw_disaster
from remake.screens.eternity.intent import Intent
from remake.screens.eternity.pieces import WORLDS
from remake.screens.eternity.renderer import EternityRenderer
from remake.screens.eternity.scene import TableScene
from remake.screens.eternity.tips import tips_for
from remake.screens.eternity.waiting import waiting_scene
from remake.screens.scenery.plates import Plate
from remake.screens.scenery.renderer import Scene, Script
from remake.screens.scenery.world import World
from remake.screens.table.context import TableContext
from remake.screens.table.input import letter_of
from remake.screens.table.table import Table
from remake.toolbox.description import Part
from remake.toolbox.events import Event, Key, KeyDown, MouseDown, MouseLeft, MouseMoved, MouseUp
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.surface import Surface

_FORCED_PASS_TICKS, _FORCED_STEP_TICKS = 75, 12
_STEPS: dict[Key | str, int] = {Key.LEFT: -1, Key.UP: -1, Key.RIGHT: 1, Key.DOWN: 1, Key.TAB: 1}
_NEAR_A_CHOICE = 20
_KEYS = {"d": DRAW, "p": PASS}


class EternityTable(Table[State]):
    TYPED_AHEAD = "".join(_KEYS)

    def __init__(self, context: TableContext) -> None:
        self._renderer = EternityRenderer(context.seating, live=True)
        super().__init__(context, self._renderer)
        self._intent = Intent(self.view)
        self._pointer: Point | None = None
        self._passed_over: list[Point] = []  # where the other choices were, when the last was made
        balloon = "To end your turn without moving, click here or press P. Available once you have drawn."
        self._pass = self.add(Plate(layout.PASS_BUTTON, "Pass", self._push_pass, balloon=balloon, enabled=False))
        self._pass.on_press = partial(self.services.play_sound, "click")
        for seat in self.access.players:
            draw_disaster(Surface(), seat, 0.5)  # a rehearsal, since the first frame of each has much to work out

    @property
    def seat(self) -> str:
        """All see the same in Eternity, so the screen can follow whichever human is to act."""
        return self.access.player if self.access.player in self.access.seats else super().seat

    def await_choice(self) -> None:
        self._intent, legal = Intent(self.view), self.view.legal_actions()
        state, still = self.view.state, self._renderer.still(self.view)
        if legal == (PASS,):
            self.offer(tips_for(self.view))
            prompt = f"{self._renderer.seating.called(state.player)} must pass."
            said = still.messages._replace(prompt=prompt, note=words.why_only_pass(state))
            self.follower.take_forced_step(still.saying(said), 0 if "p" in self.typed_ahead else _FORCED_PASS_TICKS)
        elif self.step_plays_itself:
            prompt = words.prompt(state, self._renderer.seating, human=False)
            self.follower.take_forced_step(still.saying(still.messages._replace(prompt=prompt)), _FORCED_STEP_TICKS)
        else:
            self.offer(tips_for(self.view))
            self.wait()

    def play(self, action: str) -> None:
        state, legal = self.view.state, self.view.legal_actions()
        if len(legal) > 1:
            self._passed_over = [spot for other in legal if (spot := spot_of(state, other)) != spot_of(state, action)]
        super().play(action)

    def perform(self, before: View[State], after: View[State]) -> Script:
        dragged, legal = self._intent.dragging, before.legal_actions()
        self._intent.let_go()
        if len(legal) == 1:  # the key for a step that played itself must not count for the next
            self.typed_ahead = [key for key in self.typed_ahead if _KEYS[key] != legal[0]]
        note = words.why_only_pass(before.state) if legal == (PASS,) else ""
        return self._renderer.perform(before, after, walk=not dragged, note=note)

    # Input

    def intercept(self, event: Event) -> bool:
        if isinstance(event, MouseMoved | MouseDown | MouseLeft):
            self._pointer = None if isinstance(event, MouseLeft) else event.at
        if isinstance(event, MouseDown) and self.is_waiting and self._pass.rect.contains(event.at):
            self._intent.attempt(PASS)  # a dimmed button says why
        return False

    def is_another_choice(self, at: Point) -> bool:
        return any(math.dist(at, spot) <= _NEAR_A_CHOICE for spot in self._passed_over)

    def backs_out(self) -> bool:
        return self.is_waiting and self._intent.is_begun

    def abandon_press(self) -> None:
        super().abandon_press()
        self._intent.let_go()
        self.refresh()

    def choose_with(self, event: Event) -> bool:
        intent = self._intent
        match event:
            case KeyDown():
                return self._press(event)
            case MouseDown(at):
                self._take(intent.tap(at) if self.desktop.pointer.is_finger else intent.press(at))
            case MouseMoved(at):
                intent.drag(at)
            case MouseUp(at):
                self._take(intent.release(at))
                intent.let_go()
        return True

    def describe_choices(self) -> list[Part]:
        return description.describe_choices(self.view, self.play)

    def _press(self, event: KeyDown) -> bool:
        intent = self._intent
        if (letter := letter_of(event)) in _KEYS:
            self._take(intent.attempt(_KEYS[letter]))
        elif event.key in _STEPS:
            intent.step(-1 if event.shift else _STEPS[event.key])
        elif event.key in (Key.RETURN, " "):
            self._take(intent.accept())
        elif event.key is Key.ESCAPE:
            intent.begin_again()
        else:
            return False
        return True

    def _push_pass(self) -> None:
        if self.is_waiting:
            self._take(self._intent.attempt(PASS))

    def _take(self, action: str | None) -> None:
        if action:
            self.play(action)

    # The picture

    @property
    def world(self) -> World:
        return WORLDS[self.view.state.board]

    def waiting_scene(self) -> Scene:
        return waiting_scene(
            self._renderer.still(self.view), self._intent, self._pointer, hinting=bool(self.hints.shown)
        )

    def update_controls(self) -> None:
        self._pass.enabled = self.is_waiting and self.view.state.phase == "move"

    def adorn(self, scene: Scene) -> Scene:
        assert isinstance(scene, TableScene)
        pointed_at = words.describe_point(scene.state, self._pointer) if self._pointer else ""
        return replace(scene, messages=scene.messages._replace(pointed_at=pointed_at)) if pointed_at else scene
