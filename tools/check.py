"""Run every check, with nothing but Python installed: python3 tools/check.py [ARGUMENTS FOR PYTEST]"""

import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, prepare, say


def main() -> int:
    programs = prepare(ROOT / ".venv-check", "dependencies", "dev", "video").parent
    checks = {
        "lint": ["ruff", "check"],
        "format": ["ruff", "format", "--check"],
        "page": ["npx", "--yes", "@biomejs/biome@2.6.11", "ci", "--error-on-warnings"],
        "types": ["mypy"],
        "imports": ["lint-imports"],
        "tests": ["pytest", "--numprocesses=2", "--dist=worksteal", *sys.argv[1:]],
    }
    variables = {**os.environ, "PYTHONPATH": str(ROOT), "PATH": os.pathsep.join([str(programs), *os.get_exec_path()])}
    failed = []
    for name, (program, *arguments) in checks.items():
        say(f"== {name}: {' '.join([program, *arguments])}")
        if subprocess.call([str(programs / program), *arguments], cwd=ROOT, env=variables):
            failed.append(name)
    say(f"Failed: {', '.join(failed)}." if failed else "All checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
