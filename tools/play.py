"""Run the game from a checkout, with nothing but Python installed: python3 tools/play.py [ARGUMENTS]"""

import os
import signal
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, prepare

# As `-m remake`, but with the current folder off the path: a stray random.py there would be imported.
_START = """
import sys
sys.path[:] = filter(None, sys.path)
import runpy
runpy.run_module("remake", run_name="__main__", alter_sys=True)
"""


def main() -> int:
    python = str(prepare(ROOT / ".venv-play", "dependencies", movable=True))
    command = [python, "-c", _START, *sys.argv[1:]]
    variables = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONSAFEPATH": "1"}  # the second is for worker processes
    if sys.platform != "win32":
        os.execve(python, command, variables)  # so that signals reach the game itself
    signal.signal(signal.SIGINT, lambda *_: None)  # the game gets Ctrl-C too, and decides
    return subprocess.call(command, env=variables)


if __name__ == "__main__":
    sys.exit(main())
