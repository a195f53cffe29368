"""The notices for other people's software that the website carries."""

import json
import re
import sys
import sysconfig
from pathlib import Path

from tools.publishing.packages import libraries, node_modules

_PYODIDE = """\
Pyodide {version} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide, which names what is built into it. Chief among those are
Emscripten's runtime (MIT: https://github.com/emscripten-core/emscripten) and Python. Python's standard library is here
compiled to bytecode without its docstrings, and some of its modules are left out.
Python is copyright (c) 2001 Python Software Foundation, all rights reserved: https://docs.python.org/3/license.html"""
_LICENCE = re.compile("LICENSE|COPYING")


def licence_notices() -> str:
    version = json.loads((node_modules() / "pyodide" / "package.json").read_bytes())["version"]
    notices = {"Pyodide": _PYODIDE.format(version=version)}
    # Pyodide's package leaves out Python's licence, so it comes from the Python that runs this.
    for path in (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt")):
        if path.is_file():
            notices["Python"] = _text(path)
    packages = {folder.stem: folder for folder in sorted(libraries().glob("*.dist-info"))}
    for name, folder in {"@jsquash/png": node_modules() / "@jsquash" / "png", **packages}.items():
        for path in sorted(folder.rglob("*")):
            if path.is_file() and _LICENCE.search(path.name):
                notices[f"{name}: {path.relative_to(folder).as_posix()}"] = _text(path)
    parts = [f"{title}\n{'=' * len(title)}\n\n{text}\n" for title, text in notices.items()]
    return "\n\n".join(["This site carries other people's software, under the licences below.\n", *parts])


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip()
