"""Captain Scoria, Maestro Tallow and Mother Ember."""

import math

import numpy as np

from remake.screens.rivals.faces import Mood
from tools.art.fields import Field, fade, mix, ramp, repeated, shade
from tools.art.noise import fractal, noise, scatter
from tools.art.rivals.easel import Easel
from tools.art.rivals.features import SIDES, Eye, Mouth, brow, brows, eyes, mouth, nose, spectacles
from tools.art.shapes import union, weld

_BACKLIGHT = 0xFF9030


def _flame(e: Easel, shape: Field, heat: float = 1) -> None:
    e.glow(0xFF5000, 0.3 * e.blur(e.cover(shape), 4))
    flicker = 0.22 * noise(e.x / 2.6 + 0.6 * np.sin(e.y / 6), e.y / 15, 4)
    warmth = heat * (fade(shape, 1.5, -7) + flicker)
    e.fill(shape, ramp(warmth, 0xB01404, 0xF8500C, 0xFFA020, 0xFFE470, 0xFFFCE0))


def scoria(mood: Mood) -> Easel:
    e, skin = Easel(_BACKLIGHT), 0xD08A58
    e.paint(ramp(0.35 + fractal(e.x / 24, e.y / 30, 3) + e.y / 200, 0x0C0410, 0x340C1C, 0x701810))
    for x, y, size in scatter(26, 3, 2):
        e.glow(0xFFB040, e.mound(128 * x - 64, 128 * y - 64, 0.5 + size * 0.6))
    e.pose(-6, 0, 2)
    mane = (
        "-20 44, -38 32, -52 12!, -42 15, -45 -6, -50 -28!, -38 -18, -35 -36, -24 -56!, -21 -43, -8 -52, 8 -64!, 5 -50,"
        "20 -50, 36 -57!, 30 -42, 42 -36, 54 -38!, 43 -22, 48 -10, 58 -8!, 46 5, 47 17, 55 20!, 38 33, 20 44"
    )
    _flame(e, e.outline(mane), 0.56)
    for lock in "-30 26, -37 6, -36 -12", "30 26, 39 6, 40 -16", "-20 -30, -14 -42, -2 -52", "14 -32, 26 -36, 32 -46":
        _flame(e, e.line(lock, 9, 7, 0), 1.2)
    e.airbrush(e.oval(0, 36, 31, 36), 0x701008, 7, 0.9)
    e.model(e.line("0 20, 0 56", 21, 26), shade(skin, 0.85))
    coat = e.pair("11 50!, 20 36, 27 24!, 36 34!, 33 41!, 54 50, 60 72!, 0 72!")
    e.model(coat, 0x2C2440, gloss=0.3)
    e.gild(e.line("2 66, 11 50, 20 36, 27 24!, 36 34", 2.2, mirrored=True))
    for side in SIDES:
        e.model(e.oval(side * 26, 5, 4, 7, side * 12), skin)
    e.gild(np.abs(e.oval(-28, 17, 5.5, 7)) - 1.2)
    head = e.symmetric("0 -32, 20 -25, 26 -5, 24 12, 15 28, 0 36")
    blushed = mix(skin, 0xE05838, 0.55 * e.mounds(15, 12, 7, 5))
    e.model(head, blushed, 2.2 * e.mounds(14, 10, 8, 6) - 2 * e.mounds(11, -2, 7, 5) + e.mound(0, 31, 6, 4), 0.22, 2.5)
    eyes(e, mood, Eye(11.5, -1, 7, 5.2, 0xF0A010, 0xA85040, droop=0.06, tilt=10, lashes=True), sides=(-1,))
    for side, lift in (-1, 1), (1, 0):
        e.fill(brow(e, mood, side, 12, -10 - lift, 7.5, 3, 2.8, 0.6, scowl=0.25), 0x581008)
    nose(e, 10, 3.5, skin)
    mouth(e, mood, Mouth(21, 11, 0xC81828, fullness=2.8, smirk=0.14, snarls=True))
    e.model(e.line("-12 -22, 2 -11, 12 -3, 26 3", 2), 0x201820, shadow=0.8)
    e.model(e.outline("4 -6, 12 -7, 20 -4, 19 4, 12 8, 5 3"), 0x241C2C, gloss=0.5)
    e.gild(e.outline("12 -4!, 14.5 1, 12 4, 9.5 1"))
    spots = np.hypot(repeated(e.x + e.y, 11), repeated(e.x - e.y, 11)) - 1.7
    cloth = mix(0x981428, 0xF8D8A0, e.cover(spots))
    for tail in "26 -13, 36 -6, 40 8", "26 -14, 38 -16, 49 -9":
        e.model(e.line(tail, 4, 9, 1), cloth)
    folds = e.crease("-22 -22, 0 -27, 25 -16", 2) + e.crease("-10 -33, 10 -30, 25 -18", 2)
    e.model(e.outline("-28 -8!, -26 -25, -12 -37, 8 -37, 24 -27, 28 -9!, 15 -18, -3 -21, -18 -17"), cloth, 1.6 * folds)
    e.model(e.oval(28, -13, 4.5), 0x981428)
    return e


def tallow(mood: Mood) -> Easel:
    e = Easel(_BACKLIGHT)
    e.paint(ramp(0.42 + 0.26 * np.sin(e.x / 2.6 + 2 * noise(e.x / 14, e.y / 90, 1)), 0x1C020C, 0x680818, 0xB82028))
    e.glow(0xFF9828, 0.62 * e.mound(2, -38, 30))
    e.pose(5, 0, 6)
    e.model(e.pair("0 50!, 14 20, 46 4!, 41 26, 30 44!, 56 54, 60 72!, 0 72!"), 0x241C38, gloss=0.3)
    e.model(e.pair("16 44!, 18 22, 42 10!, 37 27, 27 43"), 0x7C38B0, gloss=0.4, shadow=0)
    e.model(e.symmetric("0 36, 17 38!, 10 58, 0 72"), 0xF4F0F0)
    wax = ramp(fade(e.y, -30, 30), 0xFFE498, 0xFCE8C0, 0xECD0A8)
    body = e.symmetric("0 -27, 18 -27, 23 -20, 23 8, 22 32, 14 39, 0 40")
    cheeks = e.mounds(14, 10, 7, 5)
    e.model(body, mix(wax, 0xF89070, 0.5 * cheeks), 1.5 * cheeks - 1.5 * e.mounds(10, -2, 7, 6), 0.25, 2.5)
    eyes(e, mood, Eye(10, -1, 6, 6, 0x8048B8, 0xE0B090, droop=0.24, glance=-0.1, laughs=True))
    drips = e.oval(0, -26, 25, 6)
    for x, length in (-22, 24), (-15, 7), (2, 8), (17, 6), (23, 36 if mood is Mood.STARTLED else 15):
        drips = weld(drips, e.line(f"{x} -25, {x * 1.04} {length - 25}", 4.5, 3.6, 5.6), 4)
    e.model(drips, 0xFFF0C0, gloss=0.55, shadow=1.1)
    e.airbrush(e.oval(0, -28, 16, 2.6), 0xFFB840, 1.2, 0.9)
    for side, lift in (-1, 0), (1, 2):
        e.fill(brow(e, mood, side, 10.5, -10 - lift, 6, 1.4, 2.6, 0.6, scowl=-0.1), 0x281418)
    mouth(e, mood, Mouth(23, 9, 0xC86858, smirk=-0.08))
    curl = {Mood.CROSS: "21 15, 29 8, 33 0", Mood.STARTLED: "20 19, 25 25, 26 32"}
    tip = curl.get(mood, "22 18, 29 12, 27 6, 22.5 8, 24 11")
    e.model(e.line(f"1.5 16, 7 16.5, 14 18.5, {tip}", 4, 5.4, 3, 1.8, 1, mirrored=True), 0x30202C, gloss=0.6, shadow=1)
    nose(e, 10, 4.2, 0xFCD0A0)
    e.model(e.symmetric("0 33, 3.5 33.5, 2.5 38, 0 44!"), 0x30202C, gloss=0.5, shadow=0.8)
    e.model(e.pair("1 46!, 14 40, 16 46, 14 53"), 0xD82030, e.crease("3 46, 12 45", mirrored=True), 0.4)
    e.model(e.oval(0, 46.5, 3.4), 0xD82030, gloss=0.4)
    flames = {
        Mood.CROSS: "0 -31, -11 -38, -14 -52!, -6 -47, 0 -64!, 6 -48, 15 -54!, 11 -38",
        Mood.STARTLED: "0 -31, -5 -36, 1 -43, 17 -45!, 9 -39, 6 -33",
    }
    _flame(e, e.outline(flames.get(mood, "0 -31, -8 -38, -5 -49, 3 -62!, 4 -51, 8 -39")), 1.25)
    e.ink("0 -28, 0 -33, 1.5 -37", 1.8, 1.2)
    return e


def ember(mood: Mood) -> Easel:
    e, skin = Easel(_BACKLIGHT), 0xF4B890
    mortar = np.minimum(np.abs(repeated(e.y, 11)), np.abs(repeated(e.x + 11 * np.floor(e.y / 11), 22)))
    bricks = 0.3 + 0.25 * fractal(e.x / 7, e.y / 5, 5) + e.y / 220
    e.paint(ramp(bricks * fade(mortar, -1, 1.4), 0x180608, 0x701C10, 0xD85818))
    e.glow(0xFF7010, 0.7 * e.mound(52, 30, 30, 40))
    e.pose(4, 0, 2)
    e.model(e.line("-27 -52, 20 -34", 2), 0xC0C8D8, gloss=0.6)
    e.model(e.line("29 -50, -20 -34", 2), 0xC0C8D8, gloss=0.6)
    for x, y in (-27, -52), (29, -50):
        e.model(e.oval(x, y, 2.8), 0xF04018, gloss=0.6)
    e.model(e.oval(0, -42, 16, 13), 0xD8D4DC, 0.5 * np.sin(np.hypot(e.x - 5, e.y + 34) * 1.7), 0.2)
    knit = 0.28 * np.sin((np.abs(e.x) + e.y) * 1.5) * np.sin((np.abs(e.x) - e.y) * 1.5)
    stripes = mix(0xC83818, 0xF8B040, fade(np.abs(repeated(np.abs(e.x) * 0.8 + e.y, 13)), 2, 1.2))
    e.model(e.symmetric("0 26, 28 28, 50 42, 60 72!, 0 72"), stripes, knit, 0)
    lace = union(*(e.oval(25 * math.sin(n / 2.6), 27 + 16 * math.cos(n / 2.6), 5.6) for n in range(-4, 5)))
    e.model(lace, 0xFFF4E8, shadow=1.2)
    e.model(e.symmetric("0 -36, 24 -31, 35 -14, 34 4, 24 12, 0 0"), 0xC8C4D0, 0.4 * np.sin(np.hypot(e.x, e.y) * 1.6))
    head = e.symmetric("0 -30, 20 -23, 27 -4, 30 14, 20 30, 0 37")
    cheeks = e.mounds(18, 14, 8, 7)
    wrinkles = e.crease("7 12, 12 19, 13 27", mirrored=True) + e.crease("-9 -18, 0 -19, 9 -18", 1)
    relief = 4.5 * cheeks + 2 * e.mound(0, 32, 7, 4) + wrinkles - 1.5 * e.mounds(11, -1, 7, 6)
    e.model(head, mix(skin, 0xFF5838, 0.75 * cheeks), relief, 0.2, 2.2)
    e.glow(0xFF7820, (0.5 if mood is Mood.CROSS else 0.18) * e.mounds(19, 15, 5))
    hair = e.pair("0 -26!, 0 -35!, 20 -32, 32 -17, 31 -1!, 24 -12, 12 -18")
    e.model(hair, 0xECE8EC, 0.42 * np.sin(np.hypot(np.abs(e.x) - 26, (e.y + 44) * 1.1) * 1.7), 0.2)
    eyes(e, mood, Eye(11.5, 0, 5.4, 5, 0xB85818, 0xE09878, droop=0.05, laughs=True))
    e.model(brows(e, mood, 11.5, -10.5, 5.5, 2.6, 3, 1.2, scowl=-0.15), 0xA8A0AC, shadow=0.6)
    mouth(e, mood, Mouth(23, 9.5, 0xD05858, fullness=1.3, smile=0.12))
    nose(e, 12, 4.6, 0xF8A080)
    spectacles(e, 12, 1.5, 9)
    e.gild(e.oval(0, 47, 6.6))
    _flame(e, e.oval(0, 47, 4.4), 1.3)
    e.fill(e.oval(-1.4, 45.4, 1.2), 0xFFFFFF, 0.8)
    return e
