"""Eternity's renderer."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from remake.core.game import Event, View
from remake.rules.eternity.actions import PASS, AddEnergy, Draw, Move, Pass, TakeToken, parse
from remake.rules.eternity.board import BASE, VOID
from remake.rules.eternity.state import State
from remake.screens.eternity import layout, panels, words
from remake.screens.eternity.balloons import balloon_at
from remake.screens.eternity.choreography import Choreography
from remake.screens.eternity.pieces import art, place_of
from remake.screens.eternity.scene import TableScene
from remake.screens.eternity.trails import rivals_trails
from remake.screens.scenery import theme
from remake.screens.scenery.messages import LOGGED_EVENTS, Messages, Sheet
from remake.screens.scenery.renderer import Script, news
from remake.screens.scenery.seating import Seating
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_BALL = 14  # from one token ball to the next


class EternityRenderer:
    sidebar = Rect(layout.MESSAGES.left, layout.CARDS.bottom + 4, layout.MESSAGES.right, layout.SCORES.bottom)

    def __init__(self, seating: Seating, *, live: bool = False) -> None:
        """A live renderer marks the rivals' last moves, and clears their card away when the viewer is to draw."""
        self.seating, self._live = seating, live

    @property
    def sheet(self) -> Sheet:
        return panels.sheet()

    def still(self, view: View[State]) -> TableScene:
        state = view.state
        is_viewers_turn = view.seat == state.player
        prompt = words.prompt(
            state, self.seating, is_viewers_turn if self._live else self.seating[state.player].is_human
        )
        said = Messages(state.player, prompt, self.log(view.events[-LOGGED_EVENTS:]))
        if not self._live:
            return TableScene(state, self.seating, said)
        if is_viewers_turn and state.phase == "draw":
            state = state._replace(card=None)
        return TableScene(state, self.seating, said, trails=rivals_trails(view))

    def log(self, events: Iterable[Event]) -> tuple[str, ...]:
        return words.log_of(events, self.seating.name_of)

    def opening(self, view: View[State]) -> Script:
        return Choreography(self.still(view)).shuffle()

    def perform(self, before: View[State], after: View[State], *, walk: bool = True, note: str = "") -> Script:
        scene = self.still(before)
        said = scene.messages._replace(prompt=words.prompt(before.state, self.seating, human=False), note=note)
        choreography = Choreography(replace(scene, messages=said), walk=walk)
        return chain.from_iterable(map(choreography.show, news(before, after)))

    def point_out(self, surface: Surface, view: View[State], action: str, label: str) -> None:
        state, spot = view.state, spot_of(view.state, action)
        if isinstance(move := parse(action), Move):
            number, pawn = words.mover(state, move.origin)
            _draw_trail(surface, place_of(state.board, pawn, number), spot)
        if action != PASS:
            surface.draw_centred(art("pointer"), spot)
        theme.Tag(label, layout.BESIDE_PASS if action == PASS else spot.moved(-13, -17))(surface)

    def draw_score(self, surface: Surface, view: View[State], seat: str, end: Point) -> int:
        goal = view.state.options.tokens_to_win
        left = end.x - _BALL * goal
        for index in range(goal):
            ball = art(f"ball-{seat if index < view.state.score(seat) else 'empty'}")
            surface.draw_centred(ball, Point(left + _BALL * index + _BALL // 2, end.y))
        return left

    def describe(self, view: View[State], action: str) -> str:
        return words.describe_action(view.state, action)

    def balloon(self, view: View[State], point: Point) -> tuple[str, Rect] | None:
        return balloon_at(view.state, self.seating, point)


def spot_of(state: State, action: str) -> Point:
    """Where on the table an action is completed."""
    match parse(action):
        case Draw():
            return layout.DECK.centre
        case Pass():
            return layout.PASS_BUTTON.centre
        case TakeToken(slot):
            return layout.slot_centre(slot, len(state.tokens))
        case AddEnergy(place) | Move(_, place):
            return layout.CENTRE if place == VOID else layout.space_centre(state.board, place)


def place_at(state: State, point: Point) -> str | None:
    """The space, the void or the player's own base that lies at a point."""
    if layout.base_at(point) == state.player:
        return BASE
    return VOID if layout.in_void(point) else layout.space_at(state.board, point)


def _draw_trail(surface: Surface, start: Point, stop: Point) -> None:
    length = max(abs(stop.x - start.x), abs(stop.y - start.y))
    for along in range(14, length - 10, 7):
        dot = Rect.around(start.toward(stop, along / length), 5, 5)
        surface.fill(dot, BLACK)
        surface.fill(dot.inset(1), theme.NOTE_PAPER)
