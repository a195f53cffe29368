"""What the table says to a player: prompts, what lies under the pointer, and why a click was wrong."""

from collections.abc import Iterable
from itertools import chain, pairwise

from remake.core.game import Event
from remake.core.seats import Namer, with_article
from remake.core.words import counted
from remake.rules.eternity.actions import AddEnergy, Move, TakeToken, parse
from remake.rules.eternity.board import BASE, ENERGY_TO_ENTER, INNER, RING_NAMES, RINGS, VOID
from remake.rules.eternity.cards import CARDS, KEY_MOVE, Card, Disaster
from remake.rules.eternity.events import CardDrawn, EnergyAdded, Moved, Passed, VoidEntered, describe_token
from remake.rules.eternity.fights import SECTORS, attacker_sectors
from remake.rules.eternity.moves import legal_moves
from remake.rules.eternity.state import MAX_ENERGY, Pawn, State
from remake.screens.eternity import layout
from remake.screens.eternity.pieces import token_of
from remake.screens.scenery.messages import NEW_TURN
from remake.screens.scenery.seating import Seating
from remake.toolbox.graphics.geometry import Point

_DISASTERS = [number for number, card in enumerate(CARDS) if isinstance(card, Disaster)]


def log_of(events: Iterable[Event], name: Namer) -> tuple[str, ...]:
    """A turn's card is told until something is done with it, and its energy and move share a sentence."""
    log: list[str] = []
    for previous, event in pairwise(chain([None], events)):
        sentence = event.narrate(name) if event else ""
        match previous, event:
            case _, CardDrawn():
                log += NEW_TURN, sentence
            case CardDrawn(), EnergyAdded() | Passed() | Moved() | VoidEntered():
                log[-1] = sentence
            case EnergyAdded(pawn=pawn), Passed() | Moved() | VoidEntered():
                log[-1] = f"{log[-1].removesuffix('.')} and{sentence.removeprefix(name(pawn.element))}"
            case _ if sentence:
                log.append(sentence)
    return tuple(log)


def prompt(state: State, seating: Seating, human: bool) -> str:
    name = seating.called(state.player)
    if state.phase == "over":
        return f"{name} wins!"
    if not human:
        return f"{name}’s turn."
    tasks = {"draw": "draw a card", "energy": "add energy", "move": "move a pawn", "token": "take a token"}
    return f"{name}, {tasks[state.phase]}."


def count_tokens(count: int) -> str:
    return ("one token", "two tokens", "three tokens", "four tokens")[count - 1]


def disasters_in(deck: bytes) -> int:
    return sum(map(deck.count, _DISASTERS))


def opened_by_card(state: State) -> tuple[str, ...]:
    """The places that the card in hand is a key to, for a pawn that could use it in this turn."""
    card = state.card
    if not (state.phase in ("energy", "move") and isinstance(card, Card) and card.is_key_for(state.player)):
        return ()
    own = state.pawns_of(state.player)
    needed = ENERGY_TO_ENTER[VOID] - (card.energy if state.phase == "energy" else 0)
    opens = {
        BASE: (BASE, state.board.exit[state.player]) in legal_moves(state),
        VOID: any(pawn.at[0] == INNER and pawn.energy >= needed for pawn in own),
    }
    return tuple(place for place, is_open in opens.items() if is_open)


def instruction(state: State) -> str:
    """How to do what the prompt asks."""
    match state.phase:
        case "draw":
            return "Click the deck, or press D."
        case "energy":
            return f"Click a glowing pawn for +{drawn_card(state).energy}."
        case "move":
            return "Click an X, or pass."
        case _:
            return "Click a token in the void."


def drawn_card(state: State) -> Card:
    assert isinstance(state.card, Card)
    return state.card


def mover(state: State, origin: str) -> tuple[int, Pawn]:
    """The player's pawn that a move from `origin` would move, and its number."""
    return next((n, pawn) for n, pawn in enumerate(state.pawns) if (pawn.element, pawn.at) == (state.player, origin))


def fight_chance(state: State, origin: str, target: str) -> int | None:
    """The attacker's chance in percent, or None if the move is no attack."""
    defender = state.pawn_on(target)
    return (
        None if defender is None else 100 * attacker_sectors(state.board, mover(state, origin)[1], defender) // SECTORS
    )


def describe_pawn(pawn: Pawn, state: State) -> str:
    token = token_of(pawn, state)
    load = f"carrying {describe_token(token)}" if token else "no token"
    return f"{pawn.element.title()} pawn: energy {pawn.energy}, {load}."


def describe_base(state: State, element: str) -> str:
    waiting = sum(pawn.at == BASE for pawn in state.pawns_of(element))
    return f"{element.title()}’s base: {counted(waiting, 'pawn')}, with energy 0 and no token."


def describe_space(state: State, space: str) -> str:
    """What a player would want to know of a space under the pointer."""
    facts = []
    if pawn := state.pawn_on(space):
        facts.append(describe_pawn(pawn, state))
    if state.shield and state.shield.at == space:
        facts.append(f"Shield: {counted(state.shield.turns, 'more turn')}.")
    if state.bolt == space:
        facts.append("Lightning bolt: 1 to 5 energy.")
    if not facts:
        facts += [
            f"{seat.title()} brings tokens home here." for seat in state.seats if state.board.entry[seat] == space
        ]
        facts += [f"{seat.title()}’s pawns come out here." for seat in state.seats if state.board.exit[seat] == space]
    return " ".join(facts)


def describe_point(state: State, point: Point) -> str:
    if space := layout.space_at(state.board, point):
        return describe_space(state, space)
    if (element := layout.base_at(point)) in state.seats:
        return describe_base(state, str(element))
    slot = layout.slot_at(point, len(state.tokens))
    if slot is not None and state.tokens[slot].at == VOID:
        return f"This is {describe_token(state.tokens[slot])}."
    return ""


def describe_action(state: State, action: str, name: Namer) -> str:
    """Short enough for a hint's headline."""
    match parse(action):
        case AddEnergy(space):
            pawn = mover(state, space)[1]
            return f"Raise {pawn.energy} to {pawn.charged(drawn_card(state).energy).energy}"
        case Move(_, target) if defender := state.pawn_on(target):
            return f"Attack {name(defender.element)}"
        case Move(origin) if origin == BASE:
            return "Leave the base"
        case Move(_, target) if target == VOID:
            return "Enter the void"
        case Move(origin, target):
            return _quiet_move(state, origin, target)
        case TakeToken():
            return "Take a token"
    return action.capitalize()


def _quiet_move(state: State, origin: str, target: str) -> str:
    """Where it goes: to something worth having, or else to a quadrant, by the name that is painted on the board."""
    if target == state.board.entry[state.player] and mover(state, origin)[1].token is not None:
        return "Bring it home"
    if target == state.bolt:
        return "To the bolt"
    if state.shield and target == state.shield.at:
        return "To the shield"
    way = ("Along", "Inwards", "Outwards")[RINGS.index(target[0]) - RINGS.index(origin[0])]
    quadrant = state.board.home_of[target]
    return f"{way} {'in' if quadrant == state.board.home_of[origin] else 'to'} {quadrant.title()}"


def out_of_phase(state: State) -> str:
    """The answer to trying something that belongs to another part of the turn."""
    return {
        "draw": "Draw a card first: click the deck, or press D.",
        "energy": "First give the card’s energy to one of your glowing pawns.",
        "move": "You have drawn your card. Click an X, or pass.",
        "token": "You must take a token: click one in the void.",
    }[state.phase]


def why_no_energy(state: State, place: str) -> str:
    pawn = None if place == BASE else state.pawn_on(place)
    if place == BASE:
        return "A pawn in its base cannot take energy."
    if pawn is None:
        return out_of_phase(state)
    if pawn.element != state.player:
        return _not_yours(pawn.element)
    return f"This pawn is full: energy stops at {MAX_ENERGY}."


def why_stuck(state: State, origin: str) -> str:
    """Why a click on the player's own base or pawn does not choose one that can move."""
    if origin == BASE:
        if all(pawn.at != BASE for pawn in state.pawns_of(state.player)):
            return "There is no pawn in your base."
        return why_not(state, BASE, state.board.exit[state.player])
    along_the_ring = state.board.routes(origin, drawn_card(state).move)[0]
    return f"This pawn cannot move. {why_not(state, origin, along_the_ring.landing)}"


def why_no_arrival(state: State, place: str) -> str:
    """The answer to a click on a place that none of the player's pawns can reach."""
    if pawn := state.pawn_on(place):
        return f"{_not_yours(pawn.element)} None of yours can attack it."
    return f"None of your pawns can {'enter the void' if place == VOID else 'land there'}. Click an X."


def why_only_pass(state: State) -> str:
    if any(pawn.in_rings for pawn in state.pawns_of(state.player)):
        return "Every space that your pawns could reach is barred, so you pass."
    return f"{_key_needed(state)} to leave your base."


def why_not(state: State, origin: str, target: str) -> str:
    """Why the pawn at `origin` may not move to a space or the void."""
    card, (_, pawn) = drawn_card(state), mover(state, origin)
    if target == BASE:
        return "To go home, land on the arrow that points at your base."
    if origin == BASE:
        if not card.is_key_for(state.player):
            return f"{_key_needed(state)} to leave your base."
        if target != state.board.exit[state.player]:
            return "A pawn that leaves its base stops on the exit space, marked X."
    elif target == VOID:
        if origin[0] != INNER:
            return "Only a pawn in the inner ring can enter the void."
        if pawn.energy < ENERGY_TO_ENTER[VOID]:
            return f"This pawn needs {ENERGY_TO_ENTER[VOID]} energy for the void."
        return f"{_key_needed(state)} to enter the void."
    else:
        ways = state.board.routes(origin, card.move)
        route = next((route for route in ways if route.landing[0] == target[0]), None)
        if route is None:
            return "A move can change ring only once."
        if pawn.energy < route.energy_needed:
            return f"This pawn needs {route.energy_needed} energy for the {RING_NAMES[target[0]]} ring."
        if route.landing != target:
            return f"The card moves a pawn exactly {card.move}, clockwise. Click an X."
    blocker = state.pawn_on(target)
    if blocker and blocker.element == state.player:
        return "Your own pawn is on the space where it would land."
    return "A pawn on the shield cannot be attacked."


def _key_needed(state: State) -> str:
    return f"You need {with_article(state.player)} card or a {KEY_MOVE}"


def _not_yours(element: str) -> str:
    return f"That pawn is {element.title()}’s."
