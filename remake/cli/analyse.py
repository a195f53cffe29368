"""`eternity analyse`"""

import json
from argparse import Namespace

from remake.cli.errors import load
from remake.cli.terminal import progress_bar
from remake.match.transcript import fair_seat
from remake.players.analysis import Analysis


def analyse(arguments: Namespace) -> int:
    match = load(arguments.file)
    analysis = Analysis(match, fair_seat(match))
    with progress_bar(total=analysis.positions, unit="position", leave=False) as bar:
        while not analysis.done:
            analysis.advance()
            bar.update()
    print(json.dumps(analysis.to_dict(), indent=2) if arguments.json else analysis.report())
    return 0
