"""What the application needs to present each game. Each game has a package here, whose module `kit` holds its KIT."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from remake.core.game import View
from remake.screens.stage import Scene, Stage
from remake.toolbox.pictures import Picture

if TYPE_CHECKING:
    from remake.screens.mac import Mac, Navigator
    from remake.screens.session import Session
    from remake.screens.table import Table


@dataclass(frozen=True)
class Kit:
    stage: Callable[[Mapping[str, str]], Stage[Any]]  # from the kind of player in each seat
    table: Callable[[Mac, Navigator, Session], Table[Any]]
    finale: Callable[[View[Any], Mapping[str, int]], Scene]  # from the last view, and each seat's wins at this sitting
    figures: Mapping[str, Callable[[], Picture]]  # the pictures that its help names


def kit_of(game: str) -> Kit:
    """Loaded on demand, so that the main menu need not wait for it."""
    kit: Kit = importlib.import_module(f"remake.screens.{game}.kit").KIT
    return kit
