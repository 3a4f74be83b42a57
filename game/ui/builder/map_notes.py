"""What the builder marks on the map that a battle would not show: zones, secrets and the place in hand."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from pygame import Rect

from game.core.content import slug
from game.core.map.grid import Cell
from game.skirmish.form import label_of
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.drawing.areas import AreaStyle, draw_area
from game.ui.board.drawing.strokes import Pen, Tint
from game.ui.builder.draft_editor import DraftEditor
from game.ui.figures.art import BlitBatch
from game.ui.widgets.canvas import Canvas

_ZONE = AreaStyle(Tint(theme.WHITE, 0.1), Pen(theme.BONE, 2.5, dashed=True))
_IN_HAND = AreaStyle(Tint(theme.BRIGHT_GOLD, 0.26), Pen(theme.BRIGHT_GOLD, 4))
_PICKED = AreaStyle(Tint(theme.WHITE, 0.34), Pen(theme.WHITE, 4))


def draw_notes(canvas: Canvas, camera: Camera, editor: DraftEditor, in_hand: Collection[Cell]) -> None:
    zones = {name: editor.setup.board.zones[slug(name)] for name in editor.draft.terms.get("zones", ())}
    areas = [(cells, _ZONE) for cells in zones.values()]
    batch, board = BlitBatch(), editor.setup.board
    for cells, style in (
        *areas,
        (in_hand, _IN_HAND),
        (editor.picking.cells if editor.picking else (), _PICKED),
    ):
        if on_map := [cell for cell in cells if cell in board]:
            draw_area(batch, camera, on_map, style)
    batch.paste(canvas.surface, 0, 0)
    taken: list[Rect] = []
    for words, cell in (*_fighter_notes(editor), *((label_of(n), cells[0]) for n, cells in zones.items())):
        x, y = (round(measure / canvas.scale) for measure in camera.point(cell))
        tag = Rect(0, 0, canvas.width_of(words, 12, "semibold") + 10, 17)
        tag.midtop = x, y + round(camera.cell_pixels / canvas.scale * 0.4)
        if camera.area.contains(canvas.pixels(tag)) and tag.collidelist(taken) < 0:
            taken.append(tag)
            canvas.box(tag, theme.INK, radius=4, opacity=0.8)
            canvas.text(words, *tag.center, 12, theme.TEXT, "semibold", "centre")


def _fighter_notes(editor: DraftEditor) -> Iterator[tuple[str, Cell]]:
    for (side, place), fighter in editor.fighters.items():
        if fighter.cell and (notes := editor.notes_on(editor.draft.teams[side].fighters[place])):
            yield " · ".join(notes), fighter.cell
