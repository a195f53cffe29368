"""The menu bar."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from remake.rules import GAMES
from remake.screens.services.services import MatchScreen
from remake.screens.table.table import Table
from remake.toolbox.graphics.pictures import picture
from remake.toolbox.menus.menu import DIVIDER, Item, Menu
from remake.toolbox.standard_menus import apple_menu, application_menu, edit_items, help_menu

if TYPE_CHECKING:
    from remake.app.application import App


def menus(app: App) -> list[Menu]:
    about = Item("About Eternity…", app.show_about, balloon="Tells who made the games.")
    return [
        apple_menu([about]),
        Menu("File", _file_items(app), "Use this menu to start, open, save and export games, and to quit."),
        Menu("Edit", _edit_items(app), "Use this menu to take back a choice, and to copy and paste games."),
        Menu("Game", _game_items(app), "Use this menu to pause, to get advice, and to choose where the game is shown."),
        help_menu(app.desktop, _help_items(app)),
        application_menu("Eternity", picture("icon-16")),
    ]


def _for_game(app: App, label: str, act: Callable[[MatchScreen], object], key: str | None, balloon: str) -> Item:
    """An item that needs a game on the screen."""

    def action() -> None:
        if isinstance(app.desktop.screen, MatchScreen):
            act(app.desktop.screen)

    return Item(label, action, key, lambda: isinstance(app.desktop.screen, MatchScreen), balloon=balloon)


def _for_table(
    app: App, label: str, act: Callable[[Table[Any]], object], can: Callable[[Table[Any]], bool], key: str, balloon: str
) -> Item:
    return Item(
        label, lambda: app.table and act(app.table), key, lambda: bool(app.table and can(app.table)), balloon=balloon
    )


def _file_items(app: App) -> list[Item]:
    documents, desktop = app.documents, app.desktop

    def close() -> None:
        if desktop.windows:
            desktop.windows[-1].close()
        else:
            app.main_menu()

    return [
        *(
            Item(f"New {game.title()}…", partial(app.new_game, game), key, balloon=f"Starts a game of {game.title()}.")
            for game, key in zip(GAMES, ["N", *[None] * len(GAMES)], strict=False)
        ),
        Item("Open…", documents.open, "O", balloon="Continues a saved game, or replays a finished one."),
        Item("Past Games…", app.show_past_games, "L", balloon="Lists every game that you have played."),
        DIVIDER,
        Item(
            "Close",
            close,
            "W",
            lambda: bool(desktop.windows) or isinstance(desktop.screen, MatchScreen),
            balloon="Closes the front window, or goes back to the main menu. The game is kept.",
        ),
        _for_game(app, "Save Game", documents.save, "S", "Saves the game on the screen in a file of your own."),
        _for_game(app, "Save As…", documents.save_as, None, "Saves the game on the screen under another name."),
        _for_game(app, "Export…", documents.export, "E", "Writes the game as a picture, a film, a story or data."),
        DIVIDER,
        Item("Quit", app.quit, "Q", balloon="Quits. You can continue your game next time."),
    ]


def _edit_items(app: App) -> list[Item]:
    """In a dialog, Copy and Paste work on text; elsewhere on the whole game."""
    desktop = app.desktop

    def either(text: Item, game: Item) -> Item:
        def meant() -> Item:
            return text if desktop.is_modal or text.enabled() else game

        return replace(
            text,
            label=lambda: meant().text,
            action=lambda: meant().action(),
            enabled=lambda: meant().enabled(),
            balloon=f"{game.balloon} In a dialog box, works on the selected text.",
        )

    cut, copy, paste, *rest = edit_items(desktop)
    copy_game = _for_game(
        app, "Copy Game", app.documents.copy, "C", "Copies the whole game as text, to send to a friend."
    )
    paste_game = Item("Paste Game", app.documents.paste, balloon="Opens a game that is on the Clipboard as text.")
    balloon = "Takes back your last choice. Not available once something new has been revealed."
    undo = _for_table(app, "Undo", lambda table: table.undo(), lambda table: table.session.can_undo, "Z", balloon)
    return [undo, DIVIDER, cut, either(copy, copy_game), either(paste, paste_game), *rest]


def _game_items(app: App) -> list[Item]:
    pause, display = app.services.pause, app.display
    balloon = "Marks the three best choices, each with its chance of winning. Available when you have a choice."
    return [
        Item(
            lambda: "Resume" if pause.by_menu else "Pause",
            pause.toggle,
            "P",
            lambda: app.table is not None,
            balloon="Stops the game for a while, as Caps Lock does.",
        ),
        _for_table(app, "Hint", lambda table: table.hint(), lambda table: table.can_hint, "H", balloon),
        _for_game(
            app, "Replay This Game", lambda screen: app.watch(screen.match), "R", "Shows the game from its start."
        ),
        DIVIDER,
        Item(
            "Full Screen",
            display.toggle_fullscreen,
            "F",
            checked=lambda: display.fullscreen,
            balloon="Switches between a window and the whole monitor.",
        ),
        Item("Choose Monitor…", display.choose_monitor, balloon="Moves the game to another monitor."),
        DIVIDER,
        Item("Preferences…", app.show_preferences, ",", balloon="Sets the volume, the speed and the picture."),
    ]


def _help_items(app: App) -> list[Item]:
    preferences = app.services.preferences

    def switch_tips() -> None:
        preferences.change(tips=not preferences.current.tips, tips_seen=())

    balloon = "Shows a short tip as each rule first matters. Turning them on again starts from the first."
    return [
        Item("Rules and Controls", app.show_help, "/", balloon="Opens the illustrated help."),
        Item("Show Tips", switch_tips, checked=lambda: preferences.current.tips, balloon=balloon),
    ]
