"""MythCraft as a veteran plays it: the most harm for the points, from a flank, and the rest banked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.core.map.grid import Cell
from game.core.questions import Option, Question
from game.core.ruleset import Tactics
from game.core.tactics import Appraisal, Measure
from game.rules.common.tactics import (
    IDLE,
    after_moving,
    among,
    as_seen,
    on_trust,
    out_of_the_melee,
    places_to_strike,
)
from game.rules.mythcraft.content import Condition, Weapon
from game.rules.mythcraft.play.abilities import RAGE, SET_TRAP, SUMMON, VANISH
from game.rules.mythcraft.play.action_points import (
    allowance,
    bank_limit,
    next_turn_points,
    price_of,
    weapon_apc,
)
from game.rules.mythcraft.play.attack import ATTACK, attack_price
from game.rules.mythcraft.play.attack_roll import aim
from game.rules.mythcraft.play.defense import DEFEND
from game.rules.mythcraft.play.movement import MOVE_APC, SLIP_TO, speed
from game.rules.mythcraft.play.reach import reaches, wields
from game.rules.mythcraft.play.turns import END_TURN
from game.rules.mythcraft.play.unseen import SEARCH, clues
from game.rules.mythcraft.state import Battle, Fighter
from game.rules.mythcraft.tactics.rescue import rescues
from game.rules.mythcraft.tactics.suggestions import suggest

_GIFT = 0.6
_NEXT_TURN = 0.12
"""What a blow that must wait for the next turn counts for."""
_BANKED = 0.8
"""What a point kept for the next turn counts for, beside one spent now."""
_BIDING = 0.03
"""Enough to outbid a walk toward the enemy, but no errand."""
_SPEND_ON_DEFENCE = "These points cannot be banked, so spend them on defence."


def measure(battle: Battle, fighter: Fighter) -> Measure:
    weapon = fighter.profile.weapons[0]
    blows = allowance(fighter) / price_of(fighter, weapon_apc(fighter, weapon)).amount
    return Measure(
        might=max(1.0, weapon.damage.mean + fighter.score(weapon.attribute)) * blows,
        toughness=fighter.most_hp,
        fitness=fighter.hp / fighter.most_hp,
        reach=weapon.reach,
        lunge=speed(battle, fighter) + weapon.reach,
        range=weapon.range,
        poise=0.85 ** (fighter.has(Condition.PRONE) + fighter.has(Condition.BLINDED)),
        striker=not fighter.monster and bool(fighter.profile.sneak or (weapon.range and not weapon.magic)),
    )


def appraise(battle: Battle, question: Question) -> Iterable[Appraisal]:
    if SLIP_TO.matches(question):
        return [Appraisal(suggest(battle, question), _GIFT, "Out of reach, yet near enough to strike.")]
    return _actions(battle, battle.fighters[str(question.fighter)], question) if question.turn else ()


def traps(battle: Battle, side: str) -> Iterable[Cell]:
    return [trap.cell for trap in battle.traps if trap.side == side and not trap.found]


def _blows_worth(
    battle: Battle, fighter: Fighter, weapon: Weapon, foe: Fighter, left: int
) -> tuple[float, float]:
    """What the rest of the turn's points would take off the foe, and the chance that each blow lands."""
    chances = aim(battle, fighter, weapon, foe).chances
    share = sum(chance * min(1.0, amount / foe.hp) for amount, chance in chances.dealt.items())
    price = attack_price(fighter, weapon).amount
    blows, spare = divmod(left + fighter.special_points, price)
    banked = _BANKED * min(spare, bank_limit(fighter)) / price
    return (share * (blows + banked) if blows else share * _NEXT_TURN), chances.lands


def _actions(battle: Battle, fighter: Fighter, question: Question) -> Iterator[Appraisal]:
    moves = [option for option in question.options if option.routes]
    others = [option for option in question.options if not option.routes]
    for attack in ATTACK.among(others):
        foe = battle.fighters[str(attack.target)]
        gain, lands = _blows_worth(battle, fighter, attack.payload, foe, fighter.points)
        reason = f"{lands:.0%} to hit {foe.name}, who has {foe.hp} hit points left."
        yield Appraisal(attack, gain, reason, foe.id, immediate=True)
    suggestion = suggest(battle, among(question, others))
    if SET_TRAP.matches(suggestion):
        if _can_spare(fighter, suggestion):
            yield Appraisal(suggestion, _GIFT, suggestion.hint)
    elif SEARCH.matches(suggestion) and not clues(battle, fighter):
        yield Appraisal(suggestion, IDLE, "No foe is in sight, and these points cannot be banked.")
    elif any(action.matches(suggestion) for action in (SEARCH, VANISH, RAGE, SUMMON)):
        yield Appraisal(suggestion, _GIFT, suggestion.hint)
    elif DEFEND.matches(suggestion):
        yield Appraisal(suggestion, IDLE, _SPEND_ON_DEFENCE)
    else:
        yield from on_trust(suggestion, _GIFT)
    yield from rescues(battle, fighter, others, moves)
    yield from _biding(battle, fighter, others)
    yield from _manoeuvres(battle, fighter, moves)


def _manoeuvres(battle: Battle, fighter: Fighter, moves: list[Option]) -> Iterator[Appraisal]:
    """Moves to a better place to strike from: a flank, high ground, or for an archer out of the melee."""
    weapon, left = fighter.profile.weapons[0], fighter.points - price_of(fighter, MOVE_APC).amount
    if left + fighter.special_points < attack_price(fighter, weapon).amount:
        return
    if weapon.range:
        moves = out_of_the_melee(battle, fighter, battle.targets(fighter), moves)
    places = list(places_to_strike(battle, fighter, moves, weapon.range or weapon.reach))
    if not places:
        return
    seen = as_seen(battle, fighter)
    mover = seen.fighters[fighter.id]
    for move, near in places:
        assert move.cell
        seen.place(mover, move.cell)
        for foe in (seen.fighters[name] for name in near):
            if wields(mover, weapon) and reaches(seen, mover, weapon, seen.cells(foe)):
                gain, lands = _blows_worth(seen, mover, weapon, foe, left)
                gain = after_moving(gain, provokes=bool(move.provokes))
                yield Appraisal(move, gain, f"From there it is {lands:.0%} to hit {foe.name}.", foe.id)


def _striking_distance(battle: Battle, fighter: Fighter, budget: int) -> int:
    """From how far so many points take it to a foe and pay for a blow; 0 if they pay for none."""
    spare = budget - attack_price(fighter, fighter.weapon).amount
    return spare * speed(battle, fighter) + fighter.weapon.reach if spare >= 0 else 0


def _biding(battle: Battle, fighter: Fighter, options: list[Option]) -> Iterator[Appraisal]:
    """Walking up to a foe without a blow hands it the first one, so stop once the next turn will do."""
    nearest = min((battle.gap(fighter, foe) for foe in battle.targets(fighter)), default=0)
    now = _striking_distance(battle, fighter, fighter.points + fighter.special_points)
    soon = _striking_distance(battle, fighter, next_turn_points(fighter))
    if now < nearest <= soon and not fighter.weapon.range:
        worth, reason = _BIDING, "No blow can be struck this turn, so bank the points and strike first next."
    else:
        worth, reason = IDLE - 0.01, "Points held back can Dodge, and then be banked."
    yield Appraisal(END_TURN.among(options)[0], worth, reason)
    for defend in DEFEND.among(options):
        if nearest and _can_spare(fighter, defend):
            yield Appraisal(defend, worth + 0.005, _SPEND_ON_DEFENCE)


def _can_spare(fighter: Fighter, option: Option) -> bool:
    return fighter.points - option.price.amount >= bank_limit(fighter)


TACTICS = Tactics(suggest=suggest, measure=measure, appraise=appraise, traps=traps)
