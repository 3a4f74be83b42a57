"""Small positions with objectives, played by the shared rules alone."""

from dataclasses import replace
from pathlib import Path

from game.core.dice import Dice, Formula
from game.core.fighter import Status
from game.core.questions import FREE, Price
from game.core.start import begin
from game.core.victory.carrying import follow_bearers
from game.core.victory.judging import goals_of, judge, progress_of
from game.files.scenario.reader import read_scenario
from game.files.yaml_reader.documents import Document
from game.rules.common.interact import interact, interactions
from game.rules.common.rounds import next_round
from tests.rules.common.plain import plain_rules
from tests.support.table import fighter_id

SIDES = {"Blue": "ABC", "Red": "abc", "Green": "XY", "Gold": "xy"}


def sword_rules():
    rules = plain_rules([])
    rules.play.object_damage = lambda fighter: Formula((Dice(1, 8),))
    return rules


def setup_of(diagram, blue="defeat", *, rules="mythwatch", profile="bandit", fields=None, **scenario):
    """A to C are blue, a to c red, X and Y green, x and y gold. `fields` adds to a letter or a side."""
    rows, fields = diagram.split(), fields or {}
    places = {
        letter: (x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter.isalpha()
    }
    sides = [
        {
            "name": name,
            "objective": blue if name == "Blue" else "defeat",
            "fighters": [
                {"is": profile, "name": fighter_id(each).capitalize(), "at": places[each]}
                | fields.get(each, {})
                for each in letters
                if each in places
            ],
        }
        | fields.get(name, {})
        for name, letters in SIDES.items()
        if places.keys() & set(letters)
    ]
    ground = "\n".join("".join("." if c.isalpha() else c for c in row) for row in rows)
    data = {"title": "Test", "rules": rules, "diagram": ground, "sides": sides} | scenario
    return read_scenario(Document(Path("test.yaml"), data))


class Field:
    """Round 1 has begun. Each change is followed by what follows every step of a real battle."""

    def __init__(self, *args, **scenario):
        setup = replace(setup_of(*args, **scenario), rules=sword_rules())
        self.battle = begin(setup)
        self.end_rounds(1)

    def __getitem__(self, letter):
        return self.battle.fighters[fighter_id(letter)]

    @property
    def winners(self):
        """None while the battle goes on."""
        return self.battle.outcome and self.battle.outcome.winners

    @property
    def log(self):
        return [event.text for event in self.battle.events]

    def status(self, viewer="blue"):
        return progress_of(self.battle, viewer)[0].status

    def goals(self, letter):
        return [(goal.aim, goal.fighter or goal.cells) for goal in goals_of(self.battle, self[letter])]

    def options(self, letter):
        offer = interactions(self.battle, self[letter], Price(1, "action", "action"), FREE)
        return {} if isinstance(offer, str) else {option.label: option for option in offer}

    def use(self, letter, label, *rolls):
        return self._play(interact(self.battle, self[letter], self.options(letter)[label]), rolls)

    def put(self, letter, cell):
        self[letter].cell = cell
        return self._judged()

    def set(self, letters, status):
        for letter in letters:
            self.battle.set_status(self[letter], Status(status))
        return self._judged()

    def end_rounds(self, count):
        for _ in range(count):
            assert self.winners is None
            self._play(next_round(self.battle))
        return self

    def _play(self, flow, rolls=()):
        question = next(flow, None)
        for total in rolls:
            assert question.rolls
            try:
                question = flow.send(total)
            except StopIteration:
                question = None
        assert question is None
        return self._judged()

    def _judged(self):
        self.battle.outcome = self.battle.outcome or judge(self.battle)
        if not self.battle.outcome:
            follow_bearers(self.battle)
        return self
