"""Playing Eternal with the mouse or the keyboard, alone or with several people at one screen."""

from dataclasses import replace
from functools import partial

from remake.core.game import View
from remake.core.seats import PUBLIC
from remake.rules.eternal.actions import DECK, DISCARD, Ask, End, PlaySet, parse
from remake.rules.eternal.events import describe_cards
from remake.rules.eternal.state import State
from remake.screens.eternal import commands, description, dialogs, layout, words
from remake.screens.eternal.commands import ASK, COMMANDS, DRAW, FINISH, GAMBLE, SET, TAKE, Command, CommandButton
from remake.screens.eternal.intent import Intent
from remake.screens.eternal.patches import patch
from remake.screens.eternal.renderer import EternalRenderer
from remake.screens.eternal.tips import tips_for
from remake.screens.eternal.waiting import covered_scene, waiting_scene
from remake.screens.scenery.renderer import Scene, Script
from remake.screens.scenery.world import World
from remake.screens.table.context import TableContext
from remake.screens.table.input import letter_of
from remake.screens.table.table import Table
from remake.toolbox.balloons import Balloon
from remake.toolbox.description import Part, button
from remake.toolbox.events import Event, Key, KeyDown, MouseDown, MouseMoved, MouseUp
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Answer

_READING_TICKS = 20  # before a step plays itself


class EternalTable(Table[State]):
    TYPED_AHEAD = dialogs.FACES.lower()

    def __init__(self, context: TableContext) -> None:
        self._renderer = EternalRenderer(context.seating, live=True)
        super().__init__(context, self._renderer)
        self._intent = Intent(self.view)
        self._uncovered_at: int | None = None  # the position at which the player's hand may be shown
        self._was_choosing = True  # when the buttons were last set
        self._buttons = {
            command: self.add(
                CommandButton(command.rect, command.label, partial(self._obey, command), balloon=command.balloon)
            )
            for command in COMMANDS
        }

    # Whose hand shows

    @property
    def seat(self) -> str:
        player = self.access.player
        return player if self._uncovered_at == self.access.position and player in self.access.seats else super().seat

    @property
    def is_covered(self) -> bool:
        return self.is_waiting and self.view.seat == PUBLIC

    def await_choice(self) -> None:
        self._intent = Intent(self.view)
        if self.view.seat == PUBLIC:
            self._uncovered_at = None
            self.strip.offer(())  # a tip may speak of the last player's cards
            self.wait()
        elif self.step_plays_itself:
            still = self._renderer.still(self.view)
            prompt = words.prompt(self.view.state, self._renderer.seating, human=False)
            self.follower.take_forced_step(still.saying(still.messages._replace(prompt=prompt)), _READING_TICKS)
        else:
            self.offer(tips_for(self.view))
            self.wait()

    @property
    def step_plays_itself(self) -> bool:
        """Other people would learn from the timing that a hand holds no set. Only a refill does not depend on it."""
        legal = self.view.legal_actions()
        if len(legal) != 1:
            return False
        if self.view.state.phase == "refill":
            return super().step_plays_itself
        is_watched = len(self.access.seats) > 1 or self.access.is_hosted
        return not is_watched and (super().step_plays_itself or legal == (str(End()),))

    def _uncover(self) -> None:
        self._uncovered_at = self.access.position
        self.services.play_sound("slide")
        self.follower.go_on()

    def perform(self, before: View[State], after: View[State]) -> Script:
        intent, self._intent = self._intent, Intent(after)
        goes_on = after.seat == after.state.player and not after.state.winners
        self._uncovered_at = self.access.position if goes_on else None
        if before.legal_actions() and not goes_on:
            self.strip.offer(())
        return self._renderer.perform(before, after, intent.picked, intent.dragged_to)

    # Input

    def intercept(self, event: Event) -> bool:
        """The pile and the sets can be looked through at any time, but a click on the pile discards a picked card."""
        clicks_pile = isinstance(event, MouseDown) and layout.PILE.contains(event.at) and not self._is_drop(event.at)
        if clicks_pile or (isinstance(event, KeyDown) and letter_of(event) == "l"):
            self._show_pile()
            return True
        clicks_stack = isinstance(event, MouseDown) and self._renderer.still(self.view).is_on_a_stack(event.at)
        if clicks_stack or (isinstance(event, KeyDown) and letter_of(event) == "k"):
            self.desktop.open(dialogs.SetsWindow(self.view.state, self._renderer.seating))
            return True
        if isinstance(event, MouseDown) and self._is_choosing:
            for command in COMMANDS:
                if command.rect.contains(event.at):  # a dimmed button says why
                    self._intent.refusal = commands.refusal(command, self.view, self._intent.cards)
        return False

    def is_on_offer(self, action: str) -> bool:
        """The rules let one ask for a wild in a game that has none."""
        return not isinstance(ask := parse(action), Ask) or self.view.state.options.copies_of(ask.wanted) > 0

    def is_another_choice(self, at: Point) -> bool:
        return self._renderer.still(self.view).card_at(at) is not None

    def backs_out(self) -> bool:
        return self._is_choosing and bool(self._intent.picked)

    def abandon_press(self) -> None:
        super().abandon_press()
        self._intent.let_go()
        self.refresh()

    def choose_with(self, event: Event) -> bool:
        if self.is_covered:
            if event == KeyDown(" ") or (isinstance(event, MouseDown) and layout.COVER.contains(event.at)):
                self._uncover()
            return True
        match event:
            case KeyDown():
                self._press(event)
            case MouseDown(at):
                self._click(at)
            case MouseMoved(at):
                self._intent.drag(at)
            case MouseUp(at):
                if self._intent.dragged_to and self._is_drop(at):
                    self._obey(FINISH)
                self._intent.let_go()
        return True

    def describe_choices(self) -> list[Part]:
        seating = self._renderer.seating
        if self.is_covered:
            whose = seating.called(self.view.state.player)
            return [button(f"Show {whose}’s cards, once the others look away", self._uncover)]
        return description.describe_choices(self.view, seating, self._choose, partial(self._obey, GAMBLE))

    def _choose(self, action: str) -> None:
        """A draw that would end the game asks first."""
        if action == commands.draw_action(self.view.state, DECK):
            self._draw_from(DECK)
        else:
            self.play(action)

    def _press(self, event: KeyDown) -> None:
        command = next((command for command in COMMANDS if command.key.lower() == letter_of(event)), None)
        if command:
            self._obey(command)
        elif event.key is Key.RETURN:
            self._obey(SET if self._intent.is_set else FINISH)
        elif event.key is Key.ESCAPE:
            self._intent.put_back()
        elif card := dialogs.card_of(event):
            self._intent.pick_next(card)
            if not self._intent.refusal:
                self.services.play_sound("tick")

    def _click(self, at: Point) -> None:
        scene = self._renderer.still(self.view)
        index, seat = replace(scene, picked=self._intent.picked).card_at(at), scene.seat_at(at)
        if index is not None:
            self._intent.grab(index, at)
            self.services.play_sound("tick")
        elif self._is_drop(at):
            self._obey(FINISH)
        elif layout.DECK.contains(at):
            self._obey(DRAW)
        elif seat in scene.state.out:
            self._intent.refusal = f"{scene.seating.called(str(seat))} is out of the game."
        elif seat not in (None, scene.near):
            self._obey(FINISH if scene.state.asked == seat and scene.state.phase == "give" else ASK, seat)

    def _is_drop(self, at: Point) -> bool:
        """Whether this is where the one picked card is owed."""
        state = self.view.state
        if not self._is_choosing or len(self._intent.picked) != 1:
            return False
        if state.phase == "give":
            return self._renderer.still(self.view).seat_at(at) == state.asked
        return state.phase == "discard" and layout.PILE.contains(at)

    # Commands

    def _obey(self, command: Command, other: str | None = None) -> None:
        state, intent = self.view.state, self._intent
        intent.refusal = commands.refusal(command, self.view, intent.cards)
        if intent.refusal:
            return
        if command in (DRAW, TAKE):
            self._draw_from(DECK if command == DRAW else DISCARD)
        elif command == ASK:
            wanted = intent.cards[:1] or max(intent.hand, key=intent.hand.count)
            self.desktop.open(dialogs.AskDialog(state, self._renderer.seating, other, wanted, self.play))
        elif command == GAMBLE:
            dialogs.confirm_gamble(self.desktop, self.view, self.play)
        elif command == FINISH:
            self.play(commands.finish_action(state, intent.cards))
        elif intent.is_set:
            self.play(str(PlaySet(intent.cards)))
        else:
            intent.pick_best_set()

    def _draw_from(self, source: str) -> None:
        state = self.view.state
        draw = partial(self.play, commands.draw_action(state, source))
        if source == DECK and len(state.deck) < words.draw_size(state):
            dialogs.confirm_last_draw(self.desktop, state, draw)
        else:
            draw()

    def _show_pile(self) -> None:
        draws = []
        if self._is_choosing and not commands.refusal(TAKE, self.view, ""):
            state = self.view.state
            label = f"Draw {describe_cards(state.discard[::-1][: words.draw_size(state)])}"
            draws.append(Answer(label, partial(self._draw_from, DISCARD), TAKE.balloon))
        self.desktop.open(dialogs.PileWindow(self.access.view(PUBLIC).state, *draws))

    @property
    def _is_choosing(self) -> bool:
        return self.is_waiting and bool(self.view.legal_actions())

    # The picture

    @property
    def world(self) -> World:
        return World("eternal", "eternal/felt")

    def waiting_scene(self) -> Scene:
        still = self._renderer.still(self.view)
        if self.is_covered:
            return covered_scene(still, by_finger=self.services.desktop.pointer.is_finger)
        return waiting_scene(still, self._intent)

    def update_controls(self) -> None:
        """Outside a choice the buttons all look alike, and so tell nothing of a hand."""
        choosing = self._is_choosing
        if not (choosing or self._was_choosing):
            return
        self._was_choosing, picked = choosing, self._intent.cards
        for command, control in self._buttons.items():
            control.enabled = choosing and not commands.refusal(command, self.view, picked)
            control.label = commands.label(command, self.view.state, picked) if choosing else command.label

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        keys, by_finger = words.card_keys(self.view.state.options), self.desktop.pointer.is_finger
        legend = commands.legend(keys, has_hints=self.access.may_hint, by_finger=by_finger)
        patch(layout.BUTTONS.inset(-2), commands.paint_panel, legend).draw(surface)

    def balloon(self, point: Point) -> Balloon | None:
        if self.is_covered and layout.COVER.contains(point):
            return Balloon("Cover\n\nIt hides a hand until its owner is ready. To lift it, click here.", layout.COVER)
        return super().balloon(point)
