"""A choice that the player is in the middle of, and what each click or key makes of it."""

import math

from remake.core.game import View
from remake.rules.eternity.actions import DRAW, PASS, AddEnergy, Move, TakeToken, parse
from remake.rules.eternity.board import BASE
from remake.rules.eternity.state import State
from remake.screens.eternity import layout, words
from remake.screens.eternity.choices import cross_of, place_at
from remake.screens.table.input import DRAG_DISTANCE
from remake.toolbox.graphics.geometry import Point

_CROSS_RADIUS = 11


class Intent:
    """A method that can complete the choice returns the legal action, and otherwise None."""

    def __init__(self, view: View[State]) -> None:
        self.state, self.legal = view.state, view.legal_actions()
        self.moves = [move for move in map(parse, self.legal) if isinstance(move, Move)]
        origins = {move.origin for move in self.moves}
        self._only_origin = origins.pop() if len(origins) == 1 else None
        self.origin = self._only_origin  # where the chosen pawn stands
        self.target: str | None = None  # a landing that was clicked first, and that several pawns can reach
        self.focus: str | None = None  # the action that Return would take
        self.dragging = False
        self.refusal = ""
        self._grabbed_at: Point | None = None

    @property
    def is_begun(self) -> bool:
        return bool(self.target or self.focus or self.origin != self._only_origin)

    @property
    def open_moves(self) -> list[Move]:
        """The moves that fit what has been chosen so far."""
        return [
            move for move in self.moves if self.origin in (None, move.origin) and self.target in (None, move.target)
        ]

    def crosses(self) -> dict[str, Point]:
        """Where the landings are marked."""
        return {move.target: cross_of(self.state, move) for move in self.open_moves}

    def place_at(self, point: Point) -> str | None:
        """All of an X belongs to its landing, even where it reaches into the next space."""
        under = (target for target, centre in self.crosses().items() if math.dist(point, centre) <= _CROSS_RADIUS)
        return next(under, None) or place_at(self.state, point)

    def begin_again(self) -> None:
        self.origin, self.target, self.focus, self.refusal = self._only_origin, None, None, ""

    def attempt(self, action: str, refusal: str = "") -> str | None:
        self.refusal = "" if action in self.legal else refusal or words.out_of_phase(self.state)
        return None if self.refusal else action

    # The keyboard

    def step(self, way: int) -> None:
        place = self.legal.index(self.focus) + way if self.focus else min(way, 0)
        self.begin_again()
        self.focus = self.legal[place % len(self.legal)]
        if isinstance(move := parse(self.focus), Move):
            self.origin = move.origin

    def accept(self) -> str | None:
        """Passing is always legal, so one move beside it counts as the only one."""
        others = [action for action in self.legal if action != PASS]
        if self.focus or len(others) == 1:
            return self.focus or others[0]
        self.step(1)
        return None

    # The mouse

    def press(self, at: Point) -> str | None:
        state, place, base = self.state, self.place_at(at), layout.base_at(at)
        self.refusal, self.focus = "", None
        if layout.DECK.contains(at):
            return self.attempt(DRAW)
        if place is None and base is None:
            self.begin_again()
        elif state.phase == "token":
            slot = layout.slot_at(at, len(state.tokens))
            return self.attempt("" if slot is None else str(TakeToken(slot)))
        elif state.phase == "draw":
            self.refusal = words.out_of_phase(state)
        elif place is None:
            self.refusal = f"That is {str(base).title()}’s base."
        elif state.phase == "energy":
            return self.attempt(str(AddEnergy(place)), words.why_no_energy(state, place))
        else:
            return self._press_on_board(place, at)
        return None

    def tap(self, at: Point) -> str | None:
        """A finger cannot hover, so its first tap on an attack only shows the odds."""
        focus, showed_every_attacker = self.focus, self.target is not None
        action = self.press(at)
        move = parse(action) if action else None
        if not isinstance(move, Move) or action == focus or showed_every_attacker:
            return action
        if (chance := words.fight_chance(self.state, move.origin, move.target)) is None:
            return action
        self.origin, self.focus, self.refusal = move.origin, action, f"{chance}% to win. Tap again to fight."
        return None

    def drag(self, at: Point) -> None:
        if self._grabbed_at and math.dist(at, self._grabbed_at) > DRAG_DISTANCE:
            self.dragging = True

    def release(self, at: Point) -> str | None:
        place = self.place_at(at)
        return self._land_on(place) if self.dragging and place and place != self.origin else None

    def let_go(self) -> None:
        self._grabbed_at, self.dragging = None, False

    def _press_on_board(self, place: str, at: Point) -> str | None:
        state = self.state
        arrivals = [move for move in self.moves if move.target == place]
        if self.target and Move(place, self.target) in self.moves:
            return str(Move(place, self.target))
        self.target = None
        if any(move.origin == place for move in self.moves):
            self.origin, self._grabbed_at = place, at
        elif place == BASE or any(pawn.at == place for pawn in state.pawns_of(state.player)):
            self.refusal = words.why_stuck(state, place)
        elif self.origin:
            return self._land_on(place)
        elif len(arrivals) == 1:
            return str(arrivals[0])
        elif arrivals:
            self.target = place
        else:
            self.refusal = words.why_no_arrival(state, place)
        return None

    def _land_on(self, place: str) -> str | None:
        assert self.origin
        return self.attempt(str(Move(self.origin, place)), words.why_not(self.state, self.origin, place))
