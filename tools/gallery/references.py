"""The frames that the tests compare."""

from functools import partial

from remake.core.seats import HUMAN
from remake.match import Match
from remake.screens.splash import SPLASH_TICKS
from remake.toolbox.events import Key, MouseLeft
from tools.gallery.tour import CORPUS, ROOT, Tour
from tools.user import User

REFERENCES = ROOT / "tests" / "frames"


def references() -> Tour:
    """The frames that the tests compare, pixel for pixel. They depend on no date and on no computer's choice."""
    user = User(tips=False)
    user.run(SPLASH_TICKS)  # or the frame would hold the version's number
    yield "reference-title", user
    user.click("Play Eternity")
    yield "reference-new-game", user
    user.click("Cancel")
    match = Match.load(CORPUS / "eternity-four.eternity")
    match.seek(next(filter(partial(_is_lively, match), range(match.length))))
    user.sit_down(match.branch({match.player: HUMAN}))
    user.press(Key.RIGHT)
    user.send(MouseLeft())
    yield "reference-table", user
    user.press("m", command=True)
    user.press(Key.RIGHT)
    yield "reference-menu", user
    user.press(Key.ESCAPE)
    user.press(",", command=True)
    user.send(MouseLeft())
    yield "reference-preferences", user
    user.pick("Style:", "System 7.5")
    user.send(MouseLeft())
    yield "reference-system7", user
    user.click("Cancel")


def _is_lively(match: Match, position: int) -> bool:
    state = match.view_at(position, match.state_at(position).player)
    pieces = state.to_dict()
    return bool(len(state.legal_actions()) > 5 and pieces["phase"] == "move" and pieces["bolt"] and pieces["shield"])


TOURS = [references]
