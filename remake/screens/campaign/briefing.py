"""The panel below the map, which tells of the chosen battle."""

from remake.battles import Battle
from remake.progress.campaign import Progress
from remake.screens.campaign import words
from remake.screens.campaign.badges import SMALL_MARK, mark_badge
from remake.screens.rivals.faces import MEDIUM_FACE, SMALL_FACE, Mood, draw_face
from remake.screens.scenery import theme
from remake.screens.scenery.gilding import BRIGHT, gilded
from remake.toolbox.description import Part, heading, text
from remake.toolbox.graphics.fonts import GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

WORDS = Rect(98, 372, 486, 474)

_FACES = {  # their middles, by how many there are
    1: (Point(51, 423),),
    2: (Point(37, 405), Point(65, 441)),
    3: (Point(51, 404), Point(30, 441), Point(72, 441)),
}
_FIRST_TASK, _TASK_ROW = 445, 12


def draw_briefing(surface: Surface, battle: Battle, progress: Progress) -> None:
    rivals, won = words.rivals_in(battle), progress.marks(battle)
    size = MEDIUM_FACE if len(rivals) == 1 else SMALL_FACE
    for rival, middle in zip(rivals, _FACES[len(rivals)], strict=True):
        draw_face(
            surface, rival, Mood.CROSS if progress.has_won(battle) else Mood.CALM, Rect.around(middle, size, size)
        )
    title = gilded(battle.title, BRIGHT, WORDS.width, large=True)
    surface.draw_centred(title, Point(WORDS.left + title.width // 2 - 1, WORDS.top + 10))
    tries = _tries(battle, progress)
    GENEVA_9.draw(surface, tries, Point(WORDS.right - 4 - GENEVA_9.width(tries), WORDS.top + 15), theme.DUSK)
    GENEVA_9.draw(surface, words.setting(battle), Point(WORDS.left, WORDS.top + 29), theme.DUSK)
    for number, line in enumerate(GENEVA_12.wrap(_idea(battle, progress), WORDS.width)):
        theme.write_shadowed(surface, GENEVA_12, line, Point(WORDS.left, WORDS.top + 44 + 14 * number))
    for number, (mark, task) in enumerate(words.tasks(battle).items()):
        pen = Point(WORDS.left + SMALL_MARK + 5, _FIRST_TASK + _TASK_ROW * number)
        surface.draw(mark_badge(mark, SMALL_MARK, mark in won), Point(WORDS.left, pen.y - 9))
        GENEVA_9.draw(surface, task, pen, theme.GOLD if mark in won else theme.DUSK)


def briefing_in_words(battle: Battle, progress: Progress) -> list[Part]:
    tasks = (words.task_and_result(task, mark in progress.marks(battle)) for mark, task in words.tasks(battle).items())
    return [
        heading(battle.title),
        *text(words.setting(battle), _idea(battle, progress), *tasks, _tries(battle, progress)),
    ]


def _idea(battle: Battle, progress: Progress) -> str:
    return battle.idea if progress.is_open(battle) else words.how_to_open(battle)


def _tries(battle: Battle, progress: Progress) -> str:
    tries = progress.tries(battle)
    return {0: "", 1: "1 try"}.get(tries, f"{tries} tries")
