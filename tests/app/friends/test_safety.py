"""What a guest cannot learn, do or touch."""

import random
import sys
from pathlib import Path

import pytest

import remake
from remake.core.chance import Generator
from remake.core.seats import PUBLIC
from remake.resources import RESOURCES
from remake.screens.victory import VictoryScreen
from remake.toolbox.events import CapsLock, Key, KeyDown, MouseDown, MouseMoved, MouseUp, Scrolled
from remake.toolbox.graphics.geometry import Point
from tests.app.friends.games import advice, play_out, short_game
from tests.rules.positions import eternal, opening_with
from tools.browsers.guest import Guest, party_at

GAMES = ["eternity", "eternal"]
SEATS = ("fire", "air", "earth")


def fidget(guest, chance):
    """One thing that a monkey might do: often on a control or in a menu, where it has most effect."""
    desktop, front = guest.desktop, guest.front
    areas = [control.rect.moved(*front.rect.origin) for control in front.controls if control.is_usable]
    areas += [cell for _, cell in desktop.menu_bar.cells()][: chance.randrange(9)] + [front.rect] * 5
    area = desktop.open_menu.box.rect if desktop.open_menu else chance.choice(areas)
    at = Point(chance.randrange(area.left, area.right), chance.randrange(area.top, area.bottom))
    key = chance.choice([*Key, *[Key.RETURN] * 6, *"abcdefghijklmnopqrstuvwxyz0123456789 ,./[]ddd"])
    guest.send(
        *chance.choice(
            [
                *[[MouseMoved(at), MouseDown(at), MouseUp(at)]] * 4,
                *[[KeyDown(key)]] * 3,
                [KeyDown(key, command=True)],
                [Scrolled(at, chance.randint(-9, 9))],
                [CapsLock(False), MouseMoved(at)],
            ]
        )
    )


def streams_of_a_rival_s_turn(watcher, actions, **position):
    """Fire plays from its own browser, at fixed times, so that anything which its table does by itself would show."""
    party = party_at(eternal(**position), *SEATS)
    rival, guest = Guest(party, "fire", speed="fastest", auto_forced=True), Guest(party, watcher, speed="fast")
    for action in (None, *actions):
        if action:
            choices = party.session.match.legal_actions()
            rival.screen.play(action)
        for _ in range(150):
            rival.app.tick()
            guest.stream()
    assert party.session.match.actions == actions
    return guest.sent, choices


@pytest.mark.parametrize("watcher", ["earth", None, "air"])
def test_a_rival_s_turn_sends_the_same_bytes_whatever_the_hidden_cards(watcher):
    actions = ["draw deck", "discard 1", "end"]
    with_no_set, one = streams_of_a_rival_s_turn(watcher, actions, fire="11447", air="22558", earth="33566", top="22")
    with_a_set, several = streams_of_a_rival_s_turn(
        watcher, actions, fire="13338", air="1477W", earth="33566", top="W5"
    )
    assert len(one) == 1 < len(several)
    assert sum(map(len, with_no_set)) > 200_000
    assert (with_no_set == with_a_set) == (watcher != "air")  # whose own hand differs


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("watcher", ["waiting", None])
def test_nothing_that_a_guest_does_tells_two_seeds_and_deals_apart(game, watcher):
    match = short_game(game, SEATS)
    while match.state.turn < 6:
        match.play(advice(match))
    seat = watcher and next(seat for seat in SEATS if seat != match.player)
    imagined = match.rules.imagine(match.view(seat or PUBLIC), Generator(5))
    assert imagined != match.state
    streams = []
    for seed, state in ((1, match.state), (2, imagined)):
        guest = Guest(party_at(opening_with(match, state, seed=seed), *SEATS), seat)
        guest.desktop.balloons, chance = True, random.Random(3)
        for _ in range(80):
            fidget(guest, chance)
            guest.stream(10)
        streams.append(guest.sent)
    assert len(streams[0]) > 20
    assert streams[0] == streams[1]


@pytest.mark.parametrize("game", GAMES)
def test_no_link_moves_for_another_seat(game):
    party, chance = party_at(short_game(game, SEATS), *SEATS), random.Random(1)
    match, movers = party.session.match, set()
    guests = {seat: Guest(party, seat, speed="fastest") for seat in (*SEATS, None)}
    for _ in range(500):
        for seat, guest in guests.items():
            before = match.length
            fidget(guest, chance)
            for _ in range(10):
                guest.app.tick()
            moved = {match.state_at(position).player for position in range(before, match.length)}
            assert moved <= {seat}
            assert match.length >= before
            movers |= moved
        if chance.random() < 0.05 and not match.is_over:
            party.session.play(advice(match))
    assert movers == set(SEATS)


class Files:
    """Hears of everything that the interpreter does with a path. An audit hook cannot be removed, only deafened."""

    EVENTS = ("open", "os.", "shutil.", "tempfile.", "glob.", "pathlib.", "subprocess.", "socket.")
    PROGRAM = (Path(remake.__file__).parent, RESOURCES, Path(sys.prefix), Path(sys.base_prefix))

    def __init__(self):
        self.touched = None
        sys.addaudithook(self._hear)

    def _hear(self, event, arguments):
        if self.touched is not None and event.startswith(self.EVENTS):
            is_read = event in ("os.listdir", "os.scandir", "pathlib.Path.glob") or (
                event == "open" and "r" in str(arguments[1])
            )
            if not (is_read and any(map(Path(str(arguments[0])).is_relative_to, self.PROGRAM))):
                self.touched.append((event, arguments[0]))


@pytest.fixture(scope="module")
def files():
    return Files()


@pytest.mark.parametrize("game", GAMES)
def test_a_monkey_at_a_guest_s_controls_touches_no_file_but_the_program_s_own(game, files, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    party, chance, fronts = party_at(short_game(game), "fire", "air"), random.Random(2), set()
    files.touched = touched = []
    try:
        guest = Guest(party, "fire", speed="fastest")
        for step in range(1500):
            if step == 400:
                play_out(party.session)
                guest = Guest(party, "fire")
            fidget(guest, chance)
            guest.run(chance.choice((1, 3, 12)))
            fronts.add(type(guest.front).__name__)
            if step % 200 == 0:
                guest.press(Key.ESCAPE)
        (tmp_path / "proof").touch()
    finally:
        files.touched = None
    assert {str(path) for _, path in touched} == {str(tmp_path / "proof")}
    assert {VictoryScreen.__name__, "Viewer", f"{game.title()}Table"} < fronts
