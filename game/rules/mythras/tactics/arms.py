"""What the veteran keeps in hand: when the bow gives way to a blade, what may be thrown, and what wards."""

from __future__ import annotations

from dataclasses import replace

from game.core.questions import Option
from game.core.sides import Post
from game.rules.common.tactics import as_seen
from game.rules.mythras.content.gear import Quality
from game.rules.mythras.play.action_points import full_points, why_no_offence
from game.rules.mythras.play.actions.charge import run_up
from game.rules.mythras.play.actions.ready_weapon import Handling, Readying
from game.rules.mythras.play.engagement import held_off, levels_above
from game.rules.mythras.play.melee import Blow, melee_blow
from game.rules.mythras.play.movement import closer_ranges, move_cells, why_stay
from game.rules.mythras.play.targets import promise, shooting_ways, striking_items
from game.rules.mythras.play.weapons import armed, held, ward_span, wards_with
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Item, Ward
from game.rules.mythras.tactics.blows import blow_worth
from game.rules.mythras.tactics.suggestions import exposure

_WITH_A_POINT = 0.7
"""The share of blows that find a fighter with a point to parry with."""
_WORTH_SHIFTING = 1.05
"""How much more harm the shield must let through where it is, before it is moved."""
_BLOWS_WEIGHED = 2


def bows_of(fighter: Fighter) -> list[Item]:
    return [item for item in held(fighter) if item.weapon.shoots and item.ammunition and not item.jammed]


def sidearm_in_time(battle: Battle, archer: Fighter, option: Option) -> bool:
    """Whether this draws a blade in place of an empty bow, as a foe is about to come or to join a melee."""
    if not isinstance(option.payload, Handling) or option.payload.how is not Readying.DRAW:
        return False
    blade = battle.item(archer, option.payload.item)
    loading = max((item.loading for item in held(archer)), default=0)
    if blade.weapon.shoots or blade.weapon.shield or not loading:
        return False
    shoots_this_round = archer.points > loading
    return _is_wanted_in_the_melee(battle, archer, blade) or any(
        _can_get_at(battle, foe, archer)
        for foe in battle.known_foes(archer)
        if foe.points or not shoots_this_round
    )


def _is_wanted_in_the_melee(battle: Battle, archer: Fighter, blade: Item) -> bool:
    """A blade strikes thrice for each shot. But one who stands higher, or is posted to shoot, shoots on."""
    if any(each.id == archer.id and each.post is Post.SHOOT for each in battle.setup.entrants):
        return False
    return any(
        foe.engaged
        and battle.gap(archer, foe) <= 2 * move_cells(battle, archer)
        and levels_above(battle, archer, foe) <= 0
        and _blade_does_more(battle, archer, blade, foe)
        for foe in battle.known_foes(archer)
    )


def _blade_does_more(battle: Battle, archer: Fighter, blade: Item, foe: Fighter) -> bool:
    shots = (way.blow(battle, archer) for way in shooting_ways(battle, archer, foe, bows_of(archer))[:1])
    shooting = max((_worth_a_turn(battle, shot) for shot in shots), default=0.0)
    return _worth_a_turn(battle, melee_blow(battle, archer, foe, blade)) > shooting


def _worth_a_turn(battle: Battle, blow: Blow) -> float:
    """With the turns that reloading takes."""
    return blow_worth(battle, blow)[0] / (1 + (blow.missile.load if blow.missile else 0))


def _can_get_at(battle: Battle, foe: Fighter, archer: Fighter) -> bool:
    """With its next move, and past no friend of the archer's."""
    budget, gap = move_cells(battle, foe, foe.gait), battle.gap(foe, archer)
    if not foe.active or gap > budget + foe.reach.cells or bows_of(foe):
        return False
    if why_stay(battle, foe) or why_no_offence(battle, foe) or foe.engaged:
        return False
    guards = (each for each in battle.friends(archer) if each.active and armed(each) and not bows_of(each))
    if any(max(battle.gap(each, foe), battle.gap(each, archer)) < gap for each in guards):
        return False
    seen = as_seen(battle, archer)
    return run_up(seen, seen.fighters[foe.id], seen.fighters[archer.id], budget, foe.reach) is not None


def better_stepping_back(battle: Battle, archer: Fighter) -> bool:
    """Whether its bow is empty, and every foe who is upon it stands where a blade could never get at them."""
    return any(bow.loading for bow in bows_of(archer)) and all(
        abs(levels_above(battle, archer, foe)) > 1 and not closer_ranges(battle, archer, foe)
        for foe in battle.opponents(archer)
    )


def can_spare(battle: Battle, fighter: Fighter, thrown: Item) -> bool:
    """Whether it would still have a blade, and one as long if any foe means to come to blows."""
    if Quality.THROWAWAY in thrown.weapon.traits:
        return True
    others = (item.weapon for item in fighter.items if item is not thrown)
    left = [each.reach for each in others if each.damage and not (each.natural or each.shield)]
    coming = any(foe.active and not bows_of(foe) for foe in battle.known_foes(fighter))
    return bool(left) and (max(left) >= thrown.weapon.reach or not coming)


def needs_the_turn(battle: Battle, fighter: Fighter, thrown: Item) -> bool:
    """Whether a fight is so near that drawing another weapon would take the place of a blow."""
    near = 2 * move_cells(battle, fighter) + fighter.reach.cells
    return Quality.THROWAWAY not in thrown.weapon.traits and any(
        foe.active and battle.gap(fighter, foe) <= near for foe in battle.known_foes(fighter)
    )


def why_shift_ward(battle: Battle, fighter: Fighter, option: Option[Item | None]) -> str:
    """Empty if it should not. What wards cannot parry, so only a shield wards, beside an armed hand."""
    ward, shield = fighter.readiness.ward, option.payload
    if shield is None:
        if not armed(fighter):
            return "nothing else can parry"
        warding = next(item for item in held(fighter) if wards_with(fighter, item))
        better = _harm(battle, fighter, ward) > _WORTH_SHIFTING * _harm(battle, fighter, None)
        return f"the {warding.name} stops more by parrying" if better else ""
    if ward or not (shield.weapon.shield and armed(fighter)):
        return ""
    patches = fighter.body.patches(ward_span(battle, fighter, shield))
    centre, *beside = max(patches, key=lambda patch: exposure(fighter, patch))
    warded = _harm(battle, fighter, Ward(shield.id, centre, tuple(beside)))
    better = _WORTH_SHIFTING * warded <= _harm(battle, fighter, None)
    return "blows that land there are blocked" if better else ""


def _harm(battle: Battle, fighter: Fighter, ward: Ward | None) -> float:
    """What the likeliest attackers would do to it in a turn, behind this ward."""
    ready = replace(
        fighter, points=full_points(battle, fighter), readiness=replace(fighter.readiness, ward=ward)
    )
    spent = replace(ready, points=0, this_round=replace(ready.this_round, delaying=False))
    return sum(
        share * _worth_a_turn(battle, blow)
        for foe in _likeliest_attackers(battle, fighter)
        for share, target in ((_WITH_A_POINT, ready), (1 - _WITH_A_POINT, spent))
        if (blow := _next_blow(battle, foe, target))
    )


def _likeliest_attackers(battle: Battle, fighter: Fighter) -> list[Fighter]:
    """Those whom it is fighting; or else whoever could shoot it, or be upon it in one move."""

    def near(foe: Fighter) -> bool:
        if bows_of(foe):
            return not foe.engaged and battle.sight(foe, fighter).clear
        walk = max(move_cells(battle, foe, foe.gait), move_cells(battle, fighter))
        return battle.gap(fighter, foe) <= walk + foe.reach.cells

    foes = battle.opponents(fighter) or [
        foe for foe in battle.known_foes(fighter) if foe.active and near(foe)
    ]
    return sorted(foes, key=lambda foe: (bool(bows_of(foe)), battle.gap(fighter, foe)))[:_BLOWS_WEIGHED]


def _next_blow(battle: Battle, foe: Fighter, target: Fighter) -> Blow | None:
    if not foe.engaged and (ways := shooting_ways(battle, foe, target, bows_of(foe))):
        return ways[0].blow(battle, foe)
    items = striking_items(battle, foe)
    in_reach = [item for item in items if not held_off(battle, foe, item.weapon, target)]
    return max(
        (melee_blow(battle, foe, target, item) for item in in_reach or items), key=promise, default=None
    )
