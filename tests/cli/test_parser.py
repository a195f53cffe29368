from pathlib import Path

import pytest

from remake.cli import main
from remake.cli.parser import COMMANDS, parse
from remake.version import VERSION

PLAIN = {"battle": None, "name": [], "option": []}
PLAIN_WINDOW = {"windowed": False, "fullscreen": False, "browser": False, "monitor": None, "scale": None, "mute": False}


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("", {"command": None, "file": None}),
        ("--scale 2 a.eternity --mute", {"command": None, "file": Path("a.eternity"), "scale": 2, "mute": True}),
        ("./play", {"command": None, "file": Path("play")}),
        ("play", {"command": "play", "game": None, "players": None, "seed": None, **PLAIN}),
        (
            "--monitor 2 play --fullscreen --game Eternal --seed=0",
            {"command": "play", "game": "eternal", "players": None, "seed": 0, "monitor": 2, "fullscreen": True}
            | PLAIN,
        ),
        ("replay play --turn 0", {"command": "replay", "file": Path("play"), "turn": 0}),
    ],
)
def test_a_command_with_a_window_gets_its_fields(line, fields):
    assert vars(parse(line.split())) == PLAIN_WINDOW | fields


def test_players_keep_the_order_listed_and_a_bare_seat_is_human_at_the_table():
    players = parse(["play", "--players", "Water = Defensive, fire"]).players
    assert list(players.items()) == [("water", "defensive"), ("fire", "human")]


def test_a_bare_seat_is_average_in_a_simulation():
    assert parse(["simulate", "--players", "air,fire=random"]).players == {"air": "average", "fire": "random"}


def test_a_file_that_exists_is_a_file_whatever_it_looks_like(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("verfy").touch()
    assert parse(["verfy"]).file == Path("verfy")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("verfy a.eternity", "Did you mean “verify”?"),
        ("analyze a.eternity", "Did you mean “analyse”?"),
        ("xyzzy", "no command or file 'xyzzy'"),
        ("--colour", "unrecognized arguments: --colour"),
        ("a.eternity b\x1b.eternity", r"b\x1b.eternity"),
        ("--windowed --fullscreen", "not allowed with"),
        ("--scale 0", "from 1 to 16"),
        ("--scale 1.5", "from 1 to 16"),
        ("--monitor 0", "from 1"),
        ("play --game chess", "chess"),
        ("play --seed -1", "from 0"),
        ("play --seed ²", "from 0"),
        (f"play --seed {1 << 64}", "from 0"),
        ("play --players fire", "at least 2 seats"),
        ("play --players fire,fire", "given twice"),
        ("play --players fire,ice", "no seat 'ice'"),
        ("play --players fire,air=", "no player ''"),
        ("play --players fire,air=average:5", "a level from :1 to :4"),
        ("play --players fire=human:2,air", "no player 'human:2'"),
        ("play --name Ann", "expected SEAT=NAME"),
        ("play --name ice=Ann", "no seat 'ice'"),
        ("play --name fire=", "blank"),
        ("play --name fire=A\x1b[2J", "control character"),
        (f"play --name fire={'n' * 17}", "16 characters at most"),
        ("replay", "required: FILE"),
        ("replay a.eternity --turn -1", "from 0"),
        ("verify", "required: FILE"),
        ("verify a.eternity --mute", "unrecognized"),
        ("export a.eternity a.pdf", ".png, .gif, .mp4, .txt or .jsonl"),
        ("simulate --players fire=human,air", "no human"),
        ("simulate --games 0", "from 1"),
        ("simulate --jobs 0", "from 1"),
    ],
)
def test_a_wrong_call_exits_2_and_names_the_cause_in_two_lines(line, cause, capsys):
    assert main(line.split()) == 2
    out, err = capsys.readouterr()
    assert (out, cause in err, len(err.splitlines())) == ("", True, 2)


@pytest.mark.parametrize(
    ("line", "text"),
    [("--version", VERSION), ("--help", "simulate"), *((f"{name} --help", f"eternity {name}") for name in COMMANDS)],
)
def test_help_and_version_exit_0(line, text, capsys):
    with pytest.raises(SystemExit) as caught:
        main(line.split())
    assert (caught.value.code, text in capsys.readouterr().out) == (0, True)
