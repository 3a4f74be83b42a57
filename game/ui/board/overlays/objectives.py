"""What the battle is about, on the map: objectives, the things that they concern, and changed ground."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from pygame import Vector2

from game.core.display.view import Mark, Patch, View
from game.core.features import Feature, FeatureKind
from game.core.map.grid import Cell
from game.core.setup import Setup
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.drawing import labels, styles
from game.ui.board.drawing.areas import draw_area
from game.ui.board.drawing.labels import Label
from game.ui.board.overlays.query import OverlayQuery
from game.ui.board.terrain.walls import middle_of
from game.ui.board.tokens import FOOT, Token
from game.ui.figures.art import BlitBatch
from game.ui.figures.sprites import thing_sprite

_GROUND_ICONS = {"conquer": "flag-variant", "defend": "shield", "destroy": "hammer"}
_WAY_OUT = "exit-run"
_FIGHTER_ICONS = {"assassinate": "target", "kidnap": "lasso", "escort": "shield-star", "cut-supply": "sack"}
_CARRYING = ("steal", "kidnap")
_CARRIED_SCALE = 0.7


def objective_labels(camera: Camera, setup: Setup, view: View, query: OverlayQuery) -> Iterator[Label]:
    """How each piece of marked ground stands, and under the mouse whose objective it is."""
    hovered = query.hover_cell
    marked = [objective for objective in view.objectives if objective.cells]
    for objective in marked:
        side = setup.side(objective.side)
        words = "Way out" if objective.kind in _CARRYING else objective.status
        if hovered in objective.cells:
            words = f"{side.name}: {objective.text}"
        elif sum(other.cells == objective.cells for other in marked) > 1:
            words = f"{side.name}: {words}"
        middle = sum((Vector2(camera.point(cell)) for cell in objective.cells), Vector2()) / len(
            objective.cells
        )
        lowest = max(camera.point(cell)[1] for cell in objective.cells) + camera.cell_pixels * 0.6
        colour = theme.side_colour(setup.sides.index(side))
        yield Label(words, _GROUND_ICONS.get(objective.kind, _WAY_OUT), colour, [Vector2(middle.x, lowest)])


def feature_labels(camera: Camera, setup: Setup, view: View, query: OverlayQuery) -> Iterator[Label]:
    """For the door or the thing that is pointed at."""
    for feature in view.features:
        if feature.border and feature.id == query.hover_door:
            at = camera.to_window(middle_of(feature.border, camera.geometry))
            yield Label(
                _described(setup, feature), "door", theme.BONE, [at + Vector2(0, camera.cell_pixels / 2)]
            )
        elif feature.cell == query.hover_cell and not feature.carrier and not feature.border:
            below = Vector2(camera.point(feature.cell)) + Vector2(0, camera.cell_pixels / 2)
            yield Label(_described(setup, feature), "", theme.BONE, [below])


def _described(setup: Setup, feature: Feature) -> str:
    facts = [feature.title[0].upper() + feature.title[1:]]
    if feature.kind is FeatureKind.DOOR and not feature.broken:
        facts.append("open" if feature.open else "barred" if feature.side else "shut")
    if feature.side:
        facts.append(setup.side(feature.side).name)
    if feature.strength:
        facts.append("broken" if feature.broken else f"{feature.damage} of {feature.strength} damage")
    return " · ".join(facts)


def draw_patch(surface: BlitBatch, camera: Camera, mark: Mark, patch: Patch) -> None:
    draw_area(surface, camera, mark.cells, styles.PATCHES[patch])
    sprite = thing_sprite("props", patch, camera.art_scale)
    for cell in sorted(mark.cells, key=lambda cell: cell[1]):
        sprite.draw(surface, _foot(camera, cell))


def draw_features(surface: BlitBatch, camera: Camera, setup: Setup, view: View) -> None:
    for feature in view.features:
        if feature.border and feature.side and feature.blocks:
            colour = theme.side_colour(setup.sides.index(setup.side(feature.side)))
            lock = labels.pill("", "lock", colour, max(0.85 * camera.art_scale, 0.5))
            at = camera.to_window(middle_of(feature.border, camera.geometry)) - (0, 8 * camera.art_scale)
            surface.blit(lock, lock.get_rect(center=at).topleft)
        elif not feature.carrier and not feature.border:
            if feature.kind is FeatureKind.PRIZE:
                draw_area(surface, camera, [feature.cell], styles.PLACE)
            piece = "wreck" if feature.broken else f"{feature.kind}{'-open' * feature.open}"
            thing_sprite("props", piece, camera.art_scale).draw(surface, _foot(camera, feature.cell))


def draw_badges(surface: BlitBatch, camera: Camera, view: View, tokens: Mapping[str, Token]) -> None:
    """A prize in its carrier's arms, and a sign beside each fighter whom an objective is about."""
    scale = camera.art_scale
    for feature in view.features:
        if carrier := tokens.get(feature.carrier or ""):
            hip = Vector2(carrier.body(camera).bottomleft) + Vector2(4, -22) * scale
            thing_sprite("props", feature.kind, _CARRIED_SCALE * scale).draw(surface, hip)
    for objective in view.objectives:
        for token in (tokens[each] for each in objective.fighters if each in tokens):
            badge = labels.pill("", _FIGHTER_ICONS[objective.kind], theme.BRIGHT_GOLD, max(0.85 * scale, 0.7))
            surface.blit(badge, badge.get_rect(center=token.body(camera).topleft).topleft)


def _foot(camera: Camera, cell: Cell) -> Vector2:
    return Vector2(camera.point(cell)) + Vector2(0, FOOT * camera.art_scale)
