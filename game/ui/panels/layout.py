"""Where the battle's panels go in a window of any size."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

GAP = 12
TOP_HEIGHT = 84
BAR_HEIGHT = 92
_WIDEST_BAR = 1100


@dataclass(frozen=True)
class Layout:
    left: Rect
    middle: Rect
    right: Rect

    @classmethod
    def of(cls, window: Rect) -> Layout:
        room = window.inflate(-2 * GAP, -2 * GAP)
        roomy = window.width >= 1500
        left = Rect(room.x, room.y, 300 if roomy else 272, room.height)
        right = Rect(0, room.y, 344 if roomy else 312, room.height)
        right.right = room.right
        return cls(
            left, Rect(left.right + GAP, room.y, right.left - left.right - 2 * GAP, room.height), right
        )

    @property
    def heading(self) -> Rect:
        return Rect(self.left.topleft, (self.left.width, TOP_HEIGHT))

    @property
    def strip(self) -> Rect:
        return Rect(self.middle.topleft, (self.middle.width, TOP_HEIGHT))

    def bar(self, height: int = BAR_HEIGHT) -> Rect:
        """The action bar, or a taller prompt in its place."""
        bar = Rect(0, 0, min(self.middle.width, _WIDEST_BAR), height)
        bar.midbottom = self.middle.midbottom
        return bar

    def field(self, bar_top: int) -> Rect:
        """The part of the map that no panel covers."""
        top = self.strip.bottom
        return Rect(self.middle.x, top, self.middle.width, bar_top - top)
