"""A Mythus table, with words for its Declaration and its blows."""

from tests.support.table import Table, fighter_id

MISS = 98
NON_VITAL = 1


class Fight(Table):
    def __init__(self, diagram, fighters, waiters_roll=1, **scenario):
        """Whoever declares a Wait rolls `waiters_roll` for initiative, without the test being asked."""
        super().__init__("mythus", diagram, fighters, **scenario)
        self.waiters_roll = waiters_roll

    def roll(self, *totals):
        for total in totals:
            super().roll(total)
            self.roll_for_waiters()
        return self

    def roll_for_waiters(self):
        while self.question and self.question.prompt.endswith("initiative"):
            if not self.battle.fighters[self.question.fighter].next_act.waits:
                break
            super().roll(self.waiters_roll)
        return self

    def asks(self, letter, kind):
        return (self.question.fighter, self.question.kind) == (fighter_id(letter), kind)

    def order(self, verb, target=None, cell=None):
        """Choose an option, and leave its details to the suggestion."""
        return self.choose(verb, target, cell).details().roll_for_waiters()

    def details(self):
        while self.question and self.question.role == "detail":
            self.timeline.answer(self.vantage.suggest().id)
        return self

    def declare(self, *verbs):
        for verb in verbs:
            self.order(verb)
        return self

    def stance(self, shift):
        return self.choose("offensive" if shift > 0 else "defensive").choose(f"stance:{shift:+}")

    def fac(self, verb="attack", target=None):
        return round(100 * self.vantage.forecast(self.find(verb, target)).chance("hit"))

    def strip(self, side="blue"):
        return [
            (slot.fighter or slot.label, slot.note) for slot in self.rules.panels.order(self.battle, side)
        ]

    def events(self, *kinds):
        return [e for step in self.timeline.steps for e in step.events if not kinds or e.kind in kinds]

    def blows(self, letter):
        return sum(event.actor == fighter_id(letter) for event in self.events("strike"))

    def flail(self):
        """To the end of this turn, everyone attacks whenever it can, and misses."""
        turn = self.battle.round
        while self.battle.round == turn:
            if self.question.rolls:
                self.roll(MISS)
            else:
                self.order("attack" if self.offered("attack") else "wait")
        return self


def duel(blue="duellist", red="knight", **scenario):
    """Two neighbours, face to face: `A` and `b`."""
    return Fight("......\n..Ab..\n......", {"A": blue, "b": red}, **scenario)


def changed(profile, **fields):
    return {"is": profile, "with": fields}


def hurt(profile, damage):
    return {"is": profile, "wear": {"damage": damage}}
