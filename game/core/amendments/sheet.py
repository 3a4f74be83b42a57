"""Amendments to a fighter's sheet: its hurts, conditions and points."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import StrictBool

from game.core.amendments.base import Amount, BaseAmendment, arrived, fighting, named, need, present
from game.core.battle import Battle
from game.core.content import slug, unknown
from game.core.fighter import Fighter, Status
from game.core.questions import Flow, done
from game.core.refereeing import Affliction, Pool


class _ByLocation(BaseAmendment):
    fighter: str
    amount: Amount
    part: str | None = None

    def _part(self, battle: Battle[Any]) -> str:
        if not self.part:
            return ""
        rules = battle.setup.rules
        parts = list(rules.refereeing.parts(named(battle, self.fighter)))
        need(parts, f'unknown part "{self.part[:100]}". {rules.title} keeps no count by location')
        need(slug(self.part) in parts, unknown("part", self.part, parts))
        return slug(self.part)

    def _announce(self, battle: Battle[Any], fighter: Fighter, done_to: str) -> None:
        where = f" in the {self._part(battle).replace('-', ' ')}" if self.part else ""
        self.announce(battle, f"{fighter.name} is {done_to} for {self.amount}{where}", fighter)


class Hurt(_ByLocation):
    change: Literal["hurt"] = "hurt"

    def check(self, battle: Battle[Any]) -> None:
        fighter = present(battle, self.fighter)
        need(not fighter.dead, f"{fighter.name} is dead")
        self._part(battle)

    def play(self, battle: Battle[Any]) -> Flow[None]:
        fighter = named(battle, self.fighter)
        self._announce(battle, fighter, "hurt")
        return battle.setup.rules.refereeing.hurt(battle, fighter, self.amount, self._part(battle))


class Heal(_ByLocation):
    """It brings back the fallen, and even the dead, once their hurts allow."""

    change: Literal["heal"] = "heal"

    def check(self, battle: Battle[Any]) -> None:
        arrived(battle, self.fighter)
        self._part(battle)

    def play(self, battle: Battle[Any]) -> Flow[None]:
        fighter, rules = named(battle, self.fighter), battle.setup.rules.refereeing
        self._announce(battle, fighter, "healed")
        beaten = fighter.down or fighter.dead or rules.unfit(battle, fighter)
        rules.heal(battle, fighter, self.amount, self._part(battle))
        if beaten and not fighter.fighting and not rules.unfit(battle, fighter):
            rules.rouse(battle, fighter)
        return done()


def _surrender(battle: Battle[Any], fighter: Fighter, on: bool) -> None:
    rules = battle.setup.rules.refereeing
    if on:
        rules.put_out(battle, fighter, Status.SURRENDERED)
    else:
        rules.rouse(battle, fighter)


_SURRENDERED = Affliction[Any, Any]("surrendered", lambda f: f.status is Status.SURRENDERED, _surrender)


def afflictions(battle: Battle[Any]) -> dict[str, Affliction[Any, Any]]:
    return {each.id: each for each in (*battle.setup.rules.refereeing.conditions, _SURRENDERED)}


class Condition(BaseAmendment):
    change: Literal["condition"] = "condition"
    fighter: str
    condition: str
    on: StrictBool = True

    def check(self, battle: Battle[Any]) -> None:
        known = afflictions(battle)
        need(slug(self.condition) in known, unknown("condition", self.condition, list(known)))
        fighter, affliction = (fighting if self.on else present)(battle, self.fighter), self._of(battle)
        need(self.on or affliction.holds(fighter), f"{fighter.name} is not {self._word}")
        if why := affliction.bar(fighter, self.on):
            raise ValueError(why)
        if affliction is _SURRENDERED and not self.on:
            unfit = battle.setup.rules.refereeing.unfit(battle, fighter)
            need(not unfit, f"{fighter.name} must be healed to fight on")

    def play(self, battle: Battle[Any]) -> Flow[None]:
        fighter = named(battle, self.fighter)
        self.announce(battle, f"{fighter.name} is {'' if self.on else 'no longer '}{self._word}", fighter)
        self._of(battle).put(battle, fighter, self.on)
        return done()

    @property
    def _word(self) -> str:
        return slug(self.condition).replace("-", " ")

    def _of(self, battle: Battle[Any]) -> Affliction[Any, Any]:
        return afflictions(battle)[slug(self.condition)]


class Restore(BaseAmendment):
    """Gives back points, luck or whatever else is spent, up to the fighter's full share."""

    change: Literal["restore"] = "restore"
    fighter: str
    pool: str = "points"
    amount: Amount = 1

    def check(self, battle: Battle[Any]) -> None:
        fighter, pool = fighting(battle, self.fighter), self._pool(battle)
        need(pool.now < pool.most, f"{fighter.name} has no {pool.label.lower()} to be given back")

    def play(self, battle: Battle[Any]) -> Flow[None]:
        fighter, pool = named(battle, self.fighter), self._pool(battle)
        now = min(pool.most, pool.now + self.amount)
        news = f"{fighter.name} gets back {now - pool.now} ({pool.label.lower()}: {now} of {pool.most})"
        self.announce(battle, news, fighter)
        pool.put(now)
        return done()

    def _pool(self, battle: Battle[Any]) -> Pool:
        pools = {p.id: p for p in battle.setup.rules.refereeing.pools(battle, named(battle, self.fighter))}
        need(slug(self.pool) in pools, unknown("pool", self.pool, list(pools)))
        return pools[slug(self.pool)]


class Spend(BaseAmendment):
    """One action, on what the note says."""

    change: Literal["spend"] = "spend"
    fighter: str

    def check(self, battle: Battle[Any]) -> None:
        fighter = fighting(battle, self.fighter)
        able = battle.setup.rules.refereeing.can_spend(battle, fighter)
        need(able, f"{fighter.name} has no action to spend now")
        need(self.note, "a note must say what the action is spent on")

    def play(self, battle: Battle[Any]) -> Flow[None]:
        fighter = named(battle, self.fighter)
        self.announce(battle, f"{fighter.name} spends an action", fighter)
        battle.setup.rules.refereeing.spend(battle, fighter)
        return done()
