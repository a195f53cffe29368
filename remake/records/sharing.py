"""Codes and replays' links as people pass them on: among other words, and wrapped by a mail program."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from urllib.parse import urlsplit

from remake.core.seats import ALL_SEEING, PUBLIC, SEATS
from remake.records.codes import VERSION, Code, letters_of, read_code
from remake.records.errors import RecordError, quoted
from remake.records.format import check_length
from remake.records.lines import CODE_MARKER, plain

_MOST_CODES = 20  # that are compared, in a long thread of replies
_WRAPPING = dict.fromkeys(map(ord, " \t\n\xa0>"))
_LETTERS = re.compile("[a-z2-7]*")
_BOOKMARK = re.compile(rf"(?:-turn([0-9]{{1,9}}))?(?:-as({'|'.join([*SEATS, PUBLIC, ALL_SEEING])}))?")


class Bookmark(NamedTuple):
    """Where a link opens its replay. None leaves it to the viewer."""

    turn: int | None = None
    seat: str | None = None  # the point of view


def code_in_text(code: Code) -> str:
    return f"eternity{VERSION}zq{letters_of(code)}"


def link_to(code: str, site: str, bookmark: Bookmark) -> str:
    """With no site it is the code, and the bookmark after it. A browser sends nobody what follows the #."""
    turn, seat = (f"-turn{bookmark.turn}" * (bookmark.turn is not None)), f"-as{bookmark.seat}" * bool(bookmark.seat)
    return f"{site}{'#' * bool(site)}{code}{turn}{seat}"


def checked_site(address: str) -> str:
    """A website's address as it was typed or pasted, without the game of any link that it was taken from."""
    site = address.strip().partition("#")[0]
    try:
        parts = urlsplit(site)
    except ValueError:
        parts = None
    if not (parts and parts.scheme in ("http", "https") and parts.hostname and site.isprintable() and " " not in site):
        raise ValueError(f"a website’s address looks like https://example.org/eternity/, not {quoted(address)}")
    return site if parts.path or parts.query else f"{site}/"


def codes_in(text: str) -> list[Code]:
    """Each different one. Raises RecordError if any is damaged, since that one may be the latest."""
    codes: list[Code] = []
    for code, _ in _found_in(text):
        if code not in codes:
            codes.append(code)
    check_length(sum(code.length for code in codes))
    return codes


def bookmark_in(text: str) -> Bookmark:
    """That of the first link in a text that has been loaded."""
    return next((bookmark for _, bookmark in _found_in(text)), Bookmark())


def has_code(text: str) -> bool:
    return CODE_MARKER.search(plain(text).translate(_WRAPPING)) is not None


def _found_in(text: str) -> Iterator[tuple[Code, Bookmark]]:
    text = plain(text).translate(_WRAPPING)
    markers = list(islice(CODE_MARKER.finditer(text), _MOST_CODES + 1))
    if len(markers) > _MOST_CODES:
        raise RecordError(f"this holds more than {_MOST_CODES} codes; open or paste one at a time")
    for marker, stop in zip(markers, [*(each.start() for each in markers[1:]), len(text)], strict=False):
        letters = _LETTERS.match(text, marker.end(), stop)
        assert letters
        code, taken = read_code(int(marker[1]), letters[0])
        bookmark = _BOOKMARK.match(text, marker.end() + taken)
        assert bookmark
        yield code, Bookmark(int(bookmark[1]) if bookmark[1] else None, bookmark[2])
