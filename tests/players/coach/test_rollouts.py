from remake.players import judge_of
from remake.players.coach.decisions import ranked
from remake.players.coach.rollouts import Rollouts
from remake.players.judge import CERTAIN
from tests.players.coach.games import analysed, each_game
from tests.rules.positions import eternal


def looked_at(match, deals, position=0):
    view = match.view_at(position, match.state_at(position).player)
    rollouts = Rollouts(match.rules, view, ranked(judge_of(match.setup.game), view))
    for _ in range(deals):
        list(rollouts.one_more_deal())
    return [each for each in rollouts.estimates() if each.margin is not None]


@each_game
def test_the_margin_narrows_with_more_deals(game):
    analysis = analysed(game)
    few, many = (looked_at(analysis.match, deals, analysis.decisions[2].position)[0] for deals in (1, 25))
    assert 0 < many.margin < few.margin


def test_rollouts_owe_nothing_to_cards_that_the_seat_cannot_see():
    assert looked_at(eternal(air="4WWW1", top="444"), 3) == looked_at(eternal(air="22558", top="876"), 3)


def test_a_sure_win_has_no_margin():
    assert looked_at(eternal(fire="12345", discard="678"), 2)[0] == ("gamble discard", CERTAIN, 0)
