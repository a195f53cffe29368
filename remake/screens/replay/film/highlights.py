"""Choosing the few moments that tell a game, from its marked actions and its turning points."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from remake.core.game import narrate
from remake.core.seats import HUMAN, Namer
from remake.players.coach.analysis import Analysis
from remake.players.judge import CERTAIN, POINT
from remake.screens.replay.film.captions import Caption
from remake.screens.replay.film.cards import opening_card, result_card
from remake.screens.replay.film.shots import Film, Shot, length_of, ticks_of
from remake.screens.replay.film.turns import performed
from remake.screens.replay.playhead import renderer_for
from remake.screens.rivals.presence import Presence
from remake.screens.scenery.deeds import Deed
from remake.screens.scenery.renderer import Renderer
from remake.screens.table.presentation import presentation_of
from remake.toolbox.events import TICKS_PER_SECOND
from remake.toolbox.graphics.surface import Surface

_SHORTEST, _LONGEST = round(21 * TICKS_PER_SECOND), round(39 * TICKS_PER_SECOND)
_MOST_CLIPS, _MOST_TRIED = 7, 16

# In ticks
_FIRST_REST, _LAST_REST = 24, 30
_READING_TIME = 200  # the least that a caption stays
_LEAD_IN = 90  # the most that a clip shows of the same turn's earlier actions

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
    chances: tuple[int, int]  # of the deed's seat, before and after the turn


def highlights(analysis: Analysis, *, with_rivals: bool = True) -> Film:
    """From 20 to 40 seconds of a game whose analysis is done, as that analysis's viewpoint saw it."""
    renderer = renderer_for(analysis.match, with_rivals=with_rivals)
    opening, result = opening_card(analysis, renderer), result_card(analysis, renderer)
    waiting, chosen = list(_candidates(analysis, renderer.seating.name_of)), list[_Candidate]()
    film: Film = [opening, result]
    for _ in range(min(len(waiting), _MOST_TRIED)):
        worth, best = max((_worth_beside(each, chosen), each) for each in waiting)
        if len(chosen) == _MOST_CLIPS or (worth < _DULL and length_of(film) >= _SHORTEST):
            break
        waiting.remove(best)
        longer = [opening, *_clips(analysis, renderer, sorted([*chosen, best])), result]
        if length_of(longer) <= _LONGEST:
            chosen, film = [*chosen, best], longer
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
            before, after = (analysis.chances[each][deed.seat] for each in (positions[0], positions[-1] + 1))
            gain = max(before - after if deed.is_setback else after - before, 0) / POINT
            bonus = _TURNING_POINT * (turn in turning_turns) + _LEADING_PART * (deed.seat in leading_parts)
            worth = gain + deed.interest + bonus
            yield _Candidate(position, deed, worth if deed.interest else worth * _PLAIN, (before, after))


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
    told = narrate(match.events_between(position, position + 1, analysis.viewpoint), name)
    return (position, Deed(match.state_at(position).player, told[-1].removesuffix("."), "plain", 0)) if told else None


def _clips(analysis: Analysis, renderer: Renderer[Any], moments: Sequence[_Candidate]) -> Iterator[Shot]:
    match, shown = analysis.match, 0
    perform = partial(performed, match, renderer, analysis.viewpoint)
    for moment in moments:
        position, deed, turn = moment.position, moment.deed, match.state_at(moment.position).turn
        start, earliest = position, max(shown, match.end_of_turn(turn - 1))
        while start > earliest and ticks_of(perform(range(start - 1, position))) <= _LEAD_IN:
            start -= 1
        shown = position + 1
        script = partial(perform, range(start, shown), _FIRST_REST)
        detail = f"Turn {turn} of {match.turn_count}."
        if match.is_closed:  # the chances in a game that goes on would be advice
            detail += _change(moment, renderer.seating.name_of)
        ticks = max(ticks_of(script()) + _LAST_REST, _READING_TIME)
        yield Shot(script, ticks, Caption(deed.caption, detail, deed.seat), faces=_Faces(analysis, renderer, shown))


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
    (before, after), deed = moment.chances, moment.deed
    if (before - after if deed.is_setback else after - before) < _NOTABLE_CHANGE * POINT:
        return ""
    moves = f"{'falls' if deed.is_setback else 'rises'} from {before / CERTAIN:.0%} to {after / CERTAIN:.0%}"
    return f" {name(deed.seat)}’s chance of winning {moves}."
