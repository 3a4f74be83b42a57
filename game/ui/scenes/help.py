"""The mouse and the keys, on one page."""

from __future__ import annotations

from game.ui import keys, theme
from game.ui.panels.marks import caption
from game.ui.scenes.dialog import Dialog
from game.ui.widgets.buttons import keycap
from game.ui.widgets.canvas import Canvas

_MOUSE = (
    ("Click a foe", "Attack, moving first if need be. The forecast shows the odds before you click."),
    ("Click the ground", "Move. A far place starts a long move, which stops if anything changes."),
    ("Hold Shift", "Choose the details of an order too, such as the weapon or the facing."),
    (
        "Point at anything",
        "A fighter shows its sheet and its threat; a place shows reach and cover from there.",
    ),
    ("Right-click a fighter", "Keep its sheet open, and show cover against it."),
    ("Drag, or turn the wheel", "Move the map, or zoom."),
    ("In the enemy’s turn", "You choose your own defences and effects. A star marks the suggestion."),
)
_KEYS = (
    (("1", "9"), "Pick an action or an option"),
    ((keys.END_TURN,), "End the turn, or take the starred option"),
    ((keys.MORE,), "More actions"),
    ((keys.SUGGESTED, keys.HINT), "Do what is suggested; ask for a hint"),
    ((keys.NEXT_TARGET,), "Point at the next foe"),
    (("arrows", keys.CONFIRM), "Point at a place, and click it"),
    (("tab", keys.CONFIRM), "Go from button to button, and press one"),
    (tuple(keys.OVERLAYS.values()), "Reach, engagement and cover"),
    (tuple(keys.PAN), "Move the map"),
    ((keys.ZOOM_IN, keys.ZOOM_OUT, keys.WHOLE_FIELD), "Zoom in, out, or to all the fighters"),
    ((keys.UNDO,), "Undo, as far as the last roll"),
    ((keys.SPEED, keys.SKIP), "Change speed; skip to your next decision"),
    ((keys.QUICK_SAVE, keys.FULL_SCREEN), "Save; full screen"),
    ((keys.BACK,), "Go back, or pause"),
)
_KEY_ROW = 29


class HelpDialog(Dialog):
    caption = "How to play"

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, 900, 30 + len(_KEYS) * _KEY_ROW)
        caption(canvas, "Mouse", room.x, room.y + 10)
        y = room.y + 30
        for deed, meaning in _MOUSE:
            y = canvas.paragraph(deed, room.x, y, 420, 16, weight="semibold")
            y = canvas.paragraph(meaning, room.x, y, 420, 14, theme.DIM) + 9
        left = room.x + 470
        caption(canvas, "Keys", left, room.y + 10)
        for row, (pressed, meaning) in enumerate(_KEYS):
            x, y = left, room.y + 42 + row * _KEY_ROW
            for key in pressed:
                x += keycap(canvas, key, x, y) + 4
            canvas.text(meaning, left + 120, y, room=room.right - left - 120)
