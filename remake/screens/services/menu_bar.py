"""The menus that are always in the bar. The application fills them, and an exported picture shows their titles."""

from collections.abc import Sequence

from remake.toolbox.desktop import Desktop
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.menus.menu import Item, Menu
from remake.toolbox.standard_menus import apple_menu, application_menu, help_menu


def standing_menus(
    desktop: Desktop,
    *,
    apple: Sequence[Item] = (),
    file: Sequence[Item] = (),
    edit: Sequence[Item] = (),
    game: Sequence[Item] = (),
    help: Sequence[Item] = (),
) -> list[Menu]:
    return [
        apple_menu(apple),
        Menu("File", file, "Use this menu to start, open, save and export games, and to quit."),
        Menu("Edit", edit, "Use this menu to take back a choice, and to copy and paste games."),
        Menu("Game", game, "Use this menu to pause, to get advice, and to choose where the game is shown."),
        help_menu(desktop, help),
        application_menu("Eternity", picture("icon-16")),
    ]
