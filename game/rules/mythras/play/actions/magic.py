"""Cast Magic, Hold Magic and Counter Spell, and what each spell does."""

from __future__ import annotations

import math

from game.core.dice import D3
from game.core.events import Kind
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.core.map.sight import sight
from game.core.questions import FREE, Decision, Flow, Intent, Option, Role, done, roll
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.wording import counted
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.content.characters import Ability
from game.rules.mythras.content.gear import DamageType, Spell, SpellEffect
from game.rules.mythras.content.ladders import Light
from game.rules.mythras.play.action_points import (
    ONE_POINT,
    break_concentration,
    can_react,
    finishes_task,
    has_point,
    progress,
    spend_reaction,
    why_on_the_defensive,
    why_only_defending,
)
from game.rules.mythras.play.attack import begin_offence
from game.rules.mythras.play.checks import attempt, resists
from game.rules.mythras.play.damage import Hit, PlainDice, deal
from game.rules.mythras.play.defense import Dive, dives_clear
from game.rules.mythras.play.rolls import Check, Level, Skill
from game.rules.mythras.play.skills import skill
from game.rules.mythras.play.weapons import held
from game.rules.mythras.play.wounds import Wound, check_consciousness, mend, stabilise, wound_at
from game.rules.mythras.state.battle import Battle, Enchantment
from game.rules.mythras.state.fighter import Fighter, Hindrance, Item

COUNTER_SPELL = Decision[None, Spell]("counter-spell", Role.REACTION)

EVADE_SPELL = Dive("evade-spell", Role.REACTION)
HOSTILE = (SpellEffect.BEFUDDLE, SpellEffect.DISRUPTION, SpellEffect.DARKNESS)
_FOR_WEAPONS = (SpellEffect.BLADESHARP, SpellEffect.BLUDGEON, SpellEffect.FIREBLADE)


def in_spell_range(battle: Battle, caster: Fighter, spell: Spell, subject: Fighter) -> bool:
    """A ranged spell carries as many metres as the caster's Magic skill."""
    if spell.ranged:
        return battle.metres(caster, subject) <= caster.profile.skill("magic")
    return battle.gap(caster, subject) <= 1


def casting_skill(battle: Battle, caster: Fighter, subject: Fighter) -> Skill:
    return skill(
        battle, caster, "magic", shifts=[("target out of sight", not battle.sight(caster, subject).clear)]
    )


def _why_no_magic(battle: Battle, fighter: Fighter) -> str:
    if not fighter.profile.played_spells:
        named = any(power.spell for power in fighter.profile.all_powers)
        return f"{fighter.name}’s spells are under Powers." if named else f"{fighter.name} knows no spells."
    return f"{fighter.name} has no magic points left." if fighter.magic < 1 else ""


def why_shocked(fighter: Fighter) -> str:
    shocked = Hindrance.SHOCKED in fighter.injuries.hindrances
    return f"{fighter.name} is shocked, and cannot start a spell." if shocked else ""


def why_no_spell(battle: Battle, fighter: Fighter, spell: Spell, *, begun: bool = False) -> str:
    """Shock stops the starting of any spell, and surprise or fear a hostile one. Being pressed stops none."""
    if not begun and (why := why_shocked(fighter)):
        return why
    return (
        why_on_the_defensive(battle, fighter)
        if spell.works in HOSTILE
        else why_only_defending(battle, fighter)
    )


def _offer_cast(battle: Battle, fighter: Fighter) -> Offer[Spell]:
    if why := _why_no_magic(battle, fighter):
        return why
    barred, options = "", []
    subjects = [
        w
        for w in battle.fighters.values()
        if w.status in (Status.FIGHTING, Status.DOWN) and battle.visible(w, fighter.side)
    ]
    for spell in fighter.profile.played_spells:
        waiting = spell == fighter.readiness.held_spell
        for subject in subjects:
            name = f"cast-magic:{spell.id}:{subject.id}"
            if why := why_no_spell(battle, fighter, spell, begun=waiting or progress(fighter, name) > 0):
                barred = why
            elif could_work(battle, fighter, spell, subject) and in_spell_range(
                battle, fighter, spell, subject
            ):
                intent = Intent.HINDER if spell.works in HOSTILE else Intent.SUPPORT
                options.append(
                    Option(
                        name,
                        f"{'Release' if waiting else 'Cast'} {spell.name} on {subject.name}",
                        Intent.ATTACK if spell.works is SpellEffect.DISRUPTION else intent,
                        subject.id,
                        price=FREE if waiting else ONE_POINT,
                        hint=spell.summary,
                        repeats=spell.turns > 1,
                        payload=spell,
                    )
                )
    return options or barred or "No spell would do anything from here."


def can_be_evaded(spell: Spell) -> bool:
    """One that is aimed at a foe, and not at the ground about it."""
    return spell.works in HOSTILE and spell.works is not SpellEffect.DARKNESS


def _cast(battle: Battle, caster: Fighter, option: Option[Spell]) -> Flow[None]:
    spell, subject = option.payload, battle.target_of(option)
    if option.price != FREE and not finishes_task(
        battle, caster, option, spell.turns, f"works at {spell.name}"
    ):
        return
    caster.readiness.held_spell = None
    battle.reveal(caster, "casting")
    if spell.works is SpellEffect.DISRUPTION:
        begin_offence(battle, caster, subject)
    caster.this_round.attacked |= spell.works in HOSTILE
    check = yield from _casting_roll(battle, caster, spell, subject)
    if not check.succeeded or (yield from _countered(battle, caster, spell)):
        return
    if can_be_evaded(spell):
        prompt = f"{caster.name} casts {spell.name} on {subject.name}"
        if (yield from dives_clear(battle, subject, caster, check, EVADE_SPELL, prompt, "escape the spell")):
            return
    resistance = spell.resisted_by and skill(battle, subject, spell.resisted_by)
    if not (resistance and (yield from resists(battle, subject, resistance, check, f"resist {spell.name}"))):
        yield from take_effect(battle, caster, spell, subject, check)


def pay_for_spell(caster: Fighter, check: Check, usual: int = 1) -> Flow[int]:
    """A critical costs nothing, and a fumble 1d3 if that is more."""
    cost = 0 if check.level is Level.CRITICAL else usual
    if check.level is Level.FUMBLE:
        cost = max(usual, (yield from roll(D3, "Magic points lost", caster)))
    caster.magic = max(0, caster.magic - cost)
    return cost


def _casting_roll(battle: Battle, caster: Fighter, spell: Spell, subject: Fighter) -> Flow[Check]:
    break_concentration(battle, caster)
    check = yield from attempt(battle, caster, casting_skill(battle, caster, subject), f"cast {spell.name}")
    cost = yield from pay_for_spell(caster, check)
    text = f"{caster.name} {'casts' if check.succeeded else 'fails to cast'} {spell.name} on {subject.name}"
    battle.tell(
        Kind.CAST, text, f"{check} · {counted(cost, 'magic point')}", caster, subject, roll=check.shown
    )
    return check


def _countered(battle: Battle, caster: Fighter, spell: Spell) -> Flow[bool]:
    for foe in battle.foes(caster):
        avert = next((known for known in foe.profile.spells if known.works is SpellEffect.AVERT), None)
        if not avert or not can_react(foe) or foe.magic < 1 or not in_spell_range(battle, foe, avert, caster):
            continue
        waiting = foe.readiness.held_spell == avert
        if not waiting and (not has_point(foe) or avert.turns > 1 or why_no_spell(battle, foe, avert)):
            continue
        hint = f"{casting_skill(battle, foe, caster).chance():.0%} to cancel it."
        options: list[Option[None]] = [
            Option(
                "counter-spell",
                f"Counter with {avert.name}",
                Intent.DEFEND,
                caster.id,
                price=FREE if waiting else ONE_POINT,
                hint=hint,
            ),
            Option("allow", "Let it work", Intent.PASS, hint=spell.summary),
        ]
        choice = yield from COUNTER_SPELL.ask(foe, f"{caster.name} is casting {spell.name}", options, spell)
        if choice.intent is Intent.PASS:
            continue
        if waiting:
            foe.readiness.held_spell = None
        else:
            spend_reaction(battle, foe)
        battle.reveal(foe, "casting")
        if (yield from _casting_roll(battle, foe, avert, caster)).succeeded:
            battle.tell(Kind.EFFECT, f"{spell.name} fizzles", actor=caster, callout="Countered")
            return True
    return False


def _offer_hold(battle: Battle, fighter: Fighter) -> Offer[Spell]:
    if why := _why_no_magic(battle, fighter):
        return why
    hint = "Release it for free on your next turn or as an interrupt; the roll comes then."
    if spell := fighter.readiness.held_spell:
        return [
            Option(
                f"hold-magic:{spell.id}",
                f"Keep holding {spell.name}",
                price=ONE_POINT,
                hint=hint,
                payload=spell,
            )
        ]
    barred = {
        spell: why_no_spell(battle, fighter, spell, begun=progress(fighter, f"hold-magic:{spell.id}") > 0)
        for spell in fighter.profile.played_spells
    }
    return [
        Option(
            f"hold-magic:{spell.id}",
            f"Cast {spell.name} and hold it",
            price=ONE_POINT,
            hint=hint,
            repeats=spell.turns > 1,
            payload=spell,
        )
        for spell, why in barred.items()
        if not why
    ] or barred[fighter.profile.played_spells[0]]


def _hold(battle: Battle, fighter: Fighter, option: Option[Spell]) -> Flow[None]:
    spell = option.payload
    if fighter.readiness.held_spell or finishes_task(
        battle, fighter, option, spell.turns, f"works at {spell.name}"
    ):
        fighter.readiness.held_spell = spell
        battle.tell(Kind.EFFECT, f"{fighter.name} holds {spell.name} ready", actor=fighter, callout="Holding")
    return done()


def weapon_for(battle: Battle, spell: Spell, subject: Fighter) -> Item | None:
    for item in held(subject):
        blunt = item.weapon.edge is DamageType.BLUNT
        suits = spell.works is SpellEffect.FIREBLADE or blunt == (spell.works is SpellEffect.BLUDGEON)
        if (
            suits
            and item.weapon.damage
            and not item.weapon.shield
            and not battle.enchanted(subject, spell.works, item)
        ):
            return item
    return None


def _unwelcome(battle: Battle, caster: Fighter, subject: Fighter) -> Enchantment | None:
    """A spell on the subject that the caster's enemies put there."""
    theirs = (e for e in battle.enchantments if battle.hostile(caster, battle.fighters[e.caster]))
    return next((e for e in theirs if e.subject == subject.id), None)


def _minor_wounds(subject: Fighter) -> list[str]:
    return sorted(
        (name for name in subject.injuries.lost if wound_at(subject, name) is Wound.MINOR),
        key=subject.hit_points,
    )


def could_work(battle: Battle, caster: Fighter, spell: Spell, subject: Fighter) -> bool:
    works = spell.works
    if works is SpellEffect.AVERT:
        return _unwelcome(battle, caster, subject) is not None
    if battle.hostile(caster, subject) != (works in HOSTILE):
        return False
    if works is SpellEffect.HEAL:
        ailing = (
            bool(_minor_wounds(subject)) or subject.injuries.bleeding or subject.injuries.dies_in is not None
        )
        return ailing and not subject.profile.lifeless
    if not subject.active:
        return False
    if works in _FOR_WEAPONS:
        return weapon_for(battle, spell, subject) is not None
    needs = {
        SpellEffect.FIREARROW: any(item.weapon.missile for item in held(subject)),
        SpellEffect.BEFUDDLE: not subject.profile.has(Ability.UNDEAD),
        SpellEffect.VIGOR: battle.table.combat_fatigue or subject.injuries.exertion > 0,
        SpellEffect.LIGHT: battle.light > Light.BRIGHT
        or any(subject.cell in e.cells for e in battle.enchantments),
    }
    return needs.get(works, True) and not battle.enchanted(subject, works)


def take_effect(battle: Battle, caster: Fighter, spell: Spell, subject: Fighter, check: Check) -> Flow[None]:
    if spell.works is SpellEffect.DISRUPTION:
        yield from _disrupt(battle, caster, spell, subject, check)
    elif spell.works is SpellEffect.HEAL:
        _heal(battle, caster, subject)
    elif spell.works is SpellEffect.AVERT:
        _dispel(battle, _unwelcome(battle, caster, subject))
    elif spell.works is SpellEffect.LIGHT and (
        gloom := next((e for e in battle.enchantments if subject.cell in e.cells), None)
    ):
        _dispel(battle, gloom)
    else:
        _enchant(battle, caster, spell, subject)


def _disrupt(battle: Battle, caster: Fighter, spell: Spell, subject: Fighter, check: Check) -> Flow[None]:
    dice = PlainDice(spell.damage, f"{caster.name}: {spell.name} damage", caster)
    return deal(Hit(battle, subject, caster, dice, armor=False, sums="no armour"), check)


def _heal(battle: Battle, caster: Fighter, subject: Fighter) -> None:
    stabilise(subject)
    subject.injuries.staunched, amount, detail = False, 0, "no longer in danger"
    for location in _minor_wounds(subject)[:1]:
        amount = mend(subject, location, subject.injuries.lost[location])
        detail = f"{amount} restored to the {spoken(location)}"
    battle.tell(Kind.HEAL, f"{subject.name} is healed", detail, caster, subject, amount=amount)
    if subject.status is Status.DOWN:
        check_consciousness(battle, subject)


def _dispel(battle: Battle, enchantment: Enchantment | None) -> None:
    if enchantment:
        battle.enchantments = tuple(other for other in battle.enchantments if other != enchantment)
        battle.tell(
            Kind.EFFECT,
            f"{enchantment.spell.name} ends",
            actor=battle.fighters[enchantment.subject],
            callout="Dispelled",
        )


def _enchant(battle: Battle, caster: Fighter, spell: Spell, subject: Fighter) -> None:
    item = weapon_for(battle, spell, subject) if spell.works in _FOR_WEAPONS else None
    cells: tuple[Cell, ...] = ()
    if spell.works is SpellEffect.DARKNESS:
        board = battle.board
        around = sorted(
            (subject.cell, *board.grid.within(subject.cell, 3)),
            key=lambda cell: board.grid.span(cell, subject.cell),
        )
        cells = tuple(cell for cell in around if cell in board and sight(board, subject.cell, cell).clear)[
            : math.ceil(caster.profile.stats.POW / board.metres_per_cell**2)
        ]
    battle.enchantments += (Enchantment(spell, caster.id, subject.id, item.id if item else "", cells),)
    battle.tell(
        Kind.EFFECT, f"{spell.name} takes hold of {subject.name}", spell.summary, subject, callout=spell.name
    )


CAST_MAGIC = Action(
    Verb("cast-magic", "Cast", "auto-fix", "Cast a spell, or release one that is held.", slot=9),
    _offer_cast,
    _cast,
)


HOLD_MAGIC = Action(
    Verb("hold-magic", "Hold magic", "hand-extended", "Keep a finished spell waiting."), _offer_hold, _hold
)
