import gc
import socket
import weakref

import numpy as np
import pytest
import segno

from remake import Match
from remake.hosts.browser import LOOPBACK
from remake.hosts.browser.connection import Farewell
from remake.hosts.browser.door import Door
from remake.records.holders import Holder, Whose
from remake.screens.dialogs.invite import InviteWindow, LinkWell, QrCode
from remake.screens.replay.viewer import Viewer
from remake.screens.table.table import Table
from remake.screens.victory import VictoryScreen
from remake.session.rematch import wins_after
from remake.storage.folders import home
from remake.storage.links import WATCH
from remake.toolbox.events import Key
from remake.toolbox.graphics.colours import BLACK
from tests.app.friends.games import play_out, short_game
from tests.hosts.browser.rig import get
from tools.user import User


@pytest.fixture
def owner(launch):
    """At the Invite window of a game in which Air, a friend, starts."""
    owner = launch()
    owner.host(short_game(seats=["air", "fire"], names={"air": "Zoë"}), "air")
    return owner


def says(user, words):
    user.run()
    return any(words in text for text in user.texts())


def test_no_port_is_opened_until_a_friend_is_given_a_seat(launch):
    owner = launch()
    owner.sit_down(short_game())
    assert not owner.ports_asked
    owner.choose("File", "New Eternal…")
    owner.pick("Air:", "Friend")
    owner.press(Key.RETURN)
    assert isinstance(owner.front, InviteWindow)
    assert owner.ports_asked == [1999]
    assert owner.hosting.holders == ["air", WATCH]
    assert not owner.hosting.warnings()


def test_the_window_shows_copies_and_encodes_the_chosen_link(owner):
    for label, holder in (("Onlookers", WATCH), ("Zoë (Air)", "air")):
        owner.click(label)
        owner.click("Copy")
        assert owner.machine.clipboard == owner.address(holder)
        owner.run()
        assert owner.find(LinkWell).text == owner.address(holder)
        left, top, right, bottom = owner.find(QrCode).rect.moved(*owner.front.rect.origin).inset(3)
        ink = owner.picture()[top:bottom, left:right] == BLACK
        ink = ink[np.ix_(ink.any(axis=1), ink.any(axis=0))]
        code = np.array(segno.make_qr(owner.address(holder)).matrix)
        scale = len(ink) // len(code)
        assert scale >= 4
        assert np.array_equal(ink[::scale, ::scale], code)


def test_a_friend_plays_while_the_owner_s_window_is_open(owner):
    assert says(owner, "Not connected")
    page = owner.knock(owner.address("air"))
    assert says(owner, "Connected")
    owner.until(lambda: "Your turn" in page.title)
    page.press("d")
    owner.until(lambda: owner.hosting.session.match.length)
    assert Match.load(owner.hosting.session.recorder.path).actions == ["draw deck"]


def test_the_owner_s_screen_gives_no_more_away_than_a_guest_s(owner):
    owner.press(Key.RETURN)
    owner.run(600)
    assert set(owner.screen.view.state.hand("air")) == {"?"}
    usable = {item.text for menu in owner.desktop.menus for item in menu.items if item.enabled()}
    assert not {"Save Game", "Save As…", "Export…", "Copy Game", "Replay This Game", "Hint", "Resign…"} & usable
    owner.choose("File", "Past Games…")
    owner.run(30)
    buttons = {getattr(each, "label", "") for each in owner.front.controls if each.is_usable}
    assert not [label for label in buttons if label.startswith(("Replay", "Review", "Export", "Copy", "Delete"))]


def test_new_link_revokes_the_old_one_for_good(owner, launch):
    old, watch = owner.address("air"), owner.address(WATCH)
    page = owner.knock(old)
    owner.click("New Link…")
    owner.click("New Link")
    owner.until(lambda: page.farewell)
    assert page.farewell == Farewell.WRONG_LINK
    new = owner.address("air")
    owner.close()
    again = launch()
    again.click("Continue")
    assert (again.address("air"), again.address(WATCH)) == (new, watch)
    assert again.knock(old).farewell == Farewell.WRONG_LINK
    assert again.knock(new).frames


def test_links_are_in_no_file_but_their_own(owner, eternity_home):
    page = owner.knock(owner.address("air"))
    owner.hosting.server.visits[0].application.tick = lambda: 1 / 0
    owner.until(lambda: page.farewell)
    assert "ZeroDivisionError" in home().log.read_text()
    assert not owner.hosting.session.connected
    for key in owner.hosting.links.keys.values():
        holders = [path for path in eternity_home.rglob("*") if path.is_file() and key.encode() in path.read_bytes()]
        assert [path.parent for path in holders] == [home().links]


def test_the_same_seed_gives_other_links_and_a_warning(launch):
    owner, keys = launch(), set()
    for _ in range(2):
        owner.host(Match.new("eternal", ["fire", "air"], 7), "air")
        if keys:
            owner.click("Put Them Out")
        assert says(owner, "number is no secret")
        owner.press(Key.RETURN)
        keys |= set(owner.hosting.links.keys.values())
    assert len(keys) == 4


def test_a_port_that_has_been_taken_meanwhile_is_replaced_with_a_warning(owner, launch):
    port = owner.hosting.server.port
    owner.close()
    with socket.create_server((LOOPBACK, port)):
        again = launch()
        again.click("Continue")
    assert says(again, f"The port was {port} and is now {again.hosting.server.port}")


def test_a_pasted_game_with_friends_opens_no_port_unasked(launch):
    owner, match = launch(), short_game()
    match.note(friends=["air"])
    owner.machine.clipboard = match.to_text()
    owner.choose("Edit", "Paste Game")
    owner.click("Not Now")
    assert not owner.ports_asked
    owner.choose("Game", "Invite Friends…")
    assert says(owner, "number is no secret")


def test_a_computer_takes_an_absent_friend_s_seat_and_gives_it_back(owner):
    owner.pick("Played by:", "Computer: average Novice")
    owner.press(Key.RETURN)
    owner.await_choice()
    assert Match.load(owner.hosting.session.recorder.path).players["air"] == "average:1"
    assert owner.hosting.session.match.player == "fire"
    owner.knock(owner.address("air"))
    owner.choose("Game", "Invite Friends…")
    assert says(owner, "Back, and watching")
    owner.pick("Played by:", "Your friend")
    assert owner.hosting.session.match.holders["air"] == Holder("human", Whose.FRIENDS)


def test_a_public_address_is_checked_used_and_kept(owner, launch):
    owner.click("Public Address…")
    owner.type("example.org")
    owner.press(Key.RETURN)
    assert says(owner, "looks like https://")
    owner.press(Key.RETURN)
    owner.press(Key.HOME)
    owner.type("https://")
    owner.press(Key.RETURN)
    owner.run()
    assert owner.find(LinkWell).text.startswith("https://example.org/#")
    owner.close()
    again = launch()
    again.click("Continue")
    assert again.find(LinkWell).text == owner.find(LinkWell).text


def test_one_click_starts_the_tunnel_whose_links_end_with_it(owner, fake_cloudflared):
    local = owner.find(LinkWell).text
    assert says(owner, "passes through Cloudflare")
    assert not owner.hosting.server.reach.has_tunnel
    owner.click("Over the Internet")
    owner.until(lambda: says(owner, "Tested: these links work from anywhere"))
    assert owner.find(LinkWell).text.startswith(owner.hosting.server.reach.tunnel_url)
    page = owner.knock(owner.find(LinkWell).text)
    assert says(owner, "Connected")
    owner.click("Stop the Tunnel")
    owner.click("Stop")
    owner.until(lambda: page.farewell and says(owner, "Not connected"))
    assert (owner.find(LinkWell).text, owner.hosting.public_url) == (local, None)


def test_without_cloudflared_the_command_that_installs_it_can_be_copied(owner):
    owner.click("Over the Internet")
    command = owner.find(LinkWell).text
    owner.click("Copy Command")
    assert "cloudflared" in command
    assert owner.machine.read_clipboard() == command


def test_a_browser_that_is_turned_away_is_noted_at_the_owner_s_table_once(owner):
    owner.press(Key.RETURN)
    assert get(owner.hosting, Host="games.example.org").status == 403
    owner.run(2)
    (note,) = owner.desktop.floaters
    assert "came by games.example.org" in note.words
    owner.click("Invite Friends…")
    assert says(owner, "came by games.example.org")
    owner.press(Key.RETURN)
    get(owner.hosting, Host="games.example.org")
    owner.run(2)
    assert not owner.desktop.floaters


def test_warnings_that_come_together_are_noted_one_after_another(owner, monkeypatch):
    owner.press(Key.RETURN)
    monkeypatch.setattr(Door, "warnings", ["The graver.", "The lesser."])
    for warning in Door.warnings:
        owner.run(2)
        (note,) = owner.desktop.floaters
        assert warning in note.words
        owner.click("Close")


def test_a_guest_whose_connection_drops_comes_back_to_the_same_place_in_the_replay(owner):
    play_out(owner.hosting.session)
    page = owner.knock(owner.address("air"), page="same")
    page.press("r", command=True)
    (visit,) = owner.hosting.server.visits
    owner.until(lambda: isinstance(visit.application.desktop.screen, Viewer))
    viewer = visit.application.desktop.screen
    page.socket.socket.shutdown(socket.SHUT_RDWR)
    owner.until(lambda: not owner.hosting.session.connected)
    owner.knock(owner.address("air"), page="same", by_itself=True)
    assert [each.application.desktop.screen for each in owner.hosting.server.visits] == [viewer]
    assert owner.hosting.session.connected == {"air"}


def test_hosting_goes_on_behind_the_main_menu_until_it_is_stopped(owner):
    page, session = owner.knock(owner.address("air")), owner.hosting.session
    owner.press(Key.RETURN)
    owner.press(Key.ESCAPE)
    owner.until(lambda: "Your turn" in page.title)
    page.press("d")
    owner.until(lambda: session.match.length)
    owner.click("Continue")
    assert owner.app.navigation.session is session
    owner.choose("Game", "Invite Friends…")
    owner.click("Stop Hosting")
    owner.until(lambda: page.farewell)
    assert page.farewell == Farewell.HOST_LEFT
    assert not session.connected


def test_the_owner_agrees_to_a_rematch_which_keeps_the_links(owner, launch):
    link = owner.address("air")
    owner.press(Key.RETURN)
    play_out(owner.hosting.session)
    owner.run_until(lambda: isinstance(owner.screen, VictoryScreen))
    owner.settle()
    owner.click("Play Again")
    assert isinstance(owner.screen, VictoryScreen)
    page = owner.knock(link)
    owner.run(30)
    page.press("Enter")
    owner.until(lambda: isinstance(owner.screen, Table))
    assert owner.app.navigation.session is owner.hosting.session
    assert not owner.desktop.windows
    owner.close()
    again = launch()
    again.click("Continue")
    assert again.address("air") == link
    assert len(again.app.services.library.paths()) == 2


def test_links_that_cannot_be_kept_still_work_today(launch):
    home().links.touch()
    owner = launch()
    owner.host(short_game(), "air")
    assert says(owner, "could not be kept")
    assert owner.knock(owner.address("air")).frames


def test_a_machine_that_cannot_listen_says_so():
    user, match = User(), short_game()
    match.note(friends=["air"])
    user.app.navigation.play(match)
    user.settle()
    assert says(user, "Friends cannot be let in. This computer has no network.")


def finish(owner):
    """From the Invite window to the victory screen."""
    owner.press(Key.RETURN)
    play_out(owner.hosting.session)
    owner.run_until(lambda: isinstance(owner.screen, VictoryScreen))
    owner.settle()


def test_a_friends_seat_that_a_computer_had_at_a_rematch_is_still_the_friends(owner, launch):
    link = owner.address("air")
    owner.pick("Played by:", "Computer: average Novice")
    finish(owner)
    winners = owner.match.winners
    owner.click("Play Again")
    owner.run_until(lambda: isinstance(owner.screen, Table))
    owner.hosting.session.hand_over("air", "human")
    owner.settle()
    owner.press(Key.ESCAPE)
    owner.click("Continue")
    assert owner.screen.access.seats == ["fire"]
    owner.close()
    again = launch()
    again.click("Continue")
    assert (again.screen.access.seats, again.address("air")) == (["fire"], link)
    assert wins_after(again.hosting.session.match) == dict.fromkeys(winners, 1)


def test_the_owner_hears_of_a_rematch_in_the_replay_and_can_decline_or_agree(owner):
    finish(owner)
    owner.click("Watch Replay")
    party = owner.hosting.party
    party.agree_to_rematch(["air"])
    assert says(owner, "Zoë (Air) would like to play again.")
    owner.click("Not Now")
    assert party.rematch_news(["air"]) == "Fire would rather not play again just now."
    assert not says(owner, "play again")
    party.agree_to_rematch(["air"])
    owner.run()
    owner.click("Play Again")
    assert owner.screen.is_seated_at(party.session)
    assert party.session.match.length == 0


def test_so_does_an_owner_whose_victory_screen_is_behind_a_window(owner):
    finish(owner)
    owner.choose("Help", "Rules and Controls")
    owner.hosting.party.agree_to_rematch(["air"])
    assert says(owner, "Zoë (Air) would like to play again.")
    owner.click("Play Again")
    assert (isinstance(owner.screen, Table), owner.desktop.windows) == (True, ())


def test_hosting_keeps_no_game_from_before_the_last(owner):
    owner.press(Key.RETURN)
    first = weakref.ref(owner.hosting.session)
    for _ in range(2):
        play_out(owner.hosting.session)
        owner.hosting.party.agree_to_rematch(["fire", "air"])
        owner.run()
        owner.settle()
    gc.collect()
    assert first() is None


def test_a_second_game_with_friends_asks_before_the_first_ones_are_put_out(owner):
    page, first = owner.knock(owner.address("air")), owner.hosting.session
    owner.press(Key.RETURN)
    owner.host(short_game(), "air")
    assert says(owner, "You are hosting a game for Zoë (Air)")
    owner.click("Cancel")
    assert (owner.hosting.session, page.farewell) == (first, None)


def test_nobody_is_put_out_for_a_game_that_is_then_refused(owner):
    page, first = owner.knock(owner.address("air")), owner.hosting.session
    owner.press(Key.RETURN)
    owner.machine.clipboard = first.recorder.path.read_text(encoding="utf-8")
    owner.choose("Edit", "Paste Game")
    owner.click("Put Them Out")
    assert says(owner, "is being hosted")
    assert (owner.hosting.session, page.farewell) == (first, None)


def test_the_hosted_game_cannot_be_deleted_from_another_table(owner):
    owner.press(Key.RETURN)
    owner.sit_down(Match.new("eternal", ["fire", "air"], 1))
    owner.choose("File", "Past Games…")
    assert [entry.summary.notes.friends for entry in owner.front.shown] == [("air",)]
    assert not owner.find("Delete…").enabled
