"""A guest's welcome, and the news of their seat. None of it stands in the way of playing."""

from collections.abc import Callable
from itertools import dropwhile

from remake.core.seats import HUMAN, describe_kind
from remake.match import Match
from remake.records.setup import LONGEST_NAME
from remake.screens.dialogs.house_rules import describe_settings
from remake.screens.friends.notes import Note
from remake.screens.help import open_help
from remake.screens.help.book import Heading, Paragraph, topics
from remake.screens.table.briefing import Briefing
from remake.session.guest_names import give_name, may_give_name
from remake.session.party import Party
from remake.toolbox.controls.control import Label, NewsLabel
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.desktop import Desktop
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.events import TICKS_PER_SECOND
from remake.toolbox.graphics.colours import mac
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.menus.menu import Item
from remake.toolbox.windows.window import Answer, Kind, Window

NEWS_TICKS = round(12 * TICKS_PER_SECOND)  # for a note that asks nothing of the guest

_REFUSAL = mac(0x990000)


class Welcome:
    """A player's note stays for as long as they can give a name. An onlooker has no seat."""

    def __init__(self, desktop: Desktop, party: Party, seat: str | None) -> None:
        self._desktop, self._party, self._seat = desktop, party, seat
        self._note: Note | None = None
        self._goes_at: int | None = None  # a tick
        self._offers_name = False
        self._player = self._current_player()
        if not self._match.is_closed:
            self._greet()

    def menu_items(self) -> list[Item]:
        balloon = "Tells the others who you are. Available until your first move."
        name = Item("Your Name…", self._ask_name, enabled=self._may_give_name, balloon=balloon)
        rules = Item("Rules in Brief", self._show_rules, balloon="Tells how the game goes, in three sentences.")
        return [name, rules] if self._seat else [rules]

    def tick(self) -> None:
        is_old = self._goes_at is not None and self._desktop.ticks >= self._goes_at
        if (player := self._current_player()) != self._player:
            self._player = player
            self._greet(is_back=True)
            if self._note and self._desktop.windows:  # which may hide the note
                alert(self._desktop, Icon.NOTE, self._note.headline)
        elif is_old or self._match.is_closed or (self._offers_name and not self._may_give_name()):
            self._close()

    @property
    def _match(self) -> Match:
        return self._party.session.match

    def _current_player(self) -> str:
        return self._match.players[self._seat] if self._seat else HUMAN

    def _may_give_name(self) -> bool:
        return self._seat is not None and may_give_name(self._match, self._seat)

    def _greet(self, *, is_back: bool = False) -> None:
        game, seat = self._match.setup.game.title(), self._seat
        rules = Answer("Rules in Brief", self._show_rules, "To read how the game goes, click here.")
        if seat is None:
            self._show(f"Welcome to {game}! You are watching.", "You see only what every player can see.", rules)
        elif self._player != HUMAN:
            words = f"The host has given your seat to a computer ({describe_kind(self._player)}), and can give it back."
            self._show(f"A computer plays {seat.title()} for you.", words, stays=True)
        elif self._may_give_name():
            name = self._match.names.get(seat)
            words = f"The others see you as {name}." if name else "You can give your name until your first move."
            ask = Answer("Your Name…", self._ask_name, "To tell the others who you are, click here.")
            self._show(f"Welcome to {game}! You play {seat.title()}.", words, ask, rules, stays=True)
            self._offers_name = True
        elif is_back:
            self._show(f"You play {seat.title()} again.", "The host has given your seat back.")

    def _show(self, headline: str, words: str, *answers: Answer, stays: bool = False) -> None:
        self._close()
        close = Answer("Close", self._close, "To put this note away, click here.")
        self._note = Note(self._seat, headline, words, *answers, close)
        self._goes_at = None if stays else self._desktop.ticks + NEWS_TICKS
        self._desktop.show_floater(self._note)

    def _close(self) -> None:
        if self._note:
            self._desktop.hide_floater(self._note)
        self._note, self._goes_at, self._offers_name = None, None, False

    def _ask_name(self) -> None:
        assert self._seat
        self._desktop.open(GuestNameDialog(self._party, self._seat, self._show_new_name))

    def _show_new_name(self) -> None:
        if self._offers_name:
            self._greet()

    def _show_rules(self) -> None:
        match = self._match
        game, changes = match.setup.game, describe_settings(match.rules, match.options)
        paragraphs = [*rules_in_brief(game), *([f"But this game has house rules. {changes}"] if changes else [])]
        whole = Answer("All the Rules", lambda: open_help(self._desktop), "To open the illustrated help, click here.")
        briefing = Briefing("Rules in Brief", game.title(), "\n\n".join(paragraphs), Answer("OK", cancel=True), whole)
        self._desktop.open(briefing)


def rules_in_brief(game: str) -> list[str]:
    """The points that the game's first page of help has under "In short"."""
    first = next(topic for topic in topics() if topic.chapter == game)
    rest = dropwhile(lambda block: block != Heading("In short"), first.blocks)
    return [block.text.replace("*", "") for block in rest if isinstance(block, Paragraph) and block.bullet]


class GuestNameDialog(Window):
    def __init__(self, party: Party, seat: str, then: Callable[[], object]) -> None:
        super().__init__(340, 108, "Your Name", Kind.MOVABLE)
        self._party, self._seat, self._then = party, seat, then
        self.add(Label(Rect(12, 15, 96, 31), "Your name:"))
        name, balloon = party.session.match.names.get(seat, ""), "Type the name that the others will see."
        self._field = self.add(TextField(Rect(100, 12, 326, 34), name, max_length=LONGEST_NAME, balloon=balloon))
        self._problem = self.add(NewsLabel(Rect(100, 42, 330, 72), "", GENEVA_9, _REFUSAL))
        ok, _ = self.add_buttons(Answer("OK"), Answer("Cancel"))
        ok.action = self._accept

    def _accept(self) -> None:
        try:
            give_name(self._party.session, self._seat, self._field.text)
        except ValueError as error:
            self._problem.text = f"That will not do: {error}."
            self.desktop.beep()
        else:
            self.close_and(self._then)
