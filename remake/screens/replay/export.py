"""A game as a picture, a film or text. It needs no display."""

from collections.abc import Iterator
from pathlib import Path

from remake.files import replacing
from remake.match import Match, transcript
from remake.screens.replay.playhead import renderer_for
from remake.screens.services.menu_bar import standing_menus
from remake.toolbox.desktop import Desktop
from remake.toolbox.graphics.surface import Surface
from remake.toolbox.machine import BareMachine
from remake.toolbox.menus.menu import MenuBar, draw_screen_corners

FILM_BYTES = 9_000_000  # what a film aims to stay under, so that it can be mailed
_FILM_SECONDS = 60
_SHORTEST_FRAME, _LONGEST_FRAME, _LAST_FRAME = 0.25, 1.0, 4.0


def export(match: Match, out: Path, turn: int | None, seat: str) -> Iterator[float]:
    """Write what `seat` saw, up to the end of `turn` or of the game, in the form that the file's suffix names.

    It works in short steps and yields the part that is done. The file appears only after the last.
    """
    suffix = out.suffix.lower()
    last = match.turn_count if turn is None else min(turn, match.turn_count)
    if suffix in transcript.SUFFIXES:
        transcript.write(match, out, turn, seat)
    elif suffix == ".png":
        with replacing(out) as file:
            file.write(_Camera(match, seat).shoot(last).to_png())
    elif suffix == ".gif":
        yield from _film(_Camera(match, seat), out, range(min(1, last), last + 1))
    else:
        raise ValueError(f"cannot export to {out.name!r}: the name must end in .png, .gif, .txt or .jsonl")


class _Camera:
    def __init__(self, match: Match, seat: str) -> None:
        self._match, self._seat = match, seat
        self._renderer = renderer_for(match)
        self._menu_bar = MenuBar(standing_menus(Desktop(BareMachine(), beep=lambda: False)), in_dialog=False)

    def shoot(self, turn: int) -> Surface:
        """The screen after a turn."""
        surface = Surface()
        self._renderer.still(self._match.view_at(self._match.end_of_turn(turn), self._seat)).draw(surface)
        self._menu_bar.draw(surface, None)
        draw_screen_corners(surface)
        return surface


def _film(camera: _Camera, out: Path, turns: range) -> Iterator[float]:
    from remake.screens.replay.gif import GifWriter  # it needs Pillow, which the website lacks

    seconds = min(max(_FILM_SECONDS / len(turns), _SHORTEST_FRAME), _LONGEST_FRAME)
    with replacing(out) as file:
        film = GifWriter(file, len(turns), FILM_BYTES)
        for done, turn in enumerate(turns, 1):
            film.add(camera.shoot(turn).pixels, _LAST_FRAME if turn == turns[-1] else seconds)
            yield done / len(turns)
        film.finish()
