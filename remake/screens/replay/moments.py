"""The moments of a game that its review lists."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from remake.match import Match
from remake.players.coach.analysis import Analysis, Find
from remake.players.coach.decisions import Decision, Severity
from remake.players.coach.verdicts import Verdict
from remake.players.coach.words import percent, points
from remake.screens.replay.look import GOOD, SEVERITY_COLOURS
from remake.screens.replay.playhead import renderer_for
from remake.screens.scenery import theme
from remake.screens.scenery.renderer import Renderer
from remake.toolbox.appearance.shapes import fill_rounded
from remake.toolbox.graphics.colours import BLACK, Colour
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_BADGES = {Severity.SLIP: "–", Severity.INACCURACY: "?!", Severity.MISTAKE: "?", Severity.BLUNDER: "??"}  # as in chess


class Moment(NamedTuple):
    position: int
    badge: str
    colour: Colour
    title: str
    story: str

    def draw_badge(self, surface: Surface, centre: Point) -> None:
        badge = Rect.around(centre, 19 if len(self.badge) > 1 else 13, 11)
        fill_rounded(surface, badge, (2, 1), BLACK)
        fill_rounded(surface, badge.inset(1), (1,), self.colour)
        GENEVA_9.bold.draw_centred(surface, self.badge, centre.moved(1, 4))


def choices_of(match: Match, verdict: Verdict) -> Iterator[Moment]:
    """A player's best find, and then its costliest choices."""
    renderer = renderer_for(match)
    if verdict.best_find:
        yield _find(match, renderer, verdict.best_find)
    for each in verdict.costliest:
        title = f"Turn {each.turn}: {each.severity.word}, cost {points(each.cost)}"
        story = "\n\n".join(compared(match, renderer, each))
        yield Moment(each.position, _BADGES[each.severity], SEVERITY_COLOURS[each.severity], title, story)


def turning_points(analysis: Analysis) -> Iterator[Moment]:
    for number, point in enumerate(analysis.turning_points(), 1):
        title = f"Turn {point.turn}: {point.seat.title()}, {percent(point.before)} to {percent(point.after)}"
        yield Moment(point.position, str(number), theme.CREAM, title, point.story)


def compared(match: Match, renderer: Renderer[Any], decision: Decision) -> tuple[str, str]:
    """What was played, and what was better and why."""
    view = match.view_at(decision.position, decision.seat)
    return (
        f"Chosen: {renderer.describe(view, decision.action)}, for {percent(decision.chance - decision.cost)}.",
        f"Better: {renderer.describe(view, decision.better)} ({decision.reason}), for {percent(decision.chance)}.",
    )


def _find(match: Match, renderer: Renderer[Any], find: Find) -> Moment:
    found = find.decision
    view = match.view_at(found.position, found.seat)
    story = (
        f"Chosen: {renderer.describe(view, found.action)} ({found.reason}), for {percent(found.chance)}.\n\n"
        f"A Novice would choose “{renderer.describe(view, find.obvious)}”, for {percent(found.chance - find.gain)}."
    )
    return Moment(found.position, "!", GOOD, f"Turn {found.turn}: best find, worth {points(find.gain)}", story)
