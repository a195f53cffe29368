"""A game in one line."""

import itertools
import random
import textwrap
from dataclasses import replace

import pytest

from remake import Match, RecordError
from remake.players.autoplay import play_out
from remake.records import codes
from remake.records.finding import holds_a_record
from remake.records.sharing import Bookmark, bookmark_in, checked_site, code_in_text, codes_in, link_to
from remake.rules import GAMES, rules_of
from tests.records.samples import CORPUS, sample, text_of

SITE = "https://example.github.io/eternity/"
RECORDS = sorted(path.stem for path in CORPUS.glob("*.eternity"))
CODES = dict(line.split() for line in (CORPUS / "codes.txt").read_text().splitlines())


def refusal(text):
    with pytest.raises(RecordError) as caught:
        Match.from_text(text)
    return str(caught.value)


def any_game(game, seed, most_actions):
    """Between random players, with any seats and any value of every option."""
    chance = random.Random(seed)
    seats = chance.sample(["fire", "air", "earth", "water"], chance.randint(2, 4))
    options = {option.name: chance.choice(option.values) for option in rules_of(game).options}
    match = Match.new(game, seats, chance.getrandbits(64), dict.fromkeys(seats, "random"), options=options)
    play_out(match, most_actions)
    return match


def earlier(name, actions):
    match = sample(name)
    match.seek(actions)
    match.drop_rest()
    return match


@pytest.mark.parametrize("name", CODES)
def test_a_released_code_opens_as_the_record_that_it_was_made_from(name):
    assert Match.from_text(CODES[name]).to_text() == sample(name).to_text(for_others=True)


def test_every_record_of_the_corpus_has_its_code_there():
    assert {name: sample(name).to_code() for name in RECORDS} == CODES


@pytest.mark.parametrize("game", GAMES)
def test_a_code_gives_back_the_same_actions_set_up_and_result_under_any_options(game):
    for seed in range(40):
        match = any_game(game, seed, 150)
        assert Match.from_text(match.to_code()).to_text() == match.to_text()


def test_450_turns_of_four_named_players_make_a_link_of_at_most_500_characters():
    names = {"fire": "Zoë", "air": "Anna", "earth": "Bruno", "water": "Li"}
    match = Match.new("eternity", names, 2**64 - 1, dict.fromkeys(names, "random"), names=names)
    while match.turn_count <= 450:
        play_out(match, match.length + 1)
    match.note(id="f" * 16, played=sample("eternal-rematch").notes.played)
    assert len(link_to(match.to_code(), SITE, Bookmark(450, "earth"))) <= 500


@pytest.mark.parametrize(
    "send",
    [
        pytest.param("Look at this {} and weep".format, id="among words"),
        pytest.param("`{}`.".format, id="as code in a chat"),
        pytest.param(lambda code: f"<{SITE}#{code}-turn3>", id="as a link"),
        pytest.param(lambda code: f"{SITE}%23{code}?fbclid=x", id="as a link that a site has rewritten"),
        pytest.param(str.upper, id="in capitals"),
        pytest.param(lambda code: textwrap.indent(textwrap.fill(f"See {code} it is good", 7), "> "), id="wrapped"),
        pytest.param(lambda code: "\r\n".join(textwrap.wrap(code, 72)), id="with Windows line ends"),
        pytest.param(lambda code: "\u200b".join(textwrap.wrap(code, 20)), id="with invisible breaks"),
        pytest.param(lambda code: f"{code}\n> {code}", id="twice"),
    ],
)
def test_a_code_is_the_same_game_however_it_is_sent(send):
    assert Match.from_text(send(CODES["eternal-rematch"])).to_text() == text_of("eternal-rematch")


def test_a_cut_or_altered_code_is_always_refused():
    code, chance = CODES["eternal-rematch"], random.Random(1)
    for place in range(len(code)):
        other = chance.choice([each for each in "abcdefghijklmnopqrstuvwxyz0123456789" if each != code[place]])
        before, after = code[:place], code[place + 1 :]
        for damaged in (
            before,
            f"{before} and so on",
            before + other + after,
            before + after,
            before + other + code[place:],
        ):
            if code not in damaged.replace(" ", ""):
                assert any(cause in refusal(damaged) for cause in ("cut short", "altered", "version", "not a record"))


def test_of_several_turns_of_one_game_the_latest_opens_and_two_games_are_refused():
    name = "eternity-mid-turn"
    stages = [CODES[name], earlier(name, 7).to_code(), earlier(name, 3).to_text()]
    for thread in itertools.permutations(stages):
        assert Match.from_text("\n".join(thread)).actions == sample(name).actions
    assert "more than one game" in refusal(f"{CODES[name]} {CODES['eternal-tie']}")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda code: code._replace(length=200_001), "200,000 actions"),
        (lambda code: code._replace(choices=1 << 9000), "more choices than actions"),
        (lambda code: code._replace(notes=replace(code.notes, marks=("x",) * 201)), "200 notes"),
        (lambda code: code._replace(setup=replace(code.setup, position="fire nowhere")), "position"),
    ],
)
def test_a_code_is_held_to_the_records_limits_before_anything_is_played(change, cause, monkeypatch):
    (code,) = codes_in(CODES["eternal-tie"])
    monkeypatch.delattr(codes.Code, "steps")
    assert cause in refusal(code_in_text(change(code)))


@pytest.mark.parametrize("change", [{"checksum": "00000000"}, {"length": 5, "choices": 0}, {"length": 900}])
def test_a_code_that_does_not_lead_to_its_final_state_is_refused(change):
    (code,) = codes_in(CODES["eternal-tie"])
    assert "this code" in refusal(code_in_text(code._replace(**change)))


def test_a_code_loads_from_a_file_or_in_place_of_one_and_is_not_written_over(tmp_path):
    link = link_to(CODES["eternal-tie"], SITE, Bookmark())
    (path := tmp_path / "mail.txt").write_text(link, encoding="utf-16")
    assert Match.load(path).actions == Match.load(link).actions == sample("eternal-tie").actions
    assert holds_a_record(path)


@pytest.mark.parametrize(
    "place", [Bookmark(), Bookmark(0), Bookmark(None, "air"), Bookmark(40, "all"), Bookmark(7, "public")]
)
def test_a_link_keeps_its_turn_and_point_of_view(place):
    assert bookmark_in(link_to(CODES["eternal-tie"], SITE, place)) == place


def test_a_websites_address_is_taken_as_people_paste_it():
    assert checked_site(" https://example.org ") == checked_site("https://example.org/#old") == "https://example.org/"
    for address in ("", "example.org", "javascript://x/", "https://", "https://a b/", "http://["):
        with pytest.raises(ValueError, match="looks like https://"):
            checked_site(address)
