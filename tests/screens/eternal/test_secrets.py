"""Two games that differ only in hidden cards must look and sound the same."""

import zlib

import pytest

from remake import Match
from remake.core.seats import ALL_SEEING, PUBLIC
from remake.screens.eternal import layout
from remake.screens.eternal.renderer import EternalRenderer
from remake.screens.scenery.renderer import Sound
from remake.screens.scenery.seating import Seating
from remake.toolbox.events import Key, KeyDown
from remake.toolbox.graphics.geometry import Point
from tests.screens.eternal.seating import Player, pixels_of, position
from tools.user import User

HUMANS = ("fire", "air")
POINTS = [Point(x, y) for x in range(10, 640, 30) for y in range(35, 480, 30)]


def shown(match, actions, seat):
    """Every third frame, with all sounds and balloons."""
    renderer, seen = EternalRenderer(Seating.of(match.players)), []
    for action in actions:
        before = match.view(seat)
        match.play(action)
        after = match.view(seat)
        cues = [*renderer.perform(before, after)]
        seen += [cue for cue in cues if isinstance(cue, Sound)]
        scenes = [*(cue for cue in cues if not isinstance(cue, Sound)), renderer.still(after)]
        seen += [zlib.crc32(pixels_of(scene)) for scene in dict.fromkeys(scenes[::-3])]
        seen += [renderer.balloon(after, point) for point in POINTS[::5]]
    return seen


@pytest.mark.parametrize("seat", ["earth", PUBLIC, ALL_SEEING])
@pytest.mark.parametrize(
    ("actions", "others"),
    [
        (["draw deck", "discard 1"], ["draw deck", "discard 1"]),
        (["ask air 2", "give 4"], ["ask air 2", "give 8"]),  # the second Air has no 2, and hands over a wild
        (["gamble deck"], ["gamble deck"]),
    ],
)
def test_only_the_all_seeing_can_tell_games_apart_by_their_hidden_cards(seat, actions, others):
    one = position(fire="11447", air="22558", earth="33566", top="123")
    other = position(fire="13688", air="1477W", earth="33566", top="W55")
    assert (shown(one, actions, seat) == shown(other, others, seat)) == (seat != ALL_SEEING)


def frames_until_waiting(user):
    frames = []
    while not user.screen.is_waiting or not frames:
        user.run()
        frames.append(zlib.crc32(user.picture()))
    return frames


def test_nothing_of_the_next_hand_shows_until_its_owner_lifts_the_cover():
    seen = []
    for air in ("22558", "666WW"):
        user = Player(position(HUMANS, fire="114477", air=air, phase="discard"), tips=True, tips_seen=())
        user.press(" ")
        frames = []
        for key in ("1", Key.RETURN, Key.RETURN, Key.RETURN, "h", "s", "6", "a"):
            user.send(KeyDown(key))
            frames += frames_until_waiting(user)
        assert user.screen.is_covered
        assert user.match.actions == ["discard 1", "end"]
        assert not user.screen.can_hint
        assert not user.screen.strip.tip
        balloons = [user.screen.balloon_at(point) for point in POINTS]
        user.click(layout.COVER.centre)
        seen.append((frames, balloons, zlib.crc32(user.picture())))
    assert seen[0][:2] == seen[1][:2]
    assert seen[0][2] != seen[1][2]


def test_a_player_is_told_what_was_taken_and_given():
    user = Player(position(HUMANS, air="2255W"))
    user.press(" ")
    for action in ("ask air 3", "give 7", "end"):
        user.by_keys(action)
        user.await_choice()
    assert "wild" not in str(user.screen.scene.messages)
    user.press(" ")
    assert user.note.startswith("Fire took your wild and gave you a 7.")
    assert user.screen.scene.fresh == "7"


def test_with_several_players_nobody_s_turn_ends_by_itself():
    user = Player(position(HUMANS, phase="end"))
    user.press(" ")
    user.run(300)
    assert not user.match.actions


@pytest.mark.parametrize("actions", [["discard 1"], ["discard 1", "end"]])
def test_undo_puts_the_cover_back(actions):
    user = Player(position(HUMANS, fire="114477", phase="discard"))
    covered = user.picture()
    user.press(" ")
    for action in actions:
        user.by_keys(action)
        user.await_choice()
    user.press(" ")
    user.press("z", command=True)
    assert not user.match.actions
    assert (user.picture() == covered).all()


def test_a_game_taken_up_in_mid_turn_is_covered():
    match = position(HUMANS)
    match.play("draw deck")
    user = Player(match)
    assert user.screen.is_covered
    assert user.screen.seat == PUBLIC


def test_play_from_here_starts_under_the_cover():
    user = User()
    match = Match.new("eternal", HUMANS, 1)
    while match.state.turn < 3:
        match.play(match.legal_actions()[0])
    user.app.navigation.watch(match, 1)
    user.settle()
    user.press("b")
    user.press(Key.RETURN)
    user.await_choice()
    assert user.screen.is_covered
