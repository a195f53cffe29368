"""How the application presents Eternal."""

from remake.screens.eternal.figures import FIGURES
from remake.screens.eternal.finale import ScoreSheet
from remake.screens.eternal.stage import EternalStage
from remake.screens.eternal.table import EternalTable
from remake.screens.kits import Kit

KIT = Kit(EternalStage, EternalTable, ScoreSheet, FIGURES)
