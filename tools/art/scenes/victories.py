"""The world at noon, on a day that one element has won."""

from PIL import Image

from remake.toolbox.graphics.geometry import Rect
from tools.art.canvas import Canvas, Pictures
from tools.art.emblems import emblem
from tools.art.lettering import lettering, lettering_width
from tools.art.ornament import gilt, glint, jewel
from tools.art.palette import GOLD, SILVER, TONES
from tools.art.scenes import air, earth, fire, water
from tools.art.scenes.logo import chrome

_WORLDS = {"fire": fire.world, "air": air.world, "earth": earth.world, "water": water.world}
_HEADLINE = Rect(0, 20, 640, 120)


def _headline(canvas: Canvas, element: str) -> None:
    text, height = f"{element.upper()} RULES THE DAY", 33
    x, y, half = canvas.x, canvas.y + 8, lettering_width(text, height) / 2
    chrome(canvas, lettering(x, y, text, height, 1.35), y, height, SILVER if element == "water" else GOLD)
    for side in (-1, 1):
        across = x - side * (half + 25)
        jewel(canvas, across, y, 15, TONES[element], 2.2)
        gilt(canvas, emblem(across, y, element, 20), y, 50)
    canvas.glow(0xFFFFFF, glint(x - half + 4, y + height / 2, 11))


def _victory(element: str) -> Image.Image:
    canvas = _WORLDS[element]()
    _headline(canvas.part(_HEADLINE), element)
    return canvas.image()


def paint() -> Pictures:
    for element in _WORLDS:
        yield f"eternity/victory-{element}", _victory(element)
