"""Small Mythras fights between plain people, ready at the first turn.

A plain person has 3 action points, no damage modifier, no armour and no luck; SIZ 13; 60% in a style with
whatever it carries and 50% in all else; and 5 hit points in the head and legs, 6 in the abdomen, 7 in the
chest and 4 in the arms.
"""

from game.core.content import slug
from game.core.questions import Role
from tests.support.table import Table, fighter_id

SKILLS = ("athletics", "brawn", "endurance", "evade", "first-aid", "perception", "unarmed", "willpower")
PLAIN = {
    "stats": {"STR": 12, "CON": 12, "SIZ": 13, "DEX": 12, "INT": 13, "POW": 11, "CHA": 11},
    "skills": dict.fromkeys(SKILLS, 50),
    "luck_points": 0,
}


def person(*weapons, skill=60, traits=(), **changes):
    """A plain person with these weapons. `changes` are fields of a profile, such as `natural_armor=3`."""
    style = {"Style": {"skill": skill, "traits": list(traits)}}
    return {"is": "plain", "with": {"weapons": [slug(name) for name in weapons], "styles": style, **changes}}


def skirmish(diagram, order=None, scenario=None, **fighters):
    """Each letter is a `person(...)` or the name of its one weapon. They act in `order`, or as given."""
    specs = {letter: person(spec) if isinstance(spec, str) else spec for letter, spec in fighters.items()}
    scenario = dict(scenario or {})
    content = scenario.pop("content", {})
    content = {**content, "fighters": {"plain": PLAIN, **content.get("fighters", {})}}
    return Skirmish("mythras", diagram, specs, content=content, **scenario).open(order or "".join(fighters))


def duel(attacker="broadsword", defender="broadsword", diagram="....Ad....", **scenario):
    """`A` is about to act, and `d` comes next."""
    return skirmish(diagram, scenario=scenario, A=attacker, d=defender)


class Skirmish(Table):
    def open(self, order):
        """Fail any roll to sense an ambush, and settle initiative with no ties."""
        while self.question.rolls:
            self.roll(90 if "sense" in self.question.prompt else min(10, self.question.rolls.totals[-1]))
        for place, letter in enumerate(order):
            self[letter].initiative = 30 - place
        self.battle.turn, self.battle.tied = None, ()
        return self.restart_step()

    def turn_of(self, letter):
        """Give this fighter the turn, whoever was next."""
        self.battle.turn, self.battle.tied, self.battle.used_free = fighter_id(letter), (), ()
        return self.restart_step()

    def play(self, *answers):
        """Numbers are dice, and words are options. Details that go unnamed take the suggestion."""
        for answer in answers:
            if isinstance(answer, int):
                self.skip_details().roll(answer)
            else:
                self.skip_details(unless=answer).choose(answer)
        return self

    def skip_details(self, unless=None):
        while self.question and self.question.role is Role.DETAIL and not (unless and self.offered(unless)):
            self.timeline.answer(self.vantage.suggest().id)
        return self

    def attack(self, roll, parry=None, evade=None, effects=(), damage=None, location=None, target=None):
        """Play an attack as far as it is told. A defender with no roll to make does not defend."""
        self.choose("attack", target).play(roll)
        if self.question and self.question.kind == "defense":
            self.play(*(("parry", parry) if parry else ("evade", evade) if evade else ("no-defense",)))
        self.play(*effects)
        if damage is not None:
            self.play(*(damage if isinstance(damage, tuple) else (damage,)))
        return self.strike(location) if location else self

    def strike(self, location):
        """Roll this hit location on whoever is being hit."""
        names = {fighter.name: fighter for fighter in self.battle.fighters.values()}
        victim = names[self.skip_details().question.prompt.removeprefix("Hit location on ")]
        return self.roll(victim.body.locations[slug(location)].roll[0])

    def next_round(self):
        """Spend everyone's points."""
        for fighter in self.battle.fighters.values():
            fighter.points = 0
        self.battle.turn = None
        return self.restart_step()

    def lost(self, letter, location):
        return self[letter].injuries.lost.get(slug(location), 0)

    def held(self, letter):
        return [item.name for item in self[letter].items if item.arms]

    def range(self, letter, other):
        """The range at which two are engaged, such as "Long"; None if they are not."""
        distance = self[letter].engaged.get(fighter_id(other))
        return None if distance is None else str(distance)

    def ids(self, verb=None):
        return [option.id for option in self.offered(verb)]
