"""The viewer's commands. Its menu, its keys and its controller's buttons are all made from this one table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from remake.match import Match
from remake.screens.replay.playhead import Playhead
from remake.toolbox.events import Key, KeyDown
from remake.toolbox.menus.menu import DIVIDER, Item, Menu

Keys = tuple[Key | str, ...]

_KEY_NAMES: dict[Key | str, str] = {" ": "Space", Key.LEFT: "←", Key.RIGHT: "→", Key.UP: "↑", Key.DOWN: "↓"}


def _name_of(key: Key | str) -> str:
    return _KEY_NAMES.get(key) or (key.name if isinstance(key, Key) else key).title()


@dataclass(frozen=True)
class Command:
    label: str
    purpose: str  # completes a balloon's "To …, click here"
    keys: Keys  # each works with or without the Command key; the menu shows the first
    action: Callable[[], object]
    enabled: Callable[[], bool] = lambda: True
    checked: Callable[[], bool] = lambda: False

    def takes(self, event: KeyDown) -> bool:
        return (event.key.lower() if isinstance(event.key, str) else event.key) in self.keys

    @property
    def key_names(self) -> str:
        return " or ".join(map(_name_of, self.keys))

    @property
    def balloon(self) -> str:
        return f"To {self.purpose}, click here or press {self.key_names}."

    @property
    def item(self) -> Item:
        balloon = f"To {self.purpose}, choose this or press {self.key_names}."
        return Item(self.label, self.action, _name_of(self.keys[0]), self.enabled, self.checked, balloon)


class Commanded(Protocol):
    """What the commands need of the viewer. A step is -1 for back and 1 for on, and a jump that cannot be is None."""

    match: Match
    playhead: Playhead
    playing: bool
    viewpoints: dict[str, tuple[str, str]]

    def seek(self, position: int, pause: bool = False) -> None: ...
    def toggle_play(self) -> None: ...
    def can_change_speed(self, step: int) -> bool: ...
    def change_speed(self, step: int) -> None: ...
    def action_from_here(self, step: int) -> int | None: ...
    def turn_from_here(self, step: int) -> int | None: ...
    def mark_from_here(self, step: int) -> int | None: ...
    def mistake_from_here(self, step: int) -> int | None: ...
    def is_seen_as(self, seat: str) -> bool: ...
    def ask_to_see_as(self, seat: str) -> None: ...
    def highlights(self) -> None: ...
    def review(self) -> None: ...
    def study(self) -> None: ...
    def decision_from_here(self) -> int | None: ...
    def can_play_from_here(self) -> bool: ...
    def play_from_here(self) -> None: ...


def command_groups(viewer: Commanded) -> list[list[Command]]:
    def jump(label: str, purpose: str, keys: Keys, target: Callable[[], int | None], pause: bool = False) -> Command:
        def go() -> None:
            if (position := target()) is not None:
                viewer.seek(position, pause)

        return Command(label, purpose, keys, go, lambda: target() is not None)

    step = partial(jump, pause=True)

    def speed(label: str, keys: Keys, change: int) -> Command:
        action, enabled = partial(viewer.change_speed, change), partial(viewer.can_change_speed, change)
        return Command(label, f"play {label.lower()}", keys, action, enabled)

    return [
        [
            Command("Play", "play or pause", ("k", " "), viewer.toggle_play, checked=lambda: viewer.playing),
            speed("Slower", ("-",), -1),
            speed("Faster", ("=", "+"), 1),
        ],
        [
            step("Previous Action", "step back by one action", (Key.LEFT,), partial(viewer.action_from_here, -1)),
            step("Next Action", "step on by one action", (Key.RIGHT,), partial(viewer.action_from_here, 1)),
            jump("Previous Turn", "go back a turn", (Key.UP,), partial(viewer.turn_from_here, -1)),
            jump("Next Turn", "go on a turn", (Key.DOWN,), partial(viewer.turn_from_here, 1)),
            jump("Beginning", "go to the beginning", ("0", Key.HOME), lambda: 0),
            jump("End", "go to the end", ("9", Key.END), lambda: viewer.match.length),
        ],
        [
            jump("Previous Mark", "go back to a mark of the timeline", ("[",), partial(viewer.mark_from_here, -1)),
            jump("Next Mark", "go on to a mark of the timeline", ("]",), partial(viewer.mark_from_here, 1)),
            step("Previous Mistake", "go back to a poor choice", ("u",), partial(viewer.mistake_from_here, -1)),
            step("Next Mistake", "go on to a poor choice", ("j",), partial(viewer.mistake_from_here, 1)),
        ],
        [
            Command(
                name,
                purpose,
                (str(number),),
                partial(viewer.ask_to_see_as, seat),
                checked=partial(viewer.is_seen_as, seat),
            )
            for number, (seat, (name, purpose)) in enumerate(viewer.viewpoints.items(), 1)
        ],
        [
            Command(
                "Highlights",
                "see the best moments of the game",
                ("g",),
                viewer.highlights,
                lambda: viewer.match.length > 0,
            ),
            Command("Review…", "see how well each seat was played", ("i",), viewer.review),
            Command(
                "Analyse",
                "see every choice of the next decision, and try them",
                ("y", "a"),  # ⌘A is Select All
                viewer.study,
                lambda: viewer.decision_from_here() is not None,
            ),
            Command(
                "Play From Here…",
                "start a new game from this position",
                ("b",),
                viewer.play_from_here,
                viewer.can_play_from_here,
            ),
        ],
    ]


def menu_of(title: str, groups: list[list[Command]], balloon: str) -> Menu:
    items = [item for group in groups for item in (DIVIDER, *(command.item for command in group))]
    return Menu(title, items[1:], balloon)


def obey(commands: Iterable[Command], event: KeyDown) -> None:
    for command in commands:
        if command.takes(event) and command.enabled():
            command.action()
