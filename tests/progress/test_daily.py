import datetime
from dataclasses import replace

import pytest

from remake import Match
from remake.players.autoplay import play_out
from remake.players.coach.analysis import Analysis
from remake.players.coach.verdicts import verdicts
from remake.progress.daily import battle_setup, first_tries, longest_streak, new_battle, result_of, streak
from remake.progress.daily_figures import figures_of
from remake.rules import GAMES, rules_of
from remake.storage.library import latest_unfinished
from tests.storage.games import library_of, replayed

FRIDAY = datetime.date(1999, 12, 3)


def day(number):
    return datetime.date(1999, 12, number)


def battle(number, **more):
    return replayed("eternal-eight", {"fire": "human", "air": "average:3"}, day=day(number), daily=True, **more)


def tries_of(*matches):
    return first_tries(library_of(*matches).entries(), "eternal")


def test_a_dates_battle_never_changes():
    setup = battle_setup("eternal", FRIDAY)
    assert (setup.seed, setup.players, setup.starter) == (
        8239195339640039426,
        {"fire": "average:3", "air": "defensive:3", "earth": "human"},
        "earth",
    )


@pytest.mark.parametrize("game", GAMES)
def test_each_day_has_its_own_deal_whoever_plays(game):
    setups = [battle_setup(game, day(number)) for number in range(1, 15)]
    assert len({setup.seed for setup in setups}) == 14
    assert {list(setup.players.values()).count("human") for setup in setups} == {1}
    assert new_battle(game, FRIDAY, "Zoë", {}).state == Match(setups[2]).state


def test_eternitys_battle_is_a_skirmish_and_eternals_is_the_usual_game():
    assert battle_setup("eternity", FRIDAY).options == rules_of("eternity").presets["Skirmish"]
    assert not battle_setup("eternal", FRIDAY).options


def test_the_figures_give_the_score_the_accuracy_and_a_masters_game_on_the_same_deal():
    match = new_battle("eternal", FRIDAY, "", {})
    while not match.is_over:
        match.play(match.legal_actions()[0])
    masters = Match(replace(match.setup, players=match.players | {"earth": "average"}))
    play_out(masters)
    work = figures_of(match)
    with pytest.raises(StopIteration) as finished:
        while True:
            assert 0 <= next(work) <= 1
    own, best = ((each.state.score("earth"), max(map(each.state.score, ("fire", "air")))) for each in (match, masters))
    accuracy = verdicts(Analysis(match, "earth").finish())["earth"].accuracy
    outcome = "won" if "earth" in masters.winners else "lost"
    assert finished.value.value == (
        f"Score {own[0]} to {own[1]}, accuracy {accuracy}. A Master on the same deal "
        f"{outcome}, {best[0]} to {best[1]}, in {masters.state.turn} turns."
    )


def test_the_first_try_counts_and_a_later_one_is_for_practice():
    tries = tries_of(battle(3, actions=9, resigned="fire"), battle(3), battle(4, outside=True))
    assert {when: each.won for when, each in tries.items()} == {FRIDAY: False}
    assert [new_battle("eternal", when, "", tries).notes.typed_number for when in (FRIDAY, day(4))] == [True, False]


def test_a_streak_is_of_days_fought_to_the_end_and_waits_for_today():
    tries = tries_of(*map(battle, (1, 2, 3)), battle(4, actions=9, resigned="fire"), battle(5), battle(6))
    assert [streak(tries, day(today)) for today in (6, 7, 8)] == [2, 2, 0]
    assert longest_streak(tries) == 3


def test_the_result_to_copy_tells_nothing_of_the_deal():
    entries = library_of(battle(2)).entries()
    assert result_of(entries, battle(3, hints=True).summary) == (
        "Eternal, the battle of 1999-12-03\nRuled the day in 18 turns against an Adept, with help. 2 days in a row."
    )
    for other in (battle(3, typed_number=True), battle(3, actions=9)):
        assert result_of(entries, other.summary) == ""


def test_a_copy_from_the_middle_of_a_battle_does_not_undo_its_win():
    library = library_of(battle(3, actions=9), battle(3))
    (only,) = library.entries()
    assert first_tries([only], "eternal")[only.summary.setup.date].won
    assert latest_unfinished(library.entries_at_hand()) is None
