import json

import pytest

from remake import Match
from remake.rules import GAMES, rules_of
from remake.screens.dialogs.lengths import minutes
from remake.screens.victory import rematch
from remake.storage.folders import home
from remake.storage.preferences import Preferences
from remake.toolbox.controls.buttons import RadioGroup
from remake.toolbox.controls.control import Label
from remake.toolbox.events import Key
from tools.user import User


def at_dialog(game):
    user = User()
    user.click(f"Play {game}")
    return user


def test_each_element_can_be_human_a_computer_or_absent():
    user = at_dialog("Eternity")
    for seat, kind in {"Fire:": "Absent", "Air:": "Human", "Earth:": "Defensive", "Water:": "Human"}.items():
        user.pick(seat, kind)
    user.click("Play")
    assert user.match.players == {"air": "human", "earth": "defensive:2", "water": "human"}
    assert user.match.setup.starter == "air"


def test_at_least_two_must_play():
    user = at_dialog("Eternity")
    for seat in ("Air:", "Earth:", "Water:"):
        user.pick(seat, "Absent")
    user.press(Key.RETURN)
    assert "At least two must play." in user.texts()


def test_a_game_number_that_is_too_large_is_refused():
    user = at_dialog("Eternity")
    user.click("Game Number…")
    user.type("9" * 20)
    assert not user.find("OK").enabled


def test_the_same_seed_gives_the_same_game_and_the_same_starter():
    setups = []
    for seed in ("1", "1", "2", "3", "4"):
        user = at_dialog("Eternal")
        user.click("Game Number…")
        user.type(seed)
        user.click("OK")
        user.click("Play")
        setups.append(user.match.setup)
    assert setups[0] == setups[1]
    assert len({setup.starter for setup in setups}) > 1


def test_a_chosen_seat_starts_unless_it_is_absent():
    user = at_dialog("Eternal")
    user.pick("Starts:", "Earth")
    user.pick("Earth:", "Absent")
    assert not user.find("Play").enabled
    user.pick("Earth:", "Average")
    user.click("Play")
    assert user.match.setup.starter == "earth"


def test_playing_again_passes_the_start_on_where_the_rules_let_it():
    match = Match.new("eternal", ["air", "fire", "water"])
    assert [(match := rematch(match)).setup.starter for _ in range(3)] == ["water", "fire", "air"]
    assert rematch(Match.new("eternity", ["fire", "air"])).setup.starter == "fire"


def test_a_first_game_is_by_the_manual_and_against_apprentices():
    user = at_dialog("Eternity")
    user.press(Key.RETURN)
    assert user.match.players == {"fire": "human", "air": "offensive:2", "earth": "average:2", "water": "defensive:2"}
    assert not (user.match.setup.options or user.match.names or user.match.notes.lines()[2:])


@pytest.mark.parametrize("name", ["Zoë", "Штепан", "花子", 'O’Neil, "Jr" #1=', "Mary Ann"])
def test_a_name_is_kept_as_typed_and_offered_again_in_both_games(name):
    user = at_dialog("Eternity")
    user.type(name)
    user.press(Key.RETURN)
    assert user.match.names == {"fire": name}
    for game in ("Eternity", "Eternal"):
        assert at_dialog(game).front.rows["fire"].name == name


def test_a_name_stops_at_sixteen_characters_and_takes_no_control_character():
    user = at_dialog("Eternity")
    user.type("a\x07b" + "c" * 20)
    assert user.front.rows["fire"].name == "ab" + "c" * 14


def test_levels_and_rules_are_remembered_for_the_next_launch():
    user = at_dialog("Eternity")
    user.pick(user.front.rows["air"].menus.level, "Master")
    user.pick(user.front.rows["earth"].menus.level, "Novice")
    user.pick("Water:", "Absent")
    user.click("Quick Game")
    user.click("Play")
    later = at_dialog("Eternity")
    later.click("Play")
    for match in (user.match, later.match):
        assert match.players == {"fire": "human", "air": "offensive", "earth": "average:1"}
        assert match.options == {
            "tokens_to_win": 2,
            "flying_start": True,
            "disasters": True,
            "items": True,
            "board": "large",
        }


@pytest.mark.parametrize(("button", "options"), [("OK", {"tokens_to_win": 3, "disasters": False}), ("Cancel", {})])
def test_house_rules_are_set_one_by_one(button, options):
    user = at_dialog("Eternity")
    user.click("House Rules…")
    user.pick("Tokens to win:", "3")
    user.click("Disasters")
    user.click(button)
    lengths = user.find(RadioGroup)
    assert lengths.labels[lengths.selected] == ("Custom" if options else "As in the Manual")
    user.click("Play")
    assert user.match.setup.options == options


def test_a_remembered_set_up_that_makes_no_sense_costs_only_its_bad_parts():
    players = {"fire": "human", "air": "average:9", "earth": "defensive:3", "moon": "human"}
    last = {"players": players, "names": {"fire": "Ann"}, "options": {"tokens_to_win": 9, "items": False, "x": 1}}
    home().preferences.write_text(json.dumps({"last_setups": {"eternity": last}}))
    user = at_dialog("Eternity")
    user.click("Play")
    assert user.match.players == {"fire": "human", "earth": "defensive:3"}
    assert (user.match.names, user.match.setup.options) == ({"fire": "Ann"}, {"items": False})


@pytest.mark.parametrize("number", [0, 1999])
def test_a_typed_game_number_is_shown_and_noted(number):
    user = at_dialog("Eternity")
    user.click("Game Number…")
    user.type(str(number))
    user.press(Key.RETURN)
    assert f"Game number {number}." in user.texts()
    user.click("Play")
    assert (user.match.setup.seed, user.match.notes.typed_number) == (number, True)


def minutes_shown(user):
    return [int(text.split()[1]) for text in user.texts() if text.startswith("about ")]


def test_the_minutes_follow_the_length_the_seats_and_the_speed():
    user = at_dialog("Eternity")
    manual, quick, skirmish = minutes_shown(user)
    assert manual > quick >= skirmish
    user.pick("Air:", "Human")
    assert minutes_shown(user)[0] > manual
    user = User(speed="fastest")
    user.click("Play Eternity")
    assert minutes_shown(user)[0] < manual


@pytest.mark.parametrize("game", GAMES)
def test_every_preset_has_been_measured_for_every_number_of_seats(game):
    assert all(minutes(game, each, seats, 1, Preferences()) for each in rules_of(game).presets for seats in (2, 3, 4))


def test_house_rules_can_be_left_for_a_preset_and_taken_up_again():
    user = at_dialog("Eternity")
    user.click("House Rules…")
    user.click("Disasters")
    user.click("OK")
    user.click("Skirmish")
    user.click("Custom")
    user.click("Play")
    assert user.match.setup.options == {"disasters": False}


@pytest.mark.parametrize("temperament", ["Offensive", "Average", "Defensive"])
def test_every_note_fits_its_place(temperament):
    user = at_dialog("Eternity")
    for seat in user.front.rows:
        user.pick(f"{seat.title()}:", temperament)
    for label in (control for control in user.front.controls if isinstance(control, Label)):
        assert len(label.font.wrap(label.text, label.rect.width)) == label.text.count("\n") + 1, label.text


def test_who_starts_is_remembered():
    user = at_dialog("Eternal")
    user.pick("Starts:", "Earth")
    user.click("Play")
    menu = at_dialog("Eternal").find("Starts:")
    assert menu.options[menu.selected] == "Earth"


@pytest.mark.parametrize("rivals", [True, False])
def test_a_computers_row_names_its_rival_unless_they_are_turned_off(rivals):
    user = User(rivals=rivals)
    user.click("Play Eternity")
    user.pick("Water:", "Offensive")
    assert any(text.startswith("Admiral Brine") for text in user.texts()) == rivals


def test_a_game_with_a_friend_has_a_seed_too_long_to_search_for():
    user, matches = User(), []
    user.app.navigation.play = matches.append
    user.click("Play Eternal")
    user.pick("Air:", "Friend")
    user.click("Play")
    (match,) = matches
    assert (match.players["air"], match.notes.friends, match.notes.typed_number) == ("human", ("air",), False)
    assert match.setup.seed >= 10**9


@pytest.mark.parametrize("game", ["eternity", "eternal"])
def test_command_n_offers_the_game_that_is_on_the_screen(game):
    user = User()
    user.sit_down(Match.new(game, ["fire", "air"], seed=1))
    user.press("n", command=True)
    assert user.front.title == f"New Game of {game.title()}"
