"""The turn panel: whose turn it is, a row for each foe that the fighter faces, and what to do next."""

from __future__ import annotations

import math
from dataclasses import dataclass

from pygame import Rect

from game.core.display.engagements import Engagement, Engagements, Threat
from game.core.display.overlays import Hold
from game.core.display.view import FighterView, View
from game.core.setup import Setup
from game.ui import theme
from game.ui.board.drawing.badges import hold_badge
from game.ui.panels.common import face, percent, side_index
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Spot, Tip
from game.ui.widgets.kept import kept

_HEADER, _RUNG_NAMES = 40, 18
_ROOMY_ROW, _TIGHT_ROW = 70, 61
_MOST_ROOMY_ROWS, _MOST_ROWS = 4, 6
_FACE, _LADDER_INDENT, _ODDS_WIDTH = 42, 57, 46
_BAR = 16


@dataclass(frozen=True)
class Advice:
    """Who has to decide, and how."""

    player: str
    colour: theme.Colour
    words: str
    warning: str = ""


@kept
def draw_turn_panel(
    canvas: Canvas,
    space: Rect,
    setup: Setup,
    view: View,
    title: str,
    facing: tuple[FighterView, Engagements] | None,
    advice: Advice,
) -> tuple[Rect, str | None]:
    """At the top of `space`. Returns its place, and the foe whose row the mouse is on."""
    rows = _in_board_order(view, *facing) if facing else []
    foot = canvas.measure(lambda dry_run: _advice(dry_run, Rect(0, 0, space.width - 28, 0), advice))
    step = _ROOMY_ROW if len(rows) <= _MOST_ROOMY_ROWS else _TIGHT_ROW
    top = _HEADER + _RUNG_NAMES * bool(rows)
    height = max(min(min(len(rows), _MOST_ROWS) * step, space.height - top - foot - 6), 0)
    rect = Rect(space.topleft, (space.width, top + height + foot + 6))
    room = canvas.panel(rect)
    taken = _tally(canvas, room, setup, view, facing[0], rows) if facing else 0
    width = room.width - taken - 8
    weight: theme.Weight = "title" if canvas.width_of(title, 15, "title") <= width else "semibold"
    canvas.text(title, room.x, rect.y + 22, 20 if weight == "title" else 16, theme.GOLD, weight, room=width)
    window = Rect(rect.x + 7, rect.y + top, rect.width - 14, height)
    if facing and rows:
        window.width -= 5 * (len(rows) * step > height)
        _rung_names(canvas, window.move(0, -_RUNG_NAMES), facing[1].rungs, rows)
        with scrolling(canvas, "engagements", window, len(rows) * step) as y:
            for index, row in enumerate(rows):
                place = Rect(window.x, y + index * step, window.width, step - 4)
                if place.colliderect(window):
                    _row(canvas, place, setup, facing[0], view.fighter(row.foe), row, len(facing[1].rungs))
    _advice(canvas, Rect(room.x, window.bottom, room.width, 0), advice)
    return rect, next((row.foe for row in rows if canvas.inputs.hovered == f"foe:{row.foe}"), None)


def _in_board_order(view: View, fighter: FighterView, engagements: Engagements) -> list[Engagement]:
    """Those at close quarters from the top of the map down, and then the rest, the nearest first."""

    def order(row: Engagement) -> tuple[object, ...]:
        cells = view.fighter(row.foe).cells
        far = row.range is None
        return far, far * math.dist(fighter.cells[0], cells[0]), min((y, x) for x, y in cells)

    return sorted(engagements.foes, key=order)


def _colour(setup: Setup, fighter: FighterView) -> theme.Colour:
    return theme.side_colour(side_index(setup, fighter.side))


def _tally(
    canvas: Canvas, room: Rect, setup: Setup, view: View, fighter: FighterView, rows: list[Engagement]
) -> int:
    """Returns its width."""
    if not rows:
        return canvas.text("No foe in reach", room.right, room.y + 11, 13, theme.DIM, align="right")
    forth = sum(row.mine.hit is not None for row in rows)
    back = sum(row.theirs.hit is not None for row in rows)
    lines = (
        (f"Can strike {forth or 'none'}", _colour(setup, fighter)),
        (f"{back or 'None'} can strike back", _colour(setup, view.fighter(rows[0].foe))),
    )
    return max(
        canvas.text(words, room.right, room.y + 3 + 15 * line, 13, colour, "semibold", "right")
        for line, (words, colour) in enumerate(lines)
    )


def _track(row: Rect) -> Rect:
    """Where the ladder lies in a row."""
    height = 2 * _BAR + 2
    top = row.bottom - height - (7 if row.height > _TIGHT_ROW else 3)
    return Rect(row.x + _LADDER_INDENT, top, row.width - _LADDER_INDENT - _ODDS_WIDTH, height)


def _rung_names(canvas: Canvas, rect: Rect, rungs: tuple[str, ...], rows: list[Engagement]) -> None:
    track, y = _track(rect), rect.y + 8
    canvas.text("To hit", rect.right - 5, y, 12, theme.DIM, align="right")
    if all(row.range is None for row in rows):
        canvas.text("At a distance", rect.x + 5, y, 12, theme.DIM)
        return
    canvas.box(Rect(rect.x + 4, y - 5, 9, 9), theme.OLD_GOLD, theme.BRIGHT_GOLD, 2)
    canvas.text("Range", rect.x + 16, y, 12, theme.GOLD)
    for index, name in enumerate(rungs):
        middle = track.x + (index + 0.5) * track.width / len(rungs)
        in_use = any(row.range == index for row in rows)
        canvas.text(name, middle, y, 12, theme.GOLD if in_use else theme.DIM, align="centre")


def _row(
    canvas: Canvas,
    rect: Rect,
    setup: Setup,
    fighter: FighterView,
    foe: FighterView,
    row: Engagement,
    rungs: int,
) -> None:
    link, name = row.link, f"foe:{foe.id}"
    hindrances = " ".join(filter(None, (row.mine.hindrance, row.theirs.hindrance)))
    tip = Tip(f"{foe.name} {row.state}", link.detail if link else "", hindrances)
    canvas.add(Spot(name, rect, tip=tip))
    canvas.box(rect, ("#2b3342", "#222936"), theme.GOLD if canvas.lit(name) else theme.RULE)
    frame = Rect(rect.x + 6, rect.centery - _FACE // 2 - 2, _FACE, _FACE)
    face(canvas, setup, foe, frame)
    ink = theme.DIM
    if link:
        better = fighter if link.first == fighter.id else foe
        badge = hold_badge(link.hold, side_index(setup, better.side), canvas.px(25))
        canvas.picture(badge, frame.right - 6, frame.bottom - 3)
        ink = ink if link.hold is Hold.EVEN else _colour(setup, better)
    track = _track(rect)
    y, width = (rect.y + track.y) // 2, rect.right - track.x - 4
    both = canvas.width_of(f"{foe.name} ", 14, "bold") + canvas.width_of(row.state, 12, "semibold") <= width
    left = canvas.text(foe.name, track.x, y, 14, theme.TEXT, "bold", room=width) + 4
    if both:
        canvas.text(row.state, track.x + left, y, 14, ink, "semibold", room=width - left + 2)
    _ladder(canvas, track, rungs, row.range)
    for line, (owner, threat) in enumerate(((fighter, row.mine), (foe, row.theirs))):
        lane = Rect(track.x, track.y + line * (_BAR + 2), track.width, _BAR)
        _weapon(canvas, lane, side_index(setup, owner.side), threat, rungs, row.range)
        odds = "—" if threat.hit is None else percent(threat.hit) if threat.odds_known else "?"
        colour = theme.FAINT if threat.hit is None else _colour(setup, owner)
        canvas.text(odds, rect.right - 5, lane.centery, 16, colour, "bold", "right", _ODDS_WIDTH - 7)


def _ladder(canvas: Canvas, track: Rect, rungs: int, fought_at: int | None) -> None:
    canvas.box(track.inflate(2, 2), theme.INK, radius=4)
    if fought_at is None:
        return
    for rung in range(1, rungs):
        canvas.rule(track.x + rung * track.width // rungs, track.y, 1, track.height)
    gold = Rect(track.x + fought_at * track.width // rungs, track.y, track.width // rungs, track.height)
    canvas.box(gold.inflate(2, 6), theme.OLD_GOLD, theme.BRIGHT_GOLD, 4, 1.6)


def _weapon(canvas: Canvas, lane: Rect, side: int, threat: Threat, rungs: int, fought_at: int | None) -> None:
    """A bar as long as the weapon. Dots lead on to a barrier if it falls short of a foe it cannot strike."""

    def edge(rung: int) -> int:
        return lane.x + rung * lane.width // rungs

    colour, shade = theme.side_colour(side), theme.side_shade(side)
    end = lane.right - 2 if threat.rung is None else edge(threat.rung + 1) - 3
    bar = Rect(lane.x + 1, lane.y, end - lane.x - 1, lane.height)
    if threat.crowded and fought_at is not None:
        canvas.box(bar, theme.mix(shade, theme.INK, 0.5), colour, 4, opacity=0.8)
        bar.width = edge(fought_at + 1) - bar.x
    idle = threat.rung is None and threat.hit is None
    canvas.box(bar, None if idle else (theme.mix(shade, colour, 0.45), shade), shade if idle else colour, 4)
    words, length = lane.x + 17, canvas.width_of(threat.weapon, 12, "semibold")
    if lane.x + 4 + length < end <= words + length:
        words = lane.x + 4
    else:
        canvas.picture(shapes.badge(canvas.px(10), side), lane.x + 9, lane.centery)
        words = end + 5 if words + length > end and end + 5 + length < lane.right else words
    ink = theme.BONE if words > end else theme.TEXT
    words += canvas.text(
        threat.weapon,
        words,
        lane.centery,
        12,
        ink,
        "regular" if words > end else "semibold",
        room=lane.right - words,
    )
    if threat.rung is None:
        canvas.icon("arrow-right-thin", end - 10, lane.centery, 18, theme.FAINT if idle else theme.TEXT)
    elif threat.crowded and words + canvas.width_of(threat.crowded, 12, "semibold") + 10 < end:
        canvas.text(threat.crowded, end - 5, lane.centery, 12, theme.WARNING, "semibold", "right")
    elif threat.hit is None and fought_at is not None and threat.rung < fought_at:
        barrier = edge(fought_at) - 5
        for x in range(max(end, words) + 4, barrier - 3, 6):
            canvas.box(Rect(x, lane.centery - 1, 2, 2), theme.TEXT, radius=0)
        if words < barrier:
            canvas.box(Rect(barrier, lane.y + 1, 3, lane.height - 2), theme.TEXT, radius=1)


def _advice(canvas: Canvas, room: Rect, advice: Advice) -> int:
    canvas.text(advice.player, room.x, room.y + 9, 13, advice.colour, "bold", room=room.width)
    y = canvas.paragraph(advice.words, room.x, room.y + 17, room.width, 13, theme.DIM)
    return canvas.paragraph(advice.warning, room.x, y, room.width, 13, theme.WARNING, most_lines=8) + 3
