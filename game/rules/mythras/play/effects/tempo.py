"""Effects on the tempo of the fight and on the foe's nerve."""

from __future__ import annotations

from game.core.dice import D3
from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Decision, Flow, Option, Role, roll
from game.rules.common.wording import counted
from game.rules.mythras.play.cover import can_duck
from game.rules.mythras.play.effects.catalogue import (
    EFFECTS,
    When,
    Who,
    by_skill,
    counterable,
    critical,
    damage_not_shaped,
    foe_fumbled,
    in_melee,
    ranged,
    small_weapon,
    special_effect,
    takes_hold,
    unarmed,
)
from game.rules.mythras.play.exchange import Pick
from game.rules.mythras.play.melee import Aim, melee_blow
from game.rules.mythras.play.rolls import Skill
from game.rules.mythras.play.skills import combat_skill, skill
from game.rules.mythras.play.weapons import held, melee_items
from game.rules.mythras.play.wounds import at_mercy, put_out
from game.rules.mythras.state.fighter import Hindrance, Posture, PreparedCounter

COUNTER = Decision[str]("counter", Role.FOLLOW_UP, secret=True)


@special_effect("press-advantage", Who.ATTACKER, "{foe} cannot attack next turn.", in_melee, basic=True)
def press_advantage(pick: Pick) -> None:
    pick.battle.afflict(pick.foe, Hindrance.PRESSED, 1)


@special_effect("overextend-opponent", Who.DEFENDER, "{foe} cannot attack next turn.", in_melee, stacks=True)
def overextend_opponent(pick: Pick) -> None:
    pick.battle.afflict(pick.foe, Hindrance.OVEREXTENDED, pick.exchange.times("overextend-opponent"))


@special_effect(
    "pin-down",
    Who.ATTACKER,
    "{foe} ducks, and cannot shoot back next turn.",
    ranged,
    lambda pick: pick.victim is pick.foe,
    resistance=by_skill("willpower"),
    stacks=True,
)
def pin_down(pick: Pick) -> Flow[None]:
    victim = pick.victim
    if victim.active and (yield from takes_hold(pick, "brave the shots")):
        victim.injuries.hindrances[Hindrance.PINNED_DOWN] = (
            victim.injuries.hindrances.get(Hindrance.PINNED_DOWN, 0) + 1
        )
        if can_duck(pick.battle, victim):
            victim.posture = Posture.CROUCHED
        pick.battle.tell(Kind.EFFECT, f"{victim.name} is pinned down", actor=victim, callout="Pinned down")


@special_effect(
    "rapid-reload",
    Who.ATTACKER,
    "The next reload takes a turn less.",
    lambda pick: pick.blow.item.loading > pick.exchange.times("rapid-reload"),
    stacks=True,
)
def rapid_reload(pick: Pick) -> None:
    pick.blow.item.loading -= 1


def _shielding_the_eyes(pick: Pick) -> Skill:
    shields = [
        combat_skill(pick.battle, pick.foe, item.weapon) for item in held(pick.foe) if item.weapon.shield
    ]
    return max([skill(pick.battle, pick.foe, "evade"), *shields], key=lambda way: way.value)


@special_effect(
    "blind-opponent",
    Who.DEFENDER,
    "{foe} is blinded for 1d3 turns.",
    critical,
    in_melee,
    resistance=_shielding_the_eyes,
)
def blind_opponent(pick: Pick) -> Flow[None]:
    if (yield from takes_hold(pick, "look away in time")):
        turns = yield from roll(D3, f"Turns that {pick.foe.name} is blinded", pick.chooser)
        pick.battle.afflict(pick.foe, Hindrance.BLINDED, turns)
        pick.battle.tell(
            Kind.EFFECT,
            f"{pick.foe.name} is blinded",
            f"1d3 = {counted(turns, 'turn')}",
            pick.foe,
            callout="Blinded",
        )


def _at_mercy(pick: Pick) -> bool:
    return at_mercy(pick.battle, pick.victim, pick.chooser)


@special_effect(
    "compel-surrender",
    Who.EITHER,
    "Spare {foe}, and demand surrender.",
    _at_mercy,
    damage_not_shaped,
    when=When.BEFORE_DAMAGE,
    resistance=by_skill("willpower"),
    basic=True,
)
def compel_surrender(pick: Pick) -> Flow[None]:
    if (yield from takes_hold(pick, "defy the demand", grave=True)):
        put_out(pick.battle, pick.victim, Status.SURRENDERED, f"compelled by {pick.chooser.name}")


special_effect(
    "force-failure",
    Who.EITHER,
    "{victim} cannot resist the effect just picked.",
    foe_fumbled,
    lambda pick: any(EFFECTS[other.effect].resistance for other in pick.exchange.picks),
)


@special_effect(
    "flurry",
    Who.ATTACKER,
    "Attack again at once, for an action point.",
    in_melee,
    unarmed,
    lambda pick: pick.blow.aim is Aim.BODY and pick.chooser.points > pick.exchange.times("flurry"),
    when=When.LAST,
    stacks=True,
)
def flurry(pick: Pick) -> None:
    limbs = [item for item in melee_items(pick.chooser) if item.weapon.natural]
    if limbs and in_melee(pick):
        other = next((item for item in limbs if item is not pick.blow.item), limbs[0])
        pick.exchange.sequels.append(melee_blow(pick.battle, pick.chooser, pick.victim, other))


@special_effect(
    "remise",
    Who.ATTACKER,
    "On {foe}’s next turn {me} may attack, and {foe} can only react.",
    in_melee,
    small_weapon,
)
def remise(pick: Pick) -> None:
    pick.foe.melee.remise_by = pick.chooser.id


@special_effect(
    "prepare-counter",
    Who.DEFENDER,
    "Name an effect in secret. If {foe} picks it, {me} picks one instead.",
    stacks=True,
)
def prepare_counter(pick: Pick) -> Flow[None]:
    hint, names = f"Spring the trap when {pick.foe.name} picks this.", sorted(counterable(pick.battle))
    options = [Option(f"counter:{name}", EFFECTS[name].name, hint=hint, payload=name) for name in names]
    prompt = f"Which effect will {pick.chooser.name} be ready for?"
    choice = yield from COUNTER.ask(pick.chooser, prompt, options)
    pick.chooser.melee.counters += (PreparedCounter(pick.foe.id, choice.payload),)
