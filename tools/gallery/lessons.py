"""Every lesson: its briefing, its position and what it says afterwards."""

from remake.players import computer
from remake.rules import GAMES
from remake.screens.lessons.lesson import lessons_of
from remake.toolbox.events import Key
from tools.gallery.tour import Tour
from tools.user import User


def lessons() -> Tour:
    user = User()
    for game in GAMES:
        for number, lesson in enumerate(lessons_of(game), 1):
            user.app.navigation.take_lesson(lesson)
            user.settle()
            yield f"lesson-{game}-{number}-briefing", user
            user.click("Begin")
            shown = False
            while not user.desktop.windows:
                if user.screen.is_waiting:
                    if not shown and len(user.screen.view.legal_actions()) > 1:
                        shown = True
                        yield f"lesson-{game}-{number}-choice", user
                        user.take_hint()
                        yield f"lesson-{game}-{number}-hint", user
                    user.screen.play(computer(game, "average").choose(user.screen.view))
                user.app.tick()
            user.settle()
            yield f"lesson-{game}-{number}-after", user
            user.press(Key.ESCAPE)
    user.click("Lessons")
    yield "lessons", user


TOURS = [lessons]
