"""A scenario made on the spot, so that the fighters of any content file can be tried at once."""

from __future__ import annotations

from dataclasses import replace
from itertools import cycle, islice

from game.core.content import Content, Profile
from game.files.content import fighters_in, file_source, rules_of, shipped_content
from game.files.mods import is_party
from game.files.yaml_reader.documents import Document

_CHALLENGERS = ("sword-and-shield", "spear", "archer", "dagger")
_MOST_CHALLENGERS = 8
_MOST_NEWCOMERS = 40


def trial_of(roster: Document) -> Document:
    """The roster's fighters against some of the system's stock ones."""
    rules, fighters = rules_of(roster), fighters_in(roster)
    if is_party(roster):
        raise roster.problem((), 'this is a party, not a scenario. A side takes it with "party: NAME".')
    if not isinstance(fighters, dict) or not fighters:
        raise roster.problem((), 'there is nobody to fight: the file has neither "sides" nor "fighters"')
    challengers = islice(cycle(_stock(shipped_content(rules))), min(len(fighters), _MOST_CHALLENGERS))
    fields = {
        "title": "Trial of Arms"
        if len(fighters) <= _MOST_NEWCOMERS
        else f"Trial of the First {_MOST_NEWCOMERS}",
        "rules": rules.id,
        "map": "mirror-field",
        "content": file_source(roster)[2],
        "sides": [
            {"name": "Challengers", "heroes": True, "fighters": [{"is": each} for each in challengers]},
            {"name": "Newcomers", "fighters": [{"is": each} for each in islice(fighters, _MOST_NEWCOMERS)]},
        ],
    }
    return replace(roster, data=fields, moved={("content",): ()})


def _stock(content: Content) -> list[str]:
    profiles = content.all(Profile).values()
    return [next(each.id for each in profiles if each.archetype == kind) for kind in _CHALLENGERS]
