"""Where the lab's panels go, for one system or for two side by side."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

from game.ui.panels.layout import GAP, TOP_HEIGHT, Layout

_BAR = 64
_ANSWER_SHARE = 0.42


@dataclass(frozen=True)
class Bay:
    """One system's share of the window."""

    window: Rect
    verdict: Rect
    clear: Rect
    answer: Rect


def lay_out(window: Rect, systems: int) -> tuple[list[Bay], Rect]:
    """The bays, and the bar of buttons."""
    layout = Layout.of(window)
    if systems == 1:
        bar = layout.bar(_BAR)
        return [Bay(window, layout.strip, layout.field(bar.top), layout.right)], bar
    room = layout.middle.union(layout.right)
    bar = Rect(room.x, room.bottom - _BAR, room.width, _BAR)
    width, height = (room.width - GAP) // 2, round(room.height * _ANSWER_SHARE)
    windows = Rect(0, 0, room.centerx, window.height), Rect(room.centerx, 0, window.width, window.height)
    bays = []
    for part, x in zip(windows, (room.x, room.right - width), strict=True):
        verdict, answer = Rect(x, room.y, width, TOP_HEIGHT), Rect(x, bar.top - 8 - height, width, height)
        clear = Rect(x, verdict.bottom, width, answer.top - verdict.bottom)
        bays.append(Bay(part.clip(window), verdict, clear, answer))
    return bays, bar
