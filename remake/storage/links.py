"""The links to games with friends. They are kept apart from the records, so that a record can be passed on."""

import contextlib
import hashlib
import os
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Annotated
from urllib.parse import quote, unquote_to_bytes

import msgspec

from remake.files import write_whole
from remake.records.setup import Setup

WATCH = "watch"  # stands for the onlookers where a seat could

_LARGEST_FILE = 1 << 20
_OWNER_ONLY_FOLDER, _OWNER_ONLY_FILE = 0o700, 0o600


class Served(msgspec.Struct, frozen=True):
    """A game that a set of links has served."""

    quoted_path: str  # since a file's name need not be Unicode
    fingerprint: str  # it tells the game again after its record has been renamed

    @classmethod
    def at(cls, path: Path, setup: Setup) -> "Served":
        facts = f"{setup.game} {setup.seed} {setup.date} {' '.join(setup.players)}"
        return cls(quote(os.fsencode(path.resolve()), safe="/\\: "), hashlib.sha256(facts.encode()).hexdigest())

    @property
    def path(self) -> Path:
        return Path(os.fsdecode(unquote_to_bytes(self.quoted_path)))


class Links(msgspec.Struct):
    """One set of them, which serves a game and its rematches."""

    keys: dict[str, Annotated[str, msgspec.Meta(pattern=r"\A[a-z2-7]{26}\Z")]]  # by seat, and for WATCH
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = 0
    public_url: str | None = None
    games: list[Served] = []
    name: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]+\Z")] = msgspec.field(
        default_factory=lambda: os.urandom(8).hex()
    )

    def serve(self, path: Path, setup: Setup) -> None:
        """Make this the last of their games."""
        latest = Served.at(path, setup)
        self.games = [*(game for game in self.games if game.fingerprint != latest.fingerprint), latest]


class LinkStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def find(self, path: Path, setup: Setup, *, may_have_moved: bool = True) -> Links | None:
        """The links of the game that is recorded here, or was before its record was moved. A copy has none.

        A library that is copied together with this folder keeps them.
        """
        wanted = Served.at(path, setup)
        alike = [
            (links, game) for links in self._all() for game in links.games if game.fingerprint == wanted.fingerprint
        ]
        here = (links for links, game in alike if game == wanted)
        is_beside = path.parent.parent.resolve() == self.folder.parent.resolve()
        copied = (links for links, game in alike if is_beside and game.path.parts[-2:] == wanted.path.parts[-2:])
        moved = (links for links, game in alike if may_have_moved and not os.path.lexists(game.path))
        return next(chain(here, copied, moved), None)

    def save(self, links: Links) -> None:
        """Raises OSError."""
        self.folder.mkdir(_OWNER_ONLY_FOLDER, parents=True, exist_ok=True)
        self.folder.chmod(_OWNER_ONLY_FOLDER)
        path = self.folder / f"{links.name}.json"
        write_whole(path, msgspec.json.format(msgspec.json.encode(links)))
        path.chmod(_OWNER_ONLY_FILE)

    def _all(self) -> Iterator[Links]:
        """From the one last used. A damaged file is passed over, and its game gets new links."""
        dated = []
        for path in self.folder.glob("*.json"):
            with contextlib.suppress(OSError):
                if path.is_file() and (facts := path.stat()).st_size <= _LARGEST_FILE:
                    dated.append((facts.st_mtime_ns, path))
        for _, path in sorted(dated, reverse=True):
            with contextlib.suppress(OSError, ValueError, msgspec.DecodeError, RecursionError):
                yield msgspec.json.decode(path.read_bytes(), type=Links)
