"""What the panels show: the initiative order, sheets with their markers, marks on the map, the aftermath."""

from __future__ import annotations

from collections.abc import Iterator

from game.core import view
from game.core.fighter import Status
from game.core.view import Figure, Mark, Sheet, Slot, Stance, Tone, Track
from game.rules.common.wording import signed
from game.rules.mythcraft.content import Attribute, Condition, Defence, Weapon
from game.rules.mythcraft.display.budget import budget
from game.rules.mythcraft.play import action_points as points
from game.rules.mythcraft.play import environment, reach, stats
from game.rules.mythcraft.play.abilities import uses_left
from game.rules.mythcraft.play.conditions import MARKERS
from game.rules.mythcraft.play.damage import FATAL_DEATH_POINTS
from game.rules.mythcraft.play.traps import knows
from game.rules.mythcraft.state import Battle, Fighter


def order(battle: Battle, side: str | None) -> Iterator[Slot]:
    for index, place in enumerate(battle.order):
        timing = str(place.initiative), index == battle.cursor, index < battle.cursor
        if place.fighter is None:
            yield Slot(None, battle.situation.phenomena[place.phenomenon].name, *timing)
            continue
        fighter = battle.fighters[place.fighter]
        if not fighter.holds_ground and fighter.status is not Status.DOWN:
            continue
        if battle.visible(fighter, side):
            yield Slot(fighter.id, "", *timing)
        elif fighter.last_seen:
            yield Slot(None, f"{fighter.name}, unseen", *timing)


def sheet(battle: Battle, fighter: Fighter) -> Sheet:
    tracks = [Track("Hit points", fighter.hp, fighter.most_hp)]
    if fighter.death_points:
        tracks.append(
            Track("Death Points", min(fighter.death_points, FATAL_DEATH_POINTS), FATAL_DEATH_POINTS)
        )
    if fighter.special:
        tracks.append(Track("Special AP", fighter.special, fighter.special))
    label = "Actions" if fighter.monster else "AP" if battle.acting == fighter.id else "Reactive AP"
    return Sheet(
        summary=f"{_rank(fighter)} · AR {_defence(fighter, Defence.AR)} · {fighter.weapon.name}",
        health=fighter.hp / fighter.most_hp,
        points=Track(label, fighter.points, max(fighter.points, points.allowance(fighter))),
        tracks=tuple(tracks),
        conditions=tuple(_markers(battle, fighter)),
        facts=tuple(_facts(fighter)),
    )


def _rank(fighter: Fighter) -> str:
    block = fighter.profile.monster
    return (
        f"ML {block.level:g} {fighter.profile.role or ''}".strip()
        if block
        else f"Level {fighter.profile.level}"
    )


def _defence(fighter: Fighter, which: Defence) -> int:
    return stats.defence(fighter, which) + stats.protection(fighter, which)


def _markers(battle: Battle, fighter: Fighter) -> Iterator[view.Condition]:
    if fighter.status is Status.DOWN and fighter.stable:
        yield view.Condition("Stable", "bandage", "Unconscious, but in no danger.", Tone.NEUTRAL)
    elif fighter.status is Status.DOWN:
        yield view.Condition("Dying", "skull", "Gains a Death Point each turn; healing wakes it.", Tone.BAD)
    if not fighter.fighting:
        return
    if fighter.bloodied:
        yield view.Condition("Bloodied", "water", "Its damage is half its HP or more.", Tone.BAD)
    if fighter.hidden:
        yield view.Condition(
            "Unseen", "ghost", "Its next attack has 2 TA and the better of two d20.", Tone.GOOD
        )
    elif reach.concealed(battle, fighter):
        yield view.Condition("Concealed", "grass", "1 TA, and attacks on it have 1 TD.", Tone.GOOD)
    for condition in fighter.conditions:
        marker = MARKERS[condition]
        yield view.Condition(condition.label, marker.icon, marker.hint, marker.tone)


def _facts(fighter: Fighter) -> Iterator[tuple[str, str]]:
    character = fighter.profile
    for which in Defence:
        yield which.value, str(_defence(fighter, which))
    yield (
        "Attributes",
        ", ".join(f"{a} {signed(fighter.score(a))}" for a in Attribute if fighter.score(a)) or "all 0",
    )
    yield "Speed", f"{stats.pace(fighter) * stats.FEET_PER_CELL} ft"
    banking = "" if fighter.monster else f", banks up to {points.bank_limit(fighter)}"
    yield "Each turn", points.amount(fighter, points.allowance(fighter)) + banking
    for weapon in character.weapons:
        yield weapon.name, _weapon_line(fighter, weapon)
    for ability in character.abilities:
        left = uses_left(fighter, ability)
        yield ability.name, points.cost(fighter, ability.apc) + ("" if left is None else f", {left} left")
    if character.sneak:
        yield "Sneak attack", f"+{character.sneak} when flanking or Unseen"
    resisted = (*(character.armour.resist.items() if character.armour else ()), *character.resist.items())
    for label, kinds in (("Resists", resisted), ("Vulnerable", tuple(character.vulnerable.items()))):
        if kinds:
            yield label, ", ".join(f"{kind} {amount}" for kind, amount in kinds)
    if character.reduction:
        yield "DR", str(character.reduction)


def _weapon_line(fighter: Fighter, weapon: Weapon) -> str:
    score = fighter.score(weapon.attribute)
    parts = [
        f"{signed(score + weapon.bonus)} v {weapon.against}",
        f"{weapon.damage + score} {weapon.type}",
        points.cost(fighter, points.weapon_apc(fighter, weapon)),
    ]
    if weapon.range or weapon.reach > 1:
        parts.append(f"{(weapon.range or weapon.reach) * stats.FEET_PER_CELL} ft")
    if weapon.inflicts:
        parts.append(weapon.inflicts.label)
    return ", ".join(parts)


def figure(fighter: Fighter) -> Figure:
    stance = Stance.STANDING
    if fighter.has(Condition.PRONE) or fighter.status is Status.DOWN:
        stance = Stance.PRONE
    elif fighter.has(Condition.PROTECTED):
        stance = Stance.GUARDING
    art = fighter.weapon.art
    if stats.shielded(fighter):
        return Figure(fighter.profile.look, (art, "heater-shield"), stance)
    return Figure(fighter.profile.look, () if art == "none" else (art,), stance)


def marks(battle: Battle, side: str | None) -> Iterator[Mark]:
    for trap in battle.traps:
        if knows(battle, side, trap):
            yield Mark(trap.kind.name, (trap.cell,), icon="alert_octagon")
    for fighter in battle.fighters.values():
        if fighter.hidden and fighter.last_seen and not battle.visible(fighter, side):
            yield Mark(f"{fighter.name} vanished here", (fighter.last_seen,), icon="ghost")
    for index, hazard in enumerate(battle.situation.hazards):
        if area := environment.next_area(battle, index):
            yield Mark(f"{hazard.name} strikes here next", area, icon="landslide")
    for horde in battle.situation.hordes:
        if left := environment.reserve(battle, horde):
            yield Mark(
                f"{horde.name}: {left} to come", (environment.lair(battle, horde),), icon="grave_stone"
            )


def surroundings(battle: Battle) -> Iterator[view.Condition]:
    measure = budget(battle.setup)
    rating, tone = measure.rating
    yield view.Condition(rating, "scale_balance", f"{measure.working}.", tone)
    for hazard in battle.situation.hazards:
        hint = f"Attacks {hazard.against} on the marked ground at initiative {hazard.initiative}."
        yield view.Condition(hazard.name, "landslide", hint)
    for horde in battle.situation.hordes:
        left = environment.reserve(battle, horde)
        hint = f"One joins at initiative {horde.initiative} if under {horde.most} stand; {left} to come."
        yield view.Condition(horde.name, "grave_stone", hint)


def aftermath(fighter: Fighter) -> Iterator[str]:
    if fighter.status is Status.DEAD:
        taken = f"Took {fighter.damage} damage, against {fighter.most_hp} HP."
        yield taken if fighter.monster else f"Died with {fighter.death_points} Death Points."
    elif fighter.status is Status.DOWN:
        tended = "Stable" if fighter.stable else "Needs tending"
        yield f"{tended}, with {fighter.death_points} of {FATAL_DEATH_POINTS} Death Points."
    elif fighter.damage:
        yield f"{'Bloodied' if fighter.bloodied else 'Hurt'}: a rest restores the {fighter.damage} HP lost."
    else:
        yield "Unhurt."
