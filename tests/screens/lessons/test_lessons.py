import pytest

from remake.rules import GAMES
from remake.screens.lessons.lesson import PUPIL, lessons_of
from remake.screens.lessons.teacher import LessonWindow
from remake.screens.title import TitleScreen
from remake.storage.preferences import Speed
from remake.toolbox.events import Key
from remake.toolbox.graphics.geometry import Point
from tests.screens.eternity.hands import clicks_for
from tools.user import User

LESSONS = {lesson.title: lesson for game in GAMES for lesson in lessons_of(game)}

# The pupil's choices, as the advice describes them and as someone who missed the point might make them.
WAYS = {
    "Leave the Base": (["move base O4"], ["pass"]),
    "Climb the Rings": (["move O6 M5", "move M5 I3"], ["move O6 O9", "move O9 M5"]),
    "Choose a Fight": (["move M2 O6"], ["move M2 M4"]),
    "Enter the Void": (["move I1 void", "own token"], ["move I4 void", "token 0"]),
    "Bring a Token Back": (["move M0 O3"], ["move M0 M3"]),
    "Weather the Storm": (["move M2 M4"], ["move M2 O6"]),
    "Make a Match": (["draw deck", "set 4 4 4", "discard 2"], ["draw deck", "discard 4"]),
    "Straights and Wilds": (["set 1 3 7 8 W", "draw deck", "any"], ["set 1 7 8", "draw deck", "any"]),
    "Use the Pile": (["draw discard", "set 3 4 5 6 7 8", "any"], ["set 3 4 5 6 7", "draw deck", "any"]),
    "Ask for a Card": (["ask air 5", "set 5 5 5 W", "any", "any"], ["set 5 5 5", "draw deck", "any"]),
    "The Gamble": (["gamble discard"], ["gamble deck"]),
    "The Last Set": (["draw deck", "set 5 5 5"], ["draw deck", "end"]),
}


def meant(choice, view):
    if choice == "own token":
        return f"token {[token.element for token in view.state.tokens].index(PUPIL)}"
    return view.legal_actions()[0] if choice == "any" else choice


def play(user, choices):
    """From the briefing to the word afterwards. Steps with one legal action need no choice."""
    choices = list(choices)
    user.click("Begin")
    while True:
        user.run_until(lambda: user.desktop.windows or user.screen.is_waiting)
        if user.desktop.windows:
            return user.texts()[0]
        legal = user.screen.view.legal_actions()
        user.screen.play(legal[0] if len(legal) == 1 else meant(choices.pop(0), user.screen.view))


def taking(title, **preferences):
    user = User(speed=Speed.FASTEST, **preferences)
    user.app.navigation.take_lesson(LESSONS[title])
    user.settle()
    return user


@pytest.mark.parametrize("title", LESSONS)
def test_a_lesson_is_passed_by_following_its_advice_and_failed_otherwise(title):
    right, wrong = WAYS[title]
    user = taking(title)
    assert play(user, wrong) == "Not quite."
    assert user.app.services.preferences.current.lessons_done == ()
    user.click("Try Again")
    assert play(user, right).startswith("Well done!")
    assert user.app.services.preferences.current.lessons_done == (LESSONS[title].name,)
    user.press(Key.ESCAPE)
    assert isinstance(user.screen, TitleScreen)
    assert user.app.services.library.paths() == []


def follow_hints(user):
    """Return the actions that they gave. Any window before the verdict would be the tutor's."""
    followed = []
    user.click("Begin")
    while True:
        user.run_until(lambda: user.desktop.windows or user.screen.is_waiting)
        if user.desktop.windows:
            return followed
        action, *others = user.screen.view.legal_actions()
        if others:
            user.press("h")
            (hint,) = user.screen.hints.shown
            followed.append(action := hint.action)
        user.screen.play(action)


@pytest.mark.parametrize("title", LESSONS)
def test_hints_lead_to_the_goal_by_the_advised_way_and_the_tutor_lets_them(title):
    user = taking(title, tutor=True)
    assert follow_hints(user)[0] == WAYS[title][0][0]
    assert user.texts()[0].startswith("Well done!")


@pytest.mark.parametrize("title", LESSONS)
def test_the_tutor_asks_before_a_choice_that_misses_the_goal(title):
    assert play(taking(title, tutor=True), WAYS[title][1]).endswith("you could not reach this lesson’s goal.")


@pytest.mark.parametrize(
    ("title", "choices"),
    [
        ("Make a Match", ["ask air 3", "set 2 3 4", "any"]),
        ("Use the Pile", ["ask air 1", "set 3 4 5 6 7", "any"]),
        ("Ask for a Card", ["ask air W", "set 5 5 5 W", "any"]),
        ("The Last Set", ["set 5 5 5", "refill deck", "end"]),
    ],
)
def test_a_good_play_that_is_not_what_the_goal_asks_does_not_pass(title, choices):
    assert play(taking(title), choices) == "Not quite."


@pytest.mark.parametrize("title", [lesson.title for lesson in lessons_of("eternity")])
def test_the_board_stays_as_the_mouse_left_it_behind_the_verdict(title):
    user, choices = taking(title), list(WAYS[title][0])
    user.click("Begin")
    while not user.desktop.windows:
        view = user.screen.view
        legal = view.legal_actions()
        for point in clicks_for(view.state, legal[0] if len(legal) == 1 else meant(choices.pop(0), view)):
            user.click(point)
        user.run_until(lambda: user.desktop.windows or user.screen.is_waiting)
    user.move(Point(600, 400))
    user.run(60)
    scene, last = user.screen.scene, user.screen.access.view(PUPIL).state
    assert user.texts()[0].startswith("Well done!")
    assert (scene.state.pawns, scene.state.tokens, scene.halos, scene.above) == (last.pawns, last.tokens, (), ())
    assert last.pawns != LESSONS[title].new_match().state.pawns


def test_the_lessons_go_on_from_the_first_that_has_not_been_passed():
    user = User(lessons_done=[LESSONS["Leave the Base"].name])
    user.click("Lessons")
    user.press(Key.RETURN)
    assert isinstance(user.front, LessonWindow)
    assert user.texts()[0] == "Climb the Rings"
    play(user, WAYS["Climb the Rings"][0])
    user.click("Next Lesson")
    assert user.texts()[0] == "Choose a Fight"


def test_a_lesson_cannot_be_saved_or_resigned():
    user = taking("Leave the Base")
    user.click("Begin")
    for menu, item in (("File", "Save Game"), ("Game", "Resign…")):
        with pytest.raises(AssertionError, match="disabled"):
            user.choose(menu, item)
        user.press(Key.ESCAPE)


@pytest.mark.parametrize(("done", "pointed"), [((), True), (("eternity: Leave the Base",), False)])
def test_the_main_menu_points_only_a_newcomer_to_the_lessons(done, pointed):
    user = User(lessons_done=done)
    assert ("Click Lessons" in user.screen._caption, bool(user.desktop.windows)) == (pointed, False)
