import pytest

from remake import Match, computer
from remake.core.seats import MASTER
from remake.players.judge import Appeal
from remake.players.levels import appeals_at


@pytest.mark.parametrize("kind", ["human", "wise", "average:0", "average:5", "average:", "random:2", None, 3])
def test_an_unknown_kind_of_player_is_refused(kind):
    with pytest.raises(ValueError, match="there is no computer player"):
        computer("eternity", kind)


@pytest.mark.parametrize("seed", [None, "7", 1.5])
def test_a_seed_that_is_no_whole_number_is_refused(seed):
    with pytest.raises(ValueError, match="seed must be a whole number"):
        computer("eternity", "random", seed=seed)


@pytest.mark.parametrize("kind", ["random", "average"])
@pytest.mark.parametrize(("game", "other"), [("eternity", "eternal"), ("eternal", "eternity")])
def test_a_view_of_another_game_is_refused(game, other, kind):
    with pytest.raises(ValueError, match=f"plays {game}, but the view is of a game of {other}"):
        computer(game, kind).choose(Match.new(other, ["fire", "air"], 1).view("fire"))


def test_a_match_is_no_view():
    with pytest.raises(ValueError, match="not a Match"):
        computer("eternity", "average").choose(Match.new("eternity", ["fire", "air"], 1))


class EvenHanded:
    """A judge to whom a thousand actions are all alike."""

    @property
    def blur(self):
        return {1: 100}

    def appeals(self, view, temperament, level):
        return (Appeal(f"action {number}", 0) for number in range(1000))


def errors(level, seed):
    view = Match.new("eternity", ["fire", "air"], 1).view("fire")
    return [appeal.strength for appeal in appeals_at(level, EvenHanded(), view, "average", seed)]


def test_a_master_makes_no_error():
    assert not any(errors(MASTER, seed=1))


def test_errors_are_mostly_small_and_never_beyond_the_blur():
    sizes = [abs(error) for error in errors(1, seed=1)]
    assert 80 < max(sizes) <= 100
    assert sum(size <= 50 for size in sizes) > 700


def test_errors_follow_the_seed():
    assert errors(1, seed=1) == errors(1, seed=1) != errors(1, seed=2)
