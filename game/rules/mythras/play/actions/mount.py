"""Mounting and dismounting, taking off and landing."""

from __future__ import annotations

from game.core.events import Kind
from game.core.questions import Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.mounts import free_steeds, get_off, get_on
from game.rules.common.movement import free_steps
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.play.action_points import ONE_POINT, finishes_task
from game.rules.mythras.play.movement import stand_up, why_rooted, why_stay
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Posture

_SIZ_THAT_TAKES_CLIMBING = 40


def _offer_fly(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.profile.fly or not all(map(fighter.works, fighter.body.of_kind(Limb.WING))):
        return f"{fighter.name} cannot fly."
    if not fighter.aloft:
        hint = "Out of reach of those on the ground, except when swooping."
        why = why_stay(battle, fighter) or ("It must be on its feet to take off." if fighter.prone else "")
        return why or [Option("fly:up", "Take off", Intent.SUPPORT, price=ONE_POINT, hint=hint)]
    return [Option("fly:down", "Land", Intent.SUPPORT, price=ONE_POINT, hint="Come down here.")]


def _fly(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    fighter.posture = Posture.STANDING if fighter.aloft else Posture.ALOFT
    fighter.swooped_in_round = battle.round
    battle.tell(Kind.EFFECT, f"{fighter.name} {'takes off' if fighter.aloft else 'lands'}", actor=fighter)
    return done()


def _offer_mount(battle: Battle, fighter: Fighter) -> Offer:
    if why := why_rooted(battle, fighter):
        return why
    if fighter.carried_by:
        return (
            [Option("mount:off", "Dismount", price=ONE_POINT)]
            if free_steps(battle, fighter)
            else "There is no room to get down."
        )
    steeds = [] if fighter.prone else [steed for steed in free_steeds(battle, fighter) if not steed.prone]
    options = [
        Option(f"mount:{steed.id}", f"Mount {steed.name}", target=steed.id, price=ONE_POINT, repeats=True)
        for steed in steeds
    ]
    return options or "There is no free mount at hand."


def _mount(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    if option.target is None:
        battle.tell(Kind.NOTE, f"{fighter.name} dismounts", actor=fighter)
        get_off(battle, fighter)
    else:
        steed = battle.fighters[option.target]
        turns = 2 if steed.profile.stats.SIZ > _SIZ_THAT_TAKES_CLIMBING else 1
        if finishes_task(battle, fighter, option, turns, "climbs up"):
            stand_up(fighter)
            get_on(battle, fighter, steed)
    return done()


FLY = Action(Verb("fly", "Fly", "bird", "Take off or land."), _offer_fly, _fly)


MOUNT = Action(
    Verb("mount", "Mount or dismount", "horse-variant", "Get on or off a mount."), _offer_mount, _mount
)
