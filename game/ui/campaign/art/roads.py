"""Where the stops lie on the screen, and the roads between them.

The map is stretched round the company, so that the choices before it have room for their names.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

from pygame import Surface, Vector2

from game.campaign.state import Stop
from game.ui import theme
from game.ui.campaign.art.landscape import Point, Road, outline, stroke
from game.ui.figures.art import rasterise

_STRETCH = {0: 4.4, 1: 3.9, 2: 1.5}
"""The length of each leg from the company's onward, where any other is 1."""
_WEST, _EAST = 95, 104
_TOP, _BOTTOM = 112, 62
_RIVER_LEG = 6
_STEPS = 24


@dataclass(frozen=True)
class RoadMap:
    size: tuple[int, int]
    places: tuple[Point, ...]
    """By stop."""
    behind: tuple[int, ...]
    """The stops so far, ending with the company's."""
    ahead: tuple[tuple[int, int], ...]
    """The roads that can still be taken. Far off, only the straightest are shown."""
    river_x: float

    def road(self, start: int, end: int) -> Road:
        first, last = Vector2(self.places[start]), Vector2(self.places[end])
        pull = Vector2((last.x - first.x) * 0.55, 0)
        out, back = first + pull, last - pull
        if start == self.behind[-1] and len(self.places) - 1 != end:
            out = first + Vector2(pull.x * 0.3, (last.y - first.y) * 0.8)  # Clear of the contract's name.
        points = (
            first * (1 - t) ** 3 + out * 3 * t * (1 - t) ** 2 + back * 3 * t * t * (1 - t) + last * t**3
            for t in (step / _STEPS for step in range(_STEPS + 1))
        )
        return tuple((point.x, point.y) for point in points)

    @property
    def roads(self) -> tuple[Road, ...]:
        return tuple(self.road(*ends) for ends in (*pairwise(self.behind), *self.ahead))


@lru_cache(maxsize=2)
def road_map(stops: tuple[Stop, ...], at: int, travelled: tuple[int, ...], size: tuple[int, int]) -> RoadMap:
    here, (width, height) = stops[at], size
    lengths = [0, *accumulate(_STRETCH.get(leg - here.leg, 1) for leg in range(stops[-1].leg))]
    xs = [_WEST + (width - _WEST - _EAST) * length / lengths[-1] for length in lengths]
    choices = sorted(here.roads, key=lambda stop: stops[stop].y)

    def place(stop: Stop) -> Point:
        x, y = xs[stop.leg], 0.12 + stop.y * 0.88
        if stop is stops[-1]:
            return x, _TOP + (height - _TOP) * 0.34
        if stop.id in choices:
            lane = (choices.index(stop.id) + 0.5) / len(choices)
            x, y = x + 30 - 150 * abs(lane - 0.5), 0.5 + (lane - 0.5) * 1.44
        elif stop is here:
            y = 0.35 + stop.y * 0.4
        elif stop.leg < here.leg:
            y = 0.25 + stop.y * 0.6
        else:
            nearness = min(max((x - width + 2 * _EAST + 130) / 120, 0), 1)
            y += (0.76 + stop.y * 0.38 - y) * nearness  # Below the stronghold's name.
        return x, _TOP + (height - _TOP - _BOTTOM) * y

    reachable, ahead = {at}, []
    for stop in stops:
        if stop.id in reachable:
            onward = sorted(stop.roads, key=lambda each: abs(stops[each].y - stop.y))
            ahead += [(stop.id, each) for each in (onward if stop.leg <= here.leg + 1 else onward[:1])]
            reachable |= {end for _, end in ahead}
    behind = (*dict.fromkeys(each for each in travelled if stops[each].leg < here.leg), at)
    river_x = (xs[_RIVER_LEG] + xs[_RIVER_LEG + 1]) / 2
    return RoadMap(size, tuple(map(place, stops)), behind, tuple(ahead), river_x)


@lru_cache(maxsize=4)
def roads_picture(roads: RoadMap, chosen: int | None, scale: float) -> Surface:
    """Solid behind the company, dotted before it, and gold to the `chosen` stop."""
    at, drawing = roads.behind[-1], ""
    near = {end for start, end in roads.ahead if start == at}
    for start, end in roads.ahead:
        if start == at and end != chosen:
            drawing += _dotted(roads.road(start, end), 11, 3, theme.TEXT)
        elif start != at:
            drawing += _dotted(roads.road(start, end), 8, 2.3 if start in near else 2, "#e8c898")
    for ends in pairwise(roads.behind):
        drawing += stroke(roads.road(*ends), theme.INK, 7) + stroke(roads.road(*ends), theme.BLUE, 4)
    if chosen is not None and chosen != at:
        drawing += _arrow(roads.road(at, chosen))
    return rasterise(drawing, (0, 0, *roads.size), scale)


def _dotted(road: Road, spacing: float, radius: float, colour: str) -> str:
    dots, owed = [], spacing
    for start, end in pairwise(map(Vector2, road)):
        length = start.distance_to(end)
        while owed < length:
            dots.append(start.lerp(end, owed / length))
            owed += spacing
        owed -= length
    paint = f'r="{radius}" fill="{colour}" stroke="{theme.INK}" stroke-width="{radius * 0.4}"'
    return "".join(f'<circle cx="{dot.x:.1f}" cy="{dot.y:.1f}" {paint}/>' for dot in dots)


def _arrow(road: Road) -> str:
    *shaft, tip = (point for point in road if Vector2(point).distance_to(road[-1]) > 33)
    back = (Vector2(shaft[-2]) - tip).normalize() * 20
    neck = tip[0] + back.x * 0.7, tip[1] + back.y * 0.7
    shaft = [*(point for point in shaft if Vector2(point).distance_to(tip) > 16), neck]
    head = [tip, *((tip[0] + barb.x, tip[1] + barb.y) for barb in (back.rotate(28), back.rotate(-28)))]
    return (
        stroke(shaft, theme.INK, 9)
        + f'<path d="{outline(head)}Z" fill="{theme.BRIGHT_GOLD}" stroke="{theme.INK}" stroke-width="2"/>'
        + stroke(shaft, theme.BRIGHT_GOLD, 5.5)
    )
