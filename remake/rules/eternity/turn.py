"""A turn, step by step: draw a card, add its energy, move or pass, and take a token if the move entered the void."""

from remake.core.chance import Generator, Odds
from remake.rules.eternity import effects, events, items
from remake.rules.eternity.actions import AddEnergy, Draw, Move, Pass, TakeToken, parse
from remake.rules.eternity.board import BASE, VOID
from remake.rules.eternity.cards import CARDS, Card, Disaster, shuffled_deck
from remake.rules.eternity.draft import Draft, Transition
from remake.rules.eternity.moves import chargeable_pawns
from remake.rules.eternity.state import State


def apply(state: State, action: str) -> Transition:
    match parse(action):
        case Move(origin=origin, target=target):
            return _move(state, origin, target)
        case Draw():
            return _draw(state)
        case AddEnergy(space=space):
            return _add_energy(state, space)
        case Pass():
            return _end_turn(Draft(state, events.Passed(state.player)))
        case TakeToken(slot=slot):
            draft = Draft(state)
            effects.take_token(draft, slot)
            return _end_turn(draft)


def _draw(state: State) -> Transition:
    top, rest = state.deck[-1], state.deck[:-1]
    card = CARDS[top]
    drawn = events.CardDrawn(state.player, card, Odds(state.deck.count(top), len(state.deck)))
    if isinstance(card, Disaster):
        draft = Draft(state._replace(card=card, deck=rest), drawn)
        effects.strike(draft, card)
        return _end_turn(draft)
    has_energy_to_add = card.energy and chargeable_pawns(state)
    return state._replace(card=card, deck=rest, phase="energy" if has_energy_to_add else "move"), [drawn]


def _add_energy(state: State, space: str) -> Transition:
    assert isinstance(state.card, Card)
    number, pawns = state.number_on(space), list(state.pawns)
    pawns[number] = pawns[number].charged(state.card.energy)
    return state._replace(pawns=tuple(pawns), phase="move"), [events.EnergyAdded(number, pawns[number])]


def _move(state: State, origin: str, target: str) -> Transition:
    number = state.number_on(origin)
    if target == VOID:
        draft = Draft(state, events.VoidEntered(number, state.pawns[number]))
        effects.enter_void(draft, number)
        return draft.finished()
    draft = Draft(state, events.Moved(state.player, number, origin, _steps(state, origin, target)))
    effects.land(draft, number, target)
    return draft.finished() if draft.winners else _end_turn(draft)


def _steps(state: State, origin: str, target: str) -> tuple[str, ...]:
    if origin == BASE:
        return (target,)
    assert isinstance(state.card, Card)
    return next(route.steps for route in state.board.routes(origin, state.card.move) if route.landing == target)


def _end_turn(draft: Draft) -> Transition:
    seats, options = draft.before.seats, draft.before.options
    items.age_shield(draft)
    if options.items:
        items.let_appear(draft)
    if not draft.deck:
        shuffler = Generator(draft.chance.deck)
        draft.deck = shuffled_deck(seats, options, shuffler)
        draft.chance = draft.chance._replace(deck=shuffler.word)
        draft.events.append(events.Reshuffled())
    draft.turn += 1
    draft.player = seats[(seats.index(draft.player) + 1) % len(seats)]
    draft.phase = "draw"
    return draft.finished()
