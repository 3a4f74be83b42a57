"""Choosing a battle: the scenario, who holds each side, and the table rules."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from game.ai import DEFAULT_OPPONENT, HUMAN
from game.api import Match
from game.core.setup import Setup
from game.core.sides import Side
from game.core.victory.quarter import merciless_sides
from game.files.errors import BadFile
from game.files.scenario.difficulty import LABELS, Difficulty, difficulty_of
from game.files.scenario.reader import load_scenario, scenario_paths
from game.files.yaml_reader.documents import read_document
from game.files.yaml_reader.field_docs import described_fields
from game.match.real_dice import DiceMode
from game.match.record import PlayersView
from game.match.retreat_warning import RETREAT
from game.rules import SYSTEMS, ruleset
from game.ui import keys, theme
from game.ui.app import App, Scene
from game.ui.backdrop import draw_backdrop
from game.ui.dialogs.settings import IN_SECRET, NO_NUMBERS, REFEREE_SEAT, SEAT_LABELS, dice_switches
from game.ui.menus.briefing import draw_facts, draw_field, draw_side
from game.ui.panels.common import caption
from game.ui.play.seating import deployment_for, dice_for, is_hotseat
from game.ui.widgets.buttons import CHOSEN, PLAIN, PRIMARY, QUIET, button, plate, switch
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_box, scrolling, text_entry
from game.ui.widgets.input_state import Spot, Tip

_DIFFICULTY_INKS = dict(
    zip(LABELS, (theme.GOOD, theme.DIM, theme.WARNING, theme.BAD, theme.BAD), strict=True)
)
_ROW = 36
_TABS_ACROSS = 3
_LARGEST = (1480, 860)


def _catalogue() -> dict[str, dict[Path, str]]:
    """Each scenario's title, under the title of its system. One that cannot be read says why once picked."""
    groups: dict[str, dict[Path, str]] = {ruleset(system).title: {} for system in SYSTEMS}
    for name, path in scenario_paths().items():
        try:
            fields = read_document(path)
            system, title = ruleset(str(fields.get("rules"))).title, str(fields.get("title") or name)
        except ValueError:
            system, title = "Unreadable", name
        groups.setdefault(system, {})[path] = title
    return {system: group for system, group in groups.items() if group}


def next_scenario(played: str, won: Collection[str]) -> Path | None:
    """The next under the same system that is not yet won, or failing that under any. None once all are."""
    groups = _catalogue().values()
    paths = [path for group in groups for path in group]
    start = next((index + 1 for index, path in enumerate(paths) if path.stem == played), 0)
    kin = next((group for group in groups if paths[start - 1] in group), {})
    left = [path for path in paths[start:] + paths[:start] if path.stem not in (played, *won)]
    return min(left, key=lambda path: path not in kin, default=None)


class ScenariosScene(Scene):
    caption = "New battle"
    is_menu = True

    def __init__(self, app: App, chosen: Path | None = None) -> None:
        super().__init__(app)
        self._groups = _catalogue()
        self._seats = [HUMAN, *[DEFAULT_OPPONENT] * 3]
        self._names = [""] * 4
        self._dice, self._in_secret, self._hides_numbers = DiceMode.AUTO, False, False
        self._refereed = False
        self._choose(chosen or next(iter(scenario_paths().values())))

    def _choose(self, path: Path) -> None:
        self._path, self._problem = path, ""
        self._setup: Setup | None = None
        self._switched: dict[str, bool] = {}
        try:
            self._setup = load_scenario(path)
        except BadFile as problem:
            self._problem = str(problem)

    def _seats_of(self, setup: Setup) -> dict[str, str]:
        return {side.id: seat for side, seat in zip(setup.sides, self._seats, strict=False)}

    def _begin(self, setup: Setup) -> None:
        setup = replace(setup, table_rules=setup.table_rules.model_copy(update=self._switched))
        seats = self._seats_of(setup)
        deployment = deployment_for(setup, seats, self._in_secret)
        match = Match.begin(setup, seats, deployment=deployment)
        match.seat_referee(self._refereed)
        match.real_dice = dice_for(match, self._dice)
        match.players_view = PlayersView(hides_numbers=self._hides_numbers)
        named = zip(setup.sides, map(str.strip, self._names), strict=False)
        match.names = {side.id: name for side, name in named if name and seats[side.id] == HUMAN}
        self.app.router.battle(match)

    def draw(self, canvas: Canvas) -> None:
        if self._setup:
            draw_backdrop(canvas, self._setup)
        else:
            canvas.surface.fill(theme.INK)
        whole = Rect((0, 0), _LARGEST).clip(canvas.rect.inflate(-32, -32).move(-16, -16))
        whole.center = canvas.rect.center
        left = Rect(whole.topleft, (290, whole.height))
        right = Rect(whole.right - 350, whole.y, 350, whole.height)
        middle = Rect(left.right + 12, whole.y, right.left - left.right - 24, whole.height)
        self._list(canvas, canvas.panel(left))
        room = canvas.panel(middle)
        if not self._setup:
            canvas.paragraph(self._problem, room.x, room.y, room.width, 15, theme.WARNING, most_lines=24)
            return
        _briefing(canvas, room, self._setup, difficulty_of(self._path))
        self._table(canvas, canvas.panel(right), self._setup)

    def _open(self, system: str) -> None:
        if self._path not in self._groups[system]:
            self._choose(next(iter(self._groups[system])))

    def _list(self, canvas: Canvas, room: Rect) -> None:
        """A tab for each system, and under them the scenarios of the chosen one."""
        canvas.text("New battle", room.x, room.y + 16, 26, theme.GOLD, "title")
        shown = next(system for system, group in self._groups.items() if self._path in group)
        width, top = (room.width + 3) // _TABS_ACROSS, room.y
        for index, system in enumerate(self._groups):
            row, column = divmod(index, _TABS_ACROSS)
            tab = Rect(room.x + column * width, room.y + 42 + row * _ROW, width - 3, _ROW - 3)
            style, top = CHOSEN if system == shown else PLAIN, tab.bottom + 16
            show = partial(self._open, system)
            button(canvas, tab, system, show, style=style, size=14, name=f"system:{system}")
        canvas.rule(room.x, top - 8, room.width)
        window, group = Rect(room.x, top, room.width, room.bottom - 54 - top), self._groups[shown]
        with scrolling(canvas, f"scenarios:{shown}", window, len(group) * _ROW) as y:
            for row, (path, title) in enumerate(group.items()):
                self._row(canvas, Rect(room.x, y + row * _ROW, room.width, _ROW - 3), path, title)
        button(canvas, Rect(room.x, room.bottom - 44, room.width, 42), "Back", self.app.pop, key=keys.BACK)

    def _row(self, canvas: Canvas, rect: Rect, path: Path, title: str) -> None:
        spot = Spot(f"scenario:{path.stem}", rect, partial(self._choose, path))
        style = plate(canvas, spot, CHOSEN if path == self._path else QUIET)
        right, y = rect.right - 8, rect.centery
        if difficulty := difficulty_of(path):
            ink = style.text if path == self._path else _DIFFICULTY_INKS[difficulty.label]
            right -= canvas.text(difficulty.label, right, y, 12, ink, align="right") + 4
        if path.stem in self.app.settings.won:
            canvas.icon("crown", right - 9, y, 18, theme.GOLD)
            right -= 20
        canvas.text(title, rect.x + 10, y, 16, style.text, "semibold", room=right - rect.x - 10)

    def _table(self, canvas: Canvas, room: Rect, setup: Setup) -> None:
        def contents(canvas: Canvas, y: int = 0) -> int:
            for index, side in enumerate(setup.sides):
                y = self._side(canvas, Rect(room.x, y, room.width, 0), setup, index, side)
            row = Rect(room.x, y, room.width, 30)
            if is_hotseat(setup, self._seats_of(setup)):
                flip = partial(setattr, self, "_in_secret", not self._in_secret)
                switch(canvas, row, IN_SECRET.title, self._in_secret, flip, IN_SECRET)
                row = row.move(0, row.height)
            return self._table_rules(canvas, row, setup)

        window = Rect(room.topleft, (room.width, room.height - 66))
        with scrolling(canvas, "table", window, canvas.measure(contents)) as top:
            contents(canvas, top)
        place, begin = Rect(room.x, room.bottom - 56, room.width, 54), partial(self._begin, setup)
        button(
            canvas, place, "To battle", begin, icon="sword-cross", key=keys.CONFIRM, style=PRIMARY, size=21
        )

    def _side(self, canvas: Canvas, rect: Rect, setup: Setup, index: int, side: Side) -> int:
        x, y = rect.x, draw_side(canvas, rect, setup, side)
        seat, take = self._seats[index], partial(self._seats.__setitem__, index)
        choice_box(canvas, f"seat:{index}", Rect(x, y, 180, 34), SEAT_LABELS, seat, take)
        if seat == HUMAN:
            place, rename = Rect(x + 186, y, rect.width - 186, 34), partial(self._names.__setitem__, index)
            text_entry(
                canvas, f"name:{index}", place, self._names[index], rename, placeholder="Name", longest=14
            )
        canvas.rule(x, y + 46, rect.width)
        return y + 52

    def _table_rules(self, canvas: Canvas, row: Rect, setup: Setup) -> int:
        caption(canvas, "Table rules", row.x, row.y + 14)
        for name, field in described_fields(setup.rules.table_rules).items():
            on = self._switched.get(name, getattr(setup.table_rules, name))
            if isinstance(on, bool):
                row = row.move(0, row.height)
                tip = Tip(field.title or name.replace("_", " ").capitalize(), field.description or "")
                switch(canvas, row, tip.title, on, partial(self._switched.__setitem__, name, not on), tip)
        row = dice_switches(canvas, row.move(0, row.height), self._dice, partial(setattr, self, "_dice"))
        flip = partial(setattr, self, "_refereed", not self._refereed)
        switch(canvas, row, REFEREE_SEAT.title, self._refereed, flip, REFEREE_SEAT)
        row = row.move(0, row.height)
        if self._refereed or is_hotseat(setup, self._seats_of(setup)):
            return row.top
        flip = partial(setattr, self, "_hides_numbers", not self._hides_numbers)
        switch(canvas, row, NO_NUMBERS.title, self._hides_numbers, flip, NO_NUMBERS)
        return row.bottom


def _warnings(setup: Setup, difficulty: Difficulty | None) -> list[str]:
    warnings = [f"{side.name}: {side.hopeless} {RETREAT}" for side in setup.sides if side.hopeless]
    if difficulty and difficulty.hopeless and not setup.sides[0].hopeless:
        warnings.append(f"{setup.sides[0].name}: this fight is all but hopeless. {RETREAT}")
    warnings += [f"No quarter is given by {side.name}." for side in merciless_sides(setup)]
    return [*warnings, *setup.assumptions]


def _briefing(canvas: Canvas, room: Rect, setup: Setup, difficulty: Difficulty | None) -> None:
    y = draw_facts(canvas, room, setup)
    if difficulty:
        words = f"{difficulty.label} for {setup.sides[0].name}: {difficulty.basis}"
        y = canvas.paragraph(words, room.x, y - 6, room.width, 15, _DIFFICULTY_INKS[difficulty.label]) + 8
    bottom = draw_field(canvas, Rect(room.x, y, room.width, room.height * 2 // 3), setup)

    def write(canvas: Canvas, y: int = 0) -> int:
        for warning in _warnings(setup, difficulty):
            y = canvas.paragraph(warning, room.x, y, room.width, 15, theme.WARNING) + 6
        return canvas.paragraph(setup.briefing, room.x, y, room.width, 17)

    window = Rect(room.x, bottom + 12, room.width, room.bottom - bottom - 12)
    with scrolling(canvas, "briefing", window, canvas.measure(write)) as top:
        write(canvas, top)
