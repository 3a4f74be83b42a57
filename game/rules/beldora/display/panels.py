"""Sheets, figures, the turn strip and marks on the map."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate

from game.core.display.view import (
    Condition,
    Figure,
    Injury,
    InPrint,
    Mark,
    Part,
    Sheet,
    Slot,
    Stance,
    Tone,
    Track,
    WeaponView,
)
from game.core.fighter import Status
from game.core.looks import WeaponArt
from game.core.ruleset import Panels
from game.rules.beldora.content import BodyPart, Region, Skill, WeaponKind
from game.rules.beldora.display.aftermath import aftermath
from game.rules.beldora.play import effort, rounds
from game.rules.beldora.play.modifiers import BASE_AC
from game.rules.beldora.play.reach import reach_with
from game.rules.beldora.state import HAMPERING_WOUNDS, Armament, Battle, Fighter
from game.rules.common.engagements import engagements
from game.rules.common.powers import power_facts
from game.rules.common.wording import counted, signed


def order(battle: Battle, viewer: str | None) -> Iterator[Slot]:
    for side in battle.sides or [each.id for each in battle.setup.sides]:
        past = battle.turn in battle.sides and battle.sides.index(side) < battle.sides.index(str(battle.turn))
        for fighter in sorted(rounds.members(battle, side), key=lambda each: -each.initiative):
            if not fighter.carrying:
                spent = past or (side == battle.turn and fighter.turn_over)
                note = str(fighter.initiative) if battle.setup.table_rules.reflex_order else ""
                current = fighter.id == battle.acting and not spent
                yield Slot(fighter.id, note=note, current=current, spent=spent)
    if battle.round and battle.round % rounds.ROUNDS_PER_SAVE == 0:
        yield Slot(None, "Stamina", f"DC {battle.round}")


def surroundings(battle: Battle) -> Iterator[Condition]:
    due = max(1, -(-battle.round // rounds.ROUNDS_PER_SAVE)) * rounds.ROUNDS_PER_SAVE
    hint = f"As round {due} ends, everyone passes Stamina against {due} (DC) or loses 1 Vigor."
    yield Condition(f"Stamina save: round {due}", "lungs", hint, Tone.NEUTRAL, id="stamina-save")


def marks(battle: Battle, viewer: str | None) -> Iterator[Mark]:
    for fighter in battle.fighters.values():
        for each in fighter.armaments:
            if each.dropped_at:
                label = f"{fighter.name}’s {each.weapon.name.lower()}"
                yield Mark(label, (each.dropped_at,), each.weapon.art)
    for cell in battle.breaches:
        yield Mark("Smashed through", (cell,), icon="hammer")
    for between in battle.breached_borders:
        yield Mark("Smashed through", between, icon="hammer")


def figure(fighter: Fighter) -> Figure:
    held: tuple[WeaponArt, ...] = (fighter.wielded.weapon.art,)
    if fighter.profile.shield and fighter.shield_up:
        held += (fighter.profile.shield.art,)
    stances = {
        Stance.PRONE: fighter.prone,
        Stance.FLYING: fighter.flying,
        Stance.CROUCHED: fighter.crouched,
        Stance.GUARDING: fighter.holding,
    }
    stance = next((stance for stance, taken in stances.items() if taken), Stance.STANDING)
    return Figure(fighter.profile.appearance, held if held != ("none",) else (), stance)


def sheet(battle: Battle, fighter: Fighter, viewer: str | None) -> Sheet:
    profile, wielded = fighter.profile, fighter.wielded
    gear = (wielded.weapon, profile.shield if fighter.shield else None, profile.armor)
    tracks = [Track("Vigor", fighter.vigor, profile.vigor), Track("Morale", fighter.morale, profile.morale)]
    if wielded.weapon.kind is WeaponKind.MISSILE:
        tracks.append(Track("Ammunition", wielded.ammunition, wielded.weapon.ammunition))
    elif wielded.weapon.made:
        tracks.append(Track("Weapon", wielded.durability, profile.durability(wielded.weapon)))
    if profile.shield:
        tracks.append(Track("Shield", fighter.shield, profile.shield_points))
    if fighter.carried_by:
        steed = battle.mount_or_self(fighter)
        limit = steed.profile.body.limit
        tracks.append(Track("Mount", round(limit * steed.health), limit))
    carried = ((a.weapon, a is wielded) for a in fighter.armaments if a.durability and not a.dropped_at)
    return Sheet(
        summary=", ".join(item.name.lower() for item in gear if item).capitalize(),
        health=fighter.health,
        points=_points(battle, fighter),
        tracks=tuple(tracks),
        body="humanoid" if any(part.region is Region.ARM for part in fighter.parts) else "quadruped",
        parts=tuple(_part(fighter, part) for part in reversed(fighter.parts)),
        conditions=tuple(_conditions(battle, fighter)),
        facts=tuple(_facts(battle, fighter)),
        weapons=tuple(WeaponView(w.name, reach_with(fighter, w), ready, w.ranged) for w, ready in carried),
    )


def _points(battle: Battle, fighter: Fighter) -> Track:
    if battle.acts(fighter):
        left = fighter.actions + len(effort.exertions(fighter, furious=True))
        return Track("Action and Exert", left, max(left, 2))
    left = (fighter.reactions + fighter.has_exert) * effort.alert(fighter)
    return Track("Reaction and Exert", left, max(left, 2))


def _part(fighter: Fighter, part: BodyPart) -> Part:
    wounds = fighter.wounds[part.id]
    grades = {Injury.RUINED: part.limit, Injury.SERIOUS: HAMPERING_WOUNDS, Injury.LIGHT: 1, Injury.NONE: 0}
    injury = next(grade for grade, least in grades.items() if wounds >= least)
    left = max(0, part.limit - wounds)
    return Part(part.id, part.name.capitalize(), left, part.limit, fighter.armor[part.id], injury)


_CONDITIONS = {
    "dying": ("Dying", "heart_pulse", Tone.BAD, "Dies as round {} ends, unless stabilised."),
    "healing": ("Healing", "bottle_tonic_plus", Tone.GOOD, "{} to close."),
    "flying": ("Flying", "run", Tone.GOOD, "Attacks on them have disadvantage {:d}."),
    "in-motion": ("{.label}", "run", Tone.GOOD, "Attacks on them have disadvantage {:d}."),
    "raging": ("Raging", "emoticon_angry", Tone.WARNING, "A Rage Exert, +1 injury; no parry or block."),
    "holding": ("Holding", "timer_sand", Tone.GOOD, "May strike, manoeuvre or dash when a foe closes in."),
    "aiming": ("Aiming", "bullseye_arrow", Tone.GOOD, "May shoot if {.name} moves."),
    "warded": ("Warded", "shield_sun", Tone.GOOD, "+{} armour class (AC)."),
    "crouched": ("Crouched", "arrow_collapse_down", Tone.GOOD, "Partial cover is near total."),
    "bleeding": ("Bleed {}", "water", Tone.BAD, "Adds to total wounds each turn."),
    "burning": ("Burning", "fire", Tone.BAD, "A fire injury each turn, until doused."),
    "dazed": ("Dazed", "head_alert", Tone.BAD, "No reactions, and disadvantage 1."),
    "prone": ("Prone", "arrow_down_bold", Tone.BAD, "Disadvantage 1; foes in melee have advantage."),
    "flat-footed": (
        "Flat-footed",
        "shield_off",
        Tone.WARNING,
        "Defense counts toward neither AC nor a block.",
    ),
    "reckless": ("Reckless", "axe_battle", Tone.WARNING, "Defences have disadvantage 1."),
    "weary": ("Weary", "sleep", Tone.WARNING, "Low Vigor: disadvantage {}."),
    "broken": ("Broken", "flag_outline", Tone.BAD, "No Morale: must run or surrender."),
}
"""By id: the name, icon, tone and hint. The fighter's own value goes in the braces."""


def _conditions(battle: Battle, fighter: Fighter) -> Iterator[Condition]:
    values: dict[str, object] = {
        "dying": fighter.status is Status.DOWN and fighter.death_round,
        "healing": fighter.healing and counted(sum(fighter.healing), "wound"),
    }
    if fighter.fighting:
        values |= {
            "flying" if fighter.flying else "in-motion": battle.motion(fighter),
            "raging": fighter.rage,
            "holding": fighter.holding,
            "aiming": battle.fighters.get(fighter.aiming_at or ""),
            "warded": fighter.ward,
            "crouched": fighter.crouched,
            "bleeding": fighter.bleed,
            "burning": fighter.burning,
            "dazed": fighter.dazed,
            "prone": fighter.prone,
            "flat-footed": fighter.flat_footed,
            "reckless": fighter.reckless,
            "weary": fighter.weariness,
            "broken": fighter.broken,
        }
    for key, value in values.items():
        if value:
            name, icon, tone, hint = _CONDITIONS[key]
            yield Condition(name.format(value).capitalize(), icon, hint.format(value), tone, id=key)


def _facts(battle: Battle, fighter: Fighter) -> Iterator[tuple[str, str]]:
    profile, steed = fighter.profile, battle.mount_or_self(fighter)
    bare = BASE_AC + fighter.rating(Skill.DEFENSE) * (not fighter.flat_footed)
    yield (
        "Armour class (AC)",
        f"{bare + profile.armor.bonus} armoured, {bare} bare" if profile.armor else str(bare),
    )
    yield "Wounds", f"{fighter.total_wounds} of {profile.body.limit}"
    yield "Size and speed", f"{profile.size.capitalize()}, {counted(steed.speed, 'tile')}"
    skills = (f"{skill.capitalize()} {value}" for skill, value in profile.skills.items())
    yield "Skills", ", ".join(skills) or "None"
    yield from ((each.weapon.name, _armament(each)) for each in fighter.armaments)
    if profile.spells:
        yield "Spells", ", ".join(spell.name for spell in profile.spells)
    yield from power_facts(profile.powers)
    if fighter.potions:
        yield "Potions", str(len(fighter.potions))
    if steed is not fighter:
        yield ("Mount", f"{steed.profile.name}: Vigor {steed.vigor}, Morale {steed.morale}")


def _armament(armament: Armament) -> str:
    weapon = armament.weapon
    facts = [f"{damage} {signed(bonus)}" for damage, bonus in weapon.damage.items()]
    facts += [f"also {damage}" for damage in weapon.also]
    if weapon.reach > 1:
        facts.append(f"{weapon.reach} tiles")
    if weapon.made:
        facts.append(f"durability {armament.durability}" if armament.durability else "broken")
    return ", ".join(facts)


def in_print(fighter: Fighter) -> InPrint:
    lasts = accumulate(part.faces for part in fighter.parts)
    rolls = {part.id: (last - part.faces + 1, last) for part, last in zip(fighter.parts, lasts, strict=True)}
    return InPrint(location_die="d12", location_rolls=rolls)


PANELS = Panels(
    order=order,
    sheet=sheet,
    figure=figure,
    aftermath=aftermath,
    engagements=engagements,
    marks=marks,
    in_print=in_print,
    surroundings=surroundings,
)
