"""Close combat: a blow's skill, damage and size before any die. The rule and the forecast share it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from game.core.dice import D10, D20, Formula
from game.core.map.terrain import Cover, Footing, Water
from game.rules.common.modifiers import Modifier
from game.rules.common.mounts import mount_of, rider_of
from game.rules.common.wording import counted
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.characters import Ability, Trait
from game.rules.mythras.content.gear import DamageType, Missile, Quality, SpellEffect, WeaponEffect
from game.rules.mythras.content.ladders import Grade, Size, damage_modifier, die_stepped
from game.rules.mythras.play.cover import IN_THE_OPEN, Obstacle, cover_from
from game.rules.mythras.play.engagement import crowding, levels_above
from game.rules.mythras.play.rolls import Difficulty, Skill
from game.rules.mythras.play.skills import combat_skill, melee_difficulties
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Item

HAFT = Formula.parse("1d3+1")
_BONY_STEPS = {DamageType.BLUNT: 1, DamageType.SLASHING: -1, DamageType.THRUSTING: -2}


class Aim(StrEnum):
    BODY = "body"
    WEAPON = "weapon"
    """All that a weapon which is held off can reach."""
    HOLD = "hold"
    """A grapple, which does no damage."""


@dataclass(frozen=True, slots=True)
class Blow:
    attacker: Fighter
    target: Fighter
    defender: Fighter
    """The target, or its rider."""
    item: Item
    skill: Skill
    damage: Formula
    """The weapon's own dice."""
    modifier: Formula
    size: Size
    effects: tuple[WeaponEffect, ...] = ()
    obstacle: Obstacle = IN_THE_OPEN
    aim: Aim = Aim.BODY
    fire: Formula = Formula()
    halved: tuple[str, ...] = ()
    """Each reason for which the damage is halved."""
    location_roll: Formula = Formula((D20,))
    missile: Missile | None = None
    close_range: bool = False
    uncrowded: Skill | None = None
    """For a shot into a crowd: the skill without that penalty."""
    bystanders: tuple[Fighter, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def total(self) -> Formula:
        return self.damage + self.modifier + self.fire

    @property
    def unarmed(self) -> bool:
        return self.item.weapon.natural

    @property
    def chance_astray(self) -> float:
        """That it hits one of the bystanders."""
        return self.uncrowded.chance() - self.skill.chance() if self.uncrowded else 0.0

    def astray(self, battle: Battle, victim: Fighter) -> Blow:
        """The same blow, falling on someone it was not meant for."""
        hides = IN_THE_OPEN if victim is self.attacker else cover_from(battle, self.attacker, victim)
        hides = IN_THE_OPEN if hides.cover is Cover.FULL else hides
        return replace(
            self, target=victim, defender=victim, obstacle=hides, aim=Aim.BODY, uncrowded=None, bystanders=()
        )


def modifier_of(fighter: Fighter, steps: int = 0) -> Formula:
    printed = fighter.profile.damage_modifier
    return printed if printed and not steps else damage_modifier(fighter.profile.modifier_step + steps)


def against_body(damage: Formula, edge: DamageType, target: Fighter, steps: int = 0) -> Formula:
    return die_stepped(damage, steps + (_BONY_STEPS[edge] if target.profile.has(Ability.BONY) else 0))


def fire_of(
    battle: Battle, attacker: Fighter, target: Fighter, working: SpellEffect, item: str = ""
) -> Formula:
    for enchantment in battle.enchantments:
        if (enchantment.spell.works, enchantment.subject, enchantment.item) == (working, attacker.id, item):
            return Formula() if target.profile.has(Ability.FIREPROOF) else enchantment.spell.damage
    return Formula()


def melee_blow(
    battle: Battle,
    attacker: Fighter,
    target: Fighter,
    item: Item,
    aim: Aim = Aim.BODY,
    difficulties: tuple[Difficulty, ...] = (),
    shifts: tuple[Modifier, ...] = (),
) -> Blow:
    weapon, defender = item.weapon, rider_of(battle, target) or target
    assert weapon.damage is not None
    damage, size, effects, notes = weapon.damage, weapon.size, weapon.effects, []
    if steps := crowding(battle, attacker, weapon, defender):
        damage, size, effects = HAFT, size.shift(-steps), ()
        notes.append(
            f"{defender.name} is inside the {item.name}: only its haft strikes, and it cannot parry."
        )
    if (height := levels_above(battle, attacker, defender)) > 0:
        notes.append(
            f"{defender.name} stands {counted(height, 'level')} lower, so any defence is Hard or worse."
        )
    elif height:
        notes.append(
            f"{defender.name} stands {counted(-height, 'level')} higher: reach counts levels as cells."
        )
    keen = sum(
        battle.enchanted(attacker, spell, item) for spell in (SpellEffect.BLADESHARP, SpellEffect.BLUDGEON)
    )
    hides = cover_from(battle, attacker, target) if aim is not Aim.WEAPON else IN_THE_OPEN
    if hides.cover is Cover.FULL:
        shifts += ((f"through the {hides.name}", 1),)
    hindrances = (*difficulties, *_attack_difficulties(battle, attacker, target))
    rating = combat_skill(battle, attacker, weapon, hindrances, shifts)
    if not target.fighting:
        rating = Skill.graded(rating.name, rating.base, [(Grade.AUTOMATIC, "helpless target")])
    from_the_saddle = (
        attacker.carried_by and not target.carried_by and len(target.body.of_kind(Limb.LEG)) == 2
    )
    return Blow(
        attacker,
        target,
        defender,
        item,
        rating,
        against_body(damage, weapon.edge, target, keen),
        modifier_of(attacker) if weapon.damage_modifier else Formula(),
        size,
        effects,
        hides,
        aim,
        fire_of(battle, attacker, target, SpellEffect.FIREBLADE, item.id),
        halved=("under water",) * (swimming(battle, attacker) and not weapon.natural)
        + ("pulled",) * (attacker.pulls_blows and aim is Aim.BODY),
        location_roll=Formula((D10,), bonus=10) if from_the_saddle else Formula((D20,)),
        notes=tuple(notes),
    )


def charging_blow(battle: Battle, attacker: Fighter, target: Fighter, item: Item) -> Blow:
    """A charge is a grade harder, a size larger and one step stronger; two on four legs."""
    steed = mount_of(battle, attacker)
    lancer = steed and attacker.profile.has(Trait.BEAST_BACK_LANCER)
    blow = melee_blow(battle, attacker, target, item, shifts=() if lancer else (("charging", 1),))
    return replace(blow, modifier=charging_modifier(battle, attacker), size=blow.size.shift(1))


def charging_modifier(battle: Battle, charger: Fighter) -> Formula:
    bodies = (charger, mount_of(battle, charger) or charger)
    return max(
        (modifier_of(each, 2 if each.body.many_legged else 1) for each in bodies), key=lambda m: m.mean
    )


def swooping_blow(battle: Battle, attacker: Fighter, target: Fighter, item: Item) -> Blow:
    blow = melee_blow(battle, attacker, target, item)
    if not attacker.profile.has(Ability.DIVING_STRIKE):
        return blow
    return replace(blow, modifier=modifier_of(attacker, 1), size=blow.size.shift(1))


def counter_blow(battle: Battle, charge: Blow, item: Item) -> Blow:
    """A blow that meets a charge. A set weapon, braced, turns the charger's weight against it."""
    blow = melee_blow(battle, charge.defender, charge.attacker, item)
    if charge.defender.readiness.braced and Quality.SET in item.weapon.traits:
        return replace(blow, modifier=max(blow.modifier, charge.modifier, key=lambda modifier: modifier.mean))
    return blow


def swimming(battle: Battle, fighter: Fighter) -> bool:
    return battle.board[fighter.cell].water is Water.DEEP and not fighter.aloft and not fighter.carried_by


def _attack_difficulties(battle: Battle, attacker: Fighter, target: Fighter) -> Iterator[Difficulty]:
    yield from melee_difficulties(battle, attacker, target)
    if battle.board[attacker.cell].footing is Footing.CRAMPED:
        yield Grade.HARD, "cramped"
