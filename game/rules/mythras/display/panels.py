"""A fighter as the screen shows it: sheet, figure and place in the order; and the field around it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import get_args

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
    Track,
    WeaponView,
)
from game.core.fighter import Status
from game.core.ruleset import Panels
from game.rules.common.powers import power_facts
from game.rules.common.wording import counted
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.content.characters import Rank, SkillName
from game.rules.mythras.content.ladders import Grade, Light, Wind
from game.rules.mythras.display.aftermath import aftermath
from game.rules.mythras.display.conditions import conditions
from game.rules.mythras.display.engagements import engagements
from game.rules.mythras.play.action_points import full_points
from game.rules.mythras.play.luck import luck_points
from game.rules.mythras.play.melee import modifier_of
from game.rules.mythras.play.movement import move_metres
from game.rules.mythras.play.ranged import ready_to_shoot, ready_to_throw
from game.rules.mythras.play.turns import has_turn, initiative, next_up
from game.rules.mythras.play.venom import potency
from game.rules.mythras.play.weapons import held, usable, warded
from game.rules.mythras.play.wounds import Wound, wound_at
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Item, Posture

_MAIN_SKILLS: tuple[SkillName, ...] = ("evade", "endurance", "brawn", "willpower")
_INJURIES = dict(zip(Wound, Injury, strict=True))
_STANCES = {Posture.CROUCHED: Stance.CROUCHED, Posture.PRONE: Stance.PRONE, Posture.ALOFT: Stance.FLYING}
_GLOOM = {
    Light.DIM: ("dim-light", "Dim light", "melee is Formidable and missiles are Hard"),
    Light.DARK: ("darkness", "Darkness", "melee is Herculean and missiles are Formidable"),
}


def order(battle: Battle, side: str | None) -> Iterator[Slot]:
    current = battle.fighters.get(battle.turn or "") or (next_up(battle) if battle.round else None)
    for fighter in sorted(battle.fighters.values(), key=lambda each: -initiative(battle, each)):
        if fighter.active:
            note = str(initiative(battle, fighter)) if battle.round else ""
            spent = fighter is not current and not has_turn(fighter)
            yield Slot(fighter.id, note=note, current=fighter is current, spent=spent)


def figure(fighter: Fighter) -> Figure:
    items = sorted(held(fighter), key=lambda item: item.weapon.shield)
    guarding = Stance.GUARDING if fighter.readiness.braced or fighter.this_round.delaying else Stance.STANDING
    return Figure(
        fighter.profile.appearance,
        tuple(item.weapon.art for item in items),
        _STANCES.get(fighter.posture, guarding),
        scars=fighter.injuries.scars,
    )


def sheet(battle: Battle, fighter: Fighter, side: str | None) -> Sheet:
    points = fighter.points + fighter.this_round.delaying
    return Sheet(
        summary=_summary(fighter),
        health=_health(fighter),
        points=Track(
            "Action points", points, 0 if fighter.steed else max(points, full_points(battle, fighter))
        ),
        tracks=tuple(_tracks(fighter)),
        body=fighter.body.diagram,
        parts=tuple(_parts(battle, fighter)),
        conditions=tuple(conditions(battle, fighter, own=battle.setup.confides(fighter.side, side))),
        facts=tuple(_facts(battle, fighter)),
        weapons=tuple(_weapon(battle, fighter, item) for item in fighter.items),
    )


def _weapon(battle: Battle, fighter: Fighter, item: Item) -> WeaponView:
    """One that serves in melee is shown as such, even if it could be thrown."""
    weapon = item.weapon
    if weapon.missile and (weapon.shoots or weapon.damage is None):
        ready = ready_to_shoot(fighter, item) or ready_to_throw(fighter, item)
        return WeaponView(
            weapon.name, int(weapon.missile.range[2] / battle.board.metres_per_cell), ready, ranged=True
        )
    return WeaponView(weapon.name, weapon.reach.cells, usable(fighter, item), bare=weapon.id == "unarmed")


def _summary(fighter: Fighter) -> str:
    """What it fights with, and what it wears on its trunk."""
    weapons = held(fighter) or [item for item in fighter.items if item.weapon.natural][:2]
    locations = fighter.body.locations
    worn = [piece.name.lower() for name, piece in fighter.profile.worn.items() if not locations[name].joins]
    return " · ".join([", ".join(item.name for item in weapons).capitalize() or "Unarmed", *worn[:1]])


def _parts(battle: Battle, fighter: Fighter) -> Iterator[Part]:
    covered, _ = warded(battle, fighter)
    for name, full in fighter.profile.full_hit_points.items():
        label, injury = spoken(name).capitalize(), _INJURIES[wound_at(fighter, name)]
        yield Part(name, label, fighter.hit_points(name), full, fighter.armor(name), injury, name in covered)


def _tracks(fighter: Fighter) -> Iterator[Track]:
    profile = fighter.profile
    if luck := luck_points(fighter):
        yield Track("Luck", fighter.luck, luck)
    if profile.spells or any(power.spell or power.cost for power in profile.powers):
        yield Track("Magic", fighter.magic, profile.magic_points or profile.stats.POW)
    for item in fighter.items:
        if item.weapon.shoots and item.weapon.missile:
            yield Track("Shots", item.ammunition, item.weapon.missile.ammunition)


def _health(fighter: Fighter) -> float:
    """Mostly the worst location, since one wound can end a fight."""
    if fighter.status in (Status.DEAD, Status.DOWN):
        return 0.0
    full = fighter.profile.full_hit_points
    hurts = [
        lost / full[name] / (1.3 if fighter.body.locations[name].vital else 2)
        for name, lost in fighter.injuries.lost.items()
    ]
    return max(0.05, 1 - max(hurts) - (sum(hurts) - max(hurts)) / 3) if hurts else 1.0


def _describe(item: Item) -> tuple[str, str]:
    weapon, missile = item.weapon, item.weapon.missile
    uses = [f"{weapon.damage}, {weapon.size}, {weapon.reach} reach"] if weapon.damage else []
    if missile:
        flight = f"{missile.damage}, {missile.force} force, {'/'.join(map(str, missile.range))} m"
        uses.append(flight if weapon.shoots else f"thrown {flight}")
    if item.hit_points < weapon.hit_points:
        uses.append(f"{item.hit_points} of {weapon.hit_points} hit points")
    return weapon.name if item.arms or weapon.natural else f"{weapon.name} (stowed)", "; ".join(uses)


def _facts(battle: Battle, fighter: Fighter) -> Iterator[tuple[str, str]]:
    profile = fighter.profile
    for name, style in profile.styles.items():
        yield name, ", ".join([f"{style.skill}%", *map(spoken, style.traits)])
    yield from map(_describe, fighter.items)
    yield "Damage modifier", str(modifier_of(fighter))
    yield "Move", f"{move_metres(battle, fighter)} m"
    for each in _MAIN_SKILLS:
        yield each.capitalize(), f"{profile.skill(each)}%"
    yield "Characteristics", " ".join(f"{name} {score}" for name, score in profile.stats)
    if profile.abilities:
        yield "Abilities", ", ".join(map(spoken, profile.abilities))
    for weapon in profile.weapons:
        if venom := profile.venom_of(weapon):
            yield (
                f"Venom ({weapon.name.lower()})",
                f"{potency(fighter, venom)}, for {counted(venom.rounds, 'round')}",
            )
    if spells := profile.played_spells:
        yield f"Magic {profile.skill('magic')}%", ", ".join(spell.name for spell in spells)
    yield from power_facts(profile.all_powers)
    if profile.rank is not Rank.FULL:
        yield profile.rank.capitalize(), f"one pool of {profile.base_hit_points} hit points"


def marks(battle: Battle, side: str | None) -> Iterator[Mark]:
    for item in battle.loose:
        if item.cell:
            yield Mark(item.weapon.name, (item.cell,), item.weapon.art)
    for enchantment in battle.enchantments:
        if enchantment.cells:
            yield Mark(enchantment.spell.name, enchantment.cells, icon="weather-night")


def surroundings(battle: Battle) -> Iterator[Condition]:
    situation = battle.situation
    if battle.light:
        condition, name, hint = _GLOOM[battle.light]
        yield Condition(name, "weather-night", f"Away from firelight, {hint}.", id=condition)
    if situation.wind:
        name = "Gale" if situation.wind is Wind.GALE else f"{situation.wind} wind"
        yield Condition(name, "weather-windy", f"Missiles are {Grade(situation.wind.value)}.", id="wind")
    if situation.fog:
        yield Condition("Fog", "weather-fog", "Melee and missiles are Hard.", id="fog")


def in_print(fighter: Fighter) -> InPrint:
    profile = fighter.profile
    others = (name for name in get_args(SkillName) if name not in (*_MAIN_SKILLS, "magic"))
    skills = [f"{spoken(name).capitalize()} {profile.skill(name)}%" for name in others if profile.skill(name)]
    facts = [
        ("Initiative", f"{profile.initiative_bonus:+}, in armour"),
        ("Healing rate", str(profile.healing_rate)),
        ("Other skills", ", ".join(skills)),
    ]
    for weapon in dict.fromkeys(item.weapon for item in fighter.items if not item.weapon.natural):
        effects = dict.fromkeys((*weapon.effects, *(weapon.missile.effects if weapon.missile else ())))
        facts.append(
            (weapon.name, ", ".join([f"AP/HP {weapon.armor}/{weapon.hit_points}", *map(spoken, effects)]))
        )
    return InPrint(tuple(facts), "d20", {name: each.roll for name, each in fighter.body.locations.items()})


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
