"""The six defences, what raises and lowers them against one strike, and the Defend and Dodge actions."""

from __future__ import annotations

from typing import NamedTuple

from game.core.dice import Formula
from game.core.events import Kind
from game.core.questions import Decision, Flow, Intent, Option, Role, done
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.modifiers import Modifiers
from game.rules.common.wording import counted
from game.rules.mythcraft.content import Attribute, Condition, Defence, Strike
from game.rules.mythcraft.play.action_points import at_price, pay, price_of, reactive_points
from game.rules.mythcraft.play.conditions import MARKERS, impose
from game.rules.mythcraft.state import Battle, Fighter

BASE_DEFENCE = 10
PROTECTION = 2
SHIELD = 1
DEFEND_APC = 2
DODGE_APC = 1
DODGE_BONUS = 2

DODGE = Decision[None]("dodge", Role.REACTION)

_DEFENDED_BY = {
    Defence.REF: Attribute.DEX,
    Defence.FORT: Attribute.END,
    Defence.ANT: Attribute.AWR,
    Defence.LOG: Attribute.INT,
    Defence.WILL: Attribute.CHA,
}


class Guard(NamedTuple):
    """The defence that one strike has to meet."""

    against: Defence
    base: int
    modifiers: Modifiers

    @property
    def total(self) -> int:
        return self.base + self.modifiers.total

    def __str__(self) -> str:
        return f"{self.against.label} {self.total}" + (
            f" ({self.base}{self.modifiers})" if self.modifiers.terms else ""
        )


def shielded(fighter: Fighter) -> bool:
    return fighter.profile.shield and not fighter.weapon.two_handed


def defence(fighter: Fighter, which: Defence) -> int:
    """The figure on its sheet, before conditions and cover."""
    character, armour = fighter.profile, fighter.profile.armour
    if which in character.defences:
        return character.defences[which]
    if which is not Defence.AR:
        worn = armour.defences.get(which, 0) if armour else 0
        return BASE_DEFENCE + fighter.score(_DEFENDED_BY[which]) + worn
    if character.monster:
        return character.monster.ar
    return (armour.ar if armour else BASE_DEFENCE) + SHIELD * shielded(fighter)


def protection(fighter: Fighter, which: Defence) -> int:
    return PROTECTION if which.physical and fighter.has(Condition.PROTECTED) else 0


def guard_against(strike: Strike, target: Fighter, cover: int = 0) -> Guard:
    against, character = strike.against, target.profile
    terms = [("Protected", protection(target, against)), ("cover", cover * against.physical)]
    if strike.type and strike.type in character.vulnerable:
        terms.append((f"vulnerable to {strike.type}", -character.vulnerable[strike.type]))
    elif strike.type:
        worn = character.armour.resist.get(strike.type, 0) if character.armour else 0
        terms.append((f"resists {strike.type}", worn + character.resist.get(strike.type, 0)))
    return Guard(against, defence(target, against), Modifiers(*terms))


def can_dodge(battle: Battle, fighter: Fighter) -> bool:
    return battle.acting != fighter.id and reactive_points(fighter) >= DODGE_APC


def dodges(battle: Battle, target: Fighter, guard: Guard, damage: Formula | None) -> Flow[bool]:
    saved = f"+{DODGE_BONUS} to your defence turns this hit into a miss."
    suffered = f"Suffer {damage} and keep your {counted(target.points, 'reactive action point')}."
    options: list[Option[None]] = [
        Option("dodge", "Dodge", Intent.DEFEND, price=price_of(target, DODGE_APC), hint=saved),
        Option("take-the-hit", "Take the hit", Intent.PASS, hint=suffered),
    ]
    choice = yield from DODGE.ask(target, f"{target.name} is barely hit. Dodge?", options)
    if choice.intent is Intent.PASS:
        return False
    pay(target, choice)
    detail = f"{DODGE_APC} reactive action point (AP) raises its defence to {guard.total + DODGE_BONUS}"
    battle.tell(Kind.DODGE, f"{target.name} dodges", detail, target, callout="Dodged")
    return True


def _offer_defend(battle: Battle, fighter: Fighter) -> Offer:
    if fighter.has(Condition.PROTECTED):
        return f"{fighter.name} is already Protected."
    hint = f"Protected until your next turn: {MARKERS[Condition.PROTECTED].hint}"
    return at_price(fighter, DEFEND_APC, Option("defend", "Defend", Intent.DEFEND, hint=hint))


def _defend(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    pay(fighter, option)
    battle.tell(Kind.NOTE, f"{fighter.name} defends", option.cost, fighter)
    impose(battle, fighter, Condition.PROTECTED, fighter)
    return done()


DEFEND = Action(
    Verb("defend", "Defend", "shield", "Be Protected until your next turn.", slot=5),
    _offer_defend,
    _defend,
)
