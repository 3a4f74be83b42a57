"""The panel that edits the pair's fighters, or holds the brushes for the ground."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.core.display.editing import Knob, Rating
from game.core.looks import SHIELD_ARTS
from game.core.map.grid import Arc
from game.core.map.terrain import WALL
from game.lab.position import Position
from game.lab.workspace import Workspace
from game.ui.app import App
from game.ui.lab.map_input import MapInput
from game.ui.lab.palette import draw_palette, palette_height
from game.ui.lab.picker import pick_ally, pick_kind, pick_mount, pick_shield, pick_weapon, weapon_name
from game.ui.lab.stepper import NumberDialog, opener_row, stepper_row
from game.ui.panels.common import side_index
from game.ui.widgets import shapes
from game.ui.widgets.buttons import CHOSEN, QUIET, button, icon_button, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Action, Spot, Tip

Row = Callable[[Canvas, Rect], None]

_TABS, _ROW = 38, 28
_FACINGS = {Arc.FRONT: "Toward", Arc.SIDE: "Side on", Arc.BACK: "Away"}
_BRUSH = "b"


class EditorPanel:
    def __init__(self, app: App, workspace: Workspace, map_input: MapInput) -> None:
        self._app, self._workspace, self._map_input = app, workspace, map_input

    def draw(self, canvas: Canvas, space: Rect) -> Rect:
        """Take as much of `space` as is needed, from its top, and return that."""
        map_input = self._map_input
        rows = [] if map_input.brush else list(self._rows())
        height = palette_height() if map_input.brush else len(rows) * _ROW
        rect = Rect(space.topleft, (space.width, min(height + _TABS + 18, space.height)))
        room = canvas.panel(rect).inflate(4, 4)
        self._tabs(canvas, Rect(room.x, room.y, room.width, 30))
        window = Rect(room.x, room.y + _TABS, room.width, room.height - _TABS + 2)
        with scrolling(canvas, "editor", window, height) as top:
            if map_input.brush:
                take = partial(setattr, map_input, "brush")
                draw_palette(canvas, Rect(room.x, top, room.width, height), map_input.brush, take)
            for index, row in enumerate(rows):
                row(canvas, Rect(room.x, top + index * _ROW, room.width, _ROW - 3))
        return rect

    def _tabs(self, canvas: Canvas, rect: Rect) -> None:
        workspace, painting = self._workspace, self._map_input.brush is not None
        width = (rect.width - 44) // 2
        for column, name in enumerate((workspace.fighter, workspace.foe)):
            fighter = workspace.position.fighters[name]
            place = Rect(rect.x + column * width, rect.y, width - 3, 30)
            spot = Spot(f"edit:{name}", place, partial(self._choose, name))
            style = plate(canvas, spot, CHOSEN if name == workspace.chosen and not painting else QUIET)
            badge = shapes.badge(canvas.px(13), side_index(workspace.position.setup, fighter.side))
            canvas.picture(badge, place.x + 13, place.centery)
            canvas.text(
                fighter.name, place.x + 24, place.centery, 15, style.text, "semibold", room=width - 31
            )
        place = Rect(rect.right - 44, rect.y, 44, 30)
        tip = Tip("Ground", "Paint terrain, walls and doors, and raise the ground.")
        icon_button(canvas, place, "brush", tip, self._switch_brush, _BRUSH, painting)

    def _choose(self, fighter: str) -> None:
        self._map_input.let_go()
        self._workspace.choose(fighter)

    def _switch_brush(self) -> None:
        brush = None if self._map_input.brush else WALL
        self._map_input.let_go()
        self._map_input.brush = brush

    def _rows(self) -> Iterator[Row]:
        workspace, edit = self._workspace, self._map_input.edit
        position, name = workspace.position, workspace.chosen
        profile = position.fighters[name].profile

        def change(method: Callable[..., Position], *arguments: object) -> Action:
            return partial(edit, lambda now: method(now, name, *arguments))

        weapons = partial(pick_weapon, self._app, position, name, edit)
        yield partial(opener_row, "Weapon", weapon_name(position, name), weapons)
        shield, mount = position.shield(name), position.mount(name)
        label = "Off hand" if shield and shield.art not in SHIELD_ARTS else "Shield"
        shields = partial(pick_shield, self._app, position, name, edit)
        yield partial(opener_row, label, shield.name if shield else "None", shields)
        if mount or position.rules.editor.has_mounts:
            mounts = partial(pick_mount, self._app, position, name, edit)
            yield partial(opener_row, "Mount", mount.profile.name if mount else "On foot", mounts)
        yield partial(
            opener_row, "Fighter", profile.name, partial(pick_kind, self._app, position, name, edit)
        )
        for rating in position.rules.editor.ratings(profile):
            less = change(Position.rated, rating, rating.value - rating.step)
            more = change(Position.rated, rating, rating.value + rating.step)
            steps = (
                less if rating.value > rating.least else None,
                more if rating.value < rating.most else None,
            )
            yield partial(stepper_row, rating.label, str(rating.value), steps, partial(self._ask, rating))
        for knob in position.knobs(name):
            if knob.toward in ("", workspace.fighter, workspace.foe):
                yield _knob_row(knob, partial(change, Position.set, knob))
        turns = change(Position.turned, -1), change(Position.turned, 1)
        yield partial(stepper_row, "Facing", self._facing(), turns, None)
        yield self._roster

    def _ask(self, rating: Rating) -> None:
        name = self._workspace.chosen

        def rate(value: int) -> None:
            self._map_input.edit(lambda now: now.rated(name, rating, value))

        self._app.push(NumberDialog(self._app, rating.label, rating.least, rating.most, rate))

    def _facing(self) -> str:
        workspace = self._workspace
        other = workspace.position.fighters[
            workspace.fighter if workspace.chosen == workspace.foe else workspace.foe
        ]
        own = workspace.position.fighters[workspace.chosen]
        return _FACINGS[workspace.position.setup.board.grid.arc(own.cell, own.facing, other.cell)]

    def _roster(self, canvas: Canvas, rect: Rect) -> None:
        workspace, edit = self._workspace, self._map_input.edit
        half, name = Rect(rect.topleft, (rect.width // 2 - 2, rect.height)), workspace.chosen
        add = partial(pick_ally, self._app, workspace, edit)
        button(canvas, half, "Add an ally", add, icon="account-plus", style=QUIET, size=14)
        remove = partial(edit, lambda now: now.without(name))
        half.right = rect.right
        button(canvas, half, "Remove", remove, icon="account-remove", style=QUIET, size=14)


def _knob_row(knob: Knob, turn_to: Callable[[str], Action]) -> Row:
    at = knob.choices.index(knob.value) if knob.value in knob.choices else -1
    down, up = (turn_to(knob.choices[to]) if 0 <= to < len(knob.choices) else None for to in (at - 1, at + 1))
    return partial(stepper_row, knob.label, knob.value, (down, up), None)
