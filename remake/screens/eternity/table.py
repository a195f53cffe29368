"""Playing Eternity with the mouse or the keyboard."""

import math
from dataclasses import dataclass, replace
from functools import partial

from remake.core.game import View
from remake.rules.eternity.actions import DRAW, PASS, AddEnergy, Move, TakeToken, parse
from remake.rules.eternity.board import BASE, VOID
from remake.rules.eternity.events import describe_token
from remake.rules.eternity.state import State
from remake.screens.eternity import layout, words
from remake.screens.eternity.disasters import draw_disaster
from remake.screens.eternity.pieces import art, draw_pawn, place_of, token_of
from remake.screens.eternity.renderer import EternityRenderer, place_at, spot_of
from remake.screens.eternity.scene import Halos, TableScene
from remake.screens.eternity.tips import tips_for
from remake.screens.scenery import theme
from remake.screens.scenery.renderer import Scene, Script, hold
from remake.screens.scenery.sprites import Painter, Sprite
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.screens.table.table import DRAG_DISTANCE, Table, letter_of
from remake.session.access import SeatAccess
from remake.toolbox.controls.buttons import Button
from remake.toolbox.events import Event, Key, KeyDown, MouseDown, MouseLeft, MouseMoved, MouseUp
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.surface import Surface

_FORCED_PASS_TICKS = 75
_CROSS_RADIUS = 11
_STEPS: dict[Key | str, int] = {Key.LEFT: -1, Key.UP: -1, Key.RIGHT: 1, Key.DOWN: 1, Key.TAB: 1}


@dataclass
class _Intent:
    """A choice that the player is in the middle of."""

    origin: str | None = None  # of the chosen pawn
    focus: str | None = None  # the action that Return would take
    grabbed_at: Point | None = None
    dragging: bool = False
    refusal: str = ""


class EternityTable(Table[State]):
    TYPED_AHEAD = "dp"

    def __init__(self, services: Services, navigator: Navigator, access: SeatAccess) -> None:
        self._renderer = EternityRenderer(access.players)
        super().__init__(services, navigator, access, self._renderer)
        self._intent = _Intent()
        self._pointer: Point | None = None
        balloon = "To end your turn without moving, click here or press P. Available once you have drawn."
        self._pass = self.add(
            Button(layout.PASS_BUTTON, "Pass", partial(self._try, PASS), balloon=balloon, enabled=False)
        )

    def begin(self) -> None:
        for seat in self.access.players:
            draw_disaster(Surface(), seat, 0.5)  # a rehearsal, since the first frame of each has much to work out
        super().begin()

    @property
    def seat(self) -> str:
        """All see the same in Eternity, so the screen can follow whichever human is to act."""
        return self.access.player if self.access.player in self.access.seats else super().seat

    def await_choice(self) -> None:
        self._intent = _Intent()
        self.advice.offer(tips_for(self.view))
        if self.view.legal_actions() == (PASS,):
            self._intent.refusal = words.why_only_pass(self.view.state)
            still = self._renderer.still(self.view)
            said = still.messages._replace(prompt=f"{self.seat.title()} must pass.", note=self._intent.refusal)
            self.run(
                hold(replace(still, messages=said), 0 if "p" in self.typed_ahead else _FORCED_PASS_TICKS),
                self._pass_perforce,
            )
            return
        origins = {origin for origin, _ in self._moves}
        if len(origins) == 1:
            self._intent.origin = origins.pop()
        self.wait()

    def perform(self, before: View[State], after: View[State]) -> Script:
        intent, self._intent = self._intent, _Intent()
        forced = before.legal_actions() == (PASS,)
        return self._renderer.perform(before, after, walk=not intent.dragging, note=intent.refusal if forced else "")

    def _pass_perforce(self) -> None:
        if "p" in self.typed_ahead:
            self.typed_ahead.remove("p")
        self.play(PASS)

    # Input

    def tick(self) -> None:
        super().tick()
        self._pass.enabled = self.is_waiting and self.view.state.phase == "move"

    def dispatch(self, event: Event) -> None:
        if isinstance(event, MouseMoved | MouseDown | MouseLeft):
            self._pointer = None if isinstance(event, MouseLeft) else event.at
        if (
            isinstance(event, MouseDown)
            and self.is_waiting
            and not self._pass.enabled
            and self._pass.rect.contains(event.at)
        ):
            self._refuse(words.out_of_phase(self.view.state))
        super().dispatch(event)
        self.refresh()

    def abandon_press(self) -> None:
        self._intent.grabbed_at, self._intent.dragging = None, False
        self.refresh()

    def choose_with(self, event: Event) -> bool:
        intent = self._intent
        match event:
            case KeyDown():
                return self._press(event)
            case MouseDown(at):
                intent.refusal, intent.focus = "", None
                self._click(at)
            case MouseMoved(at) if intent.grabbed_at:
                intent.dragging = intent.dragging or math.dist(at, intent.grabbed_at) > DRAG_DISTANCE
            case MouseUp(at):
                place = self._place_at(at)
                if intent.dragging and place not in (None, intent.origin):
                    self._move_to(place)
                self.abandon_press()
        return True

    def _press(self, event: KeyDown) -> bool:
        legal, intent = self.view.legal_actions(), self._intent
        if (letter := letter_of(event)) in ("d", "p"):
            self._try(DRAW if letter == "d" else PASS)
        elif event.key in _STEPS:
            step = -1 if event.shift else _STEPS[event.key]
            place = legal.index(intent.focus) + step if intent.focus else min(step, 0)
            self._focus_on(legal[place % len(legal)])
        elif event.key in (Key.RETURN, " "):
            if intent.focus or len(legal) == 1:
                self.play(intent.focus or legal[0])
            else:
                self._focus_on(legal[0])
        else:
            return False
        return True

    def _focus_on(self, action: str) -> None:
        move = parse(action)
        self._intent = _Intent(move.origin if isinstance(move, Move) else None, action)

    def _click(self, at: Point) -> None:
        state = self.view.state
        place, base = self._place_at(at), layout.base_at(at)
        if layout.DECK.contains(at):
            self._try(DRAW)
        elif place is None and base is None:
            return
        elif state.phase == "token":
            slot = layout.slot_at(at, len(state.tokens))
            self._try("" if slot is None else str(TakeToken(slot)))
        elif state.phase == "draw":
            self._refuse(words.out_of_phase(state))
        elif place is None:
            self._refuse(f"That is {str(base).title()}’s base.")
        elif state.phase == "energy":
            self._try(str(AddEnergy(place)), words.why_no_energy(state, place))
        elif any(origin == place for origin, _ in self._moves):
            self._intent.origin, self._intent.grabbed_at = place, at
        elif self._intent.origin and not self._holds_own_pawn(place):
            self._move_to(place)
        else:
            self._refuse(words.why_stuck(state, place))

    def _holds_own_pawn(self, place: str) -> bool:
        state = self.view.state
        return place == BASE or any(pawn.at == place for pawn in state.pawns_of(state.player))

    def _move_to(self, place: str | None) -> None:
        origin = self._intent.origin
        assert origin and place
        if (origin, place) in self._moves:
            self.play(str(Move(origin, place)))
        else:
            self._refuse(words.why_not(self.view.state, origin, place))

    def _try(self, action: str, refusal: str = "") -> None:
        if not self.is_waiting:
            return
        if action in self.view.legal_actions():
            self.play(action)
        else:
            self._refuse(refusal or words.out_of_phase(self.view.state))

    def _refuse(self, reason: str) -> None:
        self._intent.refusal = reason
        self.refresh()

    @property
    def _moves(self) -> list[tuple[str, str]]:
        actions = map(parse, self.view.legal_actions())
        return [(action.origin, action.target) for action in actions if isinstance(action, Move)]

    # The picture

    def adorn(self, scene: Scene) -> Scene:
        assert isinstance(scene, TableScene)
        pointed_at = _describe(scene.state, self._pointer) if self._pointer else ""
        return replace(scene, messages=scene.messages._replace(pointed_at=pointed_at)) if pointed_at else scene

    def waiting_scene(self) -> Scene:
        state, intent = self.view.state, self._intent
        still = self._renderer.still(self.view)
        instruction = "Click an X, or pass." if intent.origin else words.instruction(state)
        if intent.focus:
            instruction = f"{words.describe_action(state, intent.focus)}? Press Return."
        said = still.messages._replace(note=intent.refusal or instruction, scolding=bool(intent.refusal))
        scene = replace(still, messages=said, halos=self._halos()).under(*self._marks())
        if intent.dragging and intent.origin and self._pointer:
            number, pawn = words.mover(state, intent.origin)
            held = partial(draw_pawn, pawn=pawn, token=token_of(pawn, state), centre=self._pointer)
            scene = replace(scene, lifted=(number,)).under(held)
        return scene.under(*self._odds())

    def _halos(self) -> Halos:
        state = self.view.state
        if state.phase in ("energy", "token"):
            return tuple(("halo", spot_of(state, action)) for action in self.view.legal_actions())
        movers = {origin: words.mover(state, origin) for origin, _ in self._moves}
        return tuple(
            ("halo-chosen" if origin == self._intent.origin else "halo", place_of(pawn, number))
            for origin, (number, pawn) in movers.items()
        )

    def _crosses(self) -> dict[str, Point]:
        """Where the chosen pawn's landings are marked. An X stands aside from a defender, whose energy matters."""
        state = self.view.state
        return {
            target: spot_of(state, str(Move(origin, target))).moved(*((-11, 11) if state.pawn_on(target) else (0, 0)))
            for origin, target in self._moves
            if origin == self._intent.origin
        }

    def _place_at(self, point: Point) -> str | None:
        """All of an X belongs to its landing, even where it reaches into the next space."""
        under = (target for target, centre in self._crosses().items() if math.dist(point, centre) <= _CROSS_RADIUS)
        return next(under, None) or place_at(self.view.state, point)

    def _marks(self) -> list[Painter]:
        state, intent = self.view.state, self._intent
        marks: list[Painter] = [Sprite(art("cross"), centre) for centre in self._crosses().values()]
        if intent.focus:
            marks.append(Sprite(art("pointer"), spot_of(state, intent.focus).moved(-58 * (intent.focus == PASS), 0)))
        return marks

    def _odds(self) -> list[Painter]:
        """The chance of the attack that the pointer or the keyboard is on."""
        state, intent = self.view.state, self._intent
        target = self._place_at(self._pointer) if self._pointer else None
        if intent.focus:
            target = move.target if isinstance(move := parse(intent.focus), Move) else None
        if not (intent.origin and target and (intent.origin, target) in self._moves and target != VOID):
            return []
        chance = words.fight_chance(state, intent.origin, target)
        return [] if chance is None else [theme.Tag(f"{chance}% to win", layout.space_centre(target).moved(0, -25))]


def _describe(state: State, point: Point) -> str:
    if space := layout.space_at(point):
        return words.describe_space(state, space)
    if (element := layout.base_at(point)) in state.seats:
        return words.describe_base(state, str(element))
    slot = layout.slot_at(point, len(state.tokens))
    if slot is not None and state.tokens[slot].at == VOID:
        return f"This is {describe_token(state.tokens[slot])}."
    return ""
