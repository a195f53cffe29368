from dataclasses import replace
from itertools import combinations, groupby, product
from pathlib import Path

import pytest

from remake import Match
from remake.core.seats import ALL_SEEING, PUBLIC, SEATS
from remake.rules.eternal.cards import HIDDEN
from remake.screens.eternal import layout, words
from remake.screens.eternal.finale import finale
from remake.screens.eternal.pieces import card_art
from remake.screens.eternal.presentation import PRESENTATION
from remake.screens.eternal.renderer import EternalRenderer
from remake.screens.eternal.scene import Motion, TableScene
from remake.screens.help.book import Figure, topics
from remake.screens.scenery.ending import Ending
from remake.screens.scenery.renderer import STRIP, Sound
from remake.screens.scenery.seating import Seating
from remake.screens.scenery.sprites import Sprite
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.graphics.surface import Surface
from tests.screens.eternal.seating import pixels_of, position

CORPUS = Path(__file__).parents[2] / "corpus"
ENDINGS = {"points": "wins!", "tie": "share the win!", "eight": "a set of eight!", "survival": "the last one left!"}


def recorded(ending):
    return Match.load(CORPUS / f"eternal-{ending}.eternity")


def performance(match, action, seat="fire"):
    before = match.view(seat)
    match.play(action)
    return list(EternalRenderer(Seating.of(match.players)).perform(before, match.view(seat)))


@pytest.mark.parametrize(
    ("ending", "seat"), [("points", "fire"), ("tie", PUBLIC), ("eight", "air"), ("survival", ALL_SEEING)]
)
def test_every_animation_leaves_the_cards_where_the_next_position_has_them(ending, seat):
    match = recorded(ending)
    renderer = EternalRenderer(Seating.of(match.players))
    for at in range(match.length):
        before, after = match.view_at(at, seat), match.view_at(at + 1, seat)
        last = [
            renderer.still(before),
            *(cue for cue in renderer.perform(before, after) if not isinstance(cue, Sound)),
        ][-1]
        state = (last.table if isinstance(last, Motion) else last).state
        for field in ("hands", "sets", "deck", "discard", "out"):
            assert getattr(state, field) == getattr(after.state, field)


def test_dealing_is_heard_card_by_card():
    match = Match.new("eternal", SEATS, 1)
    sounds = [
        cue.name
        for cue in EternalRenderer(Seating.of(match.players)).opening(match.view("air"))
        if isinstance(cue, Sound)
    ]
    assert sounds == ["shuffle"] + ["deal"] * 20


def test_a_gamble_turns_its_cards_one_by_one():
    faces = {card_art(card): card for card in "368" + HIDDEN}
    rows = [
        "".join(faces[each.picture] for each in cue.above if isinstance(each, Sprite))
        for cue in performance(position(top="836"), "gamble deck")
        if isinstance(cue, TableScene)
    ]
    assert [row for row, _ in groupby(rows) if row] == ["???", "8??", "83?", "836"]


def test_the_deck_warns_once_as_it_runs_low():
    for left, warns in ((words.LOW_DECK + 2, False), (words.LOW_DECK + 1, True), (words.LOW_DECK, False)):
        assert (Sound("warning") in performance(position(deck="3" * left), "draw deck")) == warns


@pytest.mark.parametrize("count", [2, 3, 4])
def test_however_many_sets_there_are_they_have_one_size_and_the_newest_lie_apart_with_each_number_showing(count):
    sets = ("123", "4444", "567", "12345", "888", "2345", "666", "123456") * 2
    for place, many in product(layout.places(SEATS[:count], "fire").values(), range(1, len(sets) + 1)):
        spots, stacked = place.lay_out(sets[:many])
        laid = spots[max(stacked - 1, 0) :]
        assert stacked < many
        assert {spot.width for each in spots for spot in each} == {layout.SMALL}
        outlines = [spots[0].rect._replace(right=spots[-1].rect.right) for spots in laid]
        assert all(outline.overlap(place.sets) == outline for outline in outlines)
        assert all(one.inset(-3, 0).overlap(other).is_empty for one, other in combinations(outlines, 2))
        assert all(spots[1].centre.x - spots[0].centre.x >= GENEVA_9.bold.width("8") for spots in spots[stacked:])


def test_the_cards_keep_clear_of_the_replay_viewer():
    renderer = EternalRenderer(Seating.of(recorded("tie").players))
    match = recorded("tie")
    first, last = (renderer.still(match.view_at(at, ALL_SEEING)) for at in (0, match.length))
    changed = pixels_of(first) != pixels_of(replace(last, messages=first.messages))
    assert changed.any()
    for rect in (renderer.sidebar, STRIP):
        assert not changed[rect.top : rect.bottom, rect.left : rect.right].any()


@pytest.mark.parametrize("seat", ["air", PUBLIC, ALL_SEEING])
@pytest.mark.parametrize("given", [{}, {"phase": "discard"}, {"phase": "give", "asked": "fire"}, {"phase": "end"}])
def test_each_legal_action_has_its_own_words_and_its_own_mark(seat, given):
    match = position(air="3456W", earth="12788", player="air", discard="2211", **given)
    renderer, view, marks = EternalRenderer(Seating.of(match.players)), match.view(seat), set()
    for action in match.legal_actions():
        surface = Surface()
        renderer.point_out(surface, view, {action: "1"})
        assert surface.pixels.any()
        marks.add(surface.pixels.tobytes())
    assert len({renderer.describe(view, action) for action in match.legal_actions()}) == len(match.legal_actions())
    assert seat == PUBLIC or len(marks) == len(match.legal_actions())  # a hidden hand has no places to tell apart


def test_every_part_has_a_balloon():
    match = position(earth="33566", water="12788")
    renderer, view = EternalRenderer(Seating.of(match.players)), match.view("fire")
    scene = renderer.still(view)
    parts = [layout.DECK, layout.PILE, layout.POINTS_CHART, layout.TURN, layout.LOGO, scene.sheet]
    parts += [rect for place in scene.places.values() for rect in (place.plate, place.hand, place.sets)]
    assert len({renderer.balloon(view, rect.centre)[0] for rect in parts}) == len(parts)
    assert renderer.balloon(view, Point(300, 460)) is None


@pytest.mark.parametrize(("ending", "headline"), ENDINGS.items())
def test_the_score_sheet_tells_each_ending_as_such_and_shows_the_tally(ending, headline):
    view = recorded(ending).view(ALL_SEEING)
    assert words.result(view.events[-1], str.title)[0].endswith(headline)
    seating = Seating.of(recorded(ending).players)
    first, second = (finale(Ending(view, seating, {"fire": wins})).pixels for wins in (1, 2))
    assert (first != second).any()


def test_the_help_uses_every_figure_and_credits_the_designer():
    own = [topic for topic in topics() if topic.chapter == "eternal"]
    assert {block.name for topic in own for block in topic.blocks if isinstance(block, Figure)} == set(
        PRESENTATION.figures
    )
    assert all(figure().width <= 408 for figure in PRESENTATION.figures.values())
    assert "William van der Bokke" in str(own[0])
