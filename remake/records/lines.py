"""A record's lines, without the comments, blanks, marks of quotation and wrapping that editors and mail add."""

import re

from remake.records.errors import RecordError, quoted
from remake.records.format import check_size

BLANKS = r" \t\v\f\xa0\u2000-\u200a\u202f\u3000"

CODE_MARKER = re.compile("eternity([0-9]{1,3})zq")  # with the version; no words in any language run so

_LINE_ENDS = ("\r\n", "\r", "\x85", "\u2028", "\u2029")
_INVISIBLE = re.compile(r"[\xad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff\ufffc]+")
_LONGEST_LINE = 500
_MOST_WRAPS = 12

# Found in the whole text. Each starts with a fixed character and repeats only sets of characters, never a group,
# which keeps a search of 8 MB quick and small whatever is in it.
NEW_LINE = rf"\n[>{BLANKS}]*"  # mail puts > before the lines of a reply
_ANY_LINE = re.compile(rf"{NEW_LINE}([^>{BLANKS}#\n][^#\n]*)")
_COMMENT = re.compile(r"#[^\n]*")

_SPACE_BY_A_MARK = re.compile(r" (?:(?=[.,:=\[\]])|(?<=[.,:=\[\]] ))")

# Matched with a tidied line
_MAY_GO_ON = re.compile(r"(?:[0-9]|end:)[^\]]*|(?:name|position|note):.*|.*[,:]")
_BEGINS_ANEW = re.compile(r"[0-9]+\.|[a-z]+:")


class Lines:
    """`current` is the line last read, with no needless space, and `number` its place in the file."""

    def __init__(self, text: str, number: int) -> None:
        """The text begins on the line of that number, the rest of which is passed over."""
        self.current, self.number = "", number
        self._text = text
        self._start = self._end = 0  # of the current line

    def next(self) -> str:
        found = _ANY_LINE.search(self._text, self._end)
        if not found:
            raise self.error("the record stops here without its end marker, so it has been cut short")
        self.number += self._text.count("\n", self._start, found.start() + 1)
        self.current, self._start, self._end = tidied(found[1]), found.start() + 1, found.end()
        self._join_wrapped_lines()
        return self.current

    def skip_to(self, pattern: re.Pattern[str]) -> str:
        """Read the next line that begins so."""
        found = pattern.search(self._text, self._end)
        self._end = found.start() if found else len(self._text)
        return self.next()

    def text_before(self, pattern: re.Pattern[str]) -> str:
        """From the current line on, without comments."""
        found = pattern.search(self._text, self._start)
        return _COMMENT.sub("", self._text[self._start : found.start() if found else None])

    def count(self, letters: str) -> int:
        """How often any of them comes in the whole text, comments and all."""
        return sum(map(self._text.count, letters))

    def error(self, cause: str) -> RecordError:
        return RecordError(cause, self.number)

    def expected(self, what: str) -> RecordError:
        written = self._text[self._start : self._end].strip()[:_LONGEST_LINE]
        return self.error(f"expected {what}, not {quoted(written)}")

    def _join_wrapped_lines(self) -> None:
        """Mail breaks a long line at a space. The rest of it starts with neither a turn's number nor a field's name."""
        for _ in range(_MOST_WRAPS):
            rest = _MAY_GO_ON.fullmatch(self.current) and _ANY_LINE.search(self._text, self._end)
            if not rest or _BEGINS_ANEW.match(tidied(rest[1])):
                break
            self.current, self._end = tidied(f"{self.current} {rest[1]}"), rest.end()


def plain(text: str) -> str:
    """In lower case, and with a line end before each line, so that line n begins with the nth."""
    check_size(len(text))
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return f"\n{text if text.isascii() else _INVISIBLE.sub('', text)}\n".lower()


def tidied(line: str) -> str:
    return _SPACE_BY_A_MARK.sub("", " ".join(line.split(None, _LONGEST_LINE))[:_LONGEST_LINE])
