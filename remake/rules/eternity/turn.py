"""What an action does."""

from functools import cache
from typing import TypeVar

from remake.core.chance import Generator, Odds, roll
from remake.core.game import Event
from remake.rules.eternity import events
from remake.rules.eternity.board import BASE, ENTRY, HOME_OF, ITEM_SPACES, RETIRED, VOID, routes
from remake.rules.eternity.cards import CARDS, Card, Disaster, shuffled_deck
from remake.rules.eternity.fights import SECTORS, attacker_sectors
from remake.rules.eternity.moves import can_take_energy
from remake.rules.eternity.secrets import as_seen
from remake.rules.eternity.state import CARRIED, PAWNS_EACH, RETURNED, TOKENS_EACH, Pawn, Shield, State, Streams, Token

T = TypeVar("T")

MOST_BOLT_ENERGY = 5

# Reconstructed: how often items appear, and how long a shield lasts.
ITEM_RARITY = 12
SHIELD_ROUNDS = 3

_SPINNER, _ITEMS, _TOKENS = map(Streams._fields.index, ("spinner", "items", "tokens"))

# These values are immutable and come up again and again, so each is made once.
_odds = cache(Odds)
_passed = cache(events.Passed)
_shield = cache(Shield)


@cache
def _moved(seat: str, number: int, origin: str, target: str, move: int) -> events.Moved:
    if origin == BASE:
        return events.Moved(seat, number, origin, (target,))
    (steps,) = (route.steps for route in routes(origin, move) if route.landing == target)
    return events.Moved(seat, number, origin, steps)


def apply(state: State, action: str) -> tuple[State, list[Event]]:
    if action == "draw":
        return _draw(state)
    draft = _Draft(state)
    match action.split():
        case ["move", space, "void"]:
            draft.enter_void(space)
        case ["move", origin, target]:
            draft.move(origin, target)
        case ["pass"]:
            draft.pass_turn()
        case ["energy", space]:
            draft.add_energy(space)
        case ["token", slot]:
            draft.take_token(int(slot))
    return draft.finished(), draft.events


def _draw(state: State) -> tuple[State, list[Event]]:
    """Nearly half of all actions are draws, and only a disaster changes enough to need a draft."""
    seats, turn, player, _, _, deck, pawns, tokens, entered, bolt, shield, winners, chance = state
    card = CARDS[deck[-1]]
    drawn = events.CardDrawn(player, card, _odds(deck.count(deck[-1]), len(deck)))
    has_energy = isinstance(card, Card) and card.energy > 0
    phase = "energy" if has_energy and any(map(can_take_energy, state.pawns_of(player))) else "move"
    fields = seats, turn, player, phase, card, deck[:-1], pawns, tokens, entered, bolt, shield, winners, chance
    state = tuple.__new__(State, fields)
    if isinstance(card, Card):
        return state, [drawn]
    draft = _Draft(state)
    draft.strike(card)
    return draft.finished(), [drawn, *draft.events]


class _Draft:
    """The next state while one action is being carried out."""

    def __init__(self, state: State) -> None:
        self.before = state
        self.events: list[Event] = []
        (
            self.seats, self.turn, self.player, self.phase, self.card, self.deck, self.pawns, self.tokens,
            self.entered, self.bolt, self.shield, self.winners, self.chance,
        ) = state  # fmt: skip

    def finished(self) -> State:
        """`tuple.__new__` takes half the time of calling the class, here and wherever else it is used."""
        return tuple.__new__(State, (
            self.seats, self.turn, self.player, self.phase, self.card, self.deck, self.pawns, self.tokens,
            self.entered, self.bolt, self.shield, self.winners, self.chance,
        ))  # fmt: skip

    # The actions

    def add_energy(self, space: str) -> None:
        assert isinstance(self.card, Card)
        number = self._own_pawn(space)
        self._set_pawn(number, self.pawns[number].charged(self.card.energy))
        self.events.append(events.EnergyAdded(number, self.pawns[number]))
        self.phase = "move"

    def pass_turn(self) -> None:
        self.events.append(_passed(self.player))
        self._end_turn()

    def move(self, origin: str, target: str) -> None:
        assert isinstance(self.card, Card)
        number = self._own_pawn(origin)
        self.events.append(_moved(self.player, number, origin, target, self.card.move))
        if defender := self.before.pawn_on(target):
            self._fight(number, self.pawns.index(defender))
        else:
            self._set_pawn(number, self.pawns[number].moved_to(target))
        if target == self.bolt:
            self._take_bolt(number)
        if self.pawns[number].at == ENTRY[self.player]:
            self._return_token(number)
        if not self.winners:
            self._end_turn()

    def enter_void(self, space: str) -> None:
        number = self._own_pawn(space)
        self.events.append(events.VoidEntered(number, self.pawns[number]))
        self._drop_token(number, space)
        if HOME_OF[space] == self.player:
            self._turn_up_own_token()
        self.phase, self.entered = "token", space

    def take_token(self, slot: int) -> None:
        assert self.entered
        number = self._own_pawn(self.entered)
        self._set_pawn(number, self.pawns[number]._replace(token=slot))
        self._set_token(slot, self.tokens[slot]._replace(at=CARRIED))
        self.events.append(events.TokenTaken(number, self.pawns[number], slot, as_seen(self.tokens[slot])))
        self.entered = None
        self._end_turn()

    # What they cause

    def strike(self, disaster: Disaster) -> None:
        sheltered = self.shield.at if self.shield else None
        victims = tuple(
            number
            for number, pawn in enumerate(self.pawns)
            if pawn.in_rings and pawn.element != disaster.element and pawn.at != sheltered
        )
        self.events.append(events.DisasterStruck(disaster, victims))
        for number in victims:
            pawn = self.pawns[number]
            self._drop_token(number, pawn.at)
            self._set_pawn(number, Pawn(pawn.element))
        self._end_turn()

    def _fight(self, attacking: int, defending: int) -> None:
        attacker, defender = self.pawns[attacking], self.pawns[defending]
        sectors = attacker_sectors(attacker, defender)
        landed_on = 1 + self._roll(_SPINNER, SECTORS)
        winning, losing = (attacking, defending) if landed_on <= sectors else (defending, attacking)
        loser = self.pawns[losing]
        winner = self.pawns[winning].charged(loser.energy).moved_to(defender.at)
        prize = None
        if loser.token is not None:
            winner, prize = winner._replace(token=loser.token), as_seen(self.tokens[loser.token])
        self.events.append(events.Fought(attacking, attacker, defending, defender, sectors, landed_on, winner, prize))
        if prize:
            self._drop_token(winning, defender.at)
        self._set_pawn(winning, winner)
        self._set_pawn(losing, Pawn(loser.element))

    def _take_bolt(self, number: int) -> None:
        energy = 1 + self._roll(_ITEMS, MOST_BOLT_ENERGY)
        self._set_pawn(number, self.pawns[number].charged(energy))
        self.bolt = None
        self.events.append(events.BoltTaken(number, self.pawns[number], energy, Odds(1, MOST_BOLT_ENERGY)))

    def _turn_up_own_token(self) -> None:
        slots = [slot for slot, token in enumerate(self.tokens) if token == Token(self.player, False, VOID)]
        if slots:
            # To the players, who cannot see which are whose, it might have been any of the face-down ones.
            odds = Odds(1, sum(token.at == VOID and not token.revealed for token in self.tokens))
            slot = slots[self._roll(_TOKENS, len(slots))]
            self._set_token(slot, Token(self.player, True, VOID))
            self.events.append(events.TokenRevealed(slot, self.tokens[slot], odds))

    def _return_token(self, number: int) -> None:
        slot = self.pawns[number].token
        if slot is None:
            return
        token = self.tokens[slot]
        face_down = [other.element for other in self.tokens if not other.revealed]
        odds = Odds(1, 1) if token.revealed else Odds(face_down.count(token.element), len(face_down))
        counts = token.element == self.player
        self._set_token(slot, Token(token.element, True, RETURNED if counts else VOID))
        self._set_pawn(number, Pawn(self.player, RETIRED if counts else BASE))
        score = self.before.score(self.player) + counts
        self.events.append(events.TokenReturned(number, self.pawns[number], slot, self.tokens[slot], score, odds))
        if score == TOKENS_EACH:
            self.phase, self.winners = "over", (self.player,)
            self.events.append(events.Won(self.player))

    def _drop_token(self, number: int, space: str) -> None:
        slot = self.pawns[number].token
        if slot is not None:
            self._set_pawn(number, self.pawns[number]._replace(token=None))
            self._set_token(slot, self.tokens[slot]._replace(at=VOID))
            self.events.append(events.TokenDropped(slot, as_seen(self.tokens[slot]), space))

    def _end_turn(self) -> None:
        if self.shield:
            self._age_shield(self.shield)
        if self.bolt is None and self._roll(_ITEMS, ITEM_RARITY) == 0:
            self.bolt, odds = self._pick_free_space()
            self.events.append(events.BoltAppeared(self.bolt, odds))
        if self.shield is None and self._roll(_ITEMS, ITEM_RARITY) == 0:
            space, odds = self._pick_free_space()
            self.shield = _shield(space, SHIELD_ROUNDS * len(self.seats))
            self.events.append(events.ShieldAppeared(self.shield, odds))
        if not self.deck:
            chance = Generator(self.chance.deck)
            self.deck = shuffled_deck(self.seats, chance)
            self.chance = self.chance._replace(deck=chance.word)
            self.events.append(events.Reshuffled())
        self.player = self.seats[(self.seats.index(self.player) + 1) % len(self.seats)]
        self.turn += 1
        self.phase = "draw"

    def _age_shield(self, shield: Shield) -> None:
        if shield.turns > 1:
            self.shield = _shield(shield.at, shield.turns - 1)
        else:
            self.shield = None
            self.events.append(events.ShieldVanished(shield.at))

    def _pick_free_space(self) -> tuple[str, Odds]:
        taken = {pawn.at for pawn in self.pawns} | {self.bolt, self.shield.at if self.shield else None}
        free = [space for space in ITEM_SPACES if space not in taken]
        return free[self._roll(_ITEMS, len(free))], _odds(1, ITEM_RARITY * len(free))

    # Bookkeeping

    def _own_pawn(self, at: str) -> int:
        number = self.seats.index(self.player) * PAWNS_EACH
        while self.pawns[number].at != at:
            number += 1
        return number

    def _set_pawn(self, number: int, pawn: Pawn) -> None:
        self.pawns = _replaced(self.pawns, number, pawn)

    def _set_token(self, slot: int, token: Token) -> None:
        self.tokens = _replaced(self.tokens, slot, token)

    def _roll(self, stream: int, bound: int) -> int:
        words = list(self.chance)
        number, words[stream] = roll(words[stream], bound)
        self.chance = tuple.__new__(Streams, words)
        return number


def _replaced(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[place] = item
    return tuple(changed)
