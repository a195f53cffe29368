"""Stretches of a game with their animation."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from remake.match import Match
from remake.screens.replay.film.captions import Caption
from remake.screens.replay.film.shots import Film, Shot, ticks_of
from remake.screens.replay.playhead import BEAT_TICKS, renderer_for
from remake.screens.rivals.presence import draw_faces
from remake.screens.scenery.renderer import Renderer, Script, hold

_FIRST_REST, _LAST_REST = 30, 120


def performed(
    match: Match, renderer: Renderer[Any], seat: str, actions: Iterable[int], rest: int = BEAT_TICKS
) -> Script:
    """The actions at these positions as a seat saw them, each after a rest, and then the position that they leave."""
    for position in actions:
        before, after = match.view_at(position, seat), match.view_at(position + 1, seat)
        yield from hold(renderer.still(before), rest)
        yield from renderer.perform(before, after)
        yield renderer.aftermath(before, after)
        rest = BEAT_TICKS


def film_of_turns(match: Match, seat: str, first: int, last: int, *, with_rivals: bool = True) -> Film:
    """A shot for each turn from the first to the last. Turn 0 is the shuffle or the deal."""
    renderer, film = renderer_for(match, with_rivals=with_rivals), []
    faces = partial(draw_faces, renderer=renderer, view=match.view_at(0, seat))

    def deal() -> Script:
        yield from renderer.opening(match.view_at(0, seat))
        yield renderer.still(match.view_at(0, seat))

    for turn in range(first, last + 1):
        if turn:
            actions = range(match.end_of_turn(turn - 1), match.end_of_turn(turn))
            script = partial(performed, match, renderer, seat, actions, _FIRST_REST if turn == first else BEAT_TICKS)
            player = match.state_at(actions.start).player
            caption = Caption(
                f"{renderer.seating.name_of(player)}’s turn", f"Turn {turn} of {match.turn_count}", player
            )
        else:
            script, caption = partial(deal), Caption(f"A game of {match.setup.game.title()}", "The beginning")
        film.append(Shot(script, ticks_of(script()) + _LAST_REST * (turn == last), caption, faces=faces))
    return film
