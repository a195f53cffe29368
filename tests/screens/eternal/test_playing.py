from collections import Counter

import pytest

from remake import Match, computer
from remake.screens.eternal import layout
from remake.screens.eternal.dialogs import AskDialog, PileWindow
from remake.screens.victory import VictoryScreen
from remake.toolbox.events import Key, KeyDown
from tests.screens.eternal.seating import Player, position


@pytest.mark.parametrize(
    ("way", "players"),
    [
        (Player.by_mouse, {"fire": "human", "air": "average"}),
        (Player.by_keys, {"fire": "human", "air": "defensive", "earth": "human", "water": "offensive"}),
    ],
)
def test_a_whole_game_is_played_by_the_mouse_alone_or_the_keys_alone(way, players):
    match = Match.new("eternal", players, 4, players)
    user, adviser, verbs = Player(match), computer("eternal", "defensive", seed=1), Counter()
    while not match.is_over:
        if user.screen.is_covered:
            user.press(" ")
        action, at = adviser.choose(match.view(match.player)), match.position
        way(user, action)
        assert match.action_at(at) == action
        verbs[action.split()[0]] += 1
        user.await_choice()
    assert isinstance(user.screen, VictoryScreen)
    assert {"set", "refill"} <= set(verbs)


@pytest.mark.parametrize("way", [Player.by_mouse, Player.by_keys])
@pytest.mark.parametrize(
    "actions",
    [
        ["draw deck", "discard 4", "end"],
        ["draw discard", "set 1 7 8 W", "refill discard", "discard 4"],
        ["ask earth 6", "give 4", "set 6 7 8", "refill deck"],
        ["gamble deck"],
        ["gamble discard"],
    ],
)
def test_every_kind_of_action_can_be_taken_either_way(way, actions):
    user = Player(position(fire="1478W", earth="33566", discard="225533"))
    match = user.match
    for action in actions:
        user.await_choice()
        way(user, action)
    assert match.actions[: len(actions)] == actions


@pytest.mark.parametrize(
    ("hand", "picked", "verdict"),
    [
        ("1447W", "44W", "A match of 3: 1 point"),
        ("1278W", "178", "A straight of 3: 1 point"),
        ("1278W", "128W", "A straight of 4: 3 points"),
        ("257WW", "25WW", "A straight of 4: 3 points"),
        ("15WWW", "WWW", "A match of 3: 1 point"),
        ("257WW", "25W", "Not a set: neither a match nor a straight"),
        ("3346W", "334W", "Not a set: neither a match nor a straight"),
        ("13667", "66", "Not a set: it takes 3 cards or more"),
    ],
)
def test_picked_cards_say_at_once_what_they_make(hand, picked, verdict):
    user = Player(position(fire=hand))
    user.pick_cards(picked)
    assert user.verdict == verdict


def test_a_set_of_six_is_played_before_the_discard():
    user = Player(position(fire="23456", top="7"))
    user.press("d")
    user.await_choice()
    user.click("Find Set")
    assert user.verdict == "A straight of 6: 10 points"
    user.click("Play Set")
    assert user.match.state.score("fire") == 10


def test_a_picked_set_is_not_lost_by_ending_the_turn():
    user = Player(position(fire="44478", phase="end"))
    user.press("s")
    user.click("End Turn")
    assert (user.match.actions, user.note) == ([], "You have picked a set. Play it, or put it back.")


def test_a_key_picks_one_copy_after_another_and_then_puts_them_back():
    user = Player(position(fire="14478"))
    picks = []
    for key in "444":
        user.press(key)
        picks.append(set(user.screen.scene.picked))
    assert picks == [{1}, {1, 2}, set()]
    user.press("w")
    assert user.note == "You have no wild."


def test_escape_puts_picked_cards_back_before_it_leaves_the_game():
    user = Player(position())
    user.press("1")
    user.press(Key.ESCAPE)
    assert not user.screen.scene.picked
    user.press(Key.ESCAPE)
    assert user.app.navigation.table is None


def test_a_card_is_dragged_to_the_pile_or_to_the_player_who_is_owed_it():
    user = Player(position(fire="114478", phase="discard"))
    user.drag(user.card(4), layout.DECK.centre)
    assert not user.match.actions
    user.drag(user.card(5), layout.PILE.centre)
    assert user.match.actions == ["discard 8"]

    user.sit_down(position(fire="11478", earth="33456", after=["ask earth 4"]))
    user.drag(user.card(0), user.screen.scene.places["air"].hand.centre)
    assert user.match.actions == ["ask earth 4"]
    user.drag(user.card(2), user.screen.scene.places["earth"].hand.centre)
    assert user.match.actions == ["ask earth 4", "give 4"]


@pytest.mark.parametrize(
    ("given", "button", "reason"),
    [
        ({}, "Draw from Pile", "The discard pile is empty."),
        ({}, "End Turn", "You must take one action"),
        ({}, "Play Set", "You hold no set."),
        ({"set_played": True}, "Gamble…", "You cannot gamble after this turn’s set."),
        ({"set_played": True, "fire": "44478"}, "Play Set", "You have played this turn’s one set."),
        ({"phase": "discard"}, "Ask for a Card…", "You have drawn"),
        ({"phase": "discard"}, "Discard", "Pick exactly one card to discard."),
        ({"after": ["ask air 8"]}, "Draw from Deck", "Now give a card in return."),
        ({"fire": "33378", "discard": "66", "after": ["set 3 3 3"]}, "3 from Pile", "has only 2."),
        ({"phase": "last", "ended_by": "fire", "fire": "44478"}, "Gamble…", "The deck has run out."),
    ],
)
def test_what_is_not_allowed_is_dimmed_and_says_why(given, button, reason):
    user = Player(position(**given))
    assert not user.find(button).enabled
    user.click(button)
    assert reason in user.note
    assert user.match.actions == given.get("after", [])


def test_a_lone_player_s_turn_ends_by_itself_only_when_no_set_is_possible():
    for hand, turn in (("114477", 3), ("144477", 1)):
        user = Player(position(fire=hand, phase="discard"))
        user.by_keys("discard 1")
        user.await_choice()
        assert user.match.state.turn == turn


def test_players_who_are_out_cannot_be_asked():
    user = Player(position(earth="12788", water="33566", out=("earth",)))
    user.click(user.screen.scene.places["earth"].plate.centre)
    assert user.note == "Delve is out of the game."
    user.press("a")
    assert isinstance(user.front, AskDialog)
    assert user.find("Rill (Water)").labels == ["Isobar (Air)", "Rill (Water)"]


def test_a_gamble_asks_first_and_return_declines():
    user = Player(position(sets={"fire": ["3333"]}, discard="268"))
    user.press("g")
    for words in ("lose your 3 points", "No three cards can make a set", "would give you 8, 6 and 2"):
        assert words in user.texts()[0]
    user.press(Key.RETURN)
    assert not user.match.actions


def test_a_draw_that_will_end_the_game_says_so_first():
    user = Player(position(fire="44478", deck="12"))
    user.type("444")
    assert user.verdict.endswith("and the game will end")
    user.press(Key.RETURN)
    user.await_choice()
    user.click(layout.DECK.centre)
    assert "only 2 cards, so this draw will end the game" in user.texts()[0]
    user.click("Cancel")
    assert user.match.state.phase == "refill"


def test_the_whole_pile_opens_on_a_click_even_in_a_computer_s_turn():
    user = Player(position(fire="114477", phase="discard", discard="12345678" * 12 + "WWWW"))
    user.by_keys("discard 1")
    user.run_until(lambda: user.match.player == "air")
    user.click(layout.PILE.centre)
    assert isinstance(user.front, PileWindow)
    assert user.front.outline == user.front.outline.overlap(user.screen.rect)


def test_a_card_s_key_typed_during_an_animation_still_picks_it():
    user = Player(position(top="8"))
    user.send(KeyDown("d"), KeyDown("8"))
    user.await_choice()
    assert user.screen.scene.picked == {5}


def test_undo_takes_back_a_set_but_not_a_card_seen():
    user = Player(position(fire="44478"))
    user.type("ss")
    user.press("z", command=True)
    assert (user.match.actions, user.screen.scene.state.hand("fire")) == ([], "44478")
    user.press("d")
    user.await_choice()
    user.press("z", command=True)
    assert user.match.actions == ["draw deck"]


def test_a_hint_marks_three_legal_actions_and_tips_follow_the_phases():
    user = Player(position(), tips=True)
    strip = user.screen.strip
    assert strip.tip.startswith("Score with sets")
    user.take_hint()
    assert len({hint.action for hint in user.screen.hints.shown} & set(user.match.legal_actions())) == 3
    user.press("d")
    user.await_choice()
    assert strip.tip.startswith("Now part with any card")
