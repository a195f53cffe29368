"""The first and the last shot of a game's highlights: who plays, and how it ended."""

from collections import Counter
from functools import partial
from itertools import chain
from typing import Any

from remake.core.seats import ALL_SEEING, PUBLIC, named
from remake.core.words import counted, listed
from remake.players.coach.analysis import Analysis
from remake.screens.replay.film.captions import Caption
from remake.screens.replay.film.shots import Shot
from remake.screens.replay.look import draw_panel
from remake.screens.rivals.faces import LARGE_FACE, Mood, face
from remake.screens.scenery import theme
from remake.screens.scenery.ending import FINALE_BOTTOM, Ending
from remake.screens.scenery.gilding import GOLD, LETTERS, gilded
from remake.screens.scenery.renderer import Renderer, Sound, hold
from remake.screens.scenery.seating import Seating, Sitter
from remake.screens.scenery.sprites import Painter, emblem
from remake.screens.table.presentation import presentation_of
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface

_OPENING_TICKS, RESULT_TICKS = 170, 270
_COLUMN = 140  # the room for each player


def opening_card(analysis: Analysis, renderer: Renderer[Any]) -> Shot:
    match, viewpoint, seating = analysis.match, analysis.viewpoint, renderer.seating
    title = f"Highlights of {match.setup.game.title()}"
    seen = {ALL_SEEING: "", PUBLIC: ", as an onlooker saw them"}.get(viewpoint)
    turns = counted(match.turn_count, "turn") + (
        f", as {seating.name_of(viewpoint)} saw them" if seen is None else seen
    )
    script = partial(hold, renderer.still(match.view_at(0, viewpoint)), 1)
    caption = Caption(title, f"{listed([sitter.in_full for sitter in seating])} play {turns}.")
    return Shot(script, _OPENING_TICKS, caption, _line_up(title, turns, seating))


def result_card(analysis: Analysis, renderer: Renderer[Any], recap: tuple[str, ...]) -> Shot:
    """The victory screen's picture with the film's own recap, or the table as it stands if the game is unfinished."""
    match, seating = analysis.match, renderer.seating
    view = match.view_at(match.length, analysis.viewpoint)
    winners, loser, still = view.state.winners, match.notes.resigned, renderer.still(view)
    if not match.is_closed:
        caption = Caption("The game goes on", f"So it stands in turn {view.state.turn}.", view.state.player)
        return Shot(partial(hold, still, 1), RESULT_TICKS, caption)
    finale = presentation_of(match.setup.game).finale(Ending(view, seating, Counter(winners), loser, recap=recap))
    verb = "resigns" if loser else "wins" if len(winners) == 1 else "share the win"
    seats = (loser,) if loser else winners
    names = named(seats, seating.called)
    can_be_gilded = set(names.upper()) <= {*LETTERS, " "}
    card = partial(_draw_result, finale=finale, words=f"{names if can_be_gilded else named(seats)} {verb}")
    sounds = [] if loser else [Sound("victory")]
    caption = Caption(f"{named(seats, seating.name_of)} {verb}", " ".join(recap))
    return Shot(lambda: chain(sounds, [still]), RESULT_TICKS, caption, card)


def _draw_result(surface: Surface, finale: Picture, words: str) -> None:
    surface.draw(finale)
    _draw_large(surface, words, Point(SCREEN.centre.x, FINALE_BOTTOM + 32))


def _line_up(title: str, subtitle: str, seating: Seating) -> Painter:
    """The players side by side on a panel, over the darkened table."""

    def draw(surface: Surface) -> None:
        surface.tint(SCREEN, BLACK, 0.5)
        panel = Rect.around(SCREEN.centre, 4 * _COLUMN + 20, 290)
        draw_panel(surface, "leather", panel)
        _draw_large(surface, title, Point(panel.centre.x, panel.top + 36))
        pen = Point(panel.centre.x, panel.top + 72)
        theme.write_shadowed(surface, GENEVA_12, subtitle, pen, theme.DUSK, centred=True)
        for place, sitter in enumerate(seating):
            across = _COLUMN * (2 * place + 1 - len(seating.sitters)) // 2
            _draw_player(surface, sitter, Point(panel.centre.x + across, panel.top + 150))

    return draw


def _draw_player(surface: Surface, sitter: Sitter, middle: Point) -> None:
    sign = emblem(sitter.seat)
    coin = f"eternity/token-{sitter.seat}-large"
    surface.draw_centred(face(sitter.rival, Mood.CALM, LARGE_FACE) if sitter.rival else picture(coin), middle)
    name = CHICAGO.fit(sitter.rival.full_name if sitter.rival else sitter.called, _COLUMN - 4)
    theme.write_shadowed(surface, CHICAGO, name, middle.moved(0, 82), theme.GOLD, centred=True)
    theme.write_shadowed(surface, GENEVA_9, sitter.role, middle.moved(0, 96), centred=True)
    if sitter.name:
        element = sitter.seat.title()
        left = middle.moved(-(GENEVA_12.width(element) + sign.width + 2) // 2, 114)
        surface.draw_centred(sign, left.moved(sign.width // 2, -4))
        theme.write_shadowed(surface, GENEVA_12, element, left.moved(sign.width + 2, 0))


def _draw_large(surface: Surface, words: str, centre: Point) -> None:
    """In gold capitals at twice their size."""
    letters = gilded(words, GOLD, SCREEN.width // 2 - 30, large=True)
    surface.draw_centred(letters.scaled(2 * letters.width, 2 * letters.height), centre)
