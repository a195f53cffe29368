"""What follows from a disaster, a landing or a visit to the void."""

from remake.core.chance import Odds
from remake.rules.eternity import events
from remake.rules.eternity.board import BASE, RETIRED, VOID
from remake.rules.eternity.cards import Disaster
from remake.rules.eternity.draft import Draft
from remake.rules.eternity.fights import SECTORS, attacker_sectors
from remake.rules.eternity.secrets import as_seen
from remake.rules.eternity.state import CARRIED, RETURNED, Pawn, Token

MOST_BOLT_ENERGY = 5


def land(draft: Draft, number: int, target: str) -> None:
    if defender := draft.before.pawn_on(target):
        _fight(draft, number, draft.pawns.index(defender))
    else:
        draft.pawns[number] = draft.pawns[number].moved_to(target)
    if target == draft.bolt:
        _take_bolt(draft, number)
    if draft.pawns[number].at == draft.board.entry[draft.player]:
        _return_token(draft, number)


def enter_void(draft: Draft, number: int) -> None:
    space = draft.pawns[number].at
    _drop_token(draft, number, space)
    if draft.board.home_of[space] == draft.player:
        _turn_up_own_token(draft)
    draft.phase, draft.entered = "token", space


def take_token(draft: Draft, slot: int) -> None:
    assert draft.entered
    number = draft.before.number_on(draft.entered)
    draft.pawns[number] = draft.pawns[number].carrying(slot)
    draft.tokens[slot] = draft.tokens[slot]._replace(at=CARRIED)
    draft.events.append(events.TokenTaken(number, draft.pawns[number], slot, as_seen(draft.tokens[slot])))
    draft.entered = None


def strike(draft: Draft, disaster: Disaster) -> None:
    sheltered = draft.before.shield.at if draft.before.shield else None
    victims = tuple(
        number
        for number, pawn in enumerate(draft.pawns)
        if pawn.in_rings and pawn.element != disaster.element and pawn.at != sheltered
    )
    slots = [draft.pawns[number].token for number in victims]
    tokens = tuple(as_seen(draft.tokens[slot]) for slot in slots if slot is not None)
    draft.events.append(events.DisasterStruck(disaster, victims, tokens))
    for number in victims:
        pawn = draft.pawns[number]
        _drop_token(draft, number, pawn.at, in_disaster=True)
        draft.pawns[number] = Pawn(pawn.element)


def _fight(draft: Draft, attacking: int, defending: int) -> None:
    attacker, defender = draft.pawns[attacking], draft.pawns[defending]
    sectors = attacker_sectors(draft.board, attacker, defender)
    landed_on = 1 + draft.roll("spinner", SECTORS)
    winning, losing = (attacking, defending) if landed_on <= sectors else (defending, attacking)
    loser = draft.pawns[losing]
    winner = draft.pawns[winning].charged(loser.energy).moved_to(defender.at)
    prize = None
    if loser.token is not None:
        winner, prize = winner.carrying(loser.token), as_seen(draft.tokens[loser.token])
    draft.events.append(events.Fought(attacking, attacker, defending, defender, sectors, landed_on, winner, prize))
    if prize:
        _drop_token(draft, winning, defender.at)
    draft.pawns[winning] = winner
    draft.pawns[losing] = Pawn(loser.element)


def _take_bolt(draft: Draft, number: int) -> None:
    energy = 1 + draft.roll("items", MOST_BOLT_ENERGY)
    draft.pawns[number] = draft.pawns[number].charged(energy)
    draft.bolt = None
    draft.events.append(events.BoltTaken(number, draft.pawns[number], energy, Odds(1, MOST_BOLT_ENERGY)))


def _turn_up_own_token(draft: Draft) -> None:
    slots = [slot for slot, token in enumerate(draft.tokens) if token == Token(draft.player, revealed=False, at=VOID)]
    if slots:
        # To the players, who cannot see which are whose, it might have been any of the face-down ones.
        odds = Odds(1, sum(token.at == VOID and not token.revealed for token in draft.tokens))
        slot = slots[draft.roll("tokens", len(slots))]
        draft.tokens[slot] = Token(draft.player, revealed=True, at=VOID)
        draft.events.append(events.TokenRevealed(slot, draft.tokens[slot], odds))


def _return_token(draft: Draft, number: int) -> None:
    slot = draft.pawns[number].token
    if slot is None:
        return
    token = draft.tokens[slot]
    face_down = [other.element for other in draft.tokens if not other.revealed]
    odds = Odds(1, 1) if token.revealed else Odds(face_down.count(token.element), len(face_down))
    counts = token.element == draft.player
    draft.tokens[slot] = Token(token.element, revealed=True, at=RETURNED if counts else VOID)
    draft.pawns[number] = Pawn(draft.player, RETIRED if counts else BASE)
    score = draft.before.score(draft.player) + counts
    goal = draft.before.options.tokens_to_win
    draft.events.append(events.TokenReturned(number, draft.pawns[number], slot, draft.tokens[slot], score, goal, odds))
    if score == goal:
        draft.phase, draft.winners = "over", (draft.player,)
        draft.events.append(events.Won(draft.player))


def _drop_token(draft: Draft, number: int, space: str, in_disaster: bool = False) -> None:
    slot = draft.pawns[number].token
    if slot is not None:
        draft.pawns[number] = draft.pawns[number].carrying(None)
        draft.tokens[slot] = draft.tokens[slot]._replace(at=VOID)
        draft.events.append(events.TokenDropped(slot, as_seen(draft.tokens[slot]), space, in_disaster))
