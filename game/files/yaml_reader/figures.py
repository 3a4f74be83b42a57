"""Numbers as people type them: in words, with a sign, or with a unit."""

from __future__ import annotations

import re
from typing import NamedTuple

from game.core.vocabulary import Unit
from game.files.yaml_reader.annotations import listed

NUMBER_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip
POINTS = ("point", "points", "pt", "pts", "hp", "ap", "mp", "apc", "dice")
"""What may follow a number that has no unit of its own."""

_FIGURE = re.compile(
    rf"(?:(?:on |at |in )?(?P<before>[a-z]+) )??(?P<sign>[+-]?) *"
    rf"(?:(?P<number>[0-9]{{1,18}}(?:\.[0-9]{{1,9}})?)(?:/(?P<over>[1-9])|st|nd|rd|th)?"
    rf"|(?P<word>{'|'.join(NUMBER_WORDS)})\b)"
    r" *(?P<after>[a-z%'’]*)\.?(?: *\([0-9][^()]*\))?"
)
_LONGEST_FIGURE = 60


class Figure(NamedTuple):
    value: float
    converted: bool
    """Whether it was typed in another unit."""


def read_figure(text: str, unit: Unit | None = None) -> Figure | None:
    """In that unit. "8 m (25 ft)" is 8 metres, and "round 3" is 3 rounds."""
    plain = " ".join(text.lower().replace("−", "-").replace("–", "-").split())
    found = len(plain) <= _LONGEST_FIGURE and _FIGURE.fullmatch(plain)
    if not found or (found["before"] and found["after"]):
        return None
    number = found["number"] or str(NUMBER_WORDS.index(found["word"]))
    value = float(found["sign"] + number) if "." in number else int(found["sign"] + number)
    if found["over"]:
        value /= int(found["over"])
    worths = {word: worth for words, worth in unit.worths for word in listed(words)} if unit else {}
    worth = (worths or dict.fromkeys(POINTS, 1)).get(named := found["before"] or found["after"])
    if named in ("", "%") or worth == 1:
        return Figure(value, converted=False)
    return None if worth is None else Figure(round(value * worth, 6), converted=True)


def split_row(text: str) -> list[str]:
    """As in "3, 4" and "10/20/30 ft", whose unit is that of them all."""
    parts = [part.strip() for part in re.split(r"[,/]", text.strip("()"))]
    unit = re.fullmatch(r"[0-9.]+ *([^0-9.]+)\.?", parts[-1])
    return [f"{part} {unit[1]}" if unit and part.isdecimal() else part for part in parts]


def split_list(text: str) -> list[str]:
    """At the commas that no brackets hold."""
    return [item.strip() for item in re.findall(r"(?:[^,()]|\([^()]*\)|[()])+", text) if item.strip()]


def scores_in(value: object) -> dict[str, object] | None:
    """A group that is typed as a stat block prints it, "Evade 65%, Brawn 40%", or as a list of pairs."""
    scores: dict[str, object] = {}
    for item in split_list(value) if isinstance(value, str) else value if isinstance(value, list) else ():
        name, _, score = item.replace(":", " ").rpartition(" ") if isinstance(item, str) else ("", "", "")
        if isinstance(item, dict):
            scores |= item
        elif name and read_figure(score):
            scores[name.strip()] = score
        else:
            return None
    return scores or None
