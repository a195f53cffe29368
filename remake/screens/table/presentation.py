"""What the application needs to present a game. Each game's `presentation` module holds its PRESENTATION."""

import importlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from remake.core.game import View
from remake.core.seats import Namer
from remake.screens.scenery.deeds import Deed
from remake.screens.scenery.ending import Ending
from remake.screens.scenery.renderer import Renderer
from remake.screens.scenery.seating import Seating
from remake.screens.services.navigator import Navigator
from remake.screens.services.services import Services
from remake.screens.table.context import TableContext
from remake.screens.table.kind import TableKind
from remake.screens.table.table import Table
from remake.session.access import SeatAccess
from remake.session.session import Session
from remake.toolbox.graphics.pictures import Picture


@dataclass(frozen=True)
class Presentation:
    renderer: Callable[[Seating], Renderer[Any]]
    table: Callable[[TableContext], Table[Any]]
    finale: Callable[[Ending[Any]], Picture]  # the victory screen, without its plates
    finale_in_words: Callable[[Ending[Any]], list[str]]  # a headline, and then paragraphs
    deeds: Callable[[View[Any], View[Any], Namer], Iterable[Deed]]  # of the action between two views, for highlights
    figures: Mapping[str, Callable[[], Picture]]  # the pictures that its help names


def presentation_of(game: str) -> Presentation:
    """Loaded on demand, so that the main menu need not wait for it."""
    presentation: Presentation = importlib.import_module(f"remake.screens.{game}.presentation").PRESENTATION
    return presentation


def open_table(
    services: Services,
    navigator: Navigator,
    session: Session,
    seats: Iterable[str],
    kind: TableKind,
    document: Path | None = None,
) -> Table[Any]:
    """A table for some seats of a game, ready to be shown."""
    access = SeatAccess(session, seats, kind.permissions)
    table = presentation_of(access.game).table(TableContext(services, navigator, access, kind, document))
    table.follower.begin()
    return table
