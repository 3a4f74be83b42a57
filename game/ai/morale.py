"""Knowing when a fight is lost, and getting out of it alive."""

from __future__ import annotations

from game.ai.distances import can_get_at
from game.ai.movement import HEADLONG, break_off, march
from game.ai.situation import SHAKING_LOSSES, Situation
from game.core.questions import Intent, Option
from game.core.victory.goals import Aim

_BADLY_HURT = 0.5


def why_beaten(situation: Situation) -> str:
    """Why the fighter has had enough; empty if it has not. An objective can be won against any odds."""
    me, personality, goal = situation.me, situation.personality, situation.goal
    if not situation.foes or (goal and (goal.aim is not Aim.ATTACK or goal.weight >= 2)):
        return ""
    if me.measure.fitness < personality.retreats_at:
        return f"{me.name} is too badly hurt to stay."
    ours = sum(each.measure.strength for each in (me, *situation.friends))
    theirs = sum(foe.measure.strength for foe in situation.foes)
    if situation.vantage.expects_help():
        return ""
    if _cut_off(situation) and (ours <= theirs or any(foe.measure.range for foe in situation.foes)):
        return "There is no way to get at the enemy."
    if me.measure.spent and ours <= theirs and personality.breaks_at:
        return f"{me.name} is spent, and has nothing left to fight with."
    if not personality.breaks_at or ours >= max(personality.breaks_at, situation.vantage.hopeless) * theirs:
        return ""
    shaken = me.measure.fitness < _BADLY_HURT or situation.vantage.losses() >= SHAKING_LOSSES
    return (
        f"The fight is lost: the enemy is {theirs / max(ours, 1e-9):.1f} times as strong." if shaken else ""
    )


def _cut_off(situation: Situation) -> bool:
    """Nobody on its side can shoot, and neither side can come to the other."""
    side = (situation.me, *situation.friends)
    return not (
        situation.question.first(Intent.ATTACK)
        or any(own.measure.range for own in side)
        or any(foe.measure.nimble and not foe.measure.range for foe in situation.foes)
        or any(can_get_at(situation, own, foe) for own in side for foe in situation.foes)
    )


def way_out(situation: Situation) -> Option | None:
    """Off the field if it is at hand, surrender if cornered, and otherwise toward the edge.

    None if it has to fight on.
    """
    offered = {o.verb: o for o in reversed(situation.question.options) if o.intent is Intent.GIVE_UP}
    if "flee" in offered:
        return offered["flee"]
    surrender = offered.get("surrender") if situation.personality.surrenders else None
    alone = not situation.friends
    if surrender and (alone or situation.assailants(situation.me.cell)):
        return surrender
    if _at_bay(situation):
        return None
    edges = situation.board.edge_cells()
    return (march(situation, edges, hurry=HEADLONG) if edges else None) or break_off(situation) or surrender


def _at_bay(situation: Situation) -> bool:
    """Caught by foes who give no quarter, one who would have surrendered strikes back instead."""
    me = situation.me
    return bool(
        situation.personality.surrenders
        and situation.assailants(me.cell)
        and situation.question.first(Intent.ATTACK)
        and not situation.vantage.may_hope_for_quarter(me.id)
    )
