"""The point of an action that looks absurd, from public facts alone. Each ends a sentence that begins with a name."""

from remake.rules.eternity.actions import Move, Pass, TakeToken, parse
from remake.rules.eternity.board import VOID
from remake.rules.eternity.fights import attacker_sectors
from remake.rules.eternity.moves import legal_moves
from remake.rules.eternity.secrets import known_owner, may_own
from remake.rules.eternity.state import TOKENS_EACH, Pawn, State, Token

LONG_SHOT = 6  # sectors of the spinner, or fewer
LITTLE_ENERGY = 2


def motive(state: State, action: str) -> str:
    match parse(action):
        case TakeToken(slot):
            return _for_token(state, known_owner(state, slot))
        case Move(origin, target):
            return _for_move(state, state.pawns[state.number_on(origin)], target)
        case Pass():
            return _for_not_scoring(state)
    return ""


def _for_token(state: State, owner: str | None) -> str:
    if owner == state.player:
        return ""
    if owner is None:
        has_own_face_up = Token(state.player, revealed=True, at=VOID) in state.tokens
        return "saves its face-up token for a later trip, and tries its luck" if has_own_face_up else ""
    if state.options.tokens_to_win == TOKENS_EACH:
        return f"wants a hostage: {owner.title()} cannot win without this token"
    return f"wants to keep this token from {owner.title()}"


def _for_move(state: State, pawn: Pawn, target: str) -> str:
    defender = state.pawn_on(target)
    if defender and attacker_sectors(state.board, pawn, defender) <= LONG_SHOT:
        return _for_long_shot(state, pawn, defender)
    if target == VOID and _carries_own(state, pawn):
        face_down = [slot for slot, token in enumerate(state.tokens) if not token.revealed and token.at == VOID]
        from_home = state.board.home_of[pawn.at] == pawn.element
        if from_home and any(may_own(state, pawn.element, slot) for slot in face_down):
            return "goes back to the void to have another of its tokens turned up"
        if state.score(pawn.element) == state.options.tokens_to_win - 1:
            return "waits for a safer way to carry its token home"
        return "keeps its strong pawn in play, as scoring would retire it"
    return "" if target == state.board.entry[state.player] else _for_not_scoring(state)


def _for_long_shot(state: State, attacker: Pawn, defender: Pawn) -> str:
    rival = defender.element
    owner = None if defender.token is None else known_owner(state, defender.token)
    if owner == rival:
        is_last = state.score(rival) == state.options.tokens_to_win - 1
        why = f"{rival.title()} {'wins' if is_last else 'scores'} if that pawn gets home"
    elif owner == attacker.element:
        why = f"{rival.title()} is holding its token"
    elif defender.at == state.board.entry[attacker.element]:
        why = "that pawn blocks its way home"
    elif attacker.energy <= LITTLE_ENERGY and attacker.token is None:
        why = "so weak a pawn has little to lose"
    elif max(map(state.score, state.seats)) > state.score(attacker.element):
        why = "it is behind, and safe play will not catch up"
    else:
        why = f"a win would cost {rival.title()} a pawn of energy {defender.energy}"
    return f"tries a long shot: {why}"


def _for_not_scoring(state: State) -> str:
    return "puts off scoring, which would retire a pawn that it can still use" if could_score(state) else ""


def could_score(state: State) -> bool:
    """Whether the player can land its own face-up token on its empty entry."""
    entry = state.board.entry[state.player]
    carriers = [pawn for pawn in state.pawns_of(state.player) if _carries_own(state, pawn)]
    return not state.pawn_on(entry) and any((pawn.at, entry) in legal_moves(state) for pawn in carriers)


def _carries_own(state: State, pawn: Pawn) -> bool:
    return pawn.token is not None and known_owner(state, pawn.token) == pawn.element
