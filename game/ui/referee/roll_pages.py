"""The pages for an easier or harder roll, and for a skill roll."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import Any

from game.core.amendments.rolls import LARGEST_RATING, LARGEST_TARGET, LEAST_RATING, MOST_STEPS, Ease, Roll
from game.ui import theme
from game.ui.referee.desk import Desk, one_line
from game.ui.referee.form import Form, whole
from game.ui.referee.page import Page

_OTHER = ""


class EasePage(Page):
    title, icon = "Ease", "scale-balance"

    def draw(self, form: Form) -> None:
        fighter = self.desk.subject
        form.say(f"For the next roll only. Each step is {self.desk.rules.step_of_ease}.")
        for word, way in (("Easier", 1), ("Harder", -1)):
            form.chips(
                form.chip_for(
                    f"ease:{way * steps}",
                    f"{word} {steps}",
                    Ease(fighter=fighter.id, steps=way * steps),
                    on=fighter.ease == way * steps,
                )
                for steps in range(1, MOST_STEPS + 1)
            )
        usual = Ease(fighter=fighter.id, steps=0)
        form.chips([form.chip_for("ease:0", "As usual", usual, on=not fighter.ease)], columns=1)


@dataclass
class _SkillChoice:
    """One roller's skill: from its sheet, or else typed in with a rating."""

    who: str
    """What its controls' names begin with."""
    skill: str | None = None
    name: str = ""
    rating: str = ""

    def draw(self, form: Form, skills: dict[str, int]) -> tuple[str, int | None]:
        """Returns the skill, and its rating unless that is the sheet's."""
        skill = (
            self.skill if self.skill is not None and self.skill in (*skills, _OTHER) else next(iter(skills))
        )
        labels = {name: f"{name} {rating}" for name, rating in skills.items()} | {_OTHER: "Another…"}
        form.box("Skill", labels, skill, partial(setattr, self, "skill"), f"{self.who} skill")
        if skill != _OTHER:
            return skill, None
        form.words("Name", self.name, partial(setattr, self, "name"), "Such as Lore", f"{self.who} name")
        form.number("Rating", self.rating, "0", partial(setattr, self, "rating"), f"{self.who} rating")
        return one_line(self.name), whole(self.rating, LEAST_RATING, LARGEST_RATING) or 0


class RollPage(Page):
    title, icon = "Roll", "dice-multiple"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._own, self._rivals = _SkillChoice("own"), _SkillChoice("rival")
        self.target, self.opposed, self._rival = "", False, ""

    def draw(self, form: Form) -> None:
        rules, fighter = self.desk.rules, self.desk.subject
        skill, rating = self._own.draw(form, dict(rules.skills(fighter)))
        fields: dict[str, Any] = {}
        if rules.usual_target and not self.opposed:
            form.number("Target", self.target, str(rules.usual_target), self.setter("target"))
            fields["target"] = whole(self.target, 1, LARGEST_TARGET)
        rival = self.rival if self.opposed else None
        form.switch("Opposed", self.opposed, partial(self.setter("opposed"), not self.opposed))
        if rival:
            form.say(f"By {rival.name}. Click another fighter to change that.", theme.TEXT)
            theirs, their_rating = self._rivals.draw(form, dict(rules.skills(rival)))
            fields |= {"against": rival.id, "against_skill": theirs, "against_rating": their_rating}
        form.buttons(("Roll", self.icon, Roll(fighter=fighter.id, skill=skill, rating=rating, **fields)))

    @property
    def rival(self) -> Any:
        """The one picked, or else the nearest foe."""
        battle, fighter = self.desk.battle, self.desk.subject
        others = [each for each in self.desk.fighters if each.fighting and each is not fighter]
        return min(
            others,
            key=lambda f: (f.id != self._rival, not battle.hostile(fighter, f), battle.gap(fighter, f)),
            default=None,
        )

    @property
    def picked(self) -> str:
        return str(self.rival.id) if self.opposed and self.rival else super().picked

    def pick(self, fighter: str) -> None:
        if self.opposed and fighter != self.desk.subject.id:
            self._rival = fighter
        else:
            super().pick(fighter)
