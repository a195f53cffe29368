"""Train one of Eternity's networks, from nothing or further, and write its weights."""

import argparse
import sys
from pathlib import Path

from remake.players.eternity.network import weights_for
from remake.rules.eternity.board import BOARDS, LARGE
from remake.rules.eternity.state import TOKENS_EACH
from tools.training import accelerator
from tools.training.eternity.course import ROUND, train
from tools.training.eternity.network import save


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.eternity", description=__doc__)
    parser.add_argument("--rounds", type=int, default=1200, help=f"of {ROUND:,} positions each (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="(default: %(default)s)")
    goals = range(1, TOKENS_EACH + 1)
    parser.add_argument("--tokens-to-win", type=int, choices=goals, default=TOKENS_EACH, help="(default: %(default)s)")
    parser.add_argument("--board", choices=BOARDS, default=LARGE.name, help="(default: %(default)s)")
    parser.add_argument("--start", type=Path, metavar="FILE", help="weights to go on from (default: none)")
    parser.add_argument("--out", type=Path, help="(default: the weights that the players use in such a game)")
    arguments = parser.parse_args()
    board = BOARDS[arguments.board]
    arguments.out = arguments.out or weights_for(board, arguments.tokens_to_win)
    if arguments.start and not arguments.start.is_file():
        parser.error(f"--start must name a file of weights, not {arguments.start}")
    if arguments.rounds < 1 or arguments.seed < 0:
        parser.error("--rounds must be at least 1, and --seed at least 0")
    if arguments.out.is_dir() or not arguments.out.parent.is_dir():
        parser.error(f"--out must name a file in a folder that exists, not {arguments.out}")
    if not accelerator.AVAILABLE:
        print("Without numba this takes about a day: pip install -e '.[train]'", file=sys.stderr)
    save(train(arguments.rounds, arguments.seed, board, arguments.tokens_to_win, arguments.start), arguments.out)
    print(f"Wrote {arguments.out}")


if __name__ == "__main__":
    main()
