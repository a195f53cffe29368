import pytest

from remake.match import Match
from remake.toolbox.events import Focus
from tools.user import User


def heard(user):
    user.run(40)
    return user.machine.music


@pytest.mark.parametrize(
    ("music", "at_title", "at_table"), [("none", None, None), ("title", "title", None), ("all", "title", "table")]
)
def test_the_preference_says_where_music_plays(music, at_title, at_table):
    user = User(music=music)
    assert heard(user) == at_title
    user.sit_down(Match.new("eternity", ["fire", "air"], seed=1))
    assert heard(user) == at_table
    user.app.navigation.main_menu()
    user.settle()
    assert heard(user) == at_title


def test_the_music_follows_the_volume_and_stops_at_none():
    user = User(volume=7)
    assert (heard(user), user.machine.music_volume, user.machine.music_loops) == ("title", 1, True)
    user.app.services.preferences.change(volume=2)
    assert (heard(user), user.machine.music_volume) == ("title", pytest.approx(2 / 7))
    user.app.services.preferences.change(volume=0)
    assert heard(user) is None


def test_the_music_fades_out_behind_other_windows_and_comes_back():
    user = User(volume=7)
    user.send(Focus(active=False))
    user.run(15)
    assert user.machine.music_volume == pytest.approx(0.5)
    assert heard(user) is None
    user.send(Focus(active=True))
    assert (heard(user), user.machine.music_volume) == ("title", 1)


def test_a_victory_plays_its_elements_motif_at_once_and_never_again():
    user = User()
    user.app.services.music.celebrate(["water"])
    user.run()
    assert (user.machine.music, user.machine.music_loops, user.machine.sounds) == ("victory-water", False, [])
    user.send(Focus(active=False))
    assert heard(user) is None
    user.send(Focus(active=True))
    assert heard(user) is None


@pytest.mark.parametrize(("music", "winners"), [("none", ["fire"]), ("all", ["fire", "air"])])
def test_a_shared_win_or_one_without_music_gets_the_fanfare(music, winners):
    user = User(music=music)
    user.app.services.music.celebrate(winners)
    assert (heard(user), user.machine.sounds) == (None, ["victory"])
