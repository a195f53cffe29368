"""Two games that differ only in what a page may not know send it the same bytes, of picture and of text."""

import json
from functools import partial

import pytest

from remake import Match
from remake.app.display import LaunchOptions
from remake.app.guest import guests_app
from remake.app.owner import owners_app
from remake.hosts.browser import tiles
from remake.hosts.browser.messages import Use
from remake.hosts.browser.tab import Tab
from remake.storage.folders import home
from remake.toolbox.remote import Audience, no_network
from tests.rules.positions import eternal, eternity, opening_with, play
from tools.browsers.guest import party_at

ONE = {"fire": "11447", "air": "22558", "top": "36"}
OTHER = ONE | {"air": "1338W", "top": "3W"}


class Wire:
    """All that a page is sent."""

    def __init__(self, start):
        self.notices, self.frames, self._shown = [], [], tiles.blank()
        self._tab = Tab(self.notices.append, Audience.PLAYER)
        self.app = start(self._tab)
        self.run(150)

    @property
    def sent(self):
        return json.dumps(self.notices), self.frames

    def run(self, ticks):
        for tick in range(ticks):
            self.app.tick()
            if tick % 10 == 0 and (screen := self.app.frame()):
                self.frames.append(tiles.encode(self._shown, screen.pixels))
                self._shown = screen.pixels.copy()

    def use(self, name, value=None):
        self._tab.deliver(Use(self._key_of(self.notices, name), value), self.app)
        self.run(60)

    def _key_of(self, parts, name):
        keys = (
            each["key"] if each.get("name") == name else self._key_of(each.get("parts", ()), name) for each in parts
        )
        return next(filter(None, list(keys)[::-1]), None)


def owner(tab, then):
    app = owners_app(tab, home(), LaunchOptions(), no_network)
    app.services.preferences.change(moving_world=False, tips=False)
    app.launch(partial(then, app.navigation))
    app.desktop.clock = None
    return app


def with_tokens_swapped():
    """Two positions of Eternity whose face-down tokens lie differently."""
    match = eternity(fire="I1:8:2", air="M3:2:5", move=1)
    tokens = match.state.tokens
    swapped = tuple(token._replace(element=tokens[-1 - slot].element) for slot, token in enumerate(tokens))
    return match, opening_with(match, match.state._replace(tokens=swapped))


@pytest.mark.parametrize("seat", ["fire", None, "air"])
def test_a_guest_s_and_an_onlooker_s_text_tells_no_other_hand(seat):
    wires = []
    for cards in (ONE, OTHER):
        wires.append(Wire(partial(guests_app, party=party_at(eternal(**cards), "fire", "air"), seat=seat)))
        if seat == "fire":
            wires[-1].use("Draw from the deck")
    assert "Holds 5 cards" in wires[0].sent[0]
    assert ("Discard a 3" in wires[0].sent[0]) == (seat == "fire")
    assert (wires[0].sent == wires[1].sent) == (seat != "air")


@pytest.mark.parametrize("seat", ["fire", None])
def test_the_text_tells_no_face_down_token(seat):
    one, other = (
        Wire(partial(guests_app, party=party_at(match, "fire", "air"), seat=seat)) for match in with_tokens_swapped()
    )
    assert "carrying a face-down token" in one.sent[0]
    assert one.sent == other.sent


def test_the_look_away_screen_tells_nobody_s_hand():
    one, other = (
        Wire(partial(owner, then=lambda navigation: navigation.play(eternal(**cards))))  # noqa: B023
        for cards in (ONE, OTHER | {"fire": "66778"})
    )
    assert one.sent == other.sent
    for wire in (one, other):
        wire.use("Show Fire’s cards, once the others look away")
    assert one.sent[0] != other.sent[0]


def test_the_replay_of_an_unfinished_game_tells_no_rival_s_hand():
    wires = []
    for cards in (ONE, OTHER):
        match = opening_with(Match.new("eternal", ("fire", "air"), 1, {"air": "average"}), eternal(**cards).state)
        play(match, "draw deck", "discard 7", "end", "draw deck")
        wires.append(Wire(partial(owner, then=lambda navigation: navigation.watch(match))))  # noqa: B023
        wires[-1].use("Place in the game", match.length)
    assert "Isobar draws a card" in wires[0].sent[0]
    assert wires[0].sent == wires[1].sent
