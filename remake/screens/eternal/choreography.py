"""Eternal's events as animation. The scene is brought up to date event by event, as each is shown."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from remake.core.game import Event, Motive
from remake.rules.eternal import events
from remake.rules.eternal.actions import DECK
from remake.rules.eternal.cards import GAMBLE_SIZE, HAND_SIZE, HIDDEN, as_laid, in_order, kind_of_set
from remake.rules.eternal.state import State
from remake.screens.eternal import layout, words
from remake.screens.eternal.flights import Flight, Lying, fly, lying
from remake.screens.eternal.layout import LARGE, STAGE, Spot
from remake.screens.eternal.pieces import Cloth, Speech, card_art
from remake.screens.eternal.scene import Motion, TableScene
from remake.screens.scenery import theme
from remake.screens.scenery.renderer import GLANCE, Script, Sound, hold, parts
from remake.screens.scenery.sprites import Sprite
from remake.toolbox.graphics.geometry import SCREEN, Point

_FLIGHT_TICKS = 15  # a quiet turn is two flights, and with a computer's pauses stays under a second
_STAGGER = 5  # between the cards of one draw


class Choreography:
    def __init__(self, scene: TableScene, open_hands: Collection[str], told: Iterable[Event] = ()) -> None:
        """`told` are the events in the scene's log."""
        self.scene = replace(scene, fresh="")
        self._open_hands, self._told = open_hands, list(told)
        self._flights: list[Flight] = []  # gathered for the next movement

    def show(self, event: Event) -> Script:
        match event:
            case events.Drew(purpose="gamble"):
                yield from self._gamble(event)
            case events.Drew():
                yield from self._draw(event)
            case events.Discarded():
                yield from self._discard(event)
            case events.Asked():
                yield from self._ask(event)
            case events.Gave():
                yield from self._foretell(event)
                yield from self._pass(event.card, event.seat, event.other)
            case events.SetPlayed():
                yield from self._lay_down(event)
            case events.WentOut():
                yield from self._go_out(event)
            case events.DeckRanOut():
                self._tell(event)
                yield Sound("warning")
                yield from self._announce("The deck has run out.", "Everyone may lay down one last set.", 100)
            case events.TurnEnded(last=True):
                self._tell(event)
                yield from hold(self.scene.under(self._speech(event.seat, "No last set.")), 35)
            case Motive():
                self._tell(event)
                yield from hold(self.scene, 60)
            case events.Won():
                self._change(phase="over", winners=event.winners)
                self.scene = self.scene.saying(words.messages(self.state, self.scene.seating, self.scene.messages.log))
                self._tell(event)
                yield from hold(self.scene, 30)
                yield from self._announce(*words.result(event, self.scene.seating.called), 110)

    def deal(self) -> Script:
        state = self.state
        hands = [lying(state.hand(seat), self.scene.hand_spots(seat)) for seat in state.seats]
        cards = [hand[index] for index in range(HAND_SIZE) for hand in hands]
        self._change(deck=HIDDEN * (len(state.deck) + len(cards)))
        self.scene = replace(self.scene, lifted=state.seats)
        yield from self._shuffle()
        self._change(deck=HIDDEN * len(state.deck))
        top = Lying(HIDDEN, layout.DECK_SPOT)
        yield from fly(self.scene, [Flight(top, card, 5 * index, "deal") for index, card in enumerate(cards)], 16)

    def _shuffle(self) -> Script:
        yield Sound("shuffle")
        for part in parts(54):
            apart = round(40 * (1 - abs(2 * (3 * part % 1) - 1)))
            halves = (layout.DECK.centre.moved(side * apart, -apart // 8) for side in (-1, 1))
            yield Motion(self.scene, tuple(Sprite(card_art(HIDDEN), centre) for centre in halves))

    # The actions

    def _draw(self, event: events.Drew) -> Script:
        was_low = len(self.state.deck) <= words.LOW_DECK
        yield from self._foretell(event)
        self._receive(event.seat, event.cards, self._lift_from(event), "card")
        yield from self._move()
        if not was_low and len(self.state.deck) <= words.LOW_DECK:
            yield Sound("warning")
        yield self.scene

    def _discard(self, event: events.Discarded) -> Script:
        yield from self._foretell(event)
        pile = self.state.discard + event.card
        before, after = layout.pile_spots(len(pile) - 1), layout.pile_spots(len(pile))
        for index in range(max(len(pile) - 1 - layout.FANNED, 0), len(pile) - 1):
            self._flights.append(Flight(Lying(pile[index], before[index]), Lying(pile[index], after[index])))
        (card,) = self._release(event.seat, event.card)
        self._flights.append(Flight(card, Lying(event.card, after[-1]), sound="slide"))
        self.scene = replace(self.scene, fanned=1)
        yield from self._move()
        self._change(discard=pile)
        yield self.scene

    def _ask(self, event: events.Asked) -> Script:
        question = f"{self.scene.seating.called(event.other)}, have you {events.describe_cards(event.wanted)}?"
        self.scene = replace(self.scene, picked=frozenset()).under(self._speech(event.seat, question))
        yield Sound("tick")
        yield from hold(self.scene, 22 - GLANCE)
        yield from self._foretell(event)
        if event.card:
            yield from self._pass(event.card, event.other, event.seat)
        else:
            yield Sound("step")
            yield from hold(self.scene.under(self._speech(event.other, "No, sorry.")), 40)

    def _pass(self, card: str, giver: str, taker: str) -> Script:
        self._receive(taker, card, self._release(giver, card), "slide")
        yield from self._move()

    def _lay_down(self, event: events.SetPlayed) -> Script:
        """The set is held up for all to see, and then joins the player's others."""
        seat, cards = event.seat, as_laid(event.cards)
        shown = _row(cards)
        wins = not event.points
        self._send(self._release(seat, cards), shown, "card", 12 if wins else 3)
        self.scene = self.scene.under(Cloth(STAGE))
        yield from self._move()
        yield Sound("set")
        verdict = f"A {kind_of_set(cards)} of eight!" if wins else words.worth(self.state, cards)
        tag = theme.Tag(verdict, STAGE.moved(0, 50))
        yield from hold(self.scene.under(*_sprites(shown), tag), GLANCE)
        self._tell(event)
        yield from hold(self.scene.under(*_sprites(shown), tag), 90 if wins else 36 - GLANCE)

        sets = (*self.state.sets_of(seat), event.cards)
        self.scene = replace(self.scene, above=(), landing=cards)
        self._send(shown, lying(cards, self.scene.places[seat].lay_out(sets).spots[-1]), "", 0)
        yield from self._move()
        self._change(sets=self._with(self.state.sets, seat, sets))
        yield self.scene

    def _gamble(self, event: events.Drew) -> Script:
        """The three cards are laid out, and turned one by one for those who may see them."""
        yield Sound("gamble")
        yield from self._announce(
            f"{self.scene.seating.called(event.seat)} gambles!", "A set of eight wins. Anything else is out.", 75
        )
        laid = _row(HIDDEN * GAMBLE_SIZE)
        self._send(self._lift_from(event), laid, "deal", 14)
        self.scene = self.scene.under(Cloth(STAGE))
        yield from self._move()
        for index, card in enumerate(event.cards):
            turned = Lying(card, laid[index].spot)
            if turned != laid[index]:
                yield from hold(self.scene.under(*_sprites(laid)), 32)
                others = self.scene.under(*_sprites(laid[:index] + laid[index + 1 :]))
                yield from fly(others, [Flight(laid[index], turned, sound="card")], 18)
                laid[index] = turned
        self._tell(event)
        yield from hold(self.scene.under(*_sprites(laid)), 45)
        self.scene = replace(self.scene, above=())
        self._receive(event.seat, event.cards, laid, "slide")
        yield from self._move()
        yield from hold(self.scene, 40)

    def _go_out(self, event: events.WentOut) -> Script:
        seat = event.seat
        self._tell(event)
        yield Sound("bust")
        yield from self._announce("No set of eight.", f"{self.scene.seating.called(seat)} is out of the game.", 90)
        cards = self._release(seat, event.hand)
        edge = SCREEN.bottom + LARGE if seat == self.scene.near else -LARGE
        swept = [Lying(face, Spot(Point(centre.x, edge), width)) for face, (centre, width) in cards]
        self._send(cards, swept, "deal", 2)
        yield from self._move()
        self._change(sets=self._with(self.state.sets, seat, ()), out=(*self.state.out, seat))
        yield from hold(self.scene, 20)

    # Gathering flights

    def _lift_from(self, event: events.Drew) -> list[Lying]:
        """Take the drawn cards off the deck or the discard pile, the top one first."""
        count, deck, pile = len(event.cards), self.state.deck, self.state.discard
        if event.source == DECK:
            self._change(deck=deck[:-count])
            return [Lying(HIDDEN, layout.DECK_SPOT)] * count
        self._change(discard=pile[:-count])
        return lying(event.cards, layout.pile_spots(len(pile))[::-1][:count])

    def _release(self, seat: str, cards: str) -> list[Lying]:
        """Take cards out of a hand, whose others close up."""
        kept = lying(self.state.hand(seat), self.scene.hand_spots(seat))
        picked = [kept[index] for index in self.scene.picked if seat == self.scene.near]
        released = []
        for face in self._as_held(seat, cards):
            released.append(next(card for card in (*picked, *kept) if card.face == face and card in kept))
            kept.remove(released[-1])
        self._send(kept, self._rearrange(seat, "".join(card.face for card in kept)), "", 0)
        return released

    def _receive(self, seat: str, cards: str, starts: Sequence[Lying], sound: str) -> None:
        """Put cards into a hand, whose others make room."""
        held, faces = lying(self.state.hand(seat), self.scene.hand_spots(seat)), self._as_held(seat, cards)
        free = self._rearrange(seat, in_order(self.state.hand(seat) + faces))
        stops = []
        for face in "".join(card.face for card in held) + faces:
            stops.append(next(card for card in free if card.face == face))
            free.remove(stops[-1])
        self._send(held, stops[: len(held)], "", 0)
        self._send(starts, stops[len(held) :], sound, _STAGGER)

    def _rearrange(self, seat: str, hand: str) -> list[Lying]:
        self._change(hands=self._with(self.state.hands, seat, hand))
        picked = frozenset() if seat == self.scene.near else self.scene.picked
        self.scene = replace(self.scene, lifted=(*self.scene.lifted, seat), picked=picked)
        return lying(hand, self.scene.hand_spots(seat))

    def _as_held(self, seat: str, cards: str) -> str:
        return cards if seat in self._open_hands else HIDDEN * len(cards)

    def _send(self, starts: Sequence[Lying], stops: Sequence[Lying], sound: str, stagger: int) -> None:
        for index, (start, stop) in enumerate(zip(starts, stops, strict=True)):
            self._flights.append(Flight(start, stop, stagger * index, sound))

    def _move(self) -> Script:
        flights, self._flights = self._flights, []
        yield from fly(self.scene, flights, _FLIGHT_TICKS)
        self.scene = replace(self.scene, lifted=(), landing="", fanned=layout.FANNED)

    # Keeping the scene up to date

    @property
    def state(self) -> State:
        return self.scene.state

    def _change(self, **fields: Any) -> None:
        self.scene = replace(self.scene, state=self.state._replace(**fields))

    def _with(self, values: tuple[object, ...], seat: str, value: object) -> tuple[object, ...]:
        return tuple(value if owner == seat else old for owner, old in zip(self.state.seats, values, strict=True))

    def _tell(self, event: Event) -> None:
        self._told.append(event)
        log = words.log_of(self._told, self.scene.seating.name_of)
        self.scene = self.scene.saying(self.scene.messages._replace(log=log))

    def _foretell(self, event: Event) -> Script:
        self._tell(event)
        return hold(self.scene, GLANCE)

    def _announce(self, headline: str, detail: str, ticks: int) -> Script:
        return hold(self.scene.under(Cloth(STAGE, headline, detail)), ticks)

    def _speech(self, seat: str, text: str) -> Speech:
        return Speech(text, self.scene.places[seat])


def _row(cards: str) -> list[Lying]:
    """Side by side on the cloth in the middle of the table."""
    step = min(LARGE + 6, 264 // (len(cards) - 1))
    first = STAGE.moved(-step * (len(cards) - 1) // 2, 0)
    return [Lying(card, Spot(first.moved(step * index, 0), LARGE)) for index, card in enumerate(cards)]


def _sprites(cards: Sequence[Lying]) -> list[Sprite]:
    return [card.sprite for card in cards]
