"""Labels that point at places on a table, and keep out of each other's way."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from remake.screens.scenery import theme
from remake.toolbox.graphics.colours import BLACK
from remake.toolbox.graphics.geometry import Point, Rect
from remake.toolbox.graphics.surface import Surface

_TAIL = 4
_WEDGE = np.abs(np.arange(1 - _TAIL, _TAIL)) <= np.arange(_TAIL)[:, None]  # it points up


class Pin(NamedTuple):
    label: str
    target: Point
    clearance: int = 0  # how much round the target must stay in sight


class PlacedPin(NamedTuple):
    tag: theme.Tag
    target: Point


def place_pins(pins: Iterable[Pin]) -> list[PlacedPin]:
    """Pins with one target share a tag. It goes above the target, or to the side where it hides least."""
    labels: dict[tuple[Point, int], list[str]] = {}
    for pin in pins:
        if pin.label:
            labels.setdefault((pin.target, pin.clearance), []).append(pin.label)
    in_sight = [Rect.around(target, 2 * clearance, 2 * clearance) for target, clearance in labels]
    placed: list[PlacedPin] = []
    for (target, clearance), shared in labels.items():
        text = ", ".join(shared)
        size = theme.Tag(text, target).rect
        across, down = (clearance + _TAIL + length // 2 for length in (size.width, size.height))
        sides = [theme.Tag(text, target.moved(*way)) for way in ((0, -down), (0, down), (across, 0), (-across, 0))]
        tags = [each.tag.rect.inset(-1) for each in placed]
        placed.append(PlacedPin(min(sides, key=lambda tag: (_hidden(tag, tags), _hidden(tag, in_sight))), target))
    return placed


def draw_pins(surface: Surface, pins: Iterable[Pin]) -> None:
    for tag, target in place_pins(pins):
        tag(surface)
        _draw_tail(surface, tag.rect, target)


def _hidden(tag: theme.Tag, others: Iterable[Rect]) -> int:
    return sum(part.width * part.height for other in others if not (part := tag.rect.overlap(other)).is_empty)


def _draw_tail(surface: Surface, slip: Rect, target: Point) -> None:
    """A black wedge, and a paper one that lies a pixel nearer to the slip."""
    if target.y < slip.top:
        wedge, corner, inwards = _WEDGE, Point(target.x + 1 - _TAIL, slip.top + 1 - _TAIL), (0, 1)
    elif target.y >= slip.bottom:
        wedge, corner, inwards = _WEDGE[::-1], Point(target.x + 1 - _TAIL, slip.bottom), (0, -1)
    elif target.x < slip.left:
        wedge, corner, inwards = _WEDGE.T, Point(slip.left + 1 - _TAIL, target.y + 1 - _TAIL), (1, 0)
    else:
        wedge, corner, inwards = _WEDGE[::-1].T, Point(slip.right, target.y + 1 - _TAIL), (-1, 0)
    surface.stamp(wedge, corner, BLACK)
    surface.stamp(wedge, corner.moved(*inwards), theme.NOTE_PAPER)
