"""The mouse and the keys, on one page."""

from __future__ import annotations

from pygame import Rect

from game.ui import keys, theme
from game.ui.dialogs.dialog import Dialog
from game.ui.dialogs.key_bindings import KeysDialog
from game.ui.panels.common import caption
from game.ui.widgets.buttons import button, keycap
from game.ui.widgets.canvas import Canvas

_MOUSE = (
    ("Click a foe", "Attack, moving first if need be. The forecast shows the odds before you click."),
    ("Click the ground", "Move. A far place starts a long move, which stops if anything changes."),
    ("Hold Shift", "Choose the details of an order too: the weapon, the body part, the facing."),
    (
        "Point at anything",
        "A foe shows its card and its likeliest move; a place shows reach and cover from there.",
    ),
    ("Right-click a fighter", "Keep it on the card, and show cover against it."),
    ("Right-click anything with a tooltip", "Look it up in the rules."),
    ("Drag, or turn the wheel", "Move the map, or zoom. On a trackpad, swipe; or zoom with Ctrl."),
    ("In the enemy’s turn", "You choose your own defences and effects. A star marks the suggestion."),
)
_KEYS = (
    ((keys.number(0), keys.number(1), keys.number(2)), "Pick an action or an option, and so on to the tenth"),
    ((keys.END_TURN,), "End the turn, or take the starred option"),
    ((keys.MORE, keys.DETAILS), "More actions; choose details yourself"),
    ((keys.SUGGESTED, keys.HINT), "Do what is suggested; ask for a hint"),
    ((keys.NEXT_TARGET, keys.PIN), "Point at the next target; keep it on the card"),
    ((*keys.CURSOR, keys.CONFIRM), "Point at a place, and click it"),
    (("tab", keys.CONFIRM), "Go from button to button, and press one"),
    ((keys.EXPLAIN, keys.LOOK_UP), "Explain the next mark or greyed button; look it up"),
    ((*keys.OVERLAYS.values(), keys.ALL_LINKS), "Reach, engagement, cover; hold for every link"),
    (tuple(keys.PAN), "Move the map"),
    ((keys.ZOOM_IN, keys.ZOOM_OUT, keys.WHOLE_FIELD), "Zoom in, out, or to all the fighters"),
    ((keys.LOG, keys.LEGEND, keys.SHEET), "Pin open the log, the legend or the sheet"),
    (tuple(keys.PAGES), "Scroll a list"),
    ((keys.UNDO, keys.REFEREE), "Undo, as far as the last roll; the referee’s panel"),
    ((keys.SPEED, keys.SKIP), "Change speed; skip to your next decision"),
    ((keys.QUICK_SAVE, keys.QUICK_LOAD, keys.FULL_SCREEN), "Quick save; quick load; full screen"),
    ((keys.BACK,), "Go back, or pause"),
)
_KEY_ROW = 29


class HelpDialog(Dialog):
    caption = "How to play"

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, 1000, 30 + len(_KEYS) * _KEY_ROW)
        caption(canvas, "Mouse", room.x, room.y + 10)
        y = room.y + 30
        for deed, meaning in _MOUSE:
            y = canvas.paragraph(deed, room.x, y, 420, 16, weight="semibold")
            y = canvas.paragraph(meaning, room.x, y, 420, 14, theme.DIM) + 9
        place = Rect(room.x, room.bottom - 38, 220, 36)
        button(canvas, place, "Change the keys", lambda: self.app.push(KeysDialog(self.app)), icon="keyboard")
        left = room.x + 460
        caption(canvas, "Keys", left, room.y + 10)
        for row, (pressed, meaning) in enumerate(_KEYS):
            x, y = left, room.y + 42 + row * _KEY_ROW
            for key in pressed:
                x += keycap(canvas, key, x, y) + 4
            x = max(x + 6, left + 160)
            canvas.text(meaning, x, y, room=room.right - x)
