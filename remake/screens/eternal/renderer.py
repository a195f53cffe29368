"""Eternal's renderer."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from remake.core.game import View, narrate
from remake.core.seats import ALL_SEEING, HUMAN
from remake.rules.eternal.actions import DECK, Ask, Discard, Draw, Gamble, Give, PlaySet, Refill, parse
from remake.rules.eternal.cards import NUMBERS, WILD, sets_in
from remake.rules.eternal.state import State
from remake.screens.eternal import layout, words
from remake.screens.eternal.balloons import balloon_at
from remake.screens.eternal.choreography import Choreography
from remake.screens.eternal.layout import Spot
from remake.screens.eternal.pieces import card_art
from remake.screens.eternal.scene import TableScene
from remake.screens.scenery import theme
from remake.screens.scenery.messages import Messages
from remake.screens.scenery.renderer import Script, news
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_LOGGED_EVENTS = 24  # more than the message area has room for


class EternalRenderer:
    sidebar = layout.SIDEBAR

    def __init__(self, players: Mapping[str, str], *, live: bool = False) -> None:
        """A live renderer leaves room for buttons, and turns the table to whichever human is to play next."""
        self._players, self._live = dict(players), live

    def still(self, view: View[State]) -> TableScene:
        state = view.state
        prompt = words.prompt(state, self._live and view.seat == state.player)
        log = tuple(narrate(view.events[-_LOGGED_EVENTS:]))
        said = Messages(state.winners[0] if state.winners else state.player, prompt, log)
        sheet = layout.MESSAGES if self._live else layout.SIDEBAR
        return TableScene(state, tuple(self._players.items()), self._near(view), said, sheet, words.fresh_cards(view))

    def opening(self, view: View[State]) -> Script:
        scene = self.still(view)
        return Choreography(replace(scene, messages=scene.messages._replace(prompt="Dealing…")), ()).deal()

    def perform(
        self,
        before: View[State],
        after: View[State],
        picked: frozenset[int] = frozenset(),
        dragged_to: Point | None = None,
    ) -> Script:
        """Cards that the player has picked or dragged set out from where they are."""
        scene = self.still(before)
        said = scene.messages._replace(prompt=words.prompt(before.state, human=False))
        open_hands = before.state.seats if before.seat == ALL_SEEING else (before.seat,)
        choreography = Choreography(replace(scene, messages=said, picked=picked, dragged_to=dragged_to), open_hands)
        return chain.from_iterable(map(choreography.show, news(before, after)))

    def point_out(self, surface: Surface, view: View[State], action: str, label: str) -> None:
        state = view.state
        places = layout.places(state.seats, self._near(view))
        hand = state.hand(state.player)
        spots = places[state.player].hand_spots(len(hand))
        match chosen := parse(action):
            case Draw(source) | Refill(source) | Gamble(source):
                top = layout.DECK_SPOT if source == DECK else layout.pile_spots(len(state.discard))[-1]
                marked = [top.centre.moved(0, 12 if isinstance(chosen, Gamble) else -12)]
                label = f"{label}: gamble" if isinstance(chosen, Gamble) else label
            case Ask(other, card):
                at = places[other].hand.centre.moved(15 * ((NUMBERS + WILD).index(card) - 4), 2)
                surface.draw_centred(card_art(card, layout.TINY), at)
                marked = [at.moved(0, 16)]
            case Discard(card) | Give(card):
                spot = spots[max(hand.find(card), 0)]
                marked = [Point(spot.centre.x, spot.rect.top)]
            case PlaySet(cards):
                marked = _set_marks(cards, hand, spots)
                surface.fill(Rect(marked[0].x, marked[0].y - 1, marked[-1].x, marked[0].y + 2), theme.NOTE_PAPER)
            case _:
                plate = places[state.player].plate
                marked, label = [Point(plate.centre.x, plate.bottom + 4)], f"{label}: end"
        for centre in marked:
            theme.Tag(label, centre)(surface)

    def describe(self, view: View[State], action: str) -> str:
        return words.describe_action(view.state, action)

    def balloon(self, view: View[State], point: Point) -> tuple[str, Rect] | None:
        return balloon_at(self.still(view), point)

    def _near(self, view: View[State]) -> str:
        state = view.state
        if view.seat in state.seats:
            return view.seat
        first = state.seats.index(state.player) if self._live else 0
        humans = [seat for seat in state.seats[first:] + state.seats[:first] if self._players[seat] == HUMAN]
        playing = [seat for seat in humans if seat not in state.out and self._live and not state.winners]
        return (playing or humans or state.seats)[0]


def _set_marks(cards: str, hand: str, spots: Sequence[Spot]) -> list[Point]:
    """A point on each card of a set. Several are marked at once, so each has its own cell of a grid."""
    sets, cell = sets_in(hand), spots[0].width // 4
    column, row = divmod(sets.index(cards) if cards in sets else 0, 5)
    offset = cell * ((column + 1) % 3 - 1), cell * (row - 2) + cell // 2
    return [spots[index].centre.moved(*offset) for index in layout.indices_of(cards, hand)]
