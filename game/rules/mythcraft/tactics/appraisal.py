"""MythCraft as a veteran plays it: the most harm for the points, from a flank, and the rest banked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.core.map.grid import Cell
from game.core.questions import Option, Question, Role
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
from game.rules.mythcraft.odds import odds
from game.rules.mythcraft.play import action_points as points
from game.rules.mythcraft.play import reach as position
from game.rules.mythcraft.play.abilities import ability_of
from game.rules.mythcraft.play.attack import attack_price, weapons_in_reach
from game.rules.mythcraft.play.attack_roll import aim
from game.rules.mythcraft.play.manoeuvres import DEFEND_APC
from game.rules.mythcraft.play.movement import MOVE_APC, speed
from game.rules.mythcraft.play.unseen import clues
from game.rules.mythcraft.state import Battle, Fighter
from game.rules.mythcraft.tactics import suggestions

_GIFT = 0.6
_NEXT_TURN = 0.12
"""What a blow that must wait for the next turn counts for."""
_BANKED = 0.8
"""What a point kept for the next turn counts for, beside one spent now."""
_BIDING = 0.03
"""Enough to outbid a walk toward the enemy, but no errand."""


class MythCraftTactics:
    def measure(self, battle: Battle, fighter: Fighter) -> Measure:
        weapon = fighter.profile.weapons[0]
        blows = points.allowance(fighter) / points.price(fighter, points.weapon_apc(fighter, weapon))
        return Measure(
            might=max(1.0, weapon.damage.mean + fighter.score(weapon.attribute)) * blows,
            toughness=fighter.most_hp,
            fitness=fighter.hp / fighter.most_hp,
            reach=weapon.reach,
            lunge=speed(battle, fighter) + weapon.reach,
            range=weapon.range,
            poise=0.85 ** (fighter.has(Condition.PRONE) + fighter.has(Condition.BLINDED)),
        )

    def appraise(self, battle: Battle, question: Question) -> Iterable[Appraisal]:
        if question.kind == "slip":
            return [
                Appraisal(
                    suggestions.suggest(battle, question), _GIFT, "Out of reach, yet near enough to strike."
                )
            ]
        if question.role is not Role.ACTION:
            return ()
        return _actions(battle, battle.fighters[question.fighter or ""], question)

    def traps(self, battle: Battle, side: str) -> Iterable[Cell]:
        return [trap.cell for trap in battle.traps if trap.side == side and not trap.found]


def _blows_worth(
    battle: Battle, fighter: Fighter, weapon: Weapon, foe: Fighter, left: int
) -> tuple[float, float]:
    """What the rest of the turn's points would take off the foe, and the chance that each blow lands."""
    chances = odds(aim(battle, fighter, weapon, foe))
    share = sum(chance * min(1.0, amount / foe.hp) for amount, chance in chances.dealt.items())
    price = attack_price(fighter, weapon)
    blows, spare = divmod(left + fighter.special, price)
    banked = _BANKED * min(spare, points.bank_limit(fighter)) / price
    return (share * (blows + banked) if blows else share * _NEXT_TURN), chances.lands


def _actions(battle: Battle, fighter: Fighter, question: Question) -> Iterator[Appraisal]:
    moves, others = [], []
    for option in question.options:
        if option.verb in ("move", "step"):
            moves.append(option)
        elif option.verb == "attack":
            foe = battle.fighters[option.target or ""]
            gain, lands = _blows_worth(battle, fighter, option.value.strike, foe, fighter.points)
            yield Appraisal(
                option, gain, f"{lands:.0%} to hit {foe.name}, who has {foe.hp} HP left.", foe.id, True
            )
        if option.verb not in ("move", "step"):
            others.append(option)
    suggestion = suggestions.suggest(battle, among(question, others))
    if suggestion.verb == "set-trap":
        if _can_spare(fighter, ability_of(suggestion).apc):
            yield Appraisal(suggestion, _GIFT, suggestion.hint)
    elif suggestion.verb == "search" and not clues(battle, fighter):
        yield Appraisal(suggestion, IDLE, "No foe is in sight, and these points cannot be banked.")
    elif suggestion.verb in ("search", "vanish", "rage", "summon"):
        yield Appraisal(suggestion, _GIFT, suggestion.hint)
    elif suggestion.verb == "defend":
        yield Appraisal(suggestion, IDLE, "These points cannot be banked, so spend them on defence.")
    else:
        yield from on_trust(suggestion, _GIFT)
    yield from _biding(battle, fighter, question)
    yield from _manoeuvres(battle, fighter, moves)


def _manoeuvres(battle: Battle, fighter: Fighter, moves: list[Option]) -> Iterator[Appraisal]:
    """Moves to a better place to strike from: a flank, high ground, or for an archer out of the melee."""
    weapon, left = fighter.profile.weapons[0], fighter.points - points.price(fighter, MOVE_APC)
    if weapon.range:
        moves = out_of_the_melee(battle, fighter, battle.targets(fighter), moves)
    places = list(places_to_strike(battle, fighter, moves, weapon.range or weapon.reach))
    if not places:
        return
    in_reach = any(weapons_in_reach(battle, fighter, foe) for foe in battle.targets(fighter))
    if in_reach and left + fighter.special < attack_price(fighter, weapon):
        return
    seen = as_seen(battle, fighter)
    mover = seen.fighters[fighter.id]
    for move, near in places:
        assert move.cell
        seen.place(mover, move.cell)
        for foe in (seen.fighters[name] for name in near):
            if position.wields(mover, weapon) and position.reaches(seen, mover, weapon, seen.cells(foe)):
                gain, lands = _blows_worth(seen, mover, weapon, foe, left)
                gain = after_moving(gain, provokes="may attack" in move.hint)
                if left + fighter.special >= attack_price(fighter, weapon):
                    yield Appraisal(move, gain, f"From there it is {lands:.0%} to hit {foe.name}.", foe.id)


def _striking_distance(battle: Battle, fighter: Fighter, budget: int) -> int:
    """From how far so many points take it to a foe and pay for a blow; 0 if they pay for none."""
    spare = budget - attack_price(fighter, fighter.weapon)
    return spare * speed(battle, fighter) + fighter.weapon.reach if spare >= 0 else 0


def _biding(battle: Battle, fighter: Fighter, question: Question) -> Iterator[Appraisal]:
    """Walking up to a foe without a blow hands it the first one, so stop once the next turn will do."""
    nearest = min((battle.gap(fighter, foe) for foe in battle.targets(fighter)), default=0)
    now = _striking_distance(battle, fighter, fighter.points + fighter.special)
    soon = _striking_distance(battle, fighter, points.next_turn_points(fighter))
    if now < nearest <= soon and not fighter.weapon.range:
        worth, reason = _BIDING, "No blow can be struck this turn, so bank the points and strike first next."
    else:
        worth, reason = IDLE - 0.01, "Points held back can Dodge, and then be banked."
    yield Appraisal(question.option("end-turn"), worth, reason)
    defend = next((option for option in question.options if option.verb == "defend"), None)
    if defend and nearest and _can_spare(fighter, DEFEND_APC):
        yield Appraisal(defend, worth + 0.005, "These points cannot be banked, so spend them on defence.")


def _can_spare(fighter: Fighter, apc: int) -> bool:
    return fighter.points - points.price(fighter, apc) >= points.bank_limit(fighter)
