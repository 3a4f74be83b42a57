"""A party takes the place of one of a scenario's sides."""

from __future__ import annotations

from dataclasses import replace
from itertools import count

from game.core.content import slug
from game.core.map.deployment import find_place
from game.core.objectives import BringDown, Escape, Protect
from game.core.setup import Setup
from game.core.sides import Entrant, mount_entrant
from game.files.errors import BadInput
from game.files.fighter_pictures import picture_problems
from game.files.scenario.fighters import FighterEntry, adopted
from game.files.scenario.parties import Party


def with_party(setup: Setup, party: Party, side: str) -> Setup:
    """Reinforcements stay, as does whoever an objective is about, such as the one to be escorted."""
    if party.rules is not setup.rules:
        systems = f"{party.rules.title}, but {setup.title} is played under {setup.rules.title}"
        raise BadInput(f'the party "{party.name}" is made for {systems}')
    own, needed = [each for each in setup.entrants if each.side == side], _needed(setup)
    leaving = [each for each in own if not each.arrives and (each.carrying or each.id) not in needed]
    places = [each for each in leaving or own if not each.carrying]
    setup = replace(
        setup, entrants=tuple(each for each in setup.entrants if each not in leaving), opening=None
    )
    setup = _without_bonus_about(setup, {each.id for each in leaving})
    for index, (member, name) in enumerate(zip(party.fighters, party.names, strict=True)):
        setup = _joined(setup, replace(member, name=name), places[index % len(places)])
    setup = _renamed(setup, side, party.name)
    unseen = picture_problems(each for each in setup.entrants if each.side == side)
    setup = replace(setup, assumptions=tuple(dict.fromkeys(setup.assumptions + unseen)))
    if misfit := next(iter(setup.misfits()), None):
        raise BadInput(f'the party "{party.name}" cannot stand in, for {setup.title} needs its own: {misfit}')
    return setup


def _needed(setup: Setup) -> set[str]:
    needed = {feature.carrier for feature in setup.features if feature.carrier}
    for side in setup.sides:
        target = getattr(side.objective, "target", ())
        needed.update([target] if isinstance(target, str) else target)
    return needed


def _without_bonus_about(setup: Setup, gone: set[str]) -> Setup:
    sides = []
    for side in setup.sides:
        kept = (b for b in side.bonus if not isinstance(b, Protect | BringDown) or gone.isdisjoint(b.target))
        sides.append(side.model_copy(update={"bonus": tuple(kept)}))
    return replace(setup, sides=tuple(sides))


def _joined(setup: Setup, member: FighterEntry, predecessor: Entrant) -> Setup:
    board, stem, ids = setup.board, slug(member.name) or "fighter", {each.id for each in setup.entrants}
    key = next(key for n in count(1) if (key := stem if n == 1 else f"{stem}-{n}") not in ids)
    taken = {cell for each in setup.entrants for cell in board.footprint(each.cell, each.profile.cells)}
    taken.update(feature.cell for feature in setup.features)
    try:
        cell = find_place(board, [predecessor.cell], (member.mount or member.profile).cells, taken)
    except ValueError as error:
        raise BadInput(f"{member.name} cannot join {setup.title}: {error}") from None
    profile, content = adopted(member.profile, key, setup.content)
    own = {"id": key, "name": member.name, "profile": profile, "cell": cell, "wear": member.wear}
    newcomers = [predecessor.model_copy(update=own | {"arrives": 0, "on_alarm": False})]
    if member.mount:
        mount, content = adopted(member.mount, f"{key}.mount", content)
        newcomers.append(mount_entrant(newcomers[0], mount, member.mount_wear))
    order = [side.id for side in setup.sides]
    entrants = sorted((*setup.entrants, *newcomers), key=lambda e: (bool(e.carrying), order.index(e.side)))
    return replace(setup, entrants=tuple(entrants), content=content)


def _renamed(setup: Setup, side_id: str, name: str) -> Setup:
    """The side under the party's name, needing no more to escape than it now has."""
    side, objective = setup.side(side_id), setup.side(side_id).objective
    strength = sum(each.side == side_id and not each.carrying for each in setup.entrants)
    if isinstance(objective, Escape):
        objective = objective.model_copy(update={"count": min(objective.count or 1, strength)})
    renamed = side.model_copy(update={"name": name, "objective": objective})
    return replace(setup, sides=tuple(renamed if each is side else each for each in setup.sides))
