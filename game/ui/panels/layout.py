"""Where the battle's panels go in a window of any size.

heading   strip              turn panel
(legend)                     or forecast
(sheet)   the clear field    (log)
          recap              switches
card      actions                 tools
"""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

GAP = 8
TOP_HEIGHT = 78
BAR_HEIGHT = 92
_WIDEST_BAR = 1100
_ACTIONS_HEIGHT, _LINE_HEIGHT = 76, 30
_TOOLS_WIDTH = 184
_MOST_COVERED = 0.4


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
        right = Rect(0, room.y, 384 if roomy else 328, room.height)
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

    @property
    def tools(self) -> Rect:
        right, bottom = self.right.bottomright
        return Rect(right - _TOOLS_WIDTH, bottom - _ACTIONS_HEIGHT, _TOOLS_WIDTH, _ACTIONS_HEIGHT)

    @property
    def actions(self) -> Rect:
        return Rect(self.middle.x, self.tools.y, self.tools.x - GAP - self.middle.x, _ACTIONS_HEIGHT)

    @property
    def switches(self) -> Rect:
        return Rect(self.right.x, self.tools.y - _LINE_HEIGHT - 6, self.right.width, _LINE_HEIGHT)

    @property
    def card(self) -> Rect:
        """The folded sheet."""
        return Rect(self.left.x, self.switches.y, self.left.width, self.left.bottom - self.switches.y)

    @property
    def column(self) -> Rect:
        """For the turn panel or the forecast, and under that the log if it is pinned open."""
        return Rect(self.right.topleft, (self.right.width, self.switches.y - GAP - self.right.y))

    def spare_height(self, notes: int, *, needs: bool) -> int:
        """How tall the right column's panel may be while most of the window stays clear.

        `notes` is the height of what lies under the heading, and `needs` a second line over the actions.
        """
        window = self.left.union(self.right).inflate(2 * GAP, 2 * GAP)
        lines = [self.recap(self.actions)] * (1 + needs)
        fixed = (self.heading, self.strip, self.card, self.actions, self.tools, self.switches, *lines)
        taken = sum(each.width * each.height for each in fixed) + notes * self.left.width
        return int((_MOST_COVERED * window.width * window.height - taken) / self.right.width)

    def legend(self, notes: int, *, beside_sheet: bool) -> Rect:
        """Under the heading and its `notes`, or under the strip if the sheet has the left column."""
        column, top = self.middle if beside_sheet else self.left, self.heading.bottom + GAP
        top += 0 if beside_sheet else notes
        return Rect(column.x, top, column.width, self.card.y - GAP - top)

    def recap(self, foot: Rect) -> Rect:
        """One line over the action bar, or over whatever stands in its place."""
        return Rect(self.middle.x, foot.y - _LINE_HEIGHT - 6, self.middle.width, _LINE_HEIGHT)

    def bar(self, height: int = BAR_HEIGHT) -> Rect:
        """A prompt, or anything else that stands between the two columns in the action bar's place."""
        bar = Rect(0, 0, min(self.middle.width, _WIDEST_BAR), height)
        bar.midbottom = self.middle.midbottom
        return bar

    def field(self, bottom: int, top: int = 0, *, wide: bool = False) -> Rect:
        """The part of the map that no panel covers. It is `wide` while the left column is folded away."""
        left, top = self.left.x if wide else self.middle.x, max(top, self.strip.bottom)
        return Rect(left, top, self.middle.right - left, (min(bottom, self.card.y) if wide else bottom) - top)
