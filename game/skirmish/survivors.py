"""Fight On: those who are left of one battle, as they are, against fresh foes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from game.ai import DEFAULT_OPPONENT, HUMAN
from game.core.battle import Battle
from game.core.wear import Wear
from game.files.scenario.fighters import FighterEntry
from game.skirmish.draft import MOST_SIDES, Draft, Team
from game.skirmish.matchmaking import any_map, with_opponents

_HANDICAP = 0.85
"""Foes are made this much of a match, since a valuation sees wounds but not spent luck or arrows."""


def survivors(battle: Battle[Any], side: str) -> tuple[FighterEntry, ...]:
    """Those who stand, got away or never arrived, and the downed whom a friend stands over. No summoned."""
    fighters = []
    for entrant in battle.setup.entrants:
        if entrant.side == side and not entrant.carrying and (wear := _wear(battle, entrant.id)):
            member = FighterEntry(entrant.profile, entrant.name, wear=written_wear(wear))
            mount = next((each for each in battle.setup.entrants if each.carrying == entrant.id), None)
            if mount and (mount_wear := _wear(battle, mount.id)):
                member = replace(member, mount=mount.profile, mount_wear=written_wear(mount_wear))
            fighters.append(member)
    return tuple(fighters)


def _wear(battle: Battle[Any], fighter_id: str) -> Wear | None:
    fighter = battle.fighters[fighter_id]
    camp = battle.setup.camps[fighter.side]
    tended = fighter.down and any(each.fighting and each.side in camp for each in battle.fighters.values())
    able = fighter.in_contention or fighter.fled or tended
    return battle.setup.rules.wear.of(battle, fighter) if able else None


def written_wear(wear: Wear) -> dict[str, Any] | None:
    return wear.model_dump(mode="json", exclude_defaults=True) or None


def next_draft(battle: Battle[Any], seats: Mapping[str, str], rng: Random) -> Draft | None:
    """A person's camp goes on if any of it can, and the winners before others. None if nobody can."""
    setup, winners = battle.setup, battle.outcome.winners if battle.outcome else ()
    left = {side.id: fighters for side in setup.sides if (fighters := survivors(battle, side.id))}
    if not left:
        return None
    leader = max(left, key=lambda side: (seats[side] == HUMAN, side in winners))
    going = sorted((side for side in setup.camps[leader] if side in left), key=lambda side: side != leader)
    teams = tuple(
        Team(
            name=setup.side(side).name,
            camp=0,
            fighters=left[side],
            seat=HUMAN if side == leader else seats[side],
            heroes=any(each.hero for each in setup.entrants if each.side == side),
        )
        for side in going[: MOST_SIDES - 1]
    )
    place = any_map(rng, but=setup.scenery)
    options = setup.table_rules.model_dump(exclude_defaults=True)
    draft = with_opponents(Draft(setup.rules, place, teams, options=options), rng, _HANDICAP)
    opponent = next(
        (seat for side, seat in seats.items() if side not in setup.camps[leader]), DEFAULT_OPPONENT
    )
    return draft.with_team(len(teams), seat=opponent)
