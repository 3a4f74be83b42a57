"""Plays one made-up battle to its end, saving and loading as it goes."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from random import Random

from game.ai import HUMAN
from game.api import Match
from game.core.amendments.table import read_amendment
from game.core.events import Event
from game.core.questions import Intent, Question
from game.core.rng import Rng
from game.core.setup import Deployment
from game.files.brushes import brushes
from game.files.saves.journal import Journal
from tools.made_up_battles.invariants import Broken, check_advice, check_panels, check_position, need
from tools.made_up_battles.leaks import Secrets
from tools.made_up_battles.scenarios import made_up
from tools.random_amendments import random_amendment

_SEATS = (*[HUMAN] * 6, "random", *["recruit"] * 4, "veteran")
_DEPLOYMENTS = (*[Deployment.OFF] * 10, Deployment.IN_TURN, Deployment.SECRET)
_MOST_QUESTIONS = 5000
_ADVICE, _SCREEN, _PANELS, _RELOAD = 10, 12, 60, 200
"""Each of these dearer checks is made at one question in so many."""


def whim(question: Question, rng: Rng) -> str:
    """A verb at random, then one of its options, so that the many moves do not crowd out the rest."""
    options = question.options
    willing = [o for o in options if o.intent is not Intent.GIVE_UP or rng.below(8) == 0] or list(options)
    verb = rng.choice(list(dict.fromkeys(option.verb for option in willing)))
    return rng.choice([option for option in willing if option.verb == verb]).id


class Trial:
    """Its number settles everything: the scenario, the seats, the dice, and where each check is made."""

    def __init__(self, number: int, folder: Path) -> None:
        chance = self._chance = Random(f"play/{number}")
        self._rng, self._folder = Rng(f"whims/{number}"), folder
        self._refereed = self._one_in(4)
        self._stuck_die = chance.choice((0, 0.999, chance.random())) if self._one_in(15) else None
        """Where in its range every roll falls, as if someone always typed the same."""
        _, setup = made_up(number)
        seats = {side.id: chance.choice(_SEATS) for side in setup.sides}
        self.match = Match.begin(setup, seats, number, deployment=chance.choice(_DEPLOYMENTS))
        self.counts = Counter[str]()
        self._secrets = Secrets(self.match)
        self._autosave = Journal(folder / "autosave.json") if self._one_in(4) else None

    def play(self) -> None:
        for _ in range(_MOST_QUESTIONS):
            check_position(self.match)
            if (question := self.match.runner.timeline.question) is None:
                self._finish()
                return
            self._inspect(question)
            if self._one_in(_RELOAD):
                self._reload()
            events = self._answer(question)
            self._secrets.check_log(self.match.battle, events)
            self.counts["questions"] += 1
        raise Broken(f"it is not over after {_MOST_QUESTIONS:,} questions")

    def _one_in(self, number: int) -> bool:
        return self._chance.randrange(number) == 0

    def _inspect(self, question: Question) -> None:
        self._secrets.check_question(self.match.battle, question)
        if question.rolls or question.side is None:
            return
        if self._one_in(_ADVICE):
            check_advice(self.match, question)
        if self._one_in(_SCREEN):
            self._secrets.check_screen(self.match, question.side, self._chance)
        if self._one_in(_PANELS):
            check_panels(self.match, question.side)

    def _answer(self, question: Question) -> list[Event]:
        match = self.match
        if question.rolls and self._stuck_die is not None:
            totals = question.rolls.totals
            return match.roll(totals[int(self._stuck_die * len(totals))])
        if self._refereed and self._one_in(40) and match.rewind():
            self._secrets.look_afresh(match.battle)
            return []
        if self._refereed and question.turn and self._one_in(3):
            return self._amend(question)
        return match.step() if match.automatic else match.choose(whim(question, self._rng))

    def _amend(self, question: Question) -> list[Event]:
        change, fields = random_amendment(self.match.battle, question.fighter, self._rng)
        terrains = {name: each.terrain for name, each in brushes().items()}
        try:
            amendment = read_amendment(change, fields, terrains)
            self.match.check(amendment)
        except ValueError:
            return []
        self.counts["amendments"] += 1
        return self.match.overrule(amendment)

    def _reload(self) -> None:
        """Play goes on in what was loaded."""
        match, path = self.match, self._folder / "save.json"
        if self._autosave:
            self._autosave.write(match.record())
            path = self._autosave.path
        else:
            match.save(path)
        loaded = Match.read(path)
        need(not loaded.notices, f"loading says: {loaded.notices}")
        need(_position(loaded) == _position(match), "it is another position once saved and loaded")
        self.match = loaded
        self.counts["reloads"] += 1

    def _finish(self) -> None:
        match = self.match
        need(set(match.winners) <= set(match.sides), "a winner is no side")
        need(match.log()[-1].kind == "end", "the log goes on after the end")
        for fighter in match.battle.fighters:
            match.vantage(None).aftermath(fighter)
        if self._one_in(5):
            self._reload()


def _position(match: Match) -> object:
    return match.snapshot(), match.runner.timeline.question, len(match.history), match.log()
