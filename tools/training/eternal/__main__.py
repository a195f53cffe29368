"""Each generation plays games against itself, and the next is fitted to them."""

import argparse
from pathlib import Path

from tqdm import tqdm

from remake.core.seats import SEATS, TEMPERAMENTS
from remake.match import Match
from remake.players.eternal.judge import EternalJudge
from remake.players.eternal.weights import WEIGHTS_FILE, Weights
from tools.training.eternal.fitting import fitted, untrained

GENERATIONS = (1, 2, 17)  # their shares of the games: the early ones need only point the way
FEWEST_GAMES = 6 * sum(GENERATIONS)


def self_play(judge: EternalJudge, seed: int) -> Match:
    """A game at a table of two, three or four, with the temperaments taking turns in the seats."""
    seats = SEATS[: 2 + seed % 3]
    kinds = {seat: TEMPERAMENTS[(seed // 3 + place) % len(TEMPERAMENTS)] for place, seat in enumerate(seats)}
    match = Match.new("eternal", seats, seed)
    while not match.is_over:
        view = match.view(match.player)
        actions = view.legal_actions()
        match.play(judge.choose(view, kinds[match.player]) if len(actions) > 1 else actions[0])
    return match


def train(games: int) -> Weights:
    """Seeds count up from 0, far below those of the benchmark."""
    weights, played = untrained(), 0
    counts = [games * share // sum(GENERATIONS) for share in GENERATIONS]
    with tqdm(total=sum(counts), unit="game") as progress:
        for count in counts:
            judge, matches = EternalJudge(weights), []
            for seed in range(played, played + count):
                matches.append(self_play(judge, seed))
                progress.update()
            weights, played = fitted(matches), played + count
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.eternal", description=__doc__)
    parser.add_argument("--games", type=int, default=1200, help="in all generations together (default: %(default)s)")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="default: the file that the game uses")
    arguments = parser.parse_args()
    if arguments.games < FEWEST_GAMES:
        parser.error(f"--games must be at least {FEWEST_GAMES}")
    if not arguments.out.parent.is_dir():
        parser.error(f"there is no folder {arguments.out.parent}")
    train(arguments.games).save(arguments.out)


if __name__ == "__main__":
    main()
