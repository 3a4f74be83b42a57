"""Turns in initiative order, cycle after cycle, and what may break in on them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.core.content import Content
from game.core.dice import D3, Formula
from game.core.events import Kind
from game.core.questions import ACTION, FREE, Flow, Intent, Option
from game.core.refereeing import Amended
from game.core.rng import Rng
from game.core.ruleset import Play
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.characters import Trait
from game.rules.mythras.content.gear import Weapon
from game.rules.mythras.content.ladders import Size
from game.rules.mythras.play.action_points import (
    ONE_POINT,
    can_contest,
    can_react,
    clocks,
    count_off,
    end_delayed_turn,
    full_points,
    lose_delay,
    spend_reaction,
)
from game.rules.mythras.play.actions.first_aid import BIND_WOUND
from game.rules.mythras.play.actions.guard import DITHERING
from game.rules.mythras.play.actions.move import KEEP_WAITING
from game.rules.mythras.play.actions.table import ACTIONS, on_offer, perform, why_not
from game.rules.mythras.play.attack import INTERRUPT, REMISE, make_attack
from game.rules.mythras.play.checks import passes
from game.rules.mythras.play.damage import fall_if_stricken, suffer_harm
from game.rules.mythras.play.deployment import kits
from game.rules.mythras.play.effects.catalogue import counterable
from game.rules.mythras.play.engagement import settle, size_against, would_engage
from game.rules.mythras.play.luck import luck_points
from game.rules.mythras.play.melee import Aim, modifier_of
from game.rules.mythras.play.rounds import new_round, open_battle, roll_initiative
from game.rules.mythras.play.skills import lamed, skill
from game.rules.mythras.play.targets import attack_option, attack_ways
from game.rules.mythras.play.weapons import hand_out_weapons, held, melee_items, reach_of, shield_of
from game.rules.mythras.play.wording import as_clause
from game.rules.mythras.play.wounds import Wound, knock_down, suffer, worst_wound
from game.rules.mythras.state.battle import Battle, Setback
from game.rules.mythras.state.fighter import ALOFT, Fighter, Gait, RoundFlags, Ward

_LET_IT_GO = Option[None]("allow", "Let it go", Intent.PASS, hint="Keep the action point.")

_REPEATABLE = ("cast-magic", "drop-weapon", "out-of-turn")
WAITING = ("delay", "dither")
_TELLING = (Intent.ATTACK, Intent.HINDER, Intent.MOVE, Intent.RETREAT, Intent.CLOSE)


def step(battle: Battle, chosen: str | None = None) -> Flow[None]:
    """One action with its reactions, or the turn of the round."""
    battle.lucky = ()
    if battle.round == 0:
        yield from open_battle(battle)
        return
    fighter = battle.fighters[battle.turn] if battle.turn else next_up(battle)
    if fighter is None:
        yield from new_round(battle)
        yield from last_acts(battle)
    else:
        over = battle.turn is None and not (yield from _begin_turn(battle, fighter))
        over = over or (yield from _take_turn(battle, fighter, chosen))
        yield from last_acts(battle)
        if over or not (fighter.active and fighter.points):
            _end_turn(battle, fighter)
    for flier in list(battle.fighters.values()):
        if flier.posture is ALOFT:
            yield from fall_if_stricken(battle, flier)
            yield from last_acts(battle)


def initiative(battle: Battle, fighter: Fighter) -> int:
    return fighter.initiative + battle.fatigue(fighter).initiative


def has_turn(fighter: Fighter) -> bool:
    """Whether it will act again this round. Someone running does so only to shoot on the move."""
    if not fighter.points or not fighter.active:
        return False
    if not fighter.this_round.running:
        return True
    steady = fighter.carried_by or (
        fighter.profile.has(Trait.SKIRMISHING) and fighter.gait is not Gait.SPRINT
    )
    return bool(steady) and any(item.weapon.missile for item in held(fighter))


def next_up(battle: Battle) -> Fighter | None:
    everyone = battle.fighters.values()
    waiting = [fighter for fighter in everyone if not fighter.this_round.acted and has_turn(fighter)]
    return max(waiting or filter(has_turn, everyone), key=partial(initiative, battle), default=None)


def _begin_turn(battle: Battle, fighter: Fighter) -> Flow[bool]:
    """Returns whether the fighter gets to use its turn."""
    if fighter.this_round.acted:
        for each in battle.fighters.values():
            each.this_round.acted = False
    battle.turn, battle.used_free = fighter.id, ()
    battle.wearing_off = tuple(clocks(fighter))
    score = initiative(battle, fighter)
    battle.tied = tuple(
        other.id
        for other in battle.fighters.values()
        if other is not fighter
        and not other.this_round.acted
        and has_turn(other)
        and initiative(battle, other) == score
    )
    lose_delay(battle, fighter, "their turn has come round with it unused")
    fighter.this_round.flat_footed = False
    fighter.melee.withdrew_from = ()
    return not (yield from remise(battle, fighter))


def _end_turn(battle: Battle, fighter: Fighter) -> None:
    battle.turn, fighter.this_round.acted = None, True
    fighter.melee.withdrew &= bool(fighter.melee.withdrew_from)
    count_off(fighter, battle.wearing_off)
    postponed = battle.postponed
    if not any(has_turn(battle.fighters[name]) for name in battle.tied):
        battle.tied = battle.postponed = ()
        for setback in postponed:
            suffer(battle, setback)
    if battle.wearing_off:
        settle(battle)


def _take_turn(battle: Battle, fighter: Fighter, chosen: str | None) -> Flow[bool]:
    """Returns whether the action ends the turn, which a free one does not."""
    options = ACTIONS.only(battle, fighter, chosen) if chosen else on_offer(battle, fighter)
    try:
        option = yield from ACTION.ask(fighter, f"{fighter.name}’s turn", options)
    except Amended as amended:
        return amended.spent_by == fighter.id
    if option.price != ONE_POINT:
        if option.verb not in _REPEATABLE:
            battle.used_free += (option.verb,)
        yield from ACTIONS.play(battle, fighter, option)
        settle(battle, None if option.target else fighter)
        return False
    fighter.points -= 1
    if option.verb not in WAITING and (yield from interrupts(battle, fighter, option)):
        still = {again.id: again for again in on_offer(battle, fighter)} if fighter.active else {}
        if option.id not in still:
            text = f"{fighter.name} can no longer {as_clause(option)}"
            battle.tell(Kind.NOTE, text, "the action point is lost", fighter)
            return True
        option = still[option.id]
    yield from perform(battle, fighter, option)
    return True


def _ask_out_of_turn(fighter: Fighter, prompt: str, offer: Callable[[], list[Option]]) -> Flow[Option | None]:
    """Asks afresh after each amendment. None once one has spent this action, or felled the fighter."""
    while fighter.active:
        try:
            return (yield from ACTION.ask(fighter, prompt, [*offer(), DITHERING]))
        except Amended as amended:
            if amended.spent_by == fighter.id:
                break
    return None


def _fits_an_interrupt(fighter: Fighter, option: Option) -> bool:
    if option.price == ONE_POINT:
        return fighter.this_round.delaying and option.verb not in (*WAITING, "run", "sprint")
    return option.verb == "cast-magic"


def _interrupts_on_offer(battle: Battle, foe: Fighter) -> list[Option]:
    return list(filter(partial(_fits_an_interrupt, foe), on_offer(battle, foe)))


def _could_spoil(battle: Battle, foe: Fighter, actor: Fighter, declared: Option) -> bool:
    """Whether anything that a waiting foe could do first could change the actor's plan."""
    threatened = declared.target == foe.id
    if not can_react(foe) or not (foe.profile.spells or threatened or attack_ways(battle, foe, actor)):
        return False
    options = _interrupts_on_offer(battle, foe)
    return any(o.intent in _TELLING and (threatened or o.target == actor.id) for o in options)


def interrupts(battle: Battle, actor: Fighter, declared: Option) -> Flow[bool]:
    """Foes who are delaying, or holding a spell, may act first. Returns whether any did."""
    interrupted = False
    for foe in battle.foes(actor):
        waiting = (foe.this_round.delaying or foe.readiness.held_spell) and actor.active and not actor.hidden
        if not waiting or not _could_spoil(battle, foe, actor, declared):
            continue
        why, kept = ("delayed", "delayed point") if foe.this_round.delaying else ("holds a spell", "spell")
        hint = f"Use the {kept} now, before {actor.name} acts. If that spoils the action, its point is lost."
        act: Option[None] = Option("interrupt", "Act first", Intent.HINDER, actor.id, price=FREE, hint=hint)
        prompt = f"{actor.name} is about to {as_clause(declared)}. {foe.name} {why}, and so may act first"
        answer = yield from INTERRUPT.ask(foe, prompt, [act, KEEP_WAITING], declared)
        if answer is act:
            battle.tell(Kind.EFFECT, f"{foe.name} interrupts {actor.name}", actor=foe, callout="Interrupt")
            yield from _interrupt(battle, foe)
            interrupted = True
    return interrupted


def _interrupt(battle: Battle, foe: Fighter) -> Flow[None]:
    offer = partial(_interrupts_on_offer, battle, foe)
    if option := (yield from _ask_out_of_turn(foe, f"{foe.name} interrupts", offer)):
        began_with = clocks(foe) if option.price == ONE_POINT and foe.this_round.delaying else {}
        foe.this_round.delaying &= option.price != ONE_POINT
        yield from perform(battle, foe, option)
        end_delayed_turn(foe, began_with)
        settle(battle)


def remise(battle: Battle, victim: Fighter) -> Flow[bool]:
    """A foe who won Remise may attack now with a Small weapon, and the victim's turn goes in answering."""
    foe, victim.melee.remise_by = battle.fighters.get(victim.melee.remise_by or ""), None
    if not foe or not can_contest(foe):
        return False
    ways = [
        w
        for w in attack_ways(battle, foe, victim)
        if size_against(battle, foe, w.item.weapon, victim) is Size.SMALL
        and w.aim is Aim.BODY
        and not w.missile
    ]
    if not ways:
        return False
    strike = attack_option("attack", ways)
    strike.hint = f"{victim.name} loses this turn, and can only react."
    prompt = f"{foe.name} may follow up on {victim.name}"
    if (yield from REMISE.ask(foe, prompt, [strike, _LET_IT_GO])) is not strike:
        return False
    spend_reaction(battle, foe)
    yield from make_attack(battle, foe, ways)
    return True


def last_acts(battle: Battle) -> Flow[None]:
    """Heroes who spent luck on it act once more before their Major wounds tell."""
    while battle.last_acts:
        setback, battle.last_acts = battle.last_acts[0], battle.last_acts[1:]
        hero = battle.fighters[setback.victim]
        if setback.useless and setback.useless not in hero.injuries.useless:
            hero.injuries.useless += (setback.useless,)
            if lamed(hero):
                knock_down(battle, hero)
            settle(battle)
        if hero.active:
            setback = yield from _last_act(battle, hero, setback)
        if worst_wound(hero) is Wound.MAJOR:  # The referee may have healed it meanwhile.
            suffer(battle, setback)


def _last_act(battle: Battle, hero: Fighter, setback: Setback) -> Flow[Setback]:
    """Returns the setback as it stands afterwards."""
    hero.injuries.hindrances = {}
    offer = partial(_last_acts_on_offer, battle, hero, setback)
    option = yield from _ask_out_of_turn(hero, f"{hero.name}’s last action", offer)
    if option is BIND_WOUND:
        if (yield from passes(battle, hero, skill(battle, hero, "first-aid"), "bind the wound")):
            return replace(setback, dies_in=None)
    elif option:
        yield from perform(battle, hero, option)
    return setback


def _last_acts_on_offer(battle: Battle, hero: Fighter, setback: Setback) -> list[Option]:
    futile = (*WAITING, "flee", "first-aid")
    options = [each for each in on_offer(battle, hero) if each.price == ONE_POINT and each.verb not in futile]
    if setback.dies_in is not None and any(map(hero.works, hero.body.of_kind(Limb.ARM))):
        options.append(BIND_WOUND)
    return options


def _admit(battle: Battle, fighter: Fighter) -> Flow[None]:
    if fighter.active:
        yield from roll_initiative(battle, fighter)


def _equip(fighter: Fighter, content: Content) -> None:
    profile = fighter.profile
    hand_out_weapons(fighter, content.get(Weapon, "unarmed"))
    fighter.luck = luck_points(fighter)
    fighter.magic = profile.full_magic_points
    if profile.wards and (shield := shield_of(fighter)):
        fighter.readiness.ward = Ward(shield.id, profile.wards)


def _object_damage(fighter: Fighter) -> Formula:
    damages = [item.weapon.damage for item in melee_items(fighter) if item.weapon.damage]
    return max(damages, key=lambda damage: damage.mean, default=Formula((D3,))) + modifier_of(fighter)


def _guess_secrets(battle: Battle, side: str, guesses: Rng) -> None:
    for fighter in battle.fighters.values():
        if side not in battle.setup.camps[fighter.side]:
            fighter.melee.counters = tuple(
                replace(c, effect=guesses.choice(counterable(battle))) for c in fighter.melee.counters
            )


def _faults(battle: Battle) -> Iterator[str]:
    for fighter in battle.fighters.values():
        if fighter.points < 0 or fighter.luck < 0:
            yield f"{fighter.id} has overspent"
        if fighter.active and fighter.reach is not reach_of(fighter):
            yield f"the reach of {fighter.id} is out of date"
        for foe in battle.fighters.values():
            meant = battle.hostile(fighter, foe) and would_engage(battle, fighter, fighter.cell, foe)
            distance = fighter.engaged.get(foe.id)
            if meant != (distance is not None) or distance != foe.engaged.get(fighter.id):
                yield f"the engagement of {fighter.id} and {foe.id} is out of date"


def suppose_turn(battle: Battle, fighter: Fighter) -> None:
    if not has_turn(fighter):
        battle.round += 1
        fighter.this_round, fighter.points = RoundFlags(), full_points(battle, fighter)
    battle.turn, battle.used_free, battle.tied = fighter.id, (), ()


PLAY = Play(
    verbs=ACTIONS.verbs,
    why_not=why_not,
    step=step,
    suppose_turn=suppose_turn,
    admit=_admit,
    harm=suffer_harm,
    object_damage=_object_damage,
    equip=_equip,
    kits=kits,
    prepare=settle,
    settle=settle,
    guess_secrets=_guess_secrets,
    faults=_faults,
)
