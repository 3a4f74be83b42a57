"""A kept party in the lab: as a whole side, or one member in a fighter's place."""

from __future__ import annotations

from dataclasses import replace

from game.core.content import slug
from game.core.setup import Opening
from game.files.scenario.fighters import adopted
from game.files.scenario.parties import Party
from game.files.scenario.party_swap import with_party
from game.lab.position import Position
from game.lab.translation import translated


def with_party_as_side(position: Position, party: Party, side: str) -> Position:
    """The position takes the party's rules, since a character sheet belongs to one system."""
    setup = with_party(translated(position, party.rules).setup, party, side)
    first = next(each.id for each in setup.entrants if each.side == side)
    return Position(replace(setup, opening=Opening(turn=first))).edited()


def as_member(position: Position, fighter: str, party: Party, number: int) -> Position:
    """The fighter has that member's sheet, and its name unless another has that. Any mount stays as it is."""
    name, others = party.names[number], (each for each in position.fighters.values() if each.id != fighter)
    taken = any(slug(each.name) == slug(name) for each in others)
    profile, content = adopted(party.fighters[number].profile, f"{party.name} {name}", position.setup.content)
    entrants = tuple(
        each.model_copy(update={"name": name}) if each.id == fighter and not taken else each
        for each in position.setup.entrants
    )
    return position.edited(content=content, entrants=entrants).with_profile(fighter, profile)
