"""Eternity's events as animation. The scene is brought up to date event by event, as each is shown."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from remake.core.game import Event, Motive
from remake.rules.eternity import events
from remake.rules.eternity.board import BASE, VOID
from remake.rules.eternity.cards import CARDS, Disaster
from remake.rules.eternity.state import CARRIED, Pawn, State, Token
from remake.screens.eternity import layout, words
from remake.screens.eternity.disasters import draw_disaster, reached
from remake.screens.eternity.fight import NEEDLES_PER_SECTOR, FightWindow, needle_path, title_name
from remake.screens.eternity.pieces import BADGE, art, card_art, draw_pawn, place_of, token_art, token_of
from remake.screens.eternity.popup import popup, zoom
from remake.screens.eternity.scene import TableScene
from remake.screens.scenery import theme
from remake.screens.scenery.renderer import GLANCE, Scene, Script, Sound, eased, hold, parts
from remake.screens.scenery.sprites import Painter, Sprite, turning
from remake.toolbox.graphics.colours import rgb
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

_BURST_FRAMES = 8
_NIGHT = rgb(0x181038)

# A quiet turn is a card, its energy, and a walk or a pass. With a computer's pauses it stays under a second.
_CARD_TICKS, _ENERGY_TICKS, _PASS_TICKS = 10, 9, 14
_STEP_TICKS, _LONGEST_WALK_TICKS = 6, 18

_DISASTER_TICKS = 130


class Choreography:
    def __init__(self, scene: TableScene, told: Iterable[Event] = (), *, walk: bool = True) -> None:
        """`told` are the events in the scene's log. Without `walk`, a moving pawn has been dragged to its landing."""
        self.scene = scene
        self._told = list(told)
        self._walk = walk

    def show(self, event: Event) -> Script:
        match event:
            case events.CardDrawn():
                yield from self._turn_card(event)
            case events.EnergyAdded():
                yield from self._charge(event, "energy", _ENERGY_TICKS)
            case events.BoltTaken():
                self._change(bolt=None)
                yield from self._charge(event, "bolt", 30)
            case events.Passed():
                self._tell(event)
                yield from hold(self.scene, _PASS_TICKS)
            case events.Moved():
                yield from self._move(event)
            case events.Fought():
                yield from self._fight(event)
            case events.DisasterStruck():
                yield from self._sweep(event)
            case events.VoidEntered():
                yield from self._enter_void(event)
            case events.TokenDropped():
                yield from self._drop_token(event)
            case events.TokenRevealed():
                yield from self._turn_token(event)
            case events.TokenTaken():
                yield from self._take_token(event)
            case events.TokenReturned():
                yield from self._return_token(event)
            case events.BoltAppeared():
                yield from self._materialise(event, "bolt", event.space)
                self._change(bolt=event.space)
            case events.ShieldAppeared():
                yield from self._materialise(event, "shield", event.shield.at)
                self._change(shield=event.shield)
            case events.ShieldVanished():
                self._tell(event)
                self._change(shield=None)
                for part in parts(14):
                    yield self.scene.under(Sprite(art("shield").faded(1 - part), self._centre(event.space)))
            case events.Reshuffled():
                self._tell(event)
                yield from self.shuffle()
            case Motive():
                self._tell(event)
                yield from hold(self.scene, 60)
            case events.Won():
                self._tell(event)
                prompt = words.prompt(self.state._replace(phase="over"), self.scene.seating, human=False)
                yield from hold(self.scene.saying(self.scene.messages._replace(prompt=prompt)), 45)
            case _:
                self._tell(event)
                yield from hold(self.scene, 20)

    def shuffle(self) -> Script:
        yield Sound("shuffle")
        self._change(card=None)
        for part in parts(48):
            riffle = (
                layout.DRAWN_CARD.centre.toward(layout.DECK.centre, eased((part * 3 + lag) % 1)) for lag in (0, 0.5)
            )
            yield self.scene.under(*(Sprite(art("card-back"), place) for place in riffle))

    # Cards and energy

    def _turn_card(self, event: events.CardDrawn) -> Script:
        """Its face shows from the first tick, since drawing it has just closed the way to Undo."""
        yield Sound("card")
        self._change(deck=self.state.deck.replace(bytes([CARDS.index(event.card)]), b"", 1))
        for part in parts(_CARD_TICKS):
            side = turning(art("card-back"), card_art(event.card), 0.55 + 0.45 * part)
            place = layout.DECK.centre.toward(layout.DRAWN_CARD.centre, eased(part))
            yield self.scene.under(Sprite(side, place.moved(0, -round(6 * math.sin(math.pi * part)))))
        self._change(card=event.card)
        self._tell(event)
        if isinstance(event.card, Disaster):
            yield from self._warn_of(event.card)

    def _warn_of(self, disaster: Disaster) -> Script:
        card = card_art(disaster)
        large = Surface(2 * card.width + 48, 2 * card.height + 16, _NIGHT)
        large.draw_centred(card.scaled(2 * card.width, 2 * card.height), large.bounds.centre)
        rect = Rect.around(layout.CENTRE, large.bounds.width, large.bounds.height)
        yield from (self.scene.under(painter) for painter in zoom(layout.DRAWN_CARD.centre, rect))
        yield from hold(self.scene.under(popup(f"{disaster.name.title()}!", large.snapshot(), rect)), 60)

    def _charge(self, event: events.EnergyAdded | events.BoltTaken, sound: str, ticks: int) -> Script:
        gain = event.pawn.energy - self.state.pawns[event.number].energy
        self._set_pawn(event.number, event.pawn)
        self._tell(event)
        yield Sound(sound)
        place = self._place_of(event.number)
        for part in parts(ticks):
            tag = theme.Tag(f"+{gain}", place.moved(0, -16 - round(10 * part)))
            yield self.scene.under(_burst("spark", part, place), tag)

    # Pawns

    def _move(self, event: events.Moved) -> Script:
        self._tell(event)
        pawn, attacks = self.state.pawns[event.number], self.state.pawn_on(event.steps[-1])
        corners = (self._place_of(event.number), *map(self._centre, event.steps))
        path = [layout.bearings_of(corner) for corner in corners]
        if attacks:  # it stops short, so that the two stand side by side
            short = layout.between(path[-1], path[-2], 16 / layout.step_length(path[-1], path[-2]))
            path[-1] = layout.bearings_of(short)
        self.scene = replace(self.scene, lifted=(event.number,))
        ticks = min(_STEP_TICKS * (2 if event.origin == BASE else 1), _LONGEST_WALK_TICKS // len(event.steps))
        for start, stop in pairwise(path if self._walk else ()):
            for part in parts(ticks):
                hop = round(5 * math.sin(math.pi * part))
                yield self.scene.under(self._pawn(pawn, layout.between(start, stop, part).moved(0, -hop)))
            yield Sound("step")
        if not self._walk:
            yield Sound("step")
        if attacks:
            self.scene = self.scene.under(self._pawn(pawn, layout.polar(*path[-1])))
        else:
            self._set_pawn(event.number, pawn.moved_to(event.steps[-1]))
            self._put_down()
        yield from hold(self.scene, 12 if attacks else 1)

    def _fight(self, event: events.Fought) -> Script:
        place = self._centre(event.defender.at)
        window = FightWindow(event, self.state, self.scene.seating)
        yield from (self.scene.under(painter) for painter in zoom(place, window.rect))
        spinning = self.scene.under(window.undecided())
        yield from hold(spinning.under(window.needle(0)), 30)
        turned = 0
        for now in needle_path(event.landed_on):
            if now // NEEDLES_PER_SECTOR != turned // NEEDLES_PER_SECTOR:
                yield Sound("tick")
            turned = now
            yield spinning.under(window.needle(turned))
        yield Sound("fight-won" if self._cheers_for(event) else "fight-lost")
        result = window.decided(), window.needle(turned)
        yield from hold(self.scene.under(*result), GLANCE)
        self._tell(event)
        yield from hold(self.scene.under(*result), 70 - GLANCE)

        winning, losing = event.attacker_number, event.defender_number
        if not event.attacker_won:
            winning, losing = losing, winning
        loser, prize = Pawn(self.state.pawns[losing].element), self.state.pawns[losing].token
        self._set_pawn(winning, event.winner if prize is None else event.winner.carrying(None))
        self._set_pawn(losing, loser)
        self.scene = replace(self.scene, lifted=(losing,), above=())
        for part in parts(20):
            flight = place.toward(self._place_of(losing), eased(part))
            yield self.scene.under(_burst("puff", part, place), self._pawn(loser, flight))
        self._put_down()
        if prize is not None:
            yield from self._steal(self.state.tokens[prize], place)
            self._set_pawn(winning, event.winner)

    def _steal(self, token: Token, place: Point) -> Script:
        """The token is held up over the void, and then goes to its new carrier."""
        large, badge = token_art(token, "-large"), place.moved(*BADGE)

        def rising(part: float) -> Scene:
            size = round(token_art(token, "-small").width * (1 - part) + large.width * part)
            return self.scene.under(Sprite(large.scaled(size, size), badge.toward(layout.CENTRE, eased(part))))

        yield Sound("void")
        yield from map(rising, parts(20))
        tag = theme.Tag("Stolen!", layout.CENTRE.moved(0, large.height // 2 + 8))
        yield from hold(self.scene.under(Sprite(large, layout.CENTRE), tag), 40)
        yield from (rising(1 - part) for part in parts(16))
        yield Sound("energy")

    def _cheers_for(self, fight: events.Fought) -> bool:
        """The sound takes the side of a human who is attacked by a computer, and otherwise the attacker's."""
        seating = self.scene.seating
        defends = seating[fight.defender.element].is_human and not seating[fight.attacker.element].is_human
        return fight.attacker_won != defends

    def _sweep(self, event: events.DisasterStruck) -> Script:
        element = event.disaster.element
        yield Sound(f"disaster-{element}")
        places = {number: self._place_of(number) for number in event.victims}
        for part in parts(_DISASTER_TICKS):
            puffs = []
            for number, place in places.items():
                since = (part - min(reached(element, place), 0.85)) / 0.15
                if since >= 0 and self.state.pawns[number].in_rings:
                    self._set_pawn(number, Pawn(self.state.pawns[number].element))
                if 0 <= since < 1:
                    puffs.append(_burst("puff", since, place))
            yield self.scene.under(*puffs, partial(draw_disaster, element=element, progress=part))
        self._tell(event)
        yield from hold(self.scene, 25)

    # Tokens

    def _enter_void(self, event: events.VoidEntered) -> Script:
        self._tell(event)
        yield Sound("void")
        start = self._place_of(event.number)
        self.scene = replace(self.scene, lifted=(event.number,))
        for part in parts(24):
            yield self.scene.under(self._pawn(event.pawn, start.toward(layout.CENTRE, eased(part))))
        for part in parts(24):
            back = layout.CENTRE.toward(start, eased(part))
            yield self.scene.under(_burst("spark", part, layout.CENTRE), self._pawn(event.pawn, back))
        self._put_down()

    def _drop_token(self, event: events.TokenDropped) -> Script:
        for number, pawn in enumerate(self.state.pawns):
            if pawn.token == event.slot:
                self._set_pawn(number, pawn.carrying(None))
        self._tell(event)
        yield from self._fly_token(event.slot, self._centre(event.space), self._slot_centre(event.slot))
        self._set_token(event.slot, self.state.tokens[event.slot]._replace(at=VOID))

    def _turn_token(self, event: events.TokenRevealed) -> Script:
        self._set_token(event.slot, event.token._replace(at=CARRIED))
        yield Sound("card")
        for part in parts(20):
            side = turning(token_art(Token(None)), token_art(event.token), part)
            yield self.scene.under(Sprite(side, self._slot_centre(event.slot)))
        self._set_token(event.slot, event.token)
        self._tell(event)
        for part in parts(20):
            yield self.scene.under(_burst("spark", part, self._slot_centre(event.slot)))

    def _take_token(self, event: events.TokenTaken) -> Script:
        self._set_token(event.slot, self.state.tokens[event.slot]._replace(at=CARRIED))
        yield from self._fly_token(event.slot, self._slot_centre(event.slot), self._place_of(event.number))
        self._set_pawn(event.number, event.pawn)
        self._tell(event)
        yield Sound("energy")
        yield from hold(self.scene, 16)

    def _return_token(self, event: events.TokenReturned) -> Script:
        gate = self._place_of(event.number)
        plaque = art("plaque")
        rect = Rect.around(layout.CENTRE, plaque.width, plaque.height)
        title = f"{title_name(self.scene.seating[event.pawn.element], rect.width - 160)} returns a token"
        middle = Point(rect.centre.x, rect.top + 56)
        yield from (self.scene.under(painter) for painter in zoom(gate, rect))
        waiting = self.scene.under(popup(title, plaque, rect))
        carried, face = token_art(self.state.tokens[event.slot], "-large"), token_art(event.token, "-large")
        yield from hold(waiting.under(Sprite(carried, middle)), 30)
        for part in parts(24):
            yield waiting.under(Sprite(turning(carried, face, part), middle))
        self._tell(event)
        yield Sound("token-home" if event.counts else "token-wrong")
        yield from hold(self.scene.under(popup(title, _verdict(event), rect), Sprite(face, middle)), 90)

        self._set_pawn(event.number, event.pawn)
        self._set_token(event.slot, event.token._replace(at=CARRIED))
        ball = layout.ball_centre(event.pawn.element, event.score - 1, event.goal)
        goal = ball if event.counts else self._slot_centre(event.slot)
        yield from self._fly_token(event.slot, middle, goal)
        self._set_token(event.slot, event.token)
        for part in parts(16):
            yield self.scene.under(_burst("spark" if event.counts else "puff", part, goal))

    def _fly_token(self, slot: int, start: Point, stop: Point) -> Script:
        for part in parts(22):
            yield self.scene.under(Sprite(token_art(self.state.tokens[slot]), start.toward(stop, eased(part))))

    def _materialise(self, event: Event, item: str, space: str) -> Script:
        self._tell(event)
        yield Sound(item)
        place = self._centre(space)
        for part in parts(18):
            yield self.scene.under(Sprite(art(item).faded(part), place), _burst("spark", part, place))

    # Keeping the scene up to date

    @property
    def state(self) -> State:
        return self.scene.state

    def _change(self, **fields: object) -> None:
        self.scene = replace(self.scene, state=self.state._replace(**fields))  # type: ignore[arg-type]

    def _set_pawn(self, number: int, pawn: Pawn) -> None:
        self._change(pawns=(*self.state.pawns[:number], pawn, *self.state.pawns[number + 1 :]))

    def _set_token(self, slot: int, token: Token) -> None:
        self._change(tokens=(*self.state.tokens[:slot], token, *self.state.tokens[slot + 1 :]))

    def _put_down(self) -> None:
        self.scene = replace(self.scene, lifted=())

    def _tell(self, event: Event) -> None:
        self._told.append(event)
        log = words.log_of(self._told, self.scene.seating.name_of)
        self.scene = self.scene.saying(self.scene.messages._replace(log=log))

    def _pawn(self, pawn: Pawn, centre: Point) -> Painter:
        return partial(draw_pawn, pawn=pawn, token=token_of(pawn, self.state), centre=centre)

    def _place_of(self, number: int) -> Point:
        return place_of(self.state.board, self.state.pawns[number], number)

    def _centre(self, space: str) -> Point:
        return layout.space_centre(self.state.board, space)

    def _slot_centre(self, slot: int) -> Point:
        return layout.slot_centre(slot, len(self.state.tokens))


def _burst(name: str, part: float, centre: Point) -> Painter:
    return Sprite(art(f"{name}-{min(int(part * _BURST_FRAMES), _BURST_FRAMES - 1)}"), centre)


def _verdict(event: events.TokenReturned) -> Picture:
    plaque = art("plaque")
    surface = Surface.of(plaque)
    headline = f"It is {events.describe_token(event.token)}!"
    detail = f"That makes {event.score} of {event.goal}." if event.counts else "It goes back to the void."
    theme.write_shadowed(surface, CHICAGO, headline, Point(plaque.width // 2, 121), theme.GOLD, centred=True)
    theme.write_shadowed(surface, GENEVA_9, detail, Point(plaque.width // 2, 135), centred=True)
    return Picture(surface.pixels)
