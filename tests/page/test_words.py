"""What the tables say as text, and how they treat a finger. No browser is needed."""

import random
import re

import pytest

from remake import Match
from remake.rules.eternity.cards import Card
from remake.screens.eternal import commands
from remake.screens.eternal import description as eternal_description
from remake.screens.eternity import description as eternity_description
from remake.screens.eternity.choices import spot_of
from remake.screens.scenery.seating import Seating
from remake.toolbox.describer import all_parts
from remake.toolbox.description import Role
from remake.toolbox.events import Manner, MouseDown, MouseUp
from tests.rules.positions import eternal, eternity
from tests.screens.eternal.seating import position
from tools.reader import Reader, TextMachine
from tools.user import User


class Listener(Reader, User):
    def __init__(self, match, by_finger=False, **preferences):
        super().__init__(TextMachine(), **{"tips": False} | preferences)
        self.send(Manner(by_finger))
        self.sit_down(match)

    @property
    def choices(self):
        (group,) = self.parts(Role.CHOICES)
        return [part.name for part in group.parts]

    @property
    def log(self):
        return list(self.parts(Role.LOG)[0].options)


def views_of_a_random_game(game, **options):
    match, chance = Match.new(game, ("fire", "air", "earth"), 3, options=options), random.Random(4)
    while not match.is_over and match.length < 1200:
        yield match.view(match.player)
        wanted = [action for action in match.legal_actions() if not action.startswith(("pass", "gamble"))]
        match.play(chance.choice(wanted or match.legal_actions()))


def push_all(choices):
    for part in all_parts(choices):
        if part.act:
            part.act(None)


@pytest.mark.parametrize("board", ["large", "small"])
def test_each_legal_action_of_eternity_is_one_button_and_many_moves_go_in_steps(board):
    phases, steps = set(), 0
    for view in views_of_a_random_game("eternity", board=board):
        played = []
        choices = eternity_description.describe_choices(view, played.append)
        push_all(choices)
        assert sorted(played) == sorted(view.legal_actions())
        if view.state.phase != "token":
            assert len({part.name for part in choices}) == len(choices) <= 7
        phases.add(view.state.phase)
        steps += any(part.role is Role.STEP for part in choices)
    assert phases == {"draw", "energy", "move", "token"} and steps


@pytest.mark.parametrize("wilds", [0, 4])
def test_each_legal_action_of_eternal_is_one_button_but_asking_for_a_card_that_the_game_lacks(wilds):
    seating = Seating.of(dict.fromkeys(("fire", "air", "earth"), "human"))
    for view in views_of_a_random_game("eternal", wilds=wilds):
        played, gambles = [], [action for action in view.legal_actions() if action.startswith("gamble")]
        push_all(eternal_description.describe_choices(view, seating, played.append, lambda: played.extend(gambles)))  # noqa: B023
        assert sorted(played) == sorted(action for action in view.legal_actions() if wilds or action[-1] != "W")


def test_an_attack_gives_its_odds_and_marks_its_way():
    user = Listener(eternity(fire="O0:5", air="O2:3", move=2))
    (attack,) = (part for part in user.parts(Role.BUTTON) if part.name.startswith("Attack"))
    assert attack.name == "Attack Air’s 3-energy pawn with the 5-energy pawn: 70% to win"
    assert list(attack.spots) == [spot_of(user.match.state, f"move O9 {space}") for space in ("O0", "O2")]
    user.use(attack)
    assert user.match.actions == ["move O0 O2"]
    assert user.choices == []


def test_the_position_in_words_has_every_pawn_and_item():
    user = Listener(eternity(fire="M3:4:0", air="I2:9", face_up=(0, 5), bolt="O7"))
    words = " ".join(part.name for part in user.part("The position in words").parts)
    for fact in ("middle 4 with energy 4, carrying a Fire token", "inner 3 with energy 9.", "bolt is on outer 8"):
        assert fact in words
    assert "Tokens in the void: 7. Face up: an Air token." in words


def test_the_log_follows_an_undo():
    user = Listener(eternity(fire="O0:1 O9:3", top=Card("water", energy=2, move=1)))
    user.use("Draw a card")
    user.await_choice()
    drawn = user.log
    user.use("Raise the 1-energy pawn to 3")
    user.await_choice()
    assert user.log[:-1] == drawn
    user.use("Undo")
    assert user.log == drawn


def test_a_shared_screen_names_no_hand_until_its_owner_asks():
    user = Listener(position(humans=("fire", "air"), fire="11447"))
    assert not user.parts(Role.CARDS)
    (uncover,) = user.choices
    user.use(uncover)
    assert user.part("Your hand").options == list("11447")


def test_a_draw_that_ends_the_game_says_so_and_asks_first():
    user = Listener(position(deck=""))
    user.use("Draw from the deck, which ends the game")
    assert user.match.actions == []
    user.use("End Game")
    assert user.match.actions == ["draw deck"]


def test_a_paused_table_offers_only_to_go_on():
    user = Listener(position())
    user.use("Pause")
    assert [part.name for part in user.parts(Role.BUTTON)] == ["Resume"]
    user.use("Resume")
    assert "Draw from the deck" in user.choices


def test_a_finger_is_told_to_tap_to_end_a_pause():
    user = Listener(position(), by_finger=True)
    user.use("Pause")
    assert user.app.services.pause.notice == "Tap to go on."


def test_a_finger_s_first_tap_on_an_attack_shows_the_odds_and_its_second_fights():
    user = Listener(eternity(fire="O0:5", air="O2:3", move=2), by_finger=True)
    defender = spot_of(user.match.state, "move O0 O2")
    user.click(defender)
    assert user.match.actions == []
    assert "70% to win" in [getattr(painter, "text", "") for painter in user.screen.scene.above]
    assert user.parts(Role.STATUS)[0].value == "70% to win. Tap again to fight."
    user.click(defender)
    assert user.match.actions == ["move O0 O2"]


def test_a_wide_double_tap_on_discard_does_not_end_the_turn():
    user = Listener(position(fire="11147", top="2", after=["draw deck"]), by_finger=True, speed="fastest")
    user.press("7")
    for at in (commands.FINISH.rect.centre, commands.FINISH.rect.centre.moved(14, 3)):
        user.send(MouseDown(at), MouseUp(at))
        user.run(25)
        assert user.screen.is_waiting
    assert user.match.actions == ["draw deck", "discard 7"]


@pytest.mark.parametrize("match", [Match.new("eternity", ("fire", "air"), 1), eternal(fire="11147")], ids=["", "cards"])
def test_a_finger_is_never_told_to_click_or_to_press_a_key(match):
    user, chance, said = Listener(match, by_finger=True, tips=True, speed="fastest"), random.Random(1), set()
    while match.length < 70 and not match.is_over:
        said |= {user.screen.scene.messages.note, *(part.name for part in user.parts(Role.TEXT))}
        buttons = [part for part in all_parts(user.parts(Role.CHOICES)) if part.act and part.name != "Gamble…"]
        user.use(chance.choice(buttons))
        user.await_choice()
    assert any(words.startswith("Tip: ") for words in said) and any("Tap" in words for words in said)
    assert [words for words in said if re.search(r"(?i)\b(click|press|point at|page up)", words)] == []
