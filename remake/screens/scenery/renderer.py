"""How a game is shown. The live table, the replay viewer and the exporter all go through this.

A scene is an immutable picture of one moment, and an animation is a generator of scenes, one for each tick. Both
come from views alone, so they can neither alter a game nor show a secret, and a position looks the same however it was
reached.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from typing import NamedTuple, Protocol

from remake.core.game import Event, S, View
from remake.screens.scenery.messages import Messages, Sheet
from remake.screens.scenery.seating import Seating
from remake.toolbox.description import Part
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

STRIP = Rect(180, 446, 640, 480)  # a renderer leaves this to tips, hints and the replay controller
GLANCE = 3  # ticks between new words and another change, so that no frame has both to draw


class Scene(Protocol):
    """Equal scenes look the same."""

    @property
    def messages(self) -> Messages: ...

    def saying(self, messages: Messages) -> Scene:
        """The same moment with other words in the message area."""

    def draw(self, surface: Surface) -> None: ...


class Sound(NamedTuple):
    name: str


Cue = Scene | Sound  # a scene lasts a tick, and a sound takes no time
Script = Iterator[Cue]


class Renderer(Protocol[S]):
    """One is made for each screen that shows a match."""

    seating: Seating  # it changes when a seat is handed over, or a friend comes or goes

    @property
    def sheet(self) -> Sheet:
        """The message area."""

    @property
    def sidebar(self) -> Rect:
        """The part of the left column that the replay viewer may cover."""

    def still(self, view: View[S]) -> Scene:
        """The position at rest."""

    def opening(self, view: View[S]) -> Script:
        """What leads up to the first position."""

    def perform(self, before: View[S], after: View[S]) -> Script:
        """The events of one action, which lie between two views from the same seat."""

    def aftermath(self, before: View[S], after: View[S]) -> Scene:
        """The position at rest after an action, but still in that action's turn."""

    def log(self, events: Iterable[Event]) -> tuple[str, ...]:
        """These events as the message area tells them."""

    def point_out(self, surface: Surface, view: View[S], labels: Mapping[str, str]) -> None:
        """Mark legal actions on the still of this view, the best first, each with a label of a few characters."""

    def draw_score(self, surface: Surface, view: View[S], seat: str, end: Point) -> int:
        """If the sidebar covers a seat's score, draw it in a row that ends at this point. Return where it starts."""

    def place_of_face(self, view: View[S], seat: str) -> Rect:
        """Where a rival's face goes, clear of all that can be chosen."""

    def describe(self, view: View[S], action: str) -> str:
        """A legal action in a few plain words."""

    def describe_hand(self, view: View[S]) -> list[Part]:
        """The cards that a choice is made with, as text."""

    def describe_position(self, view: View[S]) -> list[Part]:
        """All the rest of the still, as text."""

    def balloon(self, view: View[S], point: Point) -> tuple[str, Rect] | None:
        """Help for what lies at a point of the still, and the area in which it holds."""


def news(before: View[S], after: View[S]) -> Sequence[Event]:
    return after.events[len(before.events) :]


def hold(scene: Scene, ticks: int) -> Script:
    return repeat(scene, ticks)


def parts(ticks: int) -> Iterator[float]:
    """How far, from just after 0 up to 1, a movement of so many ticks has come at each."""
    return ((tick + 1) / ticks for tick in range(ticks))


def eased(part: float) -> float:
    return part * part * (3 - 2 * part)


class Performance:
    """Runs a script at any speed."""

    def __init__(self, script: Iterable[Cue]) -> None:
        self._script = iter(script)
        self._owed = 0.0
        self.scene: Scene | None = None
        self.finished = False

    def advance(self, ticks: float, play_sound: Callable[[str], None] | None = None) -> None:
        self._owed += ticks
        sounds: dict[str, None] = {}  # each once, however many ticks pass at a time
        while self._owed >= 1 and not self.finished:
            cue = next(self._script, None)
            if cue is None:
                self.finished = True
            elif isinstance(cue, Sound):
                sounds[cue.name] = None
            else:
                self.scene = cue
                self._owed -= 1
        if play_sound:
            for name in sounds:
                play_sound(name)
