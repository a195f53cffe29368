from remake import Match
from remake.screens.victory import rematch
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
    assert user.match.players == {"air": "human", "earth": "defensive", "water": "human"}
    assert user.match.setup.starter == "air"


def test_at_least_two_must_play():
    user = at_dialog("Eternity")
    for seat in ("Air:", "Earth:", "Water:"):
        user.pick(seat, "Absent")
    user.press(Key.RETURN)
    assert "At least two must play." in user.texts()


def test_a_seed_that_is_too_large_is_refused():
    user = at_dialog("Eternity")
    user.type("9" * 20)
    assert not user.find("Play").enabled


def test_the_same_seed_gives_the_same_game_and_the_same_starter():
    setups = []
    for seed in ("1", "1", "2", "3", "4"):
        user = at_dialog("Eternal")
        user.type(seed)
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
