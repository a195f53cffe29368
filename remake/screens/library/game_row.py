"""One game in the list of Past Games, on two lines."""

from remake.battles import BY_NAME
from remake.core.seats import HUMAN, LEVELS, level_of, without_level
from remake.core.words import counted, listed
from remake.progress.hall_of_fame import names_in
from remake.records.reader import Summary
from remake.screens.dialogs.house_rules import preset_of
from remake.screens.library.columns import ASIDE, Column
from remake.screens.scenery import theme
from remake.screens.scenery.seating import Seating, Sitter, seating_for
from remake.screens.scenery.sprites import emblem
from remake.storage.entry import Entry
from remake.toolbox.appearance.current import appearance
from remake.toolbox.dates import abbreviated_date
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

ROW_HEIGHT = 28
COLUMNS = _GAME, _PLAYERS, _RESULT, _TURNS = (
    Column("Game", 10, 124, is_sorted=True),
    Column("Players", 124, 436),
    Column("Result", 436, 546),
    Column("Turns", 546, 590, is_figures=True),
)

_UPPER, _LOWER = 12, 23  # the baselines
_EMBLEM, _NARROWEST_SEAT = 19, 75
_NOTES = {
    "branch": "branch",
    "daily": "day’s battle",
    "outside": "from outside",
    "is_helped": "helped",
    "typed_number": "known deal",
}


def draw_game(surface: Surface, entry: Entry, row: Rect, *, is_at_table: bool, with_rivals: bool) -> None:
    upper, lower = row.top + _UPPER, row.top + _LOWER
    if entry.summary is None:
        _GAME.write(surface, "Damaged", upper, GENEVA_9.bold, theme.RED_INK)
        rest = _PLAYERS._replace(right=_TURNS.right)
        rest.write(surface, entry.name, upper)
        rest.write(surface, f"{entry.problem[:1].upper()}{entry.problem[1:]}.", lower, colour=ASIDE)
        return
    summary = entry.summary
    seating = seating_for(summary, with_rivals=with_rivals)
    _GAME.write(surface, game_in_words(summary), upper)
    _GAME.write(surface, abbreviated_date(summary.setup.date), lower, colour=ASIDE)
    _draw_players(surface, summary, seating, row)
    result = "At the table now" if is_at_table and not summary.is_closed else result_in_words(summary, seating)
    _RESULT.write(surface, result, upper, colour=BLACK if summary.is_closed else ASIDE)
    _RESULT._replace(right=_TURNS.right).write(surface, notes_in_words(entry), lower, colour=appearance().accent)
    _TURNS.write(surface, f"{summary.ending.turns:,}", upper)


def row_in_words(entry: Entry, *, with_rivals: bool) -> str:
    summary = entry.summary
    if summary is None:
        return f"Damaged: {entry.name}, {entry.problem}."
    seating = seating_for(summary, with_rivals=with_rivals)
    seats = listed([" ".join(filter(None, seat_in_words(summary, sitter))) for sitter in seating])
    facts = game_in_words(summary), abbreviated_date(summary.setup.date), seats, result_in_words(summary, seating)
    return "; ".join(filter(None, (*facts, counted(summary.ending.turns, "turn"), notes_in_words(entry))))


def game_in_words(summary: Summary) -> str:
    setup = summary.setup
    if setup.battle:
        return BY_NAME[setup.battle].title if setup.battle in BY_NAME else f"{setup.game.title()}, a battle"
    rules = setup.options and (preset_of(setup.rules, setup.options) or "house rules")
    return f"{setup.game.title()}, {rules}" if rules else setup.game.title()


def result_in_words(summary: Summary, seating: Seating) -> str:
    """With an element in place of a name that would not fit."""
    _, ending, notes = summary
    seats, verb = (ending.winners, "won") if ending.winners else ((notes.resigned,), "resigned")
    if not summary.is_closed:
        return "Unfinished"
    ways = ([seating.called(seat) for seat in seats if seat], [seat.title() for seat in seats if seat])
    texts = (f"{listed(names)} {verb}" for names in ways)
    return next((text for text in texts if GENEVA_9.width(text) <= len(_RESULT.inside)), f"{len(seats)} shared the win")


def notes_in_words(entry: Entry) -> str:
    noted = [words for flag, words in _NOTES.items() if entry.summary and getattr(entry.summary.notes, flag)]
    if entry.summary and entry.summary.setup.battle:
        marks = len(entry.summary.notes.marks)
        noted.insert(0, f"campaign, {counted(marks, 'mark')}" if marks else "campaign")
    return ", ".join([*noted, *["second copy"] * entry.is_repeat]).capitalize()


def seat_in_words(summary: Summary, sitter: Sitter) -> tuple[str, str]:
    """For the upper and the lower line."""
    seat, began, now = sitter.seat, summary.setup.players[sitter.seat], sitter.kind
    level, name = level_of(now), names_in(summary).get(seat)
    rank = LEVELS[level] if level else now
    if began == HUMAN:
        is_named_friend = bool(name) and seat in summary.notes.friends
        return name or "Friend", f"then {rank}" if now != HUMAN else "friend" * is_named_friend
    return name or sitter.name or without_level(now).title(), rank if level or name else ""


def _draw_players(surface: Surface, summary: Summary, seating: Seating, row: Rect) -> None:
    """Long names share the room that the other seats leave."""
    seats = [
        (seat, GENEVA_9.bold if kind == HUMAN else GENEVA_9, *seat_in_words(summary, seating[seat]))
        for seat, kind in summary.setup.players.items()
    ]
    wants = [
        max(_EMBLEM + max(font.width(upper), GENEVA_9.width(lower)) + 8, _NARROWEST_SEAT)
        for _, font, upper, lower in seats
    ]
    room = _PLAYERS.right - _PLAYERS.inside.start
    widest = next(most for most in range(max(wants), 0, -1) if sum(min(want, most) for want in wants) <= room)
    left = _PLAYERS.inside.start
    for (seat, font, upper, lower), want in zip(seats, wants, strict=True):
        width = min(want, widest)
        surface.draw_centred(emblem(seat), Point(left + 8, row.centre.y))
        pen = Point(left + _EMBLEM, row.top + _UPPER if lower else row.centre.y + 4)
        font.draw(surface, font.fit(upper, width - _EMBLEM - 3), pen)
        GENEVA_9.draw(surface, GENEVA_9.fit(lower, width - _EMBLEM), Point(pen.x, row.top + _LOWER), ASIDE)
        left += width
