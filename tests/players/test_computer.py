import pytest

from remake import Match, computer
from remake.players.judge import Appeal
from remake.players.levels import misjudged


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


def errors(seed):
    view, alike = (
        Match.new("eternity", ["fire", "air"], 1).view("fire"),
        [Appeal(f"action {n}", 0) for n in range(1000)],
    )
    return [appeal.strength for appeal in misjudged(alike, 100, view, seed)]


def test_errors_are_mostly_small_and_never_beyond_the_blur():
    sizes = [abs(error) for error in errors(seed=1)]
    assert 80 < max(sizes) <= 100
    assert sum(size <= 50 for size in sizes) > 700


def test_errors_follow_the_seed():
    assert errors(seed=1) == errors(seed=1) != errors(seed=2)
