import json

import pytest

from remake import Match
from remake.battles import BATTLES, BY_NAME, DAYS, battles_of
from remake.cli import main
from remake.cli.errors import WrongCall
from remake.cli.new_game import battle_from
from remake.cli.parser import parse
from remake.players.rivals import RIVALS, rival_at


def test_each_of_seven_days_has_two_battles_and_an_evening_game():
    assert [[battle.game for battle in battles_of(day)] for day in DAYS] == [["eternity", "eternity", "eternal"]] * 7
    assert [battle.day for battle in BATTLES] == sorted(battle.day for battle in BATTLES)


def test_no_two_battles_share_a_name_a_position_or_a_feat():
    assert (
        len(BY_NAME) == len({each.position for each in BATTLES}) == len({each.feat.happens for each in BATTLES}) == 21
    )


def test_the_player_meets_every_rival():
    assert {rival_at(*seated) for battle in BATTLES for seated in battle.players.items()} == {*RIVALS, None}


@pytest.mark.parametrize("name", BY_NAME)
def test_a_battle_has_one_human_is_dealt_by_its_seed_and_survives_its_record(name):
    match = Match.battle(name, 3)
    assert list(match.players.values()).count("human") == 1
    assert match.state == Match.battle(name, 3).state != Match.battle(name, 4).state
    for _ in range(4):
        match.play(match.legal_actions()[0])
    loaded = Match.from_text(match.to_text())
    assert (loaded.setup.battle, loaded.state) == (name, match.state)


def test_a_battle_without_a_seed_is_dealt_afresh():
    assert Match.battle("hot-potato").state.deck != Match.battle("hot-potato").state.deck


@pytest.mark.parametrize(("name", "advice"), [("hot-potatoe", "mean 'hot-potato'"), (None, "lists"), ([], "lists")])
def test_an_unknown_battle_is_refused_with_advice(name, advice):
    with pytest.raises(ValueError, match=advice):
        Match.battle(name)


def test_the_command_lists_the_battles_in_order(capsys):
    assert main(["battles", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert listed[0] == {"name": "hot-potato", "title": "Hot Potato", "game": "eternity", "day": 1}
    assert [each["name"] for each in listed] == list(BY_NAME)


def test_play_takes_a_battle_with_a_seed_and_a_name():
    match = battle_from(parse(["play", "--battle", "Hot-Potato", "--seed", "4", "--name", "fire=Zoë"]))
    assert (match.state, match.names) == (Match.battle("hot-potato", 4).state, {"fire": "Zoë"})
    assert match.notes.typed_number


@pytest.mark.parametrize("extra", ["--game eternity", "--players fire,air", "--option items=false"])
def test_play_refuses_to_change_a_battles_table(extra):
    with pytest.raises(WrongCall, match="its own game, players and house rules"):
        battle_from(parse(["play", "--battle", "hot-potato", *extra.split()]))
