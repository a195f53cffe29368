"""`eternity verify`"""

import glob
import os
from argparse import Namespace
from itertools import chain
from pathlib import Path

from remake.cli.errors import Failure, load
from remake.cli.terminal import complain, printable


def verify(arguments: Namespace) -> int:
    status = 0
    for path in chain.from_iterable(map(_expanded, arguments.files)):
        try:
            match = load(path)
        except Failure as failure:
            complain(str(failure))
            status = failure.status
        else:
            resignation = f", resigned by {match.notes.resigned}" if match.notes.resigned else ""
            print(f"{printable(path)}: ok: {match.setup.game.title()}, {match.ending}{resignation}", flush=True)
    return status


def _expanded(path: Path) -> list[Path]:
    """Windows' shells leave * and ? to the program."""
    matches = [] if os.path.lexists(path) else glob.glob(str(path).replace("[", "[[]"))  # noqa: PTH207
    return [Path(each) for each in sorted(matches)] or [path]
