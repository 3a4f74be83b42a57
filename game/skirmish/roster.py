"""The roster, and one fighter looked at apart from any battle."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.core.battle import Battle
from game.core.content import Content, Profile
from game.core.display.view import FighterView
from game.core.fighter import Fighter
from game.core.map.board import Board
from game.core.map.grid import SquareGrid
from game.core.ruleset import Ruleset
from game.core.setup import Setup
from game.core.sides import Entrant, Side
from game.core.start import begin
from game.files.brushes import board_from_diagram
from game.files.content import base_id, shipped_content
from game.files.errors import BadFile
from game.files.mods import playable_content
from game.files.scenario.fighters import FighterEntry
from game.files.yaml_reader.documents import Document
from game.match.views import view_of

_SIDES = tuple(Side(id=str(index), name=str(index)) for index in range(4))
_ARCHETYPE_CREATURES = {
    "sword-and-shield": ("human", "orc", "skeleton", "zombie", "lizardfolk"),
    "dagger": ("goblin",),
    "brute": ("troll", "ogre", "minotaur", "bear", "dragon"),
}
"""The archetype for a fighter that has none. Other creatures are beasts."""


def roster(rules: Ruleset[Any, Any]) -> list[Profile]:
    """People first, then other creatures, each by name."""
    profiles = playable_content(rules).all(Profile).values()
    return sorted(profiles, key=lambda each: (each.look.creature != "human", each.name.casefold()))


def mounts(rules: Ruleset[Any, Any]) -> list[Profile]:
    """Horses first, and then whatever else is no person. None where the rules have no horse."""
    others = [each for each in roster(rules) if not each.can_reason or each.cells > 1]
    horses = [each for each in others if each.look.creature == "horse"]
    return list(dict.fromkeys(horses + others)) if horses else []


def stand_in(rules: Ruleset[Any, Any], stranger: Profile) -> Profile:
    """The one of this system's roster that is most like a fighter from another."""
    usual = next(
        (kind for kind, creatures in _ARCHETYPE_CREATURES.items() if stranger.look.creature in creatures),
        "beast",
    )

    def likeness(each: Profile) -> tuple[bool, ...]:
        return (
            each.id == base_id(stranger),
            each.look.creature == stranger.look.creature != "human",
            each.archetype == (stranger.archetype or usual),
        )

    return max(roster(rules), key=likeness)


@dataclass(frozen=True)
class FighterPreview:
    setup: Setup
    fighter: FighterView
    strength: float
    """By the system's own valuation."""
    derived: dict[str, str]
    """What the rules make of the fields that may be left empty, by their paths."""


def preview_of(
    rules: Ruleset[Any, Any], member: FighterEntry, side: int = 0, *, hero: bool = False
) -> FighterPreview:
    """Raises ValueError if its wear does not fit its sheet."""
    battle, fighter = _alone(rules, playable_content(rules), member, side, hero=hero)
    view = view_of(battle, fighter.side).fighter(fighter.id)
    derived = {path: str(value) for path, value in rules.editor.derived(fighter).items()}
    return FighterPreview(battle.setup, view, rules.tactics.measure(battle, fighter).strength, derived)


def strength_of(rules: Ruleset[Any, Any], member: FighterEntry, *, hero: bool = False) -> float:
    """As in its preview, for less work."""
    return rules.tactics.measure(*_alone(rules, shipped_content(rules), member, 0, hero=hero)).strength


def _alone(
    rules: Ruleset[Any, Any], content: Content, member: FighterEntry, side: int, *, hero: bool
) -> tuple[Battle[Any], Fighter]:
    name = member.name or member.profile.name
    entrant = Entrant(
        id="one",
        name=name,
        side=str(side),
        profile=member.profile,
        cell=(2, 2),
        hero=hero,
        wear=member.wear,
    )
    setup = Setup(rules, content, _ground(), _SIDES, (entrant,), rules.table_rules(), rules.situation())
    battle = begin(setup)
    rules.editor.ready(battle, fighter := battle.fighters[entrant.id])
    return battle, fighter


@cache
def _ground() -> Board:
    return board_from_diagram(["." * 7] * 7, SquareGrid())


@contextmanager
def without_file_name(document: Document) -> Iterator[None]:
    """Report problems without a file and line, for a document that is on no disk."""
    try:
        yield
    except BadFile as fault:
        causes = (each.removeprefix(str(document.problem((), ""))) for each in fault.problems)
        raise BadFile(*(cause[:1].upper() + cause[1:] for cause in causes)) from None
