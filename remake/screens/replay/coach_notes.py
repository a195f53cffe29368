"""The coach's notes in the viewer: one on each mistake, and on every choice that the review lists."""

from typing import NamedTuple

from remake.core.seats import Namer
from remake.match import Match
from remake.players.coach.analysis import Analysis, Find
from remake.players.coach.decisions import Decision
from remake.players.coach.verdicts import verdicts
from remake.players.coach.words import compared, points, praised
from remake.screens.replay.look import GOOD, SEVERITY_COLOURS
from remake.screens.scenery import theme
from remake.toolbox.description import Part, text
from remake.toolbox.graphics.colours import BLACK, Colour
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_LINE = 11


class CoachNote(NamedTuple):
    decision: Decision
    player: str
    verdict: str  # such as "blunder"
    colour: Colour
    sentences: tuple[tuple[str, Colour], ...]
    labels: dict[str, str]  # for the actions that are pointed out on the table, the better first

    @property
    def headline(self) -> str:
        return f"{self.player}’s {self.verdict}"

    def rect_in(self, room: Rect) -> Rect:
        """The slip rests on the bottom of the room."""
        return room._replace(top=room.bottom - 19 - _LINE * len(self._lines(room)))

    def draw(self, surface: Surface, room: Rect) -> None:
        rect = self.rect_in(room)
        theme.draw_slip(surface, rect)
        band = rect._replace(bottom=rect.top + 15)
        surface.fill(band, self.colour)
        surface.frame(band, BLACK)
        bold, ending = GENEVA_9.bold, self.headline.removeprefix(self.player)
        headline = bold.fit(self.player, rect.width - 9 - bold.width(ending)) + ending
        bold.draw(surface, headline, Point(rect.left + 5, rect.top + 11))
        for row, (line, colour) in enumerate(self._lines(room)):
            GENEVA_9.draw(surface, line, Point(rect.left + 5, band.bottom + 10 + _LINE * row), colour)

    def describe(self) -> list[Part]:
        return text(f"{self.headline}. {' '.join(sentence for sentence, _ in self.sentences)}")

    def _lines(self, room: Rect) -> list[tuple[str, Colour]]:
        return [(line, colour) for said, colour in self.sentences for line in GENEVA_9.wrap(said, room.width - 9)]


def note_at(analysis: Analysis, position: int, name: Namer) -> CoachNote | None:
    """On the choice that is open at a position. Which choices the review lists is known once the analysis is done."""
    decision = next((each for each in analysis.decisions if each.position == position), None)
    if decision is None:
        return None
    verdict = verdicts(analysis)[decision.seat] if analysis.done else None
    if decision.severity or (verdict and decision in verdict.worth_a_look):
        return _on_mistake(analysis.match, decision, name)
    if verdict and verdict.best_find and verdict.best_find.decision == decision:
        return _on_find(analysis.match, verdict.best_find, name)
    return None


def _on_mistake(match: Match, mistake: Decision, name: Namer) -> CoachNote:
    chosen, better = compared(match, mistake, name)
    sentences = (chosen, BLACK), (better, theme.RED_INK), (f"It cost {points(mistake.cost)}.", BLACK)
    labels = {mistake.better: "Better", mistake.action: "Chosen"}
    return CoachNote(
        mistake, name(mistake.seat), mistake.severity.word, SEVERITY_COLOURS[mistake.severity], sentences, labels
    )


def _on_find(match: Match, find: Find, name: Namer) -> CoachNote:
    found, (chosen, obvious) = find.decision, praised(match, find, name)
    sentences = (chosen, theme.RED_INK), (obvious, BLACK), (f"It gained {points(find.gain)}.", BLACK)
    labels = {found.action: "Chosen", find.obvious: "Novice"}
    return CoachNote(found, name(found.seat), "best find", GOOD, sentences, labels)
