import numpy as np
import pytest

from remake import Match
from remake.rules import GAMES
from remake.screens.dialogs.about import CREDITS
from remake.screens.help.book import Figure, Heading, Paragraph, Row, _blocks, topics
from remake.screens.table.presentation import presentation_of
from remake.toolbox.events import Key
from remake.toolbox.graphics.fonts import GENEVA_12
from remake.toolbox.graphics.geometry import Point
from tools.user import User


def test_the_markup_gives_headings_bullets_rows_and_figures():
    text = "One\ntwo.\n\n## Head\n\n- a\nb\n- c\n\nD | Draw\n- = | Speed\n\n![Look.](board)"
    assert list(_blocks(text)) == [
        Paragraph("One two."),
        Heading("Head"),
        Paragraph("a b", bullet=True),
        Paragraph("c", bullet=True),
        Row("D", "Draw"),
        Row("- =", "Speed"),
        Figure("board", "Look."),
    ]


def test_every_topic_can_be_reached_by_keyboard_and_scrolled_to_its_end():
    user = User()
    user.click("How to Play")
    for topic in topics():
        assert user.front.topic == topic
        top = user.picture()
        user.press(Key.END)
        assert np.array_equal(top, user.picture()) == (user.front.bar.maximum == 0)
        user.press(Key.RIGHT)
    user.press(Key.ESCAPE)
    assert not user.desktop.windows


@pytest.mark.parametrize("game", GAMES)
def test_the_help_opens_at_the_game_in_play_and_uses_all_its_figures(game):
    user = User()
    user.sit_down(Match.new(game, ["fire", "air"], seed=1))
    user.choose("Help", "Rules and Controls")
    assert user.front.topic.title == game.title()
    blocks = [block for topic in topics() if topic.chapter == game for block in topic.blocks]
    assert {block.name for block in blocks if isinstance(block, Figure)} == set(presentation_of(game).figures)


@pytest.mark.parametrize("game", [None, *GAMES])
@pytest.mark.parametrize(("key", "command"), [(Key.ESCAPE, False), (".", True), ("w", True)])
def test_the_keys_that_close_the_help_still_do_after_a_click_beside_it(game, key, command):
    user = User()
    if game:
        user.sit_down(Match.new(game, ["fire", "air"], seed=1))
    screen = user.desktop.screen
    user.choose("Help", "Rules and Controls")
    user.click(Point(2, 300))
    assert screen.is_active
    user.press(key, command=command)
    user.run(80)  # long enough for a fade to the main menu
    assert (user.desktop.screen, user.desktop.windows) == (screen, ())


def test_the_fonts_have_every_character_of_the_help():
    used = {letter for topic in topics() for block in topic.blocks for text in block[:2] for letter in str(text)}
    box = GENEVA_12.mask("\0")
    assert [letter for letter in used if np.array_equal(GENEVA_12.mask(letter), box)] == []


def test_the_help_and_the_about_box_credit_the_makers_of_both_games():
    for words in (str(topics()[-1]), str(CREDITS)):
        assert "Divinity Software" in words
        assert "William van der Bokke" in words


def test_under_house_rules_the_help_opens_at_those_in_force():
    user = User()
    user.sit_down(Match.new("eternity", ["fire", "air"], 1, options={"tokens_to_win": 2}))
    user.choose("Help", "Rules and Controls")
    assert {("Tokens to win: 2 in this game, not 4",), ("Disasters: on",)} <= set(user.front.topic.blocks)
