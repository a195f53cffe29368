"""The splash, the About box, the Puzzle and the moving world."""

from remake.core.seats import SEATS
from remake.match import Match
from remake.rules import GAMES
from remake.screens.dialogs.puzzle import Tiles, Tray
from remake.screens.scenery.plates import Offer
from remake.screens.splash import SPLASH_TICKS
from remake.screens.title import TitleScreen
from remake.toolbox.events import Key, MouseDown
from remake.toolbox.graphics.geometry import Point
from tools.gallery.tour import Tour
from tools.user import User


def title() -> Tour:
    user = User(moving_world=True)
    yield "splash", user
    user.run(SPLASH_TICKS)
    yield "title-moving", user
    labels = (
        ("Campaign", "Play Eternity", "Play Eternal", "Play Evermore"),
        ("Today’s Battle", "Lessons", "Past Games"),
        ("Hall of Fame", "How to Play", "Quit"),
    )
    rows = [[Offer(label, lambda: None, "") for label in row] for row in labels]
    user.desktop.show(TitleScreen(user.app.services, rows[:1], rows[1:], "Lessons", "With a third game.", lambda: None))
    user.send(MouseDown(user.point("Play Eternal")))
    yield "title-with-three-games", user


def apple_menu() -> Tour:
    user = User()
    user.app.dialogs.about()
    user.settle()
    yield "about-at-first", user
    user.run(1000)
    yield "about-rolling", user
    user.click("OK")
    user.app.dialogs.puzzle()
    user.settle()
    yield "puzzle", user
    user.find(Tray).show(Tiles().slid(Point(2, 3)))
    user.click("Numbers")
    user.run(10)
    yield "puzzle-numbered", user
    user.press(Key.LEFT)
    user.run(10)
    yield "puzzle-solved", user


def tables() -> Tour:
    for game in GAMES:
        user = User(moving_world=True)
        user.sit_down(Match.new(game, SEATS[:2], 3, {"air": "average"}))
        user.run(600)
        yield f"{game}-moving", user


TOURS = [title, apple_menu, tables]
