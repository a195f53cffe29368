"""The button that shows in the message area while a choice can be taken back, and the word on why one cannot."""

import math
from collections.abc import Callable
from typing import Any

from remake.screens.scenery.messages import Messages
from remake.screens.scenery.renderer import Renderer
from remake.screens.table.follower import Follower
from remake.toolbox.events import Event, KeyDown, MouseDown
from remake.toolbox.graphics.geometry import Point

_STEPS = 24  # in which the time to undo is seen to run out; each costs a frame
_CHOOSE_AGAIN = "To choose again, click Undo."


class UndoButton:
    """`is_another_choice` says whether a click, just after a choice, looks like the one that the player meant."""

    def __init__(
        self,
        renderer: Renderer[Any],
        follower: Follower[Any],
        undo: Callable[[], object],
        is_another_choice: Callable[[Point], bool],
    ) -> None:
        self._renderer, self._follower = renderer, follower
        self._undo, self._is_another_choice = undo, is_another_choice
        self.note = ""  # shown until the next click or key

    def handle(self, event: Event, said: Messages) -> bool:
        """Take a click on the button, or on the choice that was meant, which gives more time to find the button."""
        if isinstance(event, MouseDown | KeyDown):
            self.note = ""
        if not isinstance(event, MouseDown) or self._follower.undo_left is None:
            return False
        if self._renderer.sheet.undo_button(said).inset(-3).contains(event.at):
            self._undo()
        elif self._is_another_choice(event.at):
            self.note = _CHOOSE_AGAIN
            self._follower.time_to_undo.renew()
        else:
            return False
        return True

    def shown_in(self, said: Messages) -> Messages:
        if (left := self._follower.undo_left) is not None:
            said = said._replace(undo_left=math.ceil(left * _STEPS) / _STEPS)
        elif self.note == _CHOOSE_AGAIN:
            return said
        return said._replace(note=self.note, scolding=True) if self.note else said
