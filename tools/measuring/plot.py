"""The calibration plot, in the game's own lettering."""

from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from remake.toolbox.graphics.fonts import CHICAGO, GENEVA_9, GENEVA_12, Font
from tools.measuring.calibration import Tenth

_ZOOM = 2  # the lettering is enlarged pixel for pixel, while lines are drawn finer and smoothed
_FINE = 3
_WIDTH, _HEIGHT = 380, 392
_LEFT, _BOTTOM, _SIDE = 52, 346, 300
_TOLERANCE = 5
_INKS = {"graph": "#1f4fb5", "hint": "#d2541e"}
_LABELS = {"graph": "The replay’s graph", "hint": "The best hint"}
_BAND = "#e2f0dc"


def calibration_plot(title: str, series: Mapping[str, Sequence[Tenth]]) -> Image.Image:
    scale = _ZOOM * _FINE
    image = Image.new("RGB", (_WIDTH * scale, _HEIGHT * scale), "white")
    pen = ImageDraw.Draw(image)

    def at(given: float, won: float) -> tuple[float, float]:
        x, y = _place(given, min(100, max(0, won)))
        return x * scale, y * scale

    low, high = _TOLERANCE, 100 - _TOLERANCE
    pen.polygon([at(0, 0), at(low, 0), at(100, high), at(100, 100), at(high, 100), at(0, low)], _BAND)
    for step in range(0, 101, 10):
        ink = "black" if step == 0 else "#d8d8d8"
        pen.line([at(step, 0), at(step, 100)], ink, _FINE)
        pen.line([at(0, step), at(100, step)], ink, _FINE)
    pen.line([at(0, 0), at(100, 100)], "#6a9a5a", _FINE)
    pen.line([at(0, 100), at(0, 0), at(100, 0)], "black", scale)
    for row, (name, tenths) in enumerate(series.items()):
        for _, _, given, won in tenths:
            pen.line([at(given, won.low), at(given, won.high)], _INKS[name], scale)
        for x, y in [at(tenth.given, tenth.won.value) for tenth in tenths] + [at(5, 95 - 5 * row)]:
            reach = (3 - row) * scale
            pen.ellipse((x - reach, y - reach, x + reach, y + reach), _INKS[name])
    pen.rectangle([at(3.5, 96.5 - 5 * len(series)), at(6.5, 93.5 - 5 * len(series))], _BAND, "#6a9a5a", _FINE)

    image = image.reduce(_FINE)
    _label(image, title, [*(_LABELS[name] for name in series), f"Within {_TOLERANCE} points"])
    return image


def _place(given: float, won: float) -> tuple[float, float]:
    return _LEFT + given * _SIDE / 100, _BOTTOM - won * _SIDE / 100


def _label(image: Image.Image, title: str, legend: Sequence[str]) -> None:
    def write(font: Font, text: str, x: float, y: float, across: float = 0.5, angle: int = 0) -> None:
        """`across` is how much of the text lies left of x."""
        mask = Image.fromarray(font.mask(text)).rotate(angle, expand=True)
        corner = _ZOOM * round(x - across * mask.width), _ZOOM * round(y - mask.height / 2)
        image.paste("black", corner, mask.resize((_ZOOM * mask.width, _ZOOM * mask.height), Image.Resampling.NEAREST))

    middle_x, middle_y = _place(50, 50)
    write(CHICAGO, title, middle_x, 24)
    write(GENEVA_12, "Chance given, %", middle_x, _BOTTOM + 28)
    write(GENEVA_12, "Games won, %", _LEFT - 36, middle_y, angle=90)
    for step in range(0, 101, 10):
        x, y = _place(step, step)
        write(GENEVA_9, str(step), x, _BOTTOM + 9)
        write(GENEVA_9, str(step), _LEFT - 4, y, across=1)
    for row, text in enumerate(legend):
        write(GENEVA_9, text, *_place(8, 95 - 5 * row), across=0)
