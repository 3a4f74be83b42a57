"""A position as a picture to take to the table: the map, its legend and the rules' answer."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.lab.answers import LabAnswer
from game.lab.base_map import BaseMap
from game.lab.position import Position
from game.ui import theme
from game.ui.board import Overlay, legend_entries
from game.ui.lab.answer import write_odds, write_reasons
from game.ui.lab.map_view import LabMap
from game.ui.panels.common import side_index
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import InputState

_SCALE = 1.5
_MAP, _COLUMN, _MARGIN, _HEADING, _LEGEND_ROW, _LEGEND_COLUMNS = (760, 520), 320, 20, 84, 26, 4


def diagram(
    position: Position, base_map: BaseMap, answer: LabAnswer, overlays: Sequence[Overlay], title: str
) -> Surface:
    setup = position.setup
    sides = [side_index(setup, position.fighters[each].side) for each in (answer.fighter, answer.foe) if each]
    entries = (legend_entries(setup.rules.overlays.legend, overlay, _SCALE, *sides) for overlay in overlays)
    key = [(each.swatch, each.label) for group in entries for each in group]
    key += [
        (shapes.badge(round(14 * _SCALE), side_index(setup, each.side)), each.name)
        for each in position.fighters.values()
        if each.id in (answer.fighter, answer.foe)
    ]
    pages = [write_reasons, write_odds] if answer.forecast else [write_reasons]
    lefts = range(_MAP[0] + 2 * _MARGIN, _MAP[0] + (len(pages) + 1) * (_COLUMN + _MARGIN), _COLUMN + _MARGIN)
    columns = [
        partial(page, position, answer, Rect(x, 0, _COLUMN, 0)) for page, x in zip(pages, lefts, strict=False)
    ]

    dry_run = Canvas(Surface((1, 1)), _SCALE, InputState())
    key_height = -(-len(key) // _LEGEND_COLUMNS) * _LEGEND_ROW + 8
    height = max(_MAP[1] + key_height, *(dry_run.measure(partial(each, top=0)) for each in columns))
    size = lefts[len(pages)], _HEADING + height + _MARGIN
    canvas = Canvas(Surface([round(side * _SCALE) for side in size], depth=32), _SCALE, InputState())
    canvas.surface.fill(theme.PANEL_BOTTOM)

    heading = f"{title} · {position.rules.title}"
    canvas.text(heading, _MARGIN, 30, 26, theme.GOLD, "title", room=size[0] - 2 * _MARGIN)
    canvas.text(answer.verdict, _MARGIN, 62, 19, weight="semibold", room=size[0] - 2 * _MARGIN)
    place = Rect(_MARGIN, _HEADING, _MAP[0], height - key_height)
    _draw_map(canvas, place, LabMap(position, base_map), answer, overlays)
    for index, (swatch, label) in enumerate(key):
        row, column = divmod(index, _LEGEND_COLUMNS)
        x, y = place.x + column * place.width // _LEGEND_COLUMNS, place.bottom + 22 + row * _LEGEND_ROW
        canvas.picture(swatch, x + 17, y)
        canvas.text(label, x + 42, y, room=place.width // _LEGEND_COLUMNS - 46)
    for write in columns:
        write(canvas, _HEADING)
    return canvas.surface


def _draw_map(
    canvas: Canvas, place: Rect, map_view: LabMap, answer: LabAnswer, overlays: Sequence[Overlay]
) -> None:
    surface = canvas.surface.subsurface(canvas.pixels(place))
    map_view.scale, map_view.camera.area = canvas.scale, surface.get_rect()
    map_view.show_everyone()
    map_view.draw_answer(surface, answer, overlays)
    canvas.box(place, None, theme.OLD_GOLD, 0, 1.5)
