from functools import cache

from remake import Match
from remake.core.seats import TEMPERAMENTS
from remake.players.autoplay import play_out
from remake.players.eternal import JUDGE, outlook_of
from remake.players.eternal.temperaments import chance_of_helping
from tests.rules.positions import eternal


@cache
def decisions():
    """The view at each choice of some games, with what every temperament would do there."""
    found = []
    for seed in range(3):
        match = Match.new("eternal", ["fire", "air"], seed, {"fire": "average", "air": "defensive"})
        play_out(match)
        for position in range(match.length):
            state = match.state_at(position)
            if state.phase == "act" or (state.phase in ("discard", "give") and state.set_played):
                view = match.view_at(position, state.player)
                found.append((view, {kind: JUDGE.choose(view, kind) for kind in TEMPERAMENTS}))
    return found


def count(kind, verb):
    return sum(chosen[kind].startswith(verb) for _, chosen in decisions())


def test_offensive_asks_most_and_defensive_least():
    assert count("offensive", "ask") > count("average", "ask") > count("defensive", "ask") > 0


def test_even_offensive_draws():
    assert count("offensive", "draw") > 0


def test_where_defensive_parts_with_another_card_it_is_one_less_likely_to_help():
    differing = [
        [chance_of_helping(outlook_of(view), chosen[kind][-1]) for kind in ("defensive", "average")]
        for view, chosen in decisions()
        if view.state.phase != "act" and chosen["defensive"] != chosen["average"]
    ]
    assert differing
    assert all(careful < usual for careful, usual in differing)


def test_as_a_rival_pulls_ahead_offensive_gambles_first_and_defensive_last():
    def gambles(kind):
        leads = [
            ["222222"] * tens + ["4444"] * threes + ["666"] * ones
            for tens in range(3)
            for threes in range(3)
            for ones in range(3)
        ]
        views = [
            eternal(fire="1357W", air="11588", deck="135788" * 2, sets={"air": lead}).view("fire") for lead in leads
        ]
        return sum(JUDGE.choose(view, kind) == "gamble deck" for view in views)

    assert gambles("offensive") > gambles("average") > gambles("defensive") > 0
