"""Which key does what, by the names that pygame gives keys."""

BACK = "escape"
CONFIRM = "return"
END_TURN = "space"
SUGGESTED = "g"
HINT = "t"
MORE = "m"
UNDO = "z"
SKIP = "f"
SPEED = "x"
LOG = "l"
LEGEND = "k"
NEXT_TARGET = "n"
ZOOM_IN = "="
ZOOM_OUT = "-"
WHOLE_FIELD = "h"
HELP = "f1"
QUICK_SAVE = "f5"
FULL_SCREEN = "f11"

NUMBERS = "1234567890"
OVERLAYS = {"reach": "r", "engagement": "e", "cover": "c"}
PAN = {"w": (0, -1), "a": (-1, 0), "s": (0, 1), "d": (1, 0)}
CURSOR = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
FOCUS_STEPS = {"up": -1, "left": -1, "down": 1, "right": 1}


def number(index: int) -> str:
    """The key for that place in a row of buttons; none beyond the tenth."""
    return NUMBERS[index : index + 1]
