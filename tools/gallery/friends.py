"""Inviting friends, and what a guest sees."""

from unittest import mock

from remake.hosts.browser.door import NO_WEBSOCKETS
from remake.hosts.browser.tunnel import installation
from remake.match import Match
from remake.toolbox.events import Key
from remake.toolbox.remote import NotInstalled, Reach
from tools.browsers.guest import Guest, party_at
from tools.gallery.tour import CORPUS, Tour
from tools.user import User

_SECRET_SEED = 0x9E37_79B9_7F4A_7C15
_FAR = "https://a-rather-long-name-for-a-proxy.games.example.org/"
_TUNNEL = "https://four-words-picked-randomly.tunnel.example.org/"


def _network() -> mock.Mock:
    """A server that opens no port."""
    server = mock.Mock(port=1999, is_visited=False, reach=Reach())
    server.bases = lambda: [
        *filter(None, (server.reach.tunnel_url, *server.set_public_url.call_args.args)),
        "http://192.168.1.20:1999/",
    ]
    server.start_tunnel.side_effect = NotInstalled("cloudflared", installation("linux", "x86_64"))
    return mock.Mock(return_value=server)


def inviting() -> Tour:
    network = _network()
    user, server = User(open_server=network, tips=False), network.return_value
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
    server.reach = Reach(has_tunnel=True, tunnel_url=_TUNNEL, has_passed=True)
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


def inviting_with_a_warning() -> Tour:
    user = User(open_server=_network())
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
    guest.click(guest.desktop.menu_bar.cell_of(guest.desktop.menus[2]).centre)
    yield "guest-menu", guest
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
