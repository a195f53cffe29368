"""Another reader, written from docs/records.md and sharing no code with the program, gets the files' checksums."""

import base64
import hashlib
import json
import re
import zlib
from pathlib import Path

import pytest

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


def normal_cards():
    return [
        {"element": element, "move": move, "energy": energy}
        for element in ELEMENTS
        for move in range(1, 7)
        for energy in range(5)
        for _ in range(2)
    ]


def read(text):
    """The seed, the seats, the header's checksum, and the first turn's actions and checksum."""
    header = dict(re.findall(r"(?m)^(\w+): (.*)", text))
    players = [pair.split("=") for pair in header["players"].split(", ")]
    seed = int(header["seed"])
    values = [int(text.partition("\n")[0].split()[-1]), header["game"], int(header["rules"]), seed, header["date"]]
    values += [players, header["starts"]]
    if values[0] >= 2:
        options = dict(re.findall(r"(\w+)=(\w+)", header.get("options", "")))
        values.append(dict(re.findall(r"(?m)^name: (\w+)=(\w+)", text)))
        values.append({key: value if value == "cards" else json.loads(value) for key, value in options.items()})
    if values[0] >= 3:
        values += [header.get("position", ""), header.get("battle", "")]
    start = checksum(*values)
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
    deck = streams[0].shuffle(normal_cards() + [{"disaster": seat} for seat in seats])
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


def test_eternitys_first_turn_under_house_rules():
    seed, seats, start, actions, written = read(text_of("eternity-friends"))
    source = Stream(seed)
    streams = [Stream(source.next()) for _ in ("deck", "spinner", "items", "tokens")]
    deck = streams[0].shuffle(normal_cards())
    tokens = streams[3].shuffle([seat for seat in seats for _ in range(4)])

    assert actions == ["draw", "move O4 O6"]
    first_pawns = {"fire": "O6", "air": "O12", "water": "O28"}
    state = {
        "turn": 2,
        "player": "air",
        "phase": "draw",
        "card": deck.pop(),
        "deck": len(deck),
        "pawns": {
            seat: [{"at": at, "energy": 0, "token": None} for at in (first, "base", "base", "base")]
            for seat, first in first_pawns.items()
        },
        "tokens": [{"element": element, "revealed": False, "at": "void"} for element in tokens],
        "entered": None,
        "bolt": None,
        "shield": None,
        "winners": [],
    }
    assert checksum(start, actions, state, [stream.word for stream in streams]) == written


def test_eternals_first_turn_under_house_rules():
    seed, seats, start, actions, written = read(text_of("eternal-resigned"))
    deck = Stream(seed).shuffle([card for card in "12345678" for _ in range(8)] + ["W"] * 16)
    hands = {seat: [] for seat in seats}
    for seat in seats * 5:
        hands[seat].append(deck.pop())

    assert actions == ["ask fire 7", "set 1 2 3 7 W W", "refill deck", "give 7", "end"]
    hands["fire"].remove(asked := "7" if "7" in hands["fire"] else "W")
    assert sorted([*hands["earth"], asked]) == list("1237WW")
    hands["earth"] = [deck.pop() for _ in range(6)]
    hands["earth"].remove("7")
    hands["fire"].append("7")
    state = {
        "turn": 2,
        "player": "fire",
        "phase": "act",
        "set_played": False,
        "hands": {seat: sorted(hand) for seat, hand in hands.items()},
        "sets": {"fire": [], "earth": [list("1237WW")]},
        "deck": deck,
        "discard": [],
        "out": [],
        "winners": [],
        "may_not_ask": ["earth"],
    }
    assert checksum(start, actions, state, []) == written


@pytest.mark.parametrize("name", ["eternity-friends", "eternal-resigned", "eternal-rematch"])
def test_names_and_the_end_markers_checksum_of_the_notes(name):
    text = text_of(name)
    names = {seat: bytes.fromhex(digits).decode() for seat, digits in re.findall(r"(?m)^name: (\w+)=(\w+)", text)}
    assert names == Match.from_text(text).setup.names
    *_, last_turn, end = re.findall(r"\[([0-9a-f]{8})\]", text)
    assert checksum(last_turn, re.findall(r"(?m)^note: (.*)", text)) == end


def test_the_pages_code_is_its_first_record():
    page = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    record, code = (re.search(rf"(?s)```{kind}\n(.*?)```", page)[1] for kind in ("text", "code"))
    letters = code.strip().removeprefix("eternity1zq").upper()
    size, *data = base64.b32decode(letters + "=" * (-len(letters) % 8))
    body, crc = bytes(data[:size]), int.from_bytes(data[size:], "little")
    assert zlib.crc32(body) == crc
    assert body[:5] == bytes([5, 0, 1, 1999 % 128 + 128, 1999 // 128])
    assert re.findall(r"\[(\w{8})\]", record)[-1] in body.hex()
    assert Match.from_text(code).to_text() == record


@pytest.mark.parametrize("version", [1, 3])
def test_the_pages_examples_are_true(version):
    page = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    example = re.search(rf"(?s)```text\n(Eternity record, format {version}.*?)```", page)[1]
    header_json = re.search(rf"```json\n(\[{version},.*)", page)[1]
    match = Match.from_text(example)
    assert version < 3 or match.to_text() == example
    start = read(example)[2]
    assert hashlib.sha256(header_json.encode()).hexdigest()[:8] == start
    assert f"`{start}`" in page
