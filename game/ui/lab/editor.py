"""The panel that edits the pair's fighters, or holds the brushes for the ground."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.core.editing import Rating
from game.core.map.grid import Arc
from game.core.map.terrain import WALL
from game.lab.position import Position
from game.lab.workspace import Workspace
from game.ui.app import App
from game.ui.lab import pickers
from game.ui.lab.handling import Handling
from game.ui.lab.palette import PALETTE_HEIGHT, draw_palette
from game.ui.lab.stepper import ROW, NumberDialog, opener, stepper
from game.ui.panels.marks import side_index
from game.ui.widgets import shapes
from game.ui.widgets.attention import Action, Spot, Tip
from game.ui.widgets.buttons import CHOSEN, QUIET, button, icon_button, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling

Row = Callable[[Canvas, Rect], None]

_TABS = 38
_FACINGS = {Arc.FRONT: "Toward", Arc.SIDE: "Side on", Arc.BACK: "Away"}
_BRUSH = "b"


class Editor:
    def __init__(self, app: App, workspace: Workspace, handling: Handling) -> None:
        self._app, self._bench, self._handling = app, workspace, handling

    def draw(self, canvas: Canvas, space: Rect) -> Rect:
        """Take as much of `space` as is needed, from its top, and return that."""
        handling = self._handling
        rows = [] if handling.brush else list(self._rows())
        height = PALETTE_HEIGHT if handling.brush else len(rows) * ROW
        rect = Rect(space.topleft, (space.width, min(height + _TABS + 18, space.height)))
        room = canvas.panel(rect).inflate(4, 4)
        self._tabs(canvas, Rect(room.x, room.y, room.width, 30))
        window = Rect(room.x, room.y + _TABS, room.width, room.height - _TABS + 2)
        with scrolling(canvas, "editor", window, height) as top:
            if handling.brush:
                take = partial(setattr, handling, "brush")
                draw_palette(canvas, Rect(room.x, top, room.width, height), handling.brush, take)
            for index, row in enumerate(rows):
                row(canvas, Rect(room.x, top + index * ROW, room.width, ROW - 3))
        return rect

    def _tabs(self, canvas: Canvas, rect: Rect) -> None:
        workspace, painting = self._bench, self._handling.brush is not None
        width = (rect.width - 44) // 2
        for column, name in enumerate((workspace.fighter, workspace.foe)):
            fighter, place = (
                workspace.position.fighters[name],
                Rect(rect.x + column * width, rect.y, width - 3, 30),
            )
            spot = Spot(f"edit:{name}", place, partial(self._choose, name))
            style = plate(canvas, spot, CHOSEN if name == workspace.chosen and not painting else QUIET)
            badge = shapes.badge(canvas.px(13), side_index(workspace.position.setup, fighter.side))
            canvas.picture(badge, place.x + 13, place.centery)
            canvas.text(
                fighter.name, place.x + 24, place.centery, 15, style.text, "semibold", room=width - 31
            )
        place = Rect(rect.right - 44, rect.y, 44, 30)
        tip = Tip("Ground", "Paint walls, cover and other terrain.")
        icon_button(canvas, place, "brush", tip, self._switch_brush, _BRUSH, painting)

    def _choose(self, fighter: str) -> None:
        self._handling.let_go()
        self._bench.choose(fighter)

    def _switch_brush(self) -> None:
        brush = None if self._handling.brush else WALL
        self._handling.let_go()
        self._handling.brush = brush

    def _rows(self) -> Iterator[Row]:
        workspace, edit = self._bench, self._handling.edit
        position, name = workspace.position, workspace.chosen
        profile = position.fighters[name].profile

        def change(method: Callable[..., Position], *arguments: object) -> Action:
            return partial(edit, lambda now: method(now, name, *arguments))

        weapons = partial(pickers.pick_weapon, self._app, position, name, edit)
        yield partial(opener, "Weapon", pickers.weapon_name(position, name), weapons)
        yield partial(
            opener, "Fighter", profile.name, partial(pickers.pick_kind, self._app, position, name, edit)
        )
        for rating in position.rules.poser.ratings(profile):
            less = change(Position.rated, rating, rating.value - rating.step)
            more = change(Position.rated, rating, rating.value + rating.step)
            steps = (
                less if rating.value > rating.least else None,
                more if rating.value < rating.most else None,
            )
            yield partial(stepper, rating.label, str(rating.value), steps, partial(self._ask, rating))
        for knob in position.knobs(name):
            if knob.toward in ("", workspace.fighter, workspace.foe):
                at = knob.choices.index(knob.value) if knob.value in knob.choices else -1
                down, up = (
                    change(Position.set, knob, knob.choices[to]) if 0 <= to < len(knob.choices) else None
                    for to in (at - 1, at + 1)
                )
                yield partial(stepper, knob.label, knob.value, (down, up), None)
        turns = change(Position.turned, -1), change(Position.turned, 1)
        yield partial(stepper, "Facing", self._facing(), turns, None)
        yield self._roster

    def _ask(self, rating: Rating) -> None:
        name = self._bench.chosen

        def rate(value: int) -> None:
            self._handling.edit(lambda now: now.rated(name, rating, value))

        self._app.push(NumberDialog(self._app, rating.label, rating.least, rating.most, rate))

    def _facing(self) -> str:
        workspace = self._bench
        other = workspace.position.fighters[
            workspace.fighter if workspace.chosen == workspace.foe else workspace.foe
        ]
        own = workspace.position.fighters[workspace.chosen]
        return _FACINGS[workspace.position.setup.board.grid.arc(own.cell, own.facing, other.cell)]

    def _roster(self, canvas: Canvas, rect: Rect) -> None:
        workspace, edit = self._bench, self._handling.edit
        half, name = Rect(rect.topleft, (rect.width // 2 - 2, rect.height)), workspace.chosen
        add = partial(pickers.pick_ally, self._app, workspace, edit)
        button(canvas, half, "Add an ally", add, icon="account-plus", style=QUIET, size=14)
        remove = partial(edit, lambda now: now.without(name))
        half.right = rect.right
        button(canvas, half, "Remove", remove, icon="account-remove", style=QUIET, size=14)
