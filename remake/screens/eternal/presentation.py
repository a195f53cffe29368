"""How the application presents Eternal."""

from remake.screens.eternal.deeds import deeds
from remake.screens.eternal.figures import FIGURES
from remake.screens.eternal.finale import finale, finale_in_words
from remake.screens.eternal.renderer import EternalRenderer
from remake.screens.eternal.table import EternalTable
from remake.screens.table.presentation import Presentation

PRESENTATION = Presentation(EternalRenderer, EternalTable, finale, finale_in_words, deeds, FIGURES)
