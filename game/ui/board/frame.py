"""Draws everything that lies or stands on the ground, back to front."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface, Vector2

from game.core.display.overlays import Link, Omen
from game.core.display.view import Mark, View
from game.ui import theme
from game.ui.board.animation.stage import Stage
from game.ui.board.camera import Camera
from game.ui.board.drawing import labels, signs, styles
from game.ui.board.drawing.areas import draw_area
from game.ui.board.drawing.labels import Label, PlacedLabel
from game.ui.board.drawing.strokes import Offset, snapped
from game.ui.board.overlays import objectives
from game.ui.board.overlays.links import standing_between
from game.ui.board.overlays.omens import OmenPainter
from game.ui.board.overlays.painter import OverlayPainter
from game.ui.board.overlays.query import OverlayData, OverlayQuery
from game.ui.board.terrain.ground import is_dark
from game.ui.board.terrain.relief import draw_level_by_base
from game.ui.board.tokens import Rim, Token
from game.ui.figures.art import BlitBatch
from game.ui.figures.doll import Pose
from game.ui.figures.sprites import thing_sprite

_GHOST_OPACITY = 0.86
_DROPPED_ANGLE = -18
_ASIDE = Vector2(26, -2)
_FAR = 128
"""In pixels."""
_LEEWAY, _TALLEST = 0.25, 3
"""Figures are drawn this share of the window beyond it, and so many cells more."""
_ELBOW_ROOM = Vector2(36, 14)
"""Round each fighter, in the units of the art: enough that no label gets in among a crowd."""


class Frame:
    """One arrangement of the stage under one set of overlays. It serves through a short pan."""

    def __init__(self, camera: Camera, stage: Stage, data: OverlayData) -> None:
        assert stage.view
        self.data, self._zoom, self._origin = data, camera.zoom, Vector2(camera.origin)
        self._tints, self._under, self._over = BlitBatch(), BlitBatch(), BlitBatch()
        self._placed: list[PlacedLabel] = []
        self._placed_for: object = None
        self._walls = partial(stage.walls.draw, features=stage.view.features, dark=is_dark(stage.view))
        self._likeliest = data.likeliest
        omens = _omens_shown(data, self._likeliest)
        tokens = self.tokens = _lit(_previewed_tokens(stage, data), data, omens)
        acting = stage.tokens.get(data.query.fighter or "")
        shown = [*tokens.values(), *([acting.lit(Rim.ACTING)] if acting and data.path else [])]
        self._leeway = Vector2(camera.window.size) * _LEEWAY
        around = camera.window.inflate(2 * self._leeway + Vector2(2 * _TALLEST * camera.cell_pixels))
        shown = [token for token in shown if around.collidepoint(camera.to_window(token.place))]
        shown.sort(key=lambda token: (token.fighting, not token.doll.fallen, token.place.y))
        out = [token for token in shown if not token.fighting]
        upright = shown[len(out) :]

        painter = OverlayPainter(self._tints, camera, data, tokens, stage.board)
        notes = _draw_marks(self._tints, camera, stage.view, data)
        notes += _height_label(camera, stage, data.query)
        painter.draw_areas()
        stood_on = {cell for token in upright for cell in token.fighter.cells}
        for token in out:
            beneath = token.fighter.cell in stood_on
            if beneath and not token.doll.fallen:
                token = replace(token, nudge=_ASIDE, leftward=False)
            token.draw_figure(self._under, camera)
            token.draw_dying(self._under, camera, beneath=beneath)
        painter.draw_under_figures(self._under)
        for token in upright:
            token.draw_base(self._over, camera)
        objectives.draw_features(self._over, camera, stage.setup, stage.view)
        pointer = signs.pointer(camera.art_scale)
        painter.keep_clear += [pointer.rect(acting.body(camera).midtop)] if acting else []
        engagements = painter.draw_links(self._over)
        intents = OmenPainter(self._under, camera, stage, painter.link_points)
        for omen in omens:
            intents.draw(omen, likeliest=omen is self._likeliest)
        self._over.fblits([(badge, rect.topleft) for badge, rect in painter.badges])
        for token in upright:
            token.draw_figure(self._over, camera)
        for token in upright:
            token.draw_signs(self._over, camera)
            level = stage.board[token.fighter.cells[0]].elevation
            draw_level_by_base(
                self._over, level, token.foot(camera), camera.cell_pixels, leftward=token.leftward
            )
        objectives.draw_badges(self._over, camera, stage.view, tokens)

        things = objectives.feature_labels(camera, stage.setup, stage.view, data.query)
        self._labels = [*things, *notes, *painter.labels, *intents.labels[:1], *engagements[:1]]
        self._labels += [*_warnings(camera, stage.view, data), *engagements[1:], *intents.labels[1:]]
        if not data.full_links:
            self._labels += objectives.objective_labels(camera, stage.setup, stage.view, data.query)
            self._labels += painter.captions
        room = _ELBOW_ROOM * camera.art_scale
        self._obstacles = [token.body(camera).inflate(room * token.fighting) for token in shown]
        self._obstacles += [*painter.keep_clear, *intents.keep_clear, *(rect for _, rect in painter.badges)]
        if acting:
            pointer.draw(self._over, acting.body(camera).midtop)

    def serves(self, camera: Camera, data: OverlayData) -> bool:
        panned = abs((self._origin - camera.origin).elementwise())
        near = camera.zoom == self._zoom and panned.x <= self._leeway.x and panned.y <= self._leeway.y
        return near and (data is self.data or data == self.data) and self._likeliest is data.likeliest

    def draw(
        self, surface: Surface, camera: Camera, scale: float, panels: Sequence[Rect]
    ) -> list[PlacedLabel]:
        """`scale` is that of the words. Gives back the labels as they were placed."""
        dx, dy = snapped(camera.origin - self._origin)
        placed = [label.moved(dx, dy) for label in self._place(surface, camera, scale, panels, (-dx, -dy))]
        self._tints.paste(surface, dx, dy)
        self._walls(surface, camera)
        self._under.paste(surface, dx, dy)
        for label in placed:
            label.draw_tether(surface)
        self._over.paste(surface, dx, dy)
        surface.fblits([(label.picture, label.rect.topleft) for label in placed])
        return placed

    def _place(
        self, surface: Surface, camera: Camera, scale: float, panels: Sequence[Rect], back: Offset
    ) -> list[PlacedLabel]:
        """The labels stay where they are during a pan, until one is covered or the map has gone far."""
        free = camera.area.union((surface.width, camera.area.y, 0, 0)) if panels else camera.area
        free = free.clip(surface.get_rect()).move(back)
        covered = [panel.move(back) for panel in panels] if self._labels else []
        made_for = free.size, free.x // _FAR, free.y // _FAR, scale, len(panels)
        clear = all(free.contains(each.rect) and each.rect.collidelist(covered) < 0 for each in self._placed)
        if made_for != self._placed_for or not clear:
            self._placed = labels.place(self._labels, [*self._obstacles, *covered], free, scale)
            self._placed_for = made_for
        return self._placed


def _previewed_tokens(stage: Stage, data: OverlayData) -> dict[str, Token]:
    """The tokens, with a ghost at the end of the hovered walk.

    Engaged fighters face a foe and level their weapons, unless those would lie across a full link.
    Whoever hides part of such a link is faint.
    """
    tokens = dict(stage.tokens)
    if data.path and (walker := tokens.get(data.query.fighter or "")):
        ghost = replace(stage.moved(walker, data.path[-1]), ghost=True, opacity=_GHOST_OPACITY)
        ghost.turn_to(2 * ghost.place - stage.moved(walker, data.path[-2]).place)
        tokens[walker.fighter.id] = ghost
    in_full = {name for link in data.full_links for name in link.pair}
    screens = set() if data.query.everything else _screens(data.full_links, tokens, stage)
    for name in screens:
        tokens[name] = replace(tokens[name], see_through=name not in in_full)
    if screens:
        in_full |= {name for link in data.links if not in_full.isdisjoint(link.pair) for name in link.pair}
    for link in data.links:
        for one, other in ((link.first, link.second), (link.second, link.first)):
            if (
                one in tokens
                and other in tokens
                and tokens[one].doll.pose is Pose.READY
                and _faces(tokens[one], tokens[other])
            ):
                engaged = replace(tokens[one], pose=Pose.READY if one in in_full else Pose.ENGAGED)
                engaged.turn_to(tokens[other].place)
                # The base goes on showing the facing that the rules count.
                tilt = 0 if one in in_full else engaged.tilt
                tokens[one] = replace(engaged, heading=tokens[one].heading, tilt=tilt)
    return tokens


def _screens(links: Sequence[Link], tokens: dict[str, Token], stage: Stage) -> set[str]:
    """Whoever stands in the way of one of these links."""
    pairs = ((tokens[link.first], tokens[link.second]) for link in links if tokens.keys() >= {*link.pair})
    return {
        token.fighter.id
        for pair in pairs
        for token in standing_between(*pair, tokens.values(), stage.geometry)
    }


def _omens_shown(data: OverlayData, likeliest: Omen | None) -> list[Omen]:
    """The pointed-at foe's alone, or else those under way and then those at the one in hand."""
    own = data.query.fighter
    if likeliest:
        known = [omen for omen in data.omens if omen.actor == likeliest.actor]
        same = [omen for omen in known if omen.target == likeliest.target and (omen.under_way or omen.area)]
        return same or [likeliest]
    omens = sorted(data.omens, key=lambda omen: (not omen.under_way, omen.target != own, len(omen.path)))
    most = max(1 if data.full_links else labels.MOST_LABELS, sum(omen.under_way for omen in omens))
    return omens if data.query.everything else omens[:most]


def _lit(tokens: dict[str, Token], data: OverlayData, omens: Sequence[Omen]) -> dict[str, Token]:
    """The same with rims on the one who acts and on its targets, and with bystanders dimmed."""
    own, pointed = data.query.fighter, data.query.hover_fighter
    targets = {*data.targets, *(target for zone in data.zones for target in zone.targets)}
    concerned = targets.union(*(link.pair for link in data.full_links))
    spared = {pointed, data.query.shot_by, *(name for omen in omens for name in (omen.actor, omen.target))}
    lit = dict(tokens)
    for name, token in tokens.items():
        if name == own:
            lit[name] = token.lit(None if token.ghost else Rim.ACTING)
        elif name in targets:
            lit[name] = token.lit(Rim.CHOSEN if name == pointed else Rim.TARGET)
        elif concerned and token.fighting and name not in spared and name not in concerned:
            lit[name] = token.lit(None, dimmed=True)
    return lit


def _faces(token: Token, other: Token) -> bool:
    return token.ghost or token.heading.dot(other.place - token.place) >= 0


def _height_label(camera: Camera, stage: Stage, query: OverlayQuery) -> list[Label]:
    """The level of whatever is pointed at, against that of the fighter in hand."""
    cell, own, board = query.hover_cell, stage.tokens.get(query.fighter or ""), stage.board
    if not cell or not board.fits(cell):
        return []
    level = board[cell].elevation
    above = level - board[own.fighter.cells[0]].elevation if own else 0
    if not level and not above:
        return []
    words = f"Level {level}"
    if own and above:
        words += f" · {abs(above)} {'above' if above > 0 else 'below'} {own.fighter.name}"
    below = Vector2(camera.point(cell)) + Vector2(0, camera.cell_pixels / 2)
    return [Label(words, "stairs-down" if (above or level) < 0 else "stairs-up", theme.BONE, [below])]


def _draw_marks(surface: BlitBatch, camera: Camera, view: View, data: OverlayData) -> list[Label]:
    """Objectives and whatever lies on the map. A mark under the mouse gets a label."""
    hovered, notes = data.query.hover_cell, []
    for objective in view.objectives:
        draw_area(
            surface, camera, objective.cells, styles.FAINT_OBJECTIVE if data.full_links else styles.OBJECTIVE
        )
    for mark in view.marks:
        _draw_mark(surface, camera, mark)
        if hovered and hovered in mark.cells:
            below = Vector2(camera.point(hovered)) + Vector2(0, camera.cell_pixels / 2)
            notes.append(Label(mark.label, mark.icon, theme.BONE, [below]))
    return notes


def _warnings(camera: Camera, view: View, data: OverlayData) -> list[Label]:
    """For the ground that is about to be struck, unless the mouse has given it a label already."""
    return [
        Label(
            mark.label,
            mark.icon,
            theme.BAD,
            [Vector2(camera.point(c)) for c in mark.cells],
            fill=styles.DEEP_RED,
        )
        for mark in view.marks
        if mark.harmful and data.query.hover_cell not in mark.cells
    ]


def _draw_mark(surface: BlitBatch, camera: Camera, mark: Mark) -> None:
    if mark.terrain or not mark.cells:
        return
    if mark.patch:
        objectives.draw_patch(surface, camera, mark, mark.patch)
        return
    scale, middle = camera.art_scale, Vector2(camera.point(mark.cells[len(mark.cells) // 2]))
    if mark.weapon and mark.weapon != "none":
        picture = thing_sprite("weapons", mark.weapon, 0.6 * scale, _DROPPED_ANGLE).surface
        middle.y += 24 * scale
    else:
        draw_area(surface, camera, mark.cells, styles.DOOMED if mark.harmful else styles.MARK)
        colour = theme.BAD if mark.harmful else theme.VIOLET
        picture = labels.pill("", mark.icon or "alert", colour, max(1.1 * scale, 0.6))
    surface.blit(picture, picture.get_rect(center=middle).topleft)
