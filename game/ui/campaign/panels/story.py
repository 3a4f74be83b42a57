"""What interrupts the camp: news, an event on the road, the choices after a battle, and the end."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

from game.campaign.state import Passage, Standing, Topic
from game.campaign.view import FoeView, MemberView
from game.core.fighter import Status
from game.ui import keys, theme
from game.ui.campaign.art.night import night
from game.ui.campaign.panels.common import doll_of, foe_doll, member_figure, offer_row, sheet_tip
from game.ui.campaign.session import Offer
from game.ui.figures.doll import Doll
from game.ui.panels.common import full_figure
from game.ui.widgets.buttons import PLAIN, PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Action
from game.ui.widgets.kept import kept

_WIDTH, _STAGE, _ROW = 720, 170, 56
TOPICS = {
    Topic.ROAD: ("sign-direction", theme.TEXT),
    Topic.BATTLE: ("sword-cross", theme.TEXT),
    Topic.PEOPLE: ("account", theme.TEXT),
    Topic.DEATH: ("grave-stone", theme.BAD),
    Topic.NOTE: ("rhombus-medium", theme.BRIGHT_GOLD),
}


@dataclass(frozen=True)
class Story:
    title: str
    cast: tuple[MemberView, ...]
    news: tuple[Passage, ...]
    prompt: str = ""
    offers: tuple[Offer, ...] = ()
    ways_on: tuple[tuple[str, Action], ...] = ()
    """Buttons, of which Enter takes the last."""
    foes: tuple[FoeView, ...] = ()
    prisoner: MemberView | None = None


@kept
def draw_story(canvas: Canvas, story: Story) -> None:
    width = _WIDTH - 48
    height = canvas.measure(lambda dry_run: _contents(dry_run, Rect(0, 0, width, 0), story))
    footer = 58 * bool(story.ways_on)
    rect = Rect(0, 0, _WIDTH, min(_STAGE + height + footer + 28, canvas.rect.height - 32))
    rect.center = canvas.rect.center
    canvas.panel(rect, floating=True)
    _stage(canvas, Rect(rect.x + 3, rect.y + 3, rect.width - 6, _STAGE), story)
    window = Rect(rect.x + 24, rect.y + _STAGE + 12, width, rect.height - _STAGE - footer - 24)
    with scrolling(canvas, "story", window, height) as top:
        _contents(canvas, Rect(window.x, top, width, 0), story)
    for place, (label, action) in enumerate(reversed(story.ways_on)):
        box = Rect(window.right - 200 - place * 208, rect.bottom - 62, 200, 46)
        button(
            canvas,
            box,
            label,
            action,
            key="" if place else keys.CONFIRM,
            style=PLAIN if place else PRIMARY,
            size=18,
        )


def _stage(canvas: Canvas, rect: Rect, story: Story) -> None:
    canvas.picture(night(rect.size, canvas.scale), *rect.center)
    canvas.text(story.title, rect.centerx, rect.y + 24, 28, theme.GOLD, "title", "centre", rect.width - 40)
    if prisoner := story.prisoner:
        doll = Doll(prisoner.figure, prisoner.name, 1, Status.SURRENDERED)
        full_figure(canvas, doll, rect.centerx, rect.bottom - 18, 1.15, leftward=True, base=False)
        canvas.explain(
            Rect(rect.centerx - 40, rect.y + 50, 80, 110), sheet_tip(prisoner.name, prisoner.sheet)
        )
    count = len(story.cast) + len(story.foes) + bool(story.foes)
    step = min(80, (rect.width - 60) // max(count, 1))
    x = rect.centerx - step * (count - 1) / 2
    for member in story.cast:
        member_figure(canvas, member, x, rect.bottom - 24, 0.85, base=False)
        if canvas.width_of(member.name, 12) < step:
            canvas.text(member.name, x, rect.bottom - 11, 12, theme.DIM, align="centre")
        x += step
    for foe in story.foes:
        x += step
        full_figure(canvas, foe_doll(foe), x, rect.bottom - 24, 0.8, leftward=True, base=False)


def _contents(canvas: Canvas, room: Rect, story: Story) -> int:
    y = room.y
    for passage in story.news:
        icon, ink = TOPICS[passage.topic]
        canvas.icon(icon, room.x + 10, y + 11, 18, theme.OLD_GOLD if ink == theme.TEXT else ink)
        y = canvas.paragraph(passage.text, room.x + 30, y, room.width - 30, 16, ink) + 6
    if story.prompt:
        y = (
            canvas.paragraph(
                story.prompt, room.x, y + 4, room.width, 18, weight="semibold" if story.news else "regular"
            )
            + 12
        )
    faces = {each.id: doll_of(each) for each in story.cast if each.status is not Standing.CAPTIVE}
    across = 2 if len(story.offers) > 4 else 1
    width = (room.width + 6) // across
    for place, offer in enumerate(story.offers):
        row = Rect(room.x + place % across * width, y + place // across * _ROW, width - 6, _ROW - 6)
        offer_row(canvas, row, offer, keys.number(place), faces.get(offer.option.target or ""))
    return y + -(-len(story.offers) // across) * _ROW
