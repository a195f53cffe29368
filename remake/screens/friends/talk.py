"""One screen's part in a party's talk: the Say menu, and a bubble for each phrase."""

from collections.abc import Callable
from functools import partial

from remake.screens.friends.notes import Bubble
from remake.screens.services.services import Services
from remake.session.party import Party
from remake.session.phrases import PHRASES, Saying
from remake.toolbox.events import TICKS_PER_SECOND
from remake.toolbox.menus.menu import DIVIDER, Item, Menu

BUBBLE_TICKS = round(5 * TICKS_PER_SECOND)
BREATH_TICKS = round(2 * TICKS_PER_SECOND)  # between two phrases of one speaker


class Talk:
    """`seat` says whom this screen speaks for. What was said before it came is not shown."""

    def __init__(self, services: Services, party: Party, seat: Callable[[], str | None], *, may_speak: bool) -> None:
        self._services, self._desktop, self._party = services, services.desktop, party
        self._seat, self._may_speak = seat, may_speak
        self._heard = party.sayings[-1].number if party.sayings else 0
        self._rows: dict[int, tuple[Saying, Bubble, int]] = {}  # each with the tick at which it goes
        self._silent_until = 0
        self.shows_others = True

    @property
    def can_speak(self) -> bool:
        return self._may_speak and self._desktop.ticks >= self._silent_until

    def say(self, phrase: str) -> None:
        self._silent_until = self._desktop.ticks + BREATH_TICKS
        self._party.say(self._seat(), phrase)

    def tick(self) -> None:
        for saying in self._party.sayings:
            if saying.number > self._heard:
                self._heard = saying.number
                self._show(saying)
        for row, (*_, until) in list(self._rows.items()):
            if self._desktop.ticks >= until:
                self._clear(row)

    def close(self) -> None:
        for row in list(self._rows):
            self._clear(row)

    def _show(self, saying: Saying) -> None:
        is_own = self._may_speak and saying.seat == self._seat()
        if not (is_own or self.shows_others):
            return
        for row, (earlier, *_) in list(self._rows.items()):
            if earlier.seat == saying.seat:
                self._clear(row)
        names = self._party.session.match.names
        speaker = "You" if is_own else names.get(saying.seat, saying.seat.title()) if saying.seat else "The host"
        row = min(set(range(len(self._rows) + 1)) - set(self._rows))
        bubble = Bubble(saying.seat, speaker, saying.phrase, row)
        self._rows[row] = saying, bubble, self._desktop.ticks + BUBBLE_TICKS
        self._desktop.show_floater(bubble)
        self._services.play_sound("tick")

    def _clear(self, row: int) -> None:
        self._desktop.hide_floater(self._rows.pop(row)[1])


def say_menu(talk: Callable[[], Talk | None]) -> Menu:
    """`talk` gives nothing while the game is not being hosted."""

    def say(phrase: str) -> None:
        if current := talk():
            current.say(phrase)

    def switch() -> None:
        if current := talk():
            current.shows_others = not current.shows_others

    def can_speak() -> bool:
        return bool((current := talk()) and current.can_speak)

    items = []
    for phrases in PHRASES:
        balloon = "Shows this to everybody at the table. Available to players, with a breath between two phrases."
        items += [*(Item(each, partial(say, each), enabled=can_speak, balloon=balloon) for each in phrases), DIVIDER]
    hear = Item(
        "Show What Others Say",
        switch,
        enabled=lambda: talk() is not None,
        checked=lambda: bool((current := talk()) and current.shows_others),
        balloon="Turns the others’ phrases on or off, on your screen alone.",
    )
    return Menu("Say", [*items, hear], "Use this menu to say something to the others at the table.")
