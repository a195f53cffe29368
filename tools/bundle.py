"""Build an application that needs no Python, for this system, in dist/: python3 tools/bundle.py"""

import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, prepare, say

NAME = "Eternity"

_WORK, _DIST = ROOT / "build" / "bundle", ROOT / "dist"
_PICTURES = ROOT / "resources" / "pictures"
_INSTALLERS = ROOT / "tools" / "installers"

# The workers of `simulate --jobs` start as copies of the application, and freeze_support sends them to their work.
_ENTRY = """
import multiprocessing, sys
multiprocessing.freeze_support()
from remake.cli import main
sys.exit(main())
"""

# Pillow is in the bundle's environment, and need not be in this one. Its arguments are the icon and its sizes.
_MAKE_ICON = """
import sys
from PIL import Image
images = sorted(map(Image.open, sys.argv[2:]), key=lambda image: -image.width)
images[0].save(sys.argv[1], append_images=images[1:], sizes=[image.size for image in images])
"""
_ICON_SUFFIXES = {"win32": ".ico", "darwin": ".icns"}

# Linux's graphics and sound drivers load these too, and need versions as new as themselves.
_LEFT_TO_LINUX = ("libstdc++.so*", "libgcc_s.so*", "libasound.so*")


def main() -> int:
    python = prepare(ROOT / ".venv-bundle", "dependencies", "bundle")
    _WORK.mkdir(parents=True, exist_ok=True)
    entry = _WORK / "entry.py"
    entry.write_text(_ENTRY, encoding="utf-8")
    options = [
        *("--name", NAME, "--noconfirm", "--log-level=WARN"),
        *(f"--paths={ROOT}", f"--workpath={_WORK}", f"--specpath={_WORK}", f"--distpath={_DIST}"),
        f"--add-data={ROOT / 'resources'}:remake/data",
        *(f"--hidden-import={module}" for module in modules()),
        "--collect-data=anyascii",
        "--collect-submodules=websockets",
        "--exclude-module=tkinter",
    ]
    if suffix := _ICON_SUFFIXES.get(sys.platform):
        options += ["--windowed", f"--icon={write_icon(python, _WORK / f'icon{suffix}')}"]

    say(f"Building {NAME} with PyInstaller.")
    if subprocess.call([str(python), "-I", "-m", "PyInstaller", *options, str(entry)]):
        sys.exit("PyInstaller failed.")
    if sys.platform == "darwin":
        _finish_for_macos(_DIST / f"{NAME}.app")
    elif sys.platform == "win32":
        finish_for_windows(_DIST / NAME)
    else:
        finish_for_linux(_DIST / NAME)
    say(f"Built {_DIST / NAME}{'.app' if sys.platform == 'darwin' else ''}.")
    return 0


def modules() -> list[str]:
    """All of them, since each game's screens and players are imported by name, where PyInstaller cannot see it."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in sorted((ROOT / "remake").rglob("*.py")))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__"]


def write_icon(python: Path, icon: Path) -> Path:
    subprocess.check_call([python, "-I", "-c", _MAKE_ICON, icon, *_PICTURES.glob("icon-*.png")])
    return icon


def declare_records(properties: Path) -> None:
    """Say in a Mac application's Info.plist that it opens records."""
    facts = plistlib.loads(properties.read_bytes())
    facts["CFBundleDocumentTypes"] = [
        {
            "CFBundleTypeName": "Eternity record",
            "CFBundleTypeExtensions": ["eternity"],
            "CFBundleTypeIconFile": facts["CFBundleIconFile"],
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
        }
    ]
    properties.write_bytes(plistlib.dumps(facts))


def _finish_for_macos(application: Path) -> None:
    declare_records(application / "Contents" / "Info.plist")
    subprocess.check_call(["codesign", "--force", "--sign", "-", application])  # the change broke PyInstaller's seal


def finish_for_windows(folder: Path) -> None:
    script = (_INSTALLERS / "Install.cmd").read_text(encoding="ascii")
    (folder / "Install.cmd").write_text(script, encoding="ascii", newline="\r\n")


def finish_for_linux(folder: Path) -> None:
    for pattern in _LEFT_TO_LINUX:
        for library in (folder / "_internal").glob(pattern):
            library.unlink()
    shutil.copy(_PICTURES / "icon-256.png", folder / f"{NAME}.png")  # for a launcher: a program there has no icon
    shutil.copy(_INSTALLERS / "install.sh", folder)


if __name__ == "__main__":
    sys.exit(main())
