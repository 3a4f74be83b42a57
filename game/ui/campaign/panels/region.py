"""The map of the region, with the road so far and the contracts on offer."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

import pygame
from pygame import Rect

from game.campaign.state import Grade, Standing, Stop
from game.campaign.view import CampaignView, ContractView
from game.files.fields import LANDS
from game.ui import theme
from game.ui.campaign.art.banner import banner_picture
from game.ui.campaign.art.landscape import Point, landscape, piece
from game.ui.campaign.art.roads import RoadMap, road_map, roads_picture
from game.ui.campaign.panels.common import GRADES, bust, disc, foe_doll, plural
from game.ui.figures.doll import Doll
from game.ui.figures.sprites import doll_portrait
from game.ui.widgets import shapes
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Spot, Tip
from game.ui.widgets.kept import kept

_MEDALLION = 56


@kept
def draw_region(
    canvas: Canvas,
    rect: Rect,
    view: CampaignView,
    seed: int,
    chosen: int | None,
    grades: dict[int, Grade],
    choose: Callable[[int], object],
) -> None:
    roads = road_map(view.stops, view.at, view.travelled, rect.size)
    land = landscape(seed, rect.size, canvas.scale, roads.roads, roads.river_x, roads.places[-1])
    canvas.picture(_ground(land, canvas.surface.size), *canvas.rect.center)
    canvas.picture(roads_picture(roads, chosen, canvas.scale), rect.width / 2, rect.height / 2)
    canvas.frame(rect)
    offered = {each.stop: each for each in view.contracts if each.stop != view.at}
    for stop in dict.fromkeys(end for _, end in roads.ahead if end not in offered and view.stops[end].roads):
        _stop_ahead(
            canvas, view.stops[stop], roads.places[stop], rumoured=view.stops[stop].leg <= view.rumoured
        )
    for stop in roads.behind[:-1]:
        _stop_behind(canvas, view, view.stops[stop], roads.places[stop])
    _latest_grave(canvas, view, roads)
    _stronghold(canvas, view, roads)
    if view.stops[view.at].roads:
        _camp(canvas, view, roads.places[view.at])
    for stop, contract in offered.items():
        _contract(canvas, contract, roads.places[stop], grades[stop], stop == chosen, partial(choose, stop))


@lru_cache(maxsize=1)
def _ground(land: pygame.Surface, window: tuple[int, int]) -> pygame.Surface:
    """The land, running on into darkness under the panels."""
    picture = pygame.transform.smoothscale(pygame.transform.smoothscale(land, (24, 12)), window)
    picture.fill((44, 48, 56), special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(land)
    return picture


def _round(place: Point, size: int) -> Rect:
    return Rect(place[0] - size / 2, place[1] - size / 2, size, size)


def _stop_ahead(canvas: Canvas, stop: Stop, place: Point, *, rumoured: bool) -> None:
    size = 22 if rumoured else 16
    disc(canvas, *place, size, "#1c2230", "#8c94a4", "sword-cross" if rumoured else "help")
    if rumoured:
        words = f"{LANDS[stop.land].about}\n{stop.enemy.name}: {stop.enemy.problem}"
        canvas.explain(_round(place, size), Tip(stop.name, words))


def _stop_behind(canvas: Canvas, view: CampaignView, stop: Stop, place: Point) -> None:
    dead = [each for each in view.departed if each.stop == stop.id and each.member.status is Standing.DEAD]
    won = view.results.get(stop.id)
    icon = "grave-stone" if dead else {None: "flag-variant", True: "check-bold", False: "close-thick"}[won]
    disc(canvas, *place, 24, theme.side_shade(won is False), theme.side_colour(won is False), icon)
    result = {None: "The company set out from here.", True: "A victory.", False: "A defeat."}[won]
    story = " ".join((result, *(f"{each.member.name} {each.how}." for each in dead)))
    canvas.explain(_round(place, 24), Tip(stop.name, story))


def _latest_grave(canvas: Canvas, view: CampaignView, roads: RoadMap) -> None:
    graves = [
        each
        for each in view.departed
        if each.member.status is Standing.DEAD and each.stop in roads.behind[:-1]
    ]
    if graves:
        count = sum(each.stop == graves[-1].stop for each in graves)
        (x, y), words = (
            roads.places[graves[-1].stop],
            f"{count if count > 1 else graves[-1].member.name} fell here",
        )
        label = Rect(0, y - 36, canvas.width_of(words, 13, "italic") + 16, 20)
        label.right = max(round(min(x + label.width / 2, roads.places[view.at][0] - 40)), label.width + 4)
        canvas.box(label, theme.INK, theme.EDGE, 10)
        canvas.text(words, *label.center, 13, weight="italic", align="centre")


def _camp(canvas: Canvas, view: CampaignView, place: Point) -> None:
    (x, y), tents = place, piece("camp", canvas.scale)
    middle = pygame.Vector2(tents.rect((0, 0)).center) / canvas.scale
    canvas.picture(tents.surface, x + middle.x, y + middle.y)
    canvas.picture(banner_picture(view.banner, 0.48 * canvas.scale), x + 1, y - 40)
    label = Rect(x - 25, y + 19, 50, 20)
    canvas.box(label, theme.INK, theme.BLUE, 10)
    canvas.text("Camp", *label.center, 14, weight="bold", align="centre")
    canvas.explain(_round(place, 70), Tip(view.stops[view.at].name, view.outlook))


def _stronghold(canvas: Canvas, view: CampaignView, roads: RoadMap) -> None:
    x, y = roads.places[-1]
    card = Rect(x - 90, y + 4, 180, 46)
    canvas.box(card, ("#40200c", "#20100a"), theme.ORANGE)
    bust(canvas, foe_doll(view.lord), Rect(card.x + 5, card.y + 5, 36, 36))
    canvas.text(view.stronghold, card.x + 47, card.y + 15, 17, theme.ORANGE, "title", room=128)
    canvas.text(view.lord.name, card.x + 47, card.y + 34, 13, room=128)
    gained = "\n".join(f"{each.name}: {each.about}" for each in view.advantages)
    about = gained or "Nothing that the company has done will tell here yet."
    canvas.explain(
        card.union(Rect(x - 55, y - 100, 110, 100)),
        Tip(f"{view.stronghold}, held by {view.lord.name}", about),
    )


@lru_cache(maxsize=8)
def _medallion(doll: Doll, size: int) -> pygame.Surface:
    picture = doll_portrait(doll, size, False).copy()
    picture.blit(
        shapes.box((size, size), theme.WHITE, None, size / 2, 0), special_flags=pygame.BLEND_RGBA_MULT
    )
    return picture


def _contract(
    canvas: Canvas,
    contract: ContractView,
    place: Point,
    grade: Grade,
    chosen: bool,
    choose: Callable[[], object],
) -> None:
    (x, y), name = place, f"contract:{contract.stop}"
    word, terms = (
        grade.title(),
        f" · {contract.pay} silver" * bool(contract.pay) + f" · {plural(contract.days, 'day')}",
    )
    line = canvas.width_of(word, 13, "bold") + canvas.width_of(terms, 13)
    width = max(line, min(canvas.width_of(contract.title, 15, "bold"), 160)) + 18
    card = Rect(x - width / 2, y + (54 if contract.final else 18), width, 40)
    edge = theme.BRIGHT_GOLD if chosen else theme.WHITE if canvas.lit(name) else theme.DIM
    if not contract.final:
        disc(canvas, x, y, _MEDALLION + 8, theme.INK, theme.INK)
        canvas.picture(_medallion(foe_doll(contract.foes[0]), canvas.px(_MEDALLION)), x, y)
        canvas.box(_round(place, _MEDALLION + 3), None, edge, _MEDALLION / 2 + 1, 3 if chosen else 1.5)
    canvas.box(
        card, ("#4a4632", "#24241e") if chosen else ("#1c2230", theme.INK), edge if chosen else theme.EDGE
    )
    ink = theme.BRIGHT_GOLD if chosen else theme.TEXT
    canvas.text(
        "The assault" if contract.final else contract.title,
        card.centerx,
        card.y + 12,
        15,
        ink,
        "bold",
        "centre",
        width - 12,
    )
    left = card.centerx - line / 2
    canvas.text(
        terms, left + canvas.text(word, left, card.y + 29, 13, GRADES[grade], "bold"), card.y + 29, 13
    )
    spot = Spot(name, card if contract.final else card.union(_round(place, _MEDALLION)), choose)
    focus_ring(canvas, spot)
    canvas.add(spot)
