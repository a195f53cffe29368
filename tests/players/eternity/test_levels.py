import pytest

from remake import Match, computer
from remake.core.seats import LEVELS, MASTER, TEMPERAMENTS
from remake.players.autoplay import play_out
from remake.players.eternity import JUDGE
from remake.players.eternity.common_sense import sensible_actions
from remake.players.judge import most_appealing
from remake.players.levels import SHORTLIST
from remake.rules.eternity.options import Options
from remake.rules.eternity.state import Pawn
from tests.players.eternity.tables import TABLES, played, position, view_of, with_air_needing_one

LOWER = [level for level in LEVELS if level != MASTER]
each_lower_level = pytest.mark.parametrize("level", LOWER)


def choices_of(level, state):
    """All that any temperament does, with any of a few seeds."""
    players = [computer("eternity", f"{kind}:{level}", seed) for kind in TEMPERAMENTS for seed in range(8)]
    return {player.choose(view_of(state)) for player in players}


def views_with_a_choice():
    match = played(TABLES[0])
    views = [match.view_at(number, match.state_at(number).player) for number in range(match.length)]
    return [view for view in views if len(view.legal_actions()) > 1]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("goal", [1, 2, 4])
def test_no_level_passes_up_a_win(level, goal):
    pawns = Pawn("fire", "M1", 9, 0), Pawn("air", "M2")
    assert choices_of(level, position(*pawns, face_up=[0], home=goal - 1, options=Options(goal))) == {"move M1 O3"}


def test_only_a_master_takes_a_hostage():
    state = position(Pawn("fire", "I0", 9), Pawn("air", "I4", 8), face_up=[0, 4], phase="token", entered="I0")
    state = with_air_needing_one(state)
    assert choices_of(MASTER, state) == {"token 4"}
    assert all(choices_of(level, state) == {"token 0"} for level in LOWER)


@each_lower_level
def test_a_lower_level_stays_out_of_a_void_that_holds_only_rivals_tokens(level):
    state = position(Pawn("fire", "I0", 9), Pawn("air", "O20", 9, 0), face_up=[0, 4], home=3)
    assert "move I0 void" in view_of(state).legal_actions()
    assert "move I0 void" not in choices_of(level, state)


@each_lower_level
def test_a_lower_level_takes_a_sure_token_and_does_not_go_back_with_it(level):
    assert choices_of(level, position(Pawn("fire", "I0", 9), face_up=[2], phase="token", entered="I0")) == {"token 2"}
    assert "move I0 void" not in choices_of(level, position(Pawn("fire", "I0", 9, 2), face_up=[2]))


@each_lower_level
def test_a_lower_level_trades_a_rivals_token_that_it_won_for_its_own(level):
    state = position(Pawn("fire", "I0", 9, 4), Pawn("air", "I4", 8), face_up=[0, 4], home=3)
    assert choices_of(level, with_air_needing_one(state)) == {"move I0 void"}


@each_lower_level
@pytest.mark.parametrize("face_up", [[0], []], ids=["a sure token", "a token that may be its own"])
def test_a_lower_level_brings_a_token_home_whatever_else_tempts_it(level, face_up):
    pawns = Pawn("fire", "O2", 9, 0), Pawn("fire", "I0", 9), Pawn("fire", "M8", 7), Pawn("air", "M9", 2)
    assert choices_of(level, position(*pawns, face_up=face_up)) == {"move O2 O3"}


@each_lower_level
@pytest.mark.parametrize("prize", [1, 4], ids=["for another of its own", "for a rival's"])
def test_a_lower_level_does_not_fight_its_sure_token_away(level, prize):
    state = position(Pawn("fire", "O20", 9, 0), Pawn("air", "O21", 8, prize), face_up=[0, prize])
    assert "move O20 O21" not in sensible_actions(state)
    assert "move O20 O21" not in choices_of(level, state)


@pytest.mark.parametrize(
    ("state", "folly"),
    [
        (position(Pawn("fire", "O1", 9, 0), face_up=[0], move=3), "move O1 O4"),
        (position(Pawn("fire", "O2", 9, 4), face_up=[4]), "move O2 O3"),
        (position(Pawn("fire", "I4", 7)), "move I4 M9"),
        (position(Pawn("fire", "I4", 8), Pawn("fire", "O9", 1), energy=4), "energy I4"),
    ],
    ids=["running past home", "bringing home a rival's token", "backing away for nothing", "wasting energy"],
)
def test_what_a_beginner_would_call_broken_is_not_considered(state, folly):
    assert folly in view_of(state).legal_actions()
    assert folly not in sensible_actions(state)


@each_lower_level
def test_a_lower_level_with_no_pawn_out_fights_for_its_exit(level):
    assert choices_of(level, position(Pawn("air", "O4", 9))) == {"move base O4"}


def test_a_pawn_may_turn_from_the_void_for_a_bolt_or_after_a_carrier():
    assert "move I4 M9" in sensible_actions(position(Pawn("fire", "I4", 7), bolt="M9"))
    assert "move I4 M9" in sensible_actions(position(Pawn("fire", "I4", 7), Pawn("air", "M11", 8, 0)))


@each_lower_level
def test_a_lower_level_goes_for_a_rival_who_is_about_to_win(level):
    state = with_air_needing_one(position(Pawn("fire", "O6", 9), Pawn("air", "O7", 8, 4), face_up=[4]))
    assert choices_of(level, state) == {"move O6 O7"}


@pytest.mark.parametrize(
    ("energies", "attackers"), [((2, 3), {"offensive"}), ((5, 2), {"offensive", "average"})], ids=["45%", "65%"]
)
def test_an_apprentices_temperament_shows_in_the_odds_that_it_takes(energies, attackers):
    view = view_of(position(Pawn("fire", "O20", energies[0]), Pawn("air", "O22", energies[1]), move=2))
    assert {
        kind for kind in TEMPERAMENTS if most_appealing(JUDGE.appeals(view, kind, 2)) == "move O20 O22"
    } == attackers


@each_lower_level
def test_a_lower_level_wavers_only_between_its_few_best_actions(level):
    views = views_with_a_choice()[:120]
    assert max(len(view.legal_actions()) for view in views) > 2 * SHORTLIST
    assert max(len(list(JUDGE.appeals(view, "average", level))) for view in views) == SHORTLIST


def test_the_beginners_give_away_more_than_an_adept_and_an_adept_more_than_a_master():
    judged = [(view, dict(JUDGE.choices(view))) for view in views_with_a_choice()]

    def cost(level):
        player = computer("eternity", f"average:{level}", 1)
        return sum(max(chances.values()) - chances[player.choose(view)] for view, chances in judged)

    assert min(cost(1), cost(2)) > cost(3) > cost(MASTER)


def test_a_master_moves_where_a_pass_is_best_by_a_hair():
    judged = [(view, dict(JUDGE.choices(view))) for view in views_with_a_choice()]
    passes = [view for view, chances in judged if max(chances, key=chances.get) == "pass"]
    assert len(passes) > 2 * sum(JUDGE.choose(view, "average") == "pass" for view in passes)


@pytest.mark.parametrize("level", LEVELS)
def test_a_quick_game_is_quick(level):
    players = dict.fromkeys(TABLES[0], f"average:{level}")
    match = Match.new("eternity", players, 1, players, options={"tokens_to_win": 2, "flying_start": True})
    play_out(match, 600)
    assert match.is_over
