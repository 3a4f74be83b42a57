"""One line over the action bar: what has happened since the player's last turn."""

from __future__ import annotations

from pygame import Rect

from game.match.recap import sentences
from game.ui import theme
from game.ui.panels.log import Names, named, names_in
from game.ui.panels.roll_prompt import short_purpose
from game.ui.play.controller import BattleController
from game.ui.play.recap import Recap
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Tip
from game.ui.widgets.kept import kept
from game.ui.widgets.linked_text import Span

_SIZE = 14
_ICON, _MARGIN = 32, 14
_MOST_CLAUSES, _MOST_IN_TIP = 5, 14


def draw_recap(canvas: Canvas, rect: Rect, controller: BattleController) -> None:
    """While the battle plays on, the log's latest line stands in its place."""
    names = names_in(controller.match.setup, controller.view)
    if controller.asked and (held := controller.dice_line.held):
        waiting = (f"{e.total} for {short_purpose(e.roll, controller.view, e.roll.fighter)}" for e in held)
        _draw_held(canvas, rect, " · ".join(waiting))
    elif controller.asked:
        if controller.recap.clauses:
            _draw_recap(canvas, rect, controller.recap, names)
    elif latest := next((event for event in reversed(controller.log) if not event.folded), None):
        _draw_latest(canvas, rect, latest.text, names)


@kept
def _draw_recap(canvas: Canvas, rect: Rect, recap: Recap, names: Names) -> None:
    title, clauses = recap.title, recap.clauses
    lead = Span(f"{title}:  ", theme.GOLD, "semibold")
    lines = [[lead, *named(words, names)] for words in sentences(clauses, _MOST_CLAUSES)]
    fitting = (line for line in lines if _width(canvas, line) <= rect.width)
    pill = _draw_line(canvas, rect, next(fitting, lines[-1]))
    earlier = ["The log has what came before."] * (len(clauses) > _MOST_IN_TIP)
    canvas.explain(pill, Tip(title, "\n".join((*earlier, *(f"{c}." for c in clauses[-_MOST_IN_TIP:])))))


@kept
def _draw_held(canvas: Canvas, rect: Rect, words: str) -> None:
    pill = _draw_line(canvas, rect, [Span("Held:  ", theme.GOLD, "semibold"), Span(words)], "dice-multiple")
    canvas.explain(pill, Tip("Held dice", f"{words}. Each waits for that roll, and goes to no other."))


@kept
def _draw_latest(canvas: Canvas, rect: Rect, words: str, names: Names) -> None:
    spans = named(words, names)
    if _width(canvas, spans) > rect.width:
        spans = named(words.partition(": ")[0], names)
    _draw_line(canvas, rect, spans)


def _width(canvas: Canvas, spans: list[Span]) -> int:
    return _ICON + _MARGIN + sum(canvas.width_of(span.words, _SIZE, span.weight) for span in spans)


def _draw_line(canvas: Canvas, rect: Rect, spans: list[Span], icon: str = "history") -> Rect:
    width = _width(canvas, spans)
    if width > rect.width:
        spans = [Span("".join(span.words for span in spans))]
    pill = Rect(0, rect.y, min(width, rect.width), rect.height)
    pill.centerx = rect.centerx
    canvas.box(pill, theme.INK, theme.RULE, pill.height / 2, opacity=0.92)
    canvas.frame(pill)
    canvas.icon(icon, pill.x + 18, pill.centery, 17, theme.GOLD)
    x = pill.x + _ICON
    for span in spans:
        canvas.text(span.words, x, pill.centery, _SIZE, span.colour, span.weight, room=pill.right - x - 6)
        x += canvas.width_of(span.words, _SIZE, span.weight)
    return pill
