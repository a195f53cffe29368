"""The menus that the owner's application, a guest's and an exported picture share."""

from collections.abc import Sequence

from remake.storage.preferences import PreferenceStore, Speed
from remake.toolbox.desktop import Desktop
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.menus.menu import DIVIDER, Item, Menu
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


def speed_menu(preferences: PreferenceStore) -> Menu:
    def item(number: int, speed: Speed) -> Item:
        return Item(
            speed.value.title(),
            lambda: preferences.change(speed=speed),
            str(number),
            checked=lambda: preferences.current.speed is speed,
            balloon="Sets how quickly cards turn, pawns travel and computers take their turns.",
        )

    forced = Item(
        "Play Forced Steps",
        lambda: preferences.change(auto_forced=not preferences.current.auto_forced),
        checked=lambda: preferences.current.auto_forced,
        balloon="Plays for you any step in which you have only one choice, such as drawing a card.",
    )
    items = [*(item(number, speed) for number, speed in enumerate(Speed, 1)), DIVIDER, forced]
    return Menu("Speed", items, "Use this menu to set the pace of the game.")
