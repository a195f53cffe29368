"""`eternity monitors`"""

import json
from argparse import Namespace

from remake.cli.errors import Failure
from remake.cli.terminal import print_table
from remake.hosts.desktop import HostError, list_monitors

_FACTS = ("number", "name", "x", "y", "width", "height")


def monitors(arguments: Namespace) -> int:
    try:
        found = list_monitors()
    except HostError as error:
        raise Failure(str(error)) from error
    rows = [{fact: getattr(monitor, fact) for fact in _FACTS} for monitor in found]
    if arguments.json:
        print(json.dumps(rows, indent=2))
    else:
        print_table([_FACTS, *(list(row.values()) for row in rows)], words=2)
    return 0
