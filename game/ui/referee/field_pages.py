"""The pages for who stands where, and for the field itself."""

from __future__ import annotations

from collections import Counter
from functools import partial

from game.core.amendments.field import MOST_LEVELS, Ground, Light, Wall
from game.core.amendments.figures import Add, Hide, Move, Remove, Reveal
from game.core.amendments.table import between_cells
from game.core.content import Profile
from game.core.map.grid import Cell
from game.core.refereeing import Lighting
from game.files.brushes import brushes
from game.ui.referee.desk import Desk, one_line
from game.ui.referee.form import Form, titled, whole
from game.ui.referee.page import Page


class MovePage(Page):
    title, icon = "Move", "cursor-move"

    def draw(self, form: Form) -> None:
        fighter = self.desk.subject
        form.say("Click a fighter to pick it, and then a free cell to put it there. Nobody reacts.")
        sight = (
            ("Reveal", "eye", Reveal(fighter=fighter.id))
            if fighter.hidden
            else ("Hide", "eye-off", Hide(fighter=fighter.id))
        )
        form.buttons(sight, ("Remove", "account-remove", Remove(fighter=fighter.id)))

    def click(self, cell: Cell) -> None:
        self.desk.make(Move(fighter=self.desk.subject.id, cell=cell))


class AddPage(Page):
    title, icon, about_a_fighter = "Add", "account-plus", False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        setup = desk.setup
        profiles = sorted(setup.content.all(Profile).values(), key=lambda each: each.name)
        alike = Counter(each.name for each in profiles)
        present = {
            each.profile.id: f"Like {each.name}" if alike[each.profile.name] > 1 else each.profile.name
            for each in reversed(setup.entrants)
        }
        self._kinds = present | {each.id: each.name for each in profiles if each.id not in present}
        self.side, self.kind = setup.sides[-1].id, next(iter(self._kinds))
        self.name = self.sought = ""
        self.hidden = False

    def draw(self, form: Form) -> None:
        form.say(f"{self._kinds[self.kind]}: click a free cell to add one.")
        form.choices("side", {s.id: s.name for s in self.desk.setup.sides}, self.side, self.setter("side"), 2)
        form.words(
            "Name", self.name, self.setter("name"), self.desk.setup.content.get(Profile, self.kind).name
        )
        form.switch("Hidden", self.hidden, partial(self.setter("hidden"), not self.hidden))
        form.words("Find", self.sought, self.setter("sought"), "A kind of fighter")
        sought = self.sought.casefold().strip()
        found = {kind: name for kind, name in self._kinds.items() if sought in name.casefold()}
        form.choices("kind", found, self.kind, self.setter("kind"), 2)

    def click(self, cell: Cell) -> None:
        self.desk.make(
            Add(side=self.side, kind=self.kind, cell=cell, name=one_line(self.name), hidden=self.hidden)
        )


class GroundPage(Page):
    title, icon, about_a_fighter = "Ground", "terrain", False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._grounds = {name: brush.terrain for name, brush in brushes().items()}
        self._walls = between_cells(self._grounds)
        self.brush, self.level, self.wall, self.between = "rubble", "", "wall", False

    def draw(self, form: Form) -> None:
        form.choices("where", {False: "In a cell", True: "Between cells"}, self.between, self._switch, 2)
        if self.between:
            form.say(f"Click the cell {'beyond it' if self.marked else 'at one side, and then the other'}.")
            labels = {name: titled(name) for name in self._walls} | {"open": "Nothing"}
            form.choices("wall", labels, self.wall, self.setter("wall"))
            return
        form.say("Click each cell that is to change.")
        labels = {name: titled(name) for name in self._grounds}
        form.choices("terrain", labels, self.brush, self.setter("brush"))
        form.number("Level", self.level, "As it is", self.setter("level"))

    def click(self, cell: Cell) -> None:
        if not self.between:
            level = whole(self.level, -MOST_LEVELS, MOST_LEVELS)
            self.desk.make(Ground(cell=cell, terrain=self._grounds[self.brush], level=level))
        elif self.marked and cell in self.desk.setup.board.grid.sides(self.marked):
            self.desk.make(Wall(cell=self.marked, across=cell, terrain=self._walls[self.wall]))
            self.marked = None
        else:
            self.marked = cell

    def _switch(self, between: bool) -> None:
        self.between, self.marked = between, None


class LightPage(Page):
    title, icon, about_a_fighter = "Light", "weather-night", False

    def draw(self, form: Form) -> None:
        battle, rules = self.desk.battle, self.desk.rules
        now = rules.light(battle) if rules.light else battle.lighting or Lighting.BRIGHT
        form.chips(
            form.chip_for(f"light:{each}", titled(each), Light(light=each), on=each is now)
            for each in rules.lights
        )
        if rules.light:
            form.say("Fire and firelit ground stay lit.")
        else:
            form.say(
                f"No rule of {self.desk.setup.rules.title} turns on the light. Make rolls harder under Ease."
            )
