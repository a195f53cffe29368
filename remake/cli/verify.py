"""`eternity verify`"""

from argparse import Namespace

from remake.cli.errors import Failure, load
from remake.cli.terminal import complain, printable


def verify(arguments: Namespace) -> int:
    status = 0
    for path in arguments.files:
        try:
            match = load(path)
        except Failure as failure:
            complain(str(failure))
            status = failure.status
        else:
            print(f"{printable(path)}: ok: {match.setup.game.title()}, {match.ending}", flush=True)
    return status
