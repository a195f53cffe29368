"""A game's whole story so far, for a description of its screen."""

from typing import Any

from remake.core.game import View
from remake.screens.scenery.seating import Seating
from remake.toolbox.description import Part, Role

_RETOLD = 24  # events; more than an undo can replace


class Narration:
    """It keeps its sentences, so the length of the game costs little."""

    def __init__(self) -> None:
        self._told_to: tuple[str, list[str]] | None = None  # the point of view, and the names that were used
        self._sentences: list[str] = []  # for each event; some are empty

    def describe(self, view: View[Any], seating: Seating) -> Part:
        told_to = view.seat, [seating.name_of(sitter.seat) for sitter in seating]
        kept = max(min(len(self._sentences), len(view.events)) - _RETOLD, 0) if told_to == self._told_to else 0
        self._told_to = told_to
        self._sentences[kept:] = (event.narrate(seating.name_of) for event in view.events[kept:])
        return Part(Role.LOG, options=tuple(filter(None, self._sentences)))
