"""`eternity analyse`"""

import json
from argparse import Namespace

from remake.cli.errors import load
from remake.cli.terminal import percent_bar
from remake.match.transcript import fair_seat
from remake.players.analysis import Analysis


def analyse(arguments: Namespace) -> int:
    match = load(arguments.file)
    analysis = Analysis(match, fair_seat(match))
    with percent_bar(leave=False) as bar:
        while not analysis.done:
            analysis.advance()
            bar.update(round(100 * analysis.progress) - bar.n)
    print(json.dumps(analysis.to_dict(), indent=2) if arguments.json else analysis.report())
    return 0
