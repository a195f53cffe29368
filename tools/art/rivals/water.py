"""Admiral Brine, Rill and Brother Limpet."""

import numpy as np

from remake.screens.rivals.faces import Mood
from tools.art.fields import bearing, fade, mix, ramp, repeated, shade
from tools.art.noise import cells, fractal, noise, scatter
from tools.art.rivals.easel import Easel
from tools.art.rivals.features import SIDES, Eye, Mouth, brows, eyes, mouth, nose
from tools.art.shapes import union

_BACKLIGHT = 0x80D8FF


def _under_water(e: Easel, *tones: int) -> None:
    beams = noise(bearing(e.x + 30, e.y + 110) * 60, e.y / 200, 2)
    e.paint(ramp(0.55 - e.y / 150 + 0.16 * beams, *tones))


def _bubble(e: Easel, x: float, y: float, radius: float) -> None:
    skin = e.oval(x, y, radius)
    e.fill(skin, 0xD8F8FF, 0.12 + 0.6 * fade(skin, -1.4, 0))
    e.fill(e.oval(x - radius / 3, y - radius / 3, radius / 4), 0xFFFFFF)


def brine(mood: Mood) -> Easel:
    e, hide = Easel(_BACKLIGHT), 0xC05C48 if mood is Mood.CROSS else 0xB07860
    e.paint(ramp(e.y / 90 + 0.7 + 0.4 * fractal(e.x / 36, e.y / 12, 4), 0x2860C0, 0x68A8E8, 0xD8F0FF))
    swell = fractal(e.x / 14, e.y / 4, 5)
    e.fill(10 + 5 * swell - e.y, ramp(0.45 + swell, 0x082870, 0x1858C0, 0x58A8F0, 0xFFFFFF))
    e.pose(-3, 0, 3)
    e.model(e.symmetric("0 22, 34 26, 56 42, 62 72!, 0 72"), 0x20388C, gloss=0.2)
    e.model(e.pair("32 38, 56 38!, 56 54!, 36 50!"), 0xE8B030, 0.9 * np.sin(e.x * 2.2), 0.4)
    e.gild(e.pair("28 30, 42 30, 56 37, 46 41, 32 38"))
    e.model(e.symmetric("0 30, 29 26!, 26 45, 0 54"), 0xC82830)
    folds = e.crease("-22 33, 0 42, 22 33", 1.6) + e.crease("20 1, 27 8, 30 20", mirrored=True)
    head = e.symmetric("0 -30, 21 -25, 29 -6, 35 16, 28 37, 0 47")
    e.model(head, shade(hide, 1 + 0.07 * noise(e.x / 2, e.y / 2, 1)), 1.6 * folds - 2 * e.mounds(12, -5, 7), 0.25, 2.2)
    eyes(e, mood, Eye(12.5, -4, 5.4, 5.4, 0x305890, hide, laughs=True))
    gape = {Mood.PLEASED: 9, Mood.STARTLED: 12, Mood.CROSS: 5}.get(mood, 1)
    e.model(e.oval(0, 26 + gape / 2, 11, 6 + gape / 2), 0xD08878, gloss=0.3)
    e.fill(e.oval(0, 24 + gape / 2, 8.6, 3.5 + gape / 2), 0x400C18)
    if gape > 5:
        e.model(e.oval(0, 24 + gape, 5, 2.8), 0xE86070, shadow=0)
    e.model(e.line("12 20, 14 36, 11.5 54", 8, 6.6, 1, mirrored=True), 0xFFF8E0, gloss=0.55)
    tips = {Mood.PLEASED: -13, Mood.CROSS: 4}.get(mood, 0)
    bristles = noise(bearing(np.abs(e.x) + 4, e.y + 2) * 95, e.y / 30, 3)
    whiskers = e.pair(f"0 6!, 12 5, 24 {11 + tips / 3}, 33 {25 + tips}!, 20 {27 + tips / 3}, 8 25, 0 19!")
    e.model(whiskers - 1.3 * bristles * fade(e.y, 10, 22), shade(0xF0E4D4, 0.96 + 0.1 * bristles), 0.5 * bristles, 0.05)
    e.model(e.symmetric("0 1, 7 2, 8 7, 3 11, 0 12"), 0x583038, gloss=0.6, shadow=1)
    e.paint(0x100408, e.mounds(3.6, 7, 1.7, 1.3))
    e.pose(-3, 0, -3 if mood is Mood.STARTLED else 2)
    hat = e.symmetric("0 -55, 16 -51, 30 -36, 53 -20!, 42 -15, 22 -20, 0 -22")
    e.model(hat, 0x202850, gloss=0.15, shadow=2.2)
    e.gild(e.line("0 -54, 16 -50, 30 -35, 52 -20", 3.2, mirrored=True))
    anchor = ("0 -43, 0 -27", "-4 -39.5, 4 -39.5", "-7.5 -33, -5 -28.5, 0 -26.5, 5 -28.5, 7.5 -33")
    e.gild(union(np.abs(e.oval(0, -45, 2)) - 0.8, *(e.line(part, 2.2) for part in anchor)))
    e.pose(-3, 0, 3)
    e.model(brows(e, mood, 13, -13, 7.5, 4, 6, 1.5, scowl=0.2) - 0.5 * bristles, 0xF8F0E8, 0.3 * bristles, shadow=1)
    return e


def rill(mood: Mood) -> Easel:
    e, skin = Easel(_BACKLIGHT), 0xA8E8E4
    _under_water(e, 0x041850, 0x1068B8, 0x70E0F0)
    e.pose(8, 0, 2)
    flow = np.sin((np.abs(e.x - 6) + 3.5 * np.sin(e.y / 9) - 12 * fade(e.y, -50, -5)) * 0.95)
    hair = mix(0x1848C8, 0x30A0F0, fade(flow + e.y / 40, -1.5, 2))
    e.model(e.symmetric("0 -42, 22 -36, 34 -14, 35 8, 45 26, 41 44, 50 64!, 0 66"), hair, 0.7 * flow, 0.45)
    e.airbrush(e.oval(0, 34, 22, 22), 0x081858, 6, 0.8)
    e.model(e.symmetric("0 20, 7 22, 8 38, 20 45, 32 52, 36 72!, 0 72"), skin)
    for side in SIDES:
        ribs = np.sin(bearing(side * e.x - 18, e.y - 8) * 110)
        fin = e.outline(
            ",".join(
                f"{side * x} {y}!" for x, y in ((22, -2), (45, -13), (39, -2), (43, 3), (35, 7), (35, 13), (22, 13))
            )
        )
        e.model(fin, mix(skin, 0xF8A8D0, fade(side * e.x, 28, 44)), 0.4 * ribs, 0.3)
    head = e.symmetric("0 -28, 19 -23, 26 -4, 24 13, 13 27, 0 33")
    cheeks = e.mounds(16, 14, 6.5, 4.5)
    e.model(head, mix(skin, 0xF8A0C0, 0.7 * cheeks), 2 * cheeks - 1.4 * e.mounds(11, 1, 7, 6), 0.25, 2)
    eye = Eye(11.5, 2, 7.2, 7, 0x18B890, 0x80C0E0, tilt=10, lashes=True, iris_size=0.74, glance=-0.14)
    eyes(e, mood, eye, sides=(-1,) if mood is Mood.PLEASED else SIDES)
    if mood is Mood.PLEASED:  # she winks
        e.ink("5 4, 11 0.5, 17 2, 21 0", 0.8, 2.4, 2, 0.3)
    e.fill(brows(e, mood, 12, -9, 5.5, 1.4, 1.7, 0.4, scowl=0.08), 0x1840A0)
    nose(e, 12.5, 2.2, skin)
    mouth(e, mood, Mouth(21, 8.5, 0xE870A0, fullness=1.9, smirk=-0.1, smile=0.16))
    for fringe in (
        "7 -35!, 22 -30, 30 -12, 27 2!, 21 -13, 10 -21",
        "9 -36!, 8 -24, -6 -17, -19 -13, -27 3!, -31 -14, -18 -33",
    ):
        strands = np.sin(np.hypot(e.x - 8 + 26 * np.sign(8 - e.x), e.y + 52) * 1.1)
        e.model(e.outline(fringe), mix(0x2060D8, 0x38A8F8, fade(strands, -1, 1.6)), 0.4 * strands, 0.5)
    _lily(e, -24, -25)
    for x, y, radius in (44, -24, 4), (37, -36, 2.6), (48, -12, 1.8), (-44, 22, 3.4), (-49, 12, 2):
        _bubble(e, x, y, radius)
    return e


def _lily(e: Easel, x: float, y: float) -> None:
    e.model(e.oval(x - 3, y + 3, 15, 10, -35), 0x30A048, gloss=0.3)
    for length, turns in (15, (-150, -110, -70, -30, 10, 50)), (11.5, (-130, -90, -50, -10, 30)):
        for turn in np.radians(turns).tolist():
            petal = e.line(
                f"{x + 2} {y + 3}, {x + 2 + length * np.sin(turn)} {y + 3 - length * np.cos(turn)}", 2, 7, 5.5, 0.3
            )
            e.model(
                petal,
                mix(0xFFFFFF, 0xFC80B8, fade(np.hypot(e.x - x - 2, e.y - y - 3), 4, length + 2)),
                shadow=0.6,
                edge=0.4,
            )
    e.model(e.oval(x + 1.5, y + 2.5, 3), 0xFFD030, shadow=0.5)


def limpet(mood: Mood) -> Easel:
    e, skin, cloth = Easel(_BACKLIGHT), 0x98C870, 0x986C40
    _under_water(e, 0x082060, 0x2070D8, 0x88D8FC)
    for x, y, size in scatter(9, 3, 6):
        _bubble(e, 120 * x - 60, 60 * y - 58, 1.2 + 2 * size)
    e.pose(-4, 0, 3)
    plates = cells(e.x / 19, e.y / 17, 3)
    horn = ramp(fade(plates.edge, 0, 0.6), 0xE0D088, 0x185850, 0x209080, 0x58C0A8)
    e.model(e.oval(0, 16, 53, 57), horn, 2.2 * fade(plates.edge, 0, 0.3) + 0.2 * np.sin(plates.edge * 26), 0.35)
    weave = 0.1 * np.sin(e.x * 3) * np.sin(e.y * 3)
    e.model(e.symmetric("0 26, 26 28, 40 44, 44 72!, 0 72"), shade(cloth, 0.9), weave + np.sin(e.x / 3), 0)
    folds = 2 * e.crease("4 -44, 22 -30, 33 -6", 2, mirrored=True)
    e.model(
        e.outline("9 -50!, 18 -36, 32 -15, 35 12, 25 35, 0 43, -25 35, -35 12, -32 -15, -15 -38"),
        cloth,
        weave + folds,
        0,
        2,
    )
    opening = e.symmetric("0 -31, 18 -24, 29 -4, 29 17, 18 33, 0 37")
    e.fill(opening, 0x1C0C0C)
    sunk = 8 if mood is Mood.STARTLED else 0  # he draws his head in
    e.pose(-4, 0, 3 + sunk)
    freckles = cells(e.x / 5, e.y / 5, 2)
    scales = fade(freckles.centre, 0.42, 0.28) * fade(e.y - 0.5 * np.abs(e.x), -10, -19)
    head = e.symmetric("0 -22, 14 -20, 22 -8, 27 10, 20 26, 0 32")
    paint = mix(mix(skin, 0x588C48, 0.7 * scales), 0xE8E8A8, fade(e.y, 14, 24))
    relief = 5 * e.mound(0, 11, 11, 6) + 2 * e.mounds(19, 13, 6)
    e.model(head, mix(paint, 0xF89878, 0.5 * e.mounds(19, 13, 5, 4)), relief, 0.25, 0, opacity=e.cover(opening))
    eyes(e, mood, Eye(11, -1, 7.4, 8, 0x885020, 0x88B868, droop=0.02, tilt=-10, iris_size=0.66, glance=0.1))
    e.fill(brows(e, mood, 11.5, -13, 5.5, 2, 2.2, 0.8, scowl=-0.45), 0x385828)
    e.paint(0x203018, e.mounds(2.4, 11, 1, 1.2))
    mouth(e, mood, Mouth(19.5 - sunk / 4, 12, 0x889858, teeth=False, smile=-0.1, smirk=0.05))
    beak = 20.5 - sunk / 4 + {Mood.PLEASED: 1.5, Mood.CROSS: -2.2, Mood.STARTLED: -5.2}.get(mood, -0.6)
    e.model(
        e.symmetric(f"0 {beak - 5}, 6 {beak - 2}, 2.4 {beak + 0.6}, 0 {beak + 3.4}!"),
        0xC0D888,
        shadow=0.7,
        opacity=fade(e.y, beak - 3, beak),
    )
    e.pose(-4, 0, 3)
    e.recess(opening, 2.5, 0.5)
    e.model(np.abs(opening - 2.6) - 3, shade(cloth, 1.15), weave, 0, 1)
    for side in SIDES:
        fingers = np.abs(repeated(e.x - side * 0.4 * e.y, 3.6))
        flipper = e.oval(side * 8, 44 - sunk / 2, 6.5, 11, -side * 24)
        e.model(flipper, skin, 0.5 * fingers * fade(e.y, 44, 36), 0.2)
        e.model(e.oval(side * 19, 55, 13, 8, side * 35), shade(cloth, 1.05), weave, 0)
    return e
