"""Small Beldora fights between plain fighters, so that each test adds only what its rule is about."""

import pytest

from tests.support.table import Table, fighter_id

PLAIN = {"fighters": {"plain": {"weapons": ["longsword"]}}}
"""Medium, with no skills and no armour: AC 10, and nothing added to any roll."""


class Fight(Table):
    """Keywords give a letter the fields in which it differs from a plain fighter."""

    def __init__(self, diagram, scenario=None, *, opened=True, **fighters):
        specs = {letter: _spec(fighters.get(letter, {})) for letter in diagram if letter.isalpha()}
        super().__init__("beldora", diagram, specs, content=PLAIN, **(scenario or {}))
        if opened:
            self.roll(20, 1)

    def act(self, letter):
        return self.choose("act", letter) if self.question.kind == "who-acts" else self

    def aim(self, target, part="chest", damage=None, verb="attack"):
        self.choose(verb, target)
        return self.detail(part, damage)

    def detail(self, part="chest", damage=None):
        if self.question.kind == "part":
            self.choose(f"part:{part}")
        if self.question.kind == "damage-type":
            self.choose(damage or self.question.options[0].id)
        return self

    def hit(self, *injury_rolls):
        """An even attack roll of 15, which the target takes, and then the injury dice."""
        return self.roll(15).take().roll(*injury_rolls)

    def take(self):
        return self.choose("take-hit") if self.question.kind == "defend" else self

    def end(self, turns=1):
        """End this many sides' turns. Whoever is left holds an Action."""
        for _ in range(turns):
            turn = self.battle.round, self.battle.turn
            while self.question and self.question.options and turn == (self.battle.round, self.battle.turn):
                self.choose("end-side-turn" if self.question.kind == "who-acts" else "end-turn")
        return self

    def set(self, letter, **state):
        for name, value in state.items():
            old = getattr(self[letter], name)
            setattr(self[letter], name, old | value if isinstance(old, dict) else value)
        return self.restart_step()

    def edge(self, target, verb="attack"):
        """The forecast's line on advantage, such as "Advantage 1: flying +1"; empty if there is none."""
        first = self.vantage.forecast(self.find(verb, target)).notes[0]
        return first if first.startswith(("Advantage", "Disadvantage", "Even")) else ""

    def aftermath(self, letter):
        return " ".join(self.vantage.aftermath(fighter_id(letter)))


def _spec(given):
    outer = {key: given[key] for key in ("rides", "hidden", "arrives") if key in given}
    return {"is": "plain", **outer, "with": {key: value for key, value in given.items() if key not in outer}}


@pytest.fixture
def fight():
    return Fight
