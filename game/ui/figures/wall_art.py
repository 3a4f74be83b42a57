"""Walls, fences and doors between cells, built of blocks that are seen from the south like the maps' own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.core.map.terrain import Cover, Terrain
from game.ui.figures.art import Sprite
from game.ui.theme import Colour, mix

VARIANTS = 4
_WOODEN = 6
"""The most damage that timber stops."""
_LINE, _SHADE = "#24222a", "#1c2030"
_STONE, _FIELD_STONE, _TIMBER, _OAK = "#d2c9ad", "#b3b3a2", "#c8955a", "#c07434"
_IRON, _LEAVES, _SILL = "#4a505e", "#4f8a3c", "#9a9484"
_NIGHT = (150, 162, 208)
_SWING = 68
_HALF_A_HEX_EDGE = 30
"""At most, and less than half a square's."""


class Build(Enum):
    WALL = auto()
    HIGH_WALL = auto()
    LOW_WALL = auto()
    PLANKS = auto()
    FENCE = auto()
    HEDGE = auto()
    SHUT_DOOR = auto()
    BARRED_DOOR = auto()
    OPEN_DOOR = auto()
    BROKEN_DOOR = auto()


class _Block(NamedTuple):
    """A box along a line on the ground, in the units of the art."""

    start: Vector2
    end: Vector2
    width: float
    height: float
    colour: Colour
    foot: float = 0
    courses: int = 1


def build_of(terrain: Terrain) -> Build:
    if not terrain.blocks_movement:
        return Build.HEDGE
    if terrain.toughness <= _WOODEN:
        return Build.PLANKS if terrain.opaque else Build.FENCE
    if terrain.opaque:
        return Build.WALL
    return Build.HIGH_WALL if terrain.cover is Cover.HIGH else Build.LOW_WALL


@lru_cache(maxsize=256)
def wall_sprite(build: Build, run: tuple[int, int], variant: int, scale: float, dark: bool) -> Sprite:
    """About the middle of an edge that is `run` long and high, in the units of the art."""
    blocks = sorted(_blocks(build, run, variant), key=lambda each: (each.foot, (each.start + each.end).y))
    overgrown = not variant and build in (Build.WALL, Build.HIGH_WALL, Build.LOW_WALL)
    sprite = _sprite("".join(map(_drawn, blocks)) + _ivy(blocks[len(blocks) // 2]) * overgrown, run, scale)
    if dark:
        sprite.surface.fill(_NIGHT, special_flags=pygame.BLEND_RGB_MULT)
    return sprite


@lru_cache(maxsize=128)
def shadow_sprite(build: Build, run: tuple[int, int], scale: float) -> Sprite:
    """Apart from the wall, so that it falls on no neighbouring piece."""
    half, height = Vector2(run) / 2, max(block.foot + block.height for block in _blocks(build, run, 0))
    if build in (Build.OPEN_DOOR, Build.BROKEN_DOOR):
        return _sprite(_polygon(_base(_Block(-half, half, 15, 0, _SILL)), _SILL, 0.5), run, scale)
    falls = (Vector2(0.75, 0.62) * (height + 6) * share for share in (0.62, 0.8, 1))
    coats = (_polygon([-half, half, half + fall, fall - half], _SHADE, 0, 0.15) for fall in falls)
    return _sprite("".join(coats), run, scale)


def _sprite(markup: str, run: tuple[int, int], scale: float) -> Sprite:
    reach = Vector2(run).length() + 30
    return Sprite.of(markup, (-reach, -reach, 2 * reach, 2 * reach), scale).cropped()


def _blocks(build: Build, run: tuple[int, int], variant: int) -> Iterable[_Block]:
    end, chance = Vector2(run) / 2, Random(variant)
    match build:
        case Build.WALL:
            return _masonry(-end, end, _Block(end, end, 17, 21, _STONE, courses=3), chance)
        case Build.HIGH_WALL:
            return _masonry(-end, end, _Block(end, end, 14, 13, _STONE, courses=2), chance)
        case Build.LOW_WALL:
            return _row(-end, end, 14, _Block(end, end, 11, 6, _FIELD_STONE), chance, ragged=1.5)
        case Build.PLANKS:
            return _row(-end, end, 8, _Block(end, end, 8, 22, _TIMBER), chance, ragged=1)
        case Build.HEDGE:
            return _row(-end, end, 9, _Block(end, end, 12, 9, _LEAVES), chance, ragged=3)
        case Build.FENCE:
            rails = [_Block(-end, end, 3.5, 2, _TIMBER, foot) for foot in (3, 10)]
            return [*rails, *(_post(end * share, end, 6, 15, _OAK) for share in (-1, 0, 1))]
    return _door(build, end, chance)


def _masonry(start: Vector2, end: Vector2, stone: _Block, chance: Random) -> Iterator[_Block]:
    """It runs a little past both ends, to close the corners."""
    past = end.normalize() * stone.width * (0.3 if end.length() < _HALF_A_HEX_EDGE else 0.5)
    return _row(start - past, end + past, 17, stone, chance, ragged=0.9)


def _row(
    start: Vector2, end: Vector2, length: float, like: _Block, chance: Random, ragged: float
) -> Iterator[_Block]:
    count = max(round(start.distance_to(end) / length), 1)
    cuts = [0, *((index + chance.uniform(-0.22, 0.22)) / count for index in range(1, count)), 1]
    for near, far in pairwise(cuts):
        yield like._replace(
            start=start.lerp(end, near),
            end=start.lerp(end, far),
            width=like.width + chance.uniform(-ragged, ragged),
            height=like.height + chance.uniform(-ragged, ragged),
            colour=mix(
                like.colour, chance.choice(("#6c6a60", "#ffffff", "#8a8456")), chance.uniform(0, 0.28)
            ),
        )


def _post(at: Vector2, way: Vector2, width: float, height: float, colour: Colour) -> _Block:
    half = way.normalize() * width / 2
    return _Block(at - half, at + half, width, height, colour, courses=3 if colour == _STONE else 1)


def _door(build: Build, end: Vector2, chance: Random) -> Iterator[_Block]:
    jamb = end.length() * 0.3
    hinge, latch = (side * end.move_towards((0, 0), jamb * 0.5) for side in (-1, 1))
    for side in (-1, 1):
        yield _post(side * end, end, jamb, 24, _STONE)._replace(width=21)
    board = _Block(end, end, 13, 18, _OAK)
    if build is Build.BROKEN_DOOR:
        yield board._replace(start=hinge, end=hinge.lerp(latch, 0.16), height=10)
        for share, turn in ((-0.35, 50), (0.1, -25), (0.45, 110)):
            half, at = end.normalize().rotate(turn) * 11, end * share + end.rotate(90) * share * 0.4
            yield _Block(at - half, at + half, 5, 2, _OAK)
        return
    if build is Build.OPEN_DOOR:
        latch, board = hinge + (latch - hinge).rotate(_SWING) * 0.7, board._replace(width=7)
    yield from _row(hinge, latch, 10, board, chance, ragged=0)
    for share in (0.22, 0.78):
        band = _post(hinge.lerp(latch, share), latch - hinge, end.length() / 13, 18.5, _IRON)
        hidden = 18 * (hinge.x == latch.x)  # Seen end on, only the top of a band shows.
        yield band._replace(width=board.width + 1.5, foot=hidden + 0.01, height=band.height - hidden)
    if build is Build.BARRED_DOOR:
        yield _Block(hinge * 0.95, latch * 0.95, 5, 3, "#aab2c0", foot=18)


def _base(block: _Block) -> list[Vector2]:
    """Clockwise. It lies a little south of the edge, so that the whole looks centred on it."""
    aside = (block.end - block.start).normalize().rotate(90) * block.width / 2
    corners = (block.start - aside, block.end - aside, block.end + aside, block.start + aside)
    return [corner + Vector2(0, 6 - block.foot) for corner in corners]


def _drawn(block: _Block) -> str:
    base, up = _base(block), Vector2(0, -block.height)
    parts = []
    for one, other in zip(base, [*base[1:], base[0]], strict=True):
        if other.x < one.x - 0.5:
            shade = 0.5 + 0.14 * (other - one).normalize().y
            for course in range(block.courses):
                low, high = up * course / block.courses, up * (course + 1) / block.courses
                colour = mix(block.colour, _SHADE, shade + 0.05 * (block.courses - course - 1))
                parts.append(_polygon([one + low, other + low, other + high, one + high], colour, 0.7))
    top = [corner + up for corner in base]
    middle = (top[0] + top[2]) / 2
    lit = [corner.move_towards(middle, 2.2) - Vector2(0.5, 0.7) for corner in top]
    parts.append(_polygon(top, mix(block.colour, _SHADE, 0.16), 0.9))
    return "".join([*parts, _polygon(lit, block.colour, 0)])


def _ivy(block: _Block) -> str:
    chance, top = Random(0), (block.start + block.end) / 2 + Vector2(0, 6 - block.height)
    leaves = (top + Vector2(chance.uniform(0, 9), 0).rotate(chance.uniform(0, 360)) for _ in range(16))
    return "".join(
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2.2" fill="{mix(_SHADE, _LEAVES, 0.5 + index / 30)}"/>'
        for index, (x, y) in enumerate(leaves)
    )


def _polygon(points: Iterable[Vector2], colour: Colour, outline: float, opacity: float = 1) -> str:
    listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    stroke = f'stroke="{_LINE}" stroke-opacity="{outline * 0.8}" stroke-width="1"' if outline else ""
    return f'<polygon points="{listed}" fill="{colour}" fill-opacity="{opacity}" {stroke}/>'
