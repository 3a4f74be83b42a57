"""The table of every melee weapon against every other."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.core.display.editing import WeaponChoice
from game.lab.answers import about_pair
from game.lab.matchups import FIRST, SECOND, Advantage, Matchups
from game.lab.position import Position
from game.ui import keys, theme
from game.ui.app import App
from game.ui.dialogs.dialog import Dialog
from game.ui.lab.answer import write_reasons
from game.ui.widgets.buttons import PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Spot, key_name

_MARKS = {
    Advantage.KEEPS_OFF: ("plus-thick", theme.BLUE),
    Advantage.EVEN: ("equal", theme.DIM),
    Advantage.KEPT_OFF: ("minus-thick", theme.ORANGE),
}
_NAMES, _HEADS, _ASIDE = 150, 132, 300
_SMALLEST_ROW, _LARGEST_CELL = 15, 34


class MatchupsDialog(Dialog):
    def __init__(
        self, app: App, position: Position, take: Callable[[WeaponChoice, WeaponChoice], object]
    ) -> None:
        super().__init__(app)
        self.caption, self._take = f"Matchups in {position.rules.title}", take
        self._matchups, self.rulebook = Matchups(position.setup), position.rules.id
        self.edges: list[list[Advantage]] = []
        """The rows worked out so far."""
        self._at = 0, len(self._matchups.arms) - 1
        self._mouse = app.inputs.mouse

    @property
    def _pair(self) -> tuple[WeaponChoice, WeaponChoice]:
        return self._matchups.arms[self._at[0]], self._matchups.arms[self._at[1]]

    def update(self, seconds: float) -> bool:
        arms = self._matchups.arms
        if len(self.edges) == len(arms):
            return False
        self.edges.append([self._matchups.advantage(arms[len(self.edges)], other) for other in arms])
        return True

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and (step := keys.CURSOR.get(key_name(event))):
            count = len(self._matchups.arms)
            self._at = (self._at[0] + step[1]) % count, (self._at[1] + step[0]) % count

    def draw(self, canvas: Canvas) -> None:
        count = len(self._matchups.arms)
        across = min((canvas.rect.width - 100 - _NAMES - _ASIDE) // count, _LARGEST_CELL)
        down = min(max((canvas.rect.height - 112 - _HEADS) // count, _SMALLEST_ROW), across)
        room = self.open_panel(canvas, _NAMES + count * across + _ASIDE + 20, max(_HEADS + count * down, 560))
        window = Rect(room.x, room.y + _HEADS, _NAMES + count * across, room.height - _HEADS + 4)
        with scrolling(canvas, "matchups", window, count * down) as top:
            self._rows(canvas, Rect(room.x + _NAMES, top, across, down), window)
        for column, arm in enumerate(self._matchups.arms):
            colour = theme.BRIGHT_GOLD if column == self._at[1] else theme.DIM
            name = theme.text(arm.name, canvas.px(12), colour)
            name = pygame.transform.smoothscale(name, (min(name.width, canvas.px(_HEADS - 4)), name.height))
            name = pygame.transform.rotate(name, 90)
            x = room.x + _NAMES + (column + 0.5) * across
            canvas.picture(name, x, window.y - 4 - name.height / canvas.scale / 2)
        canvas.text("The row’s weapon…", room.x, room.y + 10, 14, theme.DIM)
        for row, (edge, (icon, colour)) in enumerate(_MARKS.items()):
            canvas.icon(icon, room.x + 7, room.y + 32 + 20 * row, 16, colour)
            canvas.text(edge.lower(), room.x + 20, room.y + 32 + 20 * row, 14)
        self._aside(canvas, Rect(room.right - _ASIDE, room.y, _ASIDE, room.height))

    def _rows(self, canvas: Canvas, first: Rect, window: Rect) -> None:
        arms, mouse = self._matchups.arms, canvas.inputs.mouse
        table = Rect(first.topleft, (first.width * len(arms), first.height * len(arms)))
        if mouse != self._mouse and table.clip(window).collidepoint(mouse):
            self._at = (mouse[1] - table.y) // first.height, (mouse[0] - table.x) // first.width
        self._mouse = mouse
        canvas.add(Spot("_table", table, self._set_up))
        for row, arm in enumerate(arms):
            colour = theme.BRIGHT_GOLD if row == self._at[0] else theme.TEXT
            y = first.centery + row * first.height
            canvas.text(arm.name, first.x - 6, y, 13, colour, align="right", room=_NAMES - 8)
        for row, edges in enumerate(self.edges):
            for column, edge in enumerate(edges):
                place, (icon, colour) = first.move(column * first.width, row * first.height), _MARKS[edge]
                shade = 0.1 if edge is Advantage.EVEN else 0.3
                lit = 0.14 * (row == self._at[0] or column == self._at[1])
                canvas.box(place.inflate(-1, -1), theme.mix(theme.INK, colour, shade + lit), radius=2)
                canvas.icon(icon, *place.center, 13, theme.FAINT if edge is Advantage.EVEN else colour)
        chosen = first.move(self._at[1] * first.width, self._at[0] * first.height)
        canvas.box(chosen.inflate(1, 1), None, theme.WHITE, 3, 2)

    def _aside(self, canvas: Canvas, room: Rect) -> None:
        first, second = self._pair
        meeting = self._matchups.meeting(first, second)
        answer = about_pair(meeting, FIRST, SECOND)
        title = f"{first.name} against {second.name.lower()}".capitalize()
        y = canvas.paragraph(title, room.x, room.y, room.width, 17, theme.GOLD, "semibold") + 4
        y = canvas.paragraph(answer.verdict, room.x, y, room.width, 16, weight="semibold") + 8
        window = Rect(room.x, y, room.width, room.bottom - y - 46)
        write = partial(write_reasons, meeting, answer, window)
        with scrolling(canvas, "matchup", window, canvas.measure(partial(write, top=0))) as top:
            write(canvas, top)
        place = Rect(room.x, room.bottom - 38, room.width, 38)
        button(canvas, place, "Give the pair these weapons", self._set_up, key=keys.CONFIRM, style=PRIMARY)

    def _set_up(self) -> None:
        self.app.pop()
        self._take(*self._pair)
