"""The findings of `simulate` as a picture, drawn with no window."""

from __future__ import annotations

from pathlib import Path

import pygame
from pygame import Rect

from game.ai.simulation import Series
from game.skirmish.findings import Findings, headline, seat_labels
from game.ui import theme
from game.ui.panels.common import caption, meter, percent, side_index
from game.ui.png import write_png
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import InputState

_WIDTH, _SCALE, _MARGIN = 1000, 1.5, 16
_HEADER, _UPPER, _ROW = 76, 250, 26
_NAMES = 230
_FATES = {
    "wounded": theme.WARNING,
    "downed": theme.BONE,
    "maimed": theme.ORANGE,
    "captured": theme.VIOLET,
    "death": theme.BAD,
}
"""By the fields of `FighterRisks`."""
_MOST_TICKS = 12


def write_chart(path: Path, series: Series, findings: Findings) -> None:
    write_png(path, draw_chart(series, findings).surface)


def draw_chart(series: Series, findings: Findings) -> Canvas:
    lower = Rect(_MARGIN, _HEADER + _UPPER + _MARGIN, _WIDTH - 2 * _MARGIN, 0)
    lower.height = 58 + _ROW * (len(findings.fighters) + len(findings.sides)) + 6 * len(findings.sides)
    surface = pygame.Surface((_WIDTH * _SCALE, (lower.bottom + _MARGIN) * _SCALE), depth=32)
    surface.fill(theme.INK)
    canvas = Canvas(surface, _SCALE, InputState(), record=True)
    canvas.text(series.setup.title, _MARGIN + 4, 28, 28, theme.GOLD, "title", room=lower.width)
    summary = f"{series.setup.rules.title} · {headline(series, findings)}"
    canvas.text(summary, _MARGIN + 4, 56, 15, theme.DIM, room=lower.width)
    wins = Rect(_MARGIN, _HEADER, 560, _UPPER)
    _wins(canvas, canvas.panel(wins), series, findings)
    lengths = Rect(wins.right + _MARGIN, _HEADER, lower.right - wins.right - _MARGIN, _UPPER)
    _lengths(canvas, canvas.panel(lengths), series, findings)
    _fates(canvas, canvas.panel(lower), series, findings)
    return canvas


def _wins(canvas: Canvas, room: Rect, series: Series, findings: Findings) -> None:
    caption(canvas, "Battles won, with 95% intervals", room.x, room.y + 10)
    draws = f"Drawn: {percent(findings.draws / findings.battles)}"
    canvas.text(draws, room.right, room.y + 10, 14, theme.DIM, align="right")
    step = (room.height - 30) // len(findings.seats)
    for index, label in enumerate(seat_labels(series)):
        y = room.y + 30 + index * step + step // 2 - 12
        share, (low, high) = findings.wins[index] / findings.battles, findings.win_intervals[index]
        figures = f"{percent(share)}  ({low:.0%} to {high:.0%})"
        taken = canvas.text(figures, room.right, y, 16, weight="semibold", align="right")
        canvas.text(f"{label} · {findings.seats[index]}", room.x, y, 16, room=room.width - taken - 10)
        interval_bar(canvas, Rect(room.x, y + 13, room.width, min(step // 3, 24)), share, (low, high), index)


def interval_bar(canvas: Canvas, bar: Rect, share: float, ends: tuple[float, float], side: int) -> None:
    meter(canvas, bar, share, theme.mix(theme.side_colour(side), theme.INK, 0.25))
    left, right = (bar.x + round((bar.width - 2) * end) for end in ends)
    for stroke in ((left, -1, right - left, 2), (left, -5, 2, 10), (right, -5, 2, 10)):
        canvas.box(Rect(stroke).move(0, bar.centery), theme.WHITE, radius=0)


def _lengths(canvas: Canvas, room: Rect, series: Series, findings: Findings) -> None:
    caption(canvas, f"Battles by length, in {series.setup.rules.round_name}s", room.x, room.y + 10)
    longest, tallest = max(*findings.rounds, 5), max(findings.rounds.values())
    step, floor = room.width / (longest + 0.5), room.bottom - 22
    for length in range(1, longest + 1):
        x, battles = room.x + (length - 1) * step, findings.rounds.get(length, 0)
        height = round((room.height - 70) * battles / tallest)
        canvas.box(Rect(x, floor - height, max(step - 2, 1), height), theme.GOLD, radius=1)
        if battles and (battles == tallest or step > canvas.width_of(str(tallest), 12) + 4):
            canvas.text(str(battles), x + step / 2 - 1, floor - height - 9, 12, align="centre")
        if length % (longest // (_MOST_TICKS + 1) + 1) == 0:
            canvas.text(str(length), x + step / 2 - 1, floor + 13, 13, theme.DIM, align="centre")
    canvas.rule(room.x, floor, room.width)


def _fates(canvas: Canvas, room: Rect, series: Series, findings: Findings) -> None:
    width, y = (room.width - _NAMES) // len(_FATES), room.y + 10
    caption(canvas, "Chance", room.x, y)
    for column, fate in enumerate(_FATES):
        caption(canvas, fate, room.x + _NAMES + column * width, y)
    for side in findings.sides:
        index, y = side_index(series.setup, side.id), y + _ROW + 6
        canvas.picture(shapes.badge(canvas.px(14), index), room.x + 7, y)
        canvas.text(side.name, room.x + 20, y, 16, theme.side_colour(index), "bold", room=_NAMES - 30)
        risks = (
            f"Someone dies in {percent(side.any_death)} of the battles, "
            f"and everyone is downed in {percent(side.all_downed)}"
        )
        canvas.text(risks, room.x + _NAMES, y, 14, theme.DIM)
        for fighter in (each for each in findings.fighters if each.side == side.id):
            y += _ROW
            canvas.text(fighter.name, room.x + 20, y, 16, room=_NAMES - 30)
            for column, (fate, colour) in enumerate(_FATES.items()):
                bar = Rect(room.x + _NAMES + column * width, y - 7, width - 62, 14)
                meter(canvas, bar, getattr(fighter, fate), colour)
                canvas.text(percent(getattr(fighter, fate)), bar.right + 42, y, 15, align="right")
