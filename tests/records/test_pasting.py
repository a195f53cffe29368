"""A record is found among whatever a mail or a chat puts round it, and an older one never opens in its place."""

import re
import textwrap

import pytest

from remake import Match, RecordError
from remake.records.finding import holds_a_record, summarise
from tests.records.samples import rewritten, sample, text_of

NAMES = ("eternity-mid-turn", "eternal-resigned", "eternity-friends", "eternal-rematch")


def quoted(text):
    return textwrap.indent(text, "> ", lambda line: True)


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width, break_long_words=False) for line in text.splitlines())


def in_a_chat(text):
    return "".join(f"[9:{58 + n // 7}] bob#12: {line}\n" for n, line in enumerate(text.splitlines()))


def earlier(name, actions):
    match = sample(name)
    match.seek(actions)
    match.drop_rest()
    return match.to_text()


def refusal(text):
    with pytest.raises(RecordError) as caught:
        Match.from_text(text)
    return str(caught.value)


@pytest.mark.parametrize(
    "paste",
    [
        pytest.param("Your move: {}".format, id="after a greeting"),
        pytest.param("[10:32] Bob#1234: {}".format, id="after a chat's prefix"),
        pytest.param(in_a_chat, id="with a chat's prefix on every line"),
        pytest.param("```text\n{}```".format, id="in a code fence"),
        pytest.param(lambda text: f"```{text.strip()}```", id="in a fence on its own lines"),
        pytest.param(lambda text: f'"{text.strip()}"', id="in quotation marks"),
        pytest.param(lambda text: f"He wrote “{text.strip()}”.", id="in curly ones"),
        pytest.param(lambda text: f"{text.strip()} and good luck, my friend: 1. win", id="with words after its end"),
        pytest.param("\u200b\u200e\u2060{}".format, id="after invisible characters"),
        pytest.param(lambda text: text.replace("\n", "\u202c\n\u202a"), id="with some on every line"),
        pytest.param("ï»¿{}".format, id="after a byte-order mark read wrongly"),
        pytest.param(lambda text: re.sub("(players: .*?,) ", "\\1\n", text), id="with its players wrapped"),
        pytest.param(lambda text: quoted(wrapped(f"Here at last is our {text}", 28)), id="wrapped narrow and quoted"),
        pytest.param(lambda text: textwrap.indent(text, "| "), id="quoted with bars"),
        pytest.param(lambda text: " ".join(text.split()), id="all on one line"),
        pytest.param("Subject: Eternity record, format 1\n\n{}".format, id="under a subject that names it"),
        pytest.param(lambda text: textwrap.indent(text_of("eternal-tie"), "# ") + text, id="under one commented out"),
    ],
)
def test_a_pasted_record_is_the_same_game(paste):
    for name in (*NAMES, "eternity-battle"):
        text = text_of(name)
        assert Match.from_text(paste(text)).to_text() == rewritten(name)
        assert summarise(paste(text)) == summarise(text)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "thread",
    [
        "Your move: {new}\nAnn wrote:\n{quoted}",
        "{quoted}\nYour move: {new}",
        "{new}\n-----Original Message-----\n{old}",
    ],
)
def test_of_several_turns_of_one_game_the_latest_opens(name, thread):
    new, old, oldest = text_of(name), earlier(name, 7), earlier(name, 0)
    opened = Match.from_text(thread.format(new=new, old=old, quoted=quoted(old + quoted(oldest))))
    assert opened.to_text() == rewritten(name)


def test_two_games_or_two_lines_of_play_are_told_to_be_two():
    other_line = sample(NAMES[0])
    other_line.seek(3)
    other_line.play("pass")
    for other in (text_of("eternal-tie"), other_line.to_text()):
        assert "line 27: a second record" in refusal(f"Your move: {text_of(NAMES[0])}{quoted(other)}")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text.replace("Eternity rec", ""), "a second, longer record ends here"),
        (lambda text: text.replace("game: eternity\n", ""), "a second, longer record ends here"),
        (lambda text: text[text.index("\n9. ") :], "a second, longer record ends here"),
        (lambda text: text[: text.index("\n9. ")], "cut short"),
        (lambda text: text.replace("9. draw", "9. drew"), "'drew' is not legal"),
    ],
)
def test_an_older_record_never_opens_in_place_of_a_damaged_newer_one(spoil, cause):
    assert cause in refusal(f"{spoil(text_of(NAMES[0]))}\n{quoted(earlier(NAMES[0], 7))}")


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        (lambda text: text.partition("\n")[2], "its first line, “Eternity record, format …”, is missing"),
        (lambda text: text[text.index("\n9. ") :], "the later part of one"),
        (lambda text: text[: text.index("\n9. ")], "cut short"),
        (lambda text: text.replace("format 1", "format 9"), "update Eternity"),
    ],
)
def test_a_paste_that_cannot_be_read_is_told_why(part, cause):
    assert cause in refusal(part(text_of(NAMES[0])))


def test_a_damaged_or_newer_record_is_still_one_not_to_be_written_over(tmp_path):
    text, path = text_of(NAMES[0]), tmp_path / "game.txt"
    for held, is_record in (
        (text[:200], True),
        (f"Hi! {text}".replace("format 1", "format 9"), True),
        ("Notes on the Eternity record, format 1\nIt is text.", False),
        ("", False),
    ):
        path.write_text(held, encoding="utf-16")
        assert holds_a_record(path) == is_record
