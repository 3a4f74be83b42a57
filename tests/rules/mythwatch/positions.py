"""MythWatch positions with the turn order settled, and pools forced by their hits."""

import re

from game.rules.mythwatch.state import Turn
from tests.support.table import Table, fighter_id

BODY, AGILITY, MIND = 1, 2, 3
"""The faces of the Major Setback die."""


def person(**changes):
    """Body, Agility and Mind 4, Resolve 10, a club (damage 2), clothing (Defence 2) and no talents."""
    return {"is": "rabble", "with": {"body": 4, "agility": 4, "mind": 4, "resolve": 10, **changes}}


def warrior(*talents, **changes):
    return person(talents=["trained-warrior", *talents], **changes)


class Fight(Table):
    """Capitals are Mythmakers. A letter is a plain `person` unless given. The order is A, B, a, b."""

    def __init__(self, diagram, first=None, scenario=None, **fighters):
        letters = sorted({letter for letter in diagram if letter.isalpha()})
        super().__init__("mythwatch", diagram, dict.fromkeys(letters, person()) | fighters, **scenario or {})
        while self.question.rolls:
            self.roll(1)
        self.battle.order.sort(key=lambda name: (not self.battle.fighters[name].hero, name))
        self.turn_of(first or letters[0])

    def turn_of(self, letter):
        self.battle.turn = Turn(fighter=fighter_id(letter), began_broken=self[letter].broken)
        return self.restart_step()

    def given(self, letter, **state):
        vars(self[letter]).update(state)
        return self.restart_step()

    def throw(self, hits, of):
        """Roll the pool that is being asked for, which must hold `of` dice."""
        assert re.search(rf"die 1 of {of}$", self.question.prompt), self.question.prompt
        return self.roll(*[4] * hits, *[3] * (of - hits))

    def attack(self, target, hits, of):
        self.choose("attack", target)
        if self.question.kind == "weapon":
            self.suggested()
        return self.throw(hits, of)

    def suggested(self):
        self.timeline.answer(self.vantage.suggest().id)
        return self

    def acting(self, letter):
        return self.question.kind == "action" and self.question.fighter == fighter_id(letter)

    def points(self, letter):
        return self.rules.panels.sheet(self.battle, self[letter], None).points.now

    def conditions(self, letter):
        return [
            condition.name
            for condition in self.rules.panels.sheet(self.battle, self[letter], None).conditions
        ]

    def aftermath(self, letter):
        return " ".join(self.rules.panels.aftermath(self.battle, self[letter]))

    def cells(self, verb="move", cost=None):
        return {option.cell for option in self.offered(verb) if cost in (None, option.cost)}

    def targets(self, verb="attack"):
        return [option.target for option in self.offered(verb)]

    def odds(self, verb, target=None):
        return self.vantage.forecast(self.find(verb, target))


def barrel(x, y):
    return {"features": [{"kind": "barrel", "at": (x, y)}]}


def door(x, y):
    return {"features": [{"kind": "door", "at": (x, y)}]}
