"""Asking for a card, looking through the pile and the sets, and the two questions that come before a fateful draw."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from remake.core.game import View
from remake.rules.eternal.actions import DECK, DISCARD, Ask, Gamble
from remake.rules.eternal.cards import NUMBERS, WILD
from remake.rules.eternal.events import describe_cards, describe_points
from remake.rules.eternal.state import State
from remake.screens.eternal import words
from remake.screens.eternal.description import spoken_set
from remake.screens.eternal.fans import Fanning
from remake.screens.eternal.layout import SMALL, TINY, Spot
from remake.screens.eternal.pieces import art, card_art, draw_cards
from remake.screens.scenery import theme
from remake.screens.scenery.seating import Seating, Sitter
from remake.screens.table.input import letter_of
from remake.toolbox.appearance.current import SYSTEM_FONT
from remake.toolbox.appearance.shapes import SMALL_CORNER, fill_rounded
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.buttons import RadioGroup
from remake.toolbox.controls.control import Label
from remake.toolbox.description import Part, Role, text
from remake.toolbox.desktop import Desktop
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.events import Event, Key, KeyDown, MouseDown
from remake.toolbox.graphics.colours import BLACK, WHITE, rgb
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Answer, Kind, Window

FACES = NUMBERS + WILD
_BAIZE_GREEN = rgb(0x106040)

Play = Callable[[str], object]


class AskDialog(Window):
    """Whom to ask, and for which card. The window is placed so that the player's hand stays in sight."""

    CARDS: ClassVar = {card: Rect.sized(62 + 35 * index, 42, 30, 42) for index, card in enumerate(FACES)}

    def __init__(self, state: State, seating: Seating, other: str | None, wanted: str, play: Play) -> None:
        super().__init__(386, 148, "Ask for a Card", Kind.MOVABLE, Point(217, 140))
        self._others = [seat for seat in state.still_in if seat != state.player]
        self._seating, self._wanted = seating, wanted
        self._cards = {card: rect for card, rect in self.CARDS.items() if state.options.copies_of(card)}
        width = 318 // max(len(self._others), 2)
        self.add(Label(Rect(10, 12, 60, 28), "Whom:"))
        self._whom = self.add(
            RadioGroup(
                Rect.sized(60, 10, width * len(self._others), 20),
                [_short_name(seating[seat], width - 22) for seat in self._others],
                self._others.index(other) if other in self._others else 0,
                self._explain,
                across=True,
                balloon="Click the player whom you want to ask.",
            )
        )
        self.add(Label(Rect(10, 55, 56, 71), "For:"))
        self._terms = self.add(Label(Rect(62, 90, 380, 115), "", GENEVA_9))
        self.add(
            Label(Rect(10, 122, 220, 136), f"↑ ↓: whom     {words.card_keys(state.options)}: which card", GENEVA_9)
        )
        ask = Answer("Ask", lambda: play(str(Ask(self._other, self._wanted))), "To ask for the card, click here.")
        self.add_buttons(ask, Answer("Cancel"))
        self._explain()

    @property
    def _other(self) -> str:
        return self._others[self._whom.selected]

    def _explain(self, _: object = None) -> None:
        failing = ", or failing that a wild" if self._wanted != WILD and WILD in self._cards else ""
        other, wanted = self._seating.name_of(self._other), describe_cards(self._wanted)
        self._terms.text = f"{other} must give you {wanted}{failing}. You give one back."

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        for card, rect in self._cards.items():
            if card == self._wanted:
                fill_rounded(surface, rect.inset(-4), SMALL_CORNER, BLACK)
                fill_rounded(surface, rect.inset(-1), (1,), WHITE)
            surface.draw(card_art(card, SMALL), rect.origin)

    def describe(self) -> Sequence[Part]:
        cards = list(self._cards)
        names = [words.name_of(card) for card in cards]
        wanted = Part(Role.RADIOS, "For", cards.index(self._wanted), names, act=lambda at: self._want(cards[at]))
        whom, _, terms, _, *answers = self.describe_controls()
        return [whom, wanted, terms, *answers]

    def key(self, event: KeyDown) -> bool:
        if event.key in (Key.UP, Key.DOWN):
            self._whom.key(event)
        elif event.key in (Key.LEFT, Key.RIGHT) and not self._whom.has_focus:
            step = 1 if event.key is Key.RIGHT else -1
            self._want(FACES[(FACES.index(self._wanted) + step) % len(self._cards)])
        elif (card := card_of(event)) and card in self._cards:
            self._want(card)
        else:
            return False
        return True

    def handle(self, event: Event) -> None:
        for card, rect in self._cards.items():
            if isinstance(event, MouseDown) and rect.contains(event.at):
                self._want(card)

    def balloon(self, point: Point) -> Balloon | None:
        found = ((card, rect) for card, rect in self._cards.items() if rect.contains(point))
        return next((Balloon(f"To ask for {describe_cards(card)}, click here.", rect) for card, rect in found), None)

    def _want(self, card: str) -> None:
        self._wanted = card
        self._explain()


def _short_name(sitter: Sitter, width: int) -> str:
    return next(
        name for name in (sitter.in_full, sitter.called, sitter.seat.title()) if SYSTEM_FONT.width(name) <= width
    )


class PileWindow(Window):
    _IN_A_ROW, _STEP, _ROW = 25, 15, 46

    def __init__(self, state: State, *draws: Answer) -> None:
        self._pile = pile = state.discard
        self._options = state.options
        self._baize = Rect.sized(10, 22, 404, 12 + self._ROW * max(-(-len(pile) // self._IN_A_ROW), 1))
        super().__init__(424, self._baize.bottom + 76, "Discard Pile", Kind.MOVABLE)
        self.add_buttons(Answer("Done", balloon="To put the pile back as it was, click here.", cancel=True), *draws)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        pile, baize = self._pile, self._baize
        caption = f"{words.count_cards(len(pile))}, from the top down:" if pile else "Nothing has been discarded yet."
        SYSTEM_FONT.draw(surface, caption, Point(baize.left, 15))
        with surface.clipped(baize):
            surface.draw(art("felt"), Point(-200, -80))
        surface.frame(baize, BLACK)
        step = min(SMALL + 2, self._STEP * (self._IN_A_ROW - 1) // max(min(len(pile), self._IN_A_ROW) - 1, 1))
        cells = (divmod(index, self._IN_A_ROW) for index in range(len(pile)))
        first = baize.origin.moved(22, 28)
        draw_cards(surface, pile[::-1], [Spot(first.moved(step * x, self._ROW * y), SMALL) for y, x in cells])
        for index, card in enumerate(filter(self._options.copies_of, FACES)):
            corner = Point(baize.left + 45 * index, baize.bottom + 8)
            surface.draw(card_art(card, TINY), corner)
            SYSTEM_FONT.draw(surface, str(pile.count(card)), corner.moved(17, 10))
            GENEVA_9.draw(surface, f"of {self._options.copies_of(card)}", corner.moved(17, 20))

    def describe(self) -> Sequence[Part]:
        if not self._pile:
            return [*text("Nothing has been discarded yet."), *self.describe_controls()]
        cards = Part(Role.CARDS, "From the top down", options=[words.name_of(card) for card in self._pile[::-1]])
        return [cards, *self.describe_controls()]

    def balloon(self, point: Point) -> Balloon | None:
        counts = self._baize._replace(top=self._baize.bottom, bottom=self._baize.bottom + 32)
        if counts.contains(point):
            return Balloon("How many of each card are in the pile, and how many the game has.", counts)
        text = "The discard pile, read like a page. A draw takes the first cards."
        return Balloon(text, self._baize) if self._baize.contains(point) else None


class SetsWindow(Window):
    """Every set that has been laid down, since the table has room only for the newest."""

    _FANNING = Fanning(SMALL, 13, 8)
    _LARGEST = Rect.sized(10, 10, 560, 370)
    _CAPTION = 19

    def __init__(self, state: State, seating: Seating) -> None:
        inside = self._LARGEST.inset(8, 4)
        rows = {seat: len(self._FANNING.rows(state.sets_of(seat), inside.width)) for seat in state.still_in}
        pitch = min(
            self._FANNING.row_height, (inside.height - 2 * self._CAPTION * len(rows)) // (sum(rows.values()) or 1)
        )
        self._parts: list[tuple[str, tuple[str, ...], Rect]] = []
        bottom = inside.top
        for seat, count in rows.items():
            top = bottom + self._CAPTION
            bottom = top + (self._FANNING.row_height + pitch * (count - 1) if count else 0)
            caption = f"{seating.name_of(seat)}: {describe_points(state.score(seat))}"
            self._parts.append((caption, state.sets_of(seat), inside._replace(top=top, bottom=bottom)))
        self._baize = self._LARGEST._replace(bottom=bottom + 6)
        super().__init__(self._baize.width + 20, self._baize.bottom + 42, "Sets on the Table", Kind.MOVABLE)
        self.add_buttons(Answer("Done", balloon="To go back to the table, click here.", cancel=True))

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        surface.fill(self._baize, _BAIZE_GREEN)
        surface.frame(self._baize, BLACK)
        for caption, sets, area in self._parts:
            theme.write_shadowed(surface, CHICAGO, caption, area.origin.moved(0, -4))
            self._FANNING.draw(surface, sets, area)

    def describe(self) -> Sequence[Part]:
        seats = (f"{caption}. {'; '.join(map(spoken_set, sets))}" for caption, sets, _ in self._parts)
        return [*text(*seats), *self.describe_controls()]


def confirm_gamble(desktop: Desktop, view: View[State], play: Play) -> None:
    choices = [Answer("From Deck", partial(play, str(Gamble(DECK))), "To gamble on the deck’s top cards, click here.")]
    if str(Gamble(DISCARD)) in view.legal_actions():
        balloon = "To gamble on the discard pile’s top cards, click here."
        choices.append(Answer("From Pile", partial(play, str(Gamble(DISCARD))), balloon))
    _ask_first(desktop, words.stakes(view), *choices)


def confirm_last_draw(desktop: Desktop, state: State, draw: Callable[[], object]) -> None:
    _ask_first(desktop, words.last_draw_warning(state), Answer("End Game", draw, "To end the game, click here."))


def _ask_first(desktop: Desktop, text: str, *choices: Answer) -> None:
    """Return cancels, so that nothing fateful is done by habit."""
    alert(desktop, Icon.CAUTION, text, Answer("Cancel"), *choices)


def card_of(event: KeyDown) -> str | None:
    letter = letter_of(event)
    return letter.upper() if letter and letter.upper() in FACES else None
