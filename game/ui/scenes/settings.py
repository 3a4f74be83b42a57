"""The player's settings."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.ui.scenes.dialog import Dialog
from game.ui.widgets.attention import Tip
from game.ui.widgets.buttons import switch
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_row

SPEEDS = (1, 2, 4)
_AS_FAR_AS_IT_FITS = "Panels grow only as far as the window has room for them."
_VOLUMES = {volume: Tip(f"{volume}%" if volume else "Off") for volume in (0, 25, 50, 75, 100)}
_ROWS = {
    "interface_scale": (
        "Interface size",
        {n: Tip(f"{n}%", _AS_FAR_AS_IT_FITS) for n in (100, 125, 150, 200)},
    ),
    "speed": ("Animation speed", {speed: Tip(f"{speed}×") for speed in SPEEDS}),
    "effects_volume": ("Sound effects", _VOLUMES),
    "ambience_volume": ("Ambience", _VOLUMES),
}
_SWITCHES = {
    "full_screen": Tip("Full screen", "F11 does the same."),
    "reduced_motion": Tip("Reduced motion", "The camera does not glide, and the figures keep still."),
    "choose_details": Tip(
        "Choose details",
        "Ask for the weapon, the facing and the like every time. Otherwise, hold Shift as you give an order.",
    ),
    "legend": Tip("Show the overlays’ legend"),
}
_ROW = 42


class SettingsDialog(Dialog):
    caption = "Settings"

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, 460, (len(_ROWS) + len(_SWITCHES)) * _ROW)
        row = Rect(room.x, room.y, room.width, _ROW - 8)
        for name, (label, choices) in _ROWS.items():
            canvas.text(label, row.x + 4, row.centery, 16)
            place = Rect(row.x + 170, row.y, row.width - 170, row.height)
            choice_row(
                canvas, name, place, choices, getattr(self.app.settings, name), partial(self._set, name)
            )
            row = row.move(0, _ROW)
        for name, tip in _SWITCHES.items():
            on = getattr(self.app.settings, name)
            switch(canvas, row, tip.title, on, partial(self._set, name, not on), tip if tip.body else None)
            row = row.move(0, _ROW)

    def _set(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})
