"""A Macintosh with no game on it, and a dialog with one of every control."""

from remake.toolbox.appearance.shapes import LILAC
from remake.toolbox.controls.buttons import Button, Checkbox, RadioGroup
from remake.toolbox.controls.control import GroupBox, Label, Separator
from remake.toolbox.controls.list_box import ListBox
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.desktop import Desktop
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.machine import BareMachine
from remake.toolbox.menus.menu import DIVIDER, Item, Menu
from remake.toolbox.standard_menus import apple_menu, edit_items, help_menu
from remake.toolbox.windows.panel import Screen
from remake.toolbox.windows.window import Answer, Kind, Window
from tools.driver import Driver

BACKDROP = Point(20, 460)  # on the screen, and under no window
TREES = ["Alder", "Ash", "Beech", "Birch", "Cedar", "Ébène", "Elm", "Fir", "Hazel", "Larch", "Oak", "Yew"]


class NotingScreen(Screen):
    def __init__(self):
        super().__init__()
        self.events = []
        self.ticks = self.draws = self.abandoned = 0

    def draw(self, surface):
        self.draws += 1
        surface.fill(self.bounds, LILAC)

    def handle(self, event):
        self.events.append(event)

    def tick(self):
        self.ticks += 1

    def abandon_press(self):
        self.abandoned += 1


class Mac(Driver):
    """`done` lists the commands and callbacks that have run."""

    def __init__(self):
        self.done = []
        self.beeps = 0
        self.audible = True
        self.can_save = False
        self.machine = BareMachine()
        self.screen = NotingScreen()
        super().__init__(Desktop(self.machine, self._beep))
        self.desktop.show(self.screen)
        file_items = [
            Item("New", self.noting("new"), "N", balloon="Starts afresh."),
            Item("Settings…", self.open_sampler, ","),
            DIVIDER,
            Item("Save", self.noting("save"), "S", enabled=lambda: self.can_save, balloon="Keeps your work."),
            Item("Quit", self.noting("quit"), "Q", checked=lambda: self.can_save),
        ]
        self.desktop.menus = [
            apple_menu([Item("About…", self.noting("about"))]),
            Menu("File", file_items, "Use this menu for files."),
            Menu("Edit", edit_items(self.desktop)),
            help_menu(self.desktop, [Item("Rules", self.noting("rules"))]),
        ]

    def noting(self, name):
        return lambda *values: self.done.append((name, *values) if values else name)

    def title(self, name):
        return next(cell.centre for menu, cell in self.desktop.menu_bar.cells() if menu.title == name)

    def open_sampler(self, kind=Kind.MODAL):
        window = Window(400, 250, "Sampler", kind, on_close=self.noting("closed"))
        window.add(TextField(Rect.sized(10, 10, 180, 22), "Old oak tree", self.noting("text"), max_length=40))
        rect = Rect.sized(10, 42, 180, 98)
        window.add(ListBox(rect, TREES, None, self.noting("row"), self.noting("open"), balloon="Lists trees."))
        window.add(GroupBox(Rect.sized(204, 14, 186, 126), "Speed"))
        window.add(RadioGroup(Rect.sized(214, 26, 160, 54), ["Slow", "Steady", "Fast"], 0, self.noting("speed")))
        window.add(Checkbox(Rect.sized(214, 90, 160, 18), "Sound", False, self.noting("sound"), balloon="Plays sound."))
        window.add(Checkbox(Rect.sized(214, 110, 160, 18), "Music", True, self.noting("music"), enabled=False))
        window.add(PopUp(Rect.sized(10, 152, 180, 20), ["Red", "Green", "Blue"], 1, self.noting("colour"), "Colour:"))
        window.add(Button(Rect.sized(204, 152, 80, 20), "Apply", self.noting("apply")))
        window.add(Button(Rect.sized(297, 152, 80, 20), "Revert", self.noting("revert"), enabled=False))
        window.add(Separator(Rect.sized(10, 184, 380, 1)))
        window.add(
            Label(Rect.sized(10, 192, 200, 40), "Small print that is long enough to wrap onto another line.", GENEVA_9)
        )
        window.add_buttons(Answer("OK", self.noting("ok")), Answer("Cancel", self.noting("cancel")))
        self.desktop.open(window)
        return window

    def _beep(self):
        self.beeps += 1
        return self.audible
