"""The engagement panel's values for the systems that count reach in cells."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from game.core.battle import Battle
from game.core.display.engagements import Engagement, Engagements, Threat
from game.core.display.overlays import Link
from game.core.display.view import WeaponView
from game.core.fighter import Fighter
from game.rules.common.explanations import FEWEST_RUNGS, cells


def links_of(battle: Battle[Any], fighter: Fighter) -> dict[str, Link]:
    """By the other fighter's id."""
    links = battle.setup.rules.overlays.links(battle)
    return {
        link.second if link.first == fighter.id else link.first: link
        for link in links
        if fighter.id in (link.first, link.second)
    }


def at_a_distance(battle: Battle[Any], fighter: Fighter, foe: Fighter) -> str:
    return f"is {cells(battle.gap(fighter, foe))} away"


def engagements(battle: Battle[Any], fighter: Fighter) -> Engagements:
    links, own, rows = links_of(battle, fighter), _ready(battle, fighter), []
    for foe in battle.known_foes(fighter):
        link, gap = links.get(foe.id), battle.gap(fighter, foe)
        hits = _hit(battle, fighter, foe), _hit(battle, foe, fighter)
        if not foe.steed and (link or hits != (None, None)):
            mine, theirs = _threat(own, gap, hits[0]), _threat(_ready(battle, foe), gap, hits[1])
            on_ladder = gap <= max(FEWEST_RUNGS, *((each.rung or 0) + 1 for each in (mine, theirs)))
            state = _state(mine, theirs, gap) or at_a_distance(battle, fighter, foe)
            rows.append(Engagement(foe.id, state, gap - 1 if on_ladder else None, mine, theirs, link))
    longest = max(((each.rung or 0) + 1 for row in rows for each in (row.mine, row.theirs)), default=0)
    return Engagements(tuple(map(cells, range(1, max(longest, FEWEST_RUNGS) + 1))), tuple(rows))


def _hit(battle: Battle[Any], attacker: Fighter, target: Fighter) -> float | None:
    forecast = battle.setup.rules.odds.matchup(battle, attacker, target)
    return forecast.headline.probability if forecast else None


def _ready(battle: Battle[Any], fighter: Fighter) -> list[WeaponView]:
    return [each for each in battle.setup.rules.panels.sheet(battle, fighter, None).weapons if each.ready]


def _threat(ready: Sequence[WeaponView], gap: int, hit: float | None) -> Threat:
    """The first weapon that carries so far, or else the longest. A hit with no weapon to carry is magic."""
    weapons = sorted(ready, key=lambda each: each.ranged)
    weapon = next((each for each in weapons if each.reach >= gap), None)
    if weapon is None and hit is not None and gap > 1:
        return Threat("Magic", None, hit)
    weapon = weapon or max(weapons, key=lambda each: each.reach, default=WeaponView("Unarmed", 1, True))
    return Threat(weapon.name, None if weapon.ranged else weapon.reach - 1, hit)


def _state(mine: Threat, theirs: Threat, gap: int) -> str:
    """Nothing, unless a hand weapon of either reaches the other."""
    forth, back = (each.rung is not None and each.rung + 1 >= gap for each in (mine, theirs))
    if forth and theirs.hit is None:
        return "cannot strike back" if back or theirs.rung is None else "is outreached"
    if back and mine.hit is None and not forth:
        return "has the longer reach" if mine.rung is not None else "is too near for a shot"
    return "is within reach" if forth or back else ""
