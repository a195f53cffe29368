from itertools import combinations

import pytest

from remake import Match
from remake.core.seats import ALL_SEEING, PUBLIC, SEATS, TEMPERAMENTS
from remake.players.autoplay import play_out
from remake.players.eternity import JUDGE
from remake.players.eternity.network import weights_for
from remake.players.eternity.outcomes import is_attack
from remake.players.judge import CERTAIN
from remake.rules.eternity.board import BOARDS
from remake.rules.eternity.cards import CARDS, Disaster
from remake.rules.eternity.state import Pawn, Shield
from tests.players.eternity.tables import TABLES, played, position, view_of


def choice(state, temperament="average"):
    return JUDGE.choose(view_of(state), temperament)


def fires_chance(state):
    return JUDGE.chances(view_of(state))["fire"]


@pytest.mark.parametrize("seats", TABLES)
def test_the_players_chance_is_that_of_the_best_choice_and_average_gives_up_little_of_it(seats):
    match = played(seats)
    for number in range(0, match.length, 5):
        view = match.view_at(number, match.state_at(number).player)
        chances, choices = JUDGE.chances(view), dict(JUDGE.choices(view))
        assert tuple(chances) == seats
        assert sum(chances.values()) == CERTAIN
        assert tuple(choices) == view.legal_actions()
        assert chances[view.seat] == max(choices.values())
        assert chances[view.seat] - choices[JUDGE.choose(view, "average")] <= 1.3 * CERTAIN / 100  # to avoid a pass


def test_every_point_of_view_gives_the_same_chances():
    match = played(TABLES[2])
    for number in range(0, match.length, 11):
        opinions = [JUDGE.chances(match.view_at(number, seat)) for seat in (*TABLES[2], PUBLIC, ALL_SEEING)]
        assert all(opinion == opinions[0] for opinion in opinions)


def test_a_finished_game_is_certain_and_leaves_no_choice():
    match = played(TABLES[3])
    assert JUDGE.chances(match.view(PUBLIC)) == {seat: CERTAIN * (seat in match.winners) for seat in SEATS}
    assert JUDGE.choices(match.view(match.player)) == []


@pytest.mark.parametrize("seats", [seats for size in (2, 3, 4) for seats in combinations(SEATS, size)])
def test_a_new_game_is_nearly_even(seats):
    chances = JUDGE.chances(Match.new("eternity", seats, 1).view(PUBLIC))
    assert all(abs(chance / CERTAIN - 1 / len(seats)) < 0.06 for chance in chances.values())


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_every_temperament_takes_a_win_before_a_fight(temperament):
    state = position(Pawn("fire", "M1", 9, 0), Pawn("air", "M2"), face_up=[0], home=3)
    assert choice(state, temperament) == "move M1 O3"


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_every_temperament_fights_on_its_entry_space_for_the_win(temperament):
    state = position(Pawn("fire", "O2", 9, 0), Pawn("air", "O3"), face_up=[0], home=3)
    assert choice(state, temperament) == "move O2 O3"


def test_energy_goes_where_it_opens_the_void_from_home():
    state = position(Pawn("fire", "O20", 1), Pawn("fire", "I1", 6), energy=2, home=2)
    assert choice(state) == "energy I1"
    assert choice(position(Pawn("fire", "O20", 1), Pawn("fire", "I1", 8), home=2)) == "move I1 void"


def test_it_takes_its_own_token_and_of_equals_the_first():
    assert choice(position(Pawn("fire", "I1", 8), face_up=[2, 3, 5], phase="token", entered="I1")) == "token 2"


def test_a_bolt_is_worth_landing_on():
    assert choice(position(Pawn("fire", "O8", 2), move=3, bolt="M6", card=CARDS[42])) == "move O8 M6"


def test_a_coming_disaster_hurts_a_carrier_unless_it_is_on_the_shield():
    state = position(Pawn("fire", "O28", 9, 0), face_up=[0], phase="draw")
    calm, stormy = bytes(range(6)), bytes([*range(5), CARDS.index(Disaster("air"))])
    exposed = fires_chance(state._replace(deck=stormy))
    assert exposed < fires_chance(state._replace(deck=calm))
    assert exposed < fires_chance(state._replace(deck=stormy, shield=Shield("O28", 6)))


def test_the_temperaments_differ_in_how_many_fights_they_start():
    match = played(TABLES[3])
    views = [match.view_at(number, match.state_at(number).player) for number in range(match.length)]
    views = [view for view in views if any(is_attack(view.state, action) for action in view.legal_actions())]
    started = {kind: sum(is_attack(view.state, JUDGE.choose(view, kind)) for view in views) for kind in TEMPERAMENTS}
    assert started["offensive"] > started["average"] > started["defensive"]
    assert started["offensive"] >= 2 * started["defensive"]


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
@pytest.mark.parametrize("seats", TABLES[1:])
def test_a_table_of_one_temperament_finishes(seats, temperament):
    match = Match.new("eternity", seats, 5, dict.fromkeys(seats, temperament))
    play_out(match, 3000)
    assert match.is_over


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_a_boards_weights_are_under_a_megabyte(board):
    assert sum(weights_for(board, tokens).stat().st_size for tokens in (1, 2, 3, 4)) < 1_000_000
