"""Mounting and dismounting, taking off and landing."""

from __future__ import annotations

from game.core.events import Kind
from game.core.questions import Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.common.mounts import free_steeds, get_off, get_on
from game.rules.common.movement import free_steps
from game.rules.mythras.actions.deeds import Deed, finishes, why_stay
from game.rules.mythras.bodies import Limb
from game.rules.mythras.prices import AP
from game.rules.mythras.skills import stand_up, why_rooted
from game.rules.mythras.state import Fight, Posture, Warrior

_SIZ_THAT_TAKES_CLIMBING = 40


def _offer_fly(fight: Fight, warrior: Warrior) -> Offer:
    if not warrior.profile.fly or not all(map(warrior.works, warrior.body.of_kind(Limb.WING))):
        return f"{warrior.name} cannot fly."
    if not warrior.aloft:
        hint = "Out of reach of those on the ground, except when swooping."
        why = why_stay(fight, warrior) or ("It must be on its feet to take off." if warrior.prone else "")
        return why or [Option("fly:up", "Take off", Intent.SUPPORT, price=AP, hint=hint)]
    return [Option("fly:down", "Land", Intent.SUPPORT, price=AP, hint="Come down here.")]


def _fly(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    warrior.posture = Posture.STANDING if warrior.aloft else Posture.ALOFT
    warrior.climbed_in = fight.round
    fight.tell(Kind.EFFECT, f"{warrior.name} {'takes off' if warrior.aloft else 'lands'}", actor=warrior)
    return done()


def _offer_mount(fight: Fight, warrior: Warrior) -> Offer:
    if why := why_rooted(fight, warrior):
        return why
    if warrior.carried_by:
        return (
            [Option("mount:off", "Dismount", price=AP)]
            if free_steps(fight, warrior)
            else "There is no room to get down."
        )
    steeds = [] if warrior.prone else [steed for steed in free_steeds(fight, warrior) if not steed.prone]
    options = [
        Option(f"mount:{steed.id}", f"Mount {steed.name}", target=steed.id, price=AP, repeats=True)
        for steed in steeds
    ]
    return options or "There is no free mount at hand."


def _mount(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    if option.target is None:
        fight.tell(Kind.NOTE, f"{warrior.name} dismounts", actor=warrior)
        get_off(fight, warrior)
    else:
        steed = fight.fighters[option.target]
        turns = 2 if steed.profile.stats.SIZ > _SIZ_THAT_TAKES_CLIMBING else 1
        if finishes(fight, warrior, option, turns, "climbs up"):
            stand_up(warrior)
            get_on(fight, warrior, steed)
    return done()


FLY = Deed(Verb("fly", "Fly", "bird", "Take off or land."), _offer_fly, _fly)


MOUNT = Deed(
    Verb("mount", "Mount or dismount", "horse-variant", "Get on or off a mount."), _offer_mount, _mount
)
