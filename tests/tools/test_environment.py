"""play.py in a miniature checkout, whose one dependency is a wheel made here, so that no network is needed."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

from tools.environment import ROOT, listed


def test_the_projects_lists_of_packages_are_understood():
    assert "pyglet>=2.1.19,<2.2" in listed("dependencies")
    assert "pytest" in listed("dev")


def test_all_that_the_checks_install_is_pinned():
    versions = (ROOT / "tools" / "check-versions.txt").read_text(encoding="utf-8")
    wanted = {re.match(r"[\w-]+", package)[0] for name in ("dependencies", "dev", "video") for package in listed(name)}
    assert wanted <= set(re.findall(r"(?m)^([\w-]+)[=<]=", versions))


def make_checkout(folder):
    for name in ("tools", "remake"):
        (folder / name).mkdir(parents=True)
    for name in ("__init__.py", "play.py", "environment.py"):
        shutil.copy(ROOT / "tools" / name, folder / "tools")
    require(folder, "pebble>=1")
    (folder / "remake" / "__init__.py").touch()
    (folder / "remake" / "__main__.py").write_text("import os, sys, pebble; print(os.getcwd(), sys.argv[1:]); exit(3)")


def require(checkout, package):
    (checkout / "pyproject.toml").write_text(f'[project]\ndependencies = [\n    "{package}",\n]\n')


def make_wheel(path):
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr("pebble.py", "")
        wheel.writestr("pebble-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: pebble\nVersion: 1\n")
        wheel.writestr("pebble-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr("pebble-1.dist-info/RECORD", "")


def test_play_sets_up_once_and_survives_an_interruption_stray_modules_a_move_and_a_failed_update(tmp_path):
    """One story, because each installation takes seconds."""
    checkout, downloads = tmp_path / "a checkout", tmp_path / "downloads"
    make_checkout(checkout)
    downloads.mkdir()
    make_wheel(wheel := downloads / "pebble-1-py3-none-any.whl")
    for name in ("pebble", "remake", "venv", "pip", "runpy"):
        (downloads / f"{name}.py").write_text("raise SystemExit('a stray module')")
    half_made = checkout / ".venv-play" / "bin" / "python"
    half_made.parent.mkdir(parents=True)
    half_made.touch()

    def play():
        command = [sys.executable, checkout / "tools" / "play.py", "two words"]
        offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": downloads.as_uri()}
        result = subprocess.run(command, cwd=downloads, env=os.environ | offline, capture_output=True, text=True)
        return result.returncode, result.stdout, result.stderr

    played = 3, f"{downloads} ['two words']\n", ""
    first = play()
    assert first[:2] == played[:2]
    assert "Setting up" in first[2]
    assert play() == played

    wheel.unlink()
    checkout = checkout.rename(tmp_path / "moved")
    assert play() == played

    require(checkout, "pebble>=2")
    assert "could not be installed" in play()[2]
    require(checkout, "pebble>=1")
    assert play() == played
