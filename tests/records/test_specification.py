"""Another reader, written from docs/records.md and sharing no code with the program, gets the files' checksums."""

import hashlib
import json
import re
from pathlib import Path

from remake import Match
from tests.records.samples import text_of

ELEMENTS = ["fire", "air", "earth", "water"]


class Stream:
    def __init__(self, word):
        self.word = word

    def next(self):
        z = self.word = (self.word + 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ (z >> 27)) * 0x94D049BB133111EB % 2**64
        return z ^ (z >> 31)

    def shuffle(self, items):
        for i in reversed(range(1, len(items))):
            j = self.next() % (i + 1)
            items[i], items[j] = items[j], items[i]
        return items


def checksum(*values):
    return hashlib.sha256(json.dumps(values, sort_keys=True, separators=(",", ":")).encode()).hexdigest()[:8]


def read(text):
    """The seed, the seats, the header's checksum, and the first turn's actions and checksum."""
    header = dict(re.findall(r"(?m)^(\w+): (.*)", text))
    players = [pair.split("=") for pair in header["players"].split(", ")]
    seed = int(header["seed"])
    start = checksum(1, header["game"], int(header["rules"]), seed, header["date"], players, header["starts"])
    actions, written = re.search(r"(?m)^1\. (.*) \[(.*)\]", text).groups()
    return seed, [seat for seat, _ in players], start, actions.split(", "), written


def test_eternals_deal_and_first_turn():
    seed, seats, start, actions, written = read(text_of("eternal-mid-turn"))
    deck = Stream(seed).shuffle([card for card in "12345678" for _ in range(14)] + ["W"] * 8)
    hands = {seat: [] for seat in seats}
    for seat in seats * 5:
        hands[seat].append(deck.pop())

    assert actions == ["draw deck", "discard 8", "end"]
    hands["air"].append(deck.pop())
    hands["air"].remove("8")
    state = {
        "turn": 2,
        "player": "fire",
        "phase": "act",
        "set_played": False,
        "hands": {seat: sorted(hand) for seat, hand in hands.items()},
        "sets": {seat: [] for seat in seats},
        "deck": deck,
        "discard": ["8"],
        "out": [],
        "winners": [],
    }
    assert checksum(start, actions, state, []) == written


def test_eternitys_shuffles_and_first_turn():
    seed, seats, start, actions, written = read(text_of("eternity-mid-turn"))
    source = Stream(seed)
    _, _, items, _ = streams = [Stream(source.next()) for _ in ("deck", "spinner", "items", "tokens")]
    normal = [
        {"element": element, "move": move, "energy": energy}
        for element in ELEMENTS
        for move in range(1, 7)
        for energy in range(5)
        for _ in range(2)
    ]
    deck = streams[0].shuffle(normal + [{"disaster": seat} for seat in seats])
    tokens = streams[3].shuffle([seat for seat in seats for _ in range(4)])

    assert actions == ["draw", "pass"]
    card = deck.pop()
    free = [f"O{i}" for i in range(32) if i % 8 not in (3, 4)]
    free += [f"M{i}" for i in range(16)] + [f"I{i}" for i in range(8)]
    bolt, shield = (free.pop(items.next() % len(free)) if items.next() % 12 == 0 else None for _ in range(2))
    state = {
        "turn": 2,
        "player": "air",
        "phase": "draw",
        "card": card,
        "deck": len(deck),
        "pawns": {seat: [{"at": "base", "energy": 0, "token": None}] * 4 for seat in seats},
        "tokens": [{"element": element, "revealed": False, "at": "void"} for element in tokens],
        "entered": None,
        "bolt": bolt,
        "shield": shield and {"at": shield, "turns": 3 * len(seats)},
        "winners": [],
    }
    assert checksum(start, actions, state, [stream.word for stream in streams]) == written


def test_the_pages_examples_are_true():
    page = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    example, header_json = re.findall(r"(?s)```(?:text|json)\n(.*?)```", page)[:2]
    assert Match.from_text(example).to_text() == example
    start = read(example)[2]
    assert hashlib.sha256(header_json.strip().encode()).hexdigest()[:8] == start
    assert f"`{start}`" in page
