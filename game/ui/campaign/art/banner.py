"""The company's banner."""

from __future__ import annotations

from functools import lru_cache

from pygame import Surface

from game.campaign.state import Banner
from game.ui import theme
from game.ui.figures.art import Paint, painted, pieces, rasterise

CLOTHS: dict[str, Paint] = {
    "blue": ("#5c9ce4", "#1c4888"),
    "red": ("#d05848", "#701c20"),
    "green": ("#5ca864", "#1c5030"),
    "purple": ("#9c6cc8", "#44246c"),
    "ochre": ("#d09c40", "#7c4c14"),
    "black": ("#545864", "#1c1e26"),
}
EMBLEMS = (
    *("heron", "bird", "owl", "horse-variant", "paw", "fish", "snake", "bee", "tree", "barley"),
    *("sword-cross", "spear", "axe-battle", "crown", "key-variant", "anchor", "moon-waning-crescent", "fire"),
)
"""Each is a piece of region.svg, or else an icon."""
_ROOM = (-37, -3, 74, 92)


@lru_cache(maxsize=32)
def banner_picture(banner: Banner, scale: float) -> Surface:
    """At a scale of 1 it is 92 tall."""
    art = pieces("region")
    drawn = art["heron"].markup if banner.emblem == "heron" else ""
    cloth = CLOTHS.get(banner.colour, CLOTHS["blue"])
    picture = rasterise(painted(art["banner"].markup + drawn, {"cloth": cloth}), _ROOM, scale)
    if not drawn:
        emblem = theme.icon(banner.emblem, round(42 * scale))
        picture.blit(emblem, emblem.get_rect(center=(picture.width / 2, 37 * scale)))
    return picture
