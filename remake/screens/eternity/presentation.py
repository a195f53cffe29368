"""How the application presents Eternity."""

from remake.screens.eternity.deeds import deeds
from remake.screens.eternity.figures import FIGURES
from remake.screens.eternity.finale import finale, finale_in_words
from remake.screens.eternity.renderer import EternityRenderer
from remake.screens.eternity.table import EternityTable
from remake.screens.table.presentation import Presentation

PRESENTATION = Presentation(EternityRenderer, EternityTable, finale, finale_in_words, deeds, FIGURES)
