"""The point of an action in a few words, or its drawback if it has no point."""

from collections.abc import Iterator

from remake.players.eternity.outcomes import Landing, face_down_counts, move_of
from remake.players.eternity.prospects import (
    attackers_of,
    is_bound_home,
    is_sheltered,
    may_reach,
    needs_one_token,
    steps_to,
)
from remake.rules.eternity.actions import AddEnergy, Pass, TakeToken, parse
from remake.rules.eternity.board import BASE, ENERGY_TO_ENTER, INNER, MIDDLE, RINGS, VOID
from remake.rules.eternity.cards import Card
from remake.rules.eternity.fights import SECTORS, attacker_sectors
from remake.rules.eternity.motives import could_score
from remake.rules.eternity.moves import legal_moves
from remake.rules.eternity.secrets import known_owner
from remake.rules.eternity.state import MAX_ENERGY, Pawn, State, Token

_OPENED = {VOID: "the void", INNER: "the inner ring", MIDDLE: "the middle ring"}
_GOOD_ODDS = 13  # sectors of the spinner


def reason(state: State, action: str) -> str:
    if move := move_of(state, action):
        return _move(state, move)
    match parse(action):
        case AddEnergy(space):
            return _energy(state, state.pawns[state.number_on(space)])
        case TakeToken(slot):
            return _token(state, slot)
        case Pass():
            return _pass(state)
    return "draws a card"


def _energy(state: State, pawn: Pawn) -> str:
    assert isinstance(state.card, Card)
    charged = pawn.charged(state.card.energy)
    for place, name in _OPENED.items():
        if pawn.energy < ENERGY_TO_ENTER[place] <= charged.energy and not is_bound_home(state, pawn):
            return f"makes {charged.energy}, enough for {name}"
    targets = [state.pawn_on(target) for origin, target in legal_moves(state) if origin == pawn.at]
    if odds := [attacker_sectors(state.board, charged, rival) for rival in targets if rival]:
        return f"lifts this turn’s fight to {_percent(max(odds))}"
    if attackers := attackers_of(state, pawn):
        return f"guards a {_noun(pawn)} that {attackers[0].element.title()} can reach"
    if wasted := pawn.energy + state.card.energy - charged.energy:
        return f"makes {MAX_ENERGY}, and wastes {wasted}"
    if pawn.token is not None or charged.energy >= ENERGY_TO_ENTER[VOID]:
        return f"makes a {_noun(pawn)} harder to beat"
    return f"makes {charged.energy}, {ENERGY_TO_ENTER[VOID] - charged.energy} short of the void"


def _token(state: State, slot: int) -> str:
    seat, owner = state.player, known_owner(state, slot)
    if owner == seat:
        return f"takes {seat.title()}’s own token, sure to count"
    if owner:
        return f"holds {owner.title()}’s token hostage"
    face_down = face_down_counts(state.seats, state.tokens)
    if not face_down[seat]:
        return "takes a token that must be a rival’s"
    return f"bets on a token, {face_down[seat]} in {sum(face_down.values())} to be {seat.title()}’s"


def _pass(state: State) -> str:
    if not legal_moves(state):
        return "has no move to make"
    if could_score(state) and not needs_one_token(state, state.player):
        return "waits, since scoring would retire the pawn"
    standing = [pawn for pawn in state.pawns_of(state.player) if pawn.in_rings]
    held = [merit for pawn in standing for merit in _merits(state, pawn)]
    return min(held)[2] if held else "waits for a better card"


def _move(state: State, move: Landing) -> str:
    pawn, target, defender = move
    if defender:
        return f"{_stake(state, pawn, defender)}, {_percent(attacker_sectors(state.board, pawn, defender))} fight"
    if target == VOID:
        return _void(state, pawn)
    if target == state.board.entry[pawn.element] and pawn.token is not None:
        return _homecoming(state, known_owner(state, pawn.token))
    if target == state.bolt:
        return "takes the lightning bolt’s energy"
    if pawn.at == BASE:
        return "gives more choices in later turns" if _has_pawn_out(state) else "brings a pawn into play"
    return _quiet_move(state, pawn, pawn.moved_to(target))


def _stake(state: State, attacker: Pawn, defender: Pawn) -> str:
    seat, rival = attacker.element, defender.element
    slot = attacker.token if defender.token is None else defender.token
    owner = None if slot is None else known_owner(state, slot)
    if defender.at == state.board.entry[seat] and owner == seat:
        return "wins the game" if needs_one_token(state, seat) else "scores a token"
    if defender.token is None:
        return f"sends back {rival.title()}’s pawn of {defender.energy}"
    if owner == rival:
        return f"stops {rival.title()} {'winning' if needs_one_token(state, rival) else 'scoring'}"
    if owner == seat:
        return f"wins back {seat.title()}’s token"
    return f"takes {owner.title()}’s token" if owner else "takes a face-down token"


def _void(state: State, pawn: Pawn) -> str:
    seat = pawn.element
    if pawn.token is not None and known_owner(state, pawn.token) == seat:
        return _second_visit(state, pawn)
    if Token(seat, revealed=True, at=VOID) in state.tokens:
        return f"fetches {seat.title()}’s face-up token"
    if not _may_find_own(state, seat):
        return "finds only rivals’ tokens in the void"
    from_home = state.board.home_of[pawn.at] == seat
    return "enters from home, to have a token shown" if from_home else "gets a blind pick of the tokens"


def _second_visit(state: State, carrier: Pawn) -> str:
    """Why a pawn that holds its own token face up goes back into the void."""
    seat = carrier.element
    if needs_one_token(state, seat):
        return "waits for a safer way home"
    if state.board.home_of[carrier.at] == seat and _may_find_own(state, seat):
        return "turns up a second token, and loses nothing"
    return "waits, since scoring retires this strong pawn"


def _may_find_own(state: State, seat: str) -> bool:
    lying_face_down = any(not token.revealed and token.at == VOID for token in state.tokens)
    return lying_face_down and bool(face_down_counts(state.seats, state.tokens)[seat])


def _homecoming(state: State, owner: str | None) -> str:
    seat = state.player
    if owner == seat:
        return "wins the game" if needs_one_token(state, seat) else f"scores token {state.score(seat) + 1}"
    if owner:
        return f"gives {owner.title()}’s token back to the void"
    face_down = face_down_counts(state.seats, state.tokens)
    gain = "wins" if needs_one_token(state, seat) else "scores"
    return f"{gain} if the token is {seat.title()}’s, {face_down[seat]} in {sum(face_down.values())}"


def _quiet_move(state: State, before: Pawn, after: Pawn) -> str:
    """The weightiest thing that the move gains; or else what it risks, or how it gets on."""
    if gained := set(_merits(state, after)) - set(_merits(state, before)):
        return min(gained)[1]
    were, are = attackers_of(state, before), attackers_of(state, after)
    if were and not are:
        return f"gets out of {were[0].element.title()}’s reach"
    if before.at == state.board.exit[before.element] and Pawn(before.element) in state.pawns:
        return "clears the exit for another pawn"
    progress = _progress(state, before, after)
    return f"{progress}, in {are[0].element.title()}’s reach" if are and not were else progress


def _progress(state: State, before: Pawn, after: Pawn) -> str:
    seat = before.element
    if is_bound_home(state, before):
        steps = steps_to(state.board, state.board.entry[seat])
        if steps[after.at] < steps[before.at]:
            return "carries a token nearer home"
        if after.at[0] == INNER and after.energy >= ENERGY_TO_ENTER[VOID] and _may_find_own(state, seat):
            return "stays for a second token"
        return "goes further from home"
    if inwards := RINGS.index(after.at[0]) - RINGS.index(before.at[0]):
        return "gets a ring nearer the void" if inwards > 0 else "backs away from the void"
    doors = [space for space, home in state.board.home_of.items() if space[0] == INNER and home == seat]
    steps = steps_to(state.board, *doors)
    return "nears the void’s home side" if steps[after.at] < steps[before.at] else "goes round again"


def _merits(state: State, pawn: Pawn) -> Iterator[tuple[int, str, str]]:
    """What is good about where a pawn stands: its rank, and the words for getting there and for staying."""
    seat = pawn.element
    rivals = [other for other in state.pawns if other.element != seat and other.in_rings]
    if is_bound_home(state, pawn):
        if may_reach(state.board, pawn, state.board.entry[seat]):
            yield 1, "comes within a move of home", "keeps a token within a move of home"
    elif pawn.at[0] == INNER and state.board.home_of[pawn.at] == seat and pawn.energy >= ENERGY_TO_ENTER[VOID]:
        yield 2, "lines up to enter the void from home", "stays lined up for the void"
    if is_sheltered(state, pawn):
        yield 0, "shelters on the shield", "stays safe on the shield"
    for rival in rivals:
        name = rival.element.title()
        if pawn.at == state.board.entry[rival.element] and is_bound_home(state, rival):
            yield 3, f"blocks {name}’s way home", f"keeps {name}’s way home blocked"
        if may_reach(state.board, pawn, rival.at) and not is_sheltered(state, rival):
            if rival.token is not None:
                yield 4, f"chases {name}’s carrier", f"keeps {name}’s carrier in range"
            elif attacker_sectors(state.board, pawn, rival) >= _GOOD_ODDS:
                yield 6, f"threatens a weaker pawn of {name}’s", f"keeps a weaker pawn of {name}’s in range"
    if state.bolt and pawn.energy < ENERGY_TO_ENTER[VOID] and may_reach(state.board, pawn, state.bolt):
        yield 5, "comes within a move of the bolt", "stays within a move of the bolt"


def _has_pawn_out(state: State) -> bool:
    return any(pawn.in_rings for pawn in state.pawns_of(state.player))


def _noun(pawn: Pawn) -> str:
    return "pawn" if pawn.token is None else "carrier"


def _percent(sectors: int) -> str:
    return f"{100 * sectors // SECTORS}%"
