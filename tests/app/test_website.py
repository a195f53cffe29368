"""What the website's address asks for."""

from urllib.parse import quote

import pytest

from remake.app.website import launch_replay_alone, launch_whole
from remake.records.sharing import Bookmark, link_to
from remake.screens.title import TitleScreen
from remake.storage.folders import home
from remake.toolbox.events import Key
from remake.toolbox.machine import BareMachine
from tests.app.friends.games import advice, short_game
from tools.driver import Driver

SITE = "https://example.org/"


@pytest.fixture(scope="module")
def unfinished():
    match = short_game(players={"air": "average"})
    while match.turn_count < 6:
        match.play(advice(match))
    return match


def visit(**address):
    visitor = Driver(launch_whole(BareMachine(), home(), SITE, **address))
    visitor.settle()
    return visitor


def test_a_link_is_watched_even_if_its_game_is_unfinished_and_is_not_kept(unfinished):
    visitor = visit(link=unfinished.to_code())
    visitor.run(100)
    assert visitor.desktop.screen.match.actions == unfinished.actions
    assert visitor.app.navigation.table is None and not visitor.app.services.library.paths()


def test_a_link_opens_at_its_turn_or_the_last_whatever_a_chat_has_put_after_it(unfinished):
    for turn, shown in (2, 2), (900, unfinished.turn_count):
        link = link_to(unfinished.to_code(), "", Bookmark(turn)) + quote("”. Look!")
        assert visit(link=link).desktop.screen.turn == shown


def test_a_cut_link_says_so_over_the_main_menu(unfinished):
    visitor = visit(link=unfinished.to_code()[:-9])
    assert visitor.texts()[0].startswith("This link could not be opened.")
    assert isinstance(visitor.desktop.screen, TitleScreen)


def test_an_address_may_ask_for_a_fresh_game_of_a_kind_that_there_is():
    assert visit(game="eternal").app.navigation.table.game == "eternal"
    assert isinstance(visit(game="chess").desktop.screen, TitleScreen)


def test_a_replay_alone_cannot_be_left_and_writes_nothing(unfinished, eternity_home):
    asked = []
    visitor = Driver(launch_replay_alone(BareMachine(), home(), SITE, unfinished.to_code(), asked.append))
    visitor.settle()
    viewer = visitor.desktop.screen
    visitor.press(Key.ESCAPE)
    visitor.click("Play a Game")
    assert (visitor.desktop.screen, asked, list(eternity_home.iterdir())) == (viewer, ["eternal"], [])
