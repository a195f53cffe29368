"""A second version of a game's rules stands beside the first."""

import copy
import sys
from types import SimpleNamespace

import pytest

from remake import Match, RecordError
from remake.rules import eternal
from tests.records.samples import sample, text_of


@pytest.fixture(autouse=True)
def second_rules(monkeypatch):
    """As a later release would have them: version 2 deals other cards, and version 1 is kept as a module."""
    first, second = eternal.RULES, copy.copy(eternal.RULES)
    second.rules_version = 2
    second.start = lambda seats, starter, seed, settings: first.start(seats, starter, seed + 1, settings)
    monkeypatch.setattr(eternal, "RULES", second)
    monkeypatch.setitem(sys.modules, "remake.rules.eternal.version1", SimpleNamespace(RULES=first))


def test_an_old_record_opens_and_is_written_by_its_own_rules():
    old = sample("eternal-tie")
    assert "rules: 1\n" in old.to_text()
    assert Match.from_text(old.to_text()).state == old.state


def test_an_old_game_and_its_branches_go_on_by_the_old_rules():
    old = sample("eternal-mid-turn")
    for match in (old.branch({}), old):
        match.play("refill deck")
        assert "rules: 1\n" in match.to_text()
        assert Match.from_text(match.to_text()).state == match.state


def test_a_new_game_takes_the_newest_rules():
    old = sample("eternal-mid-turn")
    new = Match.new("eternal", ["air", "fire"], old.setup.seed)
    new.play("draw deck")
    assert new.state_at(0).deck != old.state_at(0).deck
    assert "rules: 2\n" in new.to_text()
    assert Match.from_text(new.to_text()).state == new.state


def test_a_record_cannot_change_its_rules():
    with pytest.raises(RecordError, match="line 9"):
        Match.from_text(text_of("eternal-tie").replace("rules: 1", "rules: 2"))
