"""The real file system as a Macintosh would show it: disks and folders, with the desktop above them all."""

import contextlib
import os
import re
import stat
import string
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import platformdirs

from remake.toolbox.controls.list_box import folded

ON_WINDOWS = os.name == "nt"

Location = Path | None  # a folder, or None for the desktop

_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


class FolderItem(NamedTuple):
    name: str  # as it is shown
    path: Path
    is_folder: bool


def name_of(place: Location) -> str:
    """A name fit to show, whatever bytes the disk holds."""
    if place is None:
        return "Desktop"
    if is_disk(place):
        return f"Disk {place.drive}" if place.drive else "Hard Disk"
    return legible(place.name)


def is_disk(path: Path) -> bool:
    return path == path.parent


def lineage(place: Location) -> list[Location]:
    """A place, and each one that holds it, up to the desktop."""
    return [None] if place is None else [place, *place.parents, None]


def folder_of(place: Location) -> Path:
    """The real folder that a file goes to when it is saved in a location."""
    if place is not None:
        return place
    desktop = platformdirs.user_desktop_path()
    return desktop if is_folder(desktop) else _home()


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises where access is denied)


def contents(folder: Path, suffixes: Collection[str] = ("",)) -> list[FolderItem]:
    """The visible folders, and files with one of the suffixes, in the order of their names. Raises OSError."""
    endings = tuple(suffix.lower() for suffix in suffixes)
    entries = []
    with os.scandir(folder) as listing:
        for item in listing:
            with contextlib.suppress(OSError):  # a link that leads in a circle
                wanted = item.is_dir() or (item.is_file() and item.name.lower().endswith(endings))
                if wanted and not _is_hidden(item):
                    entries.append(FolderItem(legible(item.name), folder / item.name, item.is_dir()))
    return sorted(entries, key=lambda entry: (folded(entry.name), entry.name))


def on_the_desktop(shortcut: Path, suffixes: Collection[str]) -> list[FolderItem]:
    """The disks, the home folder, one more folder that may be hard to reach, and what lies on the real desktop."""
    roots = [Path(f"{letter}:/") for letter in string.ascii_uppercase] if ON_WINDOWS else [Path("/")]
    folders = [path for path in dict.fromkeys([*roots, _home(), shortcut]) if is_folder(path)]
    entries = [FolderItem(name_of(path), path, is_folder=True) for path in folders]
    with contextlib.suppress(OSError):
        entries += [entry for entry in contents(folder_of(None), suffixes) if entry.path not in folders]
    return entries


def is_allowed(character: str) -> bool:
    """Whether a name may have this character. The colon parted a Macintosh's folders, and the slash parts ours."""
    return character.isprintable() and character not in ('/:\\*?"<>|' if ON_WINDOWS else "/:")


def objection_to(name: str) -> str | None:
    if name.startswith("."):
        return "A name cannot begin with a full stop, because that would hide it."
    if ON_WINDOWS and _DEVICE.fullmatch(name):
        return f"Windows keeps the name “{name}” for itself."
    return None


def path_for(folder: Path, name: str) -> Path:
    """The path of a name in a folder: of the item that shows that name, if its accents are stored another way."""
    if not os.path.lexists(folder / name):
        with contextlib.suppress(OSError):
            return next((entry.path for entry in contents(folder) if entry.name == name), folder / name)
    return folder / name


def _is_hidden(item: os.DirEntry[str]) -> bool:
    """By its name, by Windows' attributes or by macOS's flag."""
    if item.name.startswith("."):
        return True
    details = item.stat(follow_symlinks=False)
    attributes, flags = getattr(details, "st_file_attributes", 0), getattr(details, "st_flags", 0)
    return bool(attributes & (stat.FILE_ATTRIBUTE_HIDDEN | stat.FILE_ATTRIBUTE_SYSTEM) or flags & stat.UF_HIDDEN)


def _home() -> Path:
    return Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises for a user who has none)


def legible(name: str) -> str:
    name = unicodedata.normalize("NFC", name)
    return name if name.isprintable() else "".join(each if each.isprintable() else "\ufffd" for each in name)
