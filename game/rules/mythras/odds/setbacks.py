"""What each thing that can befall the foe of a bout is worth, for as long as the rules let it last."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.ladders import Grade, Reach
from game.rules.mythras.odds.bout import Bout, at_range, lasting, share, until
from game.rules.mythras.play.action_points import can_react, why_no_offence
from game.rules.mythras.play.actions.grapple import rising_skills, struggling_skills
from game.rules.mythras.play.rolls import chance_to_beat
from game.rules.mythras.play.skills import footwork_skill, impaled_grade, lamed, skill
from game.rules.mythras.play.weapons import in_the_way, reach_of, take_in_hand
from game.rules.mythras.state.fighter import Fighter, Hindrance, Impalement, Item, Posture, Restraint

_MEAN_OF_1D3 = 2
_TURNS_TO_PICK_UP = 2
_LEVELS_BLED = 3
"""The fatigue of a bleeding fighter, on average, over the rest of a fight."""


def _injured(fighter: Fighter, **injuries: Any) -> Fighter:
    return replace(fighter, injuries=replace(fighter.injuries, **injuries))


def _holding(fighter: Fighter, item: Item) -> Fighter:
    """With that in hand, in place of whatever is in the way."""
    dropped, taken = in_the_way(fighter, item) or (), replace(item)
    armed = replace(fighter, items=[each for each in fighter.items if each not in (item, *dropped)])
    take_in_hand(armed, taken)
    armed.items.append(taken)
    return armed


def floored(bout: Bout) -> float:
    """Prone, until it wins the roll to get up."""
    prone = replace(bout.foe, posture=Posture.PRONE)
    contest = rising_skills(bout.battle, prone)
    rises = chance_to_beat(contest[0], contest[2]) if contest else 1.0
    return share(bout.busy(prone) * until(rises))


def restrained(bout: Bout, hold: Restraint) -> float:
    """Until it struggles free, unless it does better to fight on as it is."""
    bound = replace(bout.foe, melee=replace(bout.foe.melee, holds=(*bout.foe.melee.holds, hold)))
    own, holders = struggling_skills(bout.battle, bound, hold)
    escapes = chance_to_beat(own, holders) if holders else own.chance()
    return share(min(bout.busy(bound) * until(escapes), bout.swing(bound) * until()))


def disarmed(bout: Bout, item: Item, *, within_reach: bool = False) -> float:
    """It does the best of three things: fights on without, draws another, or picks it up."""
    left = [each for each in bout.foe.items if each is not item]
    bare = replace(bout.foe, items=left, melee=replace(bout.foe.melee, disarmed=not item.weapon.shield))
    if item.weapon.shoots and not bout.foe.engaged:
        return share(bout.theirs.unopposed * until())
    rearming, ways = bout.busy(bare), [_swing_with(bout, bare) * until()]
    if within_reach:
        ways.append(rearming * lasting(_TURNS_TO_PICK_UP))
    for spare in bare.items:
        stowed = not (spare.arms or spare.weapon.natural or spare.weapon.shield)
        if stowed and spare.weapon.damage and in_the_way(bare, spare) is not None:
            ways.append(rearming + _swing_with(bout, _holding(bare, spare)) * (until() - 1))
    return share(min(ways))


def _swing_with(bout: Bout, foe: Fighter) -> float:
    """A change of weapon may change the range, which stays between the two reaches."""
    me, distance = bout.me, bout.foe.engaged.get(bout.me.id)
    if distance is None or distance <= (longest := max(me.reach, reach_of(foe))):
        return bout.swing(foe)
    return bout.swing(at_range(foe, me, longest), at_range(me, foe, longest))


def armed_with(bout: Bout, item: Item) -> float:
    """The gain from having that in one's own hand."""
    return share(max(0.0, bout.swing(bout.foe, _holding(bout.me, item))) * until())


def banned(bout: Bout, turns_already: int = 0) -> float:
    """One more turn without an attack. It matters most while no point is left to parry that attack with."""
    foe = bout.foe
    if why_no_offence(bout.battle, foe):
        return 0.0
    attack = bout.their_attack(now=bool(foe.points) and not turns_already)
    return share(max(0.0, attack) * (lasting(turns_already + 1) - lasting(turns_already)))


def blinded(bout: Bout) -> float:
    hindrances = {**bout.foe.injuries.hindrances, Hindrance.BLINDED: 1}
    return share(bout.swing(_injured(bout.foe, hindrances=hindrances)) * lasting(_MEAN_OF_1D3))


def bleeding(bout: Bout) -> float:
    """It tells from the next round on."""
    tired = _injured(bout.foe, blood_loss=bout.foe.injuries.blood_loss + _LEVELS_BLED)
    return share(bout.swing(tired) * (until() - lasting(1 + bout.foe.points / 2)))


def stunned(bout: Bout, location: str, turns: float) -> float:
    foe = bout.foe
    dazed = _injured(foe, stunned={**foe.injuries.stunned, location: 1})
    if lamed(dazed):
        dazed.posture = Posture.PRONE
    idle = dazed.stunned_in(Limb.HEAD) or dazed.stunned_in(Limb.TORSO)
    return share(bout.swing(dazed, idle=idle) * lasting(turns))


def impaled(bout: Bout, stuck: Impalement, item: Item | None) -> float:
    """A missile stays in. An `item` that is still in hand is no use until it has been pulled out."""
    battle, me = bout.battle, bout.me
    pierced = _injured(bout.foe, impalements=(*bout.foe.injuries.impalements, stuck))
    if impaled_grade(pierced) is Grade.HOPELESS:
        return 1.0
    if item is None:
        return share(bout.swing(pierced) * until())
    brawn = skill(battle, me, "brawn")
    pulls = chance_to_beat(brawn, skill(battle, pierced, "brawn")) if can_react(pierced) else brawn.chance()
    tethered = replace(me, items=[each for each in me.items if each is not item])
    friends = (len(bout.foe.engaged) - 1) * bout.swing(pierced) / max(1, len(bout.foe.engaged))
    others = (len(me.engaged) - 1) * (bout.theirs.unopposed - bout.theirs.usual)
    each_turn = (
        bout.swing(pierced, tethered) + friends - others + bout.pulling_out(stuck, tethered, pierced, pulls)
    )
    return share(each_turn * until(pulls))


def moved_to(bout: Bout, distance: Reach) -> float:
    """The new range tells until whoever it does not suit wins a contest of footwork to change it."""
    battle, me, foe = bout.battle, bout.me, bout.foe
    swing = bout.swing(at_range(foe, me, distance), at_range(me, foe, distance), range_holds=True)
    mine, theirs = footwork_skill(battle, me, foe), footwork_skill(battle, foe, me)
    return share(swing * until((chance_to_beat(mine, theirs) + chance_to_beat(theirs, mine)) / 2))
