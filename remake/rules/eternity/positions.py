"""Set positions, such as "fire M3 energy 8 token fire, O4, retired; air O9; void air; deck 30, air disaster"."""

from remake.core.chance import Generator
from remake.core.positions import Phrase, clauses_of, misread, number_in
from remake.core.seats import SEATS
from remake.rules.eternity.board import ENERGY_TO_ENTER, RETIRED, VOID
from remake.rules.eternity.cards import CARDS, ENERGIES, MOVES, Card, Disaster
from remake.rules.eternity.items import SHIELD_ROUNDS
from remake.rules.eternity.state import CARRIED, MAX_ENERGY, PAWNS_EACH, RETURNED, Pawn, Shield, State, Token

_UNKNOWN = "unknown"  # said of a token that is face down


def arrange(opening: State, position: str, seed: int) -> State:
    clauses = clauses_of(position, (*opening.seats, VOID, "bolt", "shield", "next", "deck", "first"))
    chance = Generator(seed)
    state = _with_items(_with_pieces(opening, clauses, chance), clauses)
    if "first" in clauses:
        state = state._replace(player=_first(opening, clauses["first"]))
    return state._replace(deck=_deck(opening, clauses, chance))


def _first(opening: State, phrases: list[Phrase]) -> str:
    match phrases:
        case [[seat]] if seat in opening.seats:
            return seat
    raise misread("first", phrases, f"first {opening.seats[-1]}")


# Pawns and tokens


def _with_pieces(opening: State, clauses: dict[str, list[Phrase]], chance: Generator) -> State:
    described = [each for seat in opening.seats for each in _pawns_of(opening, seat, clauses.get(seat))]
    pawns, tokens = [pawn for pawn, _ in described], list(opening.tokens)
    spaces = [pawn.at for pawn in pawns if pawn.in_rings]
    if shared := [space for space in spaces if spaces.count(space) > 1]:
        raise ValueError(f"the position has two pawns on {shared[0]}")

    def take(element: str, place: str) -> int:
        """Move a token that the position has not yet named, and give its slot."""
        free = [slot for slot, token in enumerate(tokens) if token.at == VOID and not token.revealed]
        fitting = [slot for slot in free if element in (_UNKNOWN, tokens[slot].element)]
        if not fitting:
            raise ValueError(f"the position names more {element} tokens than the game has")
        slot = chance.choice(fitting)
        tokens[slot] = Token(tokens[slot].element, revealed=element != _UNKNOWN, at=place)
        return slot

    for number, (pawn, token) in enumerate(described):
        if pawn.at == RETIRED:
            take(pawn.element, RETURNED)
        elif token and token != _UNKNOWN:
            pawns[number] = pawn.carrying(take(token, CARRIED))
    for phrase in clauses.get(VOID, ()):
        if len(phrase) != 1 or phrase[0] not in SEATS:
            raise misread(VOID, [phrase], "void fire, air")
        take(phrase[0], VOID)
    for number, (pawn, token) in enumerate(described):  # last, so that they take no token that is named
        if token == _UNKNOWN:
            pawns[number] = pawn.carrying(take(token, CARRIED))
    return opening._replace(pawns=tuple(pawns), tokens=tuple(tokens))


def _pawns_of(opening: State, seat: str, phrases: list[Phrase] | None) -> list[tuple[Pawn, str | None]]:
    """Each pawn of a seat, and what is said of its token."""
    if phrases is None:
        return [(pawn, None) for pawn in opening.pawns_of(seat)]
    if len(phrases) > PAWNS_EACH:
        raise ValueError(f"an element has {PAWNS_EACH} pawns, and the position gives {seat} {len(phrases)}")
    if phrases.count([RETIRED]) >= opening.options.tokens_to_win:
        raise ValueError(f"{seat} has already won in this position")
    return [_pawn(opening, seat, phrase) for phrase in phrases] + [(Pawn(seat), None)] * (PAWNS_EACH - len(phrases))


def _pawn(opening: State, seat: str, phrase: Phrase) -> tuple[Pawn, str | None]:
    match phrase:
        case ["base" | "retired" as place]:
            return Pawn(seat, place), None
        case [space]:
            energy, token = "0", None
        case [space, "energy", energy]:
            token = None
        case [space, "energy", energy, "token", token] if token in (*SEATS, _UNKNOWN):
            pass
        case _:
            raise misread(seat, [phrase], f"{seat} O4, M3 energy 8 token {seat}, retired")
    space = space.upper()
    if space not in opening.board.spaces:
        raise ValueError(f"this board has no space {space!r}")
    # Energy is never spent, so a pawn still has what it needed to get its place or its token.
    least = ENERGY_TO_ENTER.get(VOID if token else space[0], 0)
    return Pawn(seat, space, number_in(energy, range(least, MAX_ENERGY + 1), f"the energy on {space}")), token


# The bolt and the shield


def _with_items(state: State, clauses: dict[str, list[Phrase]]) -> State:
    match clauses.get("bolt"):
        case [[space]]:
            state = state._replace(bolt=_item_space(state, space))
            if state.pawn_on(space.upper()):
                raise ValueError(f"the position has a pawn on the bolt, on {state.bolt}")
        case [*phrases]:
            raise misread("bolt", phrases, "bolt M3")
    match clauses.get("shield"):
        case [[space, "turns", turns]]:
            lasts = number_in(turns, range(1, SHIELD_ROUNDS * len(state.seats) + 1), "a shield's number of turns")
            state = state._replace(shield=Shield(_item_space(state, space), lasts))
        case [*phrases]:
            raise misread("shield", phrases, "shield M3 turns 5")
    return state


def _item_space(state: State, word: str) -> str:
    space = word.upper()
    if not state.options.items:
        raise ValueError("the position has a bolt or a shield, and the house rules have none")
    if space not in state.board.item_spaces or space == state.bolt:
        raise ValueError(f"no bolt or shield can lie on {space!r} in this position")
    return space


# The deck


def _deck(opening: State, clauses: dict[str, list[Phrase]], chance: Generator) -> bytes:
    rest = sorted(opening.deck)
    coming = [_take_card(rest, "next", phrase) for phrase in clauses.get("next", ())]
    match clauses.get("deck"):
        case [[size], *phrases]:
            kept = [_take_card(rest, "deck", phrase) for phrase in phrases]
            normal = chance.shuffled(number for number in rest if isinstance(CARDS[number], Card))
            named = len(coming) + len(kept)
            wanted = number_in(size, range(max(named, 1), named + len(normal) + 1), "the deck's size")
            rest = kept + normal[: wanted - named]
        case [*phrases]:
            raise misread("deck", phrases, "deck 30, air disaster")
    return bytes(chance.shuffled(rest) + coming[::-1])


def _take_card(rest: list[int], subject: str, phrase: Phrase) -> int:
    card: Card | Disaster
    match phrase:
        case [element, "disaster"] if element in SEATS:
            card = Disaster(element)
        case [element, "move", move, "energy", energy] if element in SEATS:
            card = Card(element, number_in(energy, ENERGIES, "a card's energy"), number_in(move, MOVES, "a move"))
        case _:
            raise misread(subject, [phrase], "next water move 3 energy 2, air disaster")
    number = CARDS.index(card)
    if number not in rest:
        raise ValueError(f"the position names the card {' '.join(phrase)!r} more often than this game's deck holds it")
    rest.remove(number)
    return number
