"""The commands that open no window."""

import json
import os
import shutil
import sys
from collections import Counter
from functools import partial

import av
import pytest
from PIL import Image, ImageSequence

from remake import Match
from remake.cli import main
from remake.hosts.desktop import NoDisplay
from remake.players.autoplay import play_out
from remake.toolbox.machine import Monitor
from tests.records.samples import path_of, text_of

FINISHED, UNFINISHED = path_of("eternal-eight"), path_of("eternal-mid-turn")
QUICK_GAMES = ("simulate", "--game", "eternal", "--players", "water=random,air=random", "--games", 12)


@pytest.fixture
def run(capsys):
    def run(*words, status=0):
        """What the command printed: on standard output if it succeeds, and on standard error if it fails."""
        assert main([str(word) for word in words]) == status
        out, err = capsys.readouterr()
        assert not status or len(err.splitlines()) in (1, 2)
        return err if status else out

    return run


@pytest.fixture
def damaged(tmp_path):
    path = tmp_path / "damaged.eternity"
    path.write_text(text_of("eternal-eight").replace("ask air 8", "ask air 7"))
    return path


class TestVerify:
    def test_it_tells_how_each_game_ended(self, run):
        assert run("verify", FINISHED, UNFINISHED).splitlines() == [
            f"{FINISHED}: ok: Eternal, 18 turns, won by fire",
            f"{UNFINISHED}: ok: Eternal, 11 turns, unfinished",
        ]

    def test_a_bad_file_is_named_with_its_line_and_the_rest_are_still_checked(self, damaged, capsys):
        assert main(["verify", str(damaged), str(FINISHED)]) == 1
        out, err = capsys.readouterr()
        assert (err.startswith(f"eternity: {damaged}: line 12: "), out.startswith(f"{FINISHED}: ok")) == (True, True)

    def test_it_expands_a_pattern_that_the_shell_did_not(self, run, tmp_path):
        (folder := tmp_path / "[games]").mkdir()
        for name in ("b.eternity", "a.eternity", "c.txt"):
            shutil.copy(path_of("eternal-resigned"), folder / name)
        assert run("verify", folder / "*.eternity").splitlines() == [
            f"{folder / name}.eternity: ok: Eternal, 8 turns, unfinished, resigned by earth" for name in "ab"
        ]
        assert "*.sav: " in run("verify", folder / "*.sav", status=1)

    def test_a_folder_or_a_missing_file_is_a_bad_file(self, run, tmp_path):
        assert str(tmp_path) in run("verify", tmp_path, status=1)
        assert "No such file" in run("verify", tmp_path / "gone", status=1)

    @pytest.mark.skipif(os.name != "posix", reason="Windows allows no such name")
    def test_a_files_name_cannot_command_the_terminal(self, run, tmp_path):
        path = tmp_path / "a\x1b[2J\n\u202eb"
        assert r"a\x1b[2J\n\u202eb: No such file" in run("verify", path, status=1)
        shutil.copy(FINISHED, path)
        assert r"a\x1b[2J\n\u202eb: ok" in run("verify", path)


class TestExport:
    def test_json_lines_go_up_to_the_turn(self, run, tmp_path):
        run("export", UNFINISHED, tmp_path / "out.JSONL", "--turn", 1)
        lines = [json.loads(line) for line in (tmp_path / "out.JSONL").read_text().splitlines()]
        assert [line["action"] for line in lines] == ["draw deck", "discard 8", "end", None]

    def test_the_prose_of_an_unfinished_game_tells_only_what_its_human_saw(self, run, tmp_path):
        run("export", UNFINISHED, tmp_path / "out.txt")
        text = (tmp_path / "out.txt").read_text(encoding="utf-8")
        assert ("Fire draws 3 cards from the deck" in text, "Air draws 3 cards" in text) == (True, False)

    @pytest.mark.parametrize(("name", "frames"), [("out.png", 1), ("out.gif", 2)])
    def test_a_picture_is_one_frame_and_a_film_has_one_for_each_turn(self, name, frames, run, tmp_path):
        run("export", path_of("eternity-mid-turn"), tmp_path / name, "--turn", 2)
        with Image.open(tmp_path / name) as image:
            assert (image.size, getattr(image, "n_frames", 1)) == ((640, 480), frames)

    def test_highlights_last_twenty_to_forty_seconds_and_stay_under_8_mb(self, run, tmp_path):
        run("export", FINISHED, tmp_path / "out.gif", "--highlights")
        with Image.open(tmp_path / "out.gif") as film:
            assert 20_000 <= sum(frame.info["duration"] for frame in ImageSequence.Iterator(film)) <= 40_000
        assert (tmp_path / "out.gif").stat().st_size < 8_000_000

    def test_a_video_is_of_the_turns_that_were_asked_for(self, run, tmp_path):
        run("export", path_of("eternity-mid-turn"), tmp_path / "out.mp4", "--from", 2, "--turn", 2)
        with av.open(tmp_path / "out.mp4") as video:
            assert 2 < video.duration / av.time_base < 8

    def test_a_video_without_its_library_says_how_to_get_it(self, run, tmp_path, monkeypatch):
        monkeypatch.setitem(sys.modules, "av", None)
        assert "pip install av" in run("export", FINISHED, tmp_path / "out.mp4", status=1)

    @pytest.mark.parametrize(
        ("words", "cause"),
        [
            ("out.png --highlights", "must end in .gif or .mp4"),
            ("out.txt --from 1", "must end in .gif or .mp4"),
            ("out.gif --highlights --from 1", "chooses its own turns"),
            ("out.gif --from 19", "last turn is 18"),
            ("out.gif --from 3 --turn 2", "comes after"),
        ],
    )
    def test_a_film_that_cannot_be_is_a_wrong_call(self, words, cause, run, tmp_path):
        name, *options = words.split()
        assert cause in run("export", FINISHED, tmp_path / name, *options, status=2)
        assert not list(tmp_path.iterdir())

    def test_a_turn_past_the_end_is_a_wrong_call(self, run, tmp_path):
        assert "last turn is 18" in run("export", FINISHED, tmp_path / "out.txt", "--turn", 19, status=2)
        assert not list(tmp_path.iterdir())

    def test_the_record_is_never_written_over(self, run, tmp_path):
        shutil.copy(FINISHED, tmp_path / "game.txt")
        os.link(tmp_path / "game.txt", tmp_path / "same.txt")
        for out in ("game.txt", "same.txt"):
            assert "the record itself" in run("export", tmp_path / "game.txt", tmp_path / out, status=2)
        assert (tmp_path / "game.txt").read_bytes() == FINISHED.read_bytes()

    def test_nor_is_another_record_though_an_old_story_is(self, run, tmp_path):
        shutil.copy(UNFINISHED, tmp_path / "game.txt")
        assert "holds a recorded game" in run("export", FINISHED, tmp_path / "game.txt", status=2)
        assert (tmp_path / "game.txt").read_bytes() == UNFINISHED.read_bytes()
        for _ in range(2):
            run("export", FINISHED, tmp_path / "story.txt")

    @pytest.mark.parametrize("suffix", [".txt", ".jsonl", ".png", ".gif"])
    def test_an_out_that_cannot_be_written_is_named(self, suffix, run, tmp_path):
        (tmp_path / f"folder{suffix}").mkdir()
        for out in (tmp_path / "gone" / f"out{suffix}", tmp_path / f"folder{suffix}"):
            assert f"{out}: " in run("export", path_of("eternity-mid-turn"), out, "--turn", 1, status=1)

    def test_a_damaged_record_leaves_out_as_it_was(self, run, damaged, tmp_path):
        (tmp_path / "out.txt").write_text("old")
        assert "line 12" in run("export", damaged, tmp_path / "out.txt", status=1)
        assert (tmp_path / "out.txt").read_text() == "old"


class TestAnalyse:
    def test_it_reports_on_each_player(self, run):
        assert all(word in run("analyse", UNFINISHED) for word in ("Fire", "Air", "Luck", "Skill", "Mistakes"))

    def test_it_keeps_the_secrets_of_an_unfinished_game(self, run):
        players = json.loads(run("analyse", UNFINISHED, "--json"))["players"]
        assert (players["fire"]["accuracy"] is None, players["air"]["accuracy"] is None) == (True, False)

    def test_a_damaged_record_is_a_bad_file(self, run, damaged):
        assert "line 12" in run("analyse", damaged, status=1)


class TestSimulate:
    def test_the_report_agrees_with_the_records(self, run, tmp_path):
        report = json.loads(run(*QUICK_GAMES, "--seed", 5, "--record", tmp_path / "new" / "folder", "--json"))
        matches = [Match.load(path) for path in (tmp_path / "new" / "folder").iterdir()]
        assert (report["games"], report["unfinished"], len({match.setup.seed for match in matches})) == (12, 0, 12)
        assert report["wins"] == Counter(winner for match in matches for winner in match.winners)
        assert report["actions"] == sum(match.length for match in matches)
        assert {match.setup.starter for match in matches} == {"water"}

    def test_names_levels_and_options_reach_the_report_and_the_records(self, run, tmp_path):
        words = ["--players", "fire=average:1,air=average:4", "--name", "Fire=A=b, C", "--option", "Tokens_To_Win = 1"]
        report = json.loads(run("simulate", *words, "--games", 1, "--seed", 1, "--record", tmp_path, "--json"))
        (match,) = map(Match.load, tmp_path.iterdir())
        assert report["players"] == match.players == {"fire": "average:1", "air": "average"}
        assert report["names"] == match.names == {"fire": "A=b, C"}
        assert (report["options"], match.options["tokens_to_win"]) == (match.options, 1)

    @pytest.mark.parametrize(
        ("words", "cause"),
        [
            ("--option tokens_to_win=2", "Eternal has no option 'tokens_to_win'; it has copies"),
            ("--option wilds=17", "from 0 to 16"),
            ("--option ask_again", "false or true, not ''"),
            ("--option wilds=1 --option wilds=2", "given twice"),
            ("--name fire=Al", "has no seat"),
            ("--name air=Al --name air=Bo", "given twice"),
        ],
    )
    def test_a_bad_name_or_option_is_a_wrong_call(self, run, words, cause):
        assert cause in run(*QUICK_GAMES, *words.split(), status=2)

    def test_a_seed_gives_the_same_games_whatever_the_jobs(self, run, tmp_path, monkeypatch):
        monkeypatch.setattr(os, "cpu_count", lambda: 3)
        reports = [run(*QUICK_GAMES, "--seed", 5, "--jobs", jobs, "--record", tmp_path / jobs) for jobs in "13"]
        records = [{path.name: path.read_bytes() for path in (tmp_path / jobs).iterdir()} for jobs in "13"]
        assert (reports[0], records[0]) == (reports[1], records[1])

    def test_another_seed_gives_other_games_which_replace_none(self, run, tmp_path):
        for seed in (5, 6):
            run(*QUICK_GAMES, "--seed", seed, "--record", tmp_path)
        assert len({Match.load(path).setup.seed for path in tmp_path.iterdir()}) == 24

    def test_without_a_seed_it_tells_the_one_that_it_chose(self, run):
        report = run(*QUICK_GAMES, "--json")
        assert run(*QUICK_GAMES, "--json", "--seed", json.loads(report)["seed"]) == report

    def test_the_default_table_is_four_computers_at_eternity(self, run):
        report = json.loads(run("simulate", "--games", 1, "--seed", 1, "--json"))
        assert (report["game"], sorted(report["wins"].values())) == ("eternity", [0, 0, 0, 1])

    def test_a_game_stopped_at_the_limit_is_unfinished_and_still_recorded(self, run, tmp_path, monkeypatch):
        monkeypatch.setattr("remake.cli.simulate.play_out", partial(play_out, most_actions=40))
        report = json.loads(run("simulate", "--players", "fire,air", "--games", 2, "--record", tmp_path, "--json"))
        assert (report["unfinished"], report["wins"]) == (2, {"fire": 0, "air": 0})
        assert [Match.load(path).length for path in tmp_path.iterdir()] == [40, 40]

    def test_a_file_is_no_folder_for_records(self, run):
        assert "needs a folder" in run(*QUICK_GAMES, "--record", FINISHED, status=1)

    def test_a_terminal_gets_a_progress_bar_on_standard_error(self, capsys, monkeypatch):
        monkeypatch.setattr("sys.stderr.isatty", lambda: True)
        assert main([*map(str, QUICK_GAMES), "--json"]) == 0
        out, err = capsys.readouterr()
        assert ("12/12" in err, json.loads(out)["games"]) == (True, 12)


class TestMonitors:
    def test_they_are_listed_as_a_table_or_as_json(self, run, monkeypatch):
        monkeypatch.setattr("remake.cli.monitors.list_monitors", lambda: [Monitor(1, "DP\x1b1", -640, 0, 640, 480)])
        assert run("monitors").splitlines()[1].split() == ["1", r"DP\x1b1", "-640", "0", "640", "480"]
        listed = {"number": 1, "name": "DP\x1b1", "x": -640, "y": 0, "width": 640, "height": 480}
        assert json.loads(run("monitors", "--json")) == [listed]

    def test_a_missing_display_exits_1(self, run, monkeypatch):
        def none():
            raise NoDisplay

        monkeypatch.setattr("remake.cli.monitors.list_monitors", none)
        assert "display" in run("monitors", status=1)


def test_even_an_unforeseen_error_is_one_line(run, monkeypatch):
    monkeypatch.setattr(Match, "load", lambda path: 1 // 0)
    assert "unexpected ZeroDivisionError" in run("verify", FINISHED, status=1)
