"""The map's layers from the top down, as Tiled lists them, each with what it may be taken for instead."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.files.brushes import brushes
from game.files.errors import printable
from game.files.tiled.layers import ImageLayer
from game.files.tiled.other_games.assignments import WALKABLE, Assignment
from game.files.tiled.other_games.readings import LayerReading
from game.files.tiled.terrain_patches import SCENERY_ONLY
from game.ui import theme
from game.ui.map_review.review import MapReview
from game.ui.widgets.buttons import CHOSEN, QUIET, button, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_box
from game.ui.widgets.input_state import Action, Spot, Tip

Correct = Callable[[LayerReading, Assignment], object]

_USUAL = {
    SCENERY_ONLY: Tip("Scenery", "It is only drawn, and changes nothing."),
    "open": Tip("Floor", "Open ground, which clears whatever lies under it, as a bridge does."),
    "wall": Tip("Wall", "Nobody can pass or see through."),
    "deep-water": Tip("Water", "Deep enough to swim in."),
}
_BUTTON, _OTHER = 28, 138


class LayerList:
    def __init__(self, review: MapReview, correct: Correct) -> None:
        self._review, self._correct = review, correct
        self.pointed: int | None = None
        """The layer whose row has the mouse or the keyboard."""

    def draw(self, canvas: Canvas, x: int, y: int, width: int) -> int:
        """Returns where it ends."""
        self.pointed, active = None, canvas.inputs.focused or canvas.inputs.hovered or ""
        for index, layer in reversed(list(enumerate(self._review.report.layers))):
            name = f"layer:{index}:"
            if active.startswith(name):
                self.pointed = index
            y = self._row(canvas, index, layer, name, Rect(x, y, width, 0)) + 6
        return y

    def _row(self, canvas: Canvas, index: int, layer: LayerReading, name: str, place: Rect) -> int:
        own, room = self._review.tiled.layers[index], place.inflate(-16, 0)
        fixed = self._review.is_set_by_scenario(layer)
        words = printable(f"{layer.taken_for[:1].upper()}{layer.taken_for[1:]}, {layer.why}.")
        words += " The scenario sets this." * fixed
        has_choices = not (fixed or layer.empty or isinstance(own, ImageLayer))
        below = canvas.measure(lambda dry: dry.paragraph(words, 0, room.y + 32, room.width, 14)) + 6
        place.height = below - place.y + (_BUTTON + 8) * has_choices
        canvas.box(place, theme.RAISED if self.pointed == index else theme.PANEL_BOTTOM, theme.RULE)
        canvas.add(Spot(name, place))
        ink = theme.BRIGHT_GOLD if str(layer.assigned) else theme.TEXT
        canvas.text(printable(layer.key), room.x, room.y + 17, 16, ink, "semibold", room=room.width - 70)
        canvas.paragraph(words, room.x, room.y + 32, room.width, 14, theme.DIM)
        tool = Rect(room.right - 30, room.y + 5, 30, 26)
        if own.style.visible and layer.has_art and not fixed:
            flip = partial(self._correct, layer, layer.assigned._replace(drawn=not layer.drawn))
            tip = Tip("Do not draw it" if layer.drawn else "Draw it", "Its terrain counts either way.")
            _tool(canvas, f"{name}drawn", tool, "eye" if layer.drawn else "eye-off", tip, flip)
            tool = tool.move(-34, 0)
        if str(layer.assigned) and not fixed:
            undo = partial(self._correct, layer, Assignment())
            _tool(canvas, f"{name}guess", tool, "undo", Tip("Back to the guess"), undo)
        if has_choices:
            self._choices(canvas, layer, name, Rect(room.x, below, room.width, _BUTTON))
        return place.bottom

    def _choices(self, canvas: Canvas, layer: LayerReading, name: str, row: Rect) -> None:
        def choose(brush: str) -> None:
            self._correct(layer, layer.assigned._replace(brush=brush))

        step, chosen = (row.width - _OTHER) // len(_USUAL), layer.assigned.brush
        for column, (brush, tip) in enumerate(_USUAL.items()):
            place = Rect(row.x + column * step, row.y, step - 3, row.height)
            style = CHOSEN if brush == chosen else QUIET
            take = partial(choose, brush)
            button(canvas, place, tip.title, take, style=style, tip=tip, size=14, name=name + brush)
        others = {each: each.replace("-", " ").capitalize() for each in brushes() if each not in _USUAL}
        others = {"": "Other", WALKABLE: "All else is wall", **others}
        box = Rect(row.right - _OTHER, row.y, _OTHER, row.height)
        choice_box(canvas, f"{name}other", box, others, chosen if chosen in others else "", choose)


def _tool(canvas: Canvas, name: str, rect: Rect, icon: str, tip: Tip, action: Action) -> None:
    style = plate(canvas, Spot(name, rect, action, tip), QUIET)
    canvas.icon(icon, *rect.center, 18, style.icon)
