"""`eternity serve` in a process of its own, on the loopback address."""

import contextlib
import json
import subprocess
import sys
from collections.abc import Iterator
from typing import NamedTuple

from remake.hosts.browser import LOOPBACK
from remake.storage.links import WATCH
from tools.environment import ROOT


class Served(NamedTuple):
    process: subprocess.Popen[str]
    links: dict[str, str]  # by seat, and for WATCH


@contextlib.contextmanager
def serving(*arguments: object) -> Iterator[Served]:
    """At the end it is killed, with no chance to tidy up."""
    command = [sys.executable, "-m", "remake", "serve", "--listen", LOOPBACK, "--json", *map(str, arguments)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout and process.stderr
            line = process.stdout.readline()
            assert line, process.stderr.read()
            printed = json.loads(line)
            yield Served(process, {**printed["seats"], WATCH: printed["watch"]})
        finally:
            process.kill()
