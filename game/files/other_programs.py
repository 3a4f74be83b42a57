"""Character sheets that other programs write. None is read, but each is refused by name."""

from __future__ import annotations

import re
from pathlib import Path

from game.files.errors import BadFile, head_of

_HEAD = 2**18
_ADVICE = (
    "Spearwall does not read it. Make the fighter in the builder, or type its sheet into a party file, as in "
    '"fighters: [{name: Hrolf, stats: {STR: 16}, weapons: [battleaxe]}]". '
    "The one program whose creatures it imports is the Mythras Encounter Generator."
)
_BY_SUFFIX = {
    ".pdf": "a PDF, such as a printed character sheet",
    **dict.fromkeys((".doc", ".docx", ".odt", ".rtf", ".pages"), "a word processor’s document"),
    **dict.fromkeys((".xls", ".xlsx", ".ods", ".numbers", ".csv", ".tsv"), "a spreadsheet"),
    ".por": "a Hero Lab portfolio",
    ".gcs": "a GURPS Character Sheet file",
    ".pcg": "a PCGen character",
    ".rptok": "a MapTool token",
    ".dnd5e": "an Aurora character",
}
_BY_OPENING = {
    r"%PDF-": _BY_SUFFIX[".pdf"],
    r"\{\\rtf": _BY_SUFFIX[".rtf"],
    r"<!doctype html": "a web page, such as a character sheet saved from a browser",
    r"(?=<).{0,300}<root\b.{0,300}<(character|charsheet|npc)\b": "a Fantasy Grounds character",
    r'(?=<).{0,300}signature="Hero Lab"': "a Hero Lab character",
    r"(<\?[^>]*>\s*)?<(pc|character|creature|monster|npc)\b": "a character sheet in another program’s XML",
}
_BY_KEYS = {
    "a Foundry VTT actor": ("prototypeToken", "items system img", "items data token"),
    "a D&D Beyond character": ("baseHitPoints", "bonusStats overrideStats"),
    "a Pathbuilder character": ("build ancestry", "build keyability"),
    "a Roll20 character": ("attribs", "schema_version character"),
    "a 5etools stat block": ("monster cr ac",),
    "a character sheet or a stat block from another program": (
        "armor_class hit_points",
        "strength dexterity",
        "str dex con",
        "characteristics skills",
    ),
}
"""Any one of these sets of JSON keys tells it."""
_KEYS_OF_MAPS = {"tilewidth", "layers", "walls", "tokenvision", "pixelspergrid"}
_KEYS_OF_OURS = {"hitlocations", "combatstyles", "rules", "stronghold", *_KEYS_OF_MAPS}
"""Of exports, maps and campaigns, and of this game's YAML when it is written as JSON."""


def refuse_other_programs(path: Path) -> None:
    if what := _seems_to_be(path):
        raise BadFile(f"{path}: this seems to be {what}. {_ADVICE}")


def _seems_to_be(path: Path) -> str | None:
    head = head_of(path, _HEAD)
    if re.search(r'"format": ?"spearwall-', head[:256]):
        return None
    if head and path.suffix.lower() in _BY_SUFFIX:
        return _BY_SUFFIX[path.suffix.lower()]
    for opening, what in _BY_OPENING.items():
        if re.match(opening, head, re.IGNORECASE | re.DOTALL):
            return what
    keys = set(map(_plain, re.findall(r'"([\w ]{1,30})"\s*:', head))) if head[:1] in ("{", "[") else set()
    ours = keys & _KEYS_OF_OURS
    for what, signs in _BY_KEYS.items():
        for sign in signs:
            # An actor's items have rules and hit locations of their own.
            sure = sign == "prototypeToken" and not keys & _KEYS_OF_MAPS
            if (sure or not ours) and keys >= set(map(_plain, sign.split())):
                return what
    return None


def _plain(key: str) -> str:
    return re.sub(r"[ _]", "", key.lower())
