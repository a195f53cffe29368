"""Write a picture of every screen and dialog, to be studied.

python -m tools.gallery FOLDER [--scale 2] [--approve]
"""

import argparse
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from unittest import mock

from PIL import Image

from remake.core.seats import HUMAN, SEATS
from remake.match import Match
from remake.players import computer
from remake.rules import GAMES
from remake.screens.guard import Guard
from remake.screens.help.book import topics
from remake.screens.preferences import home
from remake.screens.title import IDLE_TICKS
from remake.toolbox.events import CapsLock, Key, MouseLeft
from remake.toolbox.geometry import Point
from remake.toolbox.machine import BareMachine, Monitor
from tools.user import User

ROOT = Path(__file__).resolve().parent.parent
CORPUS = ROOT / "tests" / "corpus"
REFERENCES = ROOT / "tests" / "frames"
IN_THE_DOCS = {"reference-table": "table", "eternal-midgame": "eternal"}

Tour = Iterator[tuple[str, User]]  # the name of what the user now sees

_MONITORS = (
    Monitor(1, "Studio Display", 0, 0, 1920, 1080, is_main=True),
    Monitor(2, "Portrait", 1920, -200, 1024, 1280),
    Monitor(3, "Projector", -1024, 300, 1024, 768),
)


def references() -> Tour:
    """The frames that the tests compare, pixel for pixel. They depend on no date and on no computer's choice."""
    user = User(tips=False)
    yield "reference-title", user
    user.click("Play Eternity")
    yield "reference-new-game", user
    user.click("Cancel")
    match = Match.load(CORPUS / "eternity-four.eternity")
    match.seek(next(filter(partial(_is_lively, match), range(match.length))))
    user.sit_down(match.branch({match.player: HUMAN}))
    user.press(Key.RIGHT)
    user.send(MouseLeft())
    yield "reference-table", user
    user.press("m", command=True)
    user.press(Key.RIGHT)
    yield "reference-menu", user


def _is_lively(match: Match, position: int) -> bool:
    state = match.view_at(position, match.state_at(position).player)
    pieces = state.to_dict()
    return bool(len(state.legal_actions()) > 5 and pieces["phase"] == "move" and pieces["bolt"] and pieces["shield"])


def dialogs() -> Tour:
    user = User()
    for menu in user.desktop.menu_bar.menus:
        user.click(user.desktop.menu_bar.cell_of(menu).centre)
        yield f"menu-{menu.title.lower()}", user
        user.press(Key.ESCAPE)
    user.choose("File", "Past Games…")
    yield "past-games-empty", user
    user.press(Key.ESCAPE)
    shutil.copytree(CORPUS, home().games)
    user.sit_down(Match.new("eternity", SEATS, seed=1))
    commands = {
        "Apple": ["About Eternity…"],
        "File": ["New Eternal…", "Open…", "Past Games…", "Save As…", "Export…"],
        "Game": ["Preferences…"],
    }
    for title, items in commands.items():
        for item in items:
            user.choose(title, item)
            user.run(30)
            yield item.rstrip("…").lower().replace(" ", "-"), user
            user.press(Key.ESCAPE)
    damaged = (CORPUS / "eternity-two.eternity").read_text(encoding="utf-8").replace("\n40. draw", "\n40. drew")
    for name, text in {"alert-stop": "milk, eggs", "alert-caution": damaged}.items():
        user.machine.clipboard = text
        user.choose("Edit", "Paste Game")
        yield name, user
        user.press(Key.ESCAPE)
    user.send(CapsLock(True))
    user.run()
    yield "paused", user
    user.send(CapsLock(False))
    user.choose("Help", "Show Balloons")
    user.balloon(Point(410, 232))
    yield "balloon", user
    user.screen.tick = mock.Mock(side_effect=ZeroDivisionError)
    Guard(user.app, home().log).tick()
    yield "alert-bomb", user
    yield "monitor-chooser", User(BareMachine(_MONITORS))


def help_pages() -> Tour:
    user = User()
    user.click("How to Play")
    for number, _ in enumerate(topics(), 1):
        yield f"help-{number:02}", user
        user.press(Key.RIGHT)
    user.press(Key.ESCAPE)
    user.run(IDLE_TICKS + 900)
    yield "demonstration", user


def whole_game(game: str) -> Tour:
    """Each phase as a human first meets it, the middle of each kind of event, and all that follows the end."""
    user, adviser = User(), computer(game, "average")
    user.sit_down(Match.new(game, SEATS, 3, {"air": "offensive", "earth": "average", "water": "defensive"}))
    match, seen = user.match, set[str]()
    while table := user.app.table:
        position = match.position
        if table.is_waiting:
            moments = [match.to_dict()["phase"], "midgame"][: 1 + (match.state.turn > 12)]
            for moment in set(moments) - seen:
                yield f"{game}-{moment}", user
            seen.update(moments)
            if "hint" not in seen and len(match.legal_actions()) > 3:
                seen.add("hint")
                user.choose("Game", "Hint")
                yield f"{game}-hint", user
            table.play(adviser.choose(match.view(match.player)))
        else:
            user.app.tick()
        kinds = {type(event).__name__ for event in match.events_between(position, match.position, "fire")}
        if unseen := sorted(kinds - seen):
            seen |= kinds
            for step, ticks in enumerate((9, 50, 70)):
                user.run(ticks)
                if match.position == position + 1 and not table.is_waiting:
                    yield f"{game}-event-{unseen[0]}-{step}", user
    user.settle()
    yield f"{game}-victory", user
    user.click("Review")
    yield f"{game}-review-progress", user
    user.run(match.length)
    yield f"{game}-review", user
    user.press(Key.RETURN)
    user.run(match.length)
    yield f"{game}-replay", user
    user.press("b")
    yield f"{game}-play-from-here", user


def shared_screen() -> Tour:
    user = User()
    user.sit_down(Match.new("eternal", SEATS[:3], seed=1))
    yield "eternal-cover", user


def pictures(tour: Callable[[], Tour]) -> Iterator[tuple[str, Image.Image]]:
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, ETERNITY_HOME=folder):
        for name, user in tour():
            user.app.frame()
            yield name, user.desktop.surface.to_image()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--scale", type=int, default=2)
    parser.add_argument("--approve", action="store_true", help="renew the tests' frames and the docs' pictures too")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    tours: list[Callable[[], Tour]] = [references, dialogs, help_pages, shared_screen]
    for tour in tours + [partial(whole_game, game) for game in GAMES]:
        for name, image in pictures(tour):
            size = image.width * arguments.scale, image.height * arguments.scale
            image.resize(size, Image.Resampling.NEAREST).save(arguments.folder / f"{name}.png", compress_level=1)
            print(name)
            if arguments.approve and tour is references:
                image.save(REFERENCES / f"{name}.png", optimize=True)
            if arguments.approve and name in IN_THE_DOCS:
                image.save(ROOT / "docs" / "pictures" / f"{IN_THE_DOCS[name]}.png", optimize=True)


if __name__ == "__main__":
    main()
