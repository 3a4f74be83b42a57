"""Which key does what, by the names that a `KeyboardLayout` gives keys.

Scenes know only the usual keys. A `Keymap` turns each press into the usual key that it stands for, and each
usual key into the label of the player's own. It only ever makes keys trade places, so none can clash.
"""

from __future__ import annotations

from collections.abc import Mapping

from game.files.key_bindings import USUAL_KEYS
from game.ui.keyboard_layout import NAMELESS, KeyboardLayout

NO_COMMAND = NAMELESS
"""What a nameless key or a chord stands for. Not "", which is the key of every button with no shortcut."""
BACK = "escape"
CONFIRM = "return"
END_TURN = USUAL_KEYS["end-turn"]
SUGGESTED = USUAL_KEYS["suggested"]
HINT = USUAL_KEYS["hint"]
MORE = USUAL_KEYS["more"]
DETAILS = USUAL_KEYS["details"]
UNDO = USUAL_KEYS["undo"]
REFEREE = USUAL_KEYS["referee"]
SKIP = USUAL_KEYS["skip"]
SPEED = USUAL_KEYS["speed"]
LOG = USUAL_KEYS["log"]
SHEET = USUAL_KEYS["sheet"]
ALL_LINKS = USUAL_KEYS["all-links"]
LEGEND = USUAL_KEYS["legend"]
NEXT_TARGET = USUAL_KEYS["next-target"]
PIN = USUAL_KEYS["pin"]
EXPLAIN = USUAL_KEYS["explain"]
ZOOM_IN = USUAL_KEYS["zoom-in"]
ZOOM_OUT = USUAL_KEYS["zoom-out"]
WHOLE_FIELD = USUAL_KEYS["show-everyone"]
HELP = USUAL_KEYS["help"]
LOOK_UP = USUAL_KEYS["look-up"]
QUICK_SAVE = USUAL_KEYS["quick-save"]
QUICK_LOAD = USUAL_KEYS["quick-load"]
FULL_SCREEN = USUAL_KEYS["full-screen"]

_WAYS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
OVERLAYS = {name: USUAL_KEYS[name] for name in ("reach", "engagement", "cover")}
PAN = {USUAL_KEYS[f"pan-{way}"]: step for way, step in _WAYS.items()}
CURSOR = {USUAL_KEYS[f"point-{way}"]: step for way, step in _WAYS.items()}
FOCUS_STEPS = {key: sum(step) for key, step in CURSOR.items()}
WITH_CTRL = ("z", "y")
"""Undo and the lab's redo, as in any program. No other key counts while Ctrl, Alt or Command is held."""
PAGES = {"page up": 1, "page down": -1}

_LABELS = {
    **{"escape": "Esc", "return": "Enter", "=": "+", "page up": "PgUp", "page down": "PgDn"},
    **{"backspace": "Bksp", "delete": "Del", "insert": "Ins"},
    **{"up": "↑", "left": "←", "down": "↓", "right": "→"},
}


def number(index: int) -> str:
    """The key for that place in a row of buttons; none beyond the tenth."""
    return USUAL_KEYS.get(f"option-{index + 1}", "")


class Keymap:
    def __init__(self, chosen: Mapping[str, str] | None = None, layout: KeyboardLayout | None = None) -> None:
        """`chosen` is as the settings keep it: the key of each command to which the player has given one.

        The others go by their letter. Those that move the map, or that the layout lacks, go by their place.
        """
        self.layout, self._given = layout or KeyboardLayout(), set(chosen or ())
        self._own: dict[str, str] = {}
        for key in (key for key in USUAL_KEYS.values() if len(key) == 1):
            if (key in PAN or not self.layout.has(key)) and (there := self.layout.name_at(key)):
                self._trade(key, there)
        self._at_first = dict(self._own)
        for command, key in (chosen or {}).items():
            self._trade(USUAL_KEYS[command], self.layout.renamed(key))

    @property
    def chosen(self) -> dict[str, str]:
        """A choice is kept even where this layout would make it anyway, since another would not."""
        return {
            command: own
            for command, key in USUAL_KEYS.items()
            if (own := self.own(key)) != self._at_first.get(key, key)
            or (own != key and command in self._given)
        }

    def own(self, usual: str) -> str:
        """The key that the player presses for a usual one."""
        return self._own.get(usual, usual)

    def usual(self, pressed: str) -> str:
        return next((usual for usual, own in self._own.items() if own == pressed), pressed)

    def label(self, usual: str) -> str:
        own = self.own(usual)
        return _LABELS.get(own, own if own == "ß" else own.title())  # Its capital would be "Ss".

    def command_on(self, pressed: str) -> str | None:
        return next((command for command, key in USUAL_KEYS.items() if self.own(key) == pressed), None)

    def rebound(self, command: str, pressed: str) -> Keymap:
        """Whatever had that key gets the one that the command gives up."""
        keymap = Keymap(self.chosen, self.layout)
        keymap._trade(USUAL_KEYS[command], pressed)
        return Keymap(keymap.chosen, self.layout)

    def _trade(self, usual: str, pressed: str) -> None:
        self._own |= {self.usual(pressed): self.own(usual), usual: pressed}
