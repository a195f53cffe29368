"""Balloon Help for every part of Eternity's table."""

from remake.rules.eternity.board import ENERGY_TO_ENTER, RING_NAMES, VOID
from remake.rules.eternity.events import describe_token
from remake.rules.eternity.fights import BASE_ADVANTAGE, HOME_ADVANTAGE
from remake.rules.eternity.state import State
from remake.screens.eternity import layout, words
from remake.screens.scenery.seating import Seating
from remake.toolbox.graphics.geometry import Point, Rect

_PANELS = {
    layout.DRAWN_CARD: (
        "Drawn card\n\nAdd its energy to one pawn, then move one pawn by its move value. A card of your own element, "
        "or with move 1, also opens your base and the void."
    ),
    layout.MESSAGES: (
        "Message area\n\nIt says what to do, what has happened, and what is under the pointer. To read back, use its "
        "arrows, the wheel or Page Up."
    ),
}


def balloon_at(state: State, seating: Seating, point: Point) -> tuple[str, Rect] | None:
    goal = words.count_tokens(state.options.tokens_to_win)
    balls = f"A ball fills for each token that an element brings home. The first to bring {goal} wins."
    rows = {layout.score_row(sitter.seat): f"{sitter.introduction}\n\n{balls}" for sitter in seating}
    for rect, text in (rows | {layout.SCORES: f"Token balls\n\n{balls}", layout.DECK: _deck(state)} | _PANELS).items():
        if rect.contains(point):
            return text, rect
    if element := layout.base_at(point):
        size = 2 * layout.BASE_RADIUS
        return _base(element), Rect.around(layout.BASES[element], size, size)
    slot = layout.slot_at(point, len(state.tokens))
    if slot is not None and state.tokens[slot].at == VOID:
        text = f"This is {describe_token(state.tokens[slot])}. A token counts only for its own element."
        return text, Rect.around(layout.slot_centre(slot, len(state.tokens)), 28, 28)
    if layout.in_void(point):
        text = (
            f"The void\n\nA pawn in the inner ring with {ENERGY_TO_ENTER[VOID]} energy can fetch a token from here, on "
            "a card of its element or a move of 1. If it enters from its home quadrant, one of its own is turned up."
        )
        return text, Rect.around(point, 24, 24)
    space = layout.space_at(state.board, point)
    return (_space(state, space), Rect.around(layout.space_centre(state.board, space), 30, 30)) if space else None


def _deck(state: State) -> str:
    disasters = f"Disasters still in it: {words.disasters_in(state.deck)} of {len(state.seats)}."
    return "Deck\n\nEvery turn starts with a card. To draw one, click here or press D. " + (
        disasters if state.options.disasters else "By a house rule, it holds no disasters."
    )


def _base(element: str) -> str:
    name = element.title()
    return (
        f"{name}’s base\n\nPawns start here, and come back when beaten. One leaves on any {name} card or a move of 1."
    )


def _space(state: State, space: str) -> str:
    ring, home = space[0], state.board.home_of[space].title()
    facts = [f"{home}’s pawns fight at +{HOME_ADVANTAGE} in this quadrant."]
    if ring in ENERGY_TO_ENTER:
        facts.append(f"A pawn needs {ENERGY_TO_ENTER[ring]} energy to come in to this ring.")
    if space in state.board.entry.values():
        facts.append(f"{home} returns a token by landing exactly here.")
    if space in state.board.exit.values():
        facts.append(f"{home}’s pawns come out here, and attack at +{BASE_ADVANTAGE} as they do.")
    if state.shield and state.shield.at == space:
        facts.append("A pawn on the shield is safe from fights and disasters.")
    if state.bolt == space:
        facts.append("The lightning bolt gives 1 to 5 energy to the pawn that lands on it.")
    if pawn := state.pawn_on(space):
        facts.append(words.describe_pawn(pawn, state))
    return f"{RING_NAMES[ring].title()} ring\n\n{' '.join(facts)}"
