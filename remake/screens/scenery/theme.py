"""Colours and ways of writing that suit the painted screens."""

from dataclasses import dataclass

from remake.toolbox.graphics.colours import BLACK, Colour, rgb
from remake.toolbox.graphics.fonts import GENEVA_9, Font
from remake.toolbox.graphics.geometry import SCREEN, Point, Rect
from remake.toolbox.graphics.surface import Surface

# On dark grounds
CREAM = rgb(0xF8ECC8)
GOLD = rgb(0xF8D060)
DUSK = rgb(0xA8A0C8)

# On parchment
SEPIA = rgb(0x382410)
FADED = rgb(0x786040)
RED_INK = rgb(0xA81808)

NOTE_PAPER = rgb(0xFFF8C0)


def write_shadowed(
    surface: Surface, font: Font, text: str, pen: Point, colour: Colour = CREAM, *, centred: bool = False
) -> None:
    write = font.draw_centred if centred else font.draw
    write(surface, text, pen.moved(1, 1), BLACK)
    write(surface, text, pen, colour)


def ordinal(rank: int) -> str:
    """For the few best choices. A bare digit would look like a card's number or a pawn's energy."""
    return str(rank) + {1: "st", 2: "nd", 3: "rd"}.get(rank, "th")


def draw_slip(surface: Surface, rect: Rect) -> None:
    """A slip of yellow paper."""
    surface.fill(rect.moved(1, 1), BLACK)
    surface.fill(rect, NOTE_PAPER)
    surface.frame(rect, BLACK)


@dataclass(frozen=True)
class Tag:
    """Paints a few words on a small slip, kept on the screen."""

    text: str
    centre: Point

    @property
    def rect(self) -> Rect:
        rect = Rect.around(self.centre, GENEVA_9.bold.width(self.text) + 7, 13)
        return rect.moved(max(0, 1 - rect.left) + min(0, SCREEN.right - 2 - rect.right), max(0, 21 - rect.top))

    def __call__(self, surface: Surface) -> None:
        draw_slip(surface, self.rect)
        GENEVA_9.bold.draw(surface, self.text, self.rect.origin.moved(4, 10))
