"""A fighter's skills as they stand now, with all that hinders it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.core.map.grid import Cell
from game.core.map.sight import sight
from game.core.map.terrain import Footing, Water
from game.core.refereeing import EASE
from game.rules.common.modifiers import Modifier
from game.rules.common.mounts import mount_of
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.characters import Ability, Character, SkillName, Trait
from game.rules.mythras.content.gear import SpellEffect, Weapon
from game.rules.mythras.content.ladders import Grade, Light, divide
from game.rules.mythras.play.rolls import Cap, Difficulty, Skill
from game.rules.mythras.play.weapons import in_formation
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Grasp, Hindrance

LANTERN_CELLS = 3
_WHOLLY_UNLIKE = 3
_UNTRAINED = "Untrained"


def skill(
    battle: Battle,
    fighter: Fighter,
    name: SkillName,
    difficulties: Iterable[Difficulty] = (),
    shifts: Iterable[Modifier] = (),
) -> Skill:
    label, base = name.replace("-", " ").title(), fighter.profile.skill(name)
    return hindered(battle, fighter, label, base, difficulties, shifts)


def best_skill(battle: Battle, fighter: Fighter, *names: SkillName, shifts: Iterable[Modifier] = ()) -> Skill:
    return skill(battle, fighter, max(names, key=fighter.profile.skill), shifts=shifts)


def hindered(
    battle: Battle,
    fighter: Fighter,
    label: str,
    base: int,
    difficulties: Iterable[Difficulty] = (),
    shifts: Iterable[Modifier] = (),
    caps: Iterable[Cap] = (),
) -> Skill:
    """A skill under whatever weighs on all of this fighter's skills, and under the situations given."""
    difficulties, shifts = list(difficulties), list(shifts)
    if fighter.ease:
        shifts.append((EASE, -fighter.ease))
    if fatigue := battle.fatigue(fighter):
        difficulties.append((fatigue.grade, str(fatigue).lower()))
    if fighter.injuries.impalements:
        difficulties.append((min(impaled_grade(fighter), Grade.HERCULEAN), "impaled"))
    for hold in fighter.melee.holds:
        if hold.location and fighter.body.locations[hold.location].vital:
            if hold.grasp is Grasp.GRAPPLE:
                difficulties.append((Grade.HARD, "grappled"))
            else:
                shifts.append(("entangled", 1))
    return Skill.graded(label, base, difficulties, shifts, caps)


def impaled_grade(fighter: Fighter) -> Grade:
    """By the largest weapon in it against its SIZ. Hopeless means incapacitated."""
    if not fighter.injuries.impalements:
        return Grade.STANDARD
    band = max(0, divide(fighter.profile.stats.SIZ, 10) - 1)
    return max(
        Grade.STANDARD, Grade.FORMIDABLE.shift(max(i.size for i in fighter.injuries.impalements) - band)
    )


def combat_skill(
    battle: Battle,
    fighter: Fighter,
    weapon: Weapon,
    difficulties: Iterable[Difficulty] = (),
    shifts: Iterable[Modifier] = (),
    *,
    shooting: bool = False,
) -> Skill:
    """The best that any of its styles makes of this weapon, and never less than STR + DEX would."""
    difficulties, shifts = list(difficulties), list(shifts)
    caps = list(_caps(battle, fighter, shooting=shooting))
    trainings = fighter.profile.trainings
    if weapon not in trainings:
        trainings[weapon] = _trainings(fighter.profile, weapon)
    ways = [
        hindered(battle, fighter, label, base, difficulties, [*shifts, ("unfamiliar weapon", steps)], caps)
        for label, base, steps in trainings[weapon]
    ]
    return max(ways, key=lambda way: way.value)


def is_familiar(profile: Character, weapon: Weapon) -> bool:
    return weapon.natural or all(name != _UNTRAINED for name, _, _ in _trainings(profile, weapon))


def _trainings(profile: Character, weapon: Weapon) -> list[tuple[str, int, int]]:
    """Each skill that could serve for a weapon: its name, its rating and how many grades harder it is."""
    found = []
    for name, style in profile.styles.items():
        known = profile.weapons if style.weapons is None else style.weapons
        steps = min((_unlikeness(weapon, other) for other in known), default=_WHOLLY_UNLIKE)
        if steps < _WHOLLY_UNLIKE:
            found.append((name, style.skill, steps))
    if weapon.natural:
        found.append(("Unarmed", profile.skill("unarmed"), 0))
    elif all(steps for _, _, steps in found):
        found.append((_UNTRAINED, profile.stats.STR + profile.stats.DEX, 0))
    return found


def _unlikeness(weapon: Weapon, known: Weapon) -> int:
    """0 within a family, 1 for the same kind of edge, 2 for another; a bow and a blade share nothing."""
    if weapon.id == known.id or (weapon.family and weapon.family == known.family):
        return 0
    if weapon.natural or known.natural or weapon.shoots != known.shoots:
        return _WHOLLY_UNLIKE
    return 1 if weapon.edge is known.edge and weapon.shield == known.shield else 2


def _caps(battle: Battle, fighter: Fighter, *, shooting: bool) -> Iterator[Cap]:
    profile, ground = fighter.profile, battle.board[fighter.cell]
    if steed := mount_of(battle, fighter):
        if steed.profile.has(Ability.VEHICLE):
            yield profile.skill("drive"), "Drive"
        elif not profile.has(Trait.MOUNTED_COMBAT):
            yield profile.skill("ride"), "Ride"
    elif fighter.aloft:
        return
    elif ground.water is Water.DEEP:
        yield profile.skill("swim"), "Swim"
    elif ground.footing is Footing.CLIMBING or (fighter.this_round.running and shooting):
        yield profile.skill("athletics"), "Athletics"


def light_at(battle: Battle, viewer: Fighter, cell: Cell) -> Light:
    """How bright a cell is to this fighter's eyes."""
    light = Light.BRIGHT if battle.board[cell].lit else battle.light
    for enchantment in battle.enchantments:
        if enchantment.spell.works is SpellEffect.LIGHT:
            lantern = battle.fighters[enchantment.subject].cell
            if battle.board.gap(cell, lantern) <= LANTERN_CELLS and sight(battle.board, lantern, cell).clear:
                light = Light.BRIGHT
        elif cell in enchantment.cells:
            light = max(light, Light.DIM)
    if not light or viewer.profile.has(Ability.DARK_SIGHT):
        return Light.BRIGHT
    return light.shift(-viewer.profile.has(Ability.NIGHT_SIGHT))


def melee_difficulties(battle: Battle, fighter: Fighter, foe: Fighter) -> Iterator[Difficulty]:
    """What hinders attack and defence alike."""
    if fighter.prone:
        yield Grade.FORMIDABLE, "prone"
    if not fighter.aloft and battle.board[fighter.cell].footing is Footing.UNSTEADY:
        yield Grade.HARD, "unsteady footing"
    if battle.situation.fog:
        yield Grade.HARD, "fog"
    if fighter.profile.has(Trait.BLIND_FIGHTING):
        return
    if Hindrance.BLINDED in fighter.injuries.hindrances:
        yield Grade.HERCULEAN, "blinded"
    if light := light_at(battle, fighter, foe.cell):
        yield (Grade.FORMIDABLE, "dim light") if light is Light.DIM else (Grade.HERCULEAN, "darkness")


def footing_skill(battle: Battle, fighter: Fighter, acrobatics: int, athletics: int) -> Skill:
    """The better way to stay upright, with Acrobatics and Athletics each so many grades harder."""
    ways = [skill(battle, fighter, "athletics", shifts=[("to stay upright", athletics)])]
    if fighter.profile.skill("acrobatics"):
        ways.append(skill(battle, fighter, "acrobatics", shifts=[("to stay upright", acrobatics)]))
    return max(ways, key=lambda way: way.value)


def is_braced(battle: Battle, fighter: Fighter) -> bool:
    return fighter.readiness.braced or in_formation(battle, fighter, Trait.SHIELD_WALL)


def lamed(fighter: Fighter) -> bool:
    """Whether too many legs have failed for it to stand. Four legs can spare one."""
    if not fighter.injuries.useless and not fighter.injuries.stunned:
        return False
    legs = fighter.body.of_kind(Limb.LEG)
    failed = sum(leg in fighter.injuries.useless or leg in fighter.injuries.stunned for leg in legs)
    return failed > 0 and failed * 2 >= len(legs)


def balance(battle: Battle, victim: Fighter) -> Skill:
    """What resists a trip. Four legs or more may use Athletics, and find it a grade easier."""
    if victim.body.many_legged:
        return best_skill(
            battle, victim, "brawn", "evade", "acrobatics", "athletics", shifts=[("many legs", -1)]
        )
    return best_skill(battle, victim, "brawn", "evade", "acrobatics")


def footwork_skill(battle: Battle, fighter: Fighter, foe: Fighter) -> Skill:
    return skill(battle, fighter, "evade", melee_difficulties(battle, fighter, foe))


def impalement_penalty(victim: Fighter) -> str:
    grade = impaled_grade(victim)
    if grade is Grade.STANDARD:
        return "too small to hinder"
    return f"{'incapacitated' if grade is Grade.HOPELESS else f'all skills are {grade}'} while it stays in"
