"""Run every check, with nothing but Python installed: python3 tools/check.py [ARGUMENTS FOR PYTEST]"""

import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, pip_install, prepare, say

# Each release of numpy describes its types differently, and none runs on all our Pythons. So mypy always reads this
# one's, for one Python and one system, and gives the same verdict everywhere.
_TYPED_NUMPY, _TYPED_PYTHON = "2.4.6", "3.11"


def main() -> int:
    python = prepare(
        ROOT / ".venv-check", "dependencies", "dev", "video", versions=ROOT / "tools" / "check-versions.txt"
    )
    programs = python.parent
    checks = {
        "lint": ["ruff", "check"],
        "format": ["ruff", "format", "--check"],
        "page": ["npx", "--yes", "@biomejs/biome@2.6.11", "ci", "--error-on-warnings"],
        "types": ["mypy", f"--python-version={_TYPED_PYTHON}", "--platform=linux"],
        "imports": ["lint-imports"],
        "tests": ["pytest", "--numprocesses=2", "--dist=worksteal", *sys.argv[1:]],
    }
    variables = {**os.environ, "PATH": os.pathsep.join([str(programs), *os.get_exec_path()])}
    failed = []
    for name, (program, *arguments) in checks.items():
        say(f"== {name}: {' '.join([program, *arguments])}")
        variables["PYTHONPATH"] = str(_typed_numpy(python) if name == "types" else ROOT)
        if subprocess.call([str(programs / program), *arguments], cwd=ROOT, env=variables):
            failed.append(name)
    say(f"Failed: {', '.join(failed)}." if failed else "All checks passed.")
    return 1 if failed else 0


def _typed_numpy(python: Path) -> Path:
    """A folder that holds it, to be read and never run."""
    folder = python.parent.parent / f"numpy-{_TYPED_NUMPY}"
    if not folder.exists():
        any_python = ["--only-binary=:all:", f"--python-version={_TYPED_PYTHON}", "--ignore-requires-python"]
        pip_install(python, f"numpy=={_TYPED_NUMPY}", f"--target={folder}", "--no-deps", "--no-compile", *any_python)
    return folder


if __name__ == "__main__":
    sys.exit(main())
