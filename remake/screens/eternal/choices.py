"""How actions are pointed out on the table. No mark covers a slip that tells of a rival's last turn."""

from collections.abc import Mapping, Sequence

from remake.rules.eternal.actions import DECK, Ask, Discard, Draw, Gamble, Give, PlaySet, Refill, parse
from remake.rules.eternal.state import State
from remake.screens.eternal import layout
from remake.screens.eternal.layout import Place
from remake.screens.scenery import theme
from remake.screens.scenery.pins import Pin, draw_pins
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_ROW = 16  # from the marks of one set to the next's


def draw_choices(surface: Surface, state: State, places: Mapping[str, Place], labels: Mapping[str, str]) -> None:
    hand, own = state.hand(state.player), places[state.player]
    spots = own.hand_spots(len(hand))
    pins: list[Pin] = []
    asks: dict[str, dict[str, str]] = {}
    rows = 0
    for action, label in labels.items():
        match chosen := parse(action):
            case Draw(source) | Refill(source) | Gamble(source):
                top = layout.DECK_SPOT if source == DECK else layout.pile_spots(len(state.discard))[-1]
                if isinstance(chosen, Gamble):
                    pins.append(Pin(_with(label, "gamble"), Point(top.centre.x, top.rect.bottom)))
                else:
                    pins.append(Pin(label, Point(top.centre.x, top.rect.top + 14)))
            case Ask(other, card):
                asks.setdefault(other, {})[card] = label
            case Discard(card) | Give(card):
                spot = spots[max(hand.find(card), 0)]
                pins.append(Pin(label, Point(spot.centre.x, spot.rect.top + 4)))
            case PlaySet(cards):
                down = _ROW * rows - (0 if own is layout.NEAR else _ROW)
                _draw_set_marks(
                    surface, [spots[at].centre.moved(0, down) for at in layout.indices_of(cards, hand)], label
                )
                rows += 1
            case _:
                pins.append(Pin(_with(label, "end"), own.plate.centre.moved(0, 2)))
    for other, asked in asks.items():  # over the rank, which matters least
        plate = places[other].plate
        text = "   ".join(_with(label, card if len(asked) > 1 else f"ask for {card}") for card, label in asked.items())
        slip = Rect(plate.left + 2, plate.bottom - 12, plate.right - 2, plate.bottom + 1)
        theme.draw_slip(surface, slip)
        GENEVA_9.bold.draw_centred(surface, text, Point(slip.centre.x, slip.bottom - 3))
    draw_pins(surface, pins)


def _with(label: str, detail: str) -> str:
    return ": ".join(filter(None, (label, detail)))


def _draw_set_marks(surface: Surface, marks: Sequence[Point], label: str) -> None:
    """A label on the first card, threaded to a bead on each of the others."""
    first, last = marks[0], marks[-1]
    theme.draw_slip(surface, Rect(first.x, first.y - 2, last.x, first.y + 2))
    for centre in marks:
        theme.draw_slip(surface, Rect.around(centre, 9, 9))
    if label:
        theme.Tag(label, first)(surface)
