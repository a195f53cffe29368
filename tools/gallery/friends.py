"""Inviting friends, and what a guest sees."""

from remake.hosts.browser.door import NO_WEBSOCKETS
from remake.match import Match
from remake.toolbox.events import Key
from remake.toolbox.remote import Reach
from tools.browsers.guest import Guest, party_at
from tools.browsers.portless import PortlessServer
from tools.gallery.tour import CORPUS, Tour
from tools.user import User

_SECRET_SEED = 0x9E37_79B9_7F4A_7C15
_FAR = "https://a-rather-long-name-for-a-proxy.games.example.org/"


def inviting() -> Tour:
    server = PortlessServer(1999, report=print)
    user = User(open_server=lambda port, report: server, tips=False)
    user.click("Play with Friends")
    yield "play-with-friends", user
    user.click("Eternal…")
    yield "play-with-friends-new-game", user
    user.press(Key.ESCAPE)
    match = Match.new("eternal", ["fire", "air", "water"], _SECRET_SEED, names={"fire": "Ann", "air": "Zoë"})
    match.note(friends=("air", "water"))
    user.app.navigation.play(match)
    user.settle()
    yield "invite", user
    user.click("New Link…")
    yield "invite-new-link", user
    user.press(Key.ESCAPE)
    user.click("Over the Internet")
    yield "invite-install", user
    user.press(Key.ESCAPE)
    user.click("Over the Internet")
    user.run()
    yield "invite-tunnel", user
    server.reach = Reach(warnings=(f"The test of {_FAR} failed. {NO_WEBSOCKETS}",))
    user.run()
    user.click("Public Address…")
    user.type(_FAR)
    yield "invite-public-address", user
    user.press(Key.RETURN)
    user.click("Onlookers")
    user.run()
    yield "invite-onlookers", user
    user.press(Key.RETURN)
    user.await_choice()
    yield "hosting-table", user
    server.reach = Reach(warnings=(f"A browser could not join. {NO_WEBSOCKETS}",))
    user.run()
    yield "hosting-warning", user


def inviting_with_a_warning() -> Tour:
    user = User(open_server=PortlessServer)
    match = Match.new("eternity", ["fire", "air", "earth", "water"], 7, names={"fire": "W" * 16})
    match.note(friends=list(match.players), outside=True)
    user.app.navigation.play(match)
    user.settle()
    yield "invite-question", user
    user.click("Host")
    user.pick("Played by:", "Computer: average Apprentice")
    user.run()
    yield "invite-warning", user


def visiting() -> Tour:
    party = party_at(Match.new("eternal", ["fire", "air"], 3, names={"air": "Zoë"}), "fire", "air")
    guest, onlooker = Guest(party, "air"), Guest(party, None)
    for each, name in ((guest, "guest-waiting"), (onlooker, "guest-onlooker")):
        each.run(900)
        yield name, each
    guest.click("Your Name…")
    guest.type("Fire")
    guest.press(Key.RETURN)
    yield "guest-name", guest
    guest.press(Key.ESCAPE)
    guest.click("Rules in Brief")
    yield "guest-rules", guest
    guest.press(Key.RETURN)
    guest.click(guest.desktop.menu_bar.cell_of(guest.desktop.menus[2]).centre)
    yield "guest-menu", guest
    names = {"fire": "Ann", "air": "Zoë"}
    party = party_at(Match.new("eternity", ["fire", "air", "earth"], 3, names=names), "air", "earth")
    guest = Guest(party, "earth")
    guest.run(300)
    party.say("air", "Good luck!")
    party.say("earth", "Thank you!")
    guest.run()
    yield "guest-welcome", guest
    party.session.hand_over("earth", "average:2")
    guest.run(400)
    yield "guest-seat-handed-over", guest
    party = party_at(Match.load(CORPUS / "eternity-two.eternity"), "air", "water")
    for seat in ("air", "water"):
        party.session.hand_over(seat, "human")
    guest = Guest(party, "air")
    guest.click("Play Again")
    guest.run()
    yield "guest-victory", guest
    guest.click("Watch Replay")
    guest.run(60)
    yield "guest-replay", guest


TOURS = [inviting, inviting_with_a_warning, visiting]
