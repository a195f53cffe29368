"""Each generation plays games against itself, and the next is fitted to all the games so far."""

import argparse
from pathlib import Path

from tqdm import tqdm

from remake.players.eternal.weights import Weights, weights_file
from remake.rules.eternal.options import AS_ON_THE_SHEET, SCORINGS
from tools.training.eternal.fitting import Course, Learner
from tools.training.eternal.habits import Tally
from tools.training.eternal.selfplay import Game, SelfPlay

GENERATIONS = (1, 3, 6, 10)  # their shares of the games: the early ones need only point the way
EPOCHS = 12


def train(scoring: str, games: int) -> Weights:
    """Seeds count up from 0, far below those of the games that are measured."""
    learner, tally = Learner(), Tally()
    played: list[Game] = []
    counts = [games * share // sum(GENERATIONS) for share in GENERATIONS]
    with tqdm(total=sum(counts), unit="game", disable=None) as progress:
        for count in counts:
            players = SelfPlay(learner.weights(tally.habits()), scoring, tally)
            for _ in range(count):
                played.append(players.game(len(played)))
                progress.update()
            learner.study(Course(played), EPOCHS)
    return learner.weights(tally.habits())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.eternal", description=__doc__)
    parser.add_argument("--scoring", choices=SCORINGS, default=AS_ON_THE_SHEET.scoring, help="default: %(default)s")
    parser.add_argument("--games", type=int, default=8000, help="in all generations together (default: %(default)s)")
    parser.add_argument("--out", type=Path, help="default: the file that the game uses for this scoring")
    arguments = parser.parse_args()
    out = arguments.out or weights_file(arguments.scoring)
    if arguments.games < sum(GENERATIONS):
        parser.error(f"--games must be at least {sum(GENERATIONS)}")
    if not out.parent.is_dir():
        parser.error(f"there is no folder {out.parent}")
    train(arguments.scoring, arguments.games).save(out)


if __name__ == "__main__":
    main()
