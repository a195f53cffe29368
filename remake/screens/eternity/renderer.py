"""Eternity's renderer."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain

from remake.core.game import Event, View
from remake.rules.eternity.state import State
from remake.screens.eternity import description, layout, panels, words
from remake.screens.eternity.balloons import balloon_at
from remake.screens.eternity.choices import draw_choices
from remake.screens.eternity.choreography import Choreography
from remake.screens.eternity.pieces import art
from remake.screens.eternity.scene import TableScene
from remake.screens.eternity.trails import rivals_trails
from remake.screens.scenery.messages import LOGGED_EVENTS, Messages, Sheet
from remake.screens.scenery.renderer import Script, news
from remake.screens.scenery.seating import Seating
from remake.toolbox.description import Part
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
        said = Messages(
            state.player, prompt, self.log(view.events[-LOGGED_EVENTS:]), name=self.seating.called(state.player)
        )
        if not self._live:
            return TableScene(state, self.seating, said)
        if is_viewers_turn and state.phase == "draw":
            state = state._replace(card=None)
        has_drawn = is_viewers_turn and state.phase != "draw"  # from then on the player's own moves matter more
        trails = tuple(trail._replace(faint=has_drawn) for trail in rivals_trails(view))
        return TableScene(state, self.seating, said, trails=trails)

    def log(self, events: Iterable[Event]) -> tuple[str, ...]:
        return words.log_of(events, self.seating.name_of)

    def opening(self, view: View[State]) -> Script:
        return Choreography(self.still(view)).shuffle()

    def perform(self, before: View[State], after: View[State], *, walk: bool = True, note: str = "") -> Script:
        scene = self.still(before)
        said = scene.messages._replace(prompt=words.prompt(before.state, self.seating, human=False), note=note)
        choreography = Choreography(replace(scene, messages=said), before.events[-LOGGED_EVENTS:], walk=walk)
        return chain.from_iterable(map(choreography.show, news(before, after)))

    def aftermath(self, before: View[State], after: View[State]) -> TableScene:
        scene, was = self.still(after), before.state
        if after.state.winners:
            return scene
        prompt = words.prompt(was, self.seating, human=False)
        said = self.still(before).messages._replace(prompt=prompt, log=scene.messages.log)
        return replace(scene, state=scene.state._replace(turn=was.turn, player=was.player), messages=said)

    def point_out(self, surface: Surface, view: View[State], labels: Mapping[str, str]) -> None:
        draw_choices(surface, view.state, labels)

    def draw_score(self, surface: Surface, view: View[State], seat: str, end: Point) -> int:
        goal = view.state.options.tokens_to_win
        left = end.x - _BALL * goal
        for index in range(goal):
            ball = art(f"ball-{seat if index < view.state.score(seat) else 'empty'}")
            surface.draw_centred(ball, Point(left + _BALL * index + _BALL // 2, end.y))
        return left

    def place_of_face(self, view: View[State], seat: str) -> Rect:
        return layout.FACES[seat]

    def describe(self, view: View[State], action: str) -> str:
        return words.describe_action(view.state, action, self.seating.name_of)

    def describe_hand(self, view: View[State]) -> list[Part]:
        return description.describe_card(view.state)

    def describe_position(self, view: View[State]) -> list[Part]:
        return description.describe_position(view.state, self.seating)

    def balloon(self, view: View[State], point: Point) -> tuple[str, Rect] | None:
        return balloon_at(view.state, self.seating, point)
