"""Choosing the few moments that tell a game, from its marked actions and its turning points."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from remake.core.game import View
from remake.core.seats import HUMAN, Namer
from remake.players.coach.analysis import Analysis
from remake.players.judge import CERTAIN, POINT
from remake.screens.replay.film.captions import Caption
from remake.screens.replay.film.cards import RESULT_TICKS, opening_card, result_card
from remake.screens.replay.film.shots import Film, LeadIn, Shot, length_of, ticks_of
from remake.screens.replay.film.turns import performed
from remake.screens.replay.playhead import renderer_for
from remake.screens.rivals.presence import Presence
from remake.screens.scenery.deeds import Deed
from remake.screens.scenery.renderer import Renderer, Sound, news
from remake.screens.table.presentation import presentation_of
from remake.toolbox.events import TICKS_PER_SECOND
from remake.toolbox.graphics.surface import Surface

_SHORTEST, _LONGEST = round(21 * TICKS_PER_SECOND), round(39 * TICKS_PER_SECOND)
_MOST_CLIPS, _MOST_TRIED = 7, 16

# In ticks
_FIRST_REST, _LAST_REST = 24, 30
_LEAD_IN_READING, _OUTCOME_READING = 90, 130  # the least that each caption stays
_RUN_UP = 90  # the most that a clip shows of the same turn's earlier actions

# In points of the chance of winning
_TURNING_POINT, _LEADING_PART = 5, 4  # added for a turning point, and for a deed of the winner's or a person's
_DULL = 4  # a moment that is worth less is shown only to fill a short film
_NOTABLE_CHANGE = 3
_PLAIN = 0.3  # what is left of a moment's worth if nothing in it is marked
_FADING = 0.7  # what is left of a moment's worth for each one of its kind that has been chosen


class _Candidate(NamedTuple):
    """The most interesting action of one player's turn."""

    position: int  # before the action
    deed: Deed
    worth: float
    turn: int
    chances: tuple[int, int]  # of the deed's seat, before and after the turn

    @property
    def gain(self) -> int:
        return self.chances[1] - self.chances[0]

    @property
    def change(self) -> str:
        return f"from {self.chances[0] / CERTAIN:.0%} to {self.chances[1] / CERTAIN:.0%}"


def highlights(analysis: Analysis, *, with_rivals: bool = True) -> Film:
    """From 20 to 40 seconds of a game whose analysis is done, as that analysis's viewpoint saw it."""
    renderer = renderer_for(analysis.match, with_rivals=with_rivals)
    opening = opening_card(analysis, renderer)
    waiting, chosen = list(_candidates(analysis, renderer.seating.name_of)), list[_Candidate]()
    film: Film = [opening]
    for _ in range(min(len(waiting), _MOST_TRIED)):
        worth, best = max((_worth_beside(each, chosen), each) for each in waiting)
        if len(chosen) == _MOST_CLIPS or (worth < _DULL and length_of(film) + RESULT_TICKS >= _SHORTEST):
            break
        waiting.remove(best)
        longer = [opening, *_clips(analysis, renderer, sorted([*chosen, best]))]
        if length_of(longer) + RESULT_TICKS <= _LONGEST:
            chosen, film = [*chosen, best], longer
    film = [*film, result_card(analysis, renderer, _recap(analysis, chosen, renderer.seating.name_of))]
    lacking = max(_SHORTEST - length_of(film), 0)
    return [shot._replace(ticks=shot.ticks + lacking // len(film)) for shot in film]


def _worth_beside(candidate: _Candidate, chosen: Sequence[_Candidate]) -> float:
    return candidate.worth * _FADING ** sum(each.deed.kind == candidate.deed.kind for each in chosen)


def _candidates(analysis: Analysis, name: Namer) -> Iterator[_Candidate]:
    match = analysis.match
    people = [seat for seat, player in match.players.items() if player == HUMAN]
    leading_parts = {*match.state_at(match.length).winners, *people}
    turning_turns = {point.turn for point in analysis.turning_points()}
    turns = groupby(range(match.length), lambda each: (match.state_at(each).turn, match.state_at(each).player))
    for (turn, _), actions in turns:
        positions = list(actions)
        if found := _best_deed(analysis, positions, name) or _plain_deed(analysis, positions, name):
            position, deed = found
            before, after = analysis.chances[positions[0]], analysis.chances[positions[-1] + 1]
            deed = deed._replace(seat=deed.seat or max(after, key=lambda seat: after[seat] - before[seat]))
            chances = before[deed.seat], after[deed.seat]
            gain = max((chances[1] - chances[0]) * (-1 if deed.is_setback else 1), 0) / POINT
            bonus = _TURNING_POINT * (turn in turning_turns) + _LEADING_PART * (deed.seat in leading_parts)
            worth = gain + deed.interest + bonus
            yield _Candidate(position, deed, worth if deed.interest else worth * _PLAIN, turn, chances)


def _best_deed(analysis: Analysis, positions: Sequence[int], name: Namer) -> tuple[int, Deed] | None:
    deeds, view = (
        presentation_of(analysis.match.setup.game).deeds,
        partial(analysis.match.view_at, seat=analysis.viewpoint),
    )
    found = ((each, deed) for each in positions for deed in deeds(view(each), view(each + 1), name))
    return max(found, key=lambda pair: pair[1].interest, default=None)


def _plain_deed(analysis: Analysis, positions: Sequence[int], name: Namer) -> tuple[int, Deed] | None:
    """For a turn in which nothing is marked: the action that moved the chances most, in the words of the log."""
    match, position = analysis.match, max(positions, key=lambda each: analysis.swing(each, each + 1))
    told = [each for each in match.events_between(position, position + 1, analysis.viewpoint) if each.narrate()]
    if not told:
        return None
    seat, outcome = match.state_at(position).player, told[-1].narrate(name).removesuffix(".")
    return position, Deed(told[-1], seat, f"{name(seat)}’s turn", outcome, "plain", 0, shows_late=True)


def _clips(analysis: Analysis, renderer: Renderer[Any], moments: Sequence[_Candidate]) -> Iterator[Shot]:
    match, shown = analysis.match, 0
    perform = partial(performed, match, renderer, analysis.viewpoint)
    for moment in moments:
        position, deed = moment.position, moment.deed
        start, earliest = position, max(shown, match.end_of_turn(moment.turn - 1))
        while start > earliest and ticks_of(perform(range(start - 1, position))) <= _RUN_UP:
            start -= 1
        shown = position + 1
        before, after = (match.view_at(each, analysis.viewpoint) for each in (position, shown))
        after_outcome = ticks_of(renderer.perform(before, after)) + 1 - _ticks_to_outcome(renderer, before, after, deed)
        to_outcome = ticks_of(perform(range(start, shown), 0)) - after_outcome
        rest = max(_FIRST_REST, _LEAD_IN_READING - to_outcome)
        when = f"Turn {moment.turn} of {match.turn_count}."
        change = _change(moment, renderer.seating.name_of) * match.is_closed  # in a game that goes on, it is advice
        faces = partial(_Faces, analysis, renderer)
        yield Shot(
            partial(perform, range(start, shown), rest),
            rest + to_outcome + max(after_outcome + _LAST_REST, _OUTCOME_READING),
            Caption(deed.outcome, when + change, deed.seat),
            faces=faces(shown),
            lead_in=LeadIn(rest + to_outcome, Caption(deed.lead_in, when, before.state.player), faces(start)),
        )


def _ticks_to_outcome(renderer: Renderer[Any], before: View[Any], after: View[Any], deed: Deed) -> int:
    """How much of an action's animation goes by before it shows a deed's outcome, which is when the log tells it."""
    told = len(before.events) + news(before, after).index(deed.event) + 1
    script = renderer.perform(before, View(after.seat, after.state, after.events[:told], ()))
    logs = [cue.messages.log for cue in script if not isinstance(cue, Sound)]
    return len(logs) if deed.shows_late else logs.index(logs[-1])


class _Faces:
    """Paints the rivals in the moods that they are in at a position."""

    def __init__(self, analysis: Analysis, renderer: Renderer[Any], position: int) -> None:
        self._view = analysis.match.view_at(position, analysis.viewpoint)
        self._rivals = Presence(analysis.match.setup.game, renderer, play_sound=lambda name: None)

    def __call__(self, surface: Surface) -> None:
        self._rivals.tick(self._view, may_speak=False)  # only the first tick has anything to catch up with
        self._rivals.draw_faces(surface, self._view)


def _change(moment: _Candidate, name: Namer) -> str:
    """What the turn did to the seat's chance, if that bears the caption out."""
    deed = moment.deed
    if moment.gain * (-1 if deed.is_setback else 1) < _NOTABLE_CHANGE * POINT:
        return ""
    moves = "falls" if deed.is_setback else "rises"
    return f" {name(deed.seat)}’s chance of winning {moves} {moment.change}."


def _recap(analysis: Analysis, shown: Sequence[_Candidate], name: Namer) -> tuple[str, ...]:
    """For the result card: the winner's greatest step before the last turn, among those that the film has shown."""
    match = analysis.match
    winners = match.state_at(match.length).winners
    steps = [
        each for each in shown if each.deed.seat in winners and each.turn < match.turn_count and _change(each, name)
    ]
    best = max((each for each in steps if not each.deed.is_setback), key=lambda each: each.gain, default=None)
    if best is None:
        return ()
    return (
        f"Turn {best.turn}: {best.deed.outcome}.",
        f"That turn raised {name(best.deed.seat)}’s chance of winning {best.change}.",
    )
