"""Lines a grid up with a battle map that is only a picture."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

import pygame
from pygame import Rect, Surface, Vector2

from game.core.map.grid import Grid, HexGrid, SquareGrid
from game.lab.picture_grid import PictureGrid
from game.ui import keys, theme
from game.ui.app import App, Scene
from game.ui.lab.stepper import ROW, NumberDialog, stepper_row
from game.ui.panels.layout import GAP, Layout
from game.ui.png import load_within
from game.ui.widgets.buttons import PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_row
from game.ui.widgets.input_state import Action, Spot, Tip, key_name

_GRIDS: dict[str, Grid] = {"Squares": SquareGrid(), "Hex rows": HexGrid("y"), "Hex columns": HexGrid("x")}
_ADVICE = (
    "Set the size of a cell, or how many go across. Then drag the picture’s grid into place, or nudge it "
    "with the arrow keys. The wheel changes the size.\nNext you paint the terrain and save the map."
)
_MOST_CELLS_DRAWN = 12_000
_PREVIEW = 3000
"""Pixels along the longer side of the picture that is kept for showing."""


class LineupScene(Scene):
    caption = "Line up the grid"

    def __init__(self, app: App, image: Path, take: Callable[[PictureGrid], object]) -> None:
        super().__init__(app)
        self.lineup, self._take = PictureGrid.guessed(image), take
        loaded = load_within(self.lineup.picture, _PREVIEW)
        self._picture = Surface(loaded.size, depth=32)
        self._picture.blit(loaded, (0, 0))
        self._fitted = Surface((0, 0))
        self._grabbed: Vector2 | None = None

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and (step := keys.CURSOR.get(key_name(event))):
            self._shift(*step)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(theme.INK)
        column = Layout.of(canvas.rect).right
        space = Rect(GAP, GAP, column.x - 2 * GAP, column.height)
        place = Rect((0, 0), self.lineup.size).fit(space)
        self._draw_picture(canvas, canvas.pixels(place))
        if canvas.inputs.pressed != "picture":
            self._grabbed = None
        drag = partial(self._drag, self.lineup.size[0] / max(place.width, 1))
        canvas.add(Spot("picture", space, on_wheel=self._grow, on_drag=drag))
        self._controls(canvas, canvas.panel(column))

    def _draw_picture(self, canvas: Canvas, place: Rect) -> None:
        if self._fitted.size != place.size:
            self._fitted = pygame.transform.smoothscale(self._picture, place.size)
        shown, geometry = self._fitted.copy(), self.lineup.geometry
        zoom, offset = place.width / self.lineup.size[0], Vector2(self.lineup.offset)
        cells = list(product(range(geometry.columns), range(geometry.rows)))[:_MOST_CELLS_DRAWN]
        outlines = [[(offset + corner) * zoom for corner in geometry.corners(cell)] for cell in cells]
        for colour, width in ((theme.INK, 3), (theme.BRIGHT_GOLD, 1)):
            for outline in outlines:
                pygame.draw.lines(shown, colour, True, outline, width)
        canvas.surface.blit(shown, place)

    def _controls(self, canvas: Canvas, room: Rect) -> None:
        lineup, geometry = self.lineup, self.lineup.geometry
        canvas.text(self.caption, room.x, room.y + 12, 22, theme.GOLD, "title")
        y = canvas.paragraph(_ADVICE, room.x, room.y + 32, room.width) + 12
        names, now = {name: Tip(name) for name in _GRIDS}, next(n for n in _GRIDS if _GRIDS[n] == lineup.grid)
        choice_row(canvas, "grid", Rect(room.x, y, room.width + 3, 30), names, now, self._set_grid)
        pixels = self._asking("Cell, in pixels", 8, min(lineup.size) // 2, self._set_cell)
        columns = self._asking("Cells across", 2, lineup.size[0] // 8, self._set_columns)
        rows: list[tuple[str, float, Callable[[int], None], Action | None]] = [
            ("Cell, in pixels", lineup.cell, self._grow, pixels),
            ("Tenths of a pixel", int(round(lineup.cell * 10, 3)) % 10, lambda by: self._grow(by / 10), None),
            ("Cells across", geometry.columns, lambda by: self._set_columns(geometry.columns + by), columns),
            ("Shift right", round(lineup.offset[0]), lambda by: self._shift(by, 0), None),
            ("Shift down", round(lineup.offset[1]), lambda by: self._shift(0, by), None),
        ]
        for index, (label, value, step, type_in) in enumerate(rows):
            place = Rect(room.x, y + 42 + index * (ROW + 4), room.width, ROW)
            stepper_row(
                label, f"{round(value, 2):g}", (partial(step, -1), partial(step, 1)), type_in, canvas, place
            )
        size = f"{geometry.columns} by {geometry.rows} cells"
        canvas.text(size, room.centerx, y + 56 + len(rows) * (ROW + 4), 15, theme.DIM, align="centre")
        place = Rect(room.x, room.bottom - 92, room.width, 44)
        button(canvas, place, "Use this grid", self._use, key=keys.CONFIRM, style=PRIMARY)
        button(canvas, place.move(0, 50), "Cancel", self.app.pop, key=keys.BACK)

    def _asking(self, title: str, least: int, most: int, take: Callable[[int], None]) -> Action:
        return lambda: self.app.push(NumberDialog(self.app, title, least, max(most, least), take))

    def _set_grid(self, name: str) -> None:
        self.lineup = replace(self.lineup, grid=_GRIDS[name])

    def _set_cell(self, pixels: float) -> None:
        self.lineup = self.lineup.with_cell(pixels)

    def _grow(self, pixels: float) -> None:
        self._set_cell(round(self.lineup.cell + pixels, 4))

    def _set_columns(self, columns: int) -> None:
        self.lineup = self.lineup.with_columns(columns)

    def _shift(self, dx: float, dy: float) -> None:
        self.lineup = self.lineup.shifted(dx, dy)

    def _drag(self, pixels_a_unit: float, mouse: tuple[int, int]) -> None:
        before, self._grabbed = self._grabbed, Vector2(mouse)
        if before:
            self._shift(*(self._grabbed - before) * pixels_a_unit)

    def _use(self) -> None:
        if self.app.attempt(lambda: self._take(self.lineup)):
            self.app.pop()
