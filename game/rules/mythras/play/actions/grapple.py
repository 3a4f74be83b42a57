"""Grapple and what its holder may do next; Struggle and Regain Footing."""

from __future__ import annotations

from game.core.events import Kind
from game.core.questions import Flow, Intent, Option, roll_formula
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.mythras.play.action_points import ONE_POINT, can_react, why_no_offence
from game.rules.mythras.play.attack import begin_offence, make_attack
from game.rules.mythras.play.checks import opposed, passes
from game.rules.mythras.play.damage import Hit, deal
from game.rules.mythras.play.engagement import can_hold, settle
from game.rules.mythras.play.melee import Aim, modifier_of
from game.rules.mythras.play.rolls import Skill
from game.rules.mythras.play.skills import balance, best_skill, skill
from game.rules.mythras.play.targets import Ways, attack_option, melee_ways
from game.rules.mythras.play.wounds import knock_down, rise, why_no_rising
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Grasp, Restraint

_GET_UP = Option[None](
    "regain-footing", "Get up", Intent.READY, price=ONE_POINT, hint="Contested, if you are engaged."
)


def _hold_on(foe: Fighter, holder: Fighter) -> Restraint | None:
    holds = (hold for hold in foe.melee.holds if hold.grasp in (Grasp.GRAPPLE, Grasp.ENTANGLE))
    return next((hold for hold in holds if hold.by == holder.id), None)


def _grapple_option(battle: Battle, fighter: Fighter, foe: Fighter) -> Option[Restraint | Ways] | None:
    if hold := _hold_on(foe, fighter):
        wrench = hold.grasp is Grasp.GRAPPLE
        if foe.id in fighter.this_round.outmaneuvered_by or (foe.prone and not wrench):
            return None
        label = f"{'Wrench' if wrench else 'Haul down'} {foe.name}"
        return Option(f"grapple:{foe.id}", label, Intent.HINDER, foe.id, price=ONE_POINT, payload=hold)
    for way in melee_ways(battle, fighter, foe):
        if way.item.weapon.natural and way.aim is Aim.BODY and can_hold(battle, fighter, foe):
            return attack_option("grapple", [way._replace(aim=Aim.HOLD)], ONE_POINT, Intent.HINDER)
    return None


def _offer_grapple(battle: Battle, fighter: Fighter) -> Offer[Restraint | Ways]:
    if not fighter.engaged:
        return "No foe is within arm’s length."
    options = list(filter(None, (_grapple_option(battle, fighter, foe) for foe in battle.opponents(fighter))))
    return (
        why_no_offence(battle, fighter)
        or options
        or "Grappling needs a free hand, and a foe within arm’s length."
    )


def _haul_down(battle: Battle, fighter: Fighter, foe: Fighter) -> Flow[None]:
    brawn = skill(battle, fighter, "brawn")
    mine, theirs = yield from opposed(
        battle, fighter, brawn, f"haul {foe.name} down", foe, balance(battle, foe)
    )
    if mine.beats(theirs):
        knock_down(battle, foe, "hauled down")


def _wrench(battle: Battle, fighter: Fighter, foe: Fighter, location: str) -> Flow[None]:
    unarmed, resistance = skill(battle, fighter, "unarmed"), best_skill(battle, foe, "brawn", "unarmed")
    mine, theirs = yield from opposed(battle, fighter, unarmed, f"wrench {foe.name}", foe, resistance)
    if not mine.beats(theirs):
        return
    force = modifier_of(fighter)
    damage = max(0, (yield from roll_formula(force, f"{fighter.name}: damage modifier", fighter)))
    story = f"damage modifier {force}"
    yield from deal(Hit(battle, foe, fighter, damage=damage, story=story, location=location), mine)


def _grapple(battle: Battle, fighter: Fighter, option: Option[Restraint | Ways]) -> Flow[None]:
    hold, foe = option.payload, battle.target_of(option)
    if not isinstance(hold, Restraint):
        return make_attack(battle, fighter, hold, option.intent)
    begin_offence(battle, fighter, foe)
    if hold.grasp is Grasp.ENTANGLE:
        return _haul_down(battle, fighter, foe)
    return _wrench(battle, fighter, foe, hold.location)


def rising_skills(battle: Battle, fighter: Fighter) -> tuple[Skill, Fighter, Skill] | None:
    """Who keeps a fighter down, if anyone does: the strongest of the foes it is engaged with."""
    foes = filter(can_react, battle.opponents(fighter))
    rivals = [(foe, best_skill(battle, foe, "brawn", "athletics")) for foe in foes]
    if not rivals:
        return None
    return best_skill(battle, fighter, "brawn", "athletics"), *max(rivals, key=lambda rival: rival[1].value)


def _offer_regain_footing(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.prone:
        return f"{fighter.name} is not prone."
    return why_no_rising(fighter) or [_GET_UP]


def _regain_footing(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    if contest := rising_skills(battle, fighter):
        mine, theirs = yield from opposed(battle, fighter, contest[0], "get up", *contest[1:])
        if not mine.beats(theirs):
            fighter.melee.kept_down = True
            return
    rise(fighter)
    battle.tell(Kind.EFFECT, f"{fighter.name} gets up", actor=fighter, callout="Up")


def struggling_skills(battle: Battle, fighter: Fighter, hold: Restraint) -> tuple[Skill, Skill | None]:
    def strength(each: Fighter) -> Skill:
        return (
            skill(battle, each, "brawn")
            if hold.grasp is Grasp.ENTANGLE
            else best_skill(battle, each, "brawn", "unarmed")
        )

    return strength(fighter), strength(battle.fighters[hold.by]) if hold.by else None


def _offer_struggle(battle: Battle, fighter: Fighter) -> Offer[Restraint]:
    return [
        Option(
            f"struggle:{number}",
            f"Struggle free ({hold.grasp})",
            Intent.READY if hold.grasp is not Grasp.GRIP else Intent.OTHER,
            hold.by,
            price=ONE_POINT,
            payload=hold,
        )
        for number, hold in enumerate(fighter.melee.holds)
        if hold.grasp is not Grasp.BENEATH
    ] or f"Nothing has hold of {fighter.name}."


def _struggle(battle: Battle, fighter: Fighter, option: Option[Restraint]) -> Flow[None]:
    hold = option.payload
    own, holders = struggling_skills(battle, fighter, hold)
    if hold.by and holders:
        mine, theirs = yield from opposed(
            battle, fighter, own, "struggle free", battle.fighters[hold.by], holders
        )
        free = mine.beats(theirs)
    else:
        free = yield from passes(battle, fighter, own, "struggle free")
    if free:
        fighter.melee.holds = tuple(other for other in fighter.melee.holds if other != hold)
        battle.tell(Kind.EFFECT, f"{fighter.name} is free", actor=fighter, callout="Free")
        settle(battle)


GRAPPLE = Action(
    Verb("grapple", "Grapple", "kabaddi", "Seize a foe, or wrench or haul down one that you hold."),
    _offer_grapple,
    _grapple,
)


REGAIN_FOOTING = Action(
    Verb("regain-footing", "Get up", "human-handsup", "Regain your footing.", slot=10),
    _offer_regain_footing,
    _regain_footing,
)


STRUGGLE = Action(
    Verb("struggle", "Struggle", "link-variant-off", "Break a grip, pin, grapple or entanglement."),
    _offer_struggle,
    _struggle,
)
