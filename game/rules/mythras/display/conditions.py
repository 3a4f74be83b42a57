"""The badges on a fighter's sheet: whatever helps or hinders it now."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from game.core.display.view import Condition, Tone
from game.core.fighter import Status
from game.rules.common.wording import counted
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.play.effects.catalogue import EFFECTS
from game.rules.mythras.play.skills import impalement_penalty
from game.rules.mythras.play.weapons import held
from game.rules.mythras.play.wording import duration
from game.rules.mythras.play.wounds import badly_placed, can_be_reasoned_with
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Gait, Grasp, Hindrance, Posture

_HINDRANCES = {
    Hindrance.SHOCKED: ("shocked", "lightning-bolt", "Cannot attack or start a spell"),
    Hindrance.PRESSED: ("pressed", "arrow-collapse-left", "Cannot attack"),
    Hindrance.OVEREXTENDED: ("overextended", "arrow-expand-right", "Cannot attack"),
    Hindrance.PINNED_DOWN: ("pinned-down", "arrow-down-bold", "Cannot shoot"),
    Hindrance.BLINDED: ("blinded", "eye-off", "Fights at Herculean"),
}
_HOLDS = {
    Grasp.GRIP: "gripped",
    Grasp.GRAPPLE: "grappled",
    Grasp.ENTANGLE: "entangled",
    Grasp.PIN: "weapon-pinned",
    Grasp.BENEATH: "held-down",
}
_STATES: dict[Condition, Callable[[Fighter], object]] = {
    Condition("Prone", "arrow-down-box", "Melee is Formidable.", id="prone"): lambda f: f.prone,
    Condition(
        "Beaten", "flag-variant-outline", "Open to Compel Surrender.", Tone.BAD, id="beaten"
    ): lambda f: badly_placed(f) and can_be_reasoned_with(f),
    Condition(
        "Flat-footed", "alert", "No defence before its first turn.", Tone.BAD, id="flat-footed"
    ): lambda f: f.this_round.flat_footed,
    Condition("Surprised", "alert-circle", "Cannot attack this round.", id="surprised"): lambda f: (
        f.this_round.surprised
    ),
    Condition("Cowed", "emoticon-frown", "Cannot attack this round.", id="cowed"): lambda f: (
        f.this_round.cowed
    ),
    Condition(
        "Unloaded", "bow-arrow", "Needs Ready Weapon before it can shoot.", Tone.NEUTRAL, id="unloaded"
    ): lambda f: any(item.loading and item.ammunition for item in held(f)),
    Condition(
        "Running", "run", "Harder to shoot; may charge next round.", Tone.NEUTRAL, id="running"
    ): lambda f: f.gait is not Gait.WALK,
    Condition(
        "In cover", "wall", "More is hidden, but defence is Hard.", Tone.NEUTRAL, id="crouched"
    ): lambda f: f.posture is Posture.CROUCHED,
    Condition("Delaying", "timer-sand", "Keeps a point to react with.", Tone.GOOD, id="delaying"): lambda f: (
        f.this_round.delaying
    ),
    Condition(
        "Pulling blows", "feather", "Attacks do half damage.", Tone.NEUTRAL, id="pulling-blows"
    ): lambda f: f.pulls_blows,
    Condition("Braced", "human-handsdown", "Hard to knock back.", Tone.GOOD, id="braced"): lambda f: (
        f.readiness.braced
    ),
    Condition("Aimed", "target", "The next shot is a grade less hard.", Tone.GOOD, id="aiming"): lambda f: (
        f.readiness.aim
    ),
    Condition(
        "Holding a spell", "auto-fix", "May release it at will.", Tone.GOOD, id="holding-spell"
    ): lambda f: f.readiness.held_spell,
}


def conditions(battle: Battle, fighter: Fighter, *, own: bool) -> Iterator[Condition]:
    """The gravest come first. `own` is whether the viewer may know its secrets."""
    if fighter.status in (Status.FIGHTING, Status.DOWN):
        yield from _perils(battle, fighter)
    if fighter.fighting:
        yield from _hindrances(battle, fighter)
        yield from (condition for condition, holds in _STATES.items() if holds(fighter))
        yield from _enchantments(battle, fighter)
        for counter in fighter.melee.counters:
            effect, foe = (
                EFFECTS[counter.effect].name if own else "a secret effect",
                battle.fighters[counter.foe],
            )
            yield Condition(
                "Counter", "incognito", f"Ready for {effect} from {foe.name}.", Tone.GOOD, id="counter"
            )


def _perils(battle: Battle, fighter: Fighter) -> Iterator[Condition]:
    if fighter.injuries.dies_in is not None:
        yield Condition(
            "Dying",
            "heart-pulse",
            f"Dies in {duration(fighter.injuries.dies_in)} unless treated.",
            Tone.BAD,
            id="dying",
        )
    if fighter.injuries.rounds_out:
        yield Condition(
            "Out cold",
            "sleep",
            f"For {duration(fighter.injuries.rounds_out)}, or until First Aid.",
            Tone.BAD,
            id="unconscious",
        )
    if fighter.injuries.bleeding:
        yield Condition("Bleeding", "water", "A level of fatigue each round.", Tone.BAD, id="bleeding")
    if rounds := fighter.injuries.venom:
        hint = f"A level of fatigue each round, for {counted(rounds, 'round')}."
        yield Condition("Poisoned", "snake", hint, Tone.BAD, id="poisoned")
    if fatigue := battle.fatigue(fighter):
        yield Condition(str(fatigue), "sleep", f"All skills are {fatigue.grade}.", id="fatigued")
    if fighter.injuries.impalements:
        largest = max(fighter.injuries.impalements, key=lambda stuck: stuck.size)
        yield Condition(
            "Impaled",
            "spear",
            f"By the {largest.name}: {impalement_penalty(fighter)}.",
            Tone.BAD,
            id="impaled",
        )


def _hindrances(battle: Battle, fighter: Fighter) -> Iterator[Condition]:
    for hindrance, turns in fighter.injuries.hindrances.items():
        condition, icon, effect = _HINDRANCES[hindrance]
        yield Condition(hindrance.capitalize(), icon, f"{effect} for {counted(turns, 'turn')}.", id=condition)
    for location, turns in fighter.injuries.stunned.items():
        hint = f"The {spoken(location)}, for {counted(turns, 'turn')}."
        yield Condition("Stunned", "star-four-points", hint, Tone.BAD, id="stunned")
    for location in fighter.injuries.useless:
        yield Condition(
            f"Useless {spoken(location)}",
            "bone",
            "Until it is above 0 hit points.",
            Tone.BAD,
            id="useless-limb",
        )
    for hold in fighter.melee.holds:
        hint = f"By {battle.fighters[hold.by].name}." if hold.by else "Until it struggles free."
        yield Condition(hold.grasp.capitalize(), "link-variant", hint, id=_HOLDS[hold.grasp])
    for foe in fighter.this_round.outmaneuvered_by:
        hint = f"Cannot attack {battle.fighters[foe].name} this round."
        yield Condition("Outmaneuvered", "swap-horizontal-variant", hint, id="outmaneuvered")


def _enchantments(battle: Battle, fighter: Fighter) -> Iterator[Condition]:
    for enchantment in battle.enchantments:
        if enchantment.subject == fighter.id and not enchantment.cells:
            tone = Tone.BAD if battle.hostile(fighter, battle.fighters[enchantment.caster]) else Tone.GOOD
            yield Condition(
                enchantment.spell.name,
                "creation",
                enchantment.spell.summary,
                tone,
                id=enchantment.spell.works.value,
            )
