"""Playing Eternity as a person does."""

from remake.core.seats import SEATS
from remake.rules.eternity.state import CARRIED, PAWNS_EACH, Pawn, start
from remake.screens.eternity import layout
from remake.screens.eternity.stage import spot_of
from remake.toolbox.events import Key
from tests.screens.harness import User, match_at


def point_of(place, seat="fire"):
    return {"base": layout.BASES[seat], "void": layout.CENTRE}.get(place) or layout.space_centre(place)


def clicks_for(state, action):
    """Where to click, in order, to take an action."""
    origin = [point_of(action.split()[1], state.player)] if action.startswith("move") else []
    return [*origin, spot_of(state, action)]


def take_by_keys(user, action):
    for _ in range(user.match.legal_actions().index(action) + 1):
        user.press(Key.RIGHT)
    user.press(Key.RETURN)


def seated(*pawns, air="human", **changes):
    """A user at a table of Fire and Air with these pawns out, and Fire to move unless told otherwise."""
    state = start(SEATS[:2], "fire", seed=1)
    placed = []
    for seat in state.seats:
        own = [pawn for pawn in pawns if pawn.element == seat]
        placed += own + [Pawn(seat)] * (PAWNS_EACH - len(own))
    carried = [pawn.token for pawn in pawns]
    tokens = tuple(token._replace(at=CARRIED) if slot in carried else token for slot, token in enumerate(state.tokens))
    user = User(tips=False)
    user.sit_down(
        match_at(state._replace(**{"pawns": tuple(placed), "tokens": tokens, "phase": "move", **changes}), air=air)
    )
    return user


def messages(user):
    return user.screen.scene.messages
