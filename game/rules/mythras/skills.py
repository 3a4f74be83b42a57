"""A fighter's skills and allowances as they stand now, with all that hinders it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.core.map.grid import Cell
from game.core.map.terrain import Footing, Water
from game.rules.common.mounts import mount_of
from game.rules.common.wording import counted
from game.rules.mythras.arms import in_formation
from game.rules.mythras.bodies import Limb
from game.rules.mythras.characters import Ability, Character, SkillName, Trait
from game.rules.mythras.gear import Weapon, Working
from game.rules.mythras.ladders import Grade, Light, divide
from game.rules.mythras.rolls import Cap, Shift, Situation, Skill
from game.rules.mythras.state import Fight, Gait, Grasp, Posture, Trouble, Warrior
from game.rules.mythras.table import FLAT_ACTION_POINTS

CRAWL_METRES = 2
LANTERN_CELLS = 3
_WHOLLY_UNLIKE = 3
_OFF_THE_ATTACK = (Trouble.SHOCKED, Trouble.PRESSED, Trouble.OVEREXTENDED)
_PACE = {Gait.WALK: 1, Gait.RUN: 3, Gait.SPRINT: 5}


def skill(
    fight: Fight,
    warrior: Warrior,
    name: SkillName,
    situations: Iterable[Situation] = (),
    shifts: Iterable[Shift] = (),
) -> Skill:
    label, base = name.replace("-", " ").title(), warrior.profile.skill(name)
    return hindered(fight, warrior, label, base, situations, shifts)


def best_skill(fight: Fight, warrior: Warrior, *names: SkillName, shifts: Iterable[Shift] = ()) -> Skill:
    return skill(fight, warrior, max(names, key=warrior.profile.skill), shifts=shifts)


def hindered(
    fight: Fight,
    warrior: Warrior,
    label: str,
    base: int,
    situations: Iterable[Situation] = (),
    shifts: Iterable[Shift] = (),
    caps: Iterable[Cap] = (),
) -> Skill:
    """A skill under whatever weighs on all of this fighter's skills, and under the situations given."""
    situations, shifts = list(situations), list(shifts)
    if fatigue := fight.fatigue(warrior):
        situations.append((fatigue.grade, str(fatigue).lower()))
    if warrior.impalements:
        situations.append((min(impaled_grade(warrior), Grade.HERCULEAN), "impaled"))
    for hold in warrior.holds:
        if hold.location and warrior.body.locations[hold.location].vital:
            if hold.grasp is Grasp.GRAPPLE:
                situations.append((Grade.HARD, "grappled"))
            else:
                shifts.append((1, "entangled"))
    return Skill.graded(label, base, situations, shifts, caps)


def impaled_grade(warrior: Warrior) -> Grade:
    """By the largest weapon in it against its SIZ. Hopeless means incapacitated."""
    if not warrior.impalements:
        return Grade.STANDARD
    band = max(0, divide(warrior.profile.stats.SIZ, 10) - 1)
    return max(Grade.STANDARD, Grade.FORMIDABLE.shift(max(i.size for i in warrior.impalements) - band))


def combat_skill(
    fight: Fight,
    warrior: Warrior,
    weapon: Weapon,
    situations: Iterable[Situation] = (),
    shifts: Iterable[Shift] = (),
    *,
    shooting: bool = False,
) -> Skill:
    """The best that any of its styles makes of this weapon, and never less than STR + DEX would."""
    situations, shifts = list(situations), list(shifts)
    caps = list(_caps(fight, warrior, shooting=shooting))
    trainings = warrior.profile.trainings
    if weapon not in trainings:
        trainings[weapon] = _trainings(warrior.profile, weapon)
    ways = [
        hindered(fight, warrior, label, base, situations, [*shifts, (steps, "unfamiliar weapon")], caps)
        for label, base, steps in trainings[weapon]
    ]
    return max(ways, key=lambda way: way.value)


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
        found.append(("Untrained", profile.stats.STR + profile.stats.DEX, 0))
    return found


def _unlikeness(weapon: Weapon, known: Weapon) -> int:
    """0 within a family, 1 for the same kind of edge, 2 for another; a bow and a blade share nothing."""
    if weapon.id == known.id or (weapon.family and weapon.family == known.family):
        return 0
    if weapon.natural or known.natural or weapon.shoots != known.shoots:
        return _WHOLLY_UNLIKE
    return 1 if weapon.edge is known.edge and weapon.shield == known.shield else 2


def _caps(fight: Fight, warrior: Warrior, *, shooting: bool) -> Iterator[Cap]:
    profile, ground = warrior.profile, fight.board[warrior.cell]
    if steed := mount_of(fight, warrior):
        if steed.profile.has(Ability.VEHICLE):
            yield profile.skill("drive"), "Drive"
        elif not profile.has(Trait.MOUNTED_COMBAT):
            yield profile.skill("ride"), "Ride"
    elif warrior.aloft:
        return
    elif ground.water is Water.DEEP:
        yield profile.skill("swim"), "Swim"
    elif ground.footing is Footing.CLIMBING or (warrior.hustled and shooting):
        yield profile.skill("athletics"), "Athletics"


def light_at(fight: Fight, viewer: Warrior, cell: Cell) -> Light:
    """How bright a cell is to this fighter's eyes."""
    light = Light.BRIGHT if fight.board[cell].lit else fight.circumstances.light
    for enchantment in fight.enchantments:
        if enchantment.spell.works is Working.LIGHT:
            if fight.board.grid.distance(cell, fight.fighters[enchantment.subject].cell) <= LANTERN_CELLS:
                light = Light.BRIGHT
        elif cell in enchantment.cells:
            light = max(light, Light.DIM)
    if not light or viewer.profile.has(Ability.DARK_SIGHT):
        return Light.BRIGHT
    return light.shift(-viewer.profile.has(Ability.NIGHT_SIGHT))


def melee_situations(fight: Fight, warrior: Warrior, foe: Warrior) -> Iterator[Situation]:
    """What hinders attack and defence alike."""
    if warrior.prone:
        yield Grade.FORMIDABLE, "prone"
    if not warrior.aloft and fight.board[warrior.cell].footing is Footing.UNSTEADY:
        yield Grade.HARD, "unsteady footing"
    if fight.circumstances.fog:
        yield Grade.HARD, "fog"
    if warrior.profile.has(Trait.BLIND_FIGHTING):
        return
    if Trouble.BLINDED in warrior.troubles:
        yield Grade.HERCULEAN, "blinded"
    if light := light_at(fight, warrior, foe.cell):
        yield (Grade.FORMIDABLE, "dim light") if light is Light.DIM else (Grade.HERCULEAN, "darkness")


def footing_skill(fight: Fight, warrior: Warrior, acrobatics: int, athletics: int) -> Skill:
    """The better way to stay upright, with Acrobatics and Athletics each so many grades harder."""
    ways = [skill(fight, warrior, "athletics", shifts=[(athletics, "to stay upright")])]
    if warrior.profile.skill("acrobatics"):
        ways.append(skill(fight, warrior, "acrobatics", shifts=[(acrobatics, "to stay upright")]))
    return max(ways, key=lambda way: way.value)


def full_points(fight: Fight, warrior: Warrior) -> int:
    profile = warrior.profile
    flat = fight.table.flat_action_points and profile.action_points is None
    return max(
        0, (FLAT_ACTION_POINTS if flat else profile.full_action_points) + fight.fatigue(warrior).action_points
    )


def is_braced(fight: Fight, warrior: Warrior) -> bool:
    return warrior.braced or in_formation(fight, warrior, Trait.SHIELD_WALL)


def move_metres(fight: Fight, warrior: Warrior, *, flying: bool = False) -> int:
    mover = mount_of(fight, warrior) or warrior
    metres = fight.fatigue(mover).move(mover.profile.fly if flying or warrior.aloft else mover.profile.move)
    return min(metres, CRAWL_METRES) if warrior.prone else metres


def move_cells(fight: Fight, warrior: Warrior, gait: Gait = Gait.WALK, *, flying: bool = False) -> int:
    metres = move_metres(fight, warrior, flying=flying) * _PACE[gait]
    return max(1, int(metres / fight.board.metres_per_cell)) if metres > 0 else 0


def why_rooted(fight: Fight, warrior: Warrior) -> str:
    """Why it cannot leave its cell at all; empty if it can."""
    for hold in warrior.holds:
        bound = hold.grasp is Grasp.ENTANGLE and warrior.body.locations[hold.location].limb is Limb.LEG
        if bound or hold.grasp in (Grasp.GRIP, Grasp.GRAPPLE, Grasp.BENEATH):
            return f"{warrior.name} is {hold.grasp}."
    return "" if move_metres(fight, warrior) > 0 else f"{warrior.name} is too exhausted to move."


def lamed(warrior: Warrior) -> bool:
    """Whether too many legs have failed for it to stand. Four legs can spare one."""
    if not warrior.useless and not warrior.stunned:
        return False
    legs = warrior.body.of_kind(Limb.LEG)
    failed = sum(leg in warrior.useless or leg in warrior.stunned for leg in legs)
    return failed > 0 and failed * 2 >= len(legs)


def why_no_offence(fight: Fight, warrior: Warrior) -> str:
    """Why it may not attack or start a spell; empty if it may."""
    for trouble in _OFF_THE_ATTACK if warrior.troubles else ():
        if trouble in warrior.troubles:
            turns = warrior.troubles[trouble]
            return f"{warrior.name} is {trouble} and cannot attack for {counted(turns, 'turn')}."
    if warrior.surprised or warrior.cowed:
        return (
            f"{warrior.name} is {'surprised' if warrior.surprised else 'cowed'} and cannot attack this round."
        )
    if warrior.stunned and (warrior.stunned_in(Limb.TORSO) or warrior.stunned_in(Limb.HEAD)):
        return f"{warrior.name} is stunned."
    if fight.enchantments and fight.enchanted(warrior, Working.BEFUDDLE):
        return f"{warrior.name} is befuddled."
    return ""


def can_react(warrior: Warrior) -> bool:
    """Whether it is in a state to react, if it has a point to pay with."""
    return warrior.active and not warrior.flat_footed and not warrior.stunned_in(Limb.HEAD)


def has_point(warrior: Warrior) -> bool:
    return warrior.delaying or warrior.points > 0


def spend_reaction(fight: Fight, warrior: Warrior) -> None:
    """Pay for a reaction, with a delayed point first. It spoils whatever needed a steady hand or mind."""
    if warrior.delaying:
        warrior.delaying = False
    else:
        warrior.points -= 1
    warrior.aim = None
    disturb(fight, warrior)


def disturb(fight: Fight, warrior: Warrior) -> None:
    """End the spells that it is concentrating on."""
    if fight.enchantments:
        fight.enchantments = tuple(
            e for e in fight.enchantments if not (e.spell.concentration and e.caster == warrior.id)
        )


def stand_up(warrior: Warrior) -> None:
    if warrior.posture is Posture.CROUCHED:
        warrior.posture = Posture.STANDING
