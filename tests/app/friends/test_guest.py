import json

import pytest

from remake import Match
from remake.screens.replay.viewer import Viewer
from remake.screens.table.table import Table
from remake.screens.victory import VictoryScreen
from remake.storage.preferences import Speed
from remake.toolbox.events import CapsLock, Key, MouseMoved, QuitRequested
from remake.toolbox.graphics.geometry import Point
from tests.app.friends.games import advice, play_out, short_game
from tools.browsers.guest import Guest, party_at


@pytest.fixture
def party():
    return party_at(short_game(names={"air": "Zoë"}), "fire", "air")


def finish_turn(session):
    seat = session.match.player
    while session.match.player == seat:
        session.play(advice(session.match))


def chimes(guest):
    return [sound["name"] for sound in guest.told("sound")].count("your-turn")


def usable_items(guest):
    return {item.text for menu in guest.desktop.menus for item in menu.items if item.enabled()}


def test_the_title_and_a_chime_tell_a_guest_of_their_turn_once(party):
    guest = Guest(party, "air")
    guest.run(900)
    assert (guest.told("title")[-1]["text"], chimes(guest)) == ("Eternal: Zoë (Air)", 0)
    finish_turn(party.session)
    guest.run_until(lambda: guest.screen.is_waiting)
    assert guest.told("title")[-1]["text"] == "● Your turn! Eternal: Zoë (Air)"
    guest.press("d")
    guest.run(300)
    assert chimes(guest) == 1
    finish_turn(party.session)
    assert guest.told("title")[-1]["text"] == "Eternal: Zoë (Air)"


def test_so_they_do_behind_the_help(party):
    guest = Guest(party, "air")
    guest.choose("Help", "Rules and Controls")
    finish_turn(party.session)
    guest.run()
    assert chimes(guest) == 1


@pytest.mark.parametrize("game", ["eternity", "eternal"])
def test_a_waiting_table_sends_nothing_even_as_the_pointer_moves(game):
    guest = Guest(party_at(short_game(game), "fire", "air"), "air", moving_world=True)
    guest.send(MouseMoved(Point(300, 10)))
    guest.run(900)
    guest.stream(5)
    guest.sent.clear()
    for x in range(300, 500):
        guest.send(MouseMoved(Point(x, 10)))
        guest.stream(3)
    assert guest.sent == []


def test_one_guest_s_pause_and_another_s_menu_stop_nobody_else():
    party = party_at(short_game(seats=["earth", "water", "fire", "air"], players={"earth": "average"}), "fire", "air")
    paused, busy, onlooker = Guest(party, "fire"), Guest(party, "air"), Guest(party, None)
    paused.send(CapsLock(True))
    busy.press("m", command=True)
    assert busy.desktop.menu_is_open
    for _ in range(3000):
        for guest in (paused, busy, onlooker):
            guest.app.tick()
    assert party.session.match.player == "water"
    assert paused.screen.access.is_behind


def test_the_session_knows_who_is_here(party):
    first, *_ = Guest(party, "air"), Guest(party, "air"), Guest(party, None)
    first.send(QuitRequested())  # its replacement came before it had gone
    assert (party.session.connected, party.session.onlookers) == ({"air"}, 1)


def test_a_guest_s_own_settings_are_kept_in_their_browser(party):
    guest = Guest(party, "air")
    guest.choose("Speed", "Fastest")
    guest.choose("Game", "Sound")
    kept = json.loads(guest.told("remember")[-1]["text"])
    again = Guest(party, "air", **kept).app.services.preferences.current
    assert (again.speed, again.volume) == (Speed.FASTEST, 0)
    assert Guest(party, "fire").app.services.preferences.current.speed is Speed.NORMAL


def test_during_the_game_a_guest_has_no_hint_no_record_and_no_way_off_the_table(party):
    guest = Guest(party, "fire")
    guest.run_until(lambda: guest.screen.is_waiting)
    guest.press("h")
    guest.press("s", command=True)
    guest.press(Key.ESCAPE)
    assert isinstance(guest.screen, Table)
    assert not guest.screen.hints.shown
    assert not guest.told("download")
    assert not {"Download Record", "Replay This Game", "Hint", "Undo"} & usable_items(guest)


def test_afterwards_come_the_victory_the_download_the_review_and_the_replay(party):
    guest = Guest(party, None, speed="fastest")
    play_out(party.session)
    guest.run_until(lambda: isinstance(guest.screen, VictoryScreen))
    guest.click("Download")
    (download,) = guest.told("download")
    assert download["name"].endswith(".eternity")
    assert Match.from_text(download["text"]).actions == party.session.match.actions
    guest.click("Review")
    guest.run_until(lambda: "Review" in type(guest.front).__name__)
    guest.press(Key.ESCAPE)
    guest.click("Watch Replay")
    assert isinstance(guest.screen, Viewer)
    assert not [item for item in usable_items(guest) if item.startswith(("Play From Here", "Look Deeper", "Export"))]
    guest.press(Key.ESCAPE)
    assert isinstance(guest.screen, VictoryScreen)


def test_a_rematch_begins_for_everybody_once_every_human_agrees(party):
    play_out(party.session)
    first = party.session.match
    fire, air, onlooker = Guest(party, "fire"), Guest(party, "air"), Guest(party, None)
    assert "Play Again" not in [plate.label for plate in onlooker.screen.controls]
    for _ in range(2):
        fire.click("Play Again")
    assert party.session.match is first
    assert party.rematch_news(["fire"]) == "Waiting for Zoë (Air) to play again."
    assert party.rematch_news(["air"]) == "Fire would like to play again."
    onlooker.click("Watch Replay")
    air.click("Play Again")
    for guest in (fire, air, onlooker):
        guest.run()
        assert isinstance(guest.screen, Table)
    second = party.session.match
    assert (second.names, second.options, second.notes.friends) == (first.names, first.options, ("fire", "air"))
    assert first.setup.seed != second.setup.seed > 10**9
    assert party.session.connected == {"fire", "air"}
    assert set(second.notes.earlier_wins) == set(first.winners)
