"""The score sheet."""

from collections.abc import Sequence
from itertools import takewhile

from remake.rules.eternal import events
from remake.rules.eternal.state import State
from remake.screens.eternal import words
from remake.screens.eternal.fans import Fanning
from remake.screens.eternal.layout import SMALL, TINY
from remake.screens.eternal.pieces import art, draw_paper
from remake.screens.eternal.recap import recap
from remake.screens.scenery import theme
from remake.screens.scenery.ending import FINALE_BOTTOM, Ending
from remake.screens.scenery.sprites import emblem
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.pictures import Picture
from remake.toolbox.graphics.surface import Surface

_ROOM = Rect(23, 100, 617, FINALE_BOTTOM)  # between the logo and the plates
_HEAD, _TALLEST_ROW, _LINE = 60, 92, 12
_NAME, _SETS, _LAST, _POINTS, _WINS = 14, 146, 392, 530, 568  # from the sheet's left
_FANNINGS = (Fanning(SMALL, 13), Fanning(TINY, 13), Fanning(TINY, 11, 7), Fanning(TINY, 10, 4))


def finale(ending: Ending[State]) -> Picture:
    state = ending.view.state
    sentences = recap(ending.view, ending.seating.called) if ending.recap is None else ending.recap
    paragraphs = [(sentence, GENEVA_9, theme.SEPIA) for sentence in sentences]
    paragraphs += [(" ".join(ending.news), GENEVA_9.bold, theme.RED_INK)] * bool(ending.news)
    lines = [(line, font, ink) for text, font, ink in paragraphs for line in font.wrap(text, _ROOM.width - 24)]
    foot = _LINE * len(lines) + 11
    height = min((_ROOM.height - _HEAD - foot) // len(state.seats), _TALLEST_ROW)
    sheet = Rect.around(_ROOM.centre, _ROOM.width, _HEAD + height * len(state.seats) + foot)

    surface = Surface.of(art("victory"))
    draw_paper(surface, sheet)
    headline, detail = _result(ending)
    CHICAGO.draw_centred(
        surface, CHICAGO.fit(headline, sheet.width - 20), Point(sheet.centre.x, sheet.top + 21), theme.RED_INK
    )
    GENEVA_12.draw_centred(surface, detail, Point(sheet.centre.x, sheet.top + 37), theme.SEPIA)
    pen, has_last = sheet.origin.moved(0, _HEAD - 5), any(_last_set(ending, seat) for seat in state.seats)
    for title, left in (("Player", _NAME), ("Sets", _SETS), ("Last set" * has_last, _LAST)):
        GENEVA_9.bold.draw(surface, title, pen.moved(left, 0), theme.FADED)
    for title, middle in (("Points", _POINTS), ("Wins", _WINS)):
        GENEVA_9.bold.draw_centred(surface, title, pen.moved(middle, 0), theme.FADED)
    lost = (*state.out, ending.resigned)
    ranked = sorted(state.seats, key=lambda seat: (seat not in state.winners, seat in lost, -state.score(seat)))
    end_of_sets = _LAST - 8 if has_last else _POINTS - 20
    room = Rect(_SETS, 2, end_of_sets, height)
    fanning = _roomiest([state.sets_of(seat)[: -1 if _last_set(ending, seat) else None] for seat in ranked], room)
    for rank, seat in enumerate(ranked):
        row = Rect.sized(sheet.left, sheet.top + _HEAD + height * rank, sheet.width, height)
        _draw_row(surface, row, ending, seat, end_of_sets, fanning)
    top = sheet.bottom - foot
    surface.fill(Rect(sheet.left + 8, top, sheet.right - 8, top + bool(lines)), theme.FADED)
    for number, (line, font, ink) in enumerate(lines, 1):
        font.draw_centred(surface, line, Point(SCREEN.centre.x, top + 1 + _LINE * number), ink)
    return surface.snapshot()


def finale_in_words(ending: Ending[State]) -> list[str]:
    """A headline, and then paragraphs."""
    state, rows = ending.view.state, []
    for seat in state.seats:
        score = "out" if seat in state.out else events.describe_points(state.score(seat))
        rows.append(f"{ending.seating[seat].in_full}: {score}, wins {ending.tally.get(seat, 0)}.")
    return [" ".join(_result(ending)), *recap(ending.view, ending.seating.called), *rows]


def _result(ending: Ending[State]) -> tuple[str, str]:
    if ending.resigned:
        return f"{ending.seating.name_of(ending.resigned)} resigned.", f"So it stood in turn {ending.view.state.turn}."
    won = ending.view.events[-1]
    assert isinstance(won, events.Won)
    return words.result(won, ending.seating.name_of)


def _draw_row(
    surface: Surface, row: Rect, ending: Ending[State], seat: str, end_of_sets: int, fanning: Fanning
) -> None:
    state, sitter = ending.view.state, ending.seating[seat]
    colour = theme.RED_INK if seat in state.winners else theme.SEPIA
    if seat in state.winners:
        surface.tint(row.inset(8, 0), theme.GOLD, 0.45)
    surface.fill(row.inset(8, 0)._replace(bottom=row.top + 1), theme.FADED)
    pen, room = Point(row.left, row.centre.y + 5), _SETS - _NAME - 24
    surface.draw_centred(emblem(seat), pen.moved(_NAME + 8, -5))
    font = CHICAGO if CHICAGO.width(sitter.called) <= room else GENEVA_9
    font.draw(surface, font.fit(sitter.called, room), pen.moved(_NAME + 20, -6), colour)
    GENEVA_9.draw(surface, sitter.subtitle, pen.moved(_NAME + 20, 6), theme.FADED)

    sets, last = state.sets_of(seat), _last_set(ending, seat)
    earlier = sets[:-1] if last else sets
    for shown, left, right in ((earlier, _SETS, end_of_sets), (last, _LAST, _POINTS - 14)):
        fanning.draw(surface, shown, Rect(row.left + left, row.top + 2, row.left + right, row.bottom))
    if not earlier:
        GENEVA_12.draw(surface, "Gambled and lost" if seat in state.out else "None", pen.moved(_SETS, 0), theme.FADED)
    score = "out" if seat in state.out else str(state.score(seat))
    CHICAGO.draw_centred(surface, score, pen.moved(_POINTS, 0), colour)
    CHICAGO.draw_centred(surface, str(ending.tally.get(seat, 0)), pen.moved(_WINS, 0), colour)


def _roomiest(each_seats_sets: Sequence[Sequence[str]], room: Rect) -> Fanning:
    """The largest way of fanning sets at which every seat's fit, so that the whole sheet has one style."""
    for fanning in _FANNINGS:
        if all(len(fanning.rows(sets, room.width)) * fanning.row_height <= room.height for sets in each_seats_sets):
            break
    return fanning


def _last_set(ending: Ending[State], seat: str) -> tuple[str, ...]:
    """What the seat laid down after the game's last draw: one set or none."""
    draws = events.DeckRanOut | events.Drew
    end = takewhile(lambda event: not isinstance(event, draws), reversed(ending.view.events))
    laid = tuple(event.cards for event in end if isinstance(event, events.SetPlayed) and event.seat == seat)
    return () if ending.resigned else laid
