"""What follows from a disaster, a landing or a visit to the void."""

from remake.core.chance import Odds, roll
from remake.core.game import Event
from remake.rules.eternity import events
from remake.rules.eternity.board import BASE, ENTRY, HOME_OF, RETIRED, VOID
from remake.rules.eternity.cards import Disaster
from remake.rules.eternity.fights import SECTORS, attacker_sectors
from remake.rules.eternity.secrets import as_seen
from remake.rules.eternity.state import CARRIED, RETURNED, TOKENS_EACH, Pawn, State, Streams, Token

MOST_BOLT_ENERGY = 5


class Draft:
    """The next state while one action is being carried out. A pawn is known by its number."""

    def __init__(self, state: State, *happened: Event) -> None:
        self.before = state
        self.events = list(happened)
        self.pawns, self.tokens = list(state.pawns), list(state.tokens)
        self.player, self.phase, self.entered = state.player, state.phase, state.entered
        self.bolt, self.winners, self.chance = state.bolt, state.winners, state.chance

    def finished(self) -> State:
        before = self.before
        return State(
            before.seats, before.turn, self.player, self.phase, before.card, before.deck, tuple(self.pawns),
            tuple(self.tokens), self.entered, self.bolt, before.shield, self.winners, self.chance,
        )  # fmt: skip

    def land(self, number: int, target: str) -> None:
        if defender := self.before.pawn_on(target):
            self._fight(number, self.pawns.index(defender))
        else:
            self.pawns[number] = self.pawns[number].moved_to(target)
        if target == self.bolt:
            self._take_bolt(number)
        if self.pawns[number].at == ENTRY[self.player]:
            self._return_token(number)

    def enter_void(self, number: int) -> None:
        space = self.pawns[number].at
        self._drop_token(number, space)
        if HOME_OF[space] == self.player:
            self._turn_up_own_token()
        self.phase, self.entered = "token", space

    def take_token(self, slot: int) -> None:
        assert self.entered
        number = self.before.number_on(self.entered)
        self.pawns[number] = self.pawns[number].carrying(slot)
        self.tokens[slot] = self.tokens[slot]._replace(at=CARRIED)
        self.events.append(events.TokenTaken(number, self.pawns[number], slot, as_seen(self.tokens[slot])))
        self.entered = None

    def strike(self, disaster: Disaster) -> None:
        sheltered = self.before.shield.at if self.before.shield else None
        victims = tuple(
            number
            for number, pawn in enumerate(self.pawns)
            if pawn.in_rings and pawn.element != disaster.element and pawn.at != sheltered
        )
        self.events.append(events.DisasterStruck(disaster, victims))
        for number in victims:
            pawn = self.pawns[number]
            self._drop_token(number, pawn.at)
            self.pawns[number] = Pawn(pawn.element)

    def _fight(self, attacking: int, defending: int) -> None:
        attacker, defender = self.pawns[attacking], self.pawns[defending]
        sectors = attacker_sectors(attacker, defender)
        landed_on = 1 + self._roll("spinner", SECTORS)
        winning, losing = (attacking, defending) if landed_on <= sectors else (defending, attacking)
        loser = self.pawns[losing]
        winner = self.pawns[winning].charged(loser.energy).moved_to(defender.at)
        prize = None
        if loser.token is not None:
            winner, prize = winner.carrying(loser.token), as_seen(self.tokens[loser.token])
        self.events.append(events.Fought(attacking, attacker, defending, defender, sectors, landed_on, winner, prize))
        if prize:
            self._drop_token(winning, defender.at)
        self.pawns[winning] = winner
        self.pawns[losing] = Pawn(loser.element)

    def _take_bolt(self, number: int) -> None:
        energy = 1 + self._roll("items", MOST_BOLT_ENERGY)
        self.pawns[number] = self.pawns[number].charged(energy)
        self.bolt = None
        self.events.append(events.BoltTaken(number, self.pawns[number], energy, Odds(1, MOST_BOLT_ENERGY)))

    def _turn_up_own_token(self) -> None:
        slots = [slot for slot, token in enumerate(self.tokens) if token == Token(self.player, False, VOID)]
        if slots:
            # To the players, who cannot see which are whose, it might have been any of the face-down ones.
            odds = Odds(1, sum(token.at == VOID and not token.revealed for token in self.tokens))
            slot = slots[self._roll("tokens", len(slots))]
            self.tokens[slot] = Token(self.player, True, VOID)
            self.events.append(events.TokenRevealed(slot, self.tokens[slot], odds))

    def _return_token(self, number: int) -> None:
        slot = self.pawns[number].token
        if slot is None:
            return
        token = self.tokens[slot]
        face_down = [other.element for other in self.tokens if not other.revealed]
        odds = Odds(1, 1) if token.revealed else Odds(face_down.count(token.element), len(face_down))
        counts = token.element == self.player
        self.tokens[slot] = Token(token.element, True, RETURNED if counts else VOID)
        self.pawns[number] = Pawn(self.player, RETIRED if counts else BASE)
        score = self.before.score(self.player) + counts
        self.events.append(events.TokenReturned(number, self.pawns[number], slot, self.tokens[slot], score, odds))
        if score == TOKENS_EACH:
            self.phase, self.winners = "over", (self.player,)
            self.events.append(events.Won(self.player))

    def _drop_token(self, number: int, space: str) -> None:
        slot = self.pawns[number].token
        if slot is not None:
            self.pawns[number] = self.pawns[number].carrying(None)
            self.tokens[slot] = self.tokens[slot]._replace(at=VOID)
            self.events.append(events.TokenDropped(slot, as_seen(self.tokens[slot]), space))

    def _roll(self, stream: str, bound: int) -> int:
        words, place = list(self.chance), Streams._fields.index(stream)
        number, words[place] = roll(words[place], bound)
        self.chance = Streams(*words)
        return number
