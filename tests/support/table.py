"""A small position with forced dice, for tests that read like a sentence of the rules."""

import textwrap
from pathlib import Path

from game.core.dice import Formula
from game.core.start import begin
from game.files.scenario.reader import read_scenario
from game.files.yaml_reader.documents import Document
from game.match.timeline import Timeline
from game.match.vantage import Vantage


def setup_from(rules, diagram, fighters, **scenario):
    """Letters in the diagram are fighters: capitals are the heroes "blue", small letters "red".

    `fighters` gives each letter a profile's id, or a scenario's fields for it such as {"is": .., "with": ..}.
    A fighter's id is its letter, doubled for a capital: "P" is "pp" and "p" is "p".
    """
    rows = ["".join(row.split()) for row in textwrap.dedent(diagram).strip().splitlines()]
    sides = {True: [], False: []}
    placed = set()
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter.isalpha() and letter not in placed:
                placed.add(letter)
                spec = fighters[letter] if isinstance(fighters[letter], dict) else {"is": fighters[letter]}
                sides[letter.isupper()].append(
                    {"name": fighter_id(letter).capitalize(), "at": (x, y), **spec}
                )
    data = {
        "title": "Test",
        "rules": rules,
        "diagram": "\n".join("".join("." if c.isalpha() else c for c in row) for row in rows),
        "sides": [
            {"name": "Blue", "heroes": True, "fighters": sides[True]},
            {"name": "Red", "fighters": sides[False]},
        ],
    }
    return read_scenario(Document(Path("test.yaml"), data | scenario))


def fighter_id(letter):
    return letter.lower() * 2 if letter.isupper() else letter


class Table:
    """Every die and every choice comes to the test. `table["P"]` is that fighter's live state."""

    def __init__(self, rules, diagram, fighters, **scenario):
        self.setup = setup_from(rules, diagram, fighters, **scenario)
        self.rules = self.setup.rules
        self.timeline = Timeline(begin(self.setup))

    def __getitem__(self, letter):
        return self.battle.fighters[fighter_id(letter)]

    @property
    def battle(self):
        return self.timeline.battle

    @property
    def question(self):
        return self.timeline.question

    @property
    def vantage(self):
        return Vantage(self.timeline, self.question.side)

    @property
    def log(self):
        events = (event for step in self.timeline.steps for event in step.events)
        return "\n".join(f"{event.text} · {event.detail}" for event in events if event.text)

    def offered(self, verb=None):
        return [option for option in self.question.options if verb in (None, option.verb, option.id)]

    def find(self, verb, target=None, cell=None):
        options = [
            option
            for option in self.offered(verb)
            if (target is None or option.target == fighter_id(target)) and cell in (None, option.cell)
        ]
        assert options, f"no {verb} in {self.question.prompt!r}: {[o.id for o in self.question.options]}"
        return options[0]

    def choose(self, verb, target=None, cell=None):
        """Pick the first option with this verb or id."""
        self.timeline.answer(self.find(verb, target, cell).id)
        return self

    def roll(self, *totals):
        for total in totals:
            assert self.question.rolls, f"{total} was rolled, but the rules ask {self.question.prompt!r}"
            self.timeline.answer(total)
        return self

    def restart_step(self):
        """Ask the step's first question again, after the test has changed the state by hand."""
        self.rules.play.settle(self.battle)
        self.timeline = Timeline(self.battle)
        return self


def every_outcome(timeline, choose, finished, faces=None):
    """Walk the real rule over every die face, yielding (probability, timeline) wherever `finished` holds.

    `choose(timeline)` gives the id for each choice. `faces(question)` may return {total: probability} to
    let one total stand for others that the rule treats alike; None means all of them.
    """
    while timeline.question and not finished(timeline) and not timeline.question.rolls:
        timeline.answer(choose(timeline))
    if not timeline.question or finished(timeline):
        yield 1.0, timeline
        return
    totals = (faces and faces(timeline.question)) or Formula((timeline.question.rolls,)).distribution
    for total, chance in totals.items():
        branch = timeline.copy()
        branch.answer(total)
        for onward, end in every_outcome(branch, choose, finished, faces):
            yield chance * onward, end
