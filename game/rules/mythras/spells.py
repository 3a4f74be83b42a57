"""What each spell may be cast on, and what it does."""

from __future__ import annotations

import math

from game.core.events import Kind
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.core.questions import Flow, roll_formula
from game.rules.mythras.arms import held
from game.rules.mythras.bodies import spoken
from game.rules.mythras.characters import Ability
from game.rules.mythras.damage import roll_location
from game.rules.mythras.gear import Edge, Spell, Working
from game.rules.mythras.ladders import Light
from game.rules.mythras.luck import softens
from game.rules.mythras.rolls import Check
from game.rules.mythras.state import Enchantment, Fight, Item, Warrior
from game.rules.mythras.wounds import Wound, hurt, mend, stabilise, take_stock, weather_wound, wound_at

HOSTILE = (Working.BEFUDDLE, Working.DISRUPTION, Working.DARKNESS)
_FOR_WEAPONS = (Working.BLADESHARP, Working.BLUDGEON, Working.FIREBLADE)


def weapon_for(fight: Fight, spell: Spell, subject: Warrior) -> Item | None:
    for item in held(subject):
        blunt = item.weapon.edge is Edge.BLUNT
        suits = spell.works is Working.FIREBLADE or blunt == (spell.works is Working.BLUDGEON)
        if (
            suits
            and item.weapon.damage
            and not item.weapon.shield
            and not fight.enchanted(subject, spell.works, item)
        ):
            return item
    return None


def _unwelcome(fight: Fight, caster: Warrior, subject: Warrior) -> Enchantment | None:
    """A spell on the subject that the caster's enemies put there."""
    theirs = (e for e in fight.enchantments if fight.hostile(caster, fight.fighters[e.caster]))
    return next((e for e in theirs if e.subject == subject.id), None)


def _minor_wounds(subject: Warrior) -> list[str]:
    return sorted(
        (name for name in subject.lost if wound_at(subject, name) is Wound.MINOR), key=subject.hit_points
    )


def could_work(fight: Fight, caster: Warrior, spell: Spell, subject: Warrior) -> bool:
    works = spell.works
    if works is Working.AVERT:
        return _unwelcome(fight, caster, subject) is not None
    if fight.hostile(caster, subject) != (works in HOSTILE):
        return False
    if works is Working.HEAL:
        ailing = bool(_minor_wounds(subject)) or subject.bleeding or subject.dies_in is not None
        return ailing and not subject.profile.lifeless
    if not subject.active:
        return False
    if works in _FOR_WEAPONS:
        return weapon_for(fight, spell, subject) is not None
    needs = {
        Working.FIREARROW: any(item.weapon.missile for item in held(subject)),
        Working.BEFUDDLE: not subject.profile.has(Ability.UNDEAD),
        Working.VIGOR: fight.table.combat_fatigue or subject.exertion > 0,
        Working.LIGHT: fight.circumstances.light > Light.BRIGHT
        or any(subject.cell in e.cells for e in fight.enchantments),
    }
    return needs.get(works, True) and not fight.enchanted(subject, works)


def take_effect(fight: Fight, caster: Warrior, spell: Spell, subject: Warrior, check: Check) -> Flow[None]:
    if spell.works is Working.DISRUPTION:
        yield from _disrupt(fight, caster, spell, subject, check)
    elif spell.works is Working.HEAL:
        _heal(fight, caster, subject)
    elif spell.works is Working.AVERT:
        _dispel(fight, _unwelcome(fight, caster, subject))
    elif spell.works is Working.LIGHT and (
        gloom := next((e for e in fight.enchantments if subject.cell in e.cells), None)
    ):
        _dispel(fight, gloom)
    else:
        _enchant(fight, caster, spell, subject)


def _disrupt(fight: Fight, caster: Warrior, spell: Spell, subject: Warrior, check: Check) -> Flow[None]:
    purpose = f"{caster.name}: {spell.name} damage"
    damage = yield from roll_formula(spell.damage, purpose, caster)
    location, where = yield from roll_location(subject, caster)
    if (yield from softens(fight, subject, location, damage, spell.damage.distribution)):
        damage = yield from roll_formula(spell.damage, purpose, caster)
    hurt(fight, subject, location, damage, f"{spell.damage} = {damage} · {where} · no armour", caster)
    yield from weather_wound(fight, subject, location, damage, check)


def _heal(fight: Fight, caster: Warrior, subject: Warrior) -> None:
    stabilise(subject)
    subject.staunched, amount, detail = False, 0, "no longer in danger"
    for location in _minor_wounds(subject)[:1]:
        amount = mend(subject, location, subject.lost[location])
        detail = f"{amount} restored to the {spoken(location)}"
    fight.tell(Kind.HEAL, f"{subject.name} is healed", detail, caster, subject, amount=amount)
    if subject.status is Status.DOWN:
        take_stock(fight, subject)


def _dispel(fight: Fight, enchantment: Enchantment | None) -> None:
    if enchantment:
        fight.enchantments = tuple(other for other in fight.enchantments if other != enchantment)
        fight.tell(
            Kind.EFFECT,
            f"{enchantment.spell.name} ends",
            actor=fight.fighters[enchantment.subject],
            callout="Dispelled",
        )


def _enchant(fight: Fight, caster: Warrior, spell: Spell, subject: Warrior) -> None:
    item = weapon_for(fight, spell, subject) if spell.works in _FOR_WEAPONS else None
    cells: tuple[Cell, ...] = ()
    if spell.works is Working.DARKNESS:
        board = fight.board
        around = sorted(
            (subject.cell, *board.grid.within(subject.cell, 3)),
            key=lambda cell: board.grid.span(cell, subject.cell),
        )
        cells = tuple(cell for cell in around if cell in board)[
            : math.ceil(caster.profile.stats.POW / board.metres_per_cell**2)
        ]
    fight.enchantments += (Enchantment(spell, caster.id, subject.id, item.id if item else "", cells),)
    fight.tell(
        Kind.EFFECT, f"{spell.name} takes hold of {subject.name}", spell.summary, subject, callout=spell.name
    )
