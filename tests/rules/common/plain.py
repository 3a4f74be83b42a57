"""The least that a system can be, so that shared rules are tested without any system's own."""

from dataclasses import dataclass, field, replace

from game.core.battle import Battle, Fighter
from game.core.questions import done
from game.core.ruleset import Ruleset
from tests.support.table import fighter_id, setup_from


@dataclass
class PlainRules:
    """Notes what the shared rules ask of it."""

    calls: list = field(default_factory=list)

    round_name = "Round"
    battle_type, fighter_type = Battle, Fighter
    begin, enlist = Ruleset.begin, Ruleset.enlist

    def harm(self, battle, fighter, harm):
        self.calls.append((fighter.id, harm.cause, harm.severity))
        return done()

    def admit(self, battle, fighter):
        self.calls.append((fighter.id, "admitted"))
        return done()

    def settle(self, battle):
        self.calls.append("settled")


def position(diagram, scenario=None, **fields):
    """A battle, then its fighters in the order A, B, a, b. `fields` gives a letter a scenario's fields."""
    letters = sorted({letter for letter in diagram if letter.isalpha()})
    fighters = {letter: {"is": "bandit"} | fields.get(letter, {}) for letter in letters}
    setup = replace(setup_from("mythwatch", diagram, fighters, **scenario or {}), rules=PlainRules())
    battle = setup.rules.begin(setup)
    return battle, *(battle.fighters[fighter_id(letter)] for letter in letters)


def play(flow):
    """Run a rule to its result, taking the first option of each question."""
    try:
        question = next(flow)
        while True:
            question = flow.send(question.options[0])
    except StopIteration as end:
        return end.value


LARGE = {"is": "ogre"}
HIDDEN = {"hidden": True}
