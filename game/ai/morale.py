"""Knowing when a fight is lost, and getting out of it alive."""

from __future__ import annotations

from game.ai.bearings import SHAKING_LOSSES, Bearings
from game.ai.marching import HEADLONG, break_off, march
from game.ai.routes import can_get_at
from game.core.objectives.goals import Aim
from game.core.questions import Intent, Option

_BADLY_HURT = 0.5


def why_beaten(bearings: Bearings) -> str:
    """Why the fighter has had enough; empty if it has not. An objective can be won against any odds."""
    me, character, goal = bearings.me, bearings.character, bearings.goal
    if not bearings.foes or (goal and (goal.aim is not Aim.ATTACK or goal.weight >= 2)):
        return ""
    if me.measure.fitness < character.retreats_at:
        return f"{me.name} is too badly hurt to stay."
    ours = sum(each.measure.strength for each in (me, *bearings.friends))
    theirs = sum(foe.measure.strength for foe in bearings.foes)
    if bearings.vantage.expects_help():
        return ""
    if _cut_off(bearings) and (ours <= theirs or any(foe.measure.range for foe in bearings.foes)):
        return "There is no way to get at the enemy."
    if me.measure.spent and ours <= theirs and character.breaks_at:
        return f"{me.name} is spent, and has nothing left to fight with."
    if ours >= character.breaks_at * theirs:
        return ""
    shaken = me.measure.fitness < _BADLY_HURT or bearings.vantage.losses() >= SHAKING_LOSSES
    return (
        f"The fight is lost: the enemy is {theirs / max(ours, 1e-9):.1f} times as strong." if shaken else ""
    )


def _cut_off(bearings: Bearings) -> bool:
    """Nobody on its side can shoot, and neither side can come to the other."""
    side = (bearings.me, *bearings.friends)
    return not bearings.question.first(Intent.ATTACK) and not any(
        own.measure.range or can_get_at(bearings, own, foe) or (foe.measure.nimble and not foe.measure.range)
        for own in side
        for foe in bearings.foes
    )


def way_out(bearings: Bearings) -> Option | None:
    """Off the field if it is at hand, surrender if cornered, and otherwise toward the edge."""
    offered = {o.verb: o for o in reversed(bearings.question.options) if o.intent is Intent.GIVE_UP}
    if "flee" in offered:
        return offered["flee"]
    surrender = offered.get("surrender") if bearings.character.surrenders else None
    alone = not bearings.friends
    if surrender and (alone or bearings.assailants(bearings.me.cell)):
        return surrender
    board = bearings.board
    edges = tuple(cell for cell in board.terrain if board.on_edge(cell) and board.fits(cell))
    return (march(bearings, edges, hurry=HEADLONG) if edges else None) or break_off(bearings) or surrender
