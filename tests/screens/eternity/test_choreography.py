from itertools import pairwise

import pytest

from remake import Match
from remake.core.seats import PUBLIC, SEATS
from remake.players.autoplay import play_out
from remake.rules.eternity import events
from remake.rules.eternity.fights import SECTORS
from remake.screens.eternity.choreography import Choreography
from remake.screens.eternity.fight import NEEDLES, NEEDLES_PER_SECTOR, needle_path
from remake.screens.eternity.renderer import EternityRenderer
from remake.screens.scenery.renderer import Sound, news
from remake.screens.scenery.seating import Seating
from remake.toolbox.graphics.surface import Surface


@pytest.fixture(scope="module")
def steps():
    """The views before and after each action of a long game."""
    match = Match.new("eternity", SEATS, seed=3, players=dict.fromkeys(SEATS, "offensive"))
    play_out(match)
    return list(pairwise(match.view_at(position, PUBLIC) for position in range(match.length + 1)))


STAGE = EternityRenderer(Seating.of(dict.fromkeys(SEATS, "offensive")))


def test_every_animation_leaves_the_pieces_where_the_rules_put_them(steps):
    for before, after in steps:
        choreography = Choreography(STAGE.still(before))
        for event in news(before, after):
            list(choreography.show(event))
        shown, scene = choreography.state, choreography.scene
        assert (shown.pawns, shown.tokens, shown.bolt) == (after.state.pawns, after.state.tokens, after.state.bolt)
        assert (scene.lifted, scene.above) == ((), ())


def test_every_kind_of_event_can_be_drawn_and_is_seen(steps):
    first = {type(event): step for step in reversed(steps) for event in news(*step)}
    assert {events.Fought, events.DisasterStruck, events.TokenReturned, events.BoltTaken, events.Won} <= set(first)
    surface = Surface()
    for before, after in first.values():
        frames = set()
        for scene in [cue for cue in STAGE.perform(before, after) if not isinstance(cue, Sound)][::5]:
            scene.draw(surface)
            frames.add(hash(surface.pixels.tobytes()))
        STAGE.still(before).draw(surface)
        assert frames - {hash(surface.pixels.tobytes())}


def test_a_pawn_is_heard_to_step_on_each_space(steps):
    for before, after in steps[:200]:
        walked = sum(len(event.steps) for event in news(before, after) if isinstance(event, events.Moved))
        assert list(STAGE.perform(before, after)).count(Sound("step")) == walked


@pytest.mark.parametrize("sector", range(1, SECTORS + 1))
def test_the_spinner_slows_on_to_the_sector_that_the_rules_chose(sector):
    path = list(needle_path(sector))
    assert path[-1] % NEEDLES // NEEDLES_PER_SECTOR + 1 == sector
    speeds = [after - before for before, after in pairwise(path[::15])]
    assert speeds == sorted(speeds, reverse=True)
    assert speeds[-1] < speeds[0] / 4
