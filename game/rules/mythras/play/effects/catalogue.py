"""How a special effect is declared: who may pick it, what it needs, how it is resisted and when it acts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, Flag, auto

from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow
from game.rules.mythras.content.characters import SkillName
from game.rules.mythras.content.gear import WeaponEffect
from game.rules.mythras.content.ladders import Size
from game.rules.mythras.play.checks import resisting_cut, resists
from game.rules.mythras.play.engagement import size_against
from game.rules.mythras.play.exchange import Pick
from game.rules.mythras.play.rolls import Skill, chance_to_withstand
from game.rules.mythras.play.skills import best_skill
from game.rules.mythras.state.battle import Battle

Need = Callable[[Pick], object]
Rule = Callable[[Pick], Flow[None] | None]
Resistance = Callable[[Pick], Skill]
ON_WEAPON_OR_RANGE = (
    *("circumvent-parry", "damage-weapon", "disarm-opponent", "enhance-parry", "force-failure"),
    *("maximize-damage", "pin-weapon", "slip-free", "take-weapon"),
    *("close-range", "open-range", "withdraw"),
)
"""All that one who is held off may pick."""
_ON_THE_BODY = (
    "bash",
    "bypass-armor",
    "choose-location",
    "entangle",
    "kill-silently",
    "marksman",
    "scar-foe",
    "sunder",
)


class Who(Flag):
    ATTACKER = auto()
    DEFENDER = auto()
    EITHER = ATTACKER | DEFENDER


class When(Enum):
    AT_ONCE = auto()
    """As it is picked, since it bears on what else may be."""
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
    """What it does. {me}, {foe}, {victim} and {weapon} are filled in from the pick."""
    needs: tuple[Need, ...] = ()
    when: When = When.AFTER_DAMAGE
    resistance: Resistance | None = None
    stacks: bool = False
    basic: bool = False
    """On the short list for newcomers."""
    rule: Rule | None = None
    """None for an effect that another rule, such as the damage roll, looks for itself."""

    @property
    def name(self) -> str:
        return self.id.replace("-", " ").title()

    def __call__(self, rule: Rule) -> Rule:
        """Used as a decorator, give the effect its rule."""
        EFFECTS[self.id] = replace(self, rule=rule)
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


def in_play(battle: Battle) -> list[Effect]:
    """The effects that this table uses, by name."""
    return [
        EFFECTS[name] for name in sorted(EFFECTS) if EFFECTS[name].basic or not battle.table.short_effect_list
    ]


def by_skill(*names: SkillName) -> Resistance:
    return lambda pick: best_skill(pick.battle, pick.victim, *names)


def _forced(pick: Pick) -> bool:
    """Force Failure pairs with the first resisted effect that its side picked."""
    own = [other for other in pick.exchange.picks if other.attacking == pick.attacking]
    resisted = [other for other in own if EFFECTS[other.effect].resistance]
    return resisted[:1] == [pick] and any(other.effect == "force-failure" for other in own)


def takes_hold(pick: Pick, purpose: str, *, grave: bool = False) -> Flow[bool]:
    """The victim's roll to resist. `purpose` completes "tries to ..."."""
    battle, victim, resistance = pick.battle, pick.victim, EFFECTS[pick.effect].resistance
    assert resistance
    if victim.status not in (Status.FIGHTING, Status.DOWN):
        return False
    if pick.irresistible or _forced(pick):
        why = "a prepared counter" if pick.irresistible else "Force Failure"
        battle.tell(Kind.NOTE, f"{victim.name} fails to {purpose}", f"no roll against {why}", victim)
        return True
    return not (yield from resists(battle, victim, resistance(pick), pick.check, purpose, grave=grave))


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


def small_weapon(pick: Pick) -> bool:
    return size_against(pick.battle, pick.chooser, pick.blow.item.weapon, pick.foe) is Size.SMALL


def strikes_body(pick: Pick) -> bool:
    return pick.exchange.strikes_body


def weapon_can(effect: WeaponEffect) -> Need:
    return lambda pick: pick.exchange.strikes_body and effect in pick.blow.effects


def damaging(pick: Pick) -> bool:
    """It was an attack that would have done damage, not a leap."""
    return not pick.exchange.harmless


def damage_not_shaped(pick: Pick) -> bool:
    """Nothing picked so far counts on the blow reaching the body."""
    return not any(
        other.effect in _ON_THE_BODY or EFFECTS[other.effect].when is When.AFTER_INJURY
        for other in pick.exchange.picks
    )


def counterable(battle: Battle) -> list[str]:
    return [effect.id for effect in in_play(battle) if effect.id != "prepare-counter"]
