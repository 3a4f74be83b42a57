"""Which actions a fighter is offered, and what taking one gives up."""

from __future__ import annotations

from game.core.questions import FREE, Flow, Option
from game.rules.mythras.actions import ACTIONS
from game.rules.mythras.bodies import Limb
from game.rules.mythras.engagement import settle
from game.rules.mythras.gear import Working
from game.rules.mythras.state import Fight, Gait, Warrior

_ON_THE_RUN = ("attack", "throw", "ready-weapon", "delay", "dither")
_IN_SELF_DEFENCE = (
    *("delay", "dither", "brace", "take-cover", "ward-location", "turn", "use-luck"),
    *("assess-situation", "signal", "speak", "drop-weapon", "surrender"),
)
_STEALTHY = ("delay", "dither", "aim", "ready-weapon", "take-cover", "brace", "hold-magic")
_STEADY = ("aim", "attack", "throw", "delay", "dither")


def why_barred(fight: Fight, warrior: Warrior, verb: str) -> str:
    """What rules a verb out before its own conditions are looked at."""
    if warrior.stunned and warrior.stunned_in(Limb.HEAD) and verb != "dither":
        return f"{warrior.name} is stunned senseless."
    if verb not in _IN_SELF_DEFENCE and (why := _why_only_defending(fight, warrior)):
        return why
    if warrior.hustled and verb not in _ON_THE_RUN:
        return f"{warrior.name} is running for the rest of the round."
    return (
        "That free action has been used this turn."
        if verb in fight.used_free and fight.turn == warrior.id
        else ""
    )


def _why_only_defending(fight: Fight, warrior: Warrior) -> str:
    if warrior.stunned and warrior.stunned_in(Limb.TORSO):
        return f"{warrior.name} is stunned, and can only defend."
    if fight.enchantments and fight.enchanted(warrior, Working.BEFUDDLE):
        return f"{warrior.name} is befuddled, and can only defend."
    return ""


def on_offer(fight: Fight, warrior: Warrior) -> list[Option]:
    options = ACTIONS.options(fight, warrior)
    if warrior.stunned or warrior.hustled or fight.used_free or _why_only_defending(fight, warrior):
        return [option for option in options if not why_barred(fight, warrior, option.verb)]
    return options


def perform(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    """Do it, giving up whatever the fighter had in progress that it does not go on with."""
    verb = option.verb
    if warrior.task and warrior.task.option != option.id:
        warrior.task = None
    if verb not in _STEADY:
        warrior.aim = None
    if verb != "hold-magic" and option.price != FREE:
        warrior.held_spell = None
    if verb != "charge" and not warrior.hustled:
        warrior.gait = Gait.WALK
    if verb not in _STEALTHY:
        fight.reveal(warrior)
    yield from ACTIONS.play(fight, warrior, option)
    warrior.begun = True
    settle(fight)
