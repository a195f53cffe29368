import pytest

from remake.battles import BATTLES, DAYS
from remake.campaign import story
from remake.players.rivals import rival_at


def test_the_story_has_a_page_for_every_dawn_battle_and_result_and_no_other():
    battles = [f"{when} {battle.name}" for battle in BATTLES for when in ("before", "won", "lost")]
    assert set(story.pages()) == {*(f"day {day}" for day in DAYS), *battles, story.ENDING}
    assert all(story.pages().values())


@pytest.mark.parametrize("battle", BATTLES, ids=lambda battle: battle.name)
def test_a_rival_at_the_table_speaks_before_a_battle(battle):
    speakers = {paragraph.speaker for paragraph in story.page(f"before {battle.name}")}
    assert speakers & {rival_at(*seated) for seated in battle.players.items()} - {None}


def test_a_paragraph_is_a_rivals_or_the_narrators():
    first, *_, last = story.page("day 1")
    assert (first.speaker, last.speaker.name, last.mood) == (None, "Ember", "pleased")
    assert last.text.startswith("No pawns, dear?")
