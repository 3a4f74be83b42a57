"""The badges on a fighter's sheet: whatever helps or hinders it now."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from game.core.fighter import Status
from game.core.view import Condition, Tone
from game.rules.common.wording import counted
from game.rules.mythras.arms import held
from game.rules.mythras.bodies import spoken
from game.rules.mythras.effects.catalogue import EFFECTS
from game.rules.mythras.effects.injuring import impalement_penalty
from game.rules.mythras.state import Fight, Gait, Posture, Trouble, Warrior
from game.rules.mythras.wording import duration

_TROUBLES = {
    Trouble.SHOCKED: ("lightning-bolt", "Cannot attack"),
    Trouble.PRESSED: ("arrow-collapse-left", "Cannot attack"),
    Trouble.OVEREXTENDED: ("arrow-expand-right", "Cannot attack"),
    Trouble.PINNED_DOWN: ("arrow-down-bold", "Cannot shoot"),
    Trouble.BLINDED: ("eye-off", "Fights at Herculean"),
}

_STATES: dict[Condition, Callable[[Warrior], object]] = {
    Condition("Prone", "arrow-down-box", "Melee is Formidable."): lambda w: w.prone,
    Condition("Flat-footed", "alert", "No defence before its first turn.", Tone.BAD): lambda w: w.flat_footed,
    Condition("Surprised", "alert-circle", "Cannot attack this round."): lambda w: w.surprised,
    Condition("Cowed", "emoticon-frown", "Cannot attack this round."): lambda w: w.cowed,
    Condition("Unloaded", "bow-arrow", "Needs Ready Weapon before it can shoot.", Tone.NEUTRAL): lambda w: (
        any(item.loading and item.ammunition for item in held(w))
    ),
    Condition("Running", "run", "Harder to shoot; may charge next round.", Tone.NEUTRAL): lambda w: (
        w.gait is not Gait.WALK
    ),
    Condition("In cover", "wall", "More is hidden, but defence is Hard.", Tone.NEUTRAL): lambda w: (
        w.posture is Posture.CROUCHED
    ),
    Condition("Delaying", "timer-sand", "Keeps a point to react with.", Tone.GOOD): lambda w: w.delaying,
    Condition("Braced", "human-handsdown", "Hard to knock back.", Tone.GOOD): lambda w: w.braced,
    Condition("Aimed", "target", "The next shot is a grade less hard.", Tone.GOOD): lambda w: w.aim,
    Condition("Holding a spell", "auto-fix", "May release it at will.", Tone.GOOD): lambda w: w.held_spell,
}


def conditions(fight: Fight, warrior: Warrior, *, own: bool) -> Iterator[Condition]:
    """The gravest come first. `own` is whether the viewer may know its secrets."""
    if warrior.status in (Status.FIGHTING, Status.DOWN):
        yield from _perils(fight, warrior)
    if warrior.fighting:
        yield from _hindrances(fight, warrior)
        yield from (condition for condition, holds in _STATES.items() if holds(warrior))
        yield from _enchantments(fight, warrior)
        for counter in warrior.counters:
            effect, foe = (
                EFFECTS[counter.effect].name if own else "a secret effect",
                fight.fighters[counter.foe],
            )
            yield Condition("Counter", "incognito", f"Ready for {effect} from {foe.name}.", Tone.GOOD)


def _perils(fight: Fight, warrior: Warrior) -> Iterator[Condition]:
    if warrior.dies_in is not None:
        yield Condition(
            "Dying", "heart-pulse", f"Dies in {duration(warrior.dies_in)} unless treated.", Tone.BAD
        )
    if warrior.rounds_out:
        yield Condition(
            "Out cold", "sleep", f"For {duration(warrior.rounds_out)}, or until First Aid.", Tone.BAD
        )
    if warrior.bleeding:
        yield Condition("Bleeding", "water", "A level of fatigue each round.", Tone.BAD)
    if fatigue := fight.fatigue(warrior):
        yield Condition(str(fatigue), "sleep", f"All skills are {fatigue.grade}.")
    if warrior.impalements:
        largest = max(warrior.impalements, key=lambda stuck: stuck.size)
        yield Condition(
            "Impaled", "spear", f"By the {largest.name}: {impalement_penalty(warrior)}.", Tone.BAD
        )


def _hindrances(fight: Fight, warrior: Warrior) -> Iterator[Condition]:
    for trouble, turns in warrior.troubles.items():
        icon, effect = _TROUBLES[trouble]
        yield Condition(trouble.capitalize(), icon, f"{effect} for {counted(turns, 'turn')}.")
    for location, turns in warrior.stunned.items():
        hint = f"The {spoken(location)}, for {counted(turns, 'turn')}."
        yield Condition("Stunned", "star-four-points", hint, Tone.BAD)
    for location in warrior.useless:
        yield Condition(f"Useless {spoken(location)}", "bone", "Until it is above 0 hit points.", Tone.BAD)
    for hold in warrior.holds:
        hint = f"By {fight.fighters[hold.by].name}." if hold.by else "Until it struggles free."
        yield Condition(hold.grasp.capitalize(), "link-variant", hint)
    for foe in warrior.outmaneuvered_by:
        hint = f"Cannot attack {fight.fighters[foe].name} this round."
        yield Condition("Outmaneuvered", "swap-horizontal-variant", hint)


def _enchantments(fight: Fight, warrior: Warrior) -> Iterator[Condition]:
    for enchantment in fight.enchantments:
        if enchantment.subject == warrior.id and not enchantment.cells:
            tone = Tone.BAD if fight.hostile(warrior, fight.fighters[enchantment.caster]) else Tone.GOOD
            yield Condition(enchantment.spell.name, "creation", enchantment.spell.summary, tone)
