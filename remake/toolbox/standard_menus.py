"""The menus and items that the system gave to every application."""

from collections.abc import Callable, Sequence

from remake.toolbox.controls.text_field import TextField
from remake.toolbox.desktop import Desktop
from remake.toolbox.graphics.icons import icon
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.menus.menu import DIVIDER, HelpMenu, Item, Menu


def apple_menu(items: Sequence[Item]) -> Menu:
    return Menu("Apple", items, "Use this menu to learn about the program.", icon("fruit"))


def help_menu(desktop: Desktop, items: Sequence[Item]) -> Menu:
    """Show Balloons, and then the application's own items."""

    def switch() -> None:
        desktop.balloons = not desktop.balloons

    balloons = Item(
        lambda: "Hide Balloons" if desktop.balloons else "Show Balloons",
        switch,
        balloon="Turns Balloon Help off.",
        in_dialogs=True,
    )
    about = "Use this menu to get help, and to turn these balloons on and off."
    return HelpMenu("Help", [balloons, DIVIDER, *items] if items else [balloons], about)


def application_menu(name: str, picture: Picture) -> Menu:
    """The menu at the far right. It lists the running programs, of which this Macintosh has one."""
    running = Item(name, lambda: None, checked=lambda: True, balloon="This is the program in use.", icon=picture)
    return Menu("Application", [running], "This menu shows which program is in use.", picture, at_right=True)


def edit_items(desktop: Desktop) -> list[Item]:
    """Cut, Copy, Paste, Clear and Select All, for whichever text field has the keyboard."""

    def field() -> TextField | None:
        focused = (desktop.active_window or desktop.screen).focused
        return focused if isinstance(focused, TextField) else None

    def item(label: str, key: str | None, edit: Callable[[TextField], None], on_selection: bool, balloon: str) -> Item:
        def enabled() -> bool:
            target = field()
            return target is not None and (bool(target.selection) or not on_selection)

        def act() -> None:
            if target := field():
                edit(target)

        return Item(label, act, key, enabled, balloon=balloon, in_dialogs=True)

    return [
        item("Cut", "X", TextField.cut, True, "Moves the selected text to the Clipboard."),
        item("Copy", "C", TextField.copy, True, "Copies the selected text to the Clipboard."),
        item("Paste", "V", TextField.paste, False, "Puts the Clipboard’s text where you are typing."),
        item("Clear", None, TextField.clear, True, "Removes the selected text."),
        item("Select All", "A", TextField.select_all, False, "Selects all of the text where you are typing."),
    ]
