import contextlib
import errno
import json
import platform
import re
import signal
import socket
import sys
from pathlib import Path
from unittest import mock

import pytest

from remake import Match
from remake.cli import main, serve
from remake.hosts.browser import LOOPBACK
from remake.hosts.browser.tunnel import installation
from remake.storage.folders import home
from remake.storage.library import Library
from tests.app.friends.games import play_out, short_game
from tests.app.friends.owner import Owner
from tests.hosts.browser.rig import wait_until
from tests.storage.games import library_of, replayed
from tools.browsers.bare_page import BarePage
from tools.browsers.serving import serving
from tools.user import User


def records():
    return Library(home().games).paths()


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command until it has printed its links. `meanwhile` gets the hosting, in place of the loop."""
    monkeypatch.setattr(serve.gc, "freeze", lambda: None)

    def run(*arguments, meanwhile=lambda hosting: None):
        monkeypatch.setattr(serve, "keep_ticking", lambda tick: (tick(), meanwhile(tick.__self__._hosting), tick()))
        status = main(["serve", "--listen", LOOPBACK, *map(str, arguments)])
        return status, *capsys.readouterr()

    return run


def links_of(outcome):
    status, out, err = outcome
    assert status == 0, err
    return json.loads(out)


def test_a_killed_host_loses_nothing_and_comes_back_with_the_same_links():
    with serving("--game", "eternal", "--port", 0) as first, contextlib.closing(BarePage(first.links["fire"])) as page:
        page.press("4", command=True)
        wait_until(lambda: "Your turn" in page.title, page.read)
        page.press("d")
        wait_until(lambda: Match.load(records()[0]).length, page.read)
    (record,) = records()
    with serving(record) as second, contextlib.closing(BarePage(first.links["fire"])) as page:
        assert second.links == first.links
        wait_until(lambda: "Your turn" in page.title, page.read)
        if sys.platform != "win32":
            second.process.send_signal(signal.SIGINT)
            assert second.process.wait() == 130
            told = second.process.stderr.read()
            assert "Fire has come" in told
            assert "#" not in told
            assert "warning" not in told
    assert [Match.load(path).actions for path in records()] == [["draw deck"]]


def test_json_names_a_link_for_each_human_and_one_to_watch(run):
    status, out, err = run("--players", "fire=human,air=average:2,water", "--port", 0, "--json")
    links = json.loads(out)
    assert (status, out.count("\n"), list(links), list(links["seats"])) == (0, 1, ["seats", "watch"], ["fire", "water"])
    assert len({*links["seats"].values(), links["watch"]}) == 3
    (record,) = records()
    match = Match.load(record)
    assert match.notes.friends == ("fire", "water")
    assert match.setup.seed > 10**9
    assert str(record) in err
    assert str(match.setup.seed) not in out + err


def test_people_get_a_table_of_links_with_names_and_the_public_address(run):
    _, out, _ = run("--name", "air=Zoë", "--public-url", "https://example.org/play", "--port", 0)
    assert re.search(r"^Zoë \(Air\) +https://example\.org/play/#\w{26}$", out, re.MULTILINE)
    assert "http://127.0.0.1:" in out


def test_a_port_that_a_killed_host_holds_a_moment_longer_is_waited_for(run, monkeypatch):
    before, real = links_of(run("--port", 0, "--json")), serve.open_server
    refusals = iter([OSError(errno.EADDRINUSE, "In use")] * 2)

    def open_server(*arguments, **options):
        for refusal in refusals:
            raise refusal
        return real(*arguments, **options)

    monkeypatch.setattr(serve, "open_server", open_server)
    assert links_of(run(records()[0], "--json")) == before


def test_a_tunnel_is_announced_used_tested_and_never_stored(run, fake_cloudflared, eternity_home):
    def await_test(hosting):
        wait_until(lambda: hosting.server.reach.has_passed, hosting.server.pump)
        seen.append(hosting.server.reach.tunnel_url)

    seen = []
    status, out, err = run("--tunnel", "--port", 0, "--json", meanwhile=await_test)
    assert (status, json.loads(out)["watch"].partition("#")[0]) == (0, seen[0])
    assert "passes through Cloudflare" in err.splitlines()[0]
    assert f"{seen[0]} has been tested" in err
    assert not any(seen[0].encode() in path.read_bytes() for path in eternity_home.rglob("*") if path.is_file())
    status, out, err = run(records()[0], "--json")
    assert (status, seen[0] in out, "Cloudflare" in err) == (0, False, False)


def test_with_no_cloudflared_the_command_that_installs_it_is_given_and_no_game_begins(run):
    status, out, err = run("--tunnel", "--port", 0)
    assert (status, out, records()) == (1, "", [])
    assert installation(sys.platform, platform.machine()) in err


def test_nor_does_one_begin_if_the_tunnel_gets_no_address(run, fake_cloudflared, monkeypatch):
    monkeypatch.setenv("FAKE_TUNNEL", "offline")
    status, out, err = run("--tunnel", "--port", 0)
    assert (status, out, records(), "no such host" in err) == (1, "", [], True)


def test_a_public_address_that_fails_its_test_only_warns(run):
    def await_test(hosting):
        wait_until(lambda: hosting.server.reach.warnings, hosting.server.pump)

    status, _, err = run("--public-url", "https://example.org/", "--port", 0, meanwhile=await_test)
    assert (status, err.count("warning: The test of https://example.org/ failed")) == (0, 1)


def test_a_given_seed_or_an_old_record_is_accepted_with_a_warning(run, tmp_path):
    Match.new("eternal", ["fire", "air"], players={"air": "average"}).save(tmp_path / "old.eternity")
    for arguments in (["--seed", 1 << 63], [tmp_path / "old.eternity"]):
        status, out, err = run(*arguments, "--port", 0, "--json")
        assert (status, "fire" in json.loads(out)["seats"], "no secret" in err) == (0, True, True)


def test_with_no_address_it_asks_for_all_of_them_and_the_usual_port(monkeypatch):
    monkeypatch.setattr(serve, "open_server", opened := mock.Mock(side_effect=OSError(13, "")))
    assert main(["serve"]) == 1
    assert [(*call.args, call.kwargs["listen"]) for call in opened.call_args_list] == [(1999, None), (0, None)]
    assert not records()


def test_a_link_can_be_revoked_and_a_seat_handed_over_and_back(run):
    before = links_of(run("--port", 0, "--json"))
    (record,) = records()
    after = links_of(run(record, "--new-link", "fire", "--hand-over", "air=defensive:3", "--json"))
    assert after["seats"]["fire"] != before["seats"]["fire"]
    assert (after["seats"]["air"], after["watch"]) == (before["seats"]["air"], before["watch"])
    assert Match.load(record).players == {"fire": "human", "air": "defensive:3"}
    assert links_of(run(record, "--hand-over", "air=human", "--json")) == after
    assert Match.load(record).players["air"] == "human"


def test_a_finished_file_leads_on_to_its_rematch(run, tmp_path):
    def finish_and_agree(hosting):
        play_out(hosting.session)
        hosting.party.agree_to_rematch(["fire", "air"])

    short_game().save(file := tmp_path / "ours.eternity")
    before = links_of(run(file, "--port", 0, "--json", meanwhile=finish_and_agree))
    assert Match.load(file).is_over
    outcome = run(file, "--json")
    assert links_of(outcome) == before
    assert str(records()[0]) in outcome[2]


def test_a_game_whose_port_is_taken_is_not_served_twice(run):
    port = int(re.search(r":(\d+)/", links_of(run("--port", 0, "--json"))["watch"])[1])
    with socket.create_server((LOOPBACK, port)):
        status, out, err = run(records()[0])
    assert (status, out) == (1, "")
    assert f"cannot listen on 127.0.0.1, port {port}" in err


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--public-url", "example.org"], 2, "looks like https://"),
        (["--new-link", "fire"], 2, "give its FILE"),
        (["FILE", "--seed", "0"], 2, "--seed is for a new game"),
        (["FILE", "--new-link", "earth"], 2, "there is no seat"),
        (["FILE", "--hand-over", "air"], 2, "there is no player"),
        (["missing.eternity"], 1, "missing.eternity"),
    ],
)
def test_a_wrong_call_is_explained_and_changes_nothing(run, tmp_path, arguments, status, words):
    short_game().save(file := tmp_path / "ours.eternity")
    before = file.read_bytes()
    outcome = run(*(file if word == "FILE" else word for word in arguments))
    assert outcome[:2] == (status, "")
    assert words in outcome[2]
    assert file.read_bytes() == before
    assert not home().links.exists()


def test_a_game_that_is_being_served_is_refused_to_a_second_serve_and_to_the_window(run):
    def others_try(hosting):
        hosting.session.play("draw deck")
        (record,) = records()
        before, user = record.read_bytes(), User()
        assert main(["serve", str(record), "--listen", LOOPBACK, "--port", "0"]) == 1
        user.click("Continue")
        assert "is being served" in user.texts()[0]
        assert (records(), record.read_bytes()) == ([record], before)

    assert "is being served" in run("--game", "eternal", "--port", 0, meanwhile=others_try)[2]


@pytest.mark.parametrize("actions", [10, None])
def test_serving_the_owners_own_game_changes_nothing_in_it(run, actions):
    (record,) = library_of(replayed("eternal-eight", {"fire": "human"}, actions=actions)).paths()
    before = record.read_bytes()
    assert list(links_of(run(record, "--port", 0, "--json"))["seats"]) == ["fire"]
    assert (records(), record.read_bytes()) == ([record], before)


def test_the_file_that_it_names_is_still_there_after_the_window_has_continued_it(run):
    before = links_of(run("--port", 0, "--json"))
    (record,) = records()
    with contextlib.closing(Owner()) as owner:
        owner.click("Continue")
        owner.hosting.session.play("draw")
    assert links_of(run(record, "--json")) == before
    assert Match.load(record).actions == ["draw"]


def test_a_write_that_was_blocked_is_tried_again(monkeypatch):
    def play(tick):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Path, "replace", mock.Mock(side_effect=PermissionError(13, "Access is denied")))
            tick.__self__._hosting.session.play("draw")
        lengths.append(Match.load(records()[0]).length)
        for _ in range(30):
            tick()
        lengths.append(Match.load(records()[0]).length)

    lengths = []
    monkeypatch.setattr(serve.gc, "freeze", lambda: None)
    monkeypatch.setattr(serve, "keep_ticking", play)
    assert (main(["serve", "--listen", LOOPBACK, "--port", "0"]), lengths) == (0, [0, 1])
