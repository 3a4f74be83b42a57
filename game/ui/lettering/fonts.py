"""Which font has these letters: one of the game's own if possible, or else one of the system's."""

from __future__ import annotations

import os
import re
import sys
import unicodedata
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

import font_source_sans_pro
import fontpkg
import pygame

Weight = Literal["regular", "semibold", "bold", "italic", "title"]

_SANS = Path(font_source_sans_pro.SourceSansPro).parent
OWN_FONTS: dict[Weight, Path] = {
    "regular": _SANS / "SourceSansPro-Regular.ttf",
    "semibold": _SANS / "SourceSansPro-Semibold.ttf",
    "bold": _SANS / "SourceSansPro-Bold.ttf",
    "italic": _SANS / "SourceSansPro-It.ttf",
    "title": Path(fontpkg.path("Cinzel")),
}
_HEAVY = ("semibold", "bold", "title")
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_PLAIN_FACES = re.compile("sans|segoeui|nirmala|leelaw|yugoth|msyh|malgun|hiragino|gothic|geeza|sangam|arial")
_BOLD, _SLANTED = re.compile("bold|bd$"), re.compile("italic|oblique")
_ONLY_BOXES = "lastresort"
"""A font that claims every letter, and draws each as a box."""
_MOST_OPEN = 128
"""Each font at each size holds its file open, and a Mac allows a program 256 files."""


@lru_cache(maxsize=_MOST_OPEN)
def load_font(path: Path, size: int, script: str = "", right_to_left: bool = False) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(path, max(size, 1))
    if script:
        font.set_script(script)
    if right_to_left:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=2048)
def font_for(letters: str, weight: Weight) -> Path | None:
    """The first that has them all."""
    own = OWN_FONTS[weight], OWN_FONTS["semibold" if weight in _HEAVY else "regular"]
    if found := next((path for path in own if has_letters(path, letters)), None):
        return found
    writing = unicodedata.name(letters[0], "?").split()[0].lower()
    others = _ranked(writing, weight in _HEAVY)
    return next((path for path in others if has_letters(path, letters) and _opens(path)), None)


def has_letters(path: Path, letters: str) -> bool:
    """Joiners and variation selectors need no glyph of their own."""
    face = _face(path)
    seen = (
        each for each in letters if unicodedata.category(each) != "Cf" and not "\ufe00" <= each <= "\ufe0f"
    )
    return face is not None and all(face.get_nominal_glyph(ord(each)) for each in seen)


@lru_cache(maxsize=4096)
def script_of(character: str) -> str:
    """Its ISO 15924 code, such as Arab. Digits, signs and accents have none."""
    buffer = import_module("uharfbuzz").Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    return str(buffer.script or "")


def font_folders() -> list[Path]:
    home, variable = Path.home(), os.environ.get
    if sys.platform == "win32":
        local = Path(variable("LOCALAPPDATA", home), "Microsoft", "Windows")
        return [Path(variable("WINDIR", "C:/Windows"), "Fonts"), local / "Fonts"]
    if sys.platform == "darwin":
        return [Path(root, "Library", "Fonts") for root in ("/System", "/", home)]
    shared = variable("XDG_DATA_DIRS", "").split(":")
    roots = variable("XDG_DATA_HOME", home / ".local/share"), *shared, "/usr/local/share", "/usr/share"
    return [home / ".fonts", *dict.fromkeys(Path(root, "fonts") for root in roots if root)]


@cache
def _system_fonts() -> list[Path]:
    """Not by `pygame.font.get_fonts`, which needs fontconfig, and gives up if that takes a second."""
    files = (Path(at, name) for top in font_folders() for at, _, names in os.walk(top) for name in names)
    return [path for path in files if path.suffix.lower() in _SUFFIXES and path.stem.lower() != _ONLY_BOXES]


@cache
def _ranked(writing: str, heavy: bool) -> list[Path]:
    """By their files' names alone: an upright sans of the right weight, named after the writing, is first."""

    def faults(path: Path) -> tuple[bool, bool, bool, bool, int, str]:
        name = path.stem.lower()
        slanted, bold = bool(_SLANTED.search(name)), bool(_BOLD.search(name))
        return slanted, writing not in name, not _PLAIN_FACES.search(name), bold != heavy, len(name), name

    return sorted(_system_fonts(), key=faults)


@cache
def _opens(path: Path) -> bool:
    try:
        load_font(path, 12).size("x")
    except (OSError, pygame.error):
        return False
    return True


@cache
def _face(path: Path) -> Any:
    """None if it cannot be read, or has only pictures of one size, as some fonts of emoji have."""
    harfbuzz = import_module("uharfbuzz")
    try:
        face = harfbuzz.Face(harfbuzz.Blob.from_file_path(path))
    except harfbuzz.HarfBuzzError:
        return None
    outlined = {"glyf", "CFF ", "CFF2"} & set(face.table_tags)
    return harfbuzz.Font(face) if outlined and not face.has_color_png else None
