"""The two boards: three rings around the void, and the ways between their spaces."""

from typing import NamedTuple

from remake.core.seats import SEATS

BASE, VOID, RETIRED = "base", "void", "retired"

OUTER, MIDDLE, INNER = RINGS = ("O", "M", "I")
RING_NAMES = {OUTER: "outer", MIDDLE: "middle", INNER: "inner"}
ENERGY_TO_ENTER = {MIDDLE: 2, INNER: 4, VOID: 8}


class Route(NamedTuple):
    steps: tuple[str, ...]
    landing: str
    energy_needed: int


class Board:
    """Each ring has half the spaces of the next one out. A space is named by its ring and its index, as in "M3"."""

    def __init__(self, name: str, outer_size: int) -> None:
        self.name = name
        self.ring_sizes = {ring: outer_size >> depth for depth, ring in enumerate(RINGS)}
        self.home_of = {
            f"{ring}{index}": SEATS[index * len(SEATS) // size]
            for ring, size in self.ring_sizes.items()
            for index in range(size)
        }
        self.spaces = tuple(self.home_of)
        # Reconstructed: the entry and the exit are the two middle spaces of a quadrant's outer ring.
        quadrant = outer_size // len(SEATS)
        self.entry = dict(zip(SEATS, self.spaces[quadrant // 2 - 1 : outer_size : quadrant], strict=True))
        self.exit = dict(zip(SEATS, self.spaces[quadrant // 2 : outer_size : quadrant], strict=True))
        gates = (*self.entry.values(), *self.exit.values())
        self.item_spaces = tuple(space for space in self.spaces if space not in gates)
        self._routes: dict[tuple[str, int], tuple[Route, ...]] = {}

    def __repr__(self) -> str:
        return f"<the {self.name} board>"

    def routes(self, space: str, move: int) -> tuple[Route, ...]:
        """The ways to use a move value from a space: along its ring, inwards and outwards."""
        if (space, move) not in self._routes:
            self._routes[space, move] = self._find_routes(space, move)
        return self._routes[space, move]

    def _find_routes(self, space: str, move: int) -> tuple[Route, ...]:
        ring, index = space[0], int(space[1:])
        depth = RINGS.index(ring)
        found = [self._route(ring, index + 1, move, 0)]
        if ring != INNER:
            found.append(self._route(RINGS[depth + 1], index // 2, move, ENERGY_TO_ENTER[RINGS[depth + 1]]))
        if ring != OUTER:
            found.append(self._route(RINGS[depth - 1], 2 * index + 1, move, 0))
        return tuple(found)

    def _route(self, ring: str, first: int, move: int, energy_needed: int) -> Route:
        steps = tuple(f"{ring}{(first + step) % self.ring_sizes[ring]}" for step in range(move))
        return Route(steps, steps[-1], energy_needed)


LARGE = Board("large", outer_size=32)  # reconstructed
SMALL = Board("small", outer_size=16)
BOARDS = {board.name: board for board in (LARGE, SMALL)}
