"""What is handed over: the source archive, the wheel that is built from it, and the bundle's ingredients."""

import os
import plistlib
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from remake.rules import GAMES
from tests.rig.desktops import wait_for
from tools import bundle
from tools.environment import ROOT

# Uses fonts, icons, pictures, help and weights, and says where it found them.
PLAYER = """
from pathlib import Path

from remake.cli import main
from remake.resources import RESOURCES
from remake.rules import GAMES
from remake.app.application import App
from remake.app.owner import owners_app
from remake.app.display import LaunchOptions
from remake.storage.folders import home
from remake.toolbox.machine import BareMachine

app = owners_app(BareMachine(), home(), LaunchOptions())
app.launch()
app.dialogs.help()
assert app.frame()
for game in GAMES:
    assert main(["simulate", "--game", game, "--games", "1", "--seed", "1", "--record", game]) == 0
    assert main(["export", str(next(Path(game).iterdir())), f"{game}.png"]) == 0
print(RESOURCES)
"""


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix() for path in paths if not path.name.startswith(".")}


def test_a_wheel_built_from_the_source_archive_plays_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT], check=True)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as archive:
        shipped = {name.partition("/")[2] for name in archive.getnames()}
    assert {"pyproject.toml", "README.md", "tools/play.py", "tests/conftest.py"} <= shipped
    assert not [name for name in shipped if "__pycache__" in name or name.startswith((".venv", "build/", "dist/"))]

    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*-py3-none-any.whl"))) as wheel:
        wheel.extractall(site)
    assert files_in(site / "remake" / "data") == files_in(ROOT / "resources")
    assert "eternity = remake.cli:main" in next(site.glob("*.dist-info/entry_points.txt")).read_text()

    variables = os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1"}
    printed = subprocess.check_output([sys.executable, "-c", PLAYER], cwd=tmp_path, env=variables, encoding="utf-8")
    assert Path(printed.splitlines()[-1]).samefile(site / "remake" / "data")
    assert {picture.stem for picture in tmp_path.glob("*.png")} == set(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_the_bundle_takes_the_modules_that_are_imported_by_name(game):
    assert {f"remake.screens.{game}.presentation", f"remake.players.{game}"} <= set(bundle.modules())


@pytest.mark.parametrize("name", ["icon.ico", "icon.icns"])
def test_the_bundles_icon_is_ours(tmp_path, name):
    with Image.open(bundle.write_icon(Path(sys.executable), tmp_path / name)) as icon:
        made = icon.ico.getimage((128, 128)) if icon.format == "ICO" else icon.icns.getimage((128, 128, 1))
        with Image.open(ROOT / "resources" / "pictures" / "icon-128.png") as ours:
            assert made.convert("RGBA").tobytes() == ours.convert("RGBA").tobytes()


def test_the_mac_bundle_says_that_it_opens_records(tmp_path):
    properties = tmp_path / "Info.plist"
    properties.write_bytes(plistlib.dumps({"CFBundleName": "Eternity", "CFBundleIconFile": "icon.icns"}))
    bundle.declare_records(properties)
    facts = plistlib.loads(properties.read_bytes())
    assert facts["CFBundleName"] == "Eternity"
    assert [kind["CFBundleTypeExtensions"] for kind in facts["CFBundleDocumentTypes"]] == [["eternity"]]


def test_the_installed_linux_bundle_opens_a_record_until_it_is_removed(virtual_screen):
    folder, data = virtual_screen.folder / 'my $games "100%"', virtual_screen.folder / "data"
    folder.mkdir()
    (folder / "Eternity").write_text('#!/bin/sh\nprintf %s "$1" >draft && mv draft opened')
    (folder / "Eternity").chmod(0o755)
    bundle.finish_for_linux(folder)
    record = virtual_screen.folder / "a game.eternity"
    record.write_bytes((ROOT / "tests" / "corpus" / "eternity-two.eternity").read_bytes())
    virtual_screen.environment |= {"XDG_DATA_HOME": str(data), "XDG_CONFIG_HOME": str(data)}

    virtual_screen.run(folder / "install.sh")
    virtual_screen.run("desktop-file-validate", data / "applications" / "eternity.desktop")
    virtual_screen.run("gio", "open", record)  # as a file manager does
    wait_for((virtual_screen.folder / "opened").exists, "the game")
    assert (virtual_screen.folder / "opened").read_text() == str(record)

    virtual_screen.run(folder / "install.sh", "--remove")
    assert not [file for file in data.rglob("*") if file.is_file() and b"eternity" in file.read_bytes()]
