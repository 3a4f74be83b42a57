"""Knowing when a fight is lost, and getting out of it alive."""

from __future__ import annotations

from game.ai.marching import break_off, march
from game.ai.outlook import Outlook
from game.core.objectives.goals import Aim
from game.core.questions import Intent, Option

_SHAKING_LOSSES = 1 / 3
_BADLY_HURT = 0.5


def why_beaten(outlook: Outlook) -> str:
    """Why the fighter has had enough; empty if it has not. An objective can be won against any odds."""
    me, character, goal = outlook.me, outlook.character, outlook.goal
    if not outlook.foes or (goal and (goal.aim is not Aim.ATTACK or goal.weight >= 2)):
        return ""
    if me.measure.fitness < character.retreats_at:
        return f"{me.name} is too badly hurt to stay."
    ours = me.strength + sum(friend.strength for friend in outlook.friends)
    theirs = sum(foe.strength for foe in outlook.foes)
    if ours >= character.breaks_at * theirs or outlook.vantage.expects_help():
        return ""
    shaken = me.measure.fitness < _BADLY_HURT or outlook.vantage.losses() >= _SHAKING_LOSSES
    return (
        f"The fight is lost: the enemy is {theirs / max(ours, 1e-9):.1f} times as strong." if shaken else ""
    )


def way_out(outlook: Outlook) -> Option | None:
    """Off the field if it is at hand, surrender if cornered, and otherwise toward the edge."""
    offered = {o.verb: o for o in reversed(outlook.question.options) if o.intent is Intent.GIVE_UP}
    if "flee" in offered:
        return offered["flee"]
    surrender = offered.get("surrender") if outlook.character.surrenders else None
    alone = not outlook.friends
    if surrender and (alone or outlook.assailants(outlook.me.cell)):
        return surrender
    board = outlook.board
    edges = tuple(cell for cell in board.terrain if board.on_edge(cell) and board.fits(cell))
    return (march(outlook, edges, hurry=2) if edges else None) or break_off(outlook) or surrender
