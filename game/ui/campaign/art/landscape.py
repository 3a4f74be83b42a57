"""A region seen from above: the sea on the left, woods and a river between, and mountains on the right."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import sin, tau
from random import Random

import pygame
from pygame import Surface, Vector2

from game.ui.figures.art import Paint, Sprite, painted, pieces, rasterise

Point = tuple[float, float]
Road = tuple[Point, ...]

_MEADOW = (112, 140, 62)
_PATCHES = (
    ((176, 178, 88), 90, 190),
    ((58, 96, 52), 60, 150),
    ((190, 190, 110), 14, 60),
    ((30, 60, 30), 3, 46),
)
"""A colour, the size of its blotches, and their greatest opacity."""
_SUMMER: tuple[Paint, ...] = (("#8cae4c", "#2e5428"), ("#6c9a48", "#24482a"), ("#a8b450", "#465c24"))
_AUTUMN: tuple[Paint, ...] = (("#f0b444", "#8c5018"), ("#e08038", "#7c3418"), ("#ccb848", "#665c1c"))
_PINES: tuple[Paint, ...] = (("#5c9c70", "#123428"), ("#488468", "#0e2c28"))
_ROOFS: tuple[Paint, ...] = (("#d86848", "#8c3428"), ("#e0b868", "#987034"))
_COAST = (("#b8b070", 26), ("#e0d0a0", 17), ("#d8f0ec", 4), ("#4ca4ac", 1.5))
_SHALLOWS = (("#3c90a4", 16), ("#2c7898", 32), ("#1e6088", 52), ("#164c74", 78))
_RIVER = (("#5c7c44", 20), ("#c0b884", 15), ("#2c7898", 11), ("#54a8bc", 5))
_TREE_SPACING = 8
_CLEARING = 4
"""Units to a pixel of the mask that says where nothing may stand."""


def outline(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def stroke(points: Sequence[Point], colour: str, width: float) -> str:
    return f'<path d="{outline(points)}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


@lru_cache(maxsize=96)
def piece(name: str, scale: float, leaf: Paint = _SUMMER[0]) -> Sprite:
    reach = 125 if name in ("stronghold", "camp") else 45
    drawing = painted(pieces("region")[name].markup, {"leaf": leaf})
    return Sprite.of(drawing, (-reach, -reach, 2 * reach, reach + 25), scale).cropped()


@lru_cache(maxsize=1)
def landscape(
    seed: int, size: tuple[int, int], scale: float, roads: tuple[Road, ...], river_x: float, stronghold: Point
) -> Surface:
    """Everything is in the canvas's units. Nothing grows on the roads or round their ends."""
    rng, (width, height) = Random(f"region/{seed}"), size
    picture = Surface((round(width * scale), round(height * scale)))
    _ground(picture, scale, rng)
    bend, wander = _noise(rng, 300), _noise(rng, 260)
    rows = range(-20, height + 30, 6)
    coast: list[Point] = [(y * y / height * 0.26 - 22 + 26 * bend(0, y), y) for y in rows]
    river: list[Point] = [(river_x + (height / 2 - y) * 0.22 + 40 * wander(0, y), y) for y in rows]
    picture.blit(rasterise(_water(coast, river, height), (0, 0, width, height), scale))
    taken = _clearings(size, roads, coast, river, stronghold)
    things = [*_villages(rng, size, taken, scale), *_wilds(rng, size, taken, scale, stronghold)]
    for (x, y), sprite in sorted(things, key=lambda thing: thing[0][1]):
        sprite.draw(picture, (x * scale, y * scale))
    _gloom(picture, Vector2(stronghold) * scale, scale)
    piece("stronghold", scale).draw(picture, Vector2(stronghold) * scale)
    return picture


def _noise(rng: Random, length: float) -> Callable[[float, float], float]:
    """Smooth, mostly between -1 and 1, with swells about `length` apart."""
    waves = [
        (*Vector2(tau / length * pitch, 0).rotate(rng.uniform(0, 360)), rng.uniform(0, tau), 0.5 / pitch)
        for pitch in (1, 1.2, 1.7, 2.6, 4.3)
    ]
    return lambda x, y: sum(height * sin(x * dx + y * dy + phase) for dx, dy, phase, height in waves)


def _ground(picture: Surface, scale: float, rng: Random) -> None:
    picture.fill(_MEADOW)
    for colour, blotch, opacity in _PATCHES:
        across, down = (round(side / scale / blotch) + 2 for side in picture.size)
        specks = bytearray((*colour, 0)) * (across * down)
        specks[3::4] = rng.randbytes(across * down)
        layer = pygame.image.frombytes(bytes(specks), (across, down), "RGBA")
        layer.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
        picture.blit(pygame.transform.smoothscale(layer, picture.size))


def _water(coast: list[Point], river: list[Point], height: int) -> str:
    def sea(colour: str, out: float) -> str:
        edge = [(x - out, y) for x, y in coast]
        return f'<path d="{outline([*edge, (-200, height + 30), (-200, -20)])}Z" fill="{colour}"/>'

    beach = "".join(sea(colour, -inland) for colour, inland in _COAST)
    deeps = "".join(sea(colour, out / 2) for colour, out in _SHALLOWS)
    return "".join(stroke(river, *coat) for coat in _RIVER) + beach + deeps


def _clearings(
    size: tuple[int, int], roads: Sequence[Road], coast: list[Point], river: list[Point], stronghold: Point
) -> pygame.Mask:
    plan = Surface((size[0] // _CLEARING + 8, size[1] // _CLEARING + 8), pygame.SRCALPHA)

    def clear(point: Point, radius: float) -> None:
        pygame.draw.circle(
            plan, "white", (point[0] / _CLEARING, point[1] / _CLEARING + 1), radius / _CLEARING
        )

    for road in roads:
        for start, end in pairwise(road):
            clear(start, 19)
            clear(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), 19)
        clear(road[-1], 30)
    for x, y in coast:
        pygame.draw.rect(plan, "white", (0, y / _CLEARING, max(x + 32, 0) / _CLEARING, 3))
    for point in river:
        clear(point, 17)
    clear(stronghold, 50)
    return pygame.mask.from_surface(plan)


def _is_free(taken: pygame.Mask, x: float, y: float) -> bool:
    return not taken.get_at((max(int(x / _CLEARING), 0), max(int(y / _CLEARING), 0)))


def _villages(
    rng: Random, size: tuple[int, int], taken: pygame.Mask, scale: float
) -> Iterator[tuple[Point, Sprite]]:
    """Each takes its ground out of `taken`."""
    sites = [(rng.uniform(0.06, 0.75) * size[0], rng.uniform(0.2, 0.95) * size[1]) for _ in range(11)]
    for number, (x, y) in enumerate(sites):
        plots = (("house", 0, 0), ("house", 19, 7), ("house", -14, 13) if number % 2 else ("crop", -12, 20))
        if all(_is_free(taken, x + dx, y + dy) for _, dx, dy in plots):
            taken.draw(pygame.Mask((16, 13), fill=True), (int(x / _CLEARING) - 7, int(y / _CLEARING) - 3))
            for name, dx, dy in plots:
                yield (x + dx, y + dy), piece(name, scale, _ROOFS[(number + dx) % 2])


def _wilds(
    rng: Random, size: tuple[int, int], taken: pygame.Mask, scale: float, stronghold: Point
) -> Iterator[tuple[Point, Sprite]]:
    (width, height), woods, turning = size, _noise(rng, 330), _noise(rng, 240)
    for row in range(0, height + 16, _TREE_SPACING - 2):
        for column in range(0, width + 8, _TREE_SPACING):
            x, y, luck = column + rng.uniform(-4, 4), row + rng.uniform(-3, 3), rng.random()
            if not _is_free(taken, x, y):
                continue
            east, rim = x / width, abs(y / height - 0.55) * 2
            highland = east + 0.62 * (1 - y / height) ** 2 + 0.05 * woods(y, x)
            if highland > 1.03 and (y < stronghold[1] - 30 or x > stronghold[0] + 70):
                if luck < 0.05:
                    yield (x, y), piece("mountain", scale * (0.8 + int(luck * 80) * 0.2))
            elif luck < 0.012 or woods(x, y) + 1.1 * rim**2 + 0.5 * luck > 0.52:
                grown = scale * (0.85 + int(luck * 97) % 3 * 0.16)
                if highland + 0.2 * luck < 0.9:
                    leaves = _AUTUMN if turning(x, y) + luck > 0.62 else _SUMMER
                    yield (x, y), piece("tree", grown, leaves[int(luck * 1000) % len(leaves)])
                elif int(luck * 1000) % 5 < 2:
                    yield (x, y), piece("pine", grown * 1.15, _PINES[int(luck * 100) % 2])


def _gloom(picture: Surface, stronghold: Vector2, scale: float) -> None:
    """The light fails toward the edges and the east, and there is a glow behind the stronghold."""
    light = Surface((16, 9))
    for x in range(light.width):
        for y in range(light.height):
            edge = max(abs(x / 7.5 - 1), abs(y / 4 - 1)) ** 3
            level, cold = 255 - 70 * edge, max(x / 15 - 0.5, 0)
            light.set_at((x, y), [round(level * (1 - loss * cold)) for loss in (0.4, 0.42, 0)])
    picture.blit(pygame.transform.smoothscale(light, picture.size), special_flags=pygame.BLEND_RGB_MULT)
    glow = Surface((24, 24))
    pygame.draw.circle(glow, (110, 40, 8), (12, 12), 6)
    glow = pygame.transform.smoothscale_by(pygame.transform.gaussian_blur(glow, 5), 11 * scale)
    picture.blit(glow, glow.get_rect(center=stronghold - (0, 55 * scale)), special_flags=pygame.BLEND_RGB_ADD)
