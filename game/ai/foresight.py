"""What a foe would most likely do, were it to act now: the veteran's choice on an imagined copy."""

from __future__ import annotations

from collections.abc import Iterator

from game.ai.veteran import ranking
from game.core.display.overlays import Omen
from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.questions import Intent, Option, Role
from game.match.vantage import Vantage

_MOST_CHOICES = 4


def foresee(vantage: Vantage, foe: str) -> Iterator[Omen | None]:
    """Works a little and yields, so that it can be left unfinished. The last thing yielded is the answer.

    It follows the foe through a walk to whatever the walk is for, and stops at the first die.
    """
    timeline, omen = vantage.imagine_turn(foe), None
    path: tuple[Cell, ...] = ()
    for _ in range(_MOST_CHOICES):
        yield omen
        question = timeline.question
        if not question or question.fighter != foe or question.role not in (Role.ACTION, Role.FOLLOW_UP):
            return
        best = ranking(Vantage(timeline, question.side))[0]
        option, names = best.option, {each.id: each.name for each in timeline.battle.fighters.values()}
        if omen and option.intent is Intent.PASS:
            return
        yield omen
        events = timeline.answer(option.id)
        walked = (cell for e in events if e.kind is Kind.MOVE and e.actor == foe for cell in e.cells[1:])
        path += option.path or tuple(walked)
        if option.intent is Intent.MOVE and path and not option.target:
            omen = Omen(foe, f"close on {names[best.foe]}" if best.foe else "move here", best.foe, path)
        elif question.role is Role.ACTION:
            omen = Omen(foe, _deed(option), option.target, path)
        if option.target or option.intent in (Intent.PASS, Intent.GIVE_UP, Intent.RETREAT):
            break
    yield omen


def _deed(option: Option) -> str:
    if option.intent is Intent.PASS:
        return "wait"
    if option.intent is Intent.RETREAT and option.cell:
        return "fall back here"
    ability, aimed, target = option.label.partition(": ")
    return f"use {ability} on {target}" if aimed and option.target else ability[:1].lower() + ability[1:]
