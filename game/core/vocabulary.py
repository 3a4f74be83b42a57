"""What a schema tells the reader of files about the ways in which people type it. Saves never go by this."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Vocabulary:
    """Each list of words is one text, with commas. A schema also has the vocabularies of its bases."""

    synonyms: Mapping[str, str] = field(default_factory=dict)
    """Other words for a field, or for a choice or an id anywhere within the schema.

    "stats.STR" is a field of a group, and "armor/hit_points" two fields that are typed as 4/10.
    """
    idle: str = ""
    """Fields of the book that play no part. They get a note."""
    open: str = ""
    """Lists and groups that may name more than the game has. What it lacks goes to `Schema.complete`."""
    advice: Mapping[str, str] = field(default_factory=dict)
    """What to write in place of fields that people expect."""
    rest: str = ""
    """The group that takes every unknown field."""


@dataclass(frozen=True)
class Unit:
    """Annotates a number that may be typed with a unit."""

    name: str
    worths: tuple[tuple[str, float], ...]
    """Lists of words, and how many of this unit each is."""


@dataclass(frozen=True)
class Shape:
    """Annotates a value with what a message should ask for, where its type does not say enough."""

    words: str
    example: str


def _length(name: str, metres: float) -> Unit:
    """At the table a cell is 5 feet or 1.5 metres, so a foot is 0.3 metres."""
    lengths = {
        "m, metre, metres, meter, meters": 1,
        "ft, foot, feet, ', ’": 0.3,
        "yd, yds, yard, yards": 0.9,
        "cell, cells, sq, square, squares, tile, tiles, hex, hexes": 1.5,
    }
    return Unit(name, tuple((words, length / metres) for words, length in lengths.items()))


METRES, YARDS, CELLS = _length("metres", 1), _length("yards", 0.9), _length("cells", 1.5)
ROUNDS = Unit("rounds", (("round, rounds, rd, rds, turn, turns, ct", 1),))

GEAR_NAMES = {
    "great-axe": "dane axe, danish axe, long axe, two-handed axe",
    "great-sword": "two-handed sword, claymore, zweihander",
    "great-hammer": "maul, two-handed hammer",
    "battleaxe": "axe, war axe, bearded axe",
    "hand-axe": "hatchet, throwing axe, francisca, tomahawk",
    "broadsword": "sword, arming sword",
    "longsword": "sword, arming sword, broadsword",
    "sword": "arming sword, broadsword, longsword, shortsword",
    "shortsword": "gladius, xiphos",
    "scimitar": "falchion, sabre, saber",
    "dagger": "seax, dirk, knife",
    "shortspear": "spear",
    "spear": "shortspear, longspear",
    "halberd": "glaive, poleaxe, bill",
    "quarterstaff": "staff",
    "staff": "quarterstaff",
    "club": "cudgel",
    "mace": "morningstar, warhammer",
    "ball-and-chain": "flail",
    "bow": "short bow, long bow, recurve bow",
    "shortbow": "bow",
    "longbow": "bow",
    "light-crossbow": "crossbow",
    "heavy-crossbow": "arbalest",
    "stone": "rock",
    "round-shield": "shield, viking shield, hoplite shield",
    "target-shield": "target, targe",
    "heater-shield": "heater",
    "kite-shield": "kite",
    "tower-shield": "scutum, scutum shield",
    "shield": "round shield, viking shield",
    "mail": "chain mail, chain, mail armour",
    "leather": "leather armour",
    "full-plate": "plate, plate armour, articulated plate",
    "plate": "full plate, plate armour, plate mail",
}
"""The stock gear that stands in for a name which a system lacks. The first that the system has is taken."""
