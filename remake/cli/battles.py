"""`eternity battles`"""

import json
from argparse import Namespace

from remake.battles import BATTLES
from remake.cli.terminal import print_table

_FACTS = ("name", "title", "game", "day")


def battles(arguments: Namespace) -> int:
    rows = [{fact: getattr(battle, fact) for fact in _FACTS} for battle in BATTLES]
    if arguments.json:
        print(json.dumps(rows, indent=2))
    else:
        print_table([_FACTS, *(list(row.values()) for row in rows)], words=3)
    return 0
