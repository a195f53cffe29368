"""Run the game from a checkout, with nothing but Python installed: python3 tools/play.py [ARGUMENTS]"""

import os
import signal
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, prepare


def main() -> int:
    python = str(prepare(ROOT / ".venv-play", "dependencies"))
    command = [python, "-m", "remake", *sys.argv[1:]]
    variables = {**os.environ, "PYTHONPATH": str(ROOT)}  # the current folder stays, for the arguments' sake
    if sys.platform != "win32":
        os.execve(python, command, variables)  # so that signals reach the game itself
    signal.signal(signal.SIGINT, lambda *_: None)  # the game gets Ctrl-C too, and decides
    return subprocess.call(command, env=variables)


if __name__ == "__main__":
    sys.exit(main())
