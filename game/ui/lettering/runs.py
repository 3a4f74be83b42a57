"""A line cut into runs of one script, direction and font, in the order in which they stand."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from itertools import groupby
from pathlib import Path
from unicodedata import bidirectional, category

from game.ui.lettering.fonts import OWN_FONTS, Weight, font_for, script_of

JOINERS = "\u200c\u200d"
_LEFT_TO_RIGHT_MARK = "\u200e"
_OF_THE_INTERFACE = re.compile("[·→%]")
_NAME = re.compile(r"R(?:[R ]*R)?")
"""In a line of which each letter is R or L, by its direction, and a hyphen or apostrophe is a space."""


@dataclass(frozen=True, slots=True)
class Run:
    letters: str
    """As they are typed."""
    font: Path
    script: str
    right_to_left: bool
    is_last: bool
    """Whether the line, as it is typed, ends with it."""


@lru_cache(maxsize=2048)
def runs_of(words: str, weight: Weight) -> tuple[Run, ...]:
    """From left to right."""
    clusters = _clusters(words)
    runs: list[Run] = []
    order = _visual_order(clusters)
    for (level, script), group in groupby(order, lambda at: (at[1], script_of(clusters[at[0]][0]))):
        places, backwards = sorted(place for place, _ in group), level % 2 == 1
        pieces = list(_by_font([clusters[place] for place in places], weight))
        ends = places[-1] == len(clusters) - 1
        same = [
            Run(letters, font, script, backwards, ends and number == len(pieces))
            for number, (font, letters) in enumerate(pieces, 1)
        ]
        runs += reversed(same) if backwards else same
    return tuple(runs)


def _clusters(words: str) -> list[str]:
    """Each letter with its accents and joiners, or the stroke that lengthens it. Controls are dropped."""
    clusters: list[str] = []
    for each in words:
        kind = category(each)
        if clusters and (kind[0] == "M" or each in JOINERS or (kind == "Lm" and not script_of(each))):
            clusters[-1] += each
        elif kind not in ("Cc", "Cf", "Cs"):
            clusters.append(each)
    return clusters


def _by_font(clusters: list[str], weight: Weight) -> Iterator[tuple[Path, str]]:
    """A word keeps to one font if it can. What no font has is drawn as a box."""
    whole = "".join(clusters)
    if script_of(whole[0]) and (font := font_for(whole, weight)):
        yield font, whole
        return
    for font, group in groupby(clusters, lambda each: font_for(each, weight) or OWN_FONTS["regular"]):
        yield font, "".join(group)


def _visual_order(clusters: list[str]) -> list[tuple[int, int]]:
    """The place and the embedding level of each cluster, by Unicode's bidirectional algorithm.

    The interface is English, so a line with anything of its own runs from the left. There each name is
    closed with a mark, or it would draw the figure or the name that follows it over to its left.
    """
    firsts = [each[0] if bidirectional(each[0]) else "a" for each in clusters]
    kinds = "".join(map(_kind, firsts))
    if "R" not in kinds:
        return [(place, 0) for place in range(len(clusters))]
    english = "L" in kinds or bool(_OF_THE_INTERFACE.search("".join(firsts)))
    closed = {name.end() - 1 for name in _NAME.finditer(kinds)} if english else set()
    marked: list[tuple[int | None, str]] = []
    for place, first in enumerate(firsts):
        marked += [(place, first), (None, _LEFT_TO_RIGHT_MARK)] if place in closed else [(place, first)]
    bidi = import_module("bidi.algorithm")
    line = bidi.get_empty_storage() | {"base_level": int(not english), "base_dir": "L" if english else "R"}
    bidi.get_embedding_levels("".join(first for _, first in marked), line)
    for entry, (origin, _) in zip(line["chars"], marked, strict=True):
        entry["place"] = origin
    for step in (
        bidi.explicit_embed_and_overrides,
        bidi.resolve_weak_types,
        bidi.resolve_neutral_types,
        bidi.resolve_implicit_levels,
        bidi.reorder_resolved_levels,
    ):
        step(line, False)
    return [(entry["place"], entry["level"]) for entry in line["chars"] if entry["place"] is not None]


def _kind(character: str) -> str:
    if character in " -'’":
        return " "
    return {"R": "R", "AL": "R", "L": "L"}.get(bidirectional(character), ".")
