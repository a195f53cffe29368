"""Playing Eternal with the mouse or the keyboard, alone or with several people at one screen."""

import math
from dataclasses import dataclass, replace
from functools import partial

from remake.core.game import View
from remake.core.seats import PUBLIC
from remake.rules.eternal.actions import DECK, DISCARD, End, PlaySet
from remake.rules.eternal.cards import WILD, sets_in
from remake.rules.eternal.events import describe_cards
from remake.rules.eternal.state import State
from remake.screens.eternal import commands, dialogs, layout, words
from remake.screens.eternal.commands import ASK, COMMANDS, DRAW, FINISH, GAMBLE, SET, TAKE, Command, CommandButton
from remake.screens.eternal.patches import patch
from remake.screens.eternal.pieces import Cloth
from remake.screens.eternal.renderer import EternalRenderer
from remake.screens.eternal.tips import tips_for
from remake.screens.scenery import theme
from remake.screens.scenery.renderer import Scene, Script, hold
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.screens.table.table import DRAG_DISTANCE, Table, letter_of
from remake.session.access import SeatAccess
from remake.toolbox.balloons import Balloon
from remake.toolbox.events import Event, Key, KeyDown, MouseDown, MouseMoved, MouseUp
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.windows.window import Answer

_READING_TICKS = 20  # before a turn ends by itself


@dataclass
class _Intent:
    """A choice that the player is in the middle of."""

    picked: frozenset[int] = frozenset()
    grabbed: tuple[int, Point] | None = None  # the card that the mouse went down on, and where
    dragged_to: Point | None = None
    refusal: str = ""


class EternalTable(Table[State]):
    TYPED_AHEAD = dialogs.FACES.lower()

    def __init__(self, services: Services, navigator: Navigator, access: SeatAccess) -> None:
        self._renderer = EternalRenderer(access.players, live=True)
        super().__init__(services, navigator, access, self._renderer)
        self._intent = _Intent()
        self._shares_screen = len(access.seats) > 1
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
        return self.access.player if self._uncovered_at == self.access.position else super().seat

    @property
    def is_covered(self) -> bool:
        return self.is_waiting and self.view.seat == PUBLIC

    def await_choice(self) -> None:
        self._intent = _Intent()
        if self.view.seat == PUBLIC:
            self._uncovered_at = None
            self.advice.offer(())  # a tip may speak of the last player's cards
            self.wait()
        elif self.view.legal_actions() == (str(End()),) and not self._shares_screen:
            still = self._renderer.still(self.view)
            said = still.messages._replace(prompt=words.prompt(self.view.state, human=False))
            self.run(hold(replace(still, messages=said), _READING_TICKS), partial(self.play, str(End())))
        else:
            self.advice.offer(tips_for(self.view))
            self.wait()

    def _uncover(self) -> None:
        self._uncovered_at = self.access.position
        self.services.play_sound("slide")
        self.go_on()

    def perform(self, before: View[State], after: View[State]) -> Script:
        intent, self._intent = self._intent, _Intent()
        goes_on = after.seat == after.state.player and not after.state.winners
        self._uncovered_at = self.access.position if goes_on else None
        if before.legal_actions() and not goes_on:
            self.advice.offer(())
        return self._renderer.perform(before, after, intent.picked, intent.dragged_to)

    # Input

    def dispatch(self, event: Event) -> None:
        if self._wants_pile(event) and not self.services.pause.notice:
            self._show_pile()
        else:
            self._explain_dimmed_button(event)
            super().dispatch(event)
        self.refresh()

    def _wants_pile(self, event: Event) -> bool:
        """It can be looked through at any time, except that a click there discards a picked card."""
        if isinstance(event, MouseDown):
            return layout.PILE.contains(event.at) and not self._is_drop(event.at)
        return isinstance(event, KeyDown) and letter_of(event) == "l"

    def _explain_dimmed_button(self, event: Event) -> None:
        if isinstance(event, MouseDown) and self._is_choosing and not self.services.pause.notice:
            for command, button in self._buttons.items():
                if button.rect.contains(event.at):
                    self._intent.refusal = commands.refusal(command, self.view, self._picked)

    def backs_out(self) -> bool:
        return self._is_choosing and bool(self._intent.picked)

    def abandon_press(self) -> None:
        self._intent.grabbed = self._intent.dragged_to = None
        self.refresh()

    def choose_with(self, event: Event) -> bool:
        if self.is_covered:
            if event == KeyDown(" ") or (isinstance(event, MouseDown) and layout.COVER.contains(event.at)):
                self._uncover()
            return True
        intent = self._intent
        match event:
            case KeyDown():
                self._press(event)
            case MouseDown(at):
                self._click(at)
            case MouseMoved(at) if intent.grabbed and self.view.state.phase in ("discard", "give"):
                index, start = intent.grabbed
                if intent.dragged_to or math.dist(at, start) > DRAG_DISTANCE:
                    intent.picked, intent.dragged_to = frozenset({index}), at
            case MouseUp(at):
                if intent.dragged_to and self._is_drop(at):
                    self._obey(FINISH)
                self.abandon_press()
        self.refresh()
        return True

    def _press(self, event: KeyDown) -> None:
        command = next((command for command in COMMANDS if command.key.lower() == letter_of(event)), None)
        if command:
            self._obey(command)
        elif event.key is Key.RETURN:
            self._obey(SET if self._set_is_picked else FINISH)
        elif event.key is Key.ESCAPE:
            self._intent = _Intent()
        elif card := dialogs.card_of(event):
            self._pick_next(card)

    def _click(self, at: Point) -> None:
        scene = self._renderer.still(self.view)
        index, seat = replace(scene, picked=self._intent.picked).card_at(at), scene.seat_at(at)
        if index is not None:
            self._intent = _Intent(self._intent.picked ^ {index}, (index, at))
            self.services.play_sound("tick")
        elif self._is_drop(at):
            self._obey(FINISH)
        elif layout.DECK.contains(at):
            self._obey(DRAW)
        elif seat in scene.state.out:
            self._intent.refusal = f"{str(seat).title()} is out of the game."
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

    def _pick_next(self, card: str) -> None:
        """Pick one more of these cards, or put them all back if there is no more."""
        copies = {index for index, held in enumerate(self._hand) if held == card}
        picked = self._intent.picked
        self._intent = _Intent(picked | {min(copies - picked)} if copies - picked else picked - copies)
        if copies:
            self.services.play_sound("tick")
        else:
            self._intent.refusal = f"You have no {words.name_of(card)}."

    # Commands

    def _obey(self, command: Command, other: str | None = None) -> None:
        state, picked = self.view.state, self._picked
        self._intent.refusal = commands.refusal(command, self.view, picked)
        if self._intent.refusal:
            return
        if command in (DRAW, TAKE):
            self._draw_from(DECK if command == DRAW else DISCARD)
        elif command == ASK:
            wanted = picked[0] if picked else max(self._hand, key=self._hand.count)
            self.desktop.open(dialogs.AskDialog(state, other, wanted, self.play))
        elif command == GAMBLE:
            dialogs.confirm_gamble(self.desktop, self.view, self.play)
        elif command == FINISH:
            self.play(commands.finish_action(state, picked))
        elif self._set_is_picked:
            self.play(str(PlaySet(picked)))
        else:
            best = max(sets_in(self._hand), key=lambda cards: (len(cards), -cards.count(WILD)))
            self._intent = _Intent(frozenset(layout.indices_of(best, self._hand)))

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
        self.desktop.open(dialogs.PileWindow(self.access.view(PUBLIC).state.discard, *draws))

    @property
    def _is_choosing(self) -> bool:
        return self.is_waiting and bool(self.view.legal_actions())

    @property
    def _hand(self) -> str:
        return self.view.state.hand(self.view.state.player)

    @property
    def _picked(self) -> str:
        return "".join(self._hand[index] for index in sorted(self._intent.picked))

    @property
    def _set_is_picked(self) -> bool:
        return str(PlaySet(self._picked)) in self.view.legal_actions()

    # The picture

    def waiting_scene(self) -> Scene:
        state, intent, still = self.view.state, self._intent, self._renderer.still(self.view)
        if self.is_covered:
            name = state.player.title()
            said = still.messages._replace(note=f"Let {name} have the screen, and look away.")
            cover = Cloth(
                layout.COVER.centre, f"For {name}’s eyes only", "Click here, or press Space, to see your cards."
            )
            return replace(still, messages=said, lifted=(still.near,)).under(cover)
        told = words.exchanges(self.view)
        instruction = "Click Play Set, or press Return." if self._set_is_picked else words.instruction(state)
        note = intent.refusal or told + instruction
        said = still.messages._replace(note=note, scolding=bool(intent.refusal or told))
        scene = replace(still, messages=said, picked=intent.picked, dragged_to=intent.dragged_to)
        if len(intent.picked) > (state.phase in ("discard", "give")):
            return scene.under(theme.Tag(words.verdict(state, self._picked), layout.VERDICT))
        return scene

    def adorn(self, scene: Scene) -> Scene:
        """The buttons follow the scene. Outside a choice they all look alike, and so tell nothing of a hand."""
        choosing = self._is_choosing
        if not (choosing or self._was_choosing):
            return scene
        self._was_choosing = choosing
        for command, button in self._buttons.items():
            button.enabled = choosing and not commands.refusal(command, self.view, self._picked)
            button.label = commands.label(command, self.view.state, self._picked) if choosing else command.label
        return scene

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        patch(layout.BUTTONS.inset(-2), commands.paint_panel).draw(surface)

    def balloon(self, point: Point) -> Balloon | None:
        if self.is_covered and layout.COVER.contains(point):
            return Balloon("Cover\n\nIt hides a hand until its owner is ready. To lift it, click here.", layout.COVER)
        return super().balloon(point)
