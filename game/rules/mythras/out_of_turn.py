"""Acting in someone else’s turn: interrupts, remises and heroic last actions."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.core.events import Kind
from game.core.questions import FREE, Flow, Intent, Option, Role, ask
from game.rules.mythras.acting import on_offer, perform
from game.rules.mythras.actions.attacking import attack_option, make_attack
from game.rules.mythras.actions.deeds import as_clause
from game.rules.mythras.actions.guarding import DITHERING
from game.rules.mythras.actions.tending import BIND_WOUND
from game.rules.mythras.blows import Aim
from game.rules.mythras.bodies import Limb
from game.rules.mythras.checks import passes
from game.rules.mythras.engagement import settle
from game.rules.mythras.ladders import Size
from game.rules.mythras.prices import AP
from game.rules.mythras.setbacks import knock_down, suffer
from game.rules.mythras.skills import can_react, has_point, lamed, skill, spend_reaction
from game.rules.mythras.state import Fight, Setback, Warrior
from game.rules.mythras.targets import attack_ways

WAITING = ("delay", "dither")


_TELLING = (Intent.ATTACK, Intent.HINDER, Intent.MOVE, Intent.RETREAT, Intent.CLOSE)


_KEEP_WAITING = Option(
    "keep-delaying", "Keep waiting", Intent.PASS, hint="The point can still pay for a parry."
)


def _fits_an_interrupt(warrior: Warrior, option: Option) -> bool:
    if option.price == AP:
        return warrior.delaying and option.verb not in (*WAITING, "run", "sprint")
    return option.verb == "cast-magic"


def _interrupting_options(fight: Fight, foe: Warrior, actor: Warrior, declared: Option) -> list[Option]:
    """What a waiting foe could do first; nothing, unless one of those could change the actor's plan."""
    threatened = declared.target == foe.id
    if not can_react(foe) or not (foe.held_spell or threatened or attack_ways(fight, foe, actor)):
        return []
    options = list(filter(partial(_fits_an_interrupt, foe), on_offer(fight, foe)))
    telling = any(o.intent in _TELLING and (threatened or o.target == actor.id) for o in options)
    return options if telling else []


def interrupts(fight: Fight, actor: Warrior, declared: Option) -> Flow[bool]:
    """Foes who are delaying, or holding a spell, may act first. Returns whether any did."""
    interrupted = False
    for foe in fight.foes(actor):
        waiting = (foe.delaying or foe.held_spell) and actor.active and not actor.hidden
        if not waiting or not (options := _interrupting_options(fight, foe, actor, declared)):
            continue
        hint = f"If that makes it impossible, {actor.name} loses the point."
        act = Option("interrupt", "Act first", Intent.HINDER, actor.id, price=FREE, hint=hint)
        prompt = f"{actor.name} is about to {as_clause(declared)}"
        answer = yield from ask(
            "interrupt", foe, prompt, [act, _KEEP_WAITING], Role.REACTION, context=declared
        )
        if answer is act:
            fight.tell(Kind.EFFECT, f"{foe.name} interrupts {actor.name}", actor=foe, callout="Interrupt")
            option = yield from ask(
                "action", foe, f"{foe.name} interrupts", [*options, DITHERING], Role.ACTION
            )
            foe.delaying &= option.price != AP
            yield from perform(fight, foe, option)
            interrupted = True
    return interrupted


def remise(fight: Fight, victim: Warrior) -> Flow[bool]:
    """A foe who won Remise may attack now with a Small weapon, and the victim's turn goes in answering."""
    foe, victim.remise_by = fight.fighters.get(victim.remise_by or ""), None
    if not foe or not (can_react(foe) and has_point(foe)):
        return False
    ways = [
        w
        for w in attack_ways(fight, foe, victim)
        if w.item.weapon.size is Size.SMALL and w.aim is Aim.BODY and not w.missile
    ]
    if not ways:
        return False
    strike = attack_option("attack", ways)
    strike.hint = f"{victim.name} loses this turn, and can only react."
    options = [strike, Option("allow", "Let it go", Intent.PASS, hint="Keep the action point.")]
    if (
        yield from ask("remise", foe, f"{foe.name} may follow up on {victim.name}", options, Role.REACTION)
    ) is not strike:
        return False
    spend_reaction(fight, foe)
    yield from make_attack(fight, foe, strike)
    return True


def last_acts(fight: Fight) -> Flow[None]:
    """Heroes who spent luck on it act once more before their Major wounds tell."""
    while fight.last_acts:
        setback, fight.last_acts = fight.last_acts[0], fight.last_acts[1:]
        hero = fight.fighters[setback.victim]
        if setback.useless and setback.useless not in hero.useless:
            hero.useless += (setback.useless,)
            if lamed(hero):
                knock_down(fight, hero)
            settle(fight)
        if hero.active:
            setback = yield from _last_act(fight, hero, setback)
        suffer(fight, setback)


def _last_act(fight: Fight, hero: Warrior, setback: Setback) -> Flow[Setback]:
    """Returns the setback as it stands afterwards."""
    hero.troubles = {}
    futile = (*WAITING, "flee", "first-aid")
    options = [option for option in on_offer(fight, hero) if option.price == AP and option.verb not in futile]
    if setback.dies_in is not None and any(map(hero.works, hero.body.of_kind(Limb.ARM))):
        options.append(BIND_WOUND)
    option = yield from ask("action", hero, f"{hero.name}’s last action", [*options, DITHERING], Role.ACTION)
    if option is not BIND_WOUND:
        yield from perform(fight, hero, option)
    elif (yield from passes(fight, hero, skill(fight, hero, "first-aid"), "bind the wound")):
        return replace(setback, dies_in=None)
    return setback
