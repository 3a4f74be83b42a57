"""A side's `party`: its members join the fighters that the scenario lists."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from game.core.content import Content, slug
from game.core.ruleset import Ruleset
from game.files.errors import BadFile
from game.files.scenario.fighters import adopted
from game.files.scenario.parties import Party, find_party, read_party
from game.files.scenario.sides import FighterSpec, Placement, SideSpec, with_counts
from game.files.yaml_reader.documents import Document, Place


def with_parties(
    document: Document, sides: Sequence[SideSpec], rules: Ruleset[Any, Any], content: Content
) -> tuple[list[SideSpec], Content, tuple[str, ...]]:
    """The sides with their parties' members, the content with their sheets, and what was passed over."""
    joined, notes = [], list[str]()
    for index, side in enumerate(sides):
        fighters = with_counts(side.fighters, content)
        with document.going_on():
            if side.party:
                party = party_of(document, side, ("sides", index, "party"), rules)
                document.notes += party.notes
                placements = {slug(name): placement for name, placement in side.members.items()}
                for member, name in zip(party.fighters, party.names, strict=True):
                    key = f"{index}.{len(fighters)}"
                    profile, content = adopted(member.profile, key, content)
                    fields = {"is": profile.id, "name": name, "wear": member.wear}
                    if member.mount:
                        mount, content = adopted(member.mount, f"{key}.mount", content)
                        fields |= {"rides": mount.id, "mount_wear": member.mount_wear}
                    placement = placements.pop(slug(name), Placement())
                    fighters.append(FighterSpec.model_validate(fields | dict(placement)))
                gone = [name for name in side.members if slug(name) in placements]
                notes += [f"{name} is not in the party {party.name}, and is left out." for name in gone]
            elif side.members:
                raise document.problem(("sides", index, "members"), '"members" needs a "party" beside it')
            if not fighters:
                cause = f'the side "{side.name}" needs "fighters" or a "party", as in "fighters: [3 wolves]"'
                raise document.problem(("sides", index, "fighters"), cause)
        joined.append(side.model_copy(update={"fighters": fighters}))
    return joined, content, tuple(notes)


def party_of(document: Document, side: SideSpec, place: Place, rules: Ruleset[Any, Any]) -> Party:
    try:
        path = find_party(side.party, document.path.parent)
    except BadFile as fault:
        raise document.problem(place, str(fault)) from None
    try:
        party = read_party(path)
    except BadFile as fault:
        raise BadFile.of(
            [document.problem(place, f'the party "{side.party}" cannot be read'), fault]
        ) from None
    if party.rules is not rules:
        systems = f"{party.rules.title}, but this scenario is played under {rules.title}"
        raise document.problem(place, f'the party "{party.name}" is made for {systems}')
    return party
