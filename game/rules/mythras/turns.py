"""The scheduler: turns in initiative order, cycle after cycle, until the action points run out."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from game.core.events import Kind
from game.core.questions import Flow, Intent, Option, Role, ask
from game.rules.mythras.actions import ACTIONS
from game.rules.mythras.actions.attacking import attack_option, make_attack
from game.rules.mythras.actions.guarding import DITHERING
from game.rules.mythras.arms import held
from game.rules.mythras.blows import Aim
from game.rules.mythras.bodies import Limb
from game.rules.mythras.characters import Trait
from game.rules.mythras.engagement import settle
from game.rules.mythras.ladders import Size
from game.rules.mythras.prices import AP, FREE
from game.rules.mythras.skills import can_react, has_point, spend_reaction
from game.rules.mythras.state import Fight, Gait, Trouble, Warrior
from game.rules.mythras.targets import attack_ways
from game.rules.mythras.upkeep import new_round, open_fight
from game.rules.mythras.wounds import suffer

K = TypeVar("K")

_ON_THE_RUN = ("attack", "throw", "ready-weapon", "delay", "dither")
_STEALTHY = ("delay", "dither", "aim", "ready-weapon", "take-cover", "brace", "hold-magic")
_STEADY = ("aim", "attack", "throw", "delay", "dither")
_WAITING = ("delay", "dither")


def step(fight: Fight) -> Flow[None]:
    """One action with its reactions, or the turn of the round."""
    fight.lucky = ()
    if fight.round == 0:
        yield from open_fight(fight)
        return
    warrior = fight.fighters[fight.turn] if fight.turn else next_up(fight)
    if warrior is None:
        yield from new_round(fight)
        return
    over = fight.turn is None and not (yield from _begin_turn(fight, warrior))
    over = over or (yield from _take_turn(fight, warrior))
    yield from _last_acts(fight)
    if over or not (warrior.active and warrior.points):
        _end_turn(fight, warrior)


def initiative(fight: Fight, warrior: Warrior) -> int:
    return warrior.initiative + fight.fatigue(warrior).initiative


def has_turn(warrior: Warrior) -> bool:
    """Whether it will act again this round. Someone running does so only to shoot on the move."""
    if not warrior.points or not warrior.active:
        return False
    if not warrior.hustled:
        return True
    steady = warrior.carried_by or (
        warrior.profile.has(Trait.SKIRMISHING) and warrior.gait is not Gait.SPRINT
    )
    return bool(steady) and any(item.weapon.missile for item in held(warrior))


def next_up(fight: Fight) -> Warrior | None:
    able = [warrior for warrior in fight.fighters.values() if has_turn(warrior)]
    waiting = [warrior for warrior in able if not warrior.acted] or able
    return max(waiting, key=lambda warrior: initiative(fight, warrior), default=None)


def _begin_turn(fight: Fight, warrior: Warrior) -> Flow[bool]:
    """Returns whether the fighter gets to use its turn."""
    if warrior.acted:
        for each in fight.fighters.values():
            each.acted = False
    fight.turn, fight.used_free = warrior.id, ()
    fight.wearing_off = (*warrior.troubles, *warrior.stunned)
    score = initiative(fight, warrior)
    fight.tied = tuple(
        other.id
        for other in fight.fighters.values()
        if other is not warrior and not other.acted and has_turn(other) and initiative(fight, other) == score
    )
    warrior.delaying = warrior.flat_footed = False
    warrior.left = ()
    return not (yield from _remise(fight, warrior))


def _end_turn(fight: Fight, warrior: Warrior) -> None:
    fight.turn, warrior.acted = None, True
    warrior.withdrew &= bool(warrior.left)
    for name in fight.wearing_off:
        if name in warrior.stunned:
            _count_down(warrior.stunned, name)
        elif name in warrior.troubles:
            _count_down(warrior.troubles, Trouble(name))
    postponed = fight.postponed
    if not any(has_turn(fight.fighters[name]) for name in fight.tied):
        fight.tied = fight.postponed = ()
        for setback in postponed:
            suffer(fight, setback)
    if fight.wearing_off:
        settle(fight)


def _count_down(turns: dict[K, int], key: K) -> None:
    turns[key] -= 1
    if turns[key] <= 0:
        del turns[key]


def why_barred(fight: Fight, warrior: Warrior, verb: str) -> str:
    """What rules a verb out before its own conditions are looked at."""
    if warrior.stunned and warrior.stunned_in(Limb.HEAD) and verb != "dither":
        return f"{warrior.name} is stunned senseless."
    if warrior.hustled and verb not in _ON_THE_RUN:
        return f"{warrior.name} is running for the rest of the round."
    return (
        "That free action has been used this turn."
        if verb in fight.used_free and fight.turn == warrior.id
        else ""
    )


def _options(fight: Fight, warrior: Warrior) -> list[Option]:
    options = ACTIONS.options(fight, warrior)
    if warrior.stunned or warrior.hustled or fight.used_free:
        return [option for option in options if not why_barred(fight, warrior, option.verb)]
    return options


def _take_turn(fight: Fight, warrior: Warrior) -> Flow[bool]:
    """Returns whether the action ends the turn, which a free one does not."""
    option = yield from ask(
        "action", warrior, f"{warrior.name}’s turn", _options(fight, warrior), Role.ACTION
    )
    if option.cost != AP:
        fight.used_free += (option.verb,) * (option.verb != "cast-magic")
        yield from ACTIONS.perform(fight, warrior, option)
        settle(fight)
        return False
    warrior.points -= 1
    if option.verb not in _WAITING and (yield from _interrupts(fight, warrior, option)):
        still = (
            [again for again in _options(fight, warrior) if again.id == option.id] if warrior.active else []
        )
        if not still:
            fight.tell(
                Kind.NOTE,
                f"{warrior.name} can no longer {option.label[0].lower()}{option.label[1:]}",
                "the action point is lost",
                warrior,
            )
            return True
        option = still[0]
    yield from _perform(fight, warrior, option)
    return True


def _perform(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    """Do it, giving up whatever the fighter had in progress that it does not go on with."""
    verb = option.verb
    if warrior.task and warrior.task.option != option.id:
        warrior.task = None
    if verb not in _STEADY:
        warrior.aim = None
    if verb != "hold-magic" and option.cost != FREE:
        warrior.held_spell = None
    if verb != "charge" and not warrior.hustled:
        warrior.gait = Gait.WALK
    if verb not in _STEALTHY:
        fight.reveal(warrior)
    yield from ACTIONS.perform(fight, warrior, option)
    warrior.begun = True
    settle(fight)


def _interrupts(fight: Fight, actor: Warrior, declared: Option) -> Flow[bool]:
    """Foes who are delaying may act first, if they could get at the actor. Returns whether any did."""
    interrupted = False
    for foe in fight.foes(actor):
        if not (foe.delaying or foe.held_spell) or not can_react(foe) or not actor.active or actor.hidden:
            continue
        if not (foe.held_spell or declared.target == foe.id or attack_ways(fight, foe, actor)):
            continue

        def possible(option: Option, foe: Warrior = foe) -> bool:
            if option.cost == AP:
                return foe.delaying and option.verb not in (*_WAITING, "run", "sprint")
            return option.verb == "cast-magic"

        telling = [
            o
            for o in _options(fight, foe)
            if possible(o) and (o.target == actor.id or declared.target == foe.id)
        ]
        if not any(
            o.intent in (Intent.ATTACK, Intent.HINDER, Intent.MOVE, Intent.RETREAT, Intent.CLOSE)
            for o in telling
        ):
            continue
        options = [
            Option(
                "interrupt",
                "Act first",
                Intent.HINDER,
                actor.id,
                cost=FREE,
                hint=f"If that makes it impossible, {actor.name} loses the point.",
            ),
            Option("keep-delaying", "Keep waiting", Intent.PASS, hint="The point can still pay for a parry."),
        ]
        prompt = f"{actor.name} is about to {declared.label[0].lower()}{declared.label[1:]}"
        if (
            yield from ask("interrupt", foe, prompt, options, Role.REACTION, context=declared)
        ).intent is not Intent.PASS:
            fight.tell(Kind.EFFECT, f"{foe.name} interrupts {actor.name}", actor=foe, callout="Interrupt")
            interrupted = True
            yield from _act_out_of_turn(fight, foe, f"{foe.name} interrupts", possible)
    return interrupted


def _act_out_of_turn(
    fight: Fight, warrior: Warrior, prompt: str, possible: Callable[[Option], bool]
) -> Flow[None]:
    options = [*filter(possible, _options(fight, warrior)), DITHERING]
    option = yield from ask("action", warrior, prompt, options, Role.ACTION)
    warrior.delaying &= option.cost != AP
    yield from _perform(fight, warrior, option)


def _remise(fight: Fight, victim: Warrior) -> Flow[bool]:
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


def _last_acts(fight: Fight) -> Flow[None]:
    while fight.last_acts:
        setback, fight.last_acts = fight.last_acts[0], fight.last_acts[1:]
        hero = fight.fighters[setback.victim]
        if setback.useless:
            hero.useless += (setback.useless,) * (setback.useless not in hero.useless)
            settle(fight)
        if hero.active:
            hero.troubles = {}
            yield from _act_out_of_turn(
                fight,
                hero,
                f"{hero.name}’s last action",
                lambda o: o.cost == AP and o.verb not in (*_WAITING, "flee"),
            )
        suffer(fight, setback)
