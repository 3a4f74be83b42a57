"""What the panels show: the initiative order, sheets with their markers, marks on the map, the aftermath."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.display.view import Condition as ConditionView
from game.core.display.view import Figure, Mark, Sheet, Slot, Stance, Tone, Track, WeaponView
from game.core.ruleset import Panels
from game.rules.common.engagements import engagements
from game.rules.common.powers import power_facts
from game.rules.common.wording import signed
from game.rules.mythcraft.content import Attribute, Condition, Defence, Weapon
from game.rules.mythcraft.display.budget import budget
from game.rules.mythcraft.play.abilities import uses_left
from game.rules.mythcraft.play.action_points import allowance, bank_limit, in_points, price_of, weapon_apc
from game.rules.mythcraft.play.conditions import MARKERS
from game.rules.mythcraft.play.damage import FATAL_DEATH_POINTS
from game.rules.mythcraft.play.defense import defence, protection, shielded
from game.rules.mythcraft.play.environment import lair, next_area, reserve
from game.rules.mythcraft.play.movement import FEET_PER_CELL, pace
from game.rules.mythcraft.play.reach import concealed, wields
from game.rules.mythcraft.play.traps import knows
from game.rules.mythcraft.state import Battle, Fighter

_STABLE = ConditionView("Stable", "bandage", "Unconscious, but in no danger.", Tone.NEUTRAL, id="stable")
_DYING = ConditionView(
    "Dying", "skull", "Gains a Death Point each turn; healing wakes it.", Tone.BAD, id="dying"
)
_BLOODIED = ConditionView(
    "Bloodied", "water", "Its damage is half its hit points or more.", Tone.BAD, id="bloodied"
)
_UNSEEN = ConditionView(
    "Unseen", "ghost", "Its next attack has +2 (TA) and the better of two d20.", Tone.GOOD, id="hidden"
)
_CONCEALED = ConditionView(
    "Concealed", "grass", "+1 to hit (TA), and attacks on it have −1 (TD).", Tone.GOOD, id="concealed"
)


def order(battle: Battle, side: str | None) -> Iterator[Slot]:
    for index, place in enumerate(battle.order):
        timing = str(place.initiative), index == battle.cursor, index < battle.cursor
        if place.fighter is None:
            yield Slot(None, battle.situation.phenomena[place.phenomenon].name, *timing)
            continue
        fighter = battle.fighters[place.fighter]
        if not fighter.exposed:
            continue
        if battle.visible(fighter, side):
            yield Slot(fighter.id, "", *timing)
        elif fighter.last_seen:
            yield Slot(None, f"{fighter.name}, unseen", *timing)


def sheet(battle: Battle, fighter: Fighter, side: str | None) -> Sheet:
    tracks = [Track("Hit points", fighter.hp, fighter.most_hp)]
    if death_points := min(fighter.death_points, FATAL_DEATH_POINTS):
        tracks.append(Track("Death Points", death_points, FATAL_DEATH_POINTS))
    if fighter.special_points:
        tracks.append(Track("Special points", fighter.special_points, fighter.special_points))
    label = (
        "Actions"
        if fighter.monster
        else "Action points"
        if battle.acting == fighter.id
        else "Reactive points"
    )
    return Sheet(
        summary=f"{_rank(fighter)} · armour {_defence(fighter, Defence.AR)} · {fighter.weapon.name}",
        health=fighter.hp / fighter.most_hp,
        points=Track(label, fighter.points, max(fighter.points, allowance(fighter))),
        tracks=tuple(tracks),
        conditions=tuple(_conditions(battle, fighter)),
        facts=tuple(_facts(fighter)),
        weapons=tuple(_weapons(fighter)),
    )


def _weapons(fighter: Fighter) -> Iterator[WeaponView]:
    for index, weapon in enumerate(fighter.profile.weapons):
        ready = (fighter.monster or weapon.magic or index == fighter.in_hand) and wields(fighter, weapon)
        yield WeaponView(weapon.name, weapon.range or weapon.reach, ready, ranged=bool(weapon.range))


def _rank(fighter: Fighter) -> str:
    profile, block = fighter.profile, fighter.profile.monster
    return f"Level {block.level:g} {profile.role or ''}".strip() if block else f"Level {profile.level}"


def _defence(fighter: Fighter, which: Defence) -> int:
    return defence(fighter, which) + protection(fighter, which)


def _conditions(battle: Battle, fighter: Fighter) -> Iterator[ConditionView]:
    if fighter.down:
        yield _STABLE if fighter.stable else _DYING
    if not fighter.fighting:
        return
    if fighter.bloodied:
        yield _BLOODIED
    if fighter.hidden or concealed(battle, fighter):
        yield _UNSEEN if fighter.hidden else _CONCEALED
    for condition in fighter.conditions:
        marker = MARKERS[condition]
        yield ConditionView(condition.label, marker.icon, marker.hint, marker.tone, id=condition.value)


def _facts(fighter: Fighter) -> Iterator[tuple[str, str]]:
    character = fighter.profile
    for which in Defence:
        yield which.label, str(_defence(fighter, which))
    scores = (f"{each.word} {signed(fighter.score(each))}" for each in Attribute if fighter.score(each))
    yield "Attributes", ", ".join(scores) or "all 0"
    yield "Speed", f"{pace(fighter) * FEET_PER_CELL} ft"
    banking = "" if fighter.monster else f", banks up to {bank_limit(fighter)}"
    yield "Each turn", in_points(fighter, allowance(fighter)).words + banking
    for weapon in character.weapons:
        yield weapon.name, _weapon_line(fighter, weapon)
    for ability in character.abilities:
        left = uses_left(fighter, ability)
        yield ability.name, price_of(fighter, ability.apc).words + ("" if left is None else f", {left} left")
    yield from power_facts(character.powers)
    if character.sneak:
        yield "Sneak attack", f"+{character.sneak} when flanking or Unseen"
    resisted = (*(character.armour.resist.items() if character.armour else ()), *character.resist.items())
    for label, kinds in (("Resists", resisted), ("Vulnerable", tuple(character.vulnerable.items()))):
        if kinds:
            yield label, ", ".join(f"{kind} {amount}" for kind, amount in kinds)
    if character.reduction:
        yield "Reduction (DR)", str(character.reduction)


def _weapon_line(fighter: Fighter, weapon: Weapon) -> str:
    score = fighter.score(weapon.attribute)
    parts = [
        f"{signed(score + weapon.bonus)} against {weapon.against.label}",
        f"{weapon.damage + score} {weapon.type}",
        price_of(fighter, weapon_apc(fighter, weapon)).words,
    ]
    if weapon.range or weapon.reach > 1:
        parts.append(f"{(weapon.range or weapon.reach) * FEET_PER_CELL} ft")
    if weapon.inflicts:
        parts.append(weapon.inflicts.label)
    return ", ".join(parts)


def figure(fighter: Fighter) -> Figure:
    stance = Stance.STANDING
    if fighter.has(Condition.PRONE) or fighter.down:
        stance = Stance.PRONE
    elif fighter.has(Condition.PROTECTED):
        stance = Stance.GUARDING
    art = fighter.weapon.art
    if shielded(fighter):
        return Figure(fighter.profile.appearance, (art, "heater-shield"), stance)
    return Figure(fighter.profile.appearance, () if art == "none" else (art,), stance)


def marks(battle: Battle, side: str | None) -> Iterator[Mark]:
    for trap in battle.traps:
        if knows(battle, side, trap):
            yield Mark(trap.kind.name, (trap.cell,), icon="alert_octagon")
    for fighter in battle.fighters.values():
        if fighter.hidden and fighter.last_seen and not battle.visible(fighter, side):
            yield Mark(f"{fighter.name} vanished here", (fighter.last_seen,), icon="ghost")
    for index, hazard in enumerate(battle.situation.hazards):
        if area := next_area(battle, index):
            yield Mark(f"{hazard.name} will strike here", area, icon="landslide", harmful=True)
    for horde in battle.situation.hordes:
        if left := reserve(battle, horde):
            yield Mark(f"{horde.name}: {left} to come", (lair(battle, horde),), icon="grave_stone")


def surroundings(battle: Battle) -> Iterator[ConditionView]:
    measure = budget(battle.setup)
    rating, tone = measure.rating
    yield ConditionView(rating, "scale_balance", f"{measure.working}.", tone, id="difficulty")
    for hazard in battle.situation.hazards:
        hint = f"Attacks {hazard.against.label} on the marked ground at initiative {hazard.initiative}."
        yield ConditionView(hazard.name, "landslide", hint, id="hazard")
    for horde in battle.situation.hordes:
        left = reserve(battle, horde)
        hint = f"One joins at initiative {horde.initiative} if under {horde.most} stand; {left} to come."
        yield ConditionView(horde.name, "grave_stone", hint, id="horde")


def aftermath(battle: Battle, fighter: Fighter) -> Iterator[str]:
    if fighter.dead:
        taken = f"Took {fighter.damage} damage, against {fighter.most_hp} hit points."
        yield taken if fighter.monster else f"Died with {fighter.death_points} Death Points."
    elif fighter.down:
        tended = "Stable" if fighter.stable else "Needs tending"
        yield f"{tended}, with {fighter.death_points} of {FATAL_DEATH_POINTS} Death Points."
    elif fighter.damage:
        state = "Bloodied" if fighter.bloodied else "Hurt"
        yield f"{state}: a rest restores the {fighter.damage} hit points lost."
    else:
        yield "Unhurt."


PANELS = Panels(
    order=order,
    sheet=sheet,
    figure=figure,
    aftermath=aftermath,
    engagements=engagements,
    marks=marks,
    surroundings=surroundings,
    budget=lambda battle: str(budget(battle.setup)),
)
