"""How the application presents Eternity."""

from collections.abc import Mapping
from dataclasses import dataclass

from remake.core.game import View
from remake.rules.eternity.state import State
from remake.screens.eternity.figures import FIGURES
from remake.screens.eternity.pieces import art
from remake.screens.eternity.renderer import EternityRenderer
from remake.screens.eternity.table import EternityTable
from remake.screens.scenery import theme
from remake.screens.table.presentation import Presentation
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_12
from remake.toolbox.graphics.geometry import SCREEN, Point
from remake.toolbox.graphics.surface import Surface


@dataclass(frozen=True)
class Finale:
    view: View[State]
    tally: Mapping[str, int]

    def draw(self, surface: Surface) -> None:
        state = self.view.state
        surface.draw(art(f"victory-{state.player}"))
        headline = f"{state.player.title()} brought its four tokens home in {state.turn} turns."
        details = "Tokens: " + ", ".join(f"{seat.title()} {state.score(seat)}" for seat in state.seats)
        if sum(self.tally.values()) > 1:
            details = "Days ruled: " + ", ".join(f"{seat.title()} {self.tally.get(seat, 0)}" for seat in state.seats)
        theme.write_shadowed(surface, CHICAGO, headline, Point(SCREEN.centre.x, 388), theme.GOLD, centred=True)
        theme.write_shadowed(surface, GENEVA_12, details, Point(SCREEN.centre.x, 406), centred=True)


PRESENTATION = Presentation(EternityRenderer, EternityTable, Finale, FIGURES)
