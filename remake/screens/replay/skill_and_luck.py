"""The review's second page, a sum for each seat: start + skill + luck = result."""

from collections.abc import Mapping

from remake.players.coach.verdicts import Verdict
from remake.players.judge import POINT
from remake.screens.scenery.seating import Seating
from remake.screens.scenery.sprites import emblem
from remake.toolbox.controls.control import Label, PictureItem
from remake.toolbox.graphics.fonts import GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.windows.window import Answer, Kind, Window

_WIDTH, _NAMES, _COLUMN, _ROW = 430, 170, 62, 20
_HEADINGS = "Start", "+ Skill", "+ Luck", "= Result"
_KEY = (
    "Start is a player’s chance of winning before the first card was seen. Skill is what the others’ poor choices "
    "gave that player, less what its own threw away. Luck is all the rest. The result is its share of the win, or "
    "its chance now if the game is unfinished."
)


class SkillAndLuck(Window):
    def __init__(self, seating: Seating, verdicts: Mapping[str, Verdict]) -> None:
        bottom = 10 + _ROW * (len(verdicts) + 1)
        super().__init__(_WIDTH, bottom + 96, "Skill and Luck", Kind.MOVABLE)
        for column, heading in enumerate(_HEADINGS):
            self.add(Label(_cell(0, column), heading, centred=True))
        for row, sitter in enumerate(seating, 1):
            line = _cell(row, 0)._replace(left=36, right=_NAMES)
            self.add(PictureItem(Rect.sized(12, line.top - 3, 20, 20), emblem(sitter.seat)))
            self.add(Label(line, GENEVA_12.fit(sitter.called, line.width), GENEVA_12))
            for column, figure in enumerate(_figures(verdicts[sitter.seat])):
                self.add(Label(_cell(row, column), figure, GENEVA_12, centred=True))
        self.add(Label(Rect(12, bottom + 6, _WIDTH - 12, bottom + 58), _KEY, GENEVA_9))
        self.add_buttons(Answer("OK"))


def _cell(row: int, column: int) -> Rect:
    return Rect.sized(_NAMES + _COLUMN * column, 10 + _ROW * row, _COLUMN, 16)


def _figures(verdict: Verdict) -> tuple[str, ...]:
    start, skill, result = (round(each / POINT) for each in (verdict.start, verdict.skill, verdict.result))
    luck = result - start - skill  # so that the rounded figures add up too
    return f"{start}%", f"{skill:+}" if skill else "0", f"{luck:+}" if luck else "0", f"{result}%"
