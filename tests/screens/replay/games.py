"""Games to watch, and a user who watches them."""

from functools import cache

from remake.match import Match
from remake.players.autoplay import play_out
from tests.screens.harness import User

PLAYERS = {"fire": "random", "air": "average"}


@cache
def _record(game):
    match = Match.new(game, PLAYERS, 5, PLAYERS)
    play_out(match)
    return match.to_text()


def finished(game):
    return Match.from_text(_record(game))


def unfinished(game, actions=30, **players):
    """The beginning of the finished game, with other players if they are given."""
    match = finished(game)
    match.seek(actions)
    return match.branch(players)


def watching(match, position=0):
    """A user at the viewer, which stands at a position, or plays from the start for None."""
    user = User()
    user.app.watch(match, position=position)
    user.settle()
    return user


def analysed(user):
    user.run_until(lambda: user.screen.analysis.done)
    return user.screen.analysis
