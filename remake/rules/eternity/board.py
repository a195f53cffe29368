"""The three rings, and the ways between their spaces."""

from functools import cache
from typing import NamedTuple

from remake.core.seats import SEATS

BASE, VOID, RETIRED = "base", "void", "retired"

OUTER, MIDDLE, INNER = RINGS = ("O", "M", "I")
RING_NAMES = {OUTER: "outer", MIDDLE: "middle", INNER: "inner"}
ENERGY_TO_ENTER = {MIDDLE: 2, INNER: 4, VOID: 8}

# Reconstructed: the size of the rings, and where the quadrants and the gates lie.
RING_SIZES = {OUTER: 32, MIDDLE: 16, INNER: 8}
_SPACES_IN = {ring: [f"{ring}{index}" for index in range(size)] for ring, size in RING_SIZES.items()}
ENTRY = dict(zip(SEATS, _SPACES_IN[OUTER][3::8], strict=True))
EXIT = dict(zip(SEATS, _SPACES_IN[OUTER][4::8], strict=True))
HOME_OF = {space: SEATS[index * 4 // len(ring)] for ring in _SPACES_IN.values() for index, space in enumerate(ring)}

SPACES = tuple(HOME_OF)
ITEM_SPACES = tuple(space for space in SPACES if space not in (*ENTRY.values(), *EXIT.values()))


class Route(NamedTuple):
    steps: tuple[str, ...]
    landing: str
    energy_needed: int


@cache
def routes(space: str, move: int) -> tuple[Route, ...]:
    """The ways to use a move value from a space: along its ring, inwards and outwards."""
    ring, index = space[0], int(space[1:])
    depth = RINGS.index(ring)
    found = [_route(ring, index + 1, move, 0)]
    if ring != INNER:
        found.append(_route(RINGS[depth + 1], index // 2, move, ENERGY_TO_ENTER[RINGS[depth + 1]]))
    if ring != OUTER:
        found.append(_route(RINGS[depth - 1], 2 * index + 1, move, 0))
    return tuple(found)


def _route(ring: str, first: int, move: int, energy_needed: int) -> Route:
    steps = tuple(_SPACES_IN[ring][(first + step) % RING_SIZES[ring]] for step in range(move))
    return Route(steps, steps[-1], energy_needed)
