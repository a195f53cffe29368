"""Try the game on a Windows Python under Wine, on Linux. It needs wine, micromamba and the `dev` packages.

python -m tools.wine                       the command line's tests, and a window on one and two monitors
python -m tools.wine -m remake verify FILE   anything else, as arguments for that Python
"""

import os
import shutil
import subprocess
import sys

from tools.environment import ROOT, listed, say

FOLDER = ROOT / ".venv-wine"
PYTHON = ["wine", str(FOLDER / "python" / "python.exe")]
VARIABLES = {
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEDEBUG": "-all",
    # Python's own C runtime, since Wine 8's lacks functions that numpy calls. No debugger, which would hang on a crash.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d",
    "WINEPATH": f"Z:{FOLDER}/python/Library/bin",
    "PYTHONPATH": f"Z:{ROOT}",
    "PYTHONPYCACHEPREFIX": f"Z:{FOLDER}/cache",
    "ETERNITY_LISTEN": "127.0.0.1",
    "LANG": "C.UTF-8",
}

_VERSION = "3.11"
_EXTENSIONS = ("XRandR", "XVidMode")
_SETTINGS = (
    ["winecfg", "-v", "win10"],
    # Through RandR, Wine sees only the first of the tests' dummy monitors, and through VidMode it crashes on them.
    *(["reg", "add", r"HKCU\Software\Wine\X11 Driver", "/v", f"Use{name}", "/d", "N", "/f"] for name in _EXTENSIONS),
)
_FOR_TESTS = ["pytest", "hypothesis", "colorama"]  # pip would leave out the last, which only Windows needs


def main() -> int:
    if missing := [program for program in ("wine", "micromamba") if not shutil.which(program)]:
        sys.exit(f"This needs {' and '.join(missing)} on the path.")
    set_up()
    if sys.argv[1:]:
        return run_python(sys.argv[1:])
    say("== The command line's tests")
    commands = run_python(["-m", "pytest", "-p", "no:cacheprovider", f"Z:{ROOT}/tests/cli"])
    say("== Windows on one and two monitors")
    return subprocess.call([sys.executable, "-m", "pytest", "tests/wine/windows.py"], cwd=ROOT) or commands


def set_up() -> None:
    python, ready = FOLDER / "python", FOLDER / "ready"
    packages = [*listed("dependencies"), *_FOR_TESTS]
    if not ready.exists():
        say(f"Setting up {FOLDER}, which takes about 1 GB. This is needed only once.")
        shutil.rmtree(FOLDER, ignore_errors=True)
        source = ["--platform", "win-64", "--channel", "conda-forge", f"python={_VERSION}"]
        subprocess.check_call(["micromamba", "create", "-qy", "-r", FOLDER / "downloads", "-p", python, *source])
        for folder in (FOLDER / "downloads", python / "lib"):  # beside Lib, lib would confuse Wine
            shutil.rmtree(folder, ignore_errors=True)
        for setting in _SETTINGS:
            subprocess.run(["wine", *setting], env=_variables(), capture_output=True, check=True)
        for link in (FOLDER / "prefix" / "drive_c" / "users").glob("*/*"):
            if link.is_symlink():  # or Documents would be the real one
                link.unlink()
                link.mkdir()
        ready.touch()
    if ready.read_text() != repr(packages):
        for_windows = ["--platform=win_amd64", f"--python-version={_VERSION}", "--only-binary=:all:"]
        target = ["--upgrade", "--no-compile", f"--target={python / 'Lib' / 'site-packages'}"]
        subprocess.check_call([sys.executable, "-m", "pip", "install", "--quiet", *for_windows, *target, *packages])
        ready.write_text(repr(packages))


def run_python(arguments: list[str]) -> int:
    """Through a pipe, because under Wine Python cannot start with a file as its output."""
    command = [*PYTHON, *arguments]
    with subprocess.Popen(
        command, env=_variables(), stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        for line in process.stdout or ():
            os.write(sys.stdout.fileno(), line)
    return process.returncode


def _variables() -> dict[str, str]:
    """With no display, so that nothing appears on the user's own."""
    return {name: value for name, value in os.environ.items() if "DISPLAY" not in name} | VARIABLES


if __name__ == "__main__":
    sys.exit(main())
