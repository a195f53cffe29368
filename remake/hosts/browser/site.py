"""The files that the server hands to anybody who asks. None of them says anything about a game."""

from functools import cache
from http import HTTPStatus
from pathlib import Path
from string import Template

from websockets.datastructures import Headers
from websockets.http11 import Response

from remake.resources import RESOURCES

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".png": "image/png",
    ".wav": "audio/wav",
}
_SAFEGUARDS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


def file_response(name: str) -> Response:
    path = _files().get(name)
    if path is None:
        advice = "Check that you have the whole of the link, just as the host sent it."
        return refusal(HTTPStatus.NOT_FOUND, "There is nothing at this address.", advice)
    # The page must match the program, which may be a newer one tomorrow. An old sound does no harm.
    return _response(HTTPStatus.OK, _TYPES[path.suffix], _contents(path), lasts=path.suffix in (".wav", ".png"))


def refusal(status: HTTPStatus, heading: str, advice: str) -> Response:
    """A page that needs no other file, since those may be refused too."""
    page = Template(_contents(RESOURCES / "web" / "refusal.template").decode())
    response = _response(status, _TYPES[".html"], page.substitute(heading=heading, advice=advice).encode())
    del response.headers["Content-Security-Policy"]
    response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'"
    return response


def redirection(to: str) -> Response:
    response = _response(HTTPStatus.FOUND, _TYPES[".html"], b"")
    response.headers["Location"] = to
    return response


def nothing() -> Response:
    return _response(HTTPStatus.NO_CONTENT, _TYPES[".html"], b"")


@cache
def _files() -> dict[str, Path]:
    """A request picks from this list, and is never made into a path."""
    page = {path.name: path for path in (RESOURCES / "web").iterdir() if path.suffix in _TYPES}
    audio = {f"{folder}/{path.name}": path for folder in ("sounds", "music") for path in _waves(folder)}
    return {**page, **audio, "": page["index.html"], "icon.png": RESOURCES / "pictures" / "icon-32.png"}


def _waves(folder: str) -> list[Path]:
    return list((RESOURCES / folder).glob("*.wav"))


@cache
def _contents(path: Path) -> bytes:
    return path.read_bytes()


def _response(status: HTTPStatus, kind: str, body: bytes, lasts: bool = False) -> Response:
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Cache-Control": "max-age=86400" if lasts else "no-store",
        "Connection": "close",
    }
    return Response(status.value, status.phrase, Headers(headers | _SAFEGUARDS), body)
