"""Sitting down to made-up positions of Eternal, and working its table as a player would."""

from remake.match import Match
from remake.screens.eternal import layout
from remake.screens.eternal.dialogs import AskDialog
from remake.toolbox.events import Key
from remake.toolbox.graphics.surface import Surface
from tests.rules.positions import eternal, opening_with, play
from tools.user import User


def position(humans=("fire",), after=(), **given):
    """As `tests.rules.positions.eternal`, with computers in the other seats, and after some actions."""
    state = eternal(**given).state
    match = Match.new("eternal", state.seats, 1, {seat: "average" for seat in state.seats if seat not in humans})
    match = opening_with(match, state)
    play(match, *after)
    return match


def pixels_of(scene):
    surface = Surface()
    scene.draw(surface)
    return surface.pixels


class Player(User):
    def __init__(self, match, **preferences):
        super().__init__(**{"tips": False, **preferences})
        self.sit_down(match)

    @property
    def note(self):
        return self.screen.scene.messages.note

    @property
    def verdict(self):
        return self.screen.scene.above[-1].text

    def card(self, index):
        scene = self.screen.scene
        return scene.hand_spots(scene.near)[index].centre

    def pick_cards(self, cards):
        for index in layout.indices_of(cards, self.match.state.hand(self.match.player)):
            self.click(self.card(index))

    def by_mouse(self, action):
        match action.split():
            case ["draw" | "refill", source]:
                self.click(layout.DECK.centre if source == "deck" else layout.PILE.centre)
                if self.desktop.active_window:  # the pile, or the warning of the last draw
                    self.click(next(each for each in self.front.controls if _starts(each, "Draw", "End Game")))
            case ["ask", other, card]:
                self.click(self.screen.scene.places[other].hand.centre)
                self.click(AskDialog.CARDS[card].centre.moved(*self.front.rect.origin))
                self.click("Ask")
            case ["gamble", source]:
                self.click("Gamble…")
                self.click("From Deck" if source == "deck" else "From Pile")
            case ["set", *cards]:
                self.pick_cards("".join(cards))
                self.click("Play Set")
            case [verb, card]:
                self.pick_cards(card)
                self.click(verb.title())
            case ["end"]:
                self.click("No Set" if self.match.state.phase == "last" else "End Turn")

    def by_keys(self, action):
        state = self.match.state
        match action.split():
            case ["draw" | "refill", source]:
                self.press("d" if source == "deck" else "p")
                if self.desktop.active_window:
                    self._tab_to("End Game")
            case ["ask", other, card]:
                self.press("a")
                for _ in range([seat for seat in state.still_in if seat != state.player].index(other)):
                    self.press(Key.DOWN)
                self.press(card)
                self.press(Key.RETURN)
            case ["gamble", source]:
                self.press("g")
                self._tab_to("From Deck" if source == "deck" else "From Pile")
            case [_, *cards]:
                self.type(cards)
                self.press(Key.RETURN)

    def _tab_to(self, label):
        for _ in self.front.controls:
            if not self.find(label).has_focus:
                self.press(Key.TAB)
        self.press(" ")


def _starts(control, *beginnings):
    return getattr(control, "label", "").startswith(beginnings)
