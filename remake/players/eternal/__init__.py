"""Eternal's computer players and coach."""

from remake.players.eternal.judge import EternalJudge
from remake.players.eternal.weights import Weights
from remake.players.judge import Judge
from remake.rules.eternal.state import State

JUDGE: Judge[State] = EternalJudge(Weights.load())
