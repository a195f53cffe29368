"""New Game and House Rules, and the questions that come up at a table."""

from remake.rules import GAMES
from remake.storage.folders import home
from remake.toolbox.controls.buttons import Checkbox
from remake.toolbox.events import Key
from tools.gallery.tour import Tour
from tools.user import User


def new_game() -> Tour:
    user = User()
    for game in GAMES:
        user.click(f"Play {game.title()}")
        user.type("Zoë")
        user.pick("Air:", "Friend")
        user.click(user.screen.desktop.active_window.rows["air"].name_field)
        user.type("Штепан Новак")
        user.pick("Water:", "Absent")
        user.click("Quick Game")
        yield f"new-game-{game}", user
        user.click("House Rules…")
        yield f"house-rules-{game}", user
        for control in user.front.controls:
            if isinstance(control, Checkbox):
                user.click(control)
        user.click("OK")
        user.click("Game Number…")
        user.type("1999")
        yield f"game-number-{game}", user
        user.click("OK")
        yield f"new-game-custom-{game}", user
        user.press(Key.ESCAPE)


def broken_preferences() -> Tour:
    appearance = User().app.services.preferences.current.appearance
    home().preferences.write_text("{,}")
    yield "alert-preferences", User(appearance=appearance)


def questions() -> Tour:
    user = User()
    user.click("Play Eternity")
    user.press(Key.RETURN)
    user.await_choice()
    user.click(user.desktop.menu_bar.cell_of(user.desktop.menus[-1]).centre)
    yield "menu-speed", user
    user.press(Key.ESCAPE)
    user.choose("Game", "Resign…")
    yield "alert-resign", user
    user.click("Resign")
    yield "resigned", user


TOURS = [new_game, broken_preferences, questions]
