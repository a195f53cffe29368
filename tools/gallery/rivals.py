"""The rivals at both tables and on both boards, each time in the middle of a remark."""

from remake.core.seats import HUMAN, SEATS, at_level
from remake.match import Match
from remake.players import computer
from remake.rules import rules_of
from tools.gallery.tour import Tour
from tools.user import User

TABLES = {
    "large-board": ("eternity", "Quick Game", "fire", "offensive"),
    "small-board": ("eternity", "Skirmish", "water", "average"),
    "cards": ("eternal", "As on the Sheet", "earth", "defensive"),
}


def await_remark(user: User) -> None:
    """Play for the human until a rival says something new."""
    table = user.screen
    stand_in, last = computer(table.game, "average:2"), table.rivals.remark
    while table.rivals.remark in (None, last):
        assert not table.access.is_over, "the game ended with nothing more said"
        if table.is_waiting:
            table.play(stand_in.choose(table.view))
        user.app.tick()


def remarks() -> Tour:
    for name, (game, preset, own, temperament) in TABLES.items():
        user = User(tips=False, speed="fastest")
        players = {seat: at_level(temperament, level) for level, seat in enumerate(SEATS, 1)} | {own: HUMAN}
        user.sit_down(Match.new(game, SEATS, 1999, players, names={own: "Zoë"}, options=rules_of(game).presets[preset]))
        await_remark(user)
        await_remark(user)
        yield f"rivals-{name}", user


TOURS = [remarks]
