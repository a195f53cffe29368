"""Standard File: the dialogs that ask which file to open and where to save. They read and write no file themselves."""

import os
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from remake.toolbox.appearance.current import SYSTEM_FONT, appearance
from remake.toolbox.balloons import Balloon
from remake.toolbox.controls.buttons import BUTTON_HEIGHT, Button
from remake.toolbox.controls.control import Control, Label, Separator
from remake.toolbox.controls.list_box import ListBox, draw_condensed
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.desktop import Desktop
from remake.toolbox.dialogs import folders
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.dialogs.folders import FolderItem, Location, name_of
from remake.toolbox.events import Event, Key, KeyDown
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.machine import FileDialogs
from remake.toolbox.windows.window import MARGIN, Answer, Window, WindowManager

_LONGEST_NAME = 31
_PATH = Rect(12, 5, 230, 25)

OnChosen = Callable[[Path], object]


def open_file(desktop: Desktop, folder: Path, suffixes: Collection[str], on_chosen: OnChosen) -> None:
    """Ask for a file whose name ends in one of the suffixes, such as ".txt"."""
    if isinstance(desktop.machine, FileDialogs):
        desktop.machine.ask_to_open(suffixes, on_chosen)
    else:
        _OpenDialog(folder, suffixes, on_chosen).start(desktop)


def save_file(desktop: Desktop, folder: Path, prompt: str, name: str, suffix: str, on_chosen: OnChosen) -> None:
    """Ask where to save. The path that is chosen ends in the suffix, and is new or may be replaced."""
    if isinstance(desktop.machine, FileDialogs):
        desktop.machine.ask_to_save(name + suffix, on_chosen)
    else:
        _SaveDialog(folder, prompt, name, suffix, on_chosen).start(desktop)


def _icon_of(place: Location) -> Picture:
    return appearance().file_icon("desktop" if place is None else "disk" if folders.is_disk(place) else "folder")


def _reason(error: OSError) -> str:
    if isinstance(error, PermissionError):
        return "you do not have enough access privileges"
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return "it could not be found"
    if isinstance(error, FileExistsError):
        return "that name is already taken"
    return f"of a disk error ({error.strerror})"


class _FileList(ListBox):
    def __init__(self, rect: Rect, files_selectable: bool, on_open: Callable[[int], object]) -> None:
        super().__init__(rect, [], on_open=on_open, draw_row=self._draw_entry)
        self.entries: Sequence[FolderItem] = ()
        self._files_selectable = files_selectable

    @property
    def entry(self) -> FolderItem | None:
        return None if self.selected is None else self.entries[self.selected]

    def show(self, entries: Sequence[FolderItem], selected: Location) -> None:
        self.entries, self.rows = entries, [entry.name for entry in entries]
        self.bar.value = 0
        first = 0 if self._files_selectable else None
        self.select(next((index for index, entry in enumerate(entries) if entry.path == selected), first))

    def can_select(self, index: int) -> bool:
        return self._files_selectable or self.entries[index].is_folder

    def balloon_at(self, at: Point) -> Balloon | None:
        """The balloon of a row gives its name in full."""
        if self.bar.rect.contains(at):
            return super().balloon_at(at)
        index = self.index_at(at)
        if index >= len(self.entries):
            return Balloon("This list shows what is in the folder that is named above it.", self.rect)
        advice = "To open it, double-click it." if self.can_select(index) else "This file is here already."
        return Balloon(f"{self.entries[index].name}\n\n{advice}", self.row_rect(index))

    def _draw_entry(self, surface: Surface, index: int, row: Rect) -> None:
        entry, usable = self.entries[index], self.can_select(index)
        picture = _icon_of(entry.path) if entry.is_folder else appearance().file_icon("document")
        surface.draw(picture if usable else picture.faded(0.45), row.origin.moved(2, 0))
        draw_condensed(
            surface, SYSTEM_FONT, entry.name, row._replace(left=row.left + 21), appearance().text_colour(usable)
        )


class _Disk(Control):
    label = ""

    def __init__(self, action: Callable[[], object]) -> None:
        about = "This is the disk that you are looking at. To go up one folder, click here."
        super().__init__(Rect(240, 8, 337, 24), balloon=about)
        self._action = action

    def draw(self, surface: Surface) -> None:
        label = SYSTEM_FONT.fit(self.label, self.rect.width - 20)
        left = self.rect.centre.x + 3 - (20 + SYSTEM_FONT.width(label)) // 2
        surface.draw(appearance().file_icon("disk"), Point(left, self.rect.top))
        SYSTEM_FONT.draw(surface, label, Point(left + 20, self.rect.top + 12), BLACK)

    def click(self) -> None:
        self._action()


class _FileDialog(Window):
    """The part that both dialogs have: a list, and the ways to move among folders."""

    def __init__(self, height: int, list_bottom: int, folder: Path, suffixes: Collection[str] | None) -> None:
        """With no suffixes, every file is listed and none can be selected."""
        super().__init__(344, height)
        self._first_folder = Path(os.path.realpath(folder))
        self._suffixes = ("",) if suffixes is None else suffixes
        self.place: Location = None
        self.shortcuts: dict[Key | str, Callable[[], object]] = {Key.UP: self._go_up, Key.DOWN: self.open_selected}
        about = "This names the folder in the list. To go to a folder that holds it, choose that one here."
        self._path = self.add(PopUp(_PATH, [""], on_change=self._go_up, balloon=about))
        self._disk = self.add(_Disk(self._go_up))
        rect = Rect(12, 29, 230, list_bottom)
        self.files = self.add(_FileList(rect, suffixes is not None, lambda _: self.open_selected()))
        self._path.described_as, self.files.described_as = "Folder", "Files"

    def start(self, desktop: WindowManager) -> None:
        desktop.open(self)
        self.place = self._first_folder
        if folders.is_folder(self.place):
            self.go(self.place)
        else:
            self.go_near(self.place)  # it may simply not have been made yet

    def add_button(self, top: int, label: str, action: Callable[[], object], balloon: str, key: str = "") -> Button:
        button = self.add(Button(Rect.sized(252, top, 80, BUTTON_HEIGHT), label, action, balloon=balloon))
        if key:
            self.shortcuts[key] = button.push
        return button

    def add_disk_buttons(self) -> None:
        self.add_button(32, "Eject", self.close, "Not available, because this disk cannot be ejected.").enabled = False
        about = "To see your disks and what is on your desktop, click here."
        self._desktop_button = self.add_button(60, "Desktop", lambda: self.go(None), about, "d")

    def add_cancel(self, rule_top: int, top: int) -> None:
        self.add(Separator(Rect.sized(252, rule_top, 80, 1)))
        self.add_button(
            top, "Cancel", self.close, "To close this box without choosing a file, click here."
        ).cancel = True

    def go(self, place: Location, selected: Location = None) -> None:
        try:
            self._show(place, selected)
        except OSError as error:
            self.go_near(self.place)
            self.complain(f"The folder “{name_of(place)}” cannot be opened, because {_reason(error)}.")

    def go_near(self, place: Location) -> None:
        """Show a place as it is now, or else the nearest one above it that can be read."""
        for candidate in folders.lineage(place):
            try:
                self._show(candidate, self.files.entry and self.files.entry.path)
            except OSError:
                continue
            return

    def complain(self, text: str) -> None:
        alert(self.desktop, Icon.STOP, text)

    def open_selected(self) -> None:
        if self.files.entry and self.files.entry.is_folder:
            self.go(self.files.entry.path)

    def update_buttons(self) -> None:
        """Enable and label the buttons to suit the folder, the selection and the focus."""

    def key(self, event: KeyDown) -> bool:
        action = self.shortcuts.get(event.key) if event.command else None
        if action:
            action()
        return action is not None

    def dispatch(self, event: Event) -> None:
        super().dispatch(event)
        self.update_buttons()

    def _go_up(self, levels: int = 1) -> None:
        places = folders.lineage(self.place)
        if levels < len(places):
            self.go(places[levels], selected=places[levels - 1])

    def _show(self, place: Location, selected: Location) -> None:
        if place is None:
            entries = folders.on_the_desktop(self._first_folder, self._suffixes)
        else:
            entries = folders.contents(place, self._suffixes)
        self.place = place
        self.files.show(entries, selected)
        places = folders.lineage(place)
        self._path.options, self._path.icons = [*map(name_of, places)], [*map(_icon_of, places)]
        self._path.selected = 0
        self._path.rect = Rect.around(
            _PATH.centre, min(SYSTEM_FONT.width(name_of(place)) + 62, _PATH.width), _PATH.height
        )
        self._disk.label = name_of(Path(folders.folder_of(place).anchor))
        self._desktop_button.enabled = place is not None
        self.update_buttons()


class _OpenDialog(_FileDialog):
    described_as = "Open"

    def __init__(self, folder: Path, suffixes: Collection[str], on_chosen: OnChosen) -> None:
        super().__init__(166, 159, folder, suffixes)
        self._on_chosen = on_chosen
        self.add_disk_buttons()
        self.add_cancel(91, 104)
        self._open = self.add_button(135, "Open", self.open_selected, "To open what is selected, click here.", "o")
        self._open.default = True

    def update_buttons(self) -> None:
        self._open.enabled = self.files.entry is not None

    def open_selected(self) -> None:
        entry = self.files.entry
        if entry is None or entry.is_folder:
            super().open_selected()
        elif os.path.lexists(entry.path):
            self.close_and(lambda: self._on_chosen(entry.path))
        else:
            self.go_near(self.place)
            self.complain(f"The file “{entry.name}” cannot be opened, because it could not be found.")


class _SaveDialog(_FileDialog):
    described_as = "Save"

    def __init__(self, folder: Path, prompt: str, name: str, suffix: str, on_chosen: OnChosen) -> None:
        super().__init__(188, 127, folder, None)
        self._suffix = suffix
        self._on_chosen = on_chosen
        self.add(Label(Rect(13, 135, 232, 151), SYSTEM_FONT.fit(prompt, 219)))
        self._name = self.add(_name_field(Rect(12, 154, 230, 176), name.removesuffix(suffix), "file"))
        self._name.on_change = lambda _: self.update_buttons()
        self.add_disk_buttons()
        self.add_button(88, "New Folder", self._ask_for_folder, "To make a folder inside this one, click here.", "n")
        self.add_cancel(119, 130)
        self._save = self.add_button(161, "Save", self._save_or_open, "", "s")
        self._save.default = True
        self.focus(self._name)

    def update_buttons(self) -> None:
        if self.focused is self._name:
            self.files.select(None)
        opens = self.files.entry is not None and self.focused is self.files
        self._save.label = "Open" if opens else "Save"
        self._save.balloon = f"To {'open the selected folder' if opens else 'save under this name'}, click here."
        self._save.enabled = opens or bool(self._name.text.strip())

    def _save_or_open(self) -> None:
        if self._save.label == "Open":
            self.open_selected()
            return
        name = self._name.text.strip()
        name += "" if name.lower().endswith(self._suffix.lower()) else self._suffix
        folder = folders.folder_of(self.place)
        path = folders.path_for(folder, name)
        if objection := folders.objection_to(name) or _objection_to_saving(path):
            self.go_near(self.place)
            self.complain(objection)
        elif os.path.lexists(path):
            about = "To put the new file in place of the old one, which will be lost, click here."
            replace = Answer("Replace", lambda: self._choose(path), about)
            alert(self.desktop, Icon.CAUTION, f"Replace existing “{name}”?", replace, Answer("Cancel", default=True))
        else:
            self._choose(path)

    def _choose(self, path: Path) -> None:
        self.close_and(lambda: self._on_chosen(path))

    def _ask_for_folder(self) -> None:
        window = Window(220, 96, at=self.rect.origin.moved(62, 40))
        window.add(Label(Rect.sized(MARGIN + 1, 7, 200, 16), "Name of new folder:"))
        field = window.add(_name_field(Rect.sized(MARGIN, 27, 200, 22), "untitled folder", "folder"))
        create = Answer("Create", lambda: self._make_folder(field.text.strip()), "To make the folder, click here.")
        button, _ = window.add_buttons(create, Answer("Cancel"))

        def update(text: str) -> None:
            button.enabled = bool(text.strip())

        field.on_change = update
        self.desktop.open(window)

    def _make_folder(self, name: str) -> None:
        if objection := folders.objection_to(name):
            self.complain(objection)
            return
        path = folders.path_for(folders.folder_of(self.place), name)
        try:
            path.mkdir()
        except OSError as error:
            self.complain(f"The folder “{name}” cannot be made, because {_reason(error)}.")
        else:
            self.go(path)


def _name_field(rect: Rect, name: str, kind: str) -> TextField:
    name = "".join(each if folders.is_allowed(each) else "-" for each in folders.legible(name))
    longest = max(_LONGEST_NAME, len(name))
    return TextField(rect, name, None, longest, folders.is_allowed, balloon=f"Type a name for the {kind} here.")


def _objection_to_saving(path: Path) -> str | None:
    if not folders.is_folder(path.parent):
        return f"The folder “{name_of(path.parent)}” is no longer there. Please choose another."
    if not os.access(path.parent, os.W_OK):
        return f"The folder “{name_of(path.parent)}” is locked. Please choose another."
    if folders.is_folder(path):
        return f"There is already a folder named “{name_of(path)}”. Please use another name."
    return None
