"""Hit points and damage, tallied upward: Bloodied, dead, dying, stabilised and healed."""

from __future__ import annotations

from typing import NamedTuple

from game.core.dice import Dice, Formula
from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, Intent, Option, TheField, roll
from game.core.room import make_room
from game.core.ruleset import Harm, Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.mounts import get_off, rider_of
from game.rules.mythcraft.content import Attribute, Character, Condition
from game.rules.mythcraft.play.action_points import at_price, pay
from game.rules.mythcraft.play.conditions import impose
from game.rules.mythcraft.play.d20 import check, d20_roll
from game.rules.mythcraft.state import Battle, Fighter

FATAL_DEATH_POINTS = 8
STABILISE_APC = 2
STABILISE_DC = 10
_MASSIVE_DAMAGE_POINTS = 4
_CRIPPLING_FALL = 3


class Damage(NamedTuple):
    """What a hit deals to one target."""

    formula: Formula | None
    reduction: int
    luck: int = 0

    def dice(self, *, critical: bool) -> Formula:
        """A critical deals the maximum, the dice again, and LUCK."""
        formula = self.formula or Formula()
        return (
            Formula(formula.added, formula.subtracted, formula.maximum + self.luck) if critical else formula
        )

    def dealt(self, rolled: int) -> int:
        return max(0, max(1, rolled) - self.reduction) if self.formula else 0


def hit_points(character: Character) -> int:
    if character.monster:
        return character.monster.hp
    endurance = character.score(Attribute.END)
    toughness = 0 if endurance == -3 else 2 + endurance // 3
    return character.hp or 10 + character.level * (1 + toughness)


def wound(battle: Battle, target: Fighter, amount: int, how: str, by: Fighter | None = None) -> None:
    was_bloodied = target.bloodied
    target.damage += amount
    battle.reveal(target, "It cries out")
    detail = f"{how}; {target.damage} damage in all, of {target.most_hp} hit points"
    battle.tell(Kind.WOUND, f"{target.name} takes {amount}", detail, by, target, amount=amount)
    if target.down:
        target.stable = False
        gain_death_points(battle, target, 1, "Hurt while down")
    elif not target.hp:
        _fall(battle, target)
    elif target.bloodied and not was_bloodied:
        detail = "Its damage is half its hit points or more"
        battle.tell(Kind.EFFECT, f"{target.name} is Bloodied", detail, target, callout="Bloodied")


def _fall(battle: Battle, fighter: Fighter) -> None:
    if fighter.monster:
        take_out(battle, fighter, Status.DEAD, "Its damage has reached its hit points")
        return
    take_out(battle, fighter, Status.DOWN, "Unconscious and dying")
    if fighter.damage >= 2 * fighter.most_hp:
        gain_death_points(
            battle, fighter, _MASSIVE_DAMAGE_POINTS, "The blow took it to minus its maximum hit points"
        )


def take_out(battle: Battle, fighter: Fighter, status: Status, why: str = "") -> None:
    battle.set_status(fighter, status, why)
    fighter.points = fighter.special_points = 0
    fighter.conditions.clear()
    get_off(battle, rider_of(battle, fighter) or fighter)


def gain_death_points(battle: Battle, hero: Fighter, points: int, why: str) -> None:
    hero.death_points += points
    text = f"{hero.name} has {hero.death_points} of {FATAL_DEATH_POINTS} Death Points"
    battle.tell(Kind.NOTE, text, why, hero)
    if hero.death_points >= FATAL_DEATH_POINTS:
        battle.set_status(hero, Status.DEAD, "Too many Death Points")


def heal(battle: Battle, healer: Fighter, patient: Fighter, amount: int, how: str) -> None:
    """Healing counts from 0 HP, and wakes the unconscious."""
    before = patient.hp
    patient.damage = max(0, patient.most_hp - before - max(1, amount))
    gained = patient.hp - before
    detail = f"{how}; now {patient.hp} of {patient.most_hp} hit points"
    secret = patient.side if patient.hidden else None
    battle.tell(
        Kind.HEAL, f"{patient.name} regains {gained}", detail, healer, patient, amount=gained, only_for=secret
    )
    if patient.down:
        patient.stable = False
        battle.set_status(patient, Status.FIGHTING, "Healing wakes it")
        make_room(battle, patient)
        impose(battle, patient, Condition.PRONE, None)


def suffer(battle: Battle, fighter: Fighter, harm: Harm) -> Flow[None]:
    """A hazard deals 1d6 for each degree of severity, and a fall 1d6 for each level past the first."""
    fall = harm.cause == "fall"
    dice = Dice(harm.severity - fall, 6)
    if dice.number < 1 or fighter.status not in (Status.FIGHTING, Status.DOWN):
        return
    rolled = yield from roll(dice, f"Damage from {harm.cause}", TheField(fighter))
    amount, how = max(0, rolled - fighter.profile.reduction), f"{harm.cause.capitalize()}: {dice} = {rolled}"
    if fighter.profile.reduction:
        how += f", less {fighter.profile.reduction} damage reduction (DR)"
    if fall and harm.severity >= _CRIPPLING_FALL and amount < fighter.hp:
        amount, how = fighter.hp, f"{how}, but so long a fall takes every hit point"
    wound(battle, fighter, amount, how)
    if fall:
        impose(battle, fighter, Condition.PRONE, None)


def dying_allies(battle: Battle, fighter: Fighter) -> list[Fighter]:
    fallen = (ally for ally in battle.fighters.values() if ally.down and not ally.stable)
    return [ally for ally in fallen if not battle.hostile(fighter, ally)]


def _offer_stabilise(battle: Battle, fighter: Fighter) -> Offer:
    dying = [ally for ally in dying_allies(battle, fighter) if battle.gap(fighter, ally) <= 1]
    if not dying:
        return "No ally is dying within reach."
    chance = d20_roll(fighter, Attribute.INT).chance(STABILISE_DC)
    hint = f"Intellect against difficulty {STABILISE_DC} ({chance:.0%}) stops its Death Points from rising."
    options: list[Option] = [
        Option(f"stabilise:{ally.id}", f"Stabilise {ally.name}", Intent.SUPPORT, ally.id, hint=hint)
        for ally in dying
    ]
    return at_price(fighter, STABILISE_APC, *options)


def _stabilise(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    ally = battle.fighters[str(option.target)]
    pay(fighter, option)
    if (yield from check(battle, fighter, Attribute.INT, STABILISE_DC, f"tends {ally.name}")):
        ally.stable = True
        battle.tell(Kind.EFFECT, f"{ally.name} is stable", actor=ally, callout="Stable")


STABILISE = Action(
    Verb("stabilise", "Stabilise", "bandage", "Keep a fallen ally from dying."), _offer_stabilise, _stabilise
)
