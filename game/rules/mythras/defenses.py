"""Parrying and evading."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.map.grid import Arc
from game.core.map.terrain import Footing
from game.rules.common.movement import taken
from game.rules.mythras.arms import blocking_size, melee_items
from game.rules.mythras.blows import Blow
from game.rules.mythras.characters import Ability, SkillName, Trait
from game.rules.mythras.engagement import crowding
from game.rules.mythras.gear import Quality
from game.rules.mythras.ladders import Grade, Size, divide
from game.rules.mythras.rolls import Situation, Skill
from game.rules.mythras.skills import can_react, combat_skill, has_point, melee_situations, skill
from game.rules.mythras.state import Fight, Grasp, Hold, Item, Posture, Warrior


@dataclass(frozen=True, slots=True)
class Defense:
    skill: Skill
    item: Item | None = None
    """What parries; None for an evasion."""
    shortfall: int = 0
    """How many sizes smaller than the attack the parry counts."""
    falls: bool = False


def after_block(damage: int, shortfall: int) -> int:
    """What passes a successful parry or a ward: nothing, half or all."""
    return 0 if shortfall <= 0 else divide(damage, 2) if shortfall == 1 else damage


def stops(shortfall: int) -> str:
    return "all" if shortfall <= 0 else "half" if shortfall == 1 else "none"


def shortfall(blow: Blow, blocker: Item, size: Size) -> int:
    attack = blow.size
    if Quality.ENTRAPPING in blocker.weapon.traits:
        attack = attack.shift(-1)
    if Quality.FLEXIBLE in blow.item.weapon.traits and blocker.weapon.shield:
        size = size.shift(-1)
    return attack - size


def from_behind(fight: Fight, defender: Warrior, attacker: Warrior) -> bool:
    if defender.size > 1 or attacker.size > 1:
        nearest = min(fight.cells(attacker), key=lambda cell: fight.board.grid.span(cell, defender.cell))
        origin = min(fight.cells(defender), key=lambda cell: fight.board.grid.span(cell, nearest))
        return fight.board.grid.arc(origin, defender.facing, nearest) is Arc.BACK
    return fight.board.grid.arc(defender.cell, defender.facing, attacker.cell) is Arc.BACK


def parries(fight: Fight, blow: Blow) -> list[Defense]:
    """Each parry that the defender could try if it had a point, the best first."""
    defender, situations = blow.defender, list(_situations(fight, blow))
    cautious = defender.profile.has(Trait.DEFENSIVE_MINDED) and not defender.attacked
    found = []
    for item in melee_items(defender):
        if _can_parry(fight, blow, item):
            rating = combat_skill(fight, defender, item.weapon, situations)
            size = blocking_size(defender, item).shift(cautious)
            found.append(Defense(rating, item, shortfall(blow, item, size)))

    def worth(parry: Defense) -> tuple[float, bool, bool]:
        assert parry.item
        warding = defender.ward is not None and defender.ward.item == parry.item.id
        return (
            parry.skill.value * (3 - after_block(2, parry.shortfall)),
            not warding,
            parry.item.weapon.shield,
        )

    return sorted((parry for parry in found if parry.skill.possible), key=worth, reverse=True)


def _can_parry(fight: Fight, blow: Blow, item: Item) -> bool:
    weapon, profile = item.weapon, blow.defender.profile
    if blow.missile:
        return weapon.shield
    if Quality.NO_PARRY in weapon.traits or Quality.MOUNT in weapon.traits:
        return False
    if weapon.natural and profile.has(Ability.BEAST):
        return profile.has(Ability.FORMIDABLE_NATURAL_WEAPONS)
    return not crowding(fight, blow.defender, weapon, blow.attacker)


def evasion(fight: Fight, blow: Blow) -> Defense | None:
    defender = blow.defender
    if any(hold.grasp in (Grasp.GRAPPLE, Grasp.BENEATH) for hold in defender.holds):
        return None
    situations = list(_situations(fight, blow))
    if _cornered(fight, defender):
        situations.append((Grade.HARD, "no room"))
    if any(hold.grasp is Grasp.ENTANGLE and not _on_the_body(defender, hold) for hold in defender.holds):
        situations.append((Grade.HARD, "entangled"))
    name = _dodging_skill(blow)
    daring = defender.profile.has(Trait.DAREDEVIL) and not blow.missile and not defender.carried_by
    rating = skill(fight, defender, name, situations)
    falls = name == "evade" and not daring and not defender.aloft
    return Defense(rating, falls=falls) if rating.possible else None


def _dodging_skill(blow: Blow) -> SkillName:
    """Ride saves a mount. Fly or Acrobatics stands in for Evade when it is as good."""
    defender = blow.defender
    if blow.target is not defender:
        return "ride"
    nimbler: SkillName = "fly" if defender.aloft else "acrobatics"
    as_good = defender.profile.skill(nimbler) >= max(1, defender.profile.skill("evade"))
    return nimbler if as_good and not defender.carried_by else "evade"


def _cornered(fight: Fight, defender: Warrior) -> bool:
    if defender.aloft:
        return False
    if fight.board[defender.cell].footing is Footing.CRAMPED:
        return True
    barred = taken(fight, defender, known=True)
    return all(cell in barred for cell, _, _ in fight.board.steps(defender.cell, defender.size))


def _on_the_body(victim: Warrior, hold: Hold) -> bool:
    """Such a hold already hinders every skill."""
    return victim.body.locations[hold.location].vital


def expected_parry(fight: Fight, blow: Blow) -> Defense | None:
    """The defence that forecasts assume: the best parry, if the defender can pay for one."""
    if not (can_react(blow.defender) and has_point(blow.defender)):
        return None
    return next(iter(parries(fight, blow)), None)


def _situations(fight: Fight, blow: Blow) -> Iterator[Situation]:
    attacker, defender = blow.attacker, blow.defender
    yield from melee_situations(fight, defender, defender if blow.missile else attacker)
    if defender.posture is Posture.CROUCHED:
        yield Grade.HARD, "crouched"
    if from_behind(fight, defender, attacker):
        yield Grade.FORMIDABLE, "from behind"
    if blow.missile:
        return
    if attacker.carried_by and not defender.carried_by:
        yield Grade.HARD, "against a rider"
    if fight.board[attacker.cell].elevation > fight.board[defender.cell].elevation:
        yield Grade.HARD, "lower ground"
