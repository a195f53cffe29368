"""Games that the players play against themselves, and what is kept of them."""

import random
from dataclasses import dataclass, field
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from remake.core.options import Settings
from remake.core.seats import ALL_SEEING, PUBLIC, SEATS
from remake.match import Match
from remake.players.eternal.hands import Wholes
from remake.players.eternal.last_sets import share_of_win
from remake.players.eternal.network import ONE, Network
from remake.players.eternal.outlook import Outlook, is_between_turns
from remake.players.eternal.patience import worth_trying
from remake.players.eternal.search import Search
from remake.players.eternal.weights import Weights
from remake.players.steps import finished
from remake.rules.eternal.actions import DECK, Refill, parse
from remake.rules.eternal.state import State
from tools.training.eternal.habits import Tally

# Half of the games have the sheet's deck. Short decks come often too, since they reach more endings for the time.
_HOUSE_RULES: list[Settings] = [
    *[{}] * 10,
    *[{"copies": 8, "wilds": 5}] * 4,
    {"ask_again": False},
    {"ask_again": False, "copies": 8, "wilds": 0},
    {"ask_again": False, "copies": 10, "wilds": 16},
    {"copies": 16, "wilds": 16},
    {"copies": 8, "wilds": 16},
    {"copies": 12, "wilds": 0},
]
_SEATS = (2, 2, 2, 3, 2, 3, 4)

# Now and then a player misjudges its odds by about a tenth, so that second-best lines are learned too.
_EXPLORING, _MISJUDGING = 0.15, 0.1
_GLANCES = 0.06  # the share of all positions that are also sketched as an onlooker sees them


class Sample(NamedTuple):
    position: int
    seats: tuple[int, ...]  # of each row, as places in SEATS
    sketch: NDArray[np.float32]
    is_milestone: bool  # it shows every hand, so the samples before it can learn from its chances


@dataclass
class Game:
    samples: list[Sample] = field(default_factory=list)
    regrets: list[tuple[int, int, float]] = field(default_factory=list)  # position, seat, and chance thrown away
    shares: Wholes = field(default_factory=lambda: np.zeros(len(SEATS)))  # of the win


class SelfPlay:
    def __init__(self, weights: Weights, scoring: str, tally: Tally) -> None:
        self._habits, self._network, self._scoring, self._tally = weights.habits, Network(weights), scoring, tally

    def game(self, seed: int) -> Game:
        options = {**_HOUSE_RULES[seed % len(_HOUSE_RULES)], "scoring": self._scoring}
        match = Match.new("eternal", SEATS[: _SEATS[seed % len(_SEATS)]], seed, options=options)
        game, chance = Game(), random.Random(seed)
        while (state := cast(State, match.state)).phase not in ("last", "over"):
            action = self._choose(match, game, chance)
            self._sketch(match, game, action, chance)
            match.play(action)
        if state.phase == "last":
            seats, sketch = Outlook(match.view(ALL_SEEING), None).sketch()
            for row, seat in enumerate(seats):
                game.shares[SEATS.index(seat)] = share_of_win(sketch[None], row, state.options)[0] / ONE
        else:
            game.shares[SEATS.index(state.winners[0])] = 1
        return game

    def _choose(self, match: Match, game: Game, chance: random.Random) -> str:
        view = match.view(match.player)
        actions = worth_trying(view)
        if len(actions) == 1:
            return actions[0]
        outlook = Outlook(view, self._habits)
        if is_between_turns(view.state):
            self._tally.note(outlook.memory, cast(State, match.state))
        chances = np.array(finished(Search(outlook, self._network).weighing(list(map(parse, actions))))) / ONE
        seeming = chances
        if chance.random() < _EXPLORING:
            seeming = chances + chances * (1 - chances) * [chance.gauss(0, _MISJUDGING) for _ in actions]
        chosen = int(seeming.argmax())
        if regret := chances.max() - chances[chosen]:
            game.regrets.append((match.position, SEATS.index(match.player), regret))
        return actions[chosen]

    def _sketch(self, match: Match, game: Game, action: str, chance: random.Random) -> None:
        """Chiefly where a look-ahead stops, as the player who looked ahead sees it."""
        state = cast(State, match.state)
        viewpoints = []
        if is_between_turns(state):
            viewpoints = [ALL_SEEING, state.still_in[state.still_in.index(state.player) - 1]]
        elif parse(action) == Refill(DECK) and state.refill_size <= len(state.deck):
            viewpoints = [ALL_SEEING, state.player]
        elif state.phase == "act":
            viewpoints = [state.player]
        elif state.phase == "refill" or chance.random() < _GLANCES:
            viewpoints = [chance.choice([ALL_SEEING, PUBLIC, *state.rivals])]
        for viewpoint in viewpoints:
            seats, sketch = Outlook(match.view(viewpoint), self._habits).sketch()
            is_milestone = viewpoint == ALL_SEEING and len(viewpoints) > 1
            places = tuple(map(SEATS.index, seats))
            game.samples.append(Sample(match.position, places, sketch.astype(np.float32), is_milestone))
