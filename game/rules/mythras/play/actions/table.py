"""Every action in the order in which it is offered, what rules one out, and what taking one gives up."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.core.fighter import FIGHTING
from game.core.questions import FREE, Flow, Option
from game.rules.common.actions import Action, ActionTable, Offer
from game.rules.common.interact import INTERACT, Use, interact, interactions
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.play.action_points import ONE_POINT, why_only_defending
from game.rules.mythras.play.actions.attack import AIM, ATTACK, FINISH_OFF, PULL_BLOW, SWEEP, THROW
from game.rules.mythras.play.actions.breathe import BREATHE
from game.rules.mythras.play.actions.change_range import CHANGE_RANGE
from game.rules.mythras.play.actions.charge import CHARGE
from game.rules.mythras.play.actions.first_aid import FIRST_AID
from game.rules.mythras.play.actions.grapple import GRAPPLE, REGAIN_FOOTING, STRUGGLE
from game.rules.mythras.play.actions.guard import (
    BRACE,
    DELAY,
    DITHER,
    TAKE_COVER,
    TURN,
    USE_LUCK,
)
from game.rules.mythras.play.actions.intimidate import INTIMIDATE
from game.rules.mythras.play.actions.leap import LEAP
from game.rules.mythras.play.actions.magic import CAST_MAGIC, HOLD_MAGIC
from game.rules.mythras.play.actions.mount import FLY, MOUNT
from game.rules.mythras.play.actions.move import MOVE, RUN, SPRINT
from game.rules.mythras.play.actions.outmaneuver import OUTMANEUVER
from game.rules.mythras.play.actions.powers import POWERS
from game.rules.mythras.play.actions.ready_weapon import DROP_WEAPON, READY_WEAPON
from game.rules.mythras.play.actions.speak import ASSESS_SITUATION, OUT_OF_TURN, SIGNAL, SPEAK, SURRENDER
from game.rules.mythras.play.actions.trample import TRAMPLE
from game.rules.mythras.play.actions.ward import WARD_LOCATION
from game.rules.mythras.play.actions.withdraw import FLEE, REROLL_INITIATIVE
from game.rules.mythras.play.engagement import settle
from game.rules.mythras.play.ranged import missile_of
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import PRONE, Fighter, Gait

_AT_ANY_TIME = ("assess-situation", "signal", "speak", "drop-weapon", "use-luck", "out-of-turn")
_ON_THE_RUN = ("attack", "throw", "ready-weapon", "delay", "dither", *_AT_ANY_TIME)
_IN_SELF_DEFENCE = (
    "delay",
    "dither",
    "brace",
    "take-cover",
    "ward-location",
    "turn",
    "surrender",
    *_AT_ANY_TIME,
)
_STEALTHY = ("delay", "dither", "aim", "ready-weapon", "take-cover", "brace", "hold-magic")
_STEADY = ("aim", "attack", "throw", "delay", "dither")


def _offer_interact(battle: Battle, fighter: Fighter) -> Offer[Use]:
    return interactions(battle, fighter, ONE_POINT)


ACTIONS = ActionTable(
    SWEEP,  # Where there is one it is the better attack, and so should win a tie.
    ATTACK,
    MOVE,
    CHANGE_RANGE,
    REGAIN_FOOTING,
    READY_WEAPON,
    WARD_LOCATION,
    DELAY,
    CHARGE,
    CAST_MAGIC,
    BREATHE,
    TRAMPLE,
    STRUGGLE,
    Action(INTERACT, _offer_interact, interact),
    RUN,
    SPRINT,
    FLY,
    MOUNT,
    AIM,
    THROW,
    TAKE_COVER,
    BRACE,
    OUTMANEUVER,
    GRAPPLE,
    LEAP,
    PULL_BLOW,
    FINISH_OFF,
    INTIMIDATE,
    HOLD_MAGIC,
    POWERS,
    FIRST_AID,
    ASSESS_SITUATION,
    SIGNAL,
    SPEAK,
    TURN,
    USE_LUCK,
    DROP_WEAPON,
    OUT_OF_TURN,
    REROLL_INITIATIVE,
    DITHER,
    FLEE,
    SURRENDER,
)


def why_barred(battle: Battle, fighter: Fighter, verb: str) -> str:
    """What rules a verb out before its own conditions are looked at."""
    if fighter.injuries.stunned and fighter.stunned_in(Limb.HEAD) and verb != "dither":
        return f"{fighter.name} is stunned senseless."
    if verb not in _IN_SELF_DEFENCE and (why := why_only_defending(battle, fighter)):
        return why
    if fighter.this_round.running and verb not in _ON_THE_RUN:
        return f"{fighter.name} is running for the rest of the round."
    return (
        "That free action has been used this turn."
        if verb in battle.used_free and battle.turn == fighter.id
        else ""
    )


class Circumstances(NamedTuple):
    """What decides at a glance which actions are worth asking for an offer."""

    engaged: bool
    beset: bool
    begun: bool
    prone: bool
    hurrying: bool
    held: bool
    withdrew: bool
    lucky: bool
    gifted: bool
    missile_in_hand: bool
    opening: bool
    foe_near: bool
    anyone_hurt: bool
    anyone_down: bool
    any_steed: bool
    any_hiding: bool


def _circumstances(battle: Battle, fighter: Fighter) -> Circumstances:
    profile, (column, row) = fighter.profile, fighter.cell
    near = hurt = down = steed = False
    for other in battle.fighters.values():
        hurt = hurt or bool(other.injuries.lost or other.injuries.rounds_out)
        hurt = hurt or other.posture is PRONE or other.melee.disarmed
        down, steed = down or other.status is not FIGHTING, steed or other.steed
        if other.side != fighter.side and not near:
            span = fighter.size + other.size
            near = abs(other.cell[0] - column) <= span and abs(other.cell[1] - row) <= span
    return Circumstances(
        bool(fighter.engaged),
        len(fighter.engaged) > 1,
        fighter.this_round.begun,
        fighter.posture is PRONE,
        fighter.gait is not Gait.WALK,
        bool(fighter.melee.holds),
        fighter.melee.withdrew,
        bool(fighter.luck),
        bool(profile.abilities or profile.spells or profile.powers or profile.breath or profile.fly),
        bool([item for item in fighter.items if item.arms and missile_of(fighter, item)]),
        battle.round <= 1,
        near,
        hurt,
        down,
        steed,
        battle.anyone_hides,
    )


@lru_cache(maxsize=4096)
def _worth_asking(now: Circumstances) -> tuple[Callable[[Battle, Fighter], Offer], ...]:
    """Only a short cut: each offer checks its own conditions, and one not named here is always asked."""
    could_be_offered = {
        "sweep": now.beset,
        "attack": now.engaged or now.foe_near or now.missile_in_hand,
        "move": not now.engaged,
        "change-range": now.engaged,
        "regain-footing": now.prone,
        "charge": not now.engaged and (now.hurrying or now.gifted),
        "cast-magic": now.gifted,
        "breathe": now.gifted,
        "trample": now.engaged and (now.gifted or now.any_steed),
        "struggle": now.held,
        "run": not (now.engaged or now.begun),
        "sprint": not (now.engaged or now.begun),
        "fly": now.gifted,
        "mount": now.any_steed,
        "aim": now.missile_in_hand and not now.engaged,
        "throw": now.missile_in_hand,
        "outmaneuver": now.beset,
        "grapple": now.engaged,
        "leap": now.foe_near or now.gifted,
        "finish-off": now.anyone_down and now.foe_near,
        "intimidate": now.gifted,
        "hold-magic": now.gifted,
        "use-power": now.gifted,
        "first-aid": now.anyone_hurt and not now.engaged,
        "assess-situation": now.any_hiding,
        "signal": now.opening,
        "speak": now.anyone_hurt and not now.begun,
        "use-luck": now.lucky,
        "reroll-initiative": now.withdrew,
        "flee": not now.engaged,
        "surrender": now.anyone_hurt or now.engaged,
    }
    return tuple(action.offer for verb, action in ACTIONS.actions.items() if could_be_offered.get(verb, True))


def on_offer(battle: Battle, fighter: Fighter) -> list[Option]:
    options: list[Option] = []
    for offer in _worth_asking(_circumstances(battle, fighter)):
        if not isinstance(offered := offer(battle, fighter), str):
            options += offered
    if fighter.injuries.stunned or fighter.this_round.running or battle.used_free or battle.enchantments:
        barred = {verb for verb in {option.verb for option in options} if why_barred(battle, fighter, verb)}
        return [option for option in options if option.verb not in barred]
    return options


def perform(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    """Do it, giving up whatever the fighter had in progress that it does not go on with."""
    verb = option.verb
    if fighter.readiness.task and fighter.readiness.task.option != option.id:
        fighter.readiness.task = None
    if verb not in _STEADY:
        fighter.readiness.aim = None
    if verb != "hold-magic" and option.price != FREE:
        fighter.readiness.held_spell = None
    if verb != "charge" and not fighter.this_round.running:
        fighter.gait = Gait.WALK
    if verb not in _STEALTHY:
        battle.reveal(fighter)
    yield from ACTIONS.play(battle, fighter, option)
    fighter.this_round.begun = True
    settle(battle, None if option.target else fighter)


def why_not(battle: Battle, fighter: Fighter, verb: str) -> str:
    if battle.advancing and verb not in ("attack", "dither"):
        return "Only an attack can follow this move."
    return why_barred(battle, fighter, verb) or ACTIONS.why_not(battle, fighter, verb)
