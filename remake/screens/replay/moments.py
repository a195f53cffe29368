"""The moments of a game that its review lists."""

from collections.abc import Iterator
from typing import NamedTuple

from remake.core.seats import Namer
from remake.match import Match
from remake.players.coach.analysis import Analysis
from remake.players.coach.decisions import Severity
from remake.players.coach.verdicts import Verdict
from remake.players.coach.words import compared, percent, points, praised
from remake.screens.replay.look import GOOD, SEVERITY_COLOURS
from remake.screens.scenery import theme
from remake.toolbox.appearance.shapes import fill_rounded
from remake.toolbox.graphics.colours import BLACK, Colour
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_BADGES = {Severity.SLIP: "–", Severity.INACCURACY: "?!", Severity.MISTAKE: "?", Severity.BLUNDER: "??"}  # as in chess


class ListedMoment(NamedTuple):
    position: int
    badge: str
    colour: Colour
    title: str
    text: str

    def draw_badge(self, surface: Surface, centre: Point) -> None:
        badge = Rect.around(centre, 19 if len(self.badge) > 1 else 13, 11)
        fill_rounded(surface, badge, (2, 1), BLACK)
        fill_rounded(surface, badge.inset(1), (1,), self.colour)
        GENEVA_9.bold.draw_centred(surface, self.badge, centre.moved(1, 4))


def choices_of(match: Match, verdict: Verdict, name: Namer) -> Iterator[ListedMoment]:
    """A player's best find, and then its costliest choices."""
    if find := verdict.best_find:
        title = f"Turn {find.decision.turn}: best find, worth {points(find.gain)}"
        yield ListedMoment(find.decision.position, "!", GOOD, title, "\n\n".join(praised(match, find, name)))
    for each in verdict.worth_a_look:
        title = f"Turn {each.turn}: {each.severity.word}, cost {points(each.cost)}"
        text = "\n\n".join(compared(match, each, name))
        yield ListedMoment(each.position, _BADGES[each.severity], SEVERITY_COLOURS[each.severity], title, text)


def turning_points(analysis: Analysis, name: Namer) -> Iterator[ListedMoment]:
    for number, point in enumerate(analysis.turning_points(name), 1):
        title = f"Turn {point.turn}: {name(point.seat)}, {percent(point.before)} to {percent(point.after)}"
        yield ListedMoment(point.position, str(number), theme.CREAM, title, point.story)
