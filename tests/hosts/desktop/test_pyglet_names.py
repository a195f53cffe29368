"""The host leans on pyglet's insides. These tests say so when a new pyglet has moved one, on whichever system."""

import ast
import re
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.rig.desktops import ROOT

PYGLET = Path(find_spec("pyglet").origin).parent
HOST = ROOT / "remake" / "hosts" / "desktop"

# Our files, where pyglet's side of them is, and the names of pyglet's that they replace or assign to.
USES = {
    "systems/native_window.py": ("", "_create_projection _on_internal_resize _on_internal_scale _visible"),
    "systems/windows.py": (
        "window/win32 libs/win32",
        "_create _get_modifiers _blocking_timer _ws_style _ex_ws_style set_mouse_platform_visible",
    ),
    "systems/macos*.py": (
        "window/cocoa libs/darwin app/cocoa.py display/cocoa.py",
        "set_exclusive_keyboard set_mouse_platform_visible restore_mode",
    ),
    "systems/x11*.py": (
        "window/xlib libs/x11 display/xlib.py",
        "_map _unmap _enable_xsync _event_handlers _view_event_handlers _width _height _visible",
    ),
    "music.py": ("media/player.py media/drivers/base.py", "get_audio_time_diff get_audio_data"),
}
LIBRARIES = ("cocoapy", "constants", "xlib")


def borrowed_names(files):
    """The private attributes that these read and never define, and what they take from pyglet's bindings."""
    read, defined = set(), {"_replace", "_obj"}  # a named tuple's, and ctypes' own
    for node in (node for file in files for node in ast.walk(ast.parse(file.read_bytes()))):
        match node:
            case ast.FunctionDef(name=name) | ast.Attribute(attr=name, ctx=ast.Store()):
                defined.add(name)
            case ast.Name(id=name, ctx=ast.Store()):
                defined.add(name)
            case ast.Attribute(value=ast.Name(id=library), attr=name) if library in LIBRARIES:
                read.add(name)
            case ast.Attribute(attr=name) if re.match("_[^_]", name):
                read.add(name)
    return read - defined


def words_in(places):
    paths = [PYGLET / place for place in places]
    files = [file for path in paths for file in (path.rglob("*.py") if path.is_dir() else [path])]
    return {word for file in files for word in re.findall(r"\w+", file.read_text(encoding="utf-8"))}


@pytest.mark.parametrize("ours", USES)
def test_every_name_that_we_take_from_inside_pyglet_is_still_there(ours):
    theirs, replaced = USES[ours]
    files = list(HOST.glob(ours))
    assert files
    names = borrowed_names(files)
    assert (names | set(replaced.split())) - words_in(["window/__init__.py", "app/base.py", *theirs.split()]) == set()


def test_the_macs_key_codes_agree_with_pyglets():
    ours = {}
    exec((HOST / "systems" / "places.py").read_text(encoding="utf-8"), ours)  # importing it would load pyglet
    source = (PYGLET / "libs" / "darwin" / "quartzkey.py").read_text(encoding="utf-8")
    theirs = {int(code, 16): name for name, code in re.findall(r"^QZ_(\w) = (\w+)", source, re.MULTILINE)}
    assert theirs == {code: key for code, key in ours["US_KEYS_ON_A_MAC"].items() if key.isalnum()}
