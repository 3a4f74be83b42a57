"""Cast Magic, Hold Magic and Counter Spell."""

from __future__ import annotations

from game.core.dice import D3
from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import FREE, Flow, Intent, Option, Role, ask, done, roll
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.common.wording import counted
from game.rules.mythras.actions.deeds import Deed, finishes, go_for
from game.rules.mythras.checks import attempt, resists
from game.rules.mythras.gear import Spell, Working
from game.rules.mythras.prices import AP
from game.rules.mythras.rolls import Check, Level, Skill
from game.rules.mythras.skills import can_react, disturb, has_point, skill, spend_reaction, why_no_offence
from game.rules.mythras.spells import HOSTILE, could_work, take_effect
from game.rules.mythras.state import Fight, Warrior


def in_spell_range(fight: Fight, caster: Warrior, spell: Spell, subject: Warrior) -> bool:
    """A ranged spell carries as many metres as the caster's Magic skill."""
    if spell.ranged:
        return fight.metres(caster, subject) <= caster.profile.skill("magic")
    return fight.gap(caster, subject) <= 1


def casting_skill(fight: Fight, caster: Warrior, subject: Warrior) -> Skill:
    return skill(
        fight, caster, "magic", shifts=[(not fight.sight(caster, subject).clear, "target out of sight")]
    )


def _why_no_magic(fight: Fight, warrior: Warrior) -> str:
    if not warrior.profile.spells:
        return f"{warrior.name} knows no spells."
    return f"{warrior.name} has no magic points left." if warrior.magic < 1 else ""


def _offer_cast(fight: Fight, warrior: Warrior) -> Offer:
    if why := _why_no_magic(fight, warrior):
        return why
    barred, options = why_no_offence(fight, warrior), []
    subjects = [
        w
        for w in fight.fighters.values()
        if w.status in (Status.FIGHTING, Status.DOWN) and fight.visible(w, warrior.side)
    ]
    for spell in warrior.profile.spells:
        waiting = spell == warrior.held_spell
        for subject in subjects if waiting or not barred else ():
            if could_work(fight, warrior, spell, subject) and in_spell_range(fight, warrior, spell, subject):
                intent = Intent.HINDER if spell.works in HOSTILE else Intent.SUPPORT
                options.append(
                    Option(
                        f"cast-magic:{spell.id}:{subject.id}",
                        f"{'Release' if waiting else 'Cast'} {spell.name} on {subject.name}",
                        Intent.ATTACK if spell.works is Working.DISRUPTION else intent,
                        subject.id,
                        price=FREE if waiting else AP,
                        hint=spell.summary,
                        repeats=spell.turns > 1,
                        value=spell,
                    )
                )
    return options or barred or "No spell would do anything from here."


def _cast(fight: Fight, caster: Warrior, option: Option) -> Flow[None]:
    spell, subject = option.value, fight.fighters[option.target or ""]
    if option.price != FREE and not finishes(fight, caster, option, spell.turns, f"works at {spell.name}"):
        return
    caster.held_spell = None
    fight.reveal(caster, "casting")
    if spell.works is Working.DISRUPTION:
        go_for(fight, caster, subject)
    caster.attacked |= spell.works in HOSTILE
    check = yield from _casting_roll(fight, caster, spell, subject)
    if not check.succeeded or (yield from _countered(fight, caster, spell)):
        return
    resistance = spell.resisted_by and skill(fight, subject, spell.resisted_by)
    if not (resistance and (yield from resists(fight, subject, resistance, check, f"resist {spell.name}"))):
        yield from take_effect(fight, caster, spell, subject, check)


def _casting_roll(fight: Fight, caster: Warrior, spell: Spell, subject: Warrior) -> Flow[Check]:
    disturb(fight, caster)
    check = yield from attempt(fight, caster, casting_skill(fight, caster, subject), f"cast {spell.name}")
    cost = 0 if check.level is Level.CRITICAL else 1
    if check.level is Level.FUMBLE:
        cost = yield from roll(D3, "Magic points lost", caster)
    caster.magic = max(0, caster.magic - cost)
    text = f"{caster.name} {'casts' if check.succeeded else 'fails to cast'} {spell.name} on {subject.name}"
    fight.tell(
        Kind.CAST, text, f"{check} · {counted(cost, 'magic point')}", caster, subject, roll=check.shown
    )
    return check


def _countered(fight: Fight, caster: Warrior, spell: Spell) -> Flow[bool]:
    for foe in fight.foes(caster):
        avert = next((known for known in foe.profile.spells if known.works is Working.AVERT), None)
        if not avert or not can_react(foe) or foe.magic < 1 or not in_spell_range(fight, foe, avert, caster):
            continue
        waiting = foe.held_spell == avert
        if not waiting and (not has_point(foe) or avert.turns > 1 or why_no_offence(fight, foe)):
            continue
        hint = f"{casting_skill(fight, foe, caster).chance():.0%} to cancel it."
        options = [
            Option(
                "counter-spell",
                f"Counter with {avert.name}",
                Intent.DEFEND,
                caster.id,
                price=FREE if waiting else AP,
                hint=hint,
            ),
            Option("allow", "Let it work", Intent.PASS, hint=spell.summary),
        ]
        choice = yield from ask(
            "counter-spell",
            foe,
            f"{caster.name} is casting {spell.name}",
            options,
            Role.REACTION,
            context=spell,
        )
        if choice.intent is Intent.PASS:
            continue
        if waiting:
            foe.held_spell = None
        else:
            spend_reaction(fight, foe)
        fight.reveal(foe, "casting")
        if (yield from _casting_roll(fight, foe, avert, caster)).succeeded:
            fight.tell(Kind.EFFECT, f"{spell.name} fizzles", actor=caster, callout="Countered")
            return True
    return False


def _offer_hold(fight: Fight, warrior: Warrior) -> Offer:
    if why := _why_no_magic(fight, warrior):
        return why
    hint = "Release it for free on your next turn or as an interrupt; the roll comes then."
    if spell := warrior.held_spell:
        return [
            Option(f"hold-magic:{spell.id}", f"Keep holding {spell.name}", price=AP, hint=hint, value=spell)
        ]
    return why_no_offence(fight, warrior) or [
        Option(
            f"hold-magic:{spell.id}",
            f"Cast {spell.name} and hold it",
            price=AP,
            hint=hint,
            repeats=spell.turns > 1,
            value=spell,
        )
        for spell in warrior.profile.spells
    ]


def _hold(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    spell: Spell = option.value
    if warrior.held_spell or finishes(fight, warrior, option, spell.turns, f"works at {spell.name}"):
        warrior.held_spell = spell
        fight.tell(Kind.EFFECT, f"{warrior.name} holds {spell.name} ready", actor=warrior, callout="Holding")
    return done()


CAST_MAGIC = Deed(
    Verb("cast-magic", "Cast", "auto-fix", "Cast a spell, or release one that is held."), _offer_cast, _cast
)
HOLD_MAGIC = Deed(
    Verb("hold-magic", "Hold magic", "hand-extended", "Keep a finished spell waiting."), _offer_hold, _hold
)
