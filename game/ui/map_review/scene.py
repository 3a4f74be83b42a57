"""The map with its overlay on the left, and its layers on the right."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.files.errors import printable
from game.files.tiled.other_games.assignments import Assignment
from game.files.tiled.other_games.readings import LayerReading
from game.ui import keys, theme
from game.ui.app import App, Scene
from game.ui.map_review.layer_list import LayerList
from game.ui.map_review.overlay import MapOverlay, Shade
from game.ui.map_review.review import MapReview
from game.ui.panels.layout import GAP
from game.ui.widgets.buttons import PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling

_PANEL, _FOOT, _BUTTON = 470, 66, 42
_ADVICE = (
    "Point at a layer to see it, and click to correct it. The game remembers, and leaves your file as it is."
)


class MapReviewScene(Scene):
    caption = "What was assumed"
    is_menu = True

    def __init__(self, app: App, review: MapReview, label: str, then: Callable[[], object]) -> None:
        super().__init__(app)
        self.review, self._label, self._then = review, label, then
        self._overlay, self._list = MapOverlay(review), LayerList(review, self._correct)
        app.inputs.scrolled.pop("layers", None)

    def update(self, seconds: float) -> bool:
        if outdated := self.review.outdated:
            self._change(self.review.read_again)
        return outdated

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(theme.INK)
        whole = canvas.rect.inflate(-2 * GAP, -2 * GAP)
        column = Rect(whole.right - _PANEL, whole.y, _PANEL, whole.height)
        foot = Rect(whole.x, whole.bottom - _FOOT, column.x - GAP - whole.x, _FOOT)
        self._draw_layers(canvas, canvas.panel(column))
        pointed = self._draw_map(canvas, Rect(whole.topleft, (foot.width, foot.y - GAP - whole.y)))
        self._draw_foot(canvas, canvas.panel(foot), pointed)

    def _draw_map(self, canvas: Canvas, space: Rect) -> str:
        """Returns what lies under the mouse."""
        geometry = self._overlay.scenery.geometry
        place = Rect((0, 0), geometry.size).fit(space)
        width, height = canvas.pixels(place).size
        canvas.picture(
            self._overlay.picture((max(width, 1), max(height, 1)), self._list.pointed), *place.center
        )
        if not place.collidepoint(mouse := canvas.inputs.mouse):
            return ""
        zoom = geometry.size[0] / place.width
        cell = geometry.cell_at(((mouse[0] - place.x) * zoom, (mouse[1] - place.y) * zoom))
        if cell is None or cell not in (board := self.review.report.board):
            return ""
        sources = (f', from "{layer.key}"' for layer in self.review.report.layers if cell in layer.cells)
        placed = (layer[geometry.slot_of(cell)] for layer in reversed(self.review.tiled.tile_layers))
        tiles = (f" · top tile {each.tile.tileset.name}:{each.tile.id}" for each in placed if each)
        return printable(f"{cell}: {board[cell].name}{next(sources, '')}{next(tiles, '')}")

    def _draw_foot(self, canvas: Canvas, room: Rect, pointed: str) -> None:
        x, y = room.x, room.y + 9
        for shade in Shade:
            swatch = Rect(x, y - 8, 16, 16)
            canvas.box(swatch, shade.colour, radius=2, opacity=0.4)
            canvas.stroke(partial(shade.mark, box=canvas.pixels(swatch)))
            x += 40 + canvas.text(shade.label, x + 22, y, 14, theme.DIM)
        faults = self.review.faults
        verdict = f"{faults[0][:1].upper()}{faults[0][1:]}." if faults else "There is room to fight."
        colour = theme.TEXT if pointed else theme.BAD if faults else theme.GOOD
        canvas.text(pointed or verdict, room.x, y + 24, 15, colour, "semibold", room=room.width)

    def _draw_layers(self, canvas: Canvas, room: Rect) -> None:
        review = self.review
        taken = canvas.text(self.caption, room.x, room.y + 12, 22, theme.GOLD, "title")
        name, beside = printable(review.path.name), room.width - taken - 16
        canvas.text(name, room.right, room.y + 13, 14, theme.DIM, align="right", room=beside)
        top = canvas.paragraph(_ADVICE, room.x, room.y + 30, room.width, 14) + 8
        window = Rect(room.x, top, room.width, room.bottom - _BUTTON - 8 - top)

        def write(canvas: Canvas, y: int = 0) -> int:
            y = self._list.draw(canvas, window.x, y, window.width)
            for note in review.notes:
                y = canvas.paragraph(printable(note), window.x, y + 2, window.width, 14, theme.WARNING) + 2
            return y

        with scrolling(canvas, "layers", window, canvas.measure(write)) as y:
            write(canvas, y)
        place = Rect(room.x, room.bottom - _BUTTON, room.width // 2 - 4, _BUTTON)
        button(canvas, place, "Cancel", self.app.back, key=keys.BACK)
        board = review.report.board
        go_on = None if review.faults and not any(map(board.fits, board.terrain)) else self._go_on
        button(canvas, place.move(place.width + 8, 0), self._label, go_on, key=keys.CONFIRM, style=PRIMARY)

    def _correct(self, layer: LayerReading, assignment: Assignment) -> None:
        self._change(partial(self.review.correct, layer, assignment))

    def _change(self, change: Callable[[], None]) -> None:
        def show() -> None:
            change()
            self._overlay = MapOverlay(self.review)

        self.app.attempt(show)

    def _go_on(self) -> None:
        """It comes back if the map will not do."""
        self.app.pop()
        if not self.app.attempt(self._then):
            self.app.push(self)
