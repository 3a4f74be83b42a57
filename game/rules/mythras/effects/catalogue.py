"""How a special effect is declared: who may pick it, what it needs, how it is resisted and when it acts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, Flag, auto

from game.core.questions import Flow
from game.rules.mythras.characters import SkillName
from game.rules.mythras.checks import resisting_cut, resists
from game.rules.mythras.exchange import Pick
from game.rules.mythras.gear import WeaponEffect
from game.rules.mythras.rolls import Skill, chance_to_withstand
from game.rules.mythras.skills import best_skill

Need = Callable[[Pick], object]
Rule = Callable[[Pick], Flow[None] | None]
Resistance = Callable[[Pick], Skill]


class Who(Flag):
    ATTACKER = auto()
    DEFENDER = auto()
    EITHER = ATTACKER | DEFENDER


class When(Enum):
    BEFORE_DAMAGE = auto()
    AFTER_DAMAGE = auto()
    AFTER_INJURY = auto()
    """Only if hit points were lost."""
    LAST = auto()
    """After wounds are rolled for."""


@dataclass(frozen=True)
class Effect:
    id: str
    who: Who
    hint: str
    """What it does. {foe} and {weapon} stand for the foe and the weapon in the foe's hand."""
    needs: tuple[Need, ...] = ()
    when: When = When.AFTER_DAMAGE
    resistance: Resistance | None = None
    stacks: bool = False
    basic: bool = False
    """On the short list for newcomers."""
    rule: Rule | None = None
    """None for an effect that the damage roll looks for itself."""

    @property
    def name(self) -> str:
        return self.id.replace("-", " ").title()

    def __call__(self, rule: Rule) -> Rule:
        """Used as a decorator, give the effect its rule."""
        EFFECTS[self.id] = Effect(**{**vars(self), "rule": rule})
        return rule


EFFECTS: dict[str, Effect] = {}


def special_effect(
    name: str,
    who: Who,
    hint: str,
    *needs: Need,
    when: When = When.AFTER_DAMAGE,
    resistance: Resistance | None = None,
    stacks: bool = False,
    basic: bool = False,
) -> Effect:
    EFFECTS[name] = Effect(name, who, hint, needs, when, resistance, stacks, basic)
    return EFFECTS[name]


def by_skill(*names: SkillName) -> Resistance:
    return lambda pick: best_skill(pick.fight, pick.victim, *names)


def unresistable(pick: Pick) -> bool:
    """Force Failure pairs with the first resisted effect that was picked."""
    resisted = [other for other in pick.exchange.picks if EFFECTS[other.effect].resistance]
    return pick.irresistible or (bool(pick.exchange.times("force-failure")) and resisted[:1] == [pick])


def takes_hold(pick: Pick, purpose: str, *, grave: bool = False) -> Flow[bool]:
    """The victim's roll to resist. `purpose` completes "tries to ..."."""
    resistance = EFFECTS[pick.effect].resistance
    assert resistance
    if unresistable(pick):
        return True
    return not (
        yield from resists(pick.fight, pick.victim, resistance(pick), pick.check, purpose, grave=grave)
    )


def chance_to_take_hold(pick: Pick) -> float:
    resistance = EFFECTS[pick.effect].resistance
    if resistance is None or pick.irresistible:
        return 1.0
    return 1 - chance_to_withstand(resistance(pick), pick.check, resisting_cut(pick.check))


# What effects commonly need


def critical(pick: Pick) -> bool:
    return pick.critical


def foe_fumbled(pick: Pick) -> bool:
    return pick.foe_fumbled


def in_melee(pick: Pick) -> bool:
    return pick.blow.missile is None and pick.foe.id in pick.chooser.engaged


def ranged(pick: Pick) -> bool:
    return pick.blow.missile is not None


def unarmed(pick: Pick) -> bool:
    return pick.blow.unarmed


def strikes_body(pick: Pick) -> bool:
    return pick.exchange.strikes_body


def weapon_can(effect: WeaponEffect) -> Need:
    return lambda pick: pick.exchange.strikes_body and effect in pick.blow.effects


def damage_not_shaped(pick: Pick) -> bool:
    """Nothing picked so far counts on the blow reaching the body."""
    return not any(
        other.effect
        in ("choose-location", "marksman", "bypass-armor", "sunder", "impale", "entangle", "bash")
        or EFFECTS[other.effect].when is When.AFTER_INJURY
        for other in pick.exchange.picks
    )
