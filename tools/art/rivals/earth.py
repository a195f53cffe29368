"""Rubble, Alderman Delve and Old Burl."""

import math

import numpy as np

from remake.screens.rivals.faces import Mood
from tools.art.fields import Field, fade, mix, ramp, shade
from tools.art.noise import billows, cells, fractal, noise, scatter
from tools.art.rivals.easel import Easel
from tools.art.rivals.features import SIDES, Eye, Mouth, brows, eyes, mouth, spectacles
from tools.art.shapes import union, weld

_BACKLIGHT = 0x90F0A0


def _stone(e: Easel, shape: Field, seed: int, tone: float = 1) -> None:
    chips, grit = cells(e.x / 14, e.y / 12, seed), fractal(e.x / 3, e.y / 3, seed, 2)
    paint = shade(mix(0x948C84, 0xB8A890, chips.tone), tone * (1 + 0.16 * grit))
    e.model(shape + 1.2 * chips.centre - 0.6, paint, 0.22 * grit - 3.4 * chips.centre, 0.05, 2, 0.9)


def _moss(e: Easel, shape: Field, paint: int = 0x68A830) -> None:
    tufts = 2.2 * billows(e.x / 4.5, e.y / 4.5, 2, 2)
    e.model(shape - tufts + 0.6, shade(paint, 0.8 + 0.35 * tufts), 0.7 * tufts, 0, 1.2)


def rubble(mood: Mood) -> Easel:
    e = Easel(_BACKLIGHT)
    e.paint(ramp(e.y / 128 + 0.5, 0x287858, 0xB0E098, 0xFFF8C0))
    for level, paint in (-14, 0x489868), (6, 0x185838):
        e.fill(level + 44 * billows(e.x / 44, e.x * 0 + level, 4, 3) - 16 - e.y, paint)
    e.pose(-4, 0, 3)
    _stone(e, e.oval(0, 54, 34, 22), 7, 0.6)
    for side in SIDES:
        _stone(e, e.oval(side * 40, 48, 26, 22), 3 + side, 0.75)
    _stone(e, e.outline("-14 -37!, 10 -39!, 27 -29!, 34 -6!, 37 24, 0 36, -37 24, -34 -8!, -28 -27!"), 5)
    e.fill(e.line("17 -35, 13 -29!, 17 -25!, 14 -20", 1.6, 0.3), 0x282020, 0.8)
    e.paint(0x201418, 0.6 * e.mounds(13, -5, 10, 7))
    eyes(e, mood, Eye(13.5, -3, 5.8, 5.6, 0xE89820, 0x887C74, droop=-0.05))
    _stone(e, brows(e, mood, 14.5, -13, 10.5, 9, 10, 8, scowl=0.1), 8, 1.08)
    _stone(e, e.symmetric("0 -5, 4 -4!, 9.5 8!, 5 12!, 0 12.5"), 11, 1.1)
    _stone(e, e.symmetric("0 16, 24 14, 37 11!, 41 26!, 31 42!, 12 47!, 0 47"), 6, 1.04)
    mouth(e, mood, Mouth(24, 22, 0x70645C, teeth=False, snarls=True, smile=-0.05))
    y = {Mood.CALM: 25, Mood.PLEASED: 31, Mood.CROSS: 28, Mood.STARTLED: 32}[mood]
    for x, height in (-14, 11), (14, 8):
        x = x // 2 if mood is Mood.STARTLED else x
        tooth = e.outline(
            f"{x - 3.4} {y}!, {x - 3} {y - height + 3}!, {x} {y - height}!, {x + 3} {y - height + 3}!, {x + 3.4} {y}!"
        )
        e.model(tooth, mix(0xE8FFF0, 0x68D0A0, fade(e.x - x, -0.4, 0.4)), gloss=0.6, shadow=0.8, edge=0.9)
    _moss(e, e.outline("-30 -22, -24 -35, -8 -42, 9 -40, 4 -33, -8 -32, -16 -27, -23 -27"))
    x, y = {Mood.CROSS: (-29, -38), Mood.STARTLED: (-11, -50)}.get(mood, (-18, -44))
    e.model(e.line(f"-11 -34, -12 -40, {x} {y}", 1.6), 0x50A028, shadow=0.6)
    for turn in range(0, 360, 45):
        across, down = 4.6 * math.cos(math.radians(turn)), 4.6 * math.sin(math.radians(turn))
        e.model(e.oval(x + across, y + down, 3.4, 1.8, turn), 0xFFFFFF, shadow=0, edge=0.35)
    e.model(e.oval(x, y, 2.6), 0xFFC818, shadow=0.5)
    return e


def delve(mood: Mood) -> Easel:
    e, fur, pink = Easel(_BACKLIGHT), 0x78687C, 0xFC98A0
    seam = cells(e.x / 15, e.y / 15, 4)
    e.paint(ramp(0.2 + 0.5 * seam.tone - 0.3 * seam.centre + 0.45 * e.mound(0, 0, 50), 0x02180E, 0x147040, 0x78E098))
    e.pose(5, 0, 5)
    e.model(e.symmetric("0 24, 28 28, 50 44, 58 72!, 0 72"), mix(0x70242C, 0xA04848, fade(np.sin(e.x * 1.3), 0.7, 1)))
    e.model(e.symmetric("0 28, 22 30!, 12 54, 0 70"), 0xF8F4F0)
    for step in range(-5, 6):
        e.gild(np.abs(e.oval(33 * math.sin(step / 4.2), 26 + 25 * math.cos(step / 4.2), 3.2)) - 1)
    pile = noise(e.x / 1.1, e.y / 2.6, 3)
    head = e.symmetric("0 -28, 20 -24, 29 -6, 36 14, 27 32, 0 39") - 0.6 * pile
    e.model(
        head,
        shade(mix(fur, 0xC8B0A8, e.mound(0, 22, 20, 15)), 1 + 0.1 * pile),
        0.12 * pile + 3 * e.mounds(21, 15, 9),
        0.06,
        2.5,
    )
    eyes(e, mood, Eye(11.5, -2.5, 5.6, 5.6, 0x583018, 0xA08890, droop=0.06))
    e.model(brows(e, mood, 12, -14, 6, 3, 4.4, 1, scowl=0.08), 0xE8E0E0, shadow=0.8)
    mouth(e, mood, Mouth(25, 13, 0x886068, teeth=False))
    top = {Mood.CROSS: 23, Mood.STARTLED: 20}.get(mood, 25)
    e.model(
        e.pair(f"0.3 {top}!, 4.4 {top}!, 4 {top + 7.5}!, 0.3 {top + 8}!"), 0xFFF8E0, gloss=0.4, shadow=0.7, edge=0.9
    )
    snout = e.symmetric("0 -3, 5 1, 11 11, 14 19, 8 24.5, 0 23!")
    e.model(snout, mix(0xA08890, 0xF0C8C0, fade(e.y, 2, 18)), shadow=1.3, edge=0.4, opacity=fade(e.y, -3, 5))
    droop = {Mood.CROSS: 5, Mood.STARTLED: -7, Mood.PLEASED: -3}.get(mood, 0)
    for spread in -1, 0, 1:
        whisker = f"10 {18 + spread * 1.5}, 26 {16 + spread * 4 + droop / 3}, 44 {18 + spread * 9 + droop}"
        e.ink(whisker, 0.9, 0.3, paint=0xFFFFFF, opacity=0.8, mirrored=True)
    e.model(e.symmetric("0 7, 6.5 8.5, 8 13, 4 17.5, 0 18.5"), pink, gloss=0.6, shadow=1.1)
    e.paint(0x701828, 0.9 * e.mounds(3.4, 14.4, 1.5, 1.2))
    spectacles(e, 11.5, -2, 8)
    e.ink("19.5 0, 27 14, 27 36", 0.8, paint=0xE8C050)
    _paw_with_coin(e, -33, 40)
    e.pose(-6, -2, -1 if mood is Mood.STARTLED else 4)
    silk = ramp(fade(e.x, -24, 24), 0x24242C, 0x70748C, 0x282834, 0x1C1C24, 0x30303C)
    e.model(e.symmetric("0 -26, 22 -28, 36 -31, 35 -24, 20 -19.5, 0 -18.5"), 0x30303C, gloss=0.5, shadow=2)
    e.model(e.symmetric("0 -60, 23 -58!, 20 -42, 20 -27!, 0 -24"), silk, gloss=0.2, shadow=0.8)
    e.model(e.symmetric("0 -33, 20 -36!, 20.5 -27!, 0 -24"), 0x20A058, gloss=0.3, shadow=0)
    e.gild(np.abs(e.oval(0, -28.5, 4.4)) - 1.1)
    return e


def _paw_with_coin(e: Easel, x: float, y: float) -> None:
    e.gild(e.oval(x - 1, y - 15, 8.5))
    e.fill(np.abs(e.oval(x - 1, y - 15, 5.6)) - 0.4, 0x805010, 0.8)
    e.model(e.oval(x + 1, y + 3, 11, 9), 0xF0A0A0, gloss=0.2)
    for finger in -7.5, -2.5, 2.5, 7.5:
        e.model(e.line(f"{x + finger} {y - 4}, {x + finger * 0.8} {y - 12}", 3.4, 0.6), 0xFFF8E0, shadow=0.6)
        e.model(e.line(f"{x + finger} {y + 1}, {x + finger} {y - 4}", 5), 0xF0A0A0, shadow=0, edge=0.4)


def _leaves(e: Easel, sprays: list[tuple[float, float, float]], tone: float, seed: int) -> None:
    crown = union(*(e.oval(*spray) for spray in sprays))
    leaf = cells((e.x + 0.4 * e.y) / 6, e.y / 4.4, seed)
    greens = ramp(leaf.tone, 0x287828, 0x50A830, 0x98C838)
    e.model(
        crown + 4.5 * leaf.centre - 2.4, shade(greens, tone * (1.15 - 0.55 * leaf.centre)), -2 * leaf.centre, 0.1, 2.2
    )


def burl(mood: Mood) -> Easel:
    e, wood = Easel(_BACKLIGHT), 0xB07C48
    e.paint(ramp(0.5 + 0.5 * noise(e.x / 7 + e.y / 30, e.y / 90, 5) - e.y / 260, 0x04180E, 0x145030, 0x58A058))
    for x, y in scatter(14, 2, 3):
        e.glow(0xE8FF80, e.mound(128 * x - 64, 90 * y - 30, 0.9))
    e.pose(3, 0, 2)
    _leaves(e, [(-38, -26, 20), (38, -28, 20), (0, -46, 28)], 0.6, 1)
    trunk = e.symmetric("0 -40, 24 -38, 28 -14, 29 14, 31 40, 46 70!, 0 72")
    for limb in "-20 -14, -36 -24, -44 -42", "22 18, 38 16, 54 8":
        trunk = weld(trunk, e.line(limb, 13, 7, 4), 6)
    grain = np.abs(noise(e.x / 4.6 + 0.7 * noise(e.x / 14, e.y / 12, 2), e.y / 34, 6)) ** 0.6
    grain = 0.62 + (grain - 0.62) * (1 - 0.75 * e.mound(0, 2, 20, 16))
    bags = e.crease("6 5, 13 8, 21 4", 1.6, mirrored=True)
    relief = 1.7 * grain + 3.5 * e.mounds(18, 12, 7, 5) - 3 * e.mounds(12, -3, 8, 6) + 1.5 * bags
    e.model(trunk, shade(wood, 0.58 + 0.62 * grain), relief, 0.03, 2)
    eyes(e, mood, Eye(12.5, -2, 6.4, 5.8, 0x70B030, 0xA87848, droop=0.36, tilt=-8, white=0xFFF4D0, laughs=True))
    strands = noise(e.x / 1.5 + 0.6 * np.sin(e.y / 5), e.y / 16, 4)
    lichen = shade(0xB8D098, 0.95 + 0.16 * strands)
    beard = e.symmetric("0 20, 14 18, 24 22, 23 38, 13 52, 0 64!") - strands * fade(e.y, 20, 44) * 2.2
    e.model(beard, lichen, 0.6 * strands, 0)
    mouth(e, mood, Mouth(27, 10, 0x907050, teeth=False))
    e.model(
        e.line("3 16, 13 18, 21 25, 24 36", 7, 8, 5, 0.5, mirrored=True) - 0.5 * strands,
        shade(lichen, 1.1),
        0.4 * strands,
        0,
    )
    rings = 0.25 * np.sin(np.hypot(e.x - 1, e.y - 11) * 2.2)
    e.model(e.line("0 -5, 0.5 4, 1 11", 6, 9, 14), shade(wood, 1.1), rings, 0.12, opacity=fade(e.y, -8, 0))
    _moss(e, brows(e, mood, 13.5, -12, 8.5, 5, 7, 3.5, scowl=-0.22), 0x98C058)
    _leaves(e, [(-24, -38, 14), (-5, -41, 15), (16, -40, 15), (33, -35, 11), (-44, -40, 12)], 1.1, 2)
    _robin(e, 40, -1 if mood is Mood.STARTLED else 5)
    return e


def _robin(e: Easel, x: float, y: float) -> None:
    e.ink(f"{x} {y + 5}, {x} {y + 9}", 1)
    e.model(e.line(f"{x + 3} {y + 2}, {x + 12} {y - 3}", 5, 2), 0x785038, shadow=0.6)
    body = weld(e.oval(x, y + 1, 6.4, 5.8), e.oval(x - 2, y - 5, 4.4), 2)
    e.model(body, mix(0x987050, 0xFF6820, fade(e.oval(x - 4.5, y - 1, 5, 6), 1, -1)), shadow=0.8)
    e.ink(f"{x - 6} {y - 5}, {x - 9.5} {y - 4.5}", 2, 0.2, paint=0xFFD040)
    e.fill(e.oval(x - 3.2, y - 6, 0.9), 0x100808)
