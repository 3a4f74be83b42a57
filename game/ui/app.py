"""The window and the loop that feeds it scenes."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import pygame

from game.api import Match
from game.files.errors import BadFile
from game.files.folders import user_folder
from game.files.safe_write import sweep_parts
from game.files.saves.writer import writing_gives_way
from game.files.settings import Settings, keep_changes, read_settings
from game.ui import keys
from game.ui.keyboard_layout import current_layout
from game.ui.router import Router
from game.ui.scenery.paintings import QUEUE
from game.ui.sound import SoundEffect, Speaker
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.glossary import Glossary
from game.ui.widgets.input_state import InputState, holds_ctrl, key_name
from game.ui.widgets.linked_text import right_clicks_a_term
from game.ui.widgets.tooltip import draw_tip, draw_toast
from game.ui.widgets.wheel import Wheel
from game.ui.window import SMALLEST, USUAL, Window

_FRAMES_A_SECOND = 60
_IDLE_WAIT_MS = 250
_LONGEST_STEP = 0.1
_TOAST_SECONDS = 2.5
_LETTERS_READ_A_SECOND = 25


class Scene:
    """One screen. Scenes stack, and only the top one gets input and time."""

    caption = ""
    see_through = False
    """Whether the scene under it shows, veiled."""
    rulebook = ""
    """The system whose terms it uses, if any."""
    is_menu = False
    """Whether it may be closed without asking, since it holds no work of the player's."""
    match: Match | None = None
    """The battle that is played in it, which a crash report is given."""
    is_real_battle = False
    """Whether that battle is kept and can be won, unlike a lesson or a trial."""
    locked_for = 0.0
    """Seconds for which it takes no click or key. The scene counts them down."""

    def __init__(self, app: App) -> None:
        self.app = app

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether there is something new to draw."""
        return False

    def handle(self, event: pygame.event.Event) -> None:
        """Take an event that no widget wanted."""
        if event.type == pygame.KEYDOWN and (step := keys.FOCUS_STEPS.get(key_name(event))):
            self.app.inputs.move_focus(step)

    def drop(self, path: Path) -> bool:
        """Take a file that was dropped on the window, and say whether it was taken."""
        return False

    def leave(self) -> None:
        """Keep whatever must not be lost, for the scene is closing."""

    def abandon(self) -> None:
        """An error has left its state in doubt, so it must keep nothing when it is closed."""


class App:
    def __init__(
        self,
        surface: pygame.Surface,
        routes: Callable[[App], Router],
        *,
        window: Window | None = None,
        record_text: bool = False,
    ) -> None:
        """Without a `window`, it only draws on the surface."""
        self.surface, self.window, self.router = surface, window, routes(self)
        self._layout, self._wheel, self._ctrl_held = current_layout(), Wheel(), False
        self.scenes: list[Scene] = []
        self.second: App | None = None
        """That of a second window, while one is open."""
        self.inputs = InputState()
        self.shift_held = False
        self.toast = ""
        self._toast_seconds = 0.0
        self.record_text = record_text
        self._stale = True
        self._may_write_settings = True
        sweep_parts(user_folder())
        try:
            self.settings = read_settings()
        except BadFile as problem:
            self.settings, self._may_write_settings = Settings(), False
            self.notify(f"{problem}\nThe usual settings hold until that file is mended or removed.")
        self._last_kept = self.settings
        self._read_keys()
        if window and self.settings.full_screen:
            window.set_full_screen(True)
            self.surface = window.surface
        self.canvas = Canvas(surface, self.scale, self.inputs)
        self.speaker = Speaker(*self._volumes)
        self.inputs.on_click = lambda: self.speaker.play(SoundEffect.CLICK)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def title(self) -> str:
        return " · ".join(filter(None, ("Spearwall", self.scene.caption)))

    @property
    def scale(self) -> float:
        width, height = self.surface.size
        natural = max(self.window.density if self.window else 1, min(width / USUAL[0], height / USUAL[1]))
        chosen = self.settings.interface_scale
        return min(natural if chosen == "auto" else chosen / 100, width / SMALLEST[0], height / SMALLEST[1])

    @property
    def _volumes(self) -> tuple[float, float]:
        return self.settings.effects_volume / 100, self.settings.ambience_volume / 100

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._forget_widgets()

    def pop(self) -> None:
        self.scenes.pop().leave()
        self._forget_widgets()

    def back(self) -> None:
        """Close the scene, and if the command line opened it, go to the title."""
        self.pop()
        if not self.scenes:
            self.router.title()

    def switch(self, scene: Scene) -> None:
        """Close every scene and open this one."""
        self.quit()
        self.push(scene)

    def quit(self) -> None:
        while self.scenes:
            self.pop()

    def close_second(self) -> None:
        second, self.second = self.second, None
        if second and second.window:
            second.window.close()

    def notify(self, words: str) -> None:
        self.toast, self._stale = words, True
        self._toast_seconds = _TOAST_SECONDS + len(words) / _LETTERS_READ_A_SECOND

    def attempt(self, action: Callable[[], object]) -> bool:
        """Do something with files. If it fails, say why and play on."""
        try:
            action()
        except OSError as error:
            self.notify(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        except BadFile as error:
            self.notify(str(error))
        else:
            return True
        return False

    def change_settings(self, **changes: object) -> None:
        self.settings = self.settings.model_copy(update=changes)
        self.speaker.set_volumes(*self._volumes)
        self._read_keys()
        if self._may_write_settings and self.attempt(lambda: keep_changes(self._last_kept, self.settings)):
            self._last_kept = self.settings
        if self.window and "full_screen" in changes:
            self.window.set_full_screen(self.settings.full_screen)
            self.surface = self.window.surface

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT or (event.type == pygame.WINDOWCLOSE and self._owns(event)):
            self.quit()
            return
        if event.type == pygame.DROPFILE:
            self._drop(Path(event.file))
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED) and self.window:
            self.surface = self.window.surface
        elif event.type == pygame.KEYMAPCHANGED:
            self._layout = current_layout()
            self._read_keys()
        elif event.type == pygame.MOUSEWHEEL:
            scroll = self._wheel.read(event, self.settings.scrolling, self.scale, self._ctrl_held)
            event = pygame.Event(event.type, {**event.dict, "scroll": scroll})
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.shift_held, self._ctrl_held = bool(event.mod & pygame.KMOD_SHIFT), holds_ctrl(event.mod)
        if event.type in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN):
            if self.scene.locked_for:
                return
            if self._stale:
                self.draw()  # Quick hands must meet the widgets that their last input brought up.
        self._stale = True
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.inputs.mouse = (int(event.pos[0] / self.scale), int(event.pos[1] / self.scale))
            self.inputs.refresh()
        event = self.inputs.as_usual(event)
        if self.inputs.handle(event):
            if right_clicks_a_term(self.canvas, event):
                self.router.reference()
            return
        if event.type == pygame.KEYDOWN and key_name(event) == keys.FULL_SCREEN:
            self.change_settings(full_screen=not self.settings.full_screen)
        elif event.type == pygame.KEYDOWN and key_name(event) == keys.LOOK_UP:
            self.inputs.key_spent = True
            self.router.reference()
        else:
            self.scene.handle(event)

    @writing_gives_way()
    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether the window needs drawing."""
        step = min(seconds, _LONGEST_STEP)
        self._stale |= self.inputs.update(step) | self.scene.update(step) | QUEUE.update()
        self._toast_seconds -= seconds
        if self.toast and self._toast_seconds <= 0:
            self.toast, self._stale = "", True
        return self._stale

    @writing_gives_way()
    def draw(self) -> None:
        inputs, panels = self.inputs, self.canvas.panels.next_frame()
        canvas = self.canvas = Canvas(self.surface, self.scale, inputs, record=self.record_text)
        canvas.panels = panels
        first = max((i for i, scene in enumerate(self.scenes) if not scene.see_through), default=0)
        system = next((scene.rulebook for scene in reversed(self.scenes[first:]) if scene.rulebook), "")
        canvas.glossary = Glossary(system, self.router.reference)
        for scene in self.scenes[first:]:
            if scene.see_through:
                canvas.veil()
            scene.draw(canvas)
        for draw_on_top in canvas.on_top:
            draw_on_top()
        inputs.spots = canvas.spots
        self._stale = inputs.refresh() or inputs.follow_focus
        inputs.follow_focus = False
        if self.toast:
            draw_toast(canvas, self.toast)
        spot = inputs.spot(inputs.focused or inputs.hovered)
        if spot and spot.tip:
            draw_tip(canvas, spot.tip, spot.rect)

    def run(self) -> None:
        """Play until the last scene closes. An unexpected error is reported, and leads to the title."""
        while self.scenes:
            try:
                self._loop()
            except Exception as error:
                self.close_second()
                self.router.crash(error)

    def _loop(self) -> None:
        """While nothing moves, sleep until there is input."""
        clock, busy = pygame.Clock(), True
        try:
            while self.scenes:
                waited = [] if busy else [pygame.event.wait(_IDLE_WAIT_MS)]
                for event in (*waited, *pygame.event.get()):
                    if self.scenes and event.type != pygame.NOEVENT:
                        app = self.second if self.second and self.second._owns(event) else self
                        app.handle(app.window.in_pixels(event) if app.window else event)
                seconds = clock.tick(_FRAMES_A_SECOND) / 1000
                busy = self._turn(seconds)
                busy |= bool(self.second and self.second._turn(seconds))
        except KeyboardInterrupt:
            self.quit()
            raise

    def _drop(self, path: Path) -> None:
        self.attempt(lambda: None if self.scene.drop(path) else self.router.dropped_file(path))

    def _turn(self, seconds: float) -> bool:
        if busy := bool(self.scenes) and self.update(seconds):
            self.draw()
            self.show()
        return busy

    def _owns(self, event: pygame.event.Event) -> bool:
        return self.window is not None and self.window.owns(event)

    def show(self) -> None:
        if not (window := self.window):
            return
        entry = self.inputs.entry
        has_fields = any(spot.on_typing for spot in self.inputs.spots)
        window.take_text(has_fields, self.canvas.pixels(entry.rect) if entry else None)
        window.show(self.title)

    def _read_keys(self) -> None:
        self.inputs.keymap = keys.Keymap(self.settings.keys, self._layout)

    def _forget_widgets(self) -> None:
        self.inputs.spots, self._stale = [], True
        self.inputs.focused = self.inputs.open_box = None


def open_app(routes: Callable[[App], Router]) -> App:
    """Open the window, or raise a ValueError that says why there can be none."""
    window = Window()
    return App(window.surface, routes, window=window)
