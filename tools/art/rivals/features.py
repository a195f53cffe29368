"""Eyes, brows and mouths, which carry a face's mood."""

from typing import NamedTuple

import numpy as np

from remake.screens.rivals.faces import Mood
from tools.art.fields import Field, Paint, colour, fade, mix, shade
from tools.art.rivals.easel import INK, Easel
from tools.art.shapes import overlap

SIDES = (-1, 1)


class Expression(NamedTuple):
    lid: float  # the part of an eye that the upper lid covers
    squint: float  # and the lower
    scowl: float  # the slope of lids and brows, down towards the nose
    stare: float  # how much larger the eyes are, and smaller the irises
    brow_lift: float
    smile: float  # how far the corners of the mouth rise, in half widths
    gape: float  # how far it opens, in half widths
    mouth_width: float


EXPRESSIONS = {
    Mood.CALM: Expression(0.17, 0.04, 0.0, 1.0, 0.0, 0.2, 0.0, 0.9),
    Mood.PLEASED: Expression(0.1, 0.3, -0.08, 1.0, 2.0, 0.42, 0.62, 1.12),
    Mood.CROSS: Expression(0.33, 0.12, 0.48, 1.0, -2.0, -0.34, 0.0, 0.85),
    Mood.STARTLED: Expression(-0.1, -0.1, -0.3, 1.2, 4.5, -0.1, 1.7, 0.48),
}


class Eye(NamedTuple):
    """The right one of a pair, by its middle and its radii."""

    x: float
    y: float
    across: float
    down: float
    iris: int
    lid: int
    droop: float = 0  # more of the upper lid, for a sleepy or a haughty look
    tilt: float = 0  # in degrees, with the outer corner up
    lashes: bool = False
    white: int = 0xFFFCF4
    iris_size: float = 0.68
    glance: float = 0  # to the right, in radii
    laughs: bool = False  # it shuts with pleasure


def eyes(e: Easel, mood: Mood, eye: Eye, sides: tuple[int, ...] = SIDES) -> None:
    if eye.laughs and mood is Mood.PLEASED:
        _laughing_eyes(e, eye, sides)
        return
    look = EXPRESSIONS[mood]
    across, down = eye.across * look.stare**0.5, eye.down * look.stare
    for side in sides:
        outward, below = side * e.x - eye.x, e.y - eye.y
        ball = e.oval(side * eye.x, eye.y, across, down, -side * eye.tilt)
        lid = look.lid + eye.droop * {Mood.STARTLED: 0, Mood.CALM: 1}.get(mood, 0.45)
        slope = look.scowl + eye.tilt / 70
        upper = down * (2 * lid - 1) - slope * outward + 0.22 * down * (outward / across) ** 2 - below
        lower = below - down * (1 - 2 * look.squint) - 1.5 * look.squint * down * (outward / across) ** 2
        opening = overlap(ball, upper, lower)
        e.airbrush(ball - 1, shade(eye.lid, 0.45), 2.2, 0.55 * fade(lower, 1.5, -1.5))
        e.model(ball - 0.3, eye.lid, shadow=0, edge=0, opacity=fade(upper, -1, 0))
        e.fill(opening - 0.55, shade(eye.lid, 0.3), 0.8)
        e.fill(opening, mix(eye.white, colour(eye.white) * colour(0x9888A8), 0.7 * fade(ball, -3, 0.5)))
        _iris(e, mood, eye, side, opening)
        e.fill(opening, INK, 0.4 * fade(np.maximum(upper, np.where(below < 0, ball, -9)), -2.6, 0))
        weight = (1.0 + 0.5 * outward / across) if eye.lashes else 0.6
        e.fill(np.abs(opening - weight / 2) - weight * 0.8, INK, fade(np.maximum(upper, -below - 1.5), -2.2, -0.6))
        if eye.lashes:
            x, y = side * (eye.x + across), eye.y - eye.tilt / 12 - 1
            e.ink(f"{x - side * 2} {y}, {x + side} {y - 0.6}, {x + side * 3.2} {y - 2.8}", 2, 0.2)
        x, y = side * (eye.x - 0.5) + eye.glance * across - 0.26 * down, eye.y - 0.1 * down + max(lid - 0.25, 0) * down
        e.fill(overlap(e.oval(x, y - 0.4, 0.2 * down + 0.2), opening), 0xFFFFFF)


def _laughing_eyes(e: Easel, eye: Eye, sides: tuple[int, ...]) -> None:
    for side in sides:
        e.airbrush(e.oval(side * eye.x, eye.y - 1, eye.across, 0.7 * eye.down), shade(eye.lid, 0.8), 2.5, 0.6)
        places = (-0.95, 0.3), (-0.5, -0.22), (0.1, -0.36), (0.65, -0.12), (1.05, 0.36)
        arch = ",".join(f"{side * (eye.x + x * eye.across)} {eye.y + y * eye.down}" for x, y in places)
        e.ink(arch, 1, 1.4 + eye.across / 6, 1.4 + eye.across / 6, 1)


def _iris(e: Easel, mood: Mood, eye: Eye, side: int, opening: Field) -> None:
    radius = eye.iris_size * max(eye.down, 0.85 * eye.across) / EXPRESSIONS[mood].stare ** 1.6
    x, y = side * (eye.x - 0.5) + eye.glance * eye.across, eye.y + 0.2
    iris = e.oval(x, y, radius)
    tone = 0.55 + 0.85 * fade(e.y - y, -radius / 2, radius) - 0.55 * fade(iris, -1.1, 0)
    e.fill(overlap(iris, opening), shade(eye.iris, tone))
    e.fill(overlap(e.oval(x, y, 0.55 * radius), opening), 0x0A0410)


def brow(e: Easel, mood: Mood, side: int, x: float, y: float, reach: float, *widths: float, scowl: float = 0) -> Field:
    """An eyebrow's shape, by its middle and half its length. Its widths run outwards from the nose."""
    look = EXPRESSIONS[mood]
    slope = 1.15 * look.scowl + (scowl if mood in (Mood.CALM, Mood.PLEASED) else 0)
    y, arch = y - look.brow_lift, -0.3 if mood is Mood.CROSS else 0.26 * reach
    places = (x - reach, y + slope * reach), (x, y - arch), (x + reach, y - slope * reach * 0.8 + 0.8)
    return e.line(",".join(f"{side * across} {down}" for across, down in places), *widths)


def brows(e: Easel, mood: Mood, x: float, y: float, reach: float, *widths: float, scowl: float = 0) -> Field:
    return np.minimum(*(brow(e, mood, side, x, y, reach, *widths, scowl=scowl) for side in SIDES))


class Mouth(NamedTuple):
    y: float
    reach: float  # half its width
    lips: Paint
    fullness: float = 0  # of painted lips
    smirk: float = 0
    teeth: bool = True
    snarls: bool = False  # shows its teeth when cross
    smile: float = 0  # more or less of it, when calm


def mouth(e: Easel, mood: Mood, kind: Mouth) -> None:
    look = EXPRESSIONS[mood]
    reach, snarling = kind.reach * look.mouth_width, kind.snarls and mood is Mood.CROSS
    u = e.x / reach
    smile = look.smile + (kind.smile if mood is Mood.CALM else 0)
    middle = kind.y + reach * (smile * (0.4 - np.minimum(u * u, 1.5)) - kind.smirk * u * (mood is not Mood.STARTLED))
    gape = min((0.42 if snarling else look.gape) * reach, 12)
    rise = gape * {Mood.STARTLED: 0.35, Mood.CROSS: 0.5}.get(mood, 0.15)
    swell = np.clip(1 - u * u, 0, 1)
    upper, lower = middle - rise * swell**0.5 - e.y, e.y - middle - (gape - rise) * swell**0.5
    ends = np.abs(e.x) - reach
    opening = overlap(upper, lower, ends)
    e.paint(shade(kind.lips, 0.4), 0.3 * swell * fade(np.abs(lower - 3.2 - kind.fullness), 2.2, 0))
    if kind.fullness:
        bow = 1 - 0.4 * np.exp(-((u * 4.5) ** 2))
        lips = overlap(upper - 0.75 * kind.fullness * bow * swell**0.8, lower - kind.fullness * swell**0.6, ends)
        e.fill(lips, shade(kind.lips, 0.72 + 0.36 * fade(lower, 0, 1)))
        e.fill(lips, 0xFFFFFF, 0.55 * fade(np.hypot((u + 0.15) * 2.4, lower - kind.fullness / 2), 1, 0))
    else:
        e.paint(kind.lips, 0.6 * swell * fade(np.abs(lower - 1.3), 2, 0.3))
    e.fill(opening - 0.7, shade(kind.lips, 0.22))
    if gape:
        e.fill(opening, 0x3A0812)
        e.fill(
            overlap(opening + 0.3, e.oval(0.5, kind.y + gape * 0.95 + reach * smile * 0.4, reach * 0.6, gape * 0.42)),
            0xE0606C,
        )
        if kind.teeth or snarling:
            teeth = opening if snarling else overlap(opening, -upper - (1.8 if mood is Mood.STARTLED else 2.9))
            e.fill(teeth, shade(0xFFFAEC, 1 - 0.4 * np.minimum(u * u, 1)))
        if snarling:
            e.fill(overlap(opening, np.abs(e.y - middle) - 0.25), 0x604040, 0.7)
    if smile > 0:
        for side in SIDES:
            x, y = side * (reach + 0.4), kind.y - reach * (0.6 * smile + kind.smirk * side)
            dimple = f"{x - side * 1.3} {y - 1.4}, {x + side * 0.3} {y - 0.4}, {x + side} {y + 1.3}"
            e.ink(dimple, 0.2, 1, 0.2, paint=shade(kind.lips, 0.35), opacity=0.6)


def nose(e: Easel, y: float, radius: float, skin: Paint) -> None:
    """A human one, which grows out of the face at its top."""
    wings = np.minimum(*(e.oval(side * radius * 0.85, y + radius * 0.3, radius * 0.55) for side in SIDES))
    shape = np.minimum(e.line(f"0 {y - 3 * radius}, 0.3 {y}", radius * 0.9, radius * 2), wings)
    e.model(shape, skin, gloss=0.3, shadow=1.1, edge=0.3, opacity=fade(e.y, y - 2.4 * radius, y))
    e.paint(shade(skin, 0.25), 0.75 * e.mounds(radius * 0.62, y + radius * 0.68, radius * 0.3, radius * 0.18))


def spectacles(e: Easel, x: float, y: float, radius: float) -> None:
    for side in SIDES:
        lens = e.oval(side * x, y, radius)
        e.fill(lens, 0xE0F0FF, 0.08 + 0.3 * fade(np.abs(e.x - side * x + e.y - y + radius * 0.85), 1.6, 0.6))
        e.gild(np.abs(lens) - 0.75)
    e.gild(e.line(f"{radius - x} {y - 1}, 0 {y - 3}, {x - radius} {y - 1}", 1.4))
