"""The average Master of another version of the program, which plays from a process of its own."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from remake.match import Match

# It uses only what docs/api.md promises. Each line that it reads names a game, and the actions since the last line.
_PROGRAM = """
import sys
from remake import Match, computer
current = None
for line in sys.stdin:
    name, *actions = line.rstrip("\\n").split(",")
    if name != current:
        current, (_, game, seed, *seats) = name, name.split()
        match, player = Match.new(game, seats, int(seed)), computer(game, "average")
    for action in actions:
        match.play(action)
    print(player.choose(match.view(match.player)), flush=True)
"""


class Release:
    def __init__(self, questions: IO[str], answers: IO[str]) -> None:
        self._questions, self._answers = questions, answers
        self._match: Match | None = None
        self._games = self._told = 0

    def choose(self, match: Match) -> str:
        if match is not self._match:
            self._match, self._games, self._told = match, self._games + 1, 0
        name = " ".join(map(str, (self._games, match.setup.game, match.setup.seed, *match.players)))
        news = map(match.action_at, range(self._told, match.length))
        print(name, *news, sep=",", file=self._questions, flush=True)
        self._told = match.length
        return self._answers.readline().rstrip("\n")


@contextmanager
def release_in(folder: Path) -> Iterator[Release]:
    command, environment = [sys.executable, "-c", _PROGRAM], os.environ | {"PYTHONPATH": str(folder.resolve())}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=folder, env=environment, stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdin and process.stdout
        yield Release(process.stdin, process.stdout)
