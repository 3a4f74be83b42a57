"""What the referee has in hand: a fighter, a note, and the way from a button to an amendment."""

from __future__ import annotations

from typing import Any

from game.core.amendments.table import Amendment
from game.core.battle import Battle
from game.ui.app import App
from game.ui.play.controller import BattleController


class Desk:
    def __init__(self, app: App, controller: BattleController) -> None:
        self._app, self._controller = app, controller
        self.setup, self.rules = controller.match.setup, controller.match.setup.rules.refereeing
        self.chosen = ""
        """The id of the fighter whom the referee last picked."""
        self.note = ""
        self.amending = False
        """Whether any question that a person now has to answer comes of the referee's last change."""

    @property
    def battle(self) -> Battle[Any]:
        return self._controller.match.battle

    @property
    def fighters(self) -> list[Any]:
        return [each for each in self.battle.fighters.values() if not each.removed]

    @property
    def subject(self) -> Any:
        """Whom a change is about: the one picked, or else whoever is asked."""
        question, known = self._controller.match.question, {each.id: each for each in self.fighters}
        asked = question.fighter if question else None
        return known.get(self.chosen) or known.get(asked or "") or next(iter(self.battle.fighters.values()))

    def refusal(self, amendment: Amendment) -> str:
        """Why it cannot be made now; empty if it can."""
        try:
            self._controller.match.check(self._noted(amendment))
        except ValueError as error:
            return as_sentence(str(error))
        return ""

    def make(self, amendment: Amendment) -> None:
        if why := self.refusal(amendment):
            self._app.notify(why)
            return
        self.chosen, self._app.toast = self.subject.id, ""
        self._controller.amend(self._noted(amendment))
        self.note, self.amending = "", True

    def _noted(self, amendment: Amendment) -> Amendment:
        return amendment.model_copy(update={"note": one_line(self.note)})


def one_line(typed: str) -> str:
    return " ".join(typed.split())


def as_sentence(words: str) -> str:
    return words[0].upper() + words[1:] + "." * (not words.endswith((".", "?")))
