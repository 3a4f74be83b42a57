"""Draws everything that lies or stands on the ground, back to front."""

from __future__ import annotations

from dataclasses import replace

from pygame import Rect, Surface, Vector2

from game.core.view import Mark, View
from game.ui import theme
from game.ui.board import labels, signs, styles
from game.ui.board.areas import draw_area
from game.ui.board.camera import Camera
from game.ui.board.effects import Burst
from game.ui.board.labels import Label, PlacedLabel
from game.ui.board.overlays import OverlayPainter
from game.ui.board.stage import Stage
from game.ui.board.surveying import Survey
from game.ui.board.tokens import FOOT, Token
from game.ui.figures.doll import Pose
from game.ui.figures.sprites import thing_sprite

_GHOST_OPACITY = 0.8
_DROPPED_ANGLE = -18


def draw_frame(
    surface: Surface, camera: Camera, stage: Stage, survey: Survey, scale: float
) -> list[PlacedLabel]:
    """`scale` is that of the words. Gives back the labels as they were placed."""
    assert stage.view
    tokens = _as_surveyed(stage, survey)
    acting = stage.tokens.get(survey.focus.fighter or "")
    everyone = [*tokens.values(), *([acting] if acting and survey.path else [])]
    margin = round(6 * camera.cell_pixels)
    window = surface.get_rect().inflate(margin, margin)
    shown = [token for token in everyone if window.collidepoint(camera.to_window(token.place))]
    shown.sort(key=lambda token: (not token.doll.fallen, token.place.y))

    painter = OverlayPainter(surface, camera, survey, tokens)
    notes = _draw_marks(surface, camera, stage.view, survey)
    painter.draw_under_figures()
    bodies = [token.body(camera) for token in shown]
    if acting:
        head = acting.body(camera).midtop
        bodies.append(signs.pointer(camera.art_scale).rect(head))
    obstacles = [*bodies, *painter.keep_clear, *(rect for _, rect in painter.badges)]
    placed = labels.place([*painter.labels, *notes], obstacles, camera.area.clip(surface.get_rect()), scale)
    for label in placed:
        label.draw_tether(surface)

    for token in shown:
        token.draw_base(surface, camera, acting=token.fighter.id == survey.focus.fighter and not token.ghost)
    for feature in stage.view.features:
        prop = thing_sprite("props", f"{feature.kind}{'-open' * feature.open}", camera.art_scale)
        prop.draw(surface, Vector2(camera.point(feature.cell)) + Vector2(0, FOOT * camera.art_scale))
    for token in shown:
        token.draw_figure(surface, camera)
    for token in shown:
        token.draw_signs(surface, camera)
    painter.draw_over_figures()
    if acting:
        signs.pointer(camera.art_scale).draw(surface, head)
    surface.fblits([(label.picture, label.rect.topleft) for label in placed])
    _draw_effects(surface, camera, stage, scale)
    return placed


def _as_surveyed(stage: Stage, survey: Survey) -> dict[str, Token]:
    """The tokens, with a ghost at the end of the hovered walk and engaged fighters' weapons levelled."""
    tokens = dict(stage.tokens)
    if survey.path and (walker := tokens.get(survey.focus.fighter or "")):
        ghost = replace(stage.moved(walker, survey.path[-1]), ghost=True, opacity=_GHOST_OPACITY)
        ghost.turn_to(2 * ghost.place - stage.moved(walker, survey.path[-2]).place)
        tokens[walker.fighter.id] = ghost
    for link in survey.links:
        for one, other in ((link.first, link.second), (link.second, link.first)):
            if one in tokens and other in tokens and tokens[one].doll.pose is Pose.READY:
                engaged = replace(tokens[one], pose=Pose.ENGAGED)
                engaged.turn_to(tokens[other].place)
                # The base goes on showing the facing that the rules count.
                tokens[one] = replace(engaged, heading=tokens[one].heading)
    return tokens


def _draw_marks(surface: Surface, camera: Camera, view: View, survey: Survey) -> list[Label]:
    """Objectives and whatever lies on the map. Those under the mouse get a label."""
    hovered, notes = survey.focus.hover_cell, []
    for objective in view.objectives:
        draw_area(surface, camera, objective.cells, styles.OBJECTIVE)
        if hovered and hovered in objective.cells and view.side in (None, objective.side):
            notes.append(Label(objective.text, "flag", theme.GOLD, [Vector2(camera.point(hovered))]))
    for mark in view.marks:
        _draw_mark(surface, camera, mark)
        if hovered and hovered in mark.cells:
            below = Vector2(camera.point(hovered)) + Vector2(0, camera.cell_pixels / 2)
            notes.append(Label(mark.label, mark.icon, theme.BONE, [below]))
    return notes


def _draw_mark(surface: Surface, camera: Camera, mark: Mark) -> None:
    if not mark.cells:
        return
    scale, middle = camera.art_scale, Vector2(camera.point(mark.cells[len(mark.cells) // 2]))
    if mark.weapon and mark.weapon != "none":
        picture = thing_sprite("weapons", mark.weapon, 0.75 * scale, _DROPPED_ANGLE).surface
        middle.y += 24 * scale
    else:
        draw_area(surface, camera, mark.cells, styles.MARK)
        picture = labels.pill("", mark.icon or "alert", theme.VIOLET, max(1.1 * scale, 0.6))
    surface.blit(picture, picture.get_rect(center=middle))


def _draw_effects(surface: Surface, camera: Camera, stage: Stage, scale: float) -> None:
    if stage.missile:
        stage.missile.draw(surface, camera)
    taken: list[Rect] = []
    for effect in reversed(stage.effects):
        if isinstance(effect, Burst):
            effect.draw(surface, camera)
        else:
            effect.draw(surface, camera, scale, taken)
