"""Whole games in a real browser, with no look at the picture."""

import random
from functools import partial

import pytest

from remake.app.display import LaunchOptions
from remake.app.guest import guests_app
from remake.app.owner import owners_app
from remake.core.game import narrate
from remake.core.seats import ALL_SEEING
from remake.screens.scenery.seating import Seating
from remake.storage.folders import home
from remake.storage.preferences import LastSetup
from remake.toolbox.remote import no_network
from tests.app.friends.games import SHORT, short_game
from tools.browsers.axe import accessibility_faults
from tools.browsers.chromium import PHONE
from tools.browsers.guest import party_at

GAMES = ["eternity", "eternal"]
NAME = "<b>Zoë</b>&amp;"
CHEAP_PHONE = PHONE | {"device_scale_factor": 1}  # a quarter of the pixels to paint
SIDEWAYS = {"width": 664, "height": 340}

# Of each control in the text that can be seen, its name and how far it is from being large and wholly in the page.
MISFITS = """() => [...document.querySelectorAll("#text :is(button, select, input[type=text])")]
    .filter((control) => control.checkVisibility())
    .map((control) => [control.textContent, control.getBoundingClientRect()])
    .filter(([, box]) => box.height < 44 || box.left < 0 || box.right > innerWidth)"""
KEY_TOWARDS = """(element) => element === document.activeElement ? ""
    : element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab"
"""


def choices_of(viewing):
    return viewing.page.get_by_role("group", name="Choices").get_by_role("button")


def log_of(viewing):
    return viewing.page.get_by_role("log").locator("p").all_text_contents()


def story_of(victory):
    return narrate(victory.match.view(ALL_SEEING).events, victory.ending.seating.name_of)


def pick(names, chance):
    """Any choice but one that would drag the game out or throw it away."""
    return chance.choice([at for at, name in enumerate(names) if not name.startswith(("Pass", "Gamble"))] or [0])


def play_to_the_end(viewing, take, check):
    """`take` pushes a button. `check` is called the first time that each kind of choice or dialog is offered."""
    page, chance, seen = viewing.page, random.Random(1), set()
    ending = page.get_by_role("button", name="Watch Replay")
    offered = choices_of(viewing).or_(page.get_by_role("dialog").get_by_role("button", name="End Game"))
    while True:
        viewing.until(offered.or_(ending).count)
        names = offered.all_text_contents()
        if not names:
            return seen
        if (kind := names[0].split()[0]) not in seen:
            seen.add(kind)
            check()
        pushed = offered.nth(pick(names, chance)).element_handle()
        take(pushed)
        viewing.until(lambda: not pushed.evaluate("button => button.isConnected"))  # noqa: B023


def check_both_ways_up(viewing):
    page = viewing.page
    assert accessibility_faults(page) == []
    for size in (SIDEWAYS, PHONE["viewport"]):
        page.set_viewport_size(size)
        assert page.evaluate(MISFITS) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_guest_with_a_phone_plays_a_whole_game_by_the_page_s_buttons(game, view):
    match = short_game(game, players={"air": "offensive"}, names={"fire": NAME})
    phone = view(partial(guests_app, party=party_at(match, "fire"), seat="fire"), CHEAP_PHONE)
    page, sides = phone.page, iter([8, 80] * 1000)
    phone.find("menuitem", "Speed").tap()
    assert accessibility_faults(page) == []
    phone.find("menuitem", "Fastest").tap()
    phone.until(choices_of(phone).count)
    assert page.get_by_role("status").inner_text().startswith(f"{NAME}, ")

    def tap(button):
        """On alternate sides, or two quick taps would be one double tap."""
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        page.touchscreen.tap(box["x"] + next(sides), box["y"] + box["height"] / 2)

    kinds = play_to_the_end(phone, tap, partial(check_both_ways_up, phone))
    assert len(kinds) > 2
    assert match.is_over and "win" in page.get_by_role("status").inner_text()
    assert log_of(phone) == story_of(phone.app.desktop.screen)
    assert page.locator("#text b:not(#status > b)").count() == 0
    check_both_ways_up(phone)


def tab_to(page, element):
    """Backwards or forwards, as someone who knows the page would."""
    for _ in range(40):
        if not (key := element.evaluate(KEY_TOWARDS)):
            return
        page.keyboard.press(key)
    raise AssertionError("Tab never gets there")


def enter(page, element):
    tab_to(page, element)
    page.keyboard.press("Enter")


def owner_at(tab, game):
    app = owners_app(tab, home(), LaunchOptions(), no_network)
    last = LastSetup(players={"fire": "human", "air": "offensive", "earth": "average"}, options=SHORT[game])
    app.services.preferences.change(speed="fastest", moving_world=False, last_setups={game: last})
    app.launch()
    return app


@pytest.mark.parametrize("game", GAMES)
def test_someone_who_sees_nothing_starts_plays_finishes_and_replays_a_game_by_keyboard(game, view, monkeypatch):
    monkeypatch.setattr("remake.screens.dialogs.new_game.fresh_seed", lambda secret: 5)
    desk = view(partial(owner_at, game=game))
    page = desk.page

    def check():
        assert accessibility_faults(page) == []

    desk.find("button", f"Play {game.title()}")
    check()
    enter(page, desk.find("button", f"Play {game.title()}"))
    desk.find("dialog", "New Game")
    check()
    tab_to(page, desk.find("textbox", "Fire"))
    page.keyboard.type("Zoë")
    tab_to(page, desk.find("combobox", "Earth", exact=True))
    page.keyboard.type("Absent")
    enter(page, desk.find("button", "Play", exact=True))
    desk.until(choices_of(desk).count)
    match = desk.app.navigation.table.whole_match()
    assert (list(match.players), match.names) == (["fire", "air"], {"fire": "Zoë"})
    enter(page, desk.find("button", "The position in words"))
    assert "Zoë (Fire), human" in page.locator(".details").inner_text()

    play_to_the_end(desk, partial(enter, page), check)
    assert match.is_over and "win" in page.get_by_role("status").inner_text()

    story = narrate(match.view(ALL_SEEING).events, Seating.of(match.players, match.names, with_rivals=True).name_of)
    enter(page, desk.find("button", "Watch Replay"))
    enter(page, desk.find("button", "Pause"))
    desk.find("button", "Play", exact=True)
    check()
    tab_to(page, desk.find("slider", "Place in the game"))
    page.keyboard.press("End")
    desk.until(lambda: log_of(desk) == story)
    page.keyboard.press("Home")
    desk.until(lambda: log_of(desk) == [])
