"""The days after a fight: natural healing, repairs, the march home and resurrection."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.fighter import Status
from game.rules.beldora.content import Skill
from game.rules.beldora.play.checks import check_chance
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.wording import counted

DAYS_PER_WOUND = 2
DAYS_PER_RUINED_PART = 14
POINTS_REPAIRED_A_DAY = 5
RESURRECTION_DC = 22


def aftermath(battle: Battle, fighter: Fighter) -> Iterator[str]:
    if fighter.status is Status.DEAD:
        yield _resurrection(battle, fighter)
        return
    if fighter.death_round:
        yield "Dying as the fight ends: lives only if someone stabilises them at once."
    if fighter.total_wounds:
        ruined = [part.name for part in fighter.parts if fighter.ruined(part)]
        days = DAYS_PER_WOUND * fighter.total_wounds + DAYS_PER_RUINED_PART * len(ruined)
        worst = f", with the {' and '.join(ruined)} slowest" if ruined else ""
        yield f"Without magic, {counted(fighter.total_wounds, 'wound')}: {days} days of downtime{worst}."
    if fighter.vigor < fighter.profile.vigor:
        lost = fighter.profile.vigor - fighter.vigor
        yield f"Rest restores {lost} Vigor; travel instead calls for a Stamina save every 5 hours."
    yield from _repairs(fighter)


def _repairs(fighter: Fighter) -> Iterator[str]:
    profile = fighter.profile
    worn = {
        "armour": sum(profile.armor_points(part) - fighter.armor[part.id] for part in fighter.parts),
        "shield": profile.shield_points - fighter.shield,
    }
    for each in fighter.armaments:
        name, shot = each.weapon.name.lower(), each.weapon.ammunition - each.ammunition
        if each.weapon.made and not each.durability:
            yield f"The {name} is broken, and must be replaced."
        elif each.weapon.made:
            worn[name] = profile.durability(each.weapon) - each.durability
        if shot:
            yield f"Of {counted(shot, 'shot')} from the {name}, {shot // 2} can be used again."
    if points := sum(worn.values()):
        items = ", ".join(f"{name} {lost}" for name, lost in worn.items() if lost)
        yield f"Repairs take {counted(-(-points // POINTS_REPAIRED_A_DAY), 'day')} (points lost: {items})."


def _resurrection(battle: Battle, fighter: Fighter) -> str:
    if not battle.setup.table_rules.resurrection:
        return "Dead, and nobody returns from death at this table."
    living = (each for each in battle.fighters.values() if each.status is not Status.DEAD)
    casters = [each for each in living if each.profile.spells and not battle.hostile(fighter, each)]
    caster = max(casters, key=lambda each: each.rating(Skill.WILL), default=None)
    odds = caster and f"{caster.name}: {check_chance(caster, Skill.WILL, RESURRECTION_DC):.0%}"
    return (
        f"Resurrection takes Will DC {RESURRECTION_DC} ({odds or 'no caster is left'}). Fail by 5 or more "
        "and something else enters the body; a natural 1 corrupts the caster too."
    )
