"""Putting the website together.

Only a few files have fixed names. The page's own files are in a folder named for the version, and each pack and piece
of music has its digest in its name. So no cache can mix two versions, and an update fetches only what has changed.
"""

import json
import re
import shutil
from pathlib import Path

from tools.environment import ROOT
from tools.publishing.cache import digest
from tools.publishing.front import PREVIEW, front_page, manifest, modules_under
from tools.publishing.licences import licence_notices
from tools.publishing.music import build_music
from tools.publishing.packages import BuildError
from tools.publishing.packs import Files, files_in, pack, write_files
from tools.publishing.program import build_program

_RESOURCES = ROOT / "resources"
_SERVICE_WORKER = "service-worker.js"
_VERSION_FOLDER = re.compile(r"v-[0-9a-f]{12}")


def build_website(folder: Path, site: str | None = None) -> None:
    """`site` is the address at which it will be, ending in a slash. Raises BuildError and OSError."""
    if folder.exists() and _visible_in(folder) and not any(map(_is_version, folder.iterdir())):
        raise BuildError(f"{folder} holds other things than an earlier build, so name a new or empty folder")
    files = _website(site)
    for path in _visible_in(folder):
        if _is_version(path) or path.name == "data":
            shutil.rmtree(path)
    write_files(folder, files)


def _visible_in(folder: Path) -> list[Path]:
    return list(folder.glob("[!.]*"))


def _is_version(path: Path) -> bool:
    return bool(_VERSION_FOLDER.fullmatch(path.name))


def _website(site: str | None) -> Files:
    data: Files = {}
    page = {**_page(), **_tables_of_contents(data)}
    modules = sorted(modules_under("site.js", page))
    worker = (_RESOURCES / "website" / _SERVICE_WORKER).read_bytes()
    version = f"v-{digest([*page.values(), worker, front_page('', modules, site).encode()])}"
    kept = {**data, **{f"{version}/{name}": contents for name, contents in page.items()}}
    return {
        **kept,
        PREVIEW: (_RESOURCES / "pictures" / "title.png").read_bytes(),
        "licences.txt": licence_notices().encode("utf-8-sig"),  # a file host may name no encoding
        "manifest.webmanifest": manifest(f"{version}/icon-256.png").encode(),
        "index.html": front_page(version, modules, site).encode(),
        _SERVICE_WORKER: _constants("const", VERSION=version, FILES=list(kept)) + worker,
    }


def _page() -> Files:
    pictures = _RESOURCES / "pictures"
    shared, own = (files_in(_RESOURCES / name) for name in ("web", "website"))
    if both := shared.keys() & own.keys():
        raise BuildError(f"resources/web and resources/website both have {', '.join(both)}")
    del own[_SERVICE_WORKER], own["launch.js"], shared["socket.js"]
    return {
        **{name: text for name, text in (shared | own).items() if name.endswith((".js", ".css"))},
        **files_in(_RESOURCES, "sounds/*.wav"),
        **{name: (pictures / name).read_bytes() for name in ("icon-128.png", "icon-256.png")},
        "icon.png": (pictures / "icon-32.png").read_bytes(),
    }


def _tables_of_contents(data: Files) -> Files:
    """Two modules that say what has been added to `data`: one for the worker, and one for the page."""

    def add(name: str, suffix: str, contents: bytes) -> str:
        data[path := f"data/{name}-{digest([contents])}{suffix}"] = contents
        return f"../{path}"

    def add_pack(name: str, contents: bytes, **more: object) -> dict[str, object]:
        # Not .gz, which some hosts would undo on the way.
        return {"url": add(name, ".pack", contents), "size": len(contents), **more}

    program = build_program()
    music = {
        name: {"url": add(name, ".mp3", piece.mp3), "loopStart": piece.loop_start, "loopEnd": piece.loop_end}
        for name, piece in build_music().items()
    }
    contents = _constants(
        "export const",
        RUNTIME=add_pack("runtime", program.runtime, gzip=True),
        FIRST=[add_pack("libraries", program.libraries, gzip=True), add_pack("game", program.game, gzip=True)],
        LATE=[add_pack("late", pack(part), names=list(part)) for part in program.late],
    )
    return {"contents.js": contents, "music.js": _constants("export const", MUSIC=music)}


def _constants(keyword: str, **values: object) -> bytes:
    return "".join(f"{keyword} {name} = {json.dumps(value)};\n" for name, value in values.items()).encode()
