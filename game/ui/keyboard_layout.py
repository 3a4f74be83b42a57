"""What each key of this keyboard is called. A place is named after the key that a US keyboard has there."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from string import ascii_lowercase

import pygame

NAMELESS = "unknown"

_PLACES = {
    **dict(enumerate(f"{ascii_lowercase}1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\", pygame.KSCAN_MINUS)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
}
"""By scancode."""
_SCANCODES = 512
_ALPHABETS = range(0x21, 0x1800)
"""The code points of every script that has a letter to a key."""


@dataclass(frozen=True)
class KeyboardLayout:
    printed: Mapping[str, str] = field(default_factory=lambda: {place: place for place in _PLACES.values()})
    """What each place types. Some type nothing at once, such as those of accents."""

    @property
    def is_latin(self) -> bool:
        return len(set(ascii_lowercase) & set(self.printed.values())) > len(ascii_lowercase) / 2

    def name_at(self, place: str) -> str | None:
        """Keyboards for other alphabets also bear the US letters, and the top row is always the digits."""
        if place.isdigit() or not self.is_latin:
            return place
        printed = self.printed.get(place)
        return "=" if printed == "+" else printed

    def has(self, name: str) -> bool:
        return any(self.name_at(place) == name for place in _PLACES.values())

    def renamed(self, key: str) -> str:
        """For a key that is given by a letter of another alphabet, such as ф."""
        place = (
            None if key.isascii() else next((at for at, each in self.printed.items() if each == key), None)
        )
        return (place and self.name_at(place)) or key

    def name_of(self, event: pygame.event.Event) -> str:
        """Such as "a", "ö", "7" or "return", alike for the keypad and the main keys."""
        place = _PLACES.get(getattr(event, "scancode", 0))
        if place and (place.isdigit() or not self.is_latin):
            return place
        name = pygame.key.name(event.key)
        if not name and event.key <= sys.maxunicode and chr(event.key).isprintable():
            return chr(event.key)  # pygame names only the letters of English.
        name = name[1:-1] if len(name) > 2 and name.startswith("[") else name
        return {"": NAMELESS, "enter": "return", "+": "="}.get(name, name)


def current_layout() -> KeyboardLayout:
    """pygame has no call for this, but its table of held keys turns a character into a scancode."""
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    found = ((_PLACES.get(scancode_of[code]), chr(code)) for code in _ALPHABETS)
    return KeyboardLayout({place: character for place, character in found if place})
