"""play.py in a miniature checkout, whose one dependency is a wheel made here, so that no network is needed."""

import os
import shutil
import subprocess
import sys
import zipfile

from tools.environment import ROOT, listed


def test_the_projects_lists_of_packages_are_understood():
    assert "pyglet>=2.1.19,<2.2" in listed("dependencies")
    assert "pytest" in listed("dev")


def test_play_sets_up_once_and_recovers_from_an_interrupted_install(tmp_path):
    checkout, wheels = tmp_path / "a checkout", tmp_path / "wheels"
    for folder in (checkout / "tools", checkout / "remake", wheels):
        folder.mkdir(parents=True)
    for name in ("__init__.py", "play.py", "environment.py"):
        shutil.copy(ROOT / "tools" / name, checkout / "tools")
    (checkout / "pyproject.toml").write_text('[project]\ndependencies = [\n    "pebble>=1",\n]\n')
    (checkout / "remake" / "__init__.py").touch()
    (checkout / "remake" / "__main__.py").write_text(
        "import os, sys, pebble; print(os.getcwd(), sys.argv[1:]); exit(3)"
    )

    def play():
        command = [sys.executable, checkout / "tools" / "play.py", "two words"]
        offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": wheels.as_uri()}
        return subprocess.run(command, cwd=wheels, env=os.environ | offline, capture_output=True, text=True)

    half_made = checkout / ".venv-play" / "bin" / "python"
    half_made.parent.mkdir(parents=True)
    half_made.touch()
    with zipfile.ZipFile(wheels / "pebble-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("pebble.py", "")
        wheel.writestr("pebble-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: pebble\nVersion: 1\n")
        wheel.writestr("pebble-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr("pebble-1.dist-info/RECORD", "")
    first, second = play(), play()
    assert "Setting up" in first.stderr
    assert second.stderr == ""
    assert first.stdout == second.stdout == f"{wheels} ['two words']\n"
    assert first.returncode == second.returncode == 3
