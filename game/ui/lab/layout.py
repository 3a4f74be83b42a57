"""Where the lab's panels go, for one system or for two side by side."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

from game.ui.panels.layout import GAP, Layout

_BAR, _VERDICT, _LEGEND = 64, 84, 74
_ANSWER_SHARE = 0.42


@dataclass(frozen=True)
class SystemLayout:
    """One system's share of the window."""

    window: Rect
    verdict: Rect
    clear: Rect
    answer: Rect
    legend: Rect | None = None


def lay_out(window: Rect, systems: int) -> tuple[list[SystemLayout], Rect]:
    """Each system's share, and the bar of buttons."""
    layout = Layout.of(window)
    if systems == 1:
        bar = layout.bar(_BAR)
        verdict = Rect(layout.middle.topleft, (layout.middle.width, _VERDICT))
        legend = Rect(verdict.x, bar.top - GAP - _LEGEND, verdict.width, _LEGEND)
        clear = Rect(verdict.bottomleft, (verdict.width, legend.top - verdict.bottom))
        return [SystemLayout(window, verdict, clear, layout.right, legend)], bar
    room = layout.middle.union(layout.right)
    bar = Rect(room.x, room.bottom - _BAR, room.width, _BAR)
    width, height = (room.width - GAP) // 2, round(room.height * _ANSWER_SHARE)
    windows = Rect(0, 0, room.centerx, window.height), Rect(room.centerx, 0, window.width, window.height)
    areas = []
    for part, x in zip(windows, (room.x, room.right - width), strict=True):
        verdict, answer = Rect(x, room.y, width, _VERDICT), Rect(x, bar.top - 8 - height, width, height)
        clear = Rect(x, verdict.bottom, width, answer.top - verdict.bottom)
        areas.append(SystemLayout(part.clip(window), verdict, clear, answer))
    return areas, bar
