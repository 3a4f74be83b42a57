"""The rules' answer on screen: the verdict, the reach ladder, the chain of reasons and the odds."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from pygame import Rect

from game.core.display.explanations import OddsTable, ReachLadder, Reason, Source
from game.core.display.view import FighterView
from game.files.rulebooks import Topic
from game.lab.answers import LabAnswer
from game.lab.position import Position
from game.ui import theme
from game.ui.figures import body_diagram
from game.ui.lab.duel import Duel
from game.ui.panels.common import caption, face, find, percent, side_index
from game.ui.panels.forecast import draw_notes, draw_odds
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_row, scrolling
from game.ui.widgets.input_state import Tip
from game.ui.widgets.linked_text import Span, prose

_RUNG_NAMES, _WEAPON_BAR = 22, 26


class AnswerTab(StrEnum):
    WHY = "why"
    ODDS = "odds"
    DUEL = "duel"


_PAGES = {
    AnswerTab.WHY: Tip("Why"),
    AnswerTab.ODDS: Tip("Odds"),
    AnswerTab.DUEL: Tip("Who wins?"),
}
_SOURCES = {Source.BOOK: theme.GOLD, Source.HOUSE: theme.VIOLET}
_VERDICT_SIZES, _SMALLEST_VERDICT = (22, 20, 18), 15
_BODY = (70, 84)
_FIGURE_COLUMN = 58


def draw_verdict(canvas: Canvas, rect: Rect, position: Position, answer: LabAnswer) -> None:
    """The pair's faces, with the verdict between them."""
    room, side = canvas.panel(rect), min(rect.height - 30, 54)
    for fighter, x in ((answer.fighter, room.x), (answer.foe, room.right - side)):
        if shown := find(position.view, fighter):
            face(canvas, position.setup, shown, Rect(x, rect.centery - side // 2, side, side))
    width = room.width - 2 * side - 24
    words, size = _fitted(canvas, answer.verdict, width)
    height = canvas.measure(lambda c: c.paragraph(words, 0, 0, width, size, weight="semibold"))
    top = rect.centery - height // 2
    canvas.paragraph(words, room.centerx, top, width, size, weight="semibold", align="centre")


def _fitted(canvas: Canvas, verdict: str, width: int) -> tuple[str, int]:
    """As large as fits on one line, or on two that break between sentences."""
    for size in _VERDICT_SIZES:
        for lines in ([verdict], verdict.replace(". ", ".\n", 1).splitlines()):
            if all(canvas.width_of(line, size, "semibold") < width for line in lines):
                return "\n".join(lines), size
    return verdict, _SMALLEST_VERDICT


def draw_answer(
    canvas: Canvas,
    rect: Rect,
    position: Position,
    answer: LabAnswer,
    page: AnswerTab,
    turn_to: Callable[[AnswerTab], object],
    duel: Duel,
    title: str = "",
) -> None:
    """With a title of its own it shares the window, so it keeps its height and puts the tabs by the title."""
    room, name = rect.inflate(-28, -24), position.rules.id
    by_the_title = Rect(room.right - 267, room.y - 2, 270, 28)
    tabs = by_the_title if title else Rect(room.x, room.y + 30, room.width + 3, 28)
    window = Rect(room.x, tabs.bottom + 8, room.width, room.bottom - tabs.bottom - 6)
    write = {
        AnswerTab.WHY: partial(write_reasons, position, answer, window),
        AnswerTab.ODDS: partial(write_odds, position, answer, window),
        AnswerTab.DUEL: partial(duel.write, position, window),
    }[page]
    height = canvas.measure(partial(write, top=0))
    spare = 0 if title else max(window.height - height, 0)
    window.height -= spare
    canvas.panel(Rect(rect.topleft, (rect.width, rect.height - spare)))
    width = tabs.x - room.x - 8 if title else room.width
    canvas.text(title or answer.title, room.x, room.y + 12, 20, theme.GOLD, "title", room=width)
    choice_row(canvas, f"page:{name}", tabs, _PAGES, page, turn_to)
    with scrolling(canvas, f"answer:{name}:{page}", window, height) as top:
        write(canvas, top)


def write_reasons(position: Position, answer: LabAnswer, room: Rect, canvas: Canvas, top: int) -> int:
    y, foe = top, find(position.view, answer.foe)
    if answer.cell:
        y = canvas.paragraph(answer.verdict, room.x, y, room.width, 16, weight="semibold") + 8
    elif answer.changes:
        y = canvas.paragraph("\n".join(answer.changes), room.x, y, room.width, 13, theme.GOLD) + 6
    if answer.ladder and foe:
        own, theirs = (
            side_index(position.setup, position.fighters[f].side) for f in (answer.fighter, foe.id)
        )
        y = draw_ladder(canvas, room, y, answer.ladder, (own, theirs))
    linked: set[Topic] = set()
    for reason in answer.reasons:
        y = _reason(canvas, room, y, reason, linked)
    return _body(canvas, room, y, foe, answer.hidden) if foe and foe.sheet.parts else y


def write_odds(position: Position, answer: LabAnswer, room: Rect, canvas: Canvas, top: int) -> int:
    if forecast := answer.forecast:
        y = canvas.paragraph(forecast.title, room.x, top, room.width, 15, theme.GOLD, "semibold")
        y = draw_odds(canvas, room, y, forecast, find(position.view, answer.foe))
        y = draw_notes(canvas, room, y, [words for words in (forecast.assumes, *forecast.notes) if words])
    else:
        why = f"There is no attack to give odds for. {answer.refusal}"
        y = canvas.paragraph(why, room.x, top, room.width, 15, theme.DIM)
    for table in answer.tables:
        y = _table(canvas, room, y + 4, table)
    if answer.others:
        caption(canvas, "Also on offer", room.x, y + 14)
        canvas.rule(room.x, y + 24, room.width)
        y += 28
    for other in answer.others:
        chance = percent(other.foremost.probability)
        canvas.text(chance, room.right, y + 10, 15, theme.TEXT, "bold", "right")
        y = canvas.paragraph(other.title, room.x, y, room.width - 44)
        about = (
            f"The chance {other.foremost.label}. " * other.foremost.label.startswith("to ") + other.assumes
        )
        y = canvas.paragraph(about, room.x, y, room.width, 13, theme.DIM) + 4
    return y


def _reason(canvas: Canvas, room: Rect, top: int, reason: Reason, linked: set[Topic]) -> int:
    colour = _SOURCES[reason.source]
    canvas.text(reason.source.upper(), room.x + 11, top + 8, 12, colour, "semibold")
    end = prose(canvas, [Span(reason.text)], room.x + 11, top + 15, room.width - 11, known=linked)
    canvas.box(Rect(room.x, top + 2, 3, end - top - 3), colour, radius=1)
    return end + 7


def _body(canvas: Canvas, room: Rect, top: int, foe: FighterView, hidden: tuple[str, ...]) -> int:
    canvas.rule(room.x, top, room.width)
    body = body_diagram(foe.sheet, (canvas.px(_BODY[0]), canvas.px(_BODY[1])), hidden)
    canvas.picture(body.surface, room.x + _BODY[0] / 2, top + 6 + _BODY[1] / 2)
    left, parts = room.x + _BODY[0] + 10, foe.sheet.parts
    caption(canvas, "Cover and wards", left, top + 16)
    guarded = {
        "Cover hides": [part.name.lower() for part in parts if part.id in hidden],
        "Warded": [part.name.lower() for part in parts if part.warded],
    }
    lines = [f"{label}: {', '.join(names)}." for label, names in guarded.items() if names]
    words = "\n".join(lines) or f"Nothing hides any part of {foe.name}."
    return max(canvas.paragraph(words, left, top + 26, room.right - left, 14), top + _BODY[1] + 8)


def _table(canvas: Canvas, room: Rect, top: int, table: OddsTable) -> int:
    edges = [room.right - _FIGURE_COLUMN * index for index in reversed(range(len(table.columns)))]
    width = room.width - _FIGURE_COLUMN * len(edges) + 8
    caption(canvas, table.title, room.x, top + 10, width)
    for edge, column in zip(edges, table.columns, strict=True):
        canvas.text(column, edge, top + 10, 13, theme.DIM, align="right")
    canvas.rule(room.x, top + 20, room.width)
    y = top + 32
    for row in table.rows:
        canvas.text(row.label, room.x, y, 14, room=width)
        for edge, chance in zip(edges, row.chances, strict=True):
            canvas.text(
                percent(chance), edge, y, 14, theme.TEXT if chance else theme.DIM, "semibold", "right"
            )
        y += 19
    return y - 6


def draw_ladder(canvas: Canvas, room: Rect, top: int, ladder: ReachLadder, sides: tuple[int, int]) -> int:
    """`sides` are those of the two fighters, by index. Returns where it ends."""
    step = room.width / len(ladder.rungs)
    height = _RUNG_NAMES + 2 * _WEAPON_BAR + 2
    for index, name in enumerate(ladder.rungs):
        rung, held = Rect(room.x + round(index * step), top, round(step) - 1, height), index == ladder.held
        canvas.box(rung, "#4a4632" if held else theme.RAISED, theme.GOLD if held else None, 4, opacity=0.8)
        colour = theme.BRIGHT_GOLD if held else theme.DIM
        canvas.text(name, rung.centerx, top + 11, 12, colour, align="centre", room=rung.width)
    for row, (weapon, side) in enumerate(zip((ladder.mine, ladder.theirs), sides, strict=True)):
        bar = Rect(room.x + 3, top + _RUNG_NAMES + row * _WEAPON_BAR, 0, _WEAPON_BAR - 4)
        if weapon:
            bar.width = round((weapon.index + 1) * step) - 7
            colour, shade = theme.side_colour(side), theme.side_shade(side)
            canvas.box(bar, (theme.mix(shade, colour, 0.35), shade), colour, 4)
        words = weapon.weapon if weapon else "No melee weapon"
        canvas.picture(shapes.badge(canvas.px(12), side), bar.x + 11, bar.centery)
        fits = canvas.width_of(words, 14, "semibold") + 26 <= bar.width
        left = bar.x + 21 if fits or not weapon else bar.right + 8
        canvas.text(words, left, bar.centery, 14, weight="semibold", room=room.right - left)
    y = top + height + 11
    if ladder.held is None:
        canvas.text("No range is held", room.centerx, y, 13, theme.DIM, align="centre")
    else:
        middle = room.x + (ladder.held + 0.5) * step
        canvas.icon("menu-up", middle, y - 5, 26, theme.GOLD)
        x = min(max(middle, room.x + 34), room.right - 34)
        canvas.text("Range held", x, y + 6, 13, theme.GOLD, "semibold", "centre")
    return y + 18
