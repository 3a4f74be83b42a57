"""Mythras as a veteran plays it: special effects win fights, and action points buy special effects."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.core.questions import Intent, Option, Question, Role
from game.core.tactics import Appraisal, Measure, Tactics
from game.rules.common.tactics import IDLE, as_seen, on_trust, places_to_strike
from game.rules.mythras import advice
from game.rules.mythras.actions.deeds import Plan
from game.rules.mythras.arms import armed, held, melee_items, usable
from game.rules.mythras.blows import Aim, Blow, modifier_of
from game.rules.mythras.defenses import expected_parry
from game.rules.mythras.effects.worth import worth, wound_worth
from game.rules.mythras.engagement import held_off, settle
from game.rules.mythras.exchange import Exchange, Pick
from game.rules.mythras.forecasts import forecast
from game.rules.mythras.odds import blow_odds
from game.rules.mythras.prices import AP
from game.rules.mythras.skills import combat_skill, full_points, move_cells, why_no_offence
from game.rules.mythras.state import Fight, Gait, Trouble, Warrior
from game.rules.mythras.targets import Way, best_first, melee_ways
from game.rules.mythras.wounds import Wound, badly_placed, wound_at

_EFFECT = 0.3
_EFFECT_ON_THE_BEATEN = 0.55
"""One who is down or disarmed can be compelled to surrender."""
_CONCEDED = 0.15
_POINT = 0.06
_LAST_PARRY = 0.3
_SPARE_PARRY = 0.0
_CLOSING = 0.25
_HELD_OFF = 0.15
_HOLDING_OFF = 0.1
_NECESSITY = 0.45
_FREE = 2.0
_WALKS_IN_A_RUN = 3
_SHOT_CELLS = 12
_PARRY_MISSES = -9


class MythrasTactics(Tactics[Fight, Warrior]):
    def measure(self, battle: Fight, fighter: Warrior) -> Measure:
        walk, reach = move_cells(battle, fighter), fighter.reach.cells
        profile, shoots = fighter.profile, _shoots(fighter)
        return Measure(
            might=_might(battle, fighter),
            toughness=profile.base_hit_points + sum(map(fighter.armor, profile.full_hit_points)) / 4,
            fitness=_fitness(fighter),
            reach=reach,
            lunge=walk + reach,
            range=_SHOT_CELLS * shoots,
            haste=_WALKS_IN_A_RUN * walk + reach,
            poise=_poise(fighter),
        )

    def appraise(self, battle: Fight, question: Question) -> Iterable[Appraisal]:
        warrior = battle.fighters[question.fighter or ""]
        if question.role is Role.ACTION:
            return _actions(battle, warrior, question)
        if question.kind == "effect":
            return [_effect(option) for option in question.options]
        if question.kind == "defense":
            return _parrying_a_miss(battle, warrior, question)
        if question.kind == "interrupt" and question.context:
            return _interrupting(battle, warrior, question)
        if question.role is Role.FOLLOW_UP and question.kind != "destination":
            return [Appraisal(advice.suggest(battle, question), _NECESSITY, "")]
        return ()


def _shoots(warrior: Warrior) -> bool:
    return any(item.weapon.shoots and item.ammunition and not item.jammed for item in held(warrior))


def _might(fight: Fight, warrior: Warrior) -> float:
    blows = [(i.weapon, i.weapon.damage) for i in warrior.items if i.weapon.damage and not i.weapon.shield]
    weapon, damage = max(blows, key=lambda blow: blow[1].mean)
    chance = combat_skill(fight, warrior, weapon, ()).value / 100
    # Any weapon wins effects, so skill counts for more than the dice.
    heft = 4 + max(0.0, damage.mean + modifier_of(warrior).mean)
    return max(0.1, chance) * heft * max(1, full_points(fight, warrior))


def _fitness(warrior: Warrior) -> float:
    fitness = 0.85**warrior.bleeding * 0.6 ** len(warrior.useless) * 0.8 ** len(warrior.impalements)
    for name, lost in warrior.lost.items():
        serious = wound_at(warrior, name) >= Wound.SERIOUS
        fitness *= 0.5 if serious else 1 - 0.2 * lost / warrior.profile.full_hit_points[name]
    return fitness


def _poise(warrior: Warrior) -> float:
    poise = (
        0.6**warrior.prone
        * (1 if armed(warrior) else 0.7)
        * 0.85 ** (len(warrior.stunned) + len(warrior.holds))
    )
    for trouble, turns in warrior.troubles.items():
        poise *= (0.85 if trouble is Trouble.BLINDED else 0.93) ** turns
    return poise * (1 + 0.08 * (warrior.points + warrior.delaying))


def _blow_worth(fight: Fight, blow: Blow) -> tuple[float, str]:
    parry, foe = expected_parry(fight, blow), blow.target
    odds = blow_odds(fight, blow, parry)
    won = sum(count * chance for count, chance in odds.effects.items() if count > 0)
    lost = -sum(count * chance for count, chance in odds.effects.items() if count < 0)
    wounds = sum(wound_worth(foe, name, levels) for name, levels in odds.wounds.items())
    effect = _EFFECT_ON_THE_BEATEN if badly_placed(foe) or blow.missile else _EFFECT
    total = wounds + effect * won - _CONCEDED * lost * (not blow.missile) + _POINT * odds.hit * bool(parry)
    defence = "may parry" if parry else "cannot parry"
    share = 1 if blow.aim is Aim.BODY and not foe.steed else 0.3
    return total * share, f"{odds.hit:.0%} to hit, and {blow.defender.name} {defence}."


def _attack(fight: Fight, warrior: Warrior, option: Option) -> Appraisal:
    if isinstance(option.value, Plan):
        told = _blow_worth(fight, option.value.blow(fight, warrior))
    elif isinstance(option.value, list):
        way: Way = best_first(fight, warrior, option.value)[0]
        told = _blow_worth(fight, way.blow(fight, warrior))
    else:
        odds = forecast(fight, Question("action", warrior.side, warrior.id, ""), option)
        harm = odds.expected_damage if odds else 0.0
        told = min(1.0, harm / 12), f"It does {harm:.1f} damage on average."
    return Appraisal(
        option, told[0] * (1.5 if option.verb in ("sweep", "charge") else 1), told[1], option.target
    )


def _blows_to_come(fight: Fight, warrior: Warrior) -> int:
    """The points with which those around it could still attack it this round."""
    return sum(
        foe.points
        for foe in fight.opponents(warrior)
        if not why_no_offence(fight, foe)
        and not all(held_off(fight, foe, item.weapon, warrior) for item in melee_items(foe))
    )


def _actions(fight: Fight, warrior: Warrior, question: Question) -> Iterator[Appraisal]:
    moves = []
    for option in question.options:
        if option.verb == "move":
            moves.append(option)
        elif option.intent is Intent.ATTACK:
            yield _attack(fight, warrior, option)
        elif option.intent is Intent.CLOSE:
            yield Appraisal(option, _CLOSING, "The range is wrong for the weapon in hand.", option.target)
        elif option.verb == "delay":
            yield _delay(fight, warrior, option)
        elif option.verb == "ward-location" and _worth_warding(warrior, option):
            yield Appraisal(option, _FREE, "It is free, and blows that land there are blocked.")
        elif option.verb == "assess-situation" and not fight.known_foes(warrior):
            yield Appraisal(option, _FREE, "It is free, and the enemy is out of sight.")
        elif option.verb == "use-luck" and _worth_a_point(fight, warrior):
            yield Appraisal(option, _FREE, "One more point buys a blow that cannot be parried.")
    if question.kind == "action":
        needs = tuple(
            o
            for o in question.options
            if o.intent in (Intent.READY, Intent.SUPPORT, Intent.HINDER) or o.verb == "intimidate"
        )
        if needs:
            yield from _necessities(fight, warrior, question, needs)
        yield from _advances(fight, warrior, moves)


def _necessities(
    fight: Fight, warrior: Warrior, question: Question, needs: tuple[Option, ...]
) -> Iterator[Appraisal]:
    nothing = Option("dither", "", Intent.PASS)
    option = advice.suggest(fight, Question("action", question.side, question.fighter, "", (*needs, nothing)))
    yield from on_trust(option, _NECESSITY if option.cost == AP else _FREE)


def _worth_warding(warrior: Warrior, option: Option) -> bool:
    """A shield always; otherwise the weapon, when no point is left to parry with it."""
    if warrior.ward:
        return False
    item = option.value
    return bool(item.weapon.shield or (warrior.engaged and warrior.points <= 1 and usable(warrior, item)))


def _worth_a_point(fight: Fight, warrior: Warrior) -> bool:
    open_foes = [foe for foe in fight.opponents(warrior) if not foe.points and not foe.delaying]
    return warrior.luck > 2 and bool(open_foes) and not why_no_offence(fight, warrior)


def _delay(fight: Fight, warrior: Warrior, option: Option) -> Appraisal:
    coming = _blows_to_come(fight, warrior)
    if coming < warrior.points:
        return Appraisal(option, IDLE, "Let the enemy come, with a point in hand to meet them.")
    kept = _LAST_PARRY if warrior.points == 1 else _SPARE_PARRY
    return Appraisal(option, kept, "A blow is coming, and without a point there is no parry.")


def _advances(fight: Fight, warrior: Warrior, moves: list[Option]) -> Iterator[Appraisal]:
    """Walks that end in reach, and so in a blow."""
    places = list(places_to_strike(fight, warrior, moves, warrior.reach.cells))
    if not places or _shoots(warrior) or why_no_offence(fight, warrior):
        return
    seen = as_seen(fight, warrior)
    walker = seen.fighters[warrior.id]
    walker.points, walker.gait = walker.points - 1, Gait.WALK
    for move, near in places:
        assert move.cell
        seen.place(walker, move.cell)
        walker.engaged = {}
        settle(seen)
        for foe in (seen.fighters[name] for name in near if name in walker.engaged):
            ways = melee_ways(seen, walker, foe)
            if ways and ways[0].aim is Aim.BODY:
                gain, odds = _blow_worth(seen, best_first(seen, walker, ways)[0].blow(seen, walker))
                if all(held_off(seen, foe, item.weapon, walker) for item in melee_items(foe)):
                    gain, odds = gain + _HOLDING_OFF, f"{odds} {foe.name} is held at weapon’s length."
                gain -= _POINT * max(0, _blows_to_come(seen, walker) - walker.points)
                yield Appraisal(move, gain, f"Step in and strike first: {odds}", foe.id)


def _effect(option: Option) -> Appraisal:
    pick: Pick | None = option.value
    return Appraisal(option, worth(pick) if pick else 0.0, option.hint)


def _parrying_a_miss(fight: Fight, warrior: Warrior, question: Question) -> Iterator[Appraisal]:
    """A parry against a miss wins an effect more often than an attack does."""
    exchange: Exchange = question.context
    parry = next((option for option in question.options if option.verb == "parry"), None)
    if parry and parry.cost == AP and not exchange.attack.succeeded and not exchange.blow.missile:
        spare = warrior.points + warrior.delaying - _blows_to_come(fight, warrior)
        if spare > _PARRY_MISSES and parry.value.skill.chance() > 0.4:
            yield Appraisal(
                parry, _EFFECT * parry.value.skill.chance(), "Parrying a miss wins a special effect."
            )


def _interrupting(fight: Fight, warrior: Warrior, question: Question) -> Iterator[Appraisal]:
    declared: Option = question.context
    wait = question.first(Intent.PASS)
    if wait and declared.intent is Intent.ATTACK and declared.target == warrior.id:
        yield Appraisal(wait, _EFFECT, "The point is better spent on a parry.")
