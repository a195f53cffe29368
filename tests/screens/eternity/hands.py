"""Playing Eternity as a person does."""

from remake.rules.eternity.board import LARGE
from remake.screens.eternity import layout
from remake.screens.eternity.choices import spot_of
from remake.toolbox.events import Key
from tests.rules.positions import eternity
from tools.user import User


def point_of(place, seat="fire", board=LARGE):
    return {"base": layout.BASES[seat], "void": layout.CENTRE}.get(place) or layout.space_centre(board, place)


def clicks_for(state, action):
    """Where to click, in order, to take an action."""
    origin = [point_of(action.split()[1], state.player, state.board)] if action.startswith("move") else []
    return [*origin, spot_of(state, action)]


def take_by_keys(user, action):
    for _ in range(user.match.legal_actions().index(action) + 1):
        user.press(Key.RIGHT)
    user.press(Key.RETURN)


def seated(**position):
    """A user at a table of humans, in a position as `positions.eternity` makes it. The card moves 2 unless told."""
    user = User(tips=False)
    user.sit_down(eternity(**{"move": 2} | position))
    return user


def messages(user):
    return user.screen.scene.messages
