"""The pages for a fighter's hurts, conditions and points."""

from __future__ import annotations

from game.core.amendments.base import LARGEST_AMOUNT
from game.core.amendments.sheet import Condition, Heal, Hurt, Restore, Spend, afflictions
from game.ui.referee.desk import Desk
from game.ui.referee.form import Form, titled, whole
from game.ui.referee.page import Page


class WoundsPage(Page):
    title, icon = "Wounds", "bandage"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.amount = self.part = ""

    def draw(self, form: Form) -> None:
        fighter, parts = self.desk.subject.id, self.desk.rules.parts(self.desk.subject)
        part = self.part if self.part in parts else ""
        form.number("Amount", self.amount, "1", self.setter("amount"))
        if parts:
            form.choices(
                "part", {"": "Any"} | {each: titled(each) for each in parts}, part, self.setter("part")
            )
        amount = whole(self.amount, 1, LARGEST_AMOUNT) or 1
        form.buttons(
            (f"Hurt {amount}", "water", Hurt(fighter=fighter, amount=amount, part=part or None)),
            (f"Heal {amount}", "heart-plus", Heal(fighter=fighter, amount=amount, part=part or None)),
        )
        form.say(
            "It goes past armour." + " With Any, a hurt is rolled for and the worst is healed." * bool(parts)
        )


class ConditionsPage(Page):
    title, icon = "Condition", "head-alert"

    def draw(self, form: Form) -> None:
        fighter, chips = self.desk.subject, []
        for name, affliction in afflictions(self.desk.battle).items():
            holds = bool(affliction.holds(fighter))
            if holds or not affliction.bar(fighter, True):
                flip = Condition(fighter=fighter.id, condition=name, on=not holds)
                chips.append(form.chip_for(f"condition:{name}", titled(name), flip, on=holds))
            if holds and affliction.stacks:
                more = Condition(fighter=fighter.id, condition=name)
                chips.append(form.chip_for(f"worse:{name}", f"More {name}", more))
        form.chips(chips)
        form.say("Click to set or to clear.")


class PointsPage(Page):
    title, icon = "Points", "plus-circle-multiple"

    def draw(self, form: Form) -> None:
        fighter = self.desk.subject
        form.heading("Give one back")
        form.chips(
            (
                form.chip_for(
                    f"restore:{pool.id}",
                    f"{pool.label} {pool.now}/{pool.most}",
                    Restore(fighter=fighter.id, pool=pool.id),
                )
                for pool in self.desk.rules.pools(self.desk.battle, fighter)
            ),
            columns=2,
        )
        form.heading("Something that the rules do not list")
        form.say("Write what it is as the note. Call a roll first, if it needs one.")
        form.buttons(("Spend an action", "timer-sand", Spend(fighter=fighter.id)))
