"""Every action in the order in which it is offered, what rules one out, and what taking one gives up."""

from __future__ import annotations

from game.core.questions import FREE, Flow, Option
from game.rules.common.actions import Action, ActionTable, Offer
from game.rules.common.interact import INTERACT, Use, interact, interactions
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.gear import SpellEffect
from game.rules.mythras.play.action_points import ONE_POINT
from game.rules.mythras.play.actions.attack import AIM, ATTACK, FINISH_OFF, PULL_BLOW, SWEEP, THROW
from game.rules.mythras.play.actions.breathe import BREATHE
from game.rules.mythras.play.actions.change_range import CHANGE_RANGE
from game.rules.mythras.play.actions.charge import CHARGE, LEAP
from game.rules.mythras.play.actions.first_aid import FIRST_AID
from game.rules.mythras.play.actions.grapple import GRAPPLE, REGAIN_FOOTING, STRUGGLE
from game.rules.mythras.play.actions.guard import (
    BRACE,
    DELAY,
    DITHER,
    TAKE_COVER,
    TURN,
    USE_LUCK,
    WARD_LOCATION,
)
from game.rules.mythras.play.actions.intimidate import INTIMIDATE
from game.rules.mythras.play.actions.magic import CAST_MAGIC, HOLD_MAGIC
from game.rules.mythras.play.actions.mount import FLY, MOUNT
from game.rules.mythras.play.actions.move import MOVE, RUN, SPRINT
from game.rules.mythras.play.actions.outmaneuver import OUTMANEUVER
from game.rules.mythras.play.actions.ready_weapon import DROP_WEAPON, READY_WEAPON
from game.rules.mythras.play.actions.speak import ASSESS_SITUATION, SIGNAL, SPEAK, SURRENDER
from game.rules.mythras.play.actions.trample import TRAMPLE
from game.rules.mythras.play.actions.withdraw import FLEE, REROLL_INITIATIVE
from game.rules.mythras.play.engagement import settle
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Gait

_ON_THE_RUN = ("attack", "throw", "ready-weapon", "delay", "dither")
_IN_SELF_DEFENCE = (
    *("delay", "dither", "brace", "take-cover", "ward-location", "turn", "use-luck"),
    *("assess-situation", "signal", "speak", "drop-weapon", "surrender"),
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
    FIRST_AID,
    ASSESS_SITUATION,
    SIGNAL,
    SPEAK,
    TURN,
    USE_LUCK,
    DROP_WEAPON,
    REROLL_INITIATIVE,
    DITHER,
    FLEE,
    SURRENDER,
)


def why_barred(battle: Battle, fighter: Fighter, verb: str) -> str:
    """What rules a verb out before its own conditions are looked at."""
    if fighter.injuries.stunned and fighter.stunned_in(Limb.HEAD) and verb != "dither":
        return f"{fighter.name} is stunned senseless."
    if verb not in _IN_SELF_DEFENCE and (why := _why_only_defending(battle, fighter)):
        return why
    if fighter.this_round.running and verb not in _ON_THE_RUN:
        return f"{fighter.name} is running for the rest of the round."
    return (
        "That free action has been used this turn."
        if verb in battle.used_free and battle.turn == fighter.id
        else ""
    )


def _why_only_defending(battle: Battle, fighter: Fighter) -> str:
    if fighter.injuries.stunned and fighter.stunned_in(Limb.TORSO):
        return f"{fighter.name} is stunned, and can only defend."
    if battle.enchantments and battle.enchanted(fighter, SpellEffect.BEFUDDLE):
        return f"{fighter.name} is befuddled, and can only defend."
    return ""


def on_offer(battle: Battle, fighter: Fighter) -> list[Option]:
    options = ACTIONS.options(battle, fighter)
    if (
        fighter.injuries.stunned
        or fighter.this_round.running
        or battle.used_free
        or _why_only_defending(battle, fighter)
    ):
        return [option for option in options if not why_barred(battle, fighter, option.verb)]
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
    settle(battle)


def why_not(battle: Battle, fighter: Fighter, verb: str) -> str:
    if battle.advancing and verb not in ("attack", "dither"):
        return "Only an attack can follow this move."
    return why_barred(battle, fighter, verb) or ACTIONS.why_not(battle, fighter, verb)
