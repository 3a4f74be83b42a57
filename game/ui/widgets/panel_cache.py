"""Where the panels of one frame wait for the next. `kept.py` fills it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pygame import Rect, Surface

from game.files.rulebooks import Topic

Stamp = tuple[Surface, tuple[int, int]]
Stroke = Callable[[Surface], object]
Mark = Stamp | Stroke
"""One step of drawing: a picture and its place in pixels, or anything else that is done to a surface."""


@dataclass(frozen=True, slots=True)
class DrawnText:
    """Where a piece of text went, in pixels, so that a test can find clipping and overlaps."""

    words: str
    ink: Rect
    frame: Rect
    layer: int
    shortened: bool


@dataclass
class Recording:
    """All that drawing a panel did.

    The picture is kept as its pieces. The map shows through a panel, so one flattened image would blend
    to other colours than the panel drawn afresh.
    """

    arguments: object
    result: Any
    strokes: list[Stroke]
    spots: list[tuple[Any, ...]]
    """The fields of each, so that a scene which alters a spot alters only that frame's."""
    texts: list[DrawnText]
    terms: list[Topic]
    subjects: dict[str, Topic]
    text_frame: tuple[Rect, int]
    spot_names: frozenset[str]
    term_names: frozenset[str]
    circumstances: object = None


@dataclass
class PanelCache:
    """It holds only what the last frame drew, so it is never larger than one screen's panels."""

    earlier: dict[object, list[Recording | None]] = field(default_factory=dict)
    drawn: dict[object, list[Recording | None]] = field(default_factory=dict)
    """By the function that draws them, in the order of its calls."""

    def next_frame(self) -> PanelCache:
        return PanelCache(self.drawn)

    def recall(self, panel: object) -> Recording | None:
        earlier, call = self.earlier.get(panel, ()), len(self.drawn.get(panel, ()))
        return earlier[call] if call < len(earlier) else None

    def keep(self, panel: object, recording: Recording | None) -> None:
        self.drawn.setdefault(panel, []).append(recording)
