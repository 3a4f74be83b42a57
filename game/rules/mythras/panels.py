"""A fighter as the screen shows it: sheet, figure and place in the order; and the field around it."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.fighter import Status
from game.core.view import Condition, Figure, Injury, Mark, Part, Sheet, Slot, Stance, Track
from game.rules.mythras.arms import held, warded
from game.rules.mythras.blows import modifier_of
from game.rules.mythras.bodies import spoken
from game.rules.mythras.characters import Rank
from game.rules.mythras.conditions import conditions
from game.rules.mythras.ladders import Grade, Light, Wind, divide
from game.rules.mythras.skills import full_points, move_metres
from game.rules.mythras.state import Fight, Item, Posture, Warrior
from game.rules.mythras.turns import has_turn, initiative, next_up
from game.rules.mythras.wounds import Wound, wound_at

_INJURIES = dict(zip(Wound, Injury, strict=True))
_STANCES = {Posture.CROUCHED: Stance.CROUCHED, Posture.PRONE: Stance.PRONE, Posture.ALOFT: Stance.FLYING}
_GLOOM = {
    Light.DIM: ("Dim light", "melee is Formidable and missiles are Hard"),
    Light.DARK: ("Darkness", "melee is Herculean and missiles are Formidable"),
}


def order(fight: Fight) -> Iterator[Slot]:
    current = fight.fighters.get(fight.turn or "") or (next_up(fight) if fight.round else None)
    for warrior in sorted(fight.fighters.values(), key=lambda each: -initiative(fight, each)):
        if warrior.active:
            note = str(initiative(fight, warrior)) if fight.round else ""
            spent = warrior is not current and not has_turn(warrior)
            yield Slot(warrior.id, note=note, current=warrior is current, spent=spent)


def figure(warrior: Warrior) -> Figure:
    items = sorted(held(warrior), key=lambda item: item.weapon.shield)
    guarding = Stance.GUARDING if warrior.braced or warrior.delaying else Stance.STANDING
    return Figure(
        warrior.profile.look,
        tuple(item.weapon.art for item in items),
        _STANCES.get(warrior.posture, guarding),
    )


def sheet(fight: Fight, warrior: Warrior, side: str | None) -> Sheet:
    points = warrior.points + warrior.delaying
    return Sheet(
        summary=_summary(warrior),
        health=_health(warrior),
        points=None if warrior.steed else Track("AP", points, max(points, full_points(fight, warrior))),
        tracks=tuple(_tracks(warrior)),
        body=warrior.body.diagram,
        parts=tuple(_parts(fight, warrior)),
        conditions=tuple(conditions(fight, warrior, own=side in fight.setup.camps[warrior.side])),
        facts=tuple(_facts(fight, warrior)),
    )


def _summary(warrior: Warrior) -> str:
    """What it fights with, and what it wears on its trunk."""
    weapons = held(warrior) or [item for item in warrior.items if item.weapon.natural][:2]
    locations = warrior.body.locations
    worn = [piece.name.lower() for name, piece in warrior.profile.worn.items() if not locations[name].joins]
    return " · ".join([", ".join(item.name for item in weapons).capitalize() or "Unarmed", *worn[:1]])


def _parts(fight: Fight, warrior: Warrior) -> Iterator[Part]:
    covered, _ = warded(fight, warrior)
    for name, full in warrior.profile.full_hit_points.items():
        label, injury = spoken(name).capitalize(), _INJURIES[wound_at(warrior, name)]
        yield Part(name, label, warrior.hit_points(name), full, warrior.armor(name), injury, name in covered)


def _tracks(warrior: Warrior) -> Iterator[Track]:
    profile = warrior.profile
    if luck := luck_points(warrior):
        yield Track("Luck", warrior.luck, luck)
    if profile.spells:
        yield Track("Magic", warrior.magic, profile.magic_points or profile.stats.POW)
    for item in warrior.items:
        if item.weapon.shoots and item.weapon.missile:
            yield Track("Shots", item.ammunition, item.weapon.missile.ammunition)


def luck_points(warrior: Warrior) -> int:
    stated = warrior.profile.luck_points
    return divide(warrior.profile.stats.POW, 6) * warrior.hero if stated is None else stated


def _health(warrior: Warrior) -> float:
    """Mostly the worst location, since one wound can end a fight."""
    if warrior.status in (Status.DEAD, Status.DOWN):
        return 0.0
    full = warrior.profile.full_hit_points
    hurts = [
        lost / full[name] / (1.3 if warrior.body.locations[name].vital else 2)
        for name, lost in warrior.lost.items()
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


def _facts(fight: Fight, warrior: Warrior) -> Iterator[tuple[str, str]]:
    profile = warrior.profile
    for name, style in profile.styles.items():
        yield name, ", ".join([f"{style.skill}%", *map(spoken, style.traits)])
    yield from map(_describe, warrior.items)
    yield "Damage modifier", str(modifier_of(warrior))
    yield "Move", f"{move_metres(fight, warrior)} m"
    for each in ("evade", "endurance", "brawn", "willpower"):
        yield each.capitalize(), f"{profile.skill(each)}%"
    yield "Characteristics", " ".join(f"{name} {score}" for name, score in profile.stats)
    if profile.abilities:
        yield "Abilities", ", ".join(map(spoken, profile.abilities))
    if profile.spells:
        yield f"Magic {profile.skill('magic')}%", ", ".join(spell.name for spell in profile.spells)
    if profile.rank is not Rank.FULL:
        yield profile.rank.capitalize(), f"one pool of {profile.base_hit_points} hit points"


def marks(fight: Fight) -> Iterator[Mark]:
    for item in fight.loose:
        if item.cell:
            yield Mark(item.weapon.name, (item.cell,), item.weapon.art)
    for enchantment in fight.enchantments:
        if enchantment.cells:
            yield Mark(enchantment.spell.name, enchantment.cells, icon="weather-night")


def surroundings(fight: Fight) -> Iterator[Condition]:
    circumstances = fight.circumstances
    if circumstances.light:
        name, hint = _GLOOM[circumstances.light]
        yield Condition(name, "weather-night", f"Away from firelight, {hint}.")
    if circumstances.wind:
        name = "Gale" if circumstances.wind is Wind.GALE else f"{circumstances.wind} wind"
        yield Condition(name, "weather-windy", f"Missiles are {Grade(circumstances.wind.value)}.")
    if circumstances.fog:
        yield Condition("Fog", "weather-fog", "Melee and missiles are Hard.")
