"""The buttons beside the table: what each would do now, or why it cannot."""

from functools import cache
from typing import NamedTuple

from remake.core.game import View
from remake.rules.eternal.actions import DECK, DISCARD, Discard, Draw, End, Gamble, Give, PlaySet, Refill
from remake.rules.eternal.cards import kind_of_set
from remake.rules.eternal.state import State
from remake.screens.eternal import layout, words
from remake.screens.eternal.pieces import draw_paper
from remake.screens.scenery import theme
from remake.toolbox.appearance.base import Appearance
from remake.toolbox.appearance.current import appearance
from remake.toolbox.appearance.shapes import fill_rounded
from remake.toolbox.controls.buttons import Button
from remake.toolbox.graphics.colours import WHITE
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

RETURN = "Return"


class Command(NamedTuple):
    key: str
    label: str
    row: int  # pixels from the top of the panel
    balloon: str

    @property
    def rect(self) -> Rect:
        panel = layout.BUTTONS
        return Rect(
            panel.left + 15 + _cap_width(self.key), panel.top + self.row, panel.right - 10, panel.top + self.row + 20
        )


DRAW = Command("D", "Draw from Deck", 20, "To draw from the deck, click here. You then discard any card.")
TAKE = Command("P", "Draw from Pile", 42, "To draw from the top of the discard pile, click here.")
ASK = Command("A", "Ask for a Card…", 64, "To ask another player for a card, and give one back, click here.")
GAMBLE = Command("G", "Gamble…", 86, "To stake the whole game on three more cards, click here.")
SET = Command(
    "S", "Play Set", 115, "To play the picked cards as a set, click here. With none picked, this finds your best."
)
FINISH = Command(RETURN, "End Turn", 139, "To discard or give the picked card, or to end your turn, click here.")
COMMANDS = (DRAW, TAKE, ASK, GAMBLE, SET, FINISH)


def refusal(command: Command, view: View[State], picked: str) -> str:
    """Why the player to act cannot use a command, or nothing if they can."""
    state, legal = view.state, view.legal_actions()
    if command in (DRAW, TAKE):
        return "" if draw_action(state, DECK if command == DRAW else DISCARD) in legal else words.why_no_draw(state)
    if command == ASK:
        return "" if words.may_ask(state) else words.why_no_ask(state)
    if command == GAMBLE:
        return "" if str(Gamble(DECK)) in legal else words.why_no_gamble(state)
    if command == SET:
        return "" if words.can_play_set(state) else words.why_no_set(state)
    if str(PlaySet(picked)) in legal:
        return "You have picked a set. Play it, or put it back."
    return "" if finish_action(state, picked) in legal else words.why_not_done(state)


def label(command: Command, state: State, picked: str) -> str:
    if command in (DRAW, TAKE) and state.phase == "refill":
        return command.label.replace("Draw", str(state.refill_size))
    if command == SET and words.can_play_set(state) and not kind_of_set(picked):
        return "Find Set"
    if command == FINISH:
        return {"discard": "Discard", "give": "Give", "last": "No Set"}.get(state.phase, command.label)
    return command.label


def draw_action(state: State, source: str) -> str:
    return str(Refill(source) if state.phase == "refill" else Draw(source))


def finish_action(state: State, picked: str) -> str:
    return str(Discard(picked) if state.phase == "discard" else Give(picked) if state.phase == "give" else End())


class CommandButton(Button):
    """Keeps each of its looks, since it is drawn in every frame of an animation."""

    def draw(self, surface: Surface) -> None:
        surface.draw(_look(appearance(), self.rect, self.label, self.enabled, self.pressed), self.rect.origin)


@cache
def _look(_appearance: Appearance, rect: Rect, label: str, enabled: bool, pressed: bool) -> Picture:
    surface = Surface(rect.width, rect.height)
    button = Button(surface.bounds, label, lambda: None, enabled=enabled)
    button.pressed = pressed
    draw_paper(surface, layout.BUTTONS.moved(-rect.left, -rect.top))
    button.draw(surface)
    return surface.snapshot()


def legend(card_keys: str, *, has_hints: bool, by_finger: bool) -> tuple[str, str]:
    """The two lines below the buttons."""
    if by_finger:
        return "Tap a card to pick it, or", "the pile to look through it."
    return f"{card_keys}: pick a card" + "    H: hint" * has_hints, "L: see the pile    K: the sets"


def paint_panel(surface: Surface, lines: tuple[str, ...]) -> None:
    """What lies behind the buttons."""
    panel = layout.BUTTONS
    left = panel.left + 10
    draw_paper(surface, panel)
    GENEVA_9.bold.draw_centred(surface, "One action each turn", Point(panel.centre.x, panel.top + 15), theme.SEPIA)
    surface.tint(Rect(left, SET.rect.top - 5, panel.right - 10, SET.rect.top - 4), theme.FADED, 0.6)
    for command in COMMANDS:
        cap = Rect.sized(left, command.rect.top + 3, _cap_width(command.key), 15)
        fill_rounded(surface, cap, (1,), theme.FADED)
        surface.fill(cap.inset(1)._replace(bottom=cap.bottom - 2), WHITE)
        GENEVA_9.draw_centred(surface, command.key, Point(cap.centre.x + 1, cap.top + 10), theme.SEPIA)
    for row, line in enumerate(lines):
        GENEVA_9.draw_centred(surface, line, Point(panel.centre.x, panel.bottom - 20 + 11 * row), theme.SEPIA)


def _cap_width(key: str) -> int:
    return 15 if len(key) == 1 else GENEVA_9.width(key) + 8
