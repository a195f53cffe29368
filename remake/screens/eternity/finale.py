"""The winner's world, with the recap of the day on a panel."""

from remake.rules.eternity.state import State
from remake.screens.eternity.pieces import art
from remake.screens.eternity.recap import Recap
from remake.screens.eternity.words import count_tokens
from remake.screens.scenery import theme
from remake.screens.scenery.ending import FINALE_BOTTOM, Ending
from remake.screens.scenery.sprites import emblem
from remake.toolbox.graphics.colours import Colour, rgb
from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9, GENEVA_12
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.pictures import Picture, picture
from remake.toolbox.graphics.surface import Surface

_LEFT, _RIGHT = 25, 615
_HEAD, _ROW, _LINE = 43, 18, 15
_NAME, _TOKENS, _FIGHTS, _STOLEN, _WINS = 42, 296, 386, 476, 564
_NIGHT, _BRASS, _MINT = rgb(0x100828), rgb(0xC09030), rgb(0xA8F0B8)


def finale(ending: Ending[State]) -> Picture:
    state, seating = ending.view.state, ending.seating
    recap = Recap(ending.view, seating.called)
    sentences = recap.sentences() if ending.recap is None else ending.recap
    paragraphs = [*((sentence, theme.CREAM) for sentence in sentences), (" ".join(ending.news), _MINT)]
    lines = [
        (line, colour) for text, colour in paragraphs if text for line in GENEVA_12.wrap(text, _RIGHT - _LEFT - 20)
    ]
    rows = _ROW * len(state.seats)
    panel = Rect(_LEFT, FINALE_BOTTOM - _HEAD - rows - _LINE * len(lines) - 12, _RIGHT, FINALE_BOTTOM)

    surface = Surface.of(art(f"victory-{state.player}") if state.winners else picture("title"))
    surface.tint(panel, _NIGHT, 0.72)
    surface.frame(panel, _NIGHT)
    surface.frame(panel.inset(1), _BRASS)
    theme.write_shadowed(
        surface, CHICAGO, _headline(ending), Point(panel.centre.x, panel.top + 20), theme.GOLD, centred=True
    )
    titles = {_TOKENS: "Tokens home", _FIGHTS: "Fights won", _STOLEN: "Tokens stolen", _WINS: "Wins"}
    for middle, title in titles.items():
        GENEVA_9.draw_centred(surface, title, Point(middle, panel.top + _HEAD - 5), theme.DUSK)
    ranked = sorted(state.seats, key=lambda seat: (seat == ending.resigned, -state.score(seat)))
    for rank, seat in enumerate(ranked):
        colour = theme.GOLD if seat in state.winners else theme.CREAM
        _draw_row(surface, panel.top + _HEAD + _ROW * rank + _ROW // 2, ending, recap, seat, colour)
    top = panel.top + _HEAD + rows + 2
    for y in (panel.top + _HEAD - 2, top)[: 1 + bool(lines)]:
        surface.tint(Rect(_LEFT + 10, y, _RIGHT - 10, y + 1), _BRASS, 0.6)
    for row, (line, colour) in enumerate(lines, 1):
        theme.write_shadowed(surface, GENEVA_12, line, Point(panel.centre.x, top + _LINE * row), colour, centred=True)
    return surface.snapshot()


def finale_in_words(ending: Ending[State]) -> list[str]:
    """A headline, and then paragraphs."""
    state, seating = ending.view.state, ending.seating
    recap = Recap(ending.view, seating.called)
    rows = [
        f"{sitter.in_full}: tokens home {state.score(seat)}, fights won {recap.fights_won[seat]} of "
        f"{recap.fights[seat]}, tokens stolen {recap.stolen[seat]}, wins {ending.tally.get(seat, 0)}."
        for seat, sitter in zip(state.seats, seating, strict=True)
    ]
    winner = f"{seating.name_of(state.player)} wins! " if state.winners else ""
    return [winner + _headline(ending), *recap.sentences(), *rows]


def _headline(ending: Ending[State]) -> str:
    state = ending.view.state
    if ending.resigned:
        return f"{ending.seating.name_of(ending.resigned)} resigned in turn {state.turn}."
    tokens = count_tokens(state.options.tokens_to_win)
    return f"{ending.seating.name_of(state.player)} brought {tokens} home in {state.turn} turns."


def _draw_row(surface: Surface, middle: int, ending: Ending[State], recap: Recap, seat: str, colour: Colour) -> None:
    state, sitter, baseline = ending.view.state, ending.seating[seat], middle + 4
    surface.draw_centred(emblem(seat), Point(_NAME + 2, middle))
    name, pen = CHICAGO.fit(sitter.called, 170), Point(_NAME + 14, baseline)
    theme.write_shadowed(surface, CHICAGO, name, pen, colour)
    GENEVA_9.draw(surface, sitter.subtitle, pen.moved(CHICAGO.width(name) + 6, 0), theme.DUSK)
    goal = state.options.tokens_to_win
    for index in range(goal):
        ball = art(f"ball-{seat if index < state.score(seat) else 'empty'}")
        surface.draw_centred(ball, Point(_TOKENS + 15 * index - 15 * (goal - 1) // 2, middle))
    figures = {
        _FIGHTS: f"{recap.fights_won[seat]} of {recap.fights[seat]}",
        _STOLEN: str(recap.stolen[seat]),
        _WINS: str(ending.tally.get(seat, 0)),
    }
    for column, figure in figures.items():
        theme.write_shadowed(surface, CHICAGO, figure, Point(column, baseline), colour, centred=True)
