"""One moment of Eternal's table."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from remake.rules.eternal.state import State
from remake.screens.eternal import layout, panels
from remake.screens.eternal.last_turns import LastTurns
from remake.screens.eternal.layout import Place, Spot
from remake.screens.eternal.patches import patch, patchwork
from remake.screens.eternal.pieces import Cloth, draw_cards
from remake.screens.scenery.layered_picture import Overlay
from remake.screens.scenery.messages import Messages
from remake.screens.scenery.seating import Seating, Sitter
from remake.screens.scenery.sprites import Painter
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

_DECK_PATCH = layout.MIDDLE._replace(left=layout.POINTS_CHART.right, right=layout.DECK.right + 20)
_PILE_PATCH = layout.MIDDLE._replace(left=_DECK_PATCH.right, right=layout.TURN.left)


@dataclass(frozen=True)
class TableScene:
    state: State
    seating: Seating
    near: str
    messages: Messages
    sheet: Rect  # where the messages are
    fresh: str = ""  # the cards that have just come to the near hand
    picked: frozenset[int] = frozenset()  # places in the near hand
    dragged_to: Point | None = None  # where the one picked card is being held
    lifted: tuple[str, ...] = ()  # the seats whose hands are in motion, and so are left out
    fanned: int = layout.FANNED  # fewer while the discard pile's top cards are in motion
    landing: str = ""  # a set that is on its way to the player's others
    last_turns: LastTurns = ()
    above: tuple[Painter, ...] = ()  # what rests on the table for a while

    def saying(self, messages: Messages) -> "TableScene":
        return replace(self, messages=messages)

    def under(self, *painters: Painter) -> "TableScene":
        return replace(self, above=(*self.above, *painters))

    @property
    def places(self) -> dict[str, Place]:
        return layout.places(self.state.seats, self.near)

    def hand_spots(self, seat: str) -> list[Spot]:
        spots = list(self.places[seat].hand_spots(len(self.state.hand(seat))))
        for index in self.picked if seat == self.near else ():
            spots[index] = Spot(self.dragged_to or spots[index].centre.moved(0, -layout.RAISED), layout.LARGE)
        return spots

    def card_at(self, point: Point) -> int | None:
        """Which card of the near hand lies at a point."""
        spots = self.hand_spots(self.near)
        reach = (spot.rect._replace(bottom=layout.NEAR.hand.bottom) for spot in spots)  # a raised card leaves no gap
        return max((index for index, rect in enumerate(reach) if rect.contains(point)), default=None)

    def seat_at(self, point: Point) -> str | None:
        return next((seat for seat, place in self.places.items() if place.contains(point)), None)

    def is_on_a_stack(self, point: Point) -> bool:
        """Whether a seat's older sets lie squared up there."""
        stacks = (place.lay_out(self.state.sets_of(seat)).stack for seat, place in self.places.items())
        return any(stack.contains(point) for stack in stacks if stack)

    def draw(self, surface: Surface) -> None:
        surface.draw(_composed(self))

    def patches(self) -> Iterator[Overlay]:
        """What lies on the backdrop."""
        state = self.state
        for sitter in self.seating:
            yield from self._patches_of(sitter)
        yield patch(_DECK_PATCH, panels.paint_deck, len(state.deck), state.deck[-1:])
        fan = state.discard[-layout.FANNED :][: self.fanned]
        yield patch(_PILE_PATCH, panels.paint_pile, fan, len(state.discard))
        if not any(
            isinstance(each, Cloth) and each.centre == layout.STAGE for each in self.above
        ):  # it would halve them
            yield patch(layout.TURN, panels.paint_turn, state.turn, state.ended_by is not None, state.options)
            yield patch(layout.POINTS_CHART, panels.paint_points_chart, state.options)
        yield panels.sheet(self.sheet).written(self.messages)

    def painters(self) -> tuple[Painter, ...]:
        """What lies over the patches."""
        return (self._draw_drag, *self.above) if self.dragged_to and self.picked else self.above

    def _draw_drag(self, surface: Surface) -> None:
        hand, spots = self.state.hand(self.near), self.hand_spots(self.near)
        for index in sorted(range(len(hand)), key=self.picked.__contains__):
            draw_cards(surface, hand[index], [spots[index]])

    def _patches_of(self, sitter: Sitter) -> Iterator[Overlay]:
        state, seat = self.state, sitter.seat
        place = self.places[seat]
        score = None if seat in state.out else state.score(seat)
        current = seat in (state.winners or (state.player,))
        yield patch(place.plate, panels.paint_plate, place.plate, sitter, score, current)
        if seat in state.out:
            yield patch(place.hand, panels.paint_absence, place)
            return
        sets = state.sets_of(seat)
        coming = (self.landing,) if self.landing and seat == state.player else ()
        yield patch(place.sets, panels.paint_sets, place, sets + coming, len(sets), state.options)
        if seat not in self.lifted and not (seat == self.near and self.dragged_to and self.picked):
            marks = (self.fresh, self.picked) if seat == self.near else ("", frozenset())
            slip = dict(self.last_turns).get(seat, ()) if seat != self.near else ()
            yield patch(place.hand, panels.paint_hand, state.hand(seat), tuple(self.hand_spots(seat)), *marks, slip)


@lru_cache(maxsize=1)  # no more, since the patchwork's picture lasts only until the next is asked for
def _composed(scene: TableScene) -> Picture:
    table, painters = patchwork().of(scene.patches()), scene.painters()
    if not painters:
        return table
    surface = Surface.of(table)
    for paint in painters:
        paint(surface)
    return Picture(surface.pixels)


@dataclass(frozen=True)
class Motion:
    """Cards moving over a table that stays as it is, and so is composed only once."""

    table: TableScene
    cards: tuple[Painter, ...]

    @property
    def messages(self) -> Messages:
        return self.table.messages

    def saying(self, messages: Messages) -> "Motion":
        return Motion(self.table.saying(messages), self.cards)

    def draw(self, surface: Surface) -> None:
        self.table.draw(surface)
        for paint in self.cards:
            paint(surface)
