"""Drawing in interface units, which one scale factor turns into pixels."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from operator import methodcaller
from typing import Literal

import pygame
from pygame import Rect

from game.ui import lettering, theme
from game.ui.theme import Colour, Weight
from game.ui.widgets import shapes
from game.ui.widgets.glossary import Glossary
from game.ui.widgets.input_state import InputState, Spot, Tip
from game.ui.widgets.panel_cache import DrawnText, Mark, PanelCache, Stroke

Align = Literal["left", "centre", "right"]

LEADING = 1.28
_SMALLEST_TEXT = 12
_MOST_SHRINKING = 0.75
_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_MIDDLE_TO_BASELINE = 0.34
_UNSPACED = "\u3041-\u30ff\u3400-\u9fff"
WORD = rf"[^\s{_UNSPACED}]+|\S[\u3001\u3002\u30fc\uff01\uff0c\uff1f]*"
"""Where a line may be broken. Chinese and Japanese have no spaces, and break after any letter or stop."""
_WORD = re.compile(rf"(\s*)({WORD})")


class Canvas:
    """One frame. A text's or an icon's `y` is its middle."""

    def __init__(
        self, surface: pygame.Surface, scale: float, inputs: InputState, *, record: bool = False
    ) -> None:
        self.surface, self.scale, self.inputs = surface, scale, inputs
        self.rect = Rect(0, 0, round(surface.width / scale), round(surface.height / scale))
        self.spots: list[Spot] = []
        self.texts: list[DrawnText] = []
        self.glossary = Glossary()
        self.on_top: list[Callable[[], None]] = []
        """Drawn once the scene is done, as a choice box's list is."""
        self.panels = PanelCache()
        self.marks: list[Mark] = []
        """All that has been drawn, from which a kept panel takes its part."""
        self.text_frame = self.rect, 0
        """Where the text that follows belongs, and on which layer."""
        self._record, self._clip = record, self.rect

    @property
    def setting(self) -> tuple[object, ...]:
        """All that the canvas itself brings to whatever is drawn next."""
        window = self.surface.size, self.scale, self._clip, self._record and self.text_frame
        return *window, self.inputs.keymap, self.glossary.system, self.glossary.look_up

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: Rect) -> Rect:
        (x, y, width, height), scale = rect, self.scale
        return Rect(round(x * scale), round(y * scale), round(width * scale), round(height * scale))

    # Input

    def add(self, spot: Spot) -> None:
        spot.shown = spot.rect.clip(self._clip)
        self.spots.append(spot)

    def covered(self) -> list[Rect]:
        """In pixels, what the panels and buttons drawn so far hide."""
        outermost: list[Rect] = []
        for spot in self.spots:
            if spot.shown and not (outermost and outermost[-1].contains(spot.shown)):
                outermost.append(spot.shown)
        return [*map(self.pixels, outermost)]

    def lit(self, name: str) -> bool:
        return name in (self.inputs.hovered, self.inputs.focused)

    def explain(self, rect: Rect, tip: Tip) -> None:
        self.add(Spot(f"tip:{rect.topleft}", rect, tip=tip))

    def veil(self, opacity: int = 170) -> None:
        """Darken all that is drawn so far, and put it out of reach."""
        self.surface.fill([255 - opacity] * 3, special_flags=pygame.BLEND_RGB_MULT)
        self.spots.clear()
        self.texts.clear()
        self.on_top.clear()
        self.add(Spot("veil", self.rect))

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before, self._clip = self._clip, rect.clip(self._clip)
        self.stroke(methodcaller("set_clip", self.pixels(self._clip)))
        yield
        self._clip = before
        self.stroke(methodcaller("set_clip", None if before is self.rect else self.pixels(before)))

    def measure(self, draw: Callable[[Canvas], int]) -> int:
        """What `draw` returns, with nothing drawn: the height of something that has yet to get its panel."""
        return draw(_MeasuringCanvas(self))

    # Shapes

    def panel(self, rect: Rect, accent: Colour = theme.GOLD, *, floating: bool = False) -> Rect:
        """Draw a panel and return the room inside it. One that is `floating` may cover others."""
        place, margin = self.pixels(rect), self.px(shapes.SHADOW)
        self._blit(shapes.panel(place.size, self.scale, accent), place.x - margin, place.y - margin)
        self.add(Spot(f"panel:{rect.topleft}", rect))
        self.frame(rect, floating=floating)
        return rect.inflate(-28, -24)

    def frame(self, rect: Rect, *, floating: bool = False) -> None:
        """Say that the text which follows belongs inside `rect`."""
        self.text_frame = rect, self.text_frame[1] + floating

    def box(
        self,
        rect: Rect,
        fill: shapes.Fill,
        edge: Colour | None = None,
        radius: float = 6,
        line: float = 1,
        opacity: float = 1,
    ) -> None:
        place = self.pixels(rect)
        if place.width > 0 and place.height > 0:
            picture = shapes.box(place.size, fill, edge, radius * self.scale, line * self.scale, opacity)
            self._blit(picture, place.x, place.y)

    def rule(self, x: int, y: int, width: int, height: int = 1) -> None:
        self.box(Rect(x, y, width, height), theme.RULE, radius=0)

    def line(self, start: tuple[float, float], end: tuple[float, float], colour: Colour) -> None:
        first, last = [*map(self.px, start)], [*map(self.px, end)]
        self.stroke(lambda surface: pygame.draw.aaline(surface, colour, first, last))

    def picture(self, picture: pygame.Surface, x: float, y: float) -> None:
        """Centre on a point a picture that is already at this canvas's scale."""
        self._blit(picture, self.px(x) - picture.width // 2, self.px(y) - picture.height // 2)

    def icon(self, name: str, x: float, y: float, size: int, colour: Colour = theme.TEXT) -> None:
        self.picture(theme.icon(name, self.px(size), colour), x, y)

    def stroke(self, stroke: Stroke) -> None:
        """Do anything else to the surface, in a way that a kept panel can repeat."""
        stroke(self.surface)
        self.marks.append(stroke)

    def _blit(self, picture: pygame.Surface, x: int, y: int) -> None:
        self.surface.blit(picture, (x, y))
        self.marks.append((picture, (x, y)))

    # Text

    def width_of(self, words: str, size: int, weight: Weight = "regular") -> int:
        return round(_width(words, self.px(size), weight) / self.scale)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: int = 15,
        colour: Colour = theme.TEXT,
        weight: Weight = "regular",
        align: Align = "left",
        room: float | None = None,
    ) -> int:
        """Draw one line and return its width. To fit in `room` it shrinks a little, and then is cut short."""
        scale = self.scale
        shown, height, rise = _fitted(words, size, weight, room, scale)
        if not shown:
            return 0
        picture = theme.text(shown, height, colour, weight)
        left, top = round(x * scale) - round(picture.width * _ALIGNMENT[align]), round(y * scale) - rise
        self._blit(picture, left, top)
        if self._record:
            ink = picture.get_bounding_rect().move(left, top)
            if self._clip is not self.rect:
                ink = ink.clip(Rect(0, self.px(self._clip.y), self.surface.width, self.px(self._clip.height)))
            if ink:
                frame, layer = self.text_frame
                self.texts.append(DrawnText(words, ink, self.pixels(frame), layer, shown != words))
        return round(picture.width / self.scale)

    def wrap(self, words: str, width: int, size: int, weight: Weight = "regular") -> tuple[str, ...]:
        return _wrapped(words, self.px(size), weight, self.px(width))

    def paragraph(
        self,
        words: str,
        x: float,
        top: int,
        width: int,
        size: int = 15,
        colour: Colour = theme.TEXT,
        weight: Weight = "regular",
        align: Align = "left",
        most_lines: int | None = None,
    ) -> int:
        """Draw wrapped text from `top` down, and return where it ends."""
        lines, step = self.wrap(words, width, size, weight), round(size * LEADING)
        if most_lines and len(lines) > most_lines:
            lines = (*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :]))
        for row, line in enumerate(lines):
            self.text(line, x, top + (row + 0.5) * step, size, colour, weight, align, width)
        return top + len(lines) * step


class _MeasuringCanvas(Canvas):
    """A canvas that leaves no mark."""

    def __init__(self, real: Canvas) -> None:
        super().__init__(pygame.Surface((1, 1)), real.scale, real.inputs)
        self.rect = real.rect

    def box(self, *arguments: object, **options: object) -> None:
        return

    def _blit(self, picture: pygame.Surface, x: int, y: int) -> None:
        return


@lru_cache(maxsize=8192)
def _width(words: str, size: int, weight: Weight) -> int:
    return lettering.width_of(words, size, weight)


@lru_cache(maxsize=4096)
def _fitted(words: str, size: int, weight: Weight, room: float | None, scale: float) -> tuple[str, int, int]:
    """The words as they fit, their height in pixels, and how far their top lies above their middle."""
    height = round(size * scale)
    if room is not None:
        least = round(max(min(size, _SMALLEST_TEXT), size * _MOST_SHRINKING) * scale)
        words, height = _shrunk(words, height, least, weight, round(room * scale))
    return words, height, round(lettering.ascent(words, height, weight) - height * _MIDDLE_TO_BASELINE)


def _shrunk(words: str, size: int, least: int, weight: Weight, room: int) -> tuple[str, int]:
    for smaller in range(size, least - 1, -1):
        if _width(words, smaller, weight) <= room:
            return words, smaller
    while words and lettering.width_of(f"{words}…", least, weight) > room:
        words = words[:-1].rstrip()
    return f"{words}…", least


@lru_cache(maxsize=4096)
def _wrapped(words: str, size: int, weight: Weight, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in words.splitlines():
        line = ""
        for gap, word in _WORD.findall(paragraph):
            longer = f"{line} {word}" if line and gap else line + word
            if line and lettering.width_of(longer, size, weight) > room:
                lines.append(line)
                line = word
            else:
                line = longer
        lines.append(line)
    return tuple(lines)
