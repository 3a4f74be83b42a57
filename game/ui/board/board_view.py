"""The map as a scene uses it: shown a view or played events, then drawn."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

import pygame

from game.core.display.view import View
from game.core.events import Event
from game.core.map.grid import Cell
from game.core.setup import Setup
from game.ui.board.animation.events import EventAnimation, Tween, Tweens
from game.ui.board.animation.stage import Stage
from game.ui.board.camera import Camera
from game.ui.board.drawing.labels import PlacedLabel
from game.ui.board.frame import Frame
from game.ui.board.overlays.query import OverlayData, Prediction
from game.ui.board.terrain import walls
from game.ui.board.terrain.ground import Ground
from game.ui.board.tokens import Token
from game.ui.scenery import scenery_for
from game.ui.sound import Speaker

_CELL_CORE = 0.22
_REST = 0.15
_NO_OVERLAYS = OverlayData()


class BoardView:
    def __init__(self, setup: Setup, speaker: Speaker | None = None) -> None:
        """With no speaker it is silent."""
        scenery = self.scenery = scenery_for(setup)
        self.camera = Camera(scenery.geometry)
        self.stage = Stage(setup, scenery.geometry)
        self.speaker = speaker or Speaker(effects=0, ambience=0)
        self.speed = 1.0
        self.reduced_motion = False
        self.scale = 1.0
        """The interface's scale, for words on the map."""
        self.playing: Event | None = None
        self.labels: list[PlacedLabel] = []
        """As they were last drawn."""
        self._ground = Ground(scenery, setup.board)
        self._runs: deque[tuple[Tweens, View]] = deque()
        self._panels: list[pygame.Rect] = []
        self._bodies: tuple[float, list[tuple[Token, pygame.Rect]]] = 0, []
        """A zoom, and the places at that zoom from the map's corner."""
        self._frame: Frame | None = None
        self._tween: Tween | None = None
        self._into_tween = self._clock = 0.0
        self._stale = True
        self._pointed_at: Prediction | None = None
        self._rested = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._runs)

    def show(self, view: View) -> None:
        """Jump to a position, dropping whatever was still to be played."""
        self._runs.clear()
        self._tween, self._into_tween = None, 0
        self._arrive(view)

    def play(self, events: Sequence[Event], view_after: View) -> None:
        """Act these out after any that are playing, and end in `view_after`."""
        if self.stage.view is None or not (events or self.busy):
            self.show(view_after)
        else:
            self._runs.append((self._tweens(events, view_after), view_after))

    def wait_for_painting(self) -> None:
        if self.scenery.refresh(wait=True):
            self._lay_ground()

    def skip(self) -> None:
        if self.busy:
            self.show(self._runs[-1][1])
            self.stage.effects.clear()

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether there is something new to draw."""
        if self.scenery.refresh():
            self._lay_ground()
        self.camera.glides = not self.reduced_motion
        changing = self._stale or self.busy or bool(self.stage.effects)
        self._stale = False
        self._clock += 0 if self.reduced_motion else seconds
        for effect in self.stage.effects:
            # Words must stay long enough to read, however fast the figures go.
            effect.age += seconds * self.speed**0.5
        self.stage.effects[:] = [effect for effect in self.stage.effects if effect.age < effect.life]
        self._advance(seconds * self.speed)
        changing |= self._predict(seconds)
        return self.camera.update(seconds * max(self.speed, 1)) or changing

    def draw(self, surface: pygame.Surface, data: OverlayData | None = None) -> None:
        """The overlays tell of the position that the events end in, so they are left out until then."""
        self.camera.window = surface.get_rect()
        self._ground.draw(surface, self.camera, round(self._clock * 1000))
        if self.stage.view:
            shown = data if data and not self.busy else _NO_OVERLAYS
            if self.busy or not (self._frame and self._frame.serves(self.camera, shown)):
                self._frame = Frame(self.camera, self.stage, shown)
            else:
                shown.look_ahead()
            assert self._frame
            self.labels = self._frame.draw(surface, self.camera, self.scale, self._panels)
            self.stage.draw_effects(surface, self.camera, self.scale)

    def keep_labels_off(self, panels: list[pygame.Rect]) -> None:
        """Told where the panels are, labels may also stand to the right of the camera's free area."""
        self._stale |= panels != self._panels
        self._panels = panels

    def bodies(self) -> list[tuple[Token, pygame.Rect]]:
        """Everyone who is fighting, and their places in the window."""
        camera, (x, y) = self.camera, self.camera.origin
        if self.busy or self._bodies[0] != camera.zoom:
            fighting = (token for token in self.stage.tokens.values() if token.fighting)
            self._bodies = camera.zoom, [(token, token.body(camera).move(-x, -y)) for token in fighting]
        return [(token, body.move(x, y)) for token, body in self._bodies[1]]

    def pick(self, pos: pygame.typing.Point) -> tuple[Cell | None, str | None]:
        """The cell and the fighter under a point. A figure's head counts, though it is over the next cell."""
        cell = self.camera.cell_at(pos)
        point, size = self.camera.to_map(pos), self.camera.geometry.cell_size
        near = (t for t in self.stage.tokens.values() if t.is_near(point, size) or cell in t.fighter.cells)
        tokens = sorted(near, key=lambda token: (not token.fighting, -token.place.y))
        # The middle of a cell always means that cell, or one behind a tall figure could not be picked.
        if (
            not cell
            or pygame.Vector2(pos).distance_to(self.camera.point(cell)) > _CELL_CORE * self.camera.cell_pixels
        ):
            for token in tokens:
                if token.fighting and token.covers(self.camera, pos):
                    return cell if cell in token.fighter.cells else token.fighter.cell, token.fighter.id
        return cell, next((token.fighter.id for token in tokens if cell in token.fighter.cells), None)

    def door_at(self, pos: pygame.typing.Point) -> str | None:
        """The id of the door between cells that is under a point."""
        features = self.stage.view.features if self.stage.view else ()
        door = walls.door_at(self.camera.to_map(pos), features, self.camera.geometry)
        return door.id if door else None

    def _predict(self, seconds: float) -> bool:
        """Once the mouse has rested on a foe, work a little on what it would do. Says whether any is left."""
        prediction = self._frame.data.prediction if self._frame else None
        if prediction is not self._pointed_at:
            self._pointed_at, self._rested = prediction, 0
        if not prediction or prediction.done:
            return False
        self._rested += seconds
        if self._rested > _REST:
            prediction.advance()
        return True

    def _lay_ground(self) -> None:
        self._ground.repaint()
        self._stale = True

    def _arrive(self, view: View) -> None:
        self.playing, self._frame, self._stale = None, None, True
        self._bodies = 0, []
        self.stage.show(view)
        self._ground.show(view)

    def _tweens(self, events: Sequence[Event], after: View) -> Tweens:
        animation = EventAnimation(self.stage, self.camera, self.speaker, after, calm=self.reduced_motion)
        for index, event in enumerate(events):
            self.playing = event
            yield from animation.act_out(event, events[index + 1 :])
        yield from animation.recover()

    def _advance(self, seconds: float) -> None:
        self._into_tween += seconds
        while self._runs:
            tweens, after = self._runs[0]
            tween = self._tween = self._tween or next(tweens, None)
            if tween is None:
                self._runs.popleft()
                self._arrive(after)
                continue
            if tween.act:
                tween.act(min(self._into_tween / tween.seconds, 1))
            if self._into_tween < tween.seconds:
                return
            self._tween, self._into_tween = None, self._into_tween - tween.seconds
        self._into_tween = 0
