"""The player's settings."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pygame import Rect

from game.ai import HUMAN, SEATS
from game.match.real_dice import DiceMode
from game.ui import theme
from game.ui.app import App
from game.ui.dialogs.dialog import Dialog
from game.ui.dialogs.key_bindings import KeysDialog
from game.ui.sound import SoundEffect
from game.ui.widgets.buttons import button, switch
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_row
from game.ui.widgets.input_state import Tip
from game.ui.window import SMALLEST

SPEEDS = (1, 2, 4)
SEAT_LABELS = {seat: "A person" if seat == HUMAN else f"Computer: {seat}" for seat in SEATS}
REFEREE_SEAT = Tip(
    "Referee", "See every secret, and change or rewind anything. The battle then earns no win."
)
IN_SECRET = Tip("Deploy in secret", "Neither player sees the other’s places until both are done.")
REAL_DICE = Tip("Roll real dice", "The players type what their dice show. The game rolls for everyone else.")
_EVERY_ROLL = Tip("For every roll", "The monsters’ and the field’s too.")
NO_NUMBERS = Tip("Hide the foes’ numbers", "No hit points, skills, armour or odds: only how a foe looks.")
_SIZES: dict[int | str, Tip] = {
    "auto": Tip("Auto", "Panels and words grow with the window."),
    **{size: Tip(f"{size}%") for size in (100, 125, 150, 200, 300)},
}
_VOLUMES = {volume: Tip(f"{volume}%" if volume else "Off") for volume in (0, 25, 50, 75, 100)}
_SCROLLING = {
    "auto": Tip("Auto", "A wheel zooms. Two fingers on a trackpad move the map, and zoom with Ctrl or Cmd."),
    "zoom": Tip("Zooms it"),
    "pan": Tip("Moves it", "Hold Ctrl or Cmd to zoom."),
}
_ROWS: dict[str, tuple[str, Mapping[Any, Tip]]] = {
    "speed": ("Animation speed", {speed: Tip(f"{speed}×") for speed in SPEEDS}),
    "scrolling": ("Scrolling a map", _SCROLLING),
    "effects_volume": ("Sound effects", _VOLUMES),
    "ambience_volume": ("Ambience", _VOLUMES),
}
_SWITCHES = {
    "full_screen": Tip("Full screen"),
    "reduced_motion": Tip("Reduced motion", "The camera does not glide, and the figures keep still."),
    "choose_details": Tip(
        "Choose details",
        "Be asked for the weapon, the body part, the facing and the like. For one order only, hold Shift.",
    ),
    "stars": Tip("Star the suggestion", "Without the stars, the hint is still there when you ask for it."),
    "legend": Tip("Show the overlays’ legend"),
}
_ROW, _LABEL, _NOTE = 42, 150, 26


def next_speed(app: App) -> None:
    app.change_settings(speed=next((each for each in SPEEDS if each > app.settings.speed), SPEEDS[0]))


def dice_switches(canvas: Canvas, row: Rect, mode: DiceMode, choose: Callable[[DiceMode], object]) -> Rect:
    """Returns the row after them."""
    real, every = mode is not DiceMode.AUTO, mode is DiceMode.MANUAL
    flip = partial(choose, DiceMode.AUTO if real else DiceMode.PLAYERS)
    switch(canvas, row, REAL_DICE.title, real, flip, REAL_DICE)
    if real:
        row, flip = row.move(0, row.height), partial(choose, DiceMode.PLAYERS if every else DiceMode.MANUAL)
        switch(
            canvas, Rect(row.x + 24, row.y, row.w - 24, row.h), _EVERY_ROLL.title, every, flip, _EVERY_ROLL
        )
    return row.move(0, row.height)


class SettingsDialog(Dialog):
    caption = "Settings"

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, 560, (len(_ROWS) + len(_SWITCHES) + 2) * _ROW + _NOTE)
        row = Rect(room.x, room.y, room.width, _ROW - 8)
        self._choices(canvas, row, "interface_scale", "Interface size", _SIZES)
        words, colour = self._size_note()
        canvas.text(words, row.x + _LABEL, row.bottom + 14, 14, colour, room=row.width - _LABEL)
        row = row.move(0, _ROW + _NOTE)
        for name, (label, choices) in _ROWS.items():
            self._choices(canvas, row, name, label, choices)
            row = row.move(0, _ROW)
        for name, tip in _SWITCHES.items():
            on = getattr(self.app.settings, name)
            switch(canvas, row, tip.title, on, partial(self._set, name, not on), tip if tip.body else None)
            row = row.move(0, _ROW)
        button(canvas, row, "Change the keys", lambda: self.app.push(KeysDialog(self.app)), icon="keyboard")

    def _choices(self, canvas: Canvas, row: Rect, name: str, label: str, choices: Mapping[Any, Tip]) -> None:
        canvas.text(label, row.x + 4, row.centery, 16)
        place = Rect(row.x + _LABEL, row.y, row.width - _LABEL, row.height)
        choice_row(canvas, name, place, choices, getattr(self.app.settings, name), partial(self._set, name))

    def _size_note(self) -> tuple[str, theme.Colour]:
        chosen, now = self.app.settings.interface_scale, round(100 * self.app.scale)
        if chosen == "auto" or chosen <= now:
            return f"Now {now}%.", theme.DIM
        width, height = (side * chosen // 100 for side in SMALLEST)
        return f"Held at {now}%, since {chosen}% needs a window of {width} × {height}.", theme.WARNING

    def _set(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})
        if name == "effects_volume":
            self.app.speaker.play(SoundEffect.CLASH)
