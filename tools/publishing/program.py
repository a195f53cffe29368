"""What the worker runs: Pyodide, the libraries and the game, compiled beforehand so that they start sooner."""

import io
import json
import re
import tempfile
import zipfile
from pathlib import Path
from posixpath import dirname
from typing import NamedTuple

from tools.environment import ROOT, say
from tools.publishing.cache import cached
from tools.publishing.packages import HERE, LIBRARY_PINS, NPM_PINS, libraries, node_modules, run_node
from tools.publishing.packs import Files, compressed_pack, files_in, in_parts, write_files

# What the website leaves out. tests/website checks that the game asks for none of it.
_UNUSED_IN_PYTHON = (
    *("_pydatetime", "_pyio", "_pyrepl", "bdb", "doctest", "email", "ftplib", "http", "imaplib", "mailbox"),
    *("multiprocessing", "optparse", "pdb", "pickletools", "poplib", "pydoc", "smtplib", "tarfile", "unittest"),
    *("wsgiref", "xml", "xmlrpc"),
)
UNUSED_IN_NUMPY = "random", "fft", "f2py", "testing"
_UNUSED = re.compile(
    rf"numpy/({'|'.join(UNUSED_IN_NUMPY)})/|.*(/tests/|\.dist-info/|/include/|_tests\.|\.(pyi|pxd|a|typed)$)"
    r"|remake/hosts/desktop/|resources/(music|sounds|web|website)/"
)
_MAY_COME_LATE = ".png", ".npz"  # most of the bytes, and already compressed
_LATE_PACK_BYTES = 700_000
_SMALL_BYTES = 20_000


class Program(NamedTuple):
    runtime: bytes  # a compressed pack, as are the next two
    libraries: bytes
    game: bytes
    late: list[Files]


def build_program() -> Program:
    sources = [*NPM_PINS, LIBRARY_PINS, Path(__file__), HERE / "packs.py", HERE / "pyodide.js"]
    others = cached("runtime", sources, _prepare_others)
    game = _used({**files_in(ROOT, "remake/**/*.py"), **files_in(ROOT, "resources/**/*")})
    with tempfile.TemporaryDirectory() as scratch:
        folder, report = Path(scratch, "game"), Path(scratch, "opened.json")
        write_files(folder, game)
        say("Compiling the game, and starting it to see what the main menu needs.")
        _in_pyodide("rehearse", folder, others, report)
        game, opened = files_in(folder), set(json.loads(report.read_bytes()))
    late = {name: game.pop(name) for name in _late(game, opened)}
    return Program(
        (others / "runtime.pack").read_bytes(),
        (others / "libraries.pack").read_bytes(),
        compressed_pack(game),
        list(in_parts(late, _LATE_PACK_BYTES)),
    )


def _late(files: Files, opened: set[str]) -> list[str]:
    """A small file beside one that was opened comes first too: it may be another state of the same plate."""
    folders = {dirname(name) for name in opened}
    return [
        name
        for name, data in files.items()
        if name.endswith(_MAY_COME_LATE)
        and name not in opened
        and not (len(data) < _SMALL_BYTES and dirname(name) in folders)
    ]


def _prepare_others(folder: Path) -> None:
    pyodide, png = node_modules() / "pyodide", node_modules() / "@jsquash/png/codec/pkg"
    write_files(folder / "libraries", _used(files_in(libraries())))
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as standard:
        used = [name for name in standard.namelist() if re.split("[/.]", name)[0] not in _UNUSED_IN_PYTHON]
        standard.extractall(folder / "standard", used)
    say("Compiling the libraries.")
    _in_pyodide("compile", folder)
    (folder / "python_stdlib.zip").write_bytes(_uncompressed_zip(files_in(folder / "standard")))
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    runtime = {
        **{name: (pyodide / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")},
        "pyodide-lock.json": json.dumps({**lock, "packages": {}}).encode(),  # so that none can be fetched
        "python_stdlib.zip": (folder / "python_stdlib.zip").read_bytes(),
        "png.js": (png / "squoosh_png.js").read_bytes(),
        "png.wasm": (png / "squoosh_png_bg.wasm").read_bytes(),
    }
    (folder / "runtime.pack").write_bytes(compressed_pack(runtime))
    (folder / "libraries.pack").write_bytes(compressed_pack(files_in(folder / "libraries")))


def _used(files: Files) -> Files:
    return {name: data for name, data in files.items() if not _UNUSED.match(name)}


def _in_pyodide(job: str, *paths: Path) -> None:
    run_node(HERE / "pyodide.js", node_modules(), job, *paths)


def _uncompressed_zip(files: Files) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()
