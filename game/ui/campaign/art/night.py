"""The dusk sky behind the company."""

from __future__ import annotations

from functools import lru_cache
from random import Random

from pygame import Surface

from game.ui.campaign.art.landscape import outline
from game.ui.figures.art import rasterise

_SKY = (
    (0, "#141a34"),
    (0.26, "#3c345c"),
    (0.44, "#94566c"),
    (0.5, "#16261f"),
    (0.7, "#1a2c1e"),
    (1, "#10141b"),
)


@lru_cache(maxsize=2)
def night(size: tuple[int, int], scale: float) -> Surface:
    (width, height), rng = size, Random(1)
    stops = "".join(f'<stop offset="{offset}" stop-color="{colour}"/>' for offset, colour in _SKY)
    drawing = (
        f'<defs><linearGradient id="sky" x1="0%" y1="0%" x2="0%" y2="100%">{stops}</linearGradient></defs>'
        f'<rect width="{width}" height="{height}" rx="7" fill="url(#sky)"/>'
    )
    for _ in range(width // 14):
        x, y, radius = rng.uniform(0.35, 1) * width, rng.uniform(0.03, 0.3) * height, rng.uniform(0.3, 0.9)
        drawing += f'<circle cx="{x}" cy="{y}" r="{radius}" fill="#e8ecff"/>'
    for colour, step, low, high in (("#342e50", 38, 0.43, 0.33), ("#16261f", 5, 0.49, 0.43)):
        ridge = [
            (min(x, width), height * (rng.uniform(high, (high + low) / 2) if x // step % 2 else low))
            for x in range(0, width + step, step)
        ]
        drawing += (
            f'<path d="{outline([*ridge, (width, height * 0.52), (0, height * 0.52)])}Z" fill="{colour}"/>'
        )
    return rasterise(drawing, (0, 0, width, height), scale)
