"""Libraries to test with."""

import datetime
from dataclasses import replace

from remake import Match
from remake.storage.folders import home
from remake.storage.library import Library
from tests.records.samples import sample


def replayed(name, players=None, *, actions=None, names=None, day=None, **notes):
    """A game of the corpus, or its first actions, as if these people had played it."""
    source = sample(name)
    setup = replace(source.setup, players=source.setup.players | (players or {}), names=names or {})
    match = Match(replace(setup, date=day or datetime.date(1999, 12, 3)))
    for action in source.actions[:actions]:
        match.play(action)
    match.note(**notes)
    return match


def library_of(*matches):
    """The earliest game first."""
    library = Library(home().games)
    library.folder.mkdir(exist_ok=True)
    for match in matches:
        match.save(library.new_path())
    return library
