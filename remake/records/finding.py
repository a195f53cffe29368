"""Finding the record in a file or a paste, among greetings, quotation marks, a chat's prefixes and older replies."""

import re
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from remake.records.errors import RecordError
from remake.records.format import TITLE, EndMarker
from remake.records.lines import BLANKS, NEW_LINE, Lines, plain, tidied
from remake.records.reader import Reader, Summary, ending_in, read_text
from remake.records.setup import Setup
from remake.records.sharing import has_code

_MOST_RECORDS = 1000  # that are compared, in a long thread of replies
_LONGEST_PREAMBLE = 100_000
_LONGEST_PREFIX = 100

_GAP = rf"[{BLANKS}]*"
_WRAP = rf"[>\n{BLANKS}]*"
_TITLE = re.compile(rf"eternity{_WRAP}record{_WRAP},{_WRAP}format{_WRAP}([0-9]{{1,9}})")
_HEADER_LINE = re.compile(rf"{NEW_LINE}game{_GAP}:")
_TURN_LINE = re.compile(rf"{NEW_LINE}[0-9]+\.[^\[\n]*\[[0-9a-f]+\]")
_ENDING_LINE = re.compile(rf"{NEW_LINE}(end{_GAP}:[^\n]*)")

# Matched with the text after a title
_PREFIXED_HEADER = re.compile(rf"[^\n]*\n+([^\n]{{1,{_LONGEST_PREFIX}}}?)game:")
_HEADER_ON_THE_SAME_LINE = re.compile(rf"{_GAP}game:")
_FIELDS = "game|rules|seed|date|players|starts|name|options|position|battle|note|end"
_LOST_LINE_END = re.compile(rf"(?=(?:{_FIELDS}):)| (?=[0-9]+\. )")
_DIGITS = re.compile("[0-9]+")


class Found(NamedTuple):
    reader: Reader
    summary: Summary | None  # what its two ends say, unless they are damaged
    rival: RecordError | None  # another game in the same text, which must not be lost unnoticed


class _Candidate(NamedTuple):
    version: int
    line: int  # of its title
    text: str  # all after the title, up to the next candidate

    def reader(self) -> Reader:
        return Reader(self.version, Lines(self.text, self.line))

    def summary(self) -> Summary | None:
        try:
            return self.reader().summary()
        except RecordError:
            return None

    def has_header(self) -> bool:
        lines = Lines(self.text, self.line)
        try:
            return lines.next().startswith("game:") and lines.next().startswith("rules:")
        except RecordError:
            return False

    def game(self) -> tuple[Setup, list[str]]:
        reader = self.reader()
        actions = [action for turn in reader.turns() for action in turn.actions]
        reader.ending()
        return reader.setup, actions


def find_record(text: str) -> Found:
    """Of several stages of one game, as in a thread of replies, this is the latest."""
    text = plain(text)
    chosen, rival = _choice_among(_records_in(text))
    summary = chosen.summary()
    return Found(chosen.reader(), summary, rival or (summary and _headless_rival(text, summary.ending)))


def summarise(text: str) -> Summary:
    chosen, _ = _choice_among(_records_in(plain(text)))
    return chosen.reader().summary()


def holds_a_record(path: Path) -> bool:
    """Even a damaged one, or one of a later release, which nothing else should be written over."""
    try:
        return path.is_file() and (has_code(text := read_text(path)) or has_header(text))
    except (OSError, RecordError):
        return False


def has_header(text: str) -> bool:
    return _TITLE.search(text := plain(text)) is not None and any(each.has_header() for each in _records_in(text))


def _records_in(text: str) -> list[_Candidate]:
    """Other text may mention a record's title, so where there are several, only those with a header count."""
    titles = list(islice(_TITLE.finditer(text), _MOST_RECORDS))
    if not titles:
        raise _why_no_record(text)
    if len(titles) > 1:
        headed = [title for title, each in zip(titles, _cut_at(titles, text), strict=True) if each.has_header()]
        titles = headed or titles[-1:]
    return _cut_at(titles, text)


def _cut_at(titles: list[re.Match[str]], text: str) -> list[_Candidate]:
    candidates = []
    line = counted = 0
    for title, stop in zip(titles, [*(each.start() for each in titles[1:]), len(text)], strict=True):
        line, counted = line + text.count("\n", counted, title.end()), title.end()
        before = text[max(title.start() - 2 * _LONGEST_PREFIX, 0) : title.start()].rpartition("\n")[2]
        candidates.append(_Candidate(int(title[1]), line, _restored(text[title.end() : stop], before)))
    return candidates


def _restored(body: str, before_title: str) -> str:
    """Undo what a chat does: join all lines into one, or put the same name before each, with a time that changes."""
    if _HEADER_ON_THE_SAME_LINE.match(body):
        return _LOST_LINE_END.sub("\n", body)
    prefixed = _PREFIXED_HEADER.match(body)
    if prefixed and not prefixed[1].startswith("#"):
        prefix = _DIGITS.pattern.join(map(re.escape, _DIGITS.split(prefixed[1].rstrip())))
        if re.match(prefix, before_title):
            return re.sub(f"\n{prefix}", "\n", body)
    return body


def _choice_among(candidates: list[_Candidate]) -> tuple[_Candidate, RecordError | None]:
    if chosen := candidates[0] if len(candidates) == 1 else _latest_stage(candidates):
        return chosen, None
    cause = "a second record begins here, which is no earlier turn of the same game; open or paste one at a time"
    return candidates[0], RecordError(cause, candidates[1].line)


def _latest_stage(candidates: list[_Candidate]) -> _Candidate | None:
    """The one that all the others lead up to, if there is one."""
    try:
        stages = sorted(((each.game(), each) for each in candidates), key=lambda stage: len(stage[0][1]))
    except RecordError:
        return None
    (setup, actions), latest = stages.pop()
    for (other_setup, other_actions), _ in stages:
        if other_setup != setup or other_actions != actions[: min(len(other_actions), len(actions) - 1)]:
            return None
    return latest


def _headless_rival(text: str, own: EndMarker) -> RecordError | None:
    """Where the newer of two records has lost its first lines, its end marker still shows."""
    for marker in islice(_ENDING_LINE.finditer(text), _MOST_RECORDS):
        other = ending_in(tidied(marker[1]))
        if other and other.turns > own.turns:
            cause = "a second, longer record ends here, but its first lines are missing or damaged"
            return RecordError(cause, text.count("\n", 0, marker.start() + 1))
    return None


def _why_no_record(text: str) -> RecordError:
    if text.isspace():
        return RecordError("this is empty, and not a record")
    if re.search(r"[\0-\b]", text):
        return RecordError("this is not text, and so not a record")
    start = f"“{TITLE} …”"
    if header := _HEADER_LINE.search(text, 0, _LONGEST_PREAMBLE):
        line = max(text[: header.start()].rstrip().count("\n"), 1)
        return RecordError(f"this is not a record as it stands: its first line, {start}, is missing or damaged", line)
    if _TURN_LINE.search(text, 0, _LONGEST_PREAMBLE):
        return RecordError(f"this is not a record but the later part of one; the lines from {start} on are missing", 1)
    return RecordError(f"this is not a record, which begins with {start}", 1)
