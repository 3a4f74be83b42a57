"""The commands whose keys a player may change, and the key that each has at first."""

from __future__ import annotations

from collections.abc import Mapping

USUAL_KEYS = {
    "end-turn": "space",
    "more": "m",
    "details": "b",
    "suggested": "g",
    "hint": "t",
    "undo": "z",
    "referee": "o",
    "next-target": "n",
    "pin": "p",
    "explain": "i",
    "skip": "f",
    "speed": "x",
    "log": "l",
    "sheet": "v",
    "quick-save": "f5",
    "quick-load": "f9",
    "help": "f1",
    "look-up": "f2",
    "reach": "r",
    "engagement": "e",
    "cover": "c",
    "all-links": "q",
    "legend": "k",
    "zoom-in": "=",
    "zoom-out": "-",
    "show-everyone": "h",
    "full-screen": "f11",
    "pan-up": "w",
    "pan-left": "a",
    "pan-down": "s",
    "pan-right": "d",
    "point-up": "up",
    "point-left": "left",
    "point-down": "down",
    "point-right": "right",
    **{f"option-{number}": str(number % 10) for number in range(1, 11)},
}
_NAMED_KEYS = {
    *("space", "backspace", "insert", "delete", "home", "end", "up", "down", "left", "right"),
    *(f"f{number}" for number in range(1, 16)),
}


def can_bind(key: str) -> bool:
    """Esc, Enter and Tab cannot be had, so that no choice of keys can lock a player out of the menus."""
    return key in _NAMED_KEYS or (len(key) == 1 and not key.isspace())


def checked(chosen: Mapping[str, str]) -> dict[str, str]:
    """The keys as a person wrote them, in the game's spelling; or a ValueError that says what is wrong."""
    holders: dict[str, str] = {}
    for command, written in chosen.items():
        key = "=" if written == "+" else written.lower()
        if command not in USUAL_KEYS:
            raise ValueError(f'there is no command "{command}". The commands are {", ".join(USUAL_KEYS)}')
        if not can_bind(key):
            raise ValueError(f'{command} cannot have "{written}". Give a character, or a name such as f2')
        if key in holders:
            raise ValueError(f'{holders[key]} and {command} both have the key "{key}"')
        holders[key] = command
    return {command: key for key, command in holders.items()}


def merged(kept: Mapping[str, str], before: Mapping[str, str], after: Mapping[str, str]) -> dict[str, str]:
    """The keys on disk with one window's change made to them. A key that both use goes to that."""
    changed = {command for command in {*before, *after} if before.get(command) != after.get(command)}
    own = {command: key for command, key in after.items() if command in changed}
    others = {c: key for c, key in kept.items() if c not in changed and key not in own.values()}
    return others | own
