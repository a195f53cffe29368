"""Ordinary variants of a record read the same, and damage is never read as another game."""

import codecs
import contextlib
import re
import textwrap
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from remake import Match, RecordError
from remake.core.chance import Generator
from remake.players.autoplay import play_out
from remake.records import format as record
from remake.records import ledger, reader
from remake.records.finding import summarise
from tests.records.samples import rewritten, sample, text_of

TEXTS = [text_of(name) for name in ("eternal-eight", "eternal-mid-turn", "eternity-mid-turn", "eternal-resigned")]
TEXTS += [text_of("eternal-rematch")]
ORIGINALS = {text: Match.from_text(text) for text in TEXTS}
REWRITTEN = {text: match.to_text() for text, match in ORIGINALS.items()}
TEXT = text_of("eternity-mid-turn")

seeded = settings(max_examples=80, derandomize=True, deadline=None, database=None)
texts = st.sampled_from(TEXTS)
letters = st.sampled_from("0123456789abcdefwOMI .,:=-[]#>\n\r\t\0\x1b\x85\ud800éİ²٣😀")


def header_lines(text):
    return text.count("\n", 0, text.index("\n1. ") + 1)


def refusal(text):
    with pytest.raises(RecordError) as caught:
        Match.from_text(text)
    return caught.value


def loaded(data, folder):
    (folder / "game.eternity").write_bytes(data)
    return Match.load(folder / "game.eternity")


class TestVariants:
    @pytest.mark.parametrize(
        "vary",
        [
            pytest.param(lambda text: text.replace("\n", "\r\n"), id="Windows line ends"),
            pytest.param(lambda text: text.replace("\n", "\r"), id="classic Mac line ends"),
            pytest.param(lambda text: text.replace("\n", "\r\r\n"), id="line ends converted twice"),
            pytest.param(lambda text: text.replace("\n", "\u2028"), id="Unicode line ends"),
            pytest.param(str.rstrip, id="no last line end"),
            pytest.param(str.upper, id="capitals"),
            pytest.param(str.lower, id="small letters"),
            pytest.param(lambda text: text.replace(" ", " \t "), id="extra spaces and tabs"),
            pytest.param(lambda text: text.replace(" ", "\xa0"), id="spaces that don't break"),
            pytest.param(lambda text: re.sub("([,:=.])", r" \1 ", text), id="spaces round the marks"),
            pytest.param(lambda text: text.replace(", ", ","), id="no space after a comma"),
            pytest.param(lambda text: text.replace("\n", "\n\n \n"), id="blank lines"),
            pytest.param(lambda text: text.replace("\n", " # 1. end: [x]\n# seed: 5\n"), id="comments"),
            pytest.param(lambda text: f"Hi,\nEternity record, format 1 is below.\ngame: on\n{text}", id="text above"),
            pytest.param(lambda text: f"{text}\n-- \nSent from my Newton\n", id="a signature"),
            pytest.param(lambda text: textwrap.indent(text, "> > "), id="quoted in a reply"),
            pytest.param(lambda text: re.sub(r"(?m)^(\d+\..{12,}?) ", "\\1\n", text), id="long turns wrapped"),
        ],
    )
    def test_a_record_reads_the_same_with(self, vary):
        for text in TEXTS:
            assert vary(text) != text
            assert Match.from_text(vary(text)).to_text() == REWRITTEN[text]
            assert summarise(vary(text)) == summarise(text)
            assert summarise(text)[::2] == (ORIGINALS[text].setup, ORIGINALS[text].notes)

    @pytest.mark.parametrize("mark", ["", "\ufeff"])
    @pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
    def test_a_file_reads_the_same_in_any_encoding(self, mark, encoding, tmp_path):
        assert loaded(f"{mark}Voilà!\n{TEXT}".encode(encoding), tmp_path).to_text() == REWRITTEN[TEXT]

    @pytest.mark.parametrize(
        "encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252", "cp1251", "mac-roman", "shift-jis"]
    )
    def test_names_outlast_any_encoding(self, encoding, tmp_path):
        text = text_of("eternity-friends")
        assert loaded(text.encode(encoding, "replace"), tmp_path).to_text() == rewritten("eternity-friends")

    def test_text_above_the_header_may_be_in_an_old_encoding(self, tmp_path):
        assert loaded(f"Voilà — “my game”\n{TEXT}".encode("mac-roman"), tmp_path).to_text() == REWRITTEN[TEXT]

    @seeded
    @given(texts, st.integers(0, 1 << 32))
    def test_any_mixture_of_variants_reads_the_same(self, text, seed):
        pick = Generator(seed).choice
        forms = {" ": [" ", "\t", "  "], "\n": ["\n", "\r\n", "\r", " \n\n\t", " # a, b\n", "\n#\n"]}
        varied = "".join(pick(forms.get(letter, [letter.lower(), letter.upper()])) for letter in text)
        assert Match.from_text(varied).to_text() == REWRITTEN[text]

    def test_a_game_with_no_action_yet_is_a_record_too(self):
        match = Match.new("eternal", ["water", "air"], (1 << 64) - 1)
        assert Match.from_text(match.to_text()).setup == match.setup
        assert refusal(match.to_text().replace("starts: water", "starts: air")).line == 9


class TestDamage:
    @staticmethod
    def check(text, damaged, first_line):
        """Either the damage was harmless, or the error names a line from there on and keeps only true turns."""
        try:
            match = Match.from_text(damaged)
        except RecordError as error:
            kept = error.intact.actions if error.intact else []
            assert kept == ORIGINALS[text].actions[: len(kept)]
            assert (error.intact.turn_count if error.intact else 0) >= min(
                first_line - 1 - header_lines(text), ORIGINALS[text].turn_count
            )
            assert error.line is None or str(error).startswith(f"line {error.line}: ")
            assert str(error).isprintable()
            return error
        assert match.to_text() == REWRITTEN[text]
        return None

    @seeded
    @given(texts, st.integers(0, 1 << 32), letters)
    def test_a_typo_is_never_another_game(self, text, seed, letter):
        chance = Generator(seed)
        place = chance.below(len(text))
        line = text.count("\n", 0, place) + 1
        for typed, skipped in ((letter, 1), (letter, 0), ("", 1)):
            error = self.check(text, text[:place] + typed + text[place + skipped :], line)
            is_in_a_note = text.splitlines()[line - 1].startswith("note")  # which shows at the end marker
            if error and line > header_lines(text) and not is_in_a_note:
                assert abs(error.line - line) <= 1  # the typo may have split, joined or hidden its line

    @seeded
    @given(texts, st.data())
    def test_lost_doubled_and_swapped_lines_are_never_another_game(self, text, data):
        lines = text.splitlines(keepends=True)
        first, second = sorted(data.draw(st.tuples(*[st.integers(0, len(lines) - 1)] * 2)))
        swapped = list(lines)
        swapped[first], swapped[second] = lines[second], lines[first]
        for damaged in (swapped, lines[:first] + lines[second + 1 :], lines[: second + 1] + lines[first:]):
            self.check(text, "".join(damaged), first + 1)

    @seeded
    @given(texts, st.integers(0, 900), st.integers(0, 50), st.lists(letters, max_size=30).map("".join))
    def test_any_text_in_place_of_any_part_is_never_another_game(self, text, place, length, noise):
        self.check(text, text[:place] + noise + text[place + length :], 1)

    def test_a_cut_anywhere_is_noticed_and_the_turns_before_it_are_kept(self):
        for place in range(1, len(TEXT) - 1, 3):
            assert self.check(TEXT, TEXT[:place], TEXT.count("\n", 0, place) + 1)

    def test_a_file_of_utf_16_cut_inside_a_letter_keeps_its_turns(self, tmp_path):
        with pytest.raises(RecordError) as caught:
            loaded(TEXT.encode("utf-16")[:-41], tmp_path)
        assert caught.value.intact.turn_count == 17

    @pytest.mark.parametrize(
        ("old", "new", "line", "cause", "turns_kept"),
        [
            ("format 1", "format 4", 1, "record format version 4 is newer", 0),
            ("format 1", "format 0", 1, "no record format version 0", 0),
            ("Eternity record", "Eternity reocrd", 1, "not a record", 0),
            ("game: eternity", "game: chess", 2, "no game 'chess'", 0),
            ("rules: 1", "rules: 2", 3, "rules version 2 is newer", 0),
            ("seed: 1999\n", "", 4, "expected “seed:”, not 'date: ", 0),
            ("seed: 1999", "seed: -1", 4, "a whole number", 0),
            ("seed: 1999", f"seed: {1 << 64}", 4, "a seed is", 0),
            ("seed: 1999", "seed: 2000", 9, "the header’s seed, date or players", 0),
            ("-12-25", "-13-25", 5, "expected a date", 0),
            ("-12-25", "-12-24", 9, "the header’s seed, date or players", 0),
            ("air=average", "air=genius", 6, "no player 'genius'", 0),
            ("air=average", "air=human", 9, "the header’s seed, date or players", 0),
            ("starts: fire", "starts: air", 7, "'air' cannot start", 0),
            ("move O12 O18", "move O12 O19", 13, "'move o12 o19' is not legal for air in turn 5", 4),
            ("move O12 O18", "pass", 13, "turn 5 does not match its checksum", 4),
            ("move O12 O18", "move O12 O18, draw", 13, "belongs to turn 6", 4),
            ("[d23d7321]", "[d23d7321] Nice!", 13, "'nice!' follows the turn’s checksum", 4),
            (" [d23d7321]", "", 13, "expected a turn’s number, actions and checksum", 4),
            ("5. draw, move O12 O18 [d23d7321]\n", "", 13, "expected turn 5, not 6", 4),
            ("17. draw, energy I2, move I2 void [76d2b6bb]\n", "", 25, "end marker does not fit", 16),
            ("unfinished", "won by fire", 26, "end marker does not fit", 17),
            ("end: 17 turns, unfinished [76d2b6bb]\n", "", 25, "cut short", 17),
        ],
    )
    def test_the_error_names_the_line_and_the_cause(self, old, new, line, cause, turns_kept):
        error = refusal(TEXT.replace(old, new))
        assert cause in str(error)
        assert (error.line, error.intact.turn_count if error.intact else 0) == (line, turns_kept)

    def test_lines_are_numbered_as_an_editor_shows_them(self):
        assert refusal("Hello\r\n\r\n# note\r\n" + TEXT.replace("O18 [", "O19 [").replace("\n", "\r\n")).line == 16

    def test_the_intact_turns_can_be_played_on_and_saved(self):
        match = refusal(TEXT.replace("move O12 O18", "pass")).intact
        match.play("draw")
        assert Match.from_text(match.to_text()).actions == [*ORIGINALS[TEXT].actions[:8], "draw"]

    def test_a_second_record_in_the_file_is_not_lost_unnoticed(self):
        error = refusal(TEXT + TEXT)
        assert (error.line, "a second record" in str(error)) == (27, True)


class TestLimits:
    @pytest.mark.parametrize(
        ("data", "cause"),
        [
            (b"", "empty"),
            (codecs.BOM_UTF8 + b" \r\n", "empty"),
            (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not text"),
            (bytes(1000), "not text"),
            (b'{"game": "eternity"}', "not a record"),
        ],
    )
    def test_what_is_no_record_is_refused_as_that(self, data, cause, tmp_path):
        with pytest.raises(RecordError, match=cause):
            loaded(data, tmp_path)

    def test_a_file_may_be_8_mb_and_no_more(self, tmp_path):
        assert loaded(TEXT.encode().ljust(8 << 20), tmp_path).turn_count == 17
        with pytest.raises(RecordError, match="8 MB"):
            loaded(TEXT.encode().ljust((8 << 20) + 1), tmp_path)

    def test_too_many_actions_are_refused_before_any_is_played(self):
        error = refusal(TEXT.replace("17. draw,", "17. " + "draw, " * 200_000))
        assert ("200,000 actions" in str(error), error.intact) == (True, None)

    def test_commas_in_comments_and_in_other_text_are_no_actions(self):
        commas = "," * 300_000
        assert (
            Match.from_text(commas + "\n" + TEXT.replace("\n\n", f"\n#{commas}\n") + commas).to_text()
            == REWRITTEN[TEXT]
        )

    def test_saving_and_loading_have_the_same_limit(self, monkeypatch, tmp_path):
        match = sample("eternity-mid-turn")
        for module in (record, reader):
            monkeypatch.setattr(module, "MOST_ACTIONS", match.length)
        match.save(tmp_path / "long.eternity")
        match.play("token 0")
        with pytest.raises(RecordError, match="actions at most"):
            match.save(tmp_path / "long.eternity")
        assert Match.load(tmp_path / "long.eternity").length == match.length - 1

    @pytest.mark.parametrize(
        "filler",
        [" ", ">", "\n", "> \n", "#\n", "a ", "[", "\neternity record ,", "eternity record,format 1\n", "\nend:"],
    )
    @pytest.mark.parametrize("start", ["", TEXT[: TEXT.index("draw")]], ids=["alone", "after a header"])
    def test_a_megabyte_of_one_thing_is_refused_in_little_memory(self, start, filler):
        text = start + filler * ((1 << 20) // len(filler))
        assert peak_memory(text) < 8 * len(text)

    def test_memory_for_loading_grows_in_proportion_to_the_record(self):
        match = Match.new("eternity", ["fire", "air"], 1, {"fire": "random", "air": "random"})
        peaks = []
        for length in (250, 1000):
            play_out(match, length)
            peaks.append(peak_memory(match.to_text()))
        assert 2 < peaks[1] / peaks[0] < 5

    def test_each_turns_checksum_is_worked_out_once_however_often_a_game_is_saved(self, monkeypatch):
        calls, honest = [], record.turn_checksum
        monkeypatch.setattr(ledger, "turn_checksum", lambda *values: calls.append(1) or honest(*values))
        match = sample("eternity-two").branch({})
        for _ in range(5):
            match.to_text()
        assert match.turn_count <= len(calls) < match.turn_count + 15


def peak_memory(text):
    tracemalloc.start()
    try:
        with contextlib.suppress(RecordError):
            Match.from_text(text)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
