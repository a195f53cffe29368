"""What a game must provide for playing, saving, replay and analysis to work with it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, Protocol, TypeVar, overload

from remake.core.chance import Generator
from remake.core.options import Option, Settings
from remake.core.seats import ALL_SEEING, Namer, renamed

Json = dict[str, Any]


class State(Protocol):
    """An immutable position. It holds the chance to come, and no history."""

    @property
    def seats(self) -> tuple[str, ...]:
        """Who plays, clockwise from Fire."""

    @property
    def turn(self) -> int: ...

    @property
    def player(self) -> str: ...

    @property
    def winners(self) -> tuple[str, ...]:
        """Empty until the game is over."""

    @property
    def chance(self) -> tuple[int, ...]:
        """The word of each random stream."""

    def score(self, seat: str) -> int:
        """Everyone may know it."""

    def to_dict(self) -> Json: ...


class Mark(Enum):
    """The kinds of moment that a replay's timeline points out."""

    FIGHT = "fight"
    DISASTER = "disaster"
    TOKEN = "token"
    SET = "set"
    GAMBLE = "gamble"


class Event:
    """Something that happened. An event that chance decided also has its `odds`."""

    __slots__ = ()

    @property
    def mark(self) -> Mark | None:
        return None

    @property
    def reveals(self) -> bool:
        """Whether a player learned something, so that the choice behind it can no longer be taken back."""
        return False

    def narrate(self, name: Namer = str.title) -> str:
        """A plain sentence, or nothing if it goes without saying."""
        return ""


@dataclass(frozen=True, slots=True)
class Motive(Event):
    """Why a computer is about to do something that looks absurd. It changes nothing, and everyone hears it."""

    seat: str
    motive: str  # the rest of a sentence that begins with the seat's name

    def narrate(self, name: Namer = str.title) -> str:
        return f"{name(self.seat)} {renamed(self.motive, name)}."


S = TypeVar("S", bound=State)


class Game(Protocol[S]):
    name: str
    rules_version: int
    players_choose_starter: bool  # if not, the first seat clockwise from Fire starts

    @property
    def options(self) -> Sequence[Option]: ...

    @property
    def presets(self) -> Mapping[str, Settings]:
        """Named sets of house rules, each with the values that differ from the defaults. The first has none."""

    def start(self, seats: tuple[str, ...], starter: str, seed: int, settings: Settings) -> S:
        """The opening position. An option that `settings` leaves out has its default."""

    def arrange(self, opening: S, position: str, seed: int) -> S:
        """The set position that a text describes. The seed deals what it leaves open. A bad one is a ValueError."""

    def legal_actions(self, state: S) -> tuple[str, ...]:
        """Each once, in a fixed order. They depend on nothing that is hidden from the player."""

    def apply(self, state: S, action: str) -> tuple[S, Sequence[Event]]:
        """The state after a legal action, and the events that explain it."""

    def describe(self, state: S, action: str) -> str:
        """A legal action in plain words, which differ from those of any action that would do something else."""

    def motive(self, state: S, action: str) -> str:
        """For a `Motive`, if a legal action looks absurd: the point of it, from public facts alone. Else nothing."""

    def conceal(self, state: S, seat: str) -> S:
        """The state with all that the seat (or PUBLIC) may not know blanked out."""

    def conceal_event(self, event: Event, seat: str) -> Event: ...

    def imagine(self, view: View[S], chance: Generator) -> S:
        """A full state that fits the view, with its secrets and its chance drawn afresh."""


class SeenEvents(Sequence[Event]):
    """A stretch of a game's events as one seat saw them. Each is concealed as it is read."""

    __slots__ = ("_events", "_places", "_rules", "_seat")

    def __init__(self, rules: Game[Any], seat: str, events: Sequence[Event], places: range) -> None:
        self._rules, self._seat, self._events, self._places = rules, seat, events, places

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[Event]:
        return map(self._read, self._places)

    @overload
    def __getitem__(self, index: int) -> Event: ...

    @overload
    def __getitem__(self, index: slice) -> SeenEvents: ...

    def __getitem__(self, index: int | slice) -> Event | SeenEvents:
        if isinstance(index, slice):
            return SeenEvents(self._rules, self._seat, self._events, self._places[index])
        return self._read(self._places[index])

    def _read(self, place: int) -> Event:
        event = self._events[place]
        return event if self._seat == ALL_SEEING else self._rules.conceal_event(event, self._seat)


class View(Generic[S]):
    """All that one seat knows: a concealed state, and the events that led to it."""

    __slots__ = ("_legal", "events", "seat", "state")

    def __init__(self, seat: str, state: S, events: Sequence[Event], legal: tuple[str, ...]) -> None:
        self.seat, self.state, self.events, self._legal = seat, state, events, legal

    def legal_actions(self) -> tuple[str, ...]:
        """Empty while the seat waits."""
        return self._legal

    def to_dict(self) -> Json:
        return self.state.to_dict()


def narrate(events: Sequence[Event], name: Namer = str.title) -> list[str]:
    return [sentence for event in events if (sentence := event.narrate(name))]
