"""Games to watch, and a user who watches them."""

from functools import cache

from remake.match import Match
from remake.players import judge_of
from remake.players.judge import POINT
from tools.user import User

PLAYERS = {"fire": "offensive", "air": "average"}


@cache
def _record(game):
    """Both play as the coach would, but for the first few times that Fire can err without being ruined."""
    match, judge, errors = Match.new(game, PLAYERS, 5, PLAYERS), judge_of(game), 3
    while not match.is_over:
        best, *others = sorted(judge.choices(match.view(match.player)), key=lambda choice: -choice.chance)
        poor = [action for action, chance in others if best.chance - 5 * POINT >= chance > best.chance // 2]
        errs = bool(poor and errors and match.player == "fire")
        errors -= errs
        match.play(poor[0] if errs else best.action)
    return match.to_text()


def finished(game):
    return Match.from_text(_record(game))


def unfinished(game, actions=30, **players):
    """The beginning of the finished game, with other players if they are given."""
    match = finished(game)
    match.seek(actions)
    beginning = match.branch(players)
    beginning.note(branched_at=0)  # as if these players had made its choices
    return beginning


def watching(match, position=0):
    """A user at the viewer, which stands at a position, or plays from the start for None."""
    user = User()
    user.app.navigation.watch(match, position=position)
    user.settle()
    return user


def analysed(user):
    user.run_until(lambda: user.screen.analysis.done)
    return user.screen.analysis
