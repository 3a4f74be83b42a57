"""Pictures for the table: a map with coordinates and a key, and sheets with their fighters' faces."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.api import Match
from game.core.display.view import FighterView, View
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.exports.markup import plain
from game.exports.sheets import arrival, sheets_page
from game.ui import theme
from game.ui.board import Overlay, Still, still_of
from game.ui.figures import portrait
from game.ui.panels.common import FATES, side_index
from game.ui.png import as_png
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import InputState

_PORTRAIT = 128
_LABEL_ROOM, _LABEL_RISE = 46, 0.36
"""The pixels that a cell's label needs, and how far above the middle it stands, in cells."""
_KEY_WIDTH, _MARGIN, _HEADER, _ROW, _COLUMN = 1100, 18, 74, 46, 340
_PAPER, _GREY = theme.WHITE, "#555555"


class _Entry(NamedTuple):
    """A numbered mark on the map, and its line in the key."""

    name: str
    about: str
    cell: Cell | None
    colour: theme.Colour
    secret: str = ""
    """The icon for why the other side cannot see it."""


def sheets_html(match: Match, viewer: str | None, sides: Collection[str]) -> str:
    def face(fighter: FighterView) -> bytes:
        return as_png(portrait(fighter, side_index(match.setup, fighter.side), _PORTRAIT))

    return sheets_page(match, viewer, sides, face)


def draw_coordinates(still: Still) -> Canvas:
    """Each cell's column and row, as a scenario gives them. Where cells are small, only every few."""
    canvas, geometry = Canvas(still.picture, 1, InputState(), record=True), still.geometry
    step, (columns, rows) = math.ceil(_LABEL_ROOM / still.cell_pixels), geometry.board_size
    height = max(round(still.cell_pixels / 5.4), 12)
    for cell in filter(geometry.__contains__, product(range(0, columns, step), range(0, rows, step))):
        pygame.draw.aalines(
            still.picture, theme.INK, True, [Vector2(p) * still.zoom for p in geometry.corners(cell)]
        )
        words, (x, y) = f"{cell[0]},{cell[1]}", still.point(cell)
        tag = Rect(0, 0, canvas.width_of(words, height, "semibold") + 6, height + 1)
        tag.center = (
            round(x),
            round(y - _LABEL_RISE * still.cell_pixels * (step == 1) / (1 + geometry.diamonds)),
        )
        tag.clamp_ip(canvas.rect)
        canvas.box(tag, theme.INK, radius=3, opacity=0.6)
        canvas.text(words, *tag.center, height, theme.WHITE, "semibold", "centre")
    return canvas


def draw_keyed_map(match: Match, viewer: str | None, overlays: Collection[Overlay] = ()) -> Canvas:
    """The field as the viewer knows it, with coordinates, and everyone on it numbered in a key below."""
    vantage = match.vantage(viewer)
    still, entries = still_of(match, overlays, vantage), list(_entries(match, vantage.view()))
    _mark(draw_coordinates(still), still, entries)
    picture = still.picture
    scale = max(picture.width / _KEY_WIDTH, 1)
    width = max(round(picture.width / scale), _COLUMN + 2 * _MARGIN)
    columns = (width - 2 * _MARGIN) // _COLUMN
    rows, top = math.ceil(len(entries) / columns), math.ceil(picture.height / scale)
    page = Surface((round(width * scale), round((top + _HEADER + rows * _ROW + _MARGIN) * scale)), depth=32)
    page.fill(_PAPER)
    page.blit(picture, (0, 0))
    canvas, room = Canvas(page, scale, InputState(), record=True), width - 2 * _MARGIN
    canvas.text(plain(match.setup.title), _MARGIN, top + 26, 22, theme.INK, "bold", room=room)
    about = f"Cells are column,row, and {match.setup.board.metres_per_cell:g} m across."
    canvas.text(about, _MARGIN, top + 52, 14, _GREY, room=room)
    for index, entry in enumerate(entries):
        column, row = divmod(index, rows)
        x, y = _MARGIN + column * (room // columns), top + _HEADER + row * _ROW + 20
        _number(canvas, index + 1, entry, x + 13, y, 26)
        canvas.text(plain(entry.name), x + 34, y - 9, 16, theme.INK, "semibold", room=room // columns - 44)
        canvas.text(plain(entry.about), x + 34, y + 10, 13, _GREY, room=room // columns - 44)
    return canvas


def _entries(match: Match, view: View) -> Iterator[_Entry]:
    setup = match.setup
    for fighter in sorted(view.fighters, key=lambda each: side_index(setup, each.side)):
        state, awaited = match.battle.fighters[fighter.id], fighter.status is Status.AWAITED
        if state.carrying:
            continue
        cell = state.cell if awaited else fighter.cell
        fate = "" if fighter.status is Status.FIGHTING else FATES[fighter.status][0].lower()
        facts = (
            _at(cell),
            "hidden" * fighter.hidden,
            arrival(setup, fighter) or fate,
            setup.side(fighter.side).name,
        )
        secret = "timer-sand" if awaited else "eye-off" * fighter.hidden
        colour = theme.side_colour(side_index(setup, fighter.side))
        yield _Entry(fighter.name, " · ".join(filter(None, facts)), cell, colour, secret)
    for feature in view.features:
        about = (
            f"between {_at(feature.cell)} and {_at(feature.across)}" if feature.across else _at(feature.cell)
        )
        yield _Entry(feature.title[:1].upper() + feature.title[1:], about, feature.cell, theme.BONE)


def _at(cell: Cell | None) -> str:
    return f"{cell[0]},{cell[1]}" if cell else ""


def _mark(canvas: Canvas, still: Still, entries: list[_Entry]) -> None:
    """Several in one cell stand in a row."""
    across, size = still.cell_pixels, max(round(still.cell_pixels * 0.36), 16)
    for index, entry in enumerate(entries):
        if not entry.cell:
            continue
        x, y = still.point(entry.cell)
        if entry.secret:
            for colour, width in ((theme.INK, 5), (theme.WHITE, 3)):
                pygame.draw.aacircle(still.picture, colour, (x, y), across / 2 + width / 2, width)
            canvas.picture(shapes.disc(size, theme.INK, theme.WHITE), x - across * 0.34, y + across * 0.3)
            canvas.icon(entry.secret, x - across * 0.34, y + across * 0.3, size * 2 // 3, theme.WHITE)
        before = sum(each.cell == entry.cell for each in entries[:index])
        _number(canvas, index + 1, entry, x + across * 0.32, y + across * 0.3 - before * size, size)


def _number(canvas: Canvas, number: int, entry: _Entry, x: float, y: float, size: int) -> None:
    canvas.picture(shapes.disc(canvas.px(size), entry.colour, theme.INK), x, y)
    canvas.text(str(number), x, y, round(size * 0.6), theme.INK, "bold", "centre")
