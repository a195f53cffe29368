import os
import shutil
import stat
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest

from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.dialogs import folders
from remake.toolbox.dialogs.standard_file import open_file, save_file
from remake.toolbox.events import Key
from tests.toolbox.sampler import Mac

ODD_NAMES = ["Cafe\u0301", "日本語"]
if os.name == "posix":
    ODD_NAMES += ["x" * 250, "two\nlines", "a:b"]
if sys.platform == "linux":  # other systems' disks hold only Unicode
    ODD_NAMES += [os.fsdecode(b"bad\xff")]


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path.resolve()
    (home / "Desktop").mkdir()
    monkeypatch.setenv("USERPROFILE" if os.name == "nt" else "HOME", str(home))
    monkeypatch.setattr(folders.platformdirs, "user_desktop_path", lambda: home / "Desktop")
    return home


@pytest.fixture
def games(home):
    games = home / "Documents" / "Games"
    (games / "Older").mkdir(parents=True)
    for name in ("first.game", "Second.GAME", "notes.txt", ".hidden.game", "Older/ancient.game"):
        (games / name).touch()
    return games


def opening(folder):
    mac = Mac()
    open_file(mac.desktop, folder, [".game"], mac.done.append)
    return mac


def saving(folder, name="Untitled"):
    mac = Mac()
    save_file(mac.desktop, folder, "Save game as:", name, ".game", mac.done.append)
    return mac


def listed(mac):
    return list(mac.find(ListBox).rows)


def disk_of(path):
    return f"Disk {path.drive}" if os.name == "nt" else "Hard Disk"


def double_click(mac, name):
    mac.click_row(mac.find(ListBox), listed(mac).index(name), double=True)


def complaint(mac):
    """The text of the alert in front, which is then dismissed."""
    (text,) = mac.texts()
    mac.click("OK")
    return text


def deny(monkeypatch, folder):
    """Permissions alone would not stop root."""
    scandir = os.scandir

    def guarded(path):
        if path == folder:
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", guarded)


def test_open_lists_folders_and_files_of_the_right_kind_by_name(games):
    if os.name == "posix":
        (games / "circle.game").symlink_to(games / "circle.game")
        (games / "broken.game").symlink_to(games / "nothing")
        os.mkfifo(games / "pipe.game")
    assert listed(opening(games)) == ["first.game", "Older", "Second.GAME"]


def test_double_clicks_enter_a_folder_and_open_a_file(games):
    mac = opening(games)
    double_click(mac, "Older")
    double_click(mac, "ancient.game")
    assert (mac.done, mac.desktop.windows) == ([games / "Older" / "ancient.game"], ())


def test_the_keyboard_goes_down_and_up_and_finds_the_folder_it_left_selected(games):
    mac = opening(games)
    mac.type("o")
    mac.press(Key.DOWN, command=True)
    assert listed(mac) == ["ancient.game"]
    mac.press(Key.UP, command=True)
    mac.press(Key.DOWN)
    mac.press(Key.RETURN)
    assert mac.done == [games / "Second.GAME"]


def test_the_pop_up_and_the_disk_lead_up(games):
    mac = opening(games / "Older")
    assert mac.find(PopUp).options[-2:] == [disk_of(games), "Desktop"]
    mac.click(disk_of(games))
    assert "Older" in listed(mac)
    mac.pick(mac.find(PopUp), games.parent.parent.name)
    assert listed(mac) == ["Desktop", "Documents"]


def test_the_desktop_has_the_disk_home_the_first_folder_and_its_own_files(home, games):
    (home / "Desktop" / "here.game").touch()
    mac = opening(games)
    mac.click("Desktop")
    mac.press(Key.UP, command=True)
    *disks, user, folder, file = listed(mac)
    assert (user, folder, file) == (home.name, "Games", "here.game")
    assert disk_of(games) in disks if os.name == "nt" else disks == ["Hard Disk"]


def test_on_windows_the_desktop_has_each_drive(home, monkeypatch):
    monkeypatch.setattr(folders, "ON_WINDOWS", True)
    monkeypatch.setattr(folders, "is_folder", lambda path: path in (Path("C:/"), Path("E:/")))
    assert [entry.path for entry in folders.on_the_desktop(home, [".game"])][:2] == [Path("C:/"), Path("E:/")]
    assert not folders.is_allowed("\\")
    assert folders.objection_to("Nul.game")


def test_cancel_chooses_nothing_and_an_empty_folder_has_nothing_to_open(home):
    mac = opening(home / "Desktop")
    mac.press(Key.RETURN)
    assert not mac.find("Open").enabled
    mac.press(Key.ESCAPE)
    assert (mac.done, mac.desktop.windows) == ([], ())


def test_one_of_five_thousand_files_is_found_by_typing(home):
    for number in range(5000):
        (home / f"{number:04}.game").touch()
    mac = opening(home)
    mac.type("4321")
    mac.press(Key.RETURN)
    assert mac.done == [home / "4321.game"]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_is_shown_and_opened_as_it_is_stored(home, name):
    path = home / "Desktop" / f"{name}.game"
    path.touch()
    mac = opening(path.parent)
    mac.desktop.balloons = True
    assert listed(mac)[0] in mac.balloon(mac.point(mac.find(ListBox)).moved(0, -56))
    mac.click("Open")
    assert mac.done == [path]


def test_an_unreadable_folder_says_so_and_leaves_the_list_as_it_was(games, monkeypatch):
    deny(monkeypatch, games / "Older")
    mac = opening(games)
    double_click(mac, "Older")
    assert complaint(mac) == "The folder “Older” cannot be opened, because you do not have enough access privileges."
    assert "Older" in listed(mac)


def test_starting_in_a_missing_or_unreadable_folder_shows_the_nearest_above(games, monkeypatch):
    assert "Older" in listed(opening(games / "not" / "yet"))
    deny(monkeypatch, games)
    mac = opening(games)
    assert "privileges" in complaint(mac)
    assert listed(mac) == ["Games"]


@pytest.mark.parametrize("name", ["Older", "first.game"])
def test_what_vanished_while_listed_says_so(games, name):
    mac = opening(games)
    shutil.rmtree(games)
    double_click(mac, name)
    assert "could not be found" in complaint(mac)
    assert (mac.done, mac.find(PopUp).options[0]) == ([], "Documents")


@pytest.mark.parametrize(
    ("typed", "name"), [("Mine", "Mine.game"), (" Mine.Game ", "Mine.Game"), ("a/b:c", "abc.game")]
)
def test_save_gives_the_typed_name_with_its_suffix_and_writes_nothing(games, typed, name):
    mac = saving(games)
    mac.type(typed)
    mac.press(Key.RETURN)
    assert mac.done == [games / name]
    assert not (games / name).exists()


def test_a_suggested_name_loses_its_slashes_but_none_of_its_length(games):
    mac = saving(games, "25/12 08:00 " + "long " * 10 + "name.game")
    mac.click("Save")
    assert mac.done == [games / ("25-12 08-00 " + "long " * 10 + "name.game")]


def test_save_needs_a_name_that_would_be_seen(games):
    mac = saving(games)
    mac.type(" ")
    assert not mac.find("Save").enabled
    mac.type("..")
    mac.click("Save")
    assert "full stop" in complaint(mac)
    assert mac.done == []


@pytest.mark.parametrize("stored", ["Café", "Cafe\u0301"])
def test_save_asks_before_replacing_and_return_means_no(games, stored):
    (games / f"{stored}.game").touch()
    mac = saving(games, "Café")
    mac.press(Key.RETURN)
    assert mac.texts() == ["Replace existing “Café.game”?"]
    mac.press(Key.RETURN)
    assert mac.done == []
    mac.click("Save")
    mac.click("Replace")
    assert (mac.done, mac.desktop.windows) == ([games / f"{stored}.game"], ())


def test_save_never_replaces_a_folder(games):
    (games / "Untitled.game").mkdir()
    mac = saving(games)
    mac.click("Save")
    assert "already a folder" in complaint(mac)


def test_save_becomes_open_while_a_folder_is_selected_and_files_cannot_be(games):
    mac = saving(games)
    double_click(mac, "first.game")
    mac.click_row(mac.find(ListBox), listed(mac).index("Older"))
    mac.click("Open")
    mac.click("Save")
    assert mac.done == [games / "Older" / "Untitled.game"]


def test_saving_on_the_desktop_uses_the_desktop_folder(home, games):
    mac = saving(games)
    mac.press("d", command=True)
    mac.press(Key.RETURN)
    assert mac.done == [home / "Desktop" / "Untitled.game"]


def test_saving_in_a_locked_or_vanished_folder_keeps_the_dialog_and_the_name(games, monkeypatch):
    mac = saving(games)
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    mac.click("Save")
    assert "locked" in complaint(mac)
    shutil.rmtree(games)
    mac.click("Save")
    assert "no longer there" in complaint(mac)
    assert (mac.done, mac.find(TextField).text) == ([], "Untitled")


def test_new_folder_makes_one_and_enters_it_unless_the_name_is_taken(games):
    mac = saving(games)
    mac.click("New Folder")
    mac.type("Older")
    mac.press(Key.RETURN)
    assert "already taken" in complaint(mac)
    mac.press("n", command=True)
    mac.type("Newer")
    mac.click("Create")
    mac.click("Save")
    assert mac.done == [games / "Newer" / "Untitled.game"]
    assert (games / "Newer").is_dir()


@pytest.mark.parametrize(
    ("details", "names"),
    [
        ({"st_file_attributes": stat.FILE_ATTRIBUTE_DIRECTORY | stat.FILE_ATTRIBUTE_HIDDEN}, []),
        ({"st_file_attributes": stat.FILE_ATTRIBUTE_DIRECTORY | stat.FILE_ATTRIBUTE_SYSTEM}, []),
        ({"st_file_attributes": stat.FILE_ATTRIBUTE_DIRECTORY | stat.FILE_ATTRIBUTE_READONLY}, ["Folder"]),
        ({"st_flags": stat.UF_HIDDEN}, []),
        ({"st_flags": stat.UF_NODUMP}, ["Folder"]),
    ],
)
def test_what_windows_or_macos_hides_is_not_listed(games, details, names):
    entry = SimpleNamespace(name="Folder", is_dir=lambda: True, stat=lambda **_: SimpleNamespace(**details))
    with mock.patch.object(os, "scandir", lambda _: nullcontext([entry])):
        assert listed(opening(games)) == names
