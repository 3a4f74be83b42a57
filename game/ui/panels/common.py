"""Small pieces that several panels share: faces, pips, percentages and the colours of tones."""

from __future__ import annotations

from pygame import Rect

from game.core.display.view import Condition, FighterView, Tone, Track, View
from game.core.fighter import Status
from game.core.setup import Setup
from game.ui import theme
from game.ui.figures import portrait
from game.ui.figures.doll import Doll
from game.ui.figures.standing import ABOVE_FEET, standing
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Canvas

TONES = {Tone.GOOD: theme.BLUE, Tone.NEUTRAL: theme.BONE, Tone.WARNING: theme.WARNING, Tone.BAD: theme.ORANGE}
FATES = {
    Status.FIGHTING: ("Standing", "shield-check"),
    Status.DOWN: ("Down", "account-injury"),
    Status.DEAD: ("Dead", "skull"),
    Status.SURRENDERED: ("Surrendered", "flag-variant"),
    Status.FLED: ("Fled", "run-fast"),
    Status.AWAITED: ("Yet to come", "timer-sand"),
}
MOST_PIPS = 5


def side_index(setup: Setup, side: str | None) -> int:
    return next((index for index, each in enumerate(setup.sides) if each.id == side), 0)


def find(view: View, fighter: str | None) -> FighterView | None:
    return next((each for each in view.fighters if each.id == fighter), None)


def conditions_of(fighter: FighterView) -> tuple[Condition, ...]:
    """With its fate first, if it is out of the fight."""
    fate = () if fighter.status is Status.FIGHTING else (Condition(*FATES[fighter.status], tone=Tone.BAD),)
    return (*fate, *fighter.sheet.conditions)


def percent(probability: float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    whole = round(probability * 100)
    if whole in (0, 100) and abs(probability - whole / 100) > 1e-9:
        return "<1%" if whole == 0 else ">99%"
    return f"{whole}%"


def face(canvas: Canvas, setup: Setup, fighter: FighterView, rect: Rect, *, faded: bool = False) -> None:
    index = side_index(setup, fighter.side)
    canvas.picture(portrait(fighter, index, canvas.px(rect.width - 2)), *rect.center)
    canvas.box(rect, None, theme.side_colour(index), 5, 1.3)
    out = fighter.status is not Status.FIGHTING
    if faded or out:
        canvas.box(rect, theme.INK, radius=5, opacity=0.55)
    if out:
        canvas.icon(FATES[fighter.status][1], *rect.center, rect.width // 2)
    canvas.picture(shapes.badge(canvas.px(14), index), rect.x + 2, rect.y + 3)


def pips(canvas: Canvas, points: Track, first: tuple[float, float], step: tuple[int, int], size: int) -> None:
    for index in range(max(points.most, points.now)):
        fill, edge = (theme.GOLD, theme.GOLD) if index < points.now else (theme.INK, theme.FAINT)
        dot = shapes.disc(canvas.px(size), fill, edge)
        canvas.picture(dot, first[0] + index * step[0], first[1] + index * step[1])


def meter(canvas: Canvas, rect: Rect, share: float, colour: theme.Colour) -> None:
    canvas.box(rect, theme.RULE, radius=2)
    filled = round(rect.width * min(max(share, 0), 1))
    canvas.box(Rect(rect.topleft, (filled, rect.height)), colour, radius=2)


def caption(canvas: Canvas, words: str, x: int, y: int, room: int | None = None) -> int:
    """The small gold capitals over a section."""
    return canvas.text(words.upper(), x, y, 13, theme.GOLD, "semibold", room=room)


def alliance(setup: Setup, side: str) -> str:
    """Such as "Allied with Stag", or nothing for a side that stands alone."""
    allies = [setup.side(each).name for each in setup.camps[side] if each != side]
    return f"Allied with {' and '.join(allies)}" if allies else ""


def full_figure(
    canvas: Canvas,
    doll: Doll,
    x: float,
    feet: float,
    size: float,
    *,
    leftward: bool = False,
    base: bool = True,
) -> None:
    """At a `size` of 1, a person is about 80 tall."""
    canvas.picture(standing(doll, size * canvas.scale, leftward, base), x, feet - ABOVE_FEET * size)


def subtitle(canvas: Canvas, fighter: FighterView, room: Rect, size: int) -> int:
    """At most two lines under its name: any epithet, and its summary. Returns where they end."""
    y, words = room.y, fighter.sheet.summary
    if epithet := fighter.figure.look.epithet:
        y = canvas.paragraph(epithet, room.x, y, room.width, size, theme.GOLD, "italic", most_lines=1)
        words = "".join(canvas.wrap(words, room.width, size)[:1]).rstrip(" ,·")
    return canvas.paragraph(words, room.x, y, room.width, size, theme.DIM, most_lines=2)
