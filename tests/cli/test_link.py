import pytest

from remake import Match
from remake.cli import main
from tests.records.samples import path_of, sample

FINISHED = str(path_of("eternal-tie"))
CODE = sample("eternal-tie").to_code()


@pytest.mark.parametrize(
    ("options", "line"),
    [([], CODE), (["--site", "https://example.org/play/", "--turn", "7"], f"https://example.org/play/#{CODE}-turn7")],
)
def test_it_prints_one_line(options, line, capsys):
    assert (main(["link", FINISHED, *options]), *capsys.readouterr()) == (0, f"{line}\n", "")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ([str(path_of("eternal-mid-turn"))], 0, "every secret"),
        ([str(path_of("eternal-rematch"))], 1, "until it is over"),
        ([FINISHED, "--site", "example.org"], 2, "looks like https://"),
        ([FINISHED, "--turn", "41"], 2, "past the end"),
        ([CODE[:-9]], 1, "cut short"),
    ],
)
def test_it_says_what_is_wrong(arguments, status, words, capsys):
    assert main(["link", *arguments]) == status
    out, err = capsys.readouterr()
    assert (words in err, bool(out)) == (True, status == 0)


def test_every_command_takes_a_link_in_a_file_or_in_place_of_one(tmp_path):
    link, out = f"https://example.org/#{CODE}", tmp_path / "story.txt"
    (file := tmp_path / "mail.txt").write_text(f"Look:\n> {link[:40]}\n> {link[40:]}\n")
    for game in (link, str(file)):
        for call in (["verify", game], ["export", game, str(out)], ["analyse", game, "--at", "0"], ["link", game]):
            assert main(call) == 0
    assert Match.load(file).winners == ["earth", "water"]
