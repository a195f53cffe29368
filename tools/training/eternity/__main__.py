"""Train Eternity's network from nothing, and write its weights."""

import argparse
import sys
from pathlib import Path

from remake.players.eternity.network import WEIGHTS
from tools.training import accelerator
from tools.training.eternity.course import ROUND, train
from tools.training.eternity.network import save


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.eternity", description=__doc__)
    parser.add_argument("--rounds", type=int, default=1200, help=f"of {ROUND:,} positions each (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="(default: %(default)s)")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="(default: the weights that the players use)")
    arguments = parser.parse_args()
    if arguments.rounds < 1 or arguments.seed < 0:
        parser.error("--rounds must be at least 1, and --seed at least 0")
    if arguments.out.is_dir() or not arguments.out.parent.is_dir():
        parser.error(f"--out must name a file in a folder that exists, not {arguments.out}")
    if not accelerator.AVAILABLE:
        print("Without numba this takes about a day: pip install -e '.[train]'", file=sys.stderr)
    save(train(arguments.rounds, arguments.seed), arguments.out)
    print(f"Wrote {arguments.out}")


if __name__ == "__main__":
    main()
