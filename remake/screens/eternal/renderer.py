"""Eternal's renderer."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain

from remake.core.game import Event, View
from remake.core.seats import ALL_SEEING, renamed
from remake.rules.eternal.descriptions import describe
from remake.rules.eternal.state import State
from remake.screens.eternal import description, layout, panels, words
from remake.screens.eternal.balloons import balloon_at
from remake.screens.eternal.choices import draw_choices
from remake.screens.eternal.choreography import Choreography
from remake.screens.eternal.last_turns import last_turns
from remake.screens.eternal.scene import TableScene
from remake.screens.scenery.messages import LOGGED_EVENTS, Sheet
from remake.screens.scenery.renderer import Script, news
from remake.screens.scenery.seating import Seating
from remake.toolbox.description import Part
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface


class EternalRenderer:
    sidebar = layout.SIDEBAR

    def __init__(self, seating: Seating, *, live: bool = False) -> None:
        """A live renderer leaves room for buttons, marks last turns, and turns the table to the next human to play."""
        self.seating, self._live = seating, live
        self._paper = layout.MESSAGES if live else layout.SIDEBAR

    @property
    def sheet(self) -> Sheet:
        return panels.sheet(self._paper)

    def still(self, view: View[State]) -> TableScene:
        state = view.state
        log = self.log(view.events[-LOGGED_EVENTS:])
        said = words.messages(state, self.seating, log, human=self._live and view.seat == state.player)
        slips = last_turns(view, self.seating) if self._live else ()
        fresh = words.fresh_cards(view)
        return TableScene(state, self.seating, self._near(view), said, self._paper, fresh, last_turns=slips)

    def log(self, events: Iterable[Event]) -> tuple[str, ...]:
        return words.log_of(events, self.seating.name_of)

    def opening(self, view: View[State]) -> Script:
        scene = self.still(view)
        return Choreography(replace(scene, messages=scene.messages._replace(prompt="Dealing…")), ()).deal()

    def perform(
        self,
        before: View[State],
        after: View[State],
        picked: frozenset[int] = frozenset(),
        dragged_to: Point | None = None,
    ) -> Script:
        """Cards that the player has picked or dragged set out from where they are."""
        scene = self.still(before)
        said = scene.messages._replace(prompt=words.prompt(before.state, self.seating, human=False))
        open_hands = before.state.seats if before.seat == ALL_SEEING else (before.seat,)
        scene = replace(scene, messages=said, picked=picked, dragged_to=dragged_to)
        choreography = Choreography(scene, open_hands, before.events[-LOGGED_EVENTS:])
        return chain.from_iterable(map(choreography.show, news(before, after)))

    def aftermath(self, before: View[State], after: View[State]) -> TableScene:
        scene, was = self.still(after), before.state
        if after.state.winners:
            return scene
        said = words.messages(was, self.seating, scene.messages.log)
        return replace(scene, state=scene.state._replace(turn=was.turn, player=was.player), messages=said)

    def point_out(self, surface: Surface, view: View[State], labels: Mapping[str, str]) -> None:
        draw_choices(surface, view.state, layout.places(view.state.seats, self._near(view)), labels)

    def draw_score(self, surface: Surface, view: View[State], seat: str, end: Point) -> int:
        return end.x

    def place_of_face(self, view: View[State], seat: str) -> Rect:
        return layout.places(view.state.seats, self._near(view))[seat].face

    def describe(self, view: View[State], action: str) -> str:
        short = describe(view.state, action).replace("the ", "")  # a hint has little room
        return renamed(short, self.seating.name_of)

    def describe_hand(self, view: View[State]) -> list[Part]:
        return description.describe_hand(view)

    def describe_position(self, view: View[State]) -> list[Part]:
        return description.describe_position(view.state, self.seating)

    def balloon(self, view: View[State], point: Point) -> tuple[str, Rect] | None:
        return balloon_at(self.still(view), point)

    def _near(self, view: View[State]) -> str:
        state = view.state
        if view.seat in state.seats:
            return view.seat
        first = state.seats.index(state.player) if self._live else 0
        humans = [seat for seat in state.seats[first:] + state.seats[:first] if self.seating[seat].is_human]
        playing = [seat for seat in humans if seat not in state.out and self._live and not state.winners]
        return (playing or humans or state.seats)[0]
