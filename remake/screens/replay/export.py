"""A game as a picture, a film or text. It needs no display.

Each export works in short steps and yields the part that is done. Its file appears only after the last step.
"""

import sys
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from remake.files import replacing
from remake.match import Match, transcript
from remake.screens.replay.coach import analysis_of
from remake.screens.replay.film.camera import Camera
from remake.screens.replay.film.highlights import highlights
from remake.screens.replay.film.shots import Film
from remake.screens.replay.film.turns import film_of_turns
from remake.screens.replay.playhead import renderer_for
from remake.screens.rivals.presence import draw_faces
from remake.toolbox.graphics.surface import Surface

_ANALYSIS_PART = 0.1  # of the work of exporting highlights


def why_no_video() -> str:
    """How to get what video needs, if that is missing."""
    if find_spec("av"):
        return ""
    return f"Video needs the extra “video”, which is PyAV. To get it, run: {sys.executable} -m pip install av"


def export(
    match: Match, out: Path, turn: int | None, seat: str, first: int | None = None, *, with_rivals: bool = True
) -> Iterator[float]:
    """Write what `seat` saw, up to the end of `turn` or of the game, in the form that the file's suffix names.

    A video is animated, and so is a GIF that is given its `first` turn. Any other GIF has a still for each turn.
    """
    suffix = out.suffix.lower()
    last = match.turn_count if turn is None else min(turn, match.turn_count)
    if suffix in transcript.SUFFIXES:
        transcript.write(match, out, turn, seat)
    elif suffix == ".png":
        with replacing(out) as file:
            file.write(next(_stills(match, seat, range(last, last + 1), with_rivals)).to_png())
    elif suffix == ".gif" and first is None:
        from remake.screens.replay.film.gif import write_stills  # it needs Pillow, which the website lacks

        turns = range(min(1, last), last + 1)
        with replacing(out) as file:
            yield from write_stills(
                (still.pixels for still in _stills(match, seat, turns, with_rivals)), len(turns), file
            )
    elif suffix in (".gif", ".mp4"):
        yield from _write(film_of_turns(match, seat, first or 0, last, with_rivals=with_rivals), out)
    else:
        raise ValueError(f"cannot export to {out.name!r}: the name must end in .png, .gif, .mp4, .txt or .jsonl")


def export_highlights(match: Match, out: Path, seat: str, *, with_rivals: bool = True) -> Iterator[float]:
    """As a GIF or a video, by the file's suffix."""
    analysis = analysis_of(match, seat)
    yield from (_ANALYSIS_PART * done for done in analysis.steps())
    film = highlights(analysis, with_rivals=with_rivals)
    yield from (_ANALYSIS_PART + (1 - _ANALYSIS_PART) * done for done in _write(film, out))


def _stills(match: Match, seat: str, turns: range, with_rivals: bool) -> Iterator[Surface]:
    """The screen after each of these turns."""
    camera, renderer = Camera(), renderer_for(match, with_rivals=with_rivals)
    for turn in turns:
        view = match.view_at(match.end_of_turn(turn), seat)
        yield camera.shoot(renderer.still(view).draw, partial(draw_faces, renderer=renderer, view=view))


def _write(film: Film, out: Path) -> Iterator[float]:
    """The writers are imported late, since they need libraries that may be missing."""
    if out.suffix.lower() == ".mp4":
        from remake.screens.replay.film.video import write_video as write
    else:
        from remake.screens.replay.film.gif import write_animation as write
    with replacing(out) as file:
        yield from write(film, file)
