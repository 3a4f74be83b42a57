"""A name that someone typed, as the name of a file that every system allows."""

from __future__ import annotations

import re

from game.core.content import slug

DEVICES = r"con|conin\$|conout\$|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]"
"""Windows keeps these names for itself, whatever their suffix."""
_LONGEST_STEM = 120
"""In bytes."""


def file_stem(name: str, noun: str) -> str:
    """Only letters, digits and hyphens are left of the name, so it cannot lead out of its folder."""
    stem = slug(name).encode()[:_LONGEST_STEM].decode(errors="ignore").strip("-") or noun
    return f"{stem}-{noun}" if re.fullmatch(DEVICES, stem) else stem
