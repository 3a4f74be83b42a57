"""The engagement panel's values, on the ladder from Touch to Very Long."""

from __future__ import annotations

from game.core.display.engagements import Engagement, Engagements, Threat
from game.core.display.overlays import Hold, Link
from game.rules.common.engagements import at_a_distance, links_of
from game.rules.mythras.content.ladders import Reach
from game.rules.mythras.odds.attack import after_stepping_in
from game.rules.mythras.play.action_points import why_no_offence
from game.rules.mythras.play.engagement import crowding
from game.rules.mythras.play.melee import HAFT, Aim
from game.rules.mythras.play.ranged import shot_chance
from game.rules.mythras.play.targets import attack_ways, best_first
from game.rules.mythras.play.weapons import held, longest_item
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter


def engagements(battle: Battle, fighter: Fighter) -> Engagements:
    links, rows = links_of(battle, fighter), []
    for foe in (each for each in battle.known_foes(fighter) if not each.steed):
        mine, theirs, link = _threat(battle, fighter, foe), _threat(battle, foe, fighter), links.get(foe.id)
        if link or (mine.hit, theirs.hit) != (None, None):
            state = _state(link, fighter, mine) if link else at_a_distance(battle, fighter, foe)
            rows.append(Engagement(foe.id, state, fighter.engaged.get(foe.id), mine, theirs, link))
    return Engagements(tuple(map(str, Reach)), tuple(rows))


def _threat(battle: Battle, fighter: Fighter, foe: Fighter) -> Threat:
    """In melee it is the weapon that sets the range, whichever deals the blow."""
    ways = attack_ways(battle, fighter, foe) if fighter.active else []
    way = next(iter(best_first(battle, fighter, ways)), None)
    if way and way.missile:
        return Threat(way.item.weapon.name, None, shot_chance(battle, fighter, foe, way.item))
    hit = after_stepping_in(battle, fighter, way)[1].skill.chance() if way and way.aim is Aim.BODY else None
    hindrance = why_no_offence(battle, fighter)
    bow = next((item for item in held(fighter) if item.weapon.shoots), None)
    if bow and foe.id not in fighter.engaged:
        return Threat(bow.weapon.name, None, hit, hindrance=hindrance)
    item = longest_item(fighter)
    if item is None:
        return Threat("Unarmed", fighter.reach, hit, hindrance=hindrance)
    crowded = f"only {HAFT}" if crowding(battle, fighter, item.weapon, foe) else ""
    return Threat(item.weapon.name, item.weapon.reach, hit, crowded, hindrance)


def _state(link: Link, fighter: Fighter, mine: Threat) -> str:
    better = link.first == fighter.id
    if link.hold is Hold.KEEPS_OFF:
        return "is held off" if better else f"holds {fighter.name} off"
    if link.hold is Hold.INSIDE:
        return "is crowded: no parry" if better else f"is inside the {mine.weapon.lower()}"
    return "is evenly engaged"
