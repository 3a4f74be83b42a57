"""Mythras as a veteran plays it: special effects win fights, and action points buy special effects.

The weights are estimates, tuned on mirror matches.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.core.questions import Intent, Option, Question, Role
from game.core.tactics import Appraisal, Measure
from game.rules.common.tactics import FREE_GAIN, IDLE, as_seen, on_trust, places_to_strike
from game.rules.mythras import advice
from game.rules.mythras.actions.deeds import Plan
from game.rules.mythras.actions.readying import Readying
from game.rules.mythras.arms import armed, held, longest_item, melee_items
from game.rules.mythras.blows import Aim, Blow, modifier_of
from game.rules.mythras.defenses import expected_parry
from game.rules.mythras.effects.worth import worth, wound_worth
from game.rules.mythras.engagement import crowding, held_off, settle
from game.rules.mythras.exchange import Exchange, Pick
from game.rules.mythras.forecasts import forecast
from game.rules.mythras.odds import blow_odds
from game.rules.mythras.ploys import PLOYS, charge_is_coming, keeps_up_darkness
from game.rules.mythras.prices import AP
from game.rules.mythras.skills import combat_skill, full_points, has_point, move_cells, why_no_offence
from game.rules.mythras.state import Fight, Gait, Trouble, Warrior
from game.rules.mythras.targets import best_first, melee_ways
from game.rules.mythras.wounds import Wound, badly_placed, wound_at

_EFFECT = 0.3
_DECISIVE_EFFECT = 0.4
"""One won by a shot, which may drop its victim, or against a foe who could be compelled to surrender."""
_CONCEDED_EFFECT = 0.15
_POINT = 0.06
_LAST_PARRY = 0.1
_CLOSING = 0.3
_CONCENTRATION = 0.3
_HOLDING_OFF = 0.1
_NECESSITY = 0.45
_URGENCY = {"first-aid": 0.01, "regain-footing": 0.6}
_FAVOUR = {"choose-location": 1.3, "bleed": 0.6, "compel-surrender": 1.5, "trip-opponent": 1.15}
"""Where a fight between equals shows an effect to be worth more or less than the rule of thumb says."""
_MANNER = {"charge": 1.5, "sweep": 1.5, "throw": 0.7}
_SIDEARM = 0.7
_SIDEARM_WALKS = 2
_ARCHERY = 0.8
_LENGTH = 0.5
_WALKS_IN_A_RUN = 3
_SHOT_CELLS = 12
_WEIGHED_REACTIONS = ("defense", "contest", "interrupt", "charge", "outmaneuver", "remise", "demand", "luck")


class MythrasTactics:
    def measure(self, battle: Fight, fighter: Warrior) -> Measure:
        walk, reach = move_cells(battle, fighter), fighter.reach.cells
        profile, shoots = fighter.profile, _shoots(fighter)
        return Measure(
            might=_might(battle, fighter) * (_ARCHERY if shoots else 1),
            toughness=profile.base_hit_points + sum(map(fighter.armor, profile.full_hit_points)) / 4,
            fitness=_fitness(fighter),
            reach=reach,
            lunge=walk + reach,
            range=_SHOT_CELLS * shoots,
            haste=_WALKS_IN_A_RUN * walk + reach,
            poise=_poise(fighter) * _footing(battle, fighter),
            nimble=bool(profile.fly),
        )

    def appraise(self, battle: Fight, question: Question) -> Iterable[Appraisal]:
        warrior = battle.fighters[question.fighter or ""]
        if question.role is Role.ACTION:
            return _actions(battle, warrior, question)
        if question.kind == "effect":
            return [_effect(option) for option in question.options]
        if question.kind in _WEIGHED_REACTIONS:
            return _reactions(battle, question)
        if question.role is Role.FOLLOW_UP and question.kind != "destination":
            return [Appraisal(advice.suggest(battle, question), _NECESSITY, "")]
        return ()


def _shoots(warrior: Warrior) -> bool:
    return any(item.weapon.shoots and item.ammunition and not item.jammed for item in held(warrior))


def _might(fight: Fight, warrior: Warrior) -> float:
    blows = [(i.weapon, i.weapon.damage) for i in warrior.items if i.weapon.damage and not i.weapon.shield]
    if not blows:
        return 0.1
    weapon, damage = max(blows, key=lambda blow: blow[1].mean)
    chance = max(0.1, combat_skill(fight, warrior, weapon, ()).value / 100)
    # Any weapon wins effects, so the dice count for less than they seem to.
    heft = 4 + max(0.0, damage.mean + modifier_of(warrior).mean)
    return chance * heft * (1 + _LENGTH * (weapon.reach.cells - 1)) * max(1, full_points(fight, warrior))


def _fitness(warrior: Warrior) -> float:
    fitness = 0.9**warrior.bleeding * 0.55 ** len(warrior.useless) * 0.7 ** len(warrior.impalements)
    for name, lost in warrior.lost.items():
        serious = wound_at(warrior, name) >= Wound.SERIOUS
        fitness *= 0.6 if serious else 1 - 0.2 * lost / warrior.profile.full_hit_points[name]
    return fitness


def _poise(warrior: Warrior) -> float:
    poise = 0.6**warrior.prone * (1 if armed(warrior) else 0.8)
    poise *= 0.8 ** len(warrior.stunned) * 0.92 ** len(warrior.holds) * 0.6 ** (warrior.dies_in is not None)
    for item in held(warrior):
        poise *= 0.87**item.loading * 0.85 ** bool(item.stuck_in)
    for trouble, turns in warrior.troubles.items():
        poise *= (0.88 if trouble is Trouble.BLINDED else 0.95) ** turns
    return poise * 1.08**warrior.points * 1.05**warrior.luck


def _footing(fight: Fight, warrior: Warrior) -> float:
    """What the melee around it does to its strength, and any blow that has yet to tell."""
    doomed = any(setback.victim == warrior.id and setback.status for setback in fight.postponed)
    foes, item = fight.opponents(warrior), longest_item(warrior)
    if doomed or not foes or not item:
        return 0.1 if doomed else 1.0
    kept_off = all(held_off(fight, warrior, item.weapon, foe) for foe in foes)
    crowded = sum(crowding(fight, warrior, item.weapon, foe) > 0 for foe in foes)
    return (1.02 if has_point(warrior) else 0.95) * 0.86**kept_off * 0.87**crowded


def _blow_worth(fight: Fight, blow: Blow) -> tuple[float, str]:
    parry, foe = expected_parry(fight, blow), blow.target
    odds = blow_odds(fight, blow, parry)
    won = sum(count * chance for count, chance in odds.effects.items() if count > 0)
    lost = 0 if blow.missile else -sum(count * chance for count, chance in odds.effects.items() if count < 0)
    wounds = sum(wound_worth(foe, name, levels) for name, levels in odds.wounds.items())
    effect = _DECISIVE_EFFECT if badly_placed(foe) or blow.missile else _EFFECT
    total = wounds + effect * won - _CONCEDED_EFFECT * lost + _POINT * odds.hit * bool(parry)
    share = 0.3 if foe.steed else 1 if blow.aim is Aim.BODY else 0.8
    reason = f"{odds.hit:.0%} to hit, and {blow.defender.name} {'may' if parry else 'cannot'} parry."
    return max(0.03, total) * share, reason


def _attack(fight: Fight, warrior: Warrior, question: Question, option: Option) -> Appraisal:
    if isinstance(option.value, Plan):
        gain, reason = _blow_worth(fight, option.value.blow(fight, warrior))
    elif isinstance(option.value, list):
        gain, reason = _blow_worth(fight, best_first(fight, warrior, option.value)[0].blow(fight, warrior))
    else:
        odds = forecast(fight, question, option)
        harm = odds.expected_damage if odds else 0.0
        gain, reason = min(1.0, harm / 12), f"It does {harm:.1f} damage on average."
    return Appraisal(option, gain * _MANNER.get(option.verb, 1), reason, option.target, immediate=True)


def _blows_to_come(fight: Fight, warrior: Warrior) -> int:
    """The points with which those around it could still attack it this round."""
    return sum(
        foe.points
        for foe in fight.opponents(warrior)
        if not why_no_offence(fight, foe) and not _kept_off(fight, foe, warrior)
    )


def _kept_off(fight: Fight, warrior: Warrior, foe: Warrior) -> bool:
    return all(held_off(fight, warrior, item.weapon, foe) for item in melee_items(warrior))


def _actions(fight: Fight, warrior: Warrior, question: Question) -> Iterator[Appraisal]:
    moves, needs = [], []
    for option in question.options:
        verb = option.verb
        if verb == "move":
            moves.append(option)
        elif option.intent is Intent.ATTACK or (verb == "throw" and _has_a_spare(warrior)):
            yield _attack(fight, warrior, question, option)
        elif option.intent is Intent.CLOSE:
            reason = "The range is wrong for the weapon in hand."
            yield Appraisal(option, _CLOSING, reason, option.target, immediate=True)
        elif verb == "ready-weapon" and _sidearm_in_time(fight, warrior, option):
            yield Appraisal(option, _SIDEARM, "A blade strikes thrice for each shot.", immediate=True)
        elif verb in PLOYS:
            yield from filter(None, [PLOYS[verb](fight, warrior, option)])
        elif option.intent in (Intent.READY, Intent.SUPPORT, Intent.HINDER) or verb == "intimidate":
            needs.append(option)
        elif verb == "delay":
            yield _delay(fight, warrior, option)
        elif verb == "ward-location" and _worth_warding(warrior, option):
            gain = FREE_GAIN if option.value.weapon.shield else _LAST_PARRY + 0.01
            yield Appraisal(option, gain, "It is free, and blows that land there are blocked.")
        elif verb == "assess-situation" and not fight.known_foes(warrior):
            yield Appraisal(option, FREE_GAIN, "It is free, and the enemy is out of sight.")
        elif option.id == "use-luck:action-point" and _worth_a_point(fight, warrior):
            yield Appraisal(option, FREE_GAIN, "One more point buys a blow that cannot be parried.")
    if needs:
        need = advice.suggest(fight, replace(question, options=(*needs, Option("dither", "", Intent.PASS))))
        urgency = _URGENCY.get(need.verb, _NECESSITY) if need.price == AP else FREE_GAIN
        at_once = need.intent is Intent.READY and (any(i.loading for i in held(warrior)) or not need.repeats)
        yield from (each._replace(immediate=at_once) for each in on_trust(need, urgency))
    yield from _advances(fight, warrior, moves)


def _has_a_spare(warrior: Warrior) -> bool:
    """Whether it could draw another blade after throwing the one in hand."""
    return any(not item.arms and not item.weapon.natural and not item.weapon.shoots for item in warrior.items)


def _sidearm_in_time(fight: Fight, warrior: Warrior, option: Option) -> bool:
    """Whether this draws a melee weapon in place of an empty bow, with the enemy a walk or two away."""
    how, item = option.value
    if how is not Readying.DRAW or option.intent is Intent.READY or item.weapon.shoots or item.weapon.shield:
        return False
    near = any(
        fight.gap(warrior, foe) <= _SIDEARM_WALKS * move_cells(fight, warrior)
        for foe in fight.known_foes(warrior)
    )
    return near and any(each.loading for each in held(warrior))


def _worth_warding(warrior: Warrior, option: Option) -> bool:
    """A shield always; otherwise the weapon, when no point will be left to parry with it."""
    return not warrior.ward and bool(option.value.weapon.shield or (warrior.engaged and warrior.points <= 1))


def _worth_a_point(fight: Fight, warrior: Warrior) -> bool:
    undefended = any(not has_point(foe) for foe in fight.opponents(warrior))
    return warrior.luck > 2 and undefended and not why_no_offence(fight, warrior)


def _delay(fight: Fight, warrior: Warrior, option: Option) -> Appraisal:
    if warrior.points == 1 and _blows_to_come(fight, warrior):
        reason = "A blow is coming, and without a point there is no parry."
        return Appraisal(option, _LAST_PARRY, reason, immediate=True)
    if not warrior.engaged and keeps_up_darkness(fight, warrior):
        return Appraisal(option, _CONCENTRATION, "Any other spell would end the Darkness.", immediate=True)
    if warrior.braced and charge_is_coming(fight, warrior):
        return Appraisal(option, _LAST_PARRY, "Stay braced, with a point in hand to meet the charge.")
    return Appraisal(option, IDLE, "Let the enemy come, with a point in hand to meet them.")


def _advances(fight: Fight, warrior: Warrior, moves: list[Option]) -> Iterator[Appraisal]:
    """Walks that end in reach, and so in a blow."""
    if not moves or _shoots(warrior) or why_no_offence(fight, warrior):
        return
    places = list(places_to_strike(fight, warrior, moves, warrior.reach.cells))
    seen = as_seen(fight, warrior) if places else fight
    walker = seen.fighters[warrior.id]
    for move, near in places:
        assert move.cell
        seen.place(walker, move.cell)
        walker.engaged, walker.points, walker.gait = {}, warrior.points - 1, Gait.WALK
        settle(seen)
        for foe in (seen.fighters[name] for name in near if name in walker.engaged):
            ways = melee_ways(seen, walker, foe)
            if ways and ways[0].aim is Aim.BODY:
                gain, odds = _blow_worth(seen, best_first(seen, walker, ways)[0].blow(seen, walker))
                if _kept_off(seen, foe, walker):
                    gain, odds = gain + _HOLDING_OFF, f"{odds} {foe.name} is held at weapon’s length."
                gain -= _POINT * max(0, _blows_to_come(seen, walker) - walker.points)
                yield Appraisal(move, gain, f"Step in and strike first: {odds}", foe.id, immediate=True)


def _effect(option: Option) -> Appraisal:
    pick: Pick | None = option.value
    gain = worth(pick) * _FAVOUR.get(pick.effect, 1) if pick else 0.0
    return Appraisal(option, gain, option.hint, immediate=True)


def _reactions(fight: Fight, question: Question) -> Iterator[Appraisal]:
    """One answer is favoured, and the others are there for a search to try."""
    best, reason = _better_than_suggested(question) or (advice.suggest(fight, question), "")
    yield Appraisal(best, _POINT, reason, immediate=True)
    for option in question.options:
        if option is not best:
            yield Appraisal(option, _POINT / 2, "", immediate=True)


def _better_than_suggested(question: Question) -> tuple[Option, str] | None:
    cause, wait = question.context, question.first(Intent.PASS)
    if isinstance(cause, Exchange):
        return _better_defense(question, cause)
    aimed_here = (
        isinstance(cause, Option) and cause.intent is Intent.ATTACK and cause.target == question.fighter
    )
    return (wait, "The point is better spent on a parry.") if aimed_here and wait else None


def _better_defense(question: Question, exchange: Exchange) -> tuple[Option, str] | None:
    paid = [option for option in question.options if option.price == AP]
    parry, dodge = (next((o for o in paid if o.verb == verb), None) for verb in ("parry", "evade"))
    if (
        parry
        and not (exchange.attack.succeeded or exchange.blow.missile)
        and parry.value.skill.chance() > 0.4
    ):
        return parry, "Parrying a miss wins a special effect more often than attacking does."
    if parry and dodge and exchange.attack.succeeded and parry.value.shortfall > 1 and not dodge.value.falls:
        return dodge, "A parry would stop none of it, and this fighter evades without falling."
    return None
