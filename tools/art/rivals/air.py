"""Squall, Professor Isobar and Lady Cirrus."""

import math

import numpy as np

from remake.screens.rivals.faces import Mood
from tools.art.fields import Field, bearing, fade, mix, ramp, repeated, shade
from tools.art.noise import billows, fractal, noise, scatter
from tools.art.rivals.easel import Easel
from tools.art.rivals.features import SIDES, Eye, Mouth, brows, eyes, mouth, nose
from tools.art.shapes import overlap, union

_BACKLIGHT = 0xFFF0B0


def squall(mood: Mood) -> Easel:
    e, skin, leather = Easel(_BACKLIGHT), 0xFCC8A0, 0x9C5C28
    e.paint(ramp(e.y / 128 + 0.5, 0x5890D8, 0xF0E0A8, 0xF8B848))
    e.paint(0xFFFFFF, 0.85 * fade(fractal((e.x + e.y) / 80, (e.y + 0.25 * e.x) / 9, 6), 0.02, 0.4))
    e.pose(9, -2, 2)
    scarf = mix(0xFFF8E8, 0xE83828, e.cover(np.abs(repeated(e.x - 0.4 * e.y, 13)) - 3))
    ripple = 1.3 * np.sin((e.x + 2 * e.y) / 4)
    e.model(e.outline("12 40, 30 28, 40 10, 54 4, 64 -14!, 68 6, 54 18, 44 36, 24 48"), scarf, ripple, 0.3)
    e.model(e.symmetric("0 34, 26 36, 48 48, 58 74!, 0 74"), 0x70401C, 0.3 * noise(e.x / 3, e.y / 3, 2), 0.25)
    fleece = 1.4 * billows(e.x / 5, e.y / 5, 3, 2)
    e.model(e.pair("8 54, 16 34, 33 30, 41 42, 30 58") - fleece, 0xF8ECD0, fleece, 0)
    e.model(e.outline("-20 30, 0 34, 20 28, 22 41, 2 52, -19 44"), scarf, 2 * e.crease("-18 38, 0 44, 20 36", 2), 0.3)
    helmet = e.symmetric("0 -44, 22 -38, 33 -17, 34 8, 29 27, 22 22, 0 10")
    e.model(helmet, leather, 0.12 * noise(e.x / 2, e.y / 2, 1) + e.crease("9 -44, 14 -34, 16 -20", mirrored=True), 0.3)
    e.model(e.line("-27 22, -29 33, -25 44", 4.5), shade(leather, 0.8))
    e.gild(np.abs(e.oval(-27.5, 38, 3.4, 2.6)) - 0.7)
    head = e.symmetric("0 -21, 18 -18, 25 -3, 24 15, 14 30, 0 35")
    cheeks = e.mounds(15, 15, 7, 5)
    e.model(head, mix(skin, 0xFC8060, 0.55 * cheeks), 2.2 * cheeks - 1.5 * e.mounds(11, 3, 7, 6), 0.18, 0)
    e.recess(overlap(head, e.y - 12), 1.5, 0.3)
    for side in SIDES:
        e.model(e.oval(side * 30, 5, 5, 9), shade(leather, 1.15), gloss=0.3)
        e.gild(e.oval(side * 31, 5, 1.8, 2.6))
        for x, y in (9, 13), (13, 12), (17, 13), (11.5, 16), (15.5, 16):
            e.fill(e.oval(side * x, y, 0.65), 0xB05828, 0.7)
    eyes(e, mood, Eye(11, 3, 6.6, 6.4, 0x2C90E8, 0xECA880, tilt=5, lashes=True))
    e.fill(brows(e, mood, 11.5, -7, 6, 2.4, 2.3, 0.8, scowl=0.2), 0x984810)
    nose(e, 13.5, 2.9, 0xFCB890)
    mouth(e, mood, Mouth(23, 10, 0xE07868, fullness=1.1, smirk=0.16, snarls=True, smile=0.1))
    for lock in "-20 -17, -24 -8, -22 0", "20 -17, 24 -10, 32 -9", "-8 -20, -2 -14, 5 -12", "2 -20, 11 -16, 19 -16":
        e.model(e.line(lock, 8, 5.5, 0.3), 0xF8A830, gloss=0.35, shadow=1)
    e.model(e.line("-32 -17, -20 -25, 0 -27, 20 -25, 32 -17", 6), 0x38281C)
    for side in SIDES:
        lens = e.oval(side * 12.5, -28, 9.6, 8.4, side * 10)
        e.model(lens - 2.2, 0x483020)
        e.fill(lens, ramp(fade(e.y + 0.5 * (e.x - side * 12.5), -37, -19), 0x103870, 0x3890D8, 0xC0F0FF))
        e.fill(lens, 0xFFFFFF, 0.75 * fade(np.abs(e.x - side * 12.5 + e.y + 32), 2, 1))
        e.gild(np.abs(lens) - 1.25)
    return e


def _feathers(e: Easel, size: float) -> Field:
    """Rows of overlapping scallops, from 0 at a feather's root to 1 at its tip."""
    rows = e.y / size
    tips = [(row, repeated(e.x / size + 0.5 * row, 1.0)) for row in (np.floor(rows) - 1, np.floor(rows))]
    above, own = ((rows - row + 2.6 * across**2) / 1.65 for row, across in tips)
    feathers: Field = np.where(above < 1, above, own)
    return feathers


def isobar(mood: Mood) -> Easel:
    e, plumage = Easel(_BACKLIGHT), 0xA87038
    pressure = np.hypot(e.x + 44, e.y + 30) / 9 + 2.4 * noise(e.x / 46, e.y / 46, 7)
    e.paint(ramp(0.6 - e.y / 200 + 0.2 * fractal(e.x / 20, e.y / 20, 2), 0xA07828, 0xE8C868, 0xFFF4C8))
    e.paint(0x4868A0, 0.6 * fade(np.abs(repeated(pressure, 1)), 0.12, 0.03))
    e.pose(-7, 0, 3)
    feathers = _feathers(e, 6)
    e.model(e.symmetric("0 20, 30 24, 50 42, 58 74!, 0 74"), 0x303050, np.sin(e.x / 3), 0.2)
    e.model(e.symmetric("0 24, 21 28, 15 52, 0 72"), mix(0xC8A068, 0xFFF4DC, feathers), feathers)
    e.model(e.line("27 30, 21 50, 10 68", 8, 6, mirrored=True), 0xC02838, gloss=0.3)
    lift = {Mood.STARTLED: -9, Mood.CROSS: 8}.get(mood, 0)
    for spread in 0, 7:
        tuft = e.line(
            f"22 -15, 35 {spread / 2 - 21}, {47 - spread / 2} {lift + spread * 1.6 - 32}", 11, 8, 0, mirrored=True
        )
        e.model(tuft, shade(plumage, 0.85))
    head = e.symmetric("0 -32, 26 -28, 39 -8, 39 14, 26 32, 0 39") - 1.2 * feathers
    e.model(head, mix(shade(plumage, 0.72), 0xD8A860, feathers), 0.9 * feathers, 0.05, 2.5)
    for side in SIDES:
        rays = noise(bearing(side * e.x - 16, e.y - 2) * 70, e.x * 0, 3)
        plate = e.oval(side * 16.5, 4, 18.5, 20.5) - 0.7 * rays
        e.model(plate, mix(0xFFF4DC, 0xC89858, fade(plate, -5, 1)), 0.25 * rays - 7 * e.mound(side * 16, 2, 12), 0, 1)
    eyes(e, mood, Eye(15.5, 2, 10.5, 10.5, 0xFFA810, 0xC09058, droop=0.12, iris_size=0.74, laughs=True))
    e.model(brows(e, mood, 16.5, -12, 13, 3, 7.5, 6, 0.5, scowl=0.14), 0xFFFFFF, 0.3 * np.sin(np.abs(e.x) + 3 * e.y))
    gape = {Mood.PLEASED: 6, Mood.STARTLED: 9}.get(mood, 0)
    e.model(e.symmetric(f"0 14, 7.5 17, 5 {23 + gape}, 0 {26 + gape}"), 0xD88818, gloss=0.3)
    if gape:
        e.fill(e.symmetric(f"0 16, {12 - gape * 0.7} 17.5, 3.6 {21 + gape}, 0 {23 + gape}"), 0x581020)
    e.model(e.symmetric("0 7, 4.5 9, 7 15, 3.6 21, 0 27!"), 0xFCB828, gloss=0.55, shadow=1)
    e.model(e.outline("-21 -38!, 21 -38!, 23 -23!, 0 -21, -23 -23!"), 0x282840, gloss=0.2, shadow=2)
    e.model(e.outline("-43 -38!, -43 -36!, 4 -27!, 43 -39!, 43 -41!"), 0x181828)
    board = e.outline("-43 -38!, -3 -51!, 43 -41!, 4 -29.5!")
    e.fill(board, ramp(fade(e.x + e.y, -80, 10), 0x686890, 0x30304C))
    e.fill(np.abs(board) - 0.35, 0x9090B8, 0.6)
    e.gild(union(e.oval(0, -41, 2.6, 1.8), e.line("0 -41, 20 -38, 33 -36, 35 -24", 1.4)))
    e.model(e.outline("35 -26, 37.5 -22, 39.5 -9!, 31.5 -9!, 32.5 -22"), 0xF8C838, 0.5 * np.sin(e.x * 3), 0.3)
    return e


def _cloud(e: Easel, puffs: list[tuple[float, float, float]]) -> None:
    for x, y, radius in puffs:
        heaps = 2.4 * billows(e.x / 9, e.y / 9, 5, 2)
        tint = ramp(fade(e.y - y + 0.4 * (e.x - x), -radius * 0.2, radius * 1.5), 0xFFFFFF, 0xFCF0F4, 0xE8D0F4)
        e.model(e.oval(x, y, radius) - heaps + 0.6, tint, 0.6 * heaps, 0, 0, 0.12)


def cirrus(mood: Mood) -> Easel:
    e, skin = Easel(_BACKLIGHT), 0xFCDCD0
    e.paint(ramp(e.y / 128 + 0.5 + 0.15 * fractal(e.x / 60, e.y / 8, 8), 0x282878, 0x7858B8, 0xE890A0, 0xFCD070))
    for x, y in scatter(22, 2, 9):
        e.glow(0xFFFFFF, e.mound(128 * x - 64, 70 * y - 64, 0.6))
    e.pose(-5, 0, 6)
    curls = [(26, 24, 8), (30, 11, 10), (32, -5, 12), (30, -22, 14), (18, -40, 15)]
    _cloud(e, [(0, -52, 14), *((side * x, y, radius) for x, y, radius in curls for side in SIDES), (0, -32, 18)])
    e.model(e.symmetric("0 20, 7.5 22, 9 38, 24 46, 44 52, 50 72!, 0 72"), skin)
    e.model(e.pair("0 60!, 20 55, 34 44, 52 50, 56 72!, 0 72!"), 0xF0C850, np.sin(e.x / 2), 0.4)
    for step in -3, 3, -2, 2, -1, 1, 0:
        e.model(
            e.oval(10.5 * math.sin(step * 0.42), 36 + 7 * math.cos(step * 0.42), 2.3), 0xF8F4FF, gloss=0.8, shadow=0.6
        )
    head = e.symmetric("0 -28, 17 -23, 23 -5, 21 12, 12 27, 0 33")
    cheeks = e.mounds(14, 12, 5.5, 4.5)
    e.model(head, mix(skin, 0xFC7890, 0.7 * cheeks), 1.6 * cheeks - 1.2 * e.mounds(10, -2, 7, 6), 0.12, 2)
    _cloud(e, [(-21, -17, 7.5), (21, -17, 7.5), (-12, -25, 8), (12, -25, 8), (0, -28, 8)])
    e.paint(0x8890E8, 0.6 * e.mounds(11.5, -4.5, 6.5, 3.6))
    eyes(e, mood, Eye(10.5, 0, 6.4, 5.4, 0x7880D8, 0xA8A8F0, droop=0.3, tilt=7, lashes=True, glance=0.14))
    e.fill(brows(e, mood, 11, -10.5, 6, 0.8, 1.6, 0.4, scowl=-0.05), 0x685078)
    nose(e, 9.5, 2.5, skin)
    mouth(e, mood, Mouth(20, 7, 0xE02858, fullness=2.8, smile=-0.24))
    e.fill(e.oval(-11, 16, 1), 0x301830)
    e.gild(e.symmetric("0 -49!, 3.5 -40!, 9 -45!, 10 -38!, 16 -40!, 13 -32!, 0 -35"))
    e.model(e.oval(0, -38.5, 2.2, 2.8), 0x40A8F8, gloss=0.8, shadow=0)
    _fan(e, 32, 46 if mood in (Mood.PLEASED, Mood.STARTLED) else 52)
    return e


def _fan(e: Easel, x: float, y: float) -> None:
    reach, turn = np.hypot(e.x - x, e.y - y), repeated(bearing(e.x - x, e.y - y) + 0.02, 1)
    pleats = np.abs(repeated(turn, 0.036)) / 0.018
    fan = overlap(reach - 27 + 1.6 * pleats**2, (np.abs(turn) - 0.162) * 6 * reach)
    silk = ramp(reach / 27, (0.3, 0xE8B838), (0.42, 0x58A0E8), (0.8, 0xA8D8FC), (0.86, 0xFFFFFF))
    e.shadow(fan, 1.5, 1.5, 0.5)
    e.fill(fan - 0.5, 0x303060, 0.7)
    e.fill(fan, shade(silk, 0.9 + 0.1 * np.sign(repeated(turn, 0.036)) - 0.1 * pleats))
