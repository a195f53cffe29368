"""The seven lands of the map, one for each day, and the site of each battle."""

from typing import NamedTuple

from remake.battles import Battle, battles_of
from remake.toolbox.graphics.geometry import Point

VOID = Point(320, 222)


class Land(NamedTuple):
    name: str
    label: Point  # where the name is written
    sites: tuple[Point, ...]  # of its battles, in their order


LANDS = {
    1: Land("The Low Meadows", Point(166, 94), (Point(232, 120), Point(180, 136), Point(126, 126))),
    2: Land("The Drowned Coast", Point(60, 170), (Point(108, 198), Point(52, 214), Point(92, 250))),
    3: Land("The High Airs", Point(54, 334), (Point(138, 306), Point(190, 332), Point(250, 326))),
    4: Land("The Burning Mountain", Point(572, 334), (Point(376, 326), Point(436, 336), Point(492, 312))),
    5: Land("The Glittering Waste", Point(578, 170), (Point(540, 252), Point(590, 222), Point(530, 200))),
    6: Land("The White North", Point(568, 108), (Point(502, 138), Point(448, 140), Point(394, 126))),
    7: Land("The Rim", Point(320, 286), (Point(298, 172), Point(246, 228), Point(388, 236))),
}


def site_of(battle: Battle) -> Point:
    return LANDS[battle.day].sites[battles_of(battle.day).index(battle)]
