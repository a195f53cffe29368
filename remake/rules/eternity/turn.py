"""What an action does. Most actions are quiet; one with further effects is worked out on a `Draft`."""

from functools import cache
from sys import intern

from remake.core.chance import Generator
from remake.core.game import Event
from remake.rules.eternity import events, items
from remake.rules.eternity.board import BASE, ENTRY, VOID, routes
from remake.rules.eternity.cards import CARDS, Card, Disaster, shuffled_deck
from remake.rules.eternity.effects import Draft
from remake.rules.eternity.moves import energy_actions
from remake.rules.eternity.state import Pawn, State

Result = tuple[State, list[Event]]

_made = tuple.__new__  # makes a named tuple in half the time that calling the class takes

# These values are immutable and come up again and again, so each is made once.
_energy_added = cache(events.EnergyAdded)
_passed = cache(events.Passed)


def apply(state: State, action: str) -> Result:
    if action == "draw":
        return _draw(state)
    if action == "pass":
        return _end_turn(state, state.pawns, [_passed(state.player)])
    words = _words(action)
    if words[0] == "move":
        return _move(state, words[1], words[2])
    if words[0] == "energy":
        return _add_energy(state, words[1])
    return _take_token(state, int(words[1]))


@cache
def _words(action: str) -> tuple[str, ...]:
    return tuple(map(intern, action.split()))  # interned like the board's names, so that they compare quickly


def _draw(state: State) -> Result:
    seats, turn, player, _, _, deck, pawns, tokens, entered, bolt, shield, winners, chance = state
    card = CARDS[deck[-1]]
    drawn = _made(events.CardDrawn, (player, card, deck.count(deck[-1]), len(deck)))
    if isinstance(card, Disaster):
        draft = Draft(state._replace(card=card, deck=deck[:-1]), drawn)
        draft.strike(card)
        return _settled(draft)
    phase = "energy" if card.energy and energy_actions(state) else "move"
    fields = seats, turn, player, phase, card, deck[:-1], pawns, tokens, entered, bolt, shield, winners, chance
    return _made(State, fields), [drawn]


def _add_energy(state: State, space: str) -> Result:
    seats, turn, player, _, card, deck, pawns, tokens, entered, bolt, shield, winners, chance = state
    assert isinstance(card, Card)
    number = state.number_on(space)
    pawn = pawns[number].charged(card.energy)
    pawns = (*pawns[:number], pawn, *pawns[number + 1 :])
    fields = seats, turn, player, "move", card, deck, pawns, tokens, entered, bolt, shield, winners, chance
    return _made(State, fields), [_energy_added(number, pawn)]


def _move(state: State, origin: str, target: str) -> Result:
    player, card, pawns = state.player, state.card, [*state.pawns]
    assert isinstance(card, Card)
    number = state.number_on(origin)
    pawn = pawns[number]
    if target == VOID:
        draft = Draft(state, events.VoidEntered(number, pawn))
        draft.enter_void(number)
        return draft.finished(), draft.events
    moved = _moved(player, number, origin, target, card.move)
    if state.pawn_on(target) or target == state.bolt or (target == ENTRY[player] and pawn.token is not None):
        draft = Draft(state, moved)
        draft.land(number, target)
        return _settled(draft)
    pawns[number] = pawn.moved_to(target)
    return _end_turn(state, tuple(pawns), [moved])


@cache
def _moved(seat: str, number: int, origin: str, target: str, move: int) -> events.Moved:
    if origin == BASE:
        return events.Moved(seat, number, origin, (target,))
    (steps,) = (route.steps for route in routes(origin, move) if route.landing == target)
    return events.Moved(seat, number, origin, steps)


def _take_token(state: State, slot: int) -> Result:
    draft = Draft(state)
    draft.take_token(slot)
    return _settled(draft)


def _settled(draft: Draft) -> Result:
    state = draft.finished()
    return (state, draft.events) if state.winners else _end_turn(state, state.pawns, draft.events)


def _end_turn(state: State, pawns: tuple[Pawn, ...], happened: list[Event]) -> Result:
    """The next player's turn, with the pawns standing so."""
    seats, turn, player, _, card, deck, _, tokens, entered, bolt, shield, winners, chance = state
    if shield:
        shield = items.aged(shield, happened)
    if bolt is None or shield is None:
        bolt, shield, chance = items.renewed(pawns, bolt, shield, chance, happened)
    if not deck:
        shuffler = Generator(chance.deck)
        deck = shuffled_deck(seats, shuffler)
        chance = chance._replace(deck=shuffler.word)
        happened.append(events.Reshuffled())
    player = seats[(seats.index(player) + 1) % len(seats)]
    fields = seats, turn + 1, player, "draw", card, deck, pawns, tokens, entered, bolt, shield, winners, chance
    return _made(State, fields), happened
