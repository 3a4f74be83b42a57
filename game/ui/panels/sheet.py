"""One fighter's sheet: points, tracks, the body with each part's wounds and armour, and conditions."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect

from game.core.display.view import FighterView, Injury, Part, Sheet
from game.core.setup import Setup
from game.ui import theme
from game.ui.figures import body_diagram
from game.ui.panels.common import MOST_PIPS, TONES, conditions_of, face, meter, pips, subtitle
from game.ui.theme import Weight
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Tip
from game.ui.widgets.kept import kept

_INJURIES = {
    Injury.NONE: theme.BLUE,
    Injury.LIGHT: theme.WARNING,
    Injury.SERIOUS: theme.ORANGE,
    Injury.RUINED: theme.BAD,
}
_LABEL_WIDTH, _LABEL_HEIGHT = 78, 35
_BODY_HEIGHT = 206
_MOST_BLOCKS = 10
_SHORT_NAMES = {"abdomen": "Belly"}


@kept
def draw_sheet(canvas: Canvas, column: Rect, setup: Setup, fighter: FighterView) -> Rect:
    """Draw the sheet at the foot of `column`, and return its place."""

    def contents(canvas: Canvas, room: Rect, body_height: int = 0) -> int:
        y = _header(canvas, room, setup, fighter)
        y = _tracks(canvas, room, y, fighter.sheet)
        if body_height:
            _body(canvas, Rect(room.x, y, room.width, body_height - 2), fighter.sheet)
        return _conditions(canvas, room, y + body_height, fighter)

    trial = Rect(0, 0, column.width - 28, 0)
    height = canvas.measure(lambda dry_run: contents(dry_run, trial)) + 22
    rows = (len(fighter.sheet.parts) + 1) // 2
    body_height = max(min(column.height - height, _BODY_HEIGHT), rows * _LABEL_HEIGHT + 2) if rows else 0
    rect = Rect(column.x, column.bottom - height - body_height, column.width, height + body_height)
    contents(canvas, canvas.panel(rect), body_height)
    return rect


def _header(canvas: Canvas, room: Rect, setup: Setup, fighter: FighterView) -> int:
    face(canvas, setup, fighter, Rect(room.x, room.y + 2, 56, 56))
    left, right, points = room.x + 66, room.right, fighter.sheet.points
    if points:
        count = max(points.most, points.now)
        if count <= MOST_PIPS:
            right -= count * 15
            pips(canvas, points, (right + 9, room.y + 13), (15, 0), 13)
        else:
            words = f"{points.now}/{points.most}"
            right -= canvas.text(words, right, room.y + 13, 17, theme.GOLD, "bold", "right")
        tip = Tip(points.label, f"{points.now} of {points.most} left")
        canvas.explain(Rect(right, room.y, room.right - right, 26), tip)
    width = right - left - 4
    weight: Weight = "title" if canvas.width_of(fighter.name, 17, "title") <= width else "semibold"
    canvas.text(
        fighter.name, left, room.y + 13, 21 if weight == "title" else 17, theme.GOLD, weight, room=width
    )
    subtitle(canvas, fighter, Rect(left, room.y + 27, room.right - left, 0), 14)
    canvas.rule(room.x, room.y + 67, room.width)
    return room.y + 73


def _tracks(canvas: Canvas, room: Rect, top: int, sheet: Sheet) -> int:
    widest = max((canvas.width_of(f"{t.label} {t.now}/{t.most}", 12) for t in sheet.tracks), default=0)
    crowded = len(sheet.tracks) > (1 if sheet.parts else 4)
    columns = 2 if crowded and 2 * widest + 32 <= room.width else 1
    width = (room.width - 12 * (columns - 1)) // columns
    bottom = top
    for index, track in enumerate(sheet.tracks):
        x, y = room.x + index % columns * (width + 12), top + index // columns * 29
        taken = canvas.text(f"{track.now}/{track.most}", x + width, y + 9, 14, theme.TEXT, "bold", "right")
        canvas.text(track.label, x, y + 9, 14, theme.DIM, room=width - taken - 4)
        meter(canvas, Rect(x, y + 19, width, 6), track.now / (track.most or 1), theme.BLUE)
        bottom = y + 32
    return bottom


def _body(canvas: Canvas, rect: Rect, sheet: Sheet) -> None:
    size = (canvas.px(rect.width - 2 * _LABEL_WIDTH - 4), canvas.px(rect.height - 6))
    body = body_diagram(sheet, size)
    canvas.picture(body.surface, *rect.center)
    half = (body.surface.width / 2, body.surface.height / 2)

    anchors = {}
    for part in sheet.parts:
        x, y = body.anchors.get(part.id, half)
        anchors[part.id] = (
            rect.centerx + (x - half[0]) / canvas.scale,
            rect.centery + (y - half[1]) / canvas.scale,
        )
    rows = _rows(sheet.parts, anchors)
    for row, pair in enumerate(rows):
        top = rect.y + round((rect.height - _LABEL_HEIGHT) * (row / (len(rows) - 1) if rows[1:] else 0.5))
        for on_right, labelled in enumerate(pair):
            if labelled:
                x = rect.right - _LABEL_WIDTH if on_right else rect.x
                label = Rect(x, top, _LABEL_WIDTH, _LABEL_HEIGHT)
                start = (label.x - 2 if on_right else label.right + 2, label.y + 16)
                canvas.line(start, anchors[labelled.id], theme.FAINT)
                _part(canvas, label, labelled)


def _rows(parts: Sequence[Part], anchors: dict[str, tuple[float, float]]) -> list[tuple[Part | None, Part]]:
    """The labels left and right of the body. An odd one out stands alone, so that twin limbs share a row."""

    def down(part: Part) -> float:
        return anchors[part.id][1]

    across = sorted(parts, key=lambda part: (round(anchors[part.id][0] / 4), down(part)))
    left, right = sorted(across[: len(parts) // 2], key=down), sorted(across[len(parts) // 2 :], key=down)
    if len(left) == len(right):
        return list(zip(left, right, strict=True))
    ways = (list(zip([*left[:gap], None, *left[gap:]], right, strict=True)) for gap in range(len(right)))
    return min(ways, key=lambda rows: sum(abs(down(a) - down(b)) for a, b in rows if a))


def _part(canvas: Canvas, rect: Rect, part: Part) -> None:
    figures = f"{part.now}/{part.most}".replace("-", "−") if part.most else ""
    ink = theme.TEXT if part.injury is Injury.NONE else _INJURIES[part.injury]
    name = _SHORT_NAMES.get(part.id) or _short(part.name)
    bar = Rect(rect.x, rect.y + 21, rect.width - 30, 8)
    canvas.text(name, rect.x, rect.y + 9, 13, theme.DIM, room=rect.width)
    if canvas.width_of(name, 13) + canvas.width_of(figures, 14, "bold") < rect.width - 2:
        canvas.text(figures, rect.right, rect.y + 9, 14, ink, "bold", "right")
        _hit_points(canvas, bar, part)
    else:
        canvas.text(figures, bar.x, bar.centery, 14, ink, "bold", room=bar.width)
    shield, tint = ("shield-star", theme.GOLD) if part.warded else ("shield", theme.DIM)
    canvas.icon(shield, bar.right + 8, bar.centery, 13, tint)
    canvas.text(str(part.armor), rect.right, bar.centery, 13, theme.TEXT, "semibold", "right")
    facts = (figures and f"{figures} left", f"armour {part.armor}", "warded" * part.warded)
    injury = "" if part.injury is Injury.NONE else f"Injury: {part.injury}"
    canvas.explain(rect, Tip(part.name, ", ".join(filter(None, facts)), injury))


def _hit_points(canvas: Canvas, bar: Rect, part: Part) -> None:
    colour = _INJURIES[part.injury]
    if part.most > _MOST_BLOCKS:
        meter(canvas, bar, part.now / part.most, colour)
        return
    for block in range(part.most):
        left, right = (bar.x + bar.width * edge // part.most for edge in (block, block + 1))
        fill = colour if block < part.now else theme.RULE
        canvas.box(Rect(left, bar.y, right - left - 1, bar.height), fill, radius=1)


def _short(name: str) -> str:
    """A name that fits beside the body, such as RH leg for the right hind leg, or Seg 7."""
    *where, what = name.split() or [""]
    if where and what.isdecimal():
        return f"{where[0][:3]} {what}"
    initials = "".join(word[0] for word in where).upper()
    return f"{initials} {what.lower()}" if where else what


def _conditions(canvas: Canvas, room: Rect, top: int, fighter: FighterView) -> int:
    conditions = conditions_of(fighter)
    canvas.rule(room.x, top, room.width)
    x, y = room.x, top + 5
    if not conditions:
        canvas.text("No conditions", x, y + 11, 14, theme.FAINT)
    for condition in conditions:
        width = min(canvas.width_of(condition.name, 14) + 22, room.width)
        if x + width > room.right:
            x, y = room.x, y + 21
        canvas.icon(condition.icon, x + 8, y + 11, 17, TONES[condition.tone])
        canvas.text(condition.name, x + 20, y + 11, 14, room=width - 20)
        canvas.explain(Rect(x, y, width, 21), Tip(condition.name, condition.hint))
        x += width + 8
    return y + 21
