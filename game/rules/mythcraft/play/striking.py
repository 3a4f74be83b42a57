"""Rolling an attack: the d20, the target's dodge, the damage and whatever a hit inflicts."""

from __future__ import annotations

from game.core.events import Kind, Result, Rolled
from game.core.questions import Flow, Intent, Option, Role, ask, roll_formula, worded
from game.rules.common.movement import face
from game.rules.mythcraft.content import Strike
from game.rules.mythcraft.play import action_points
from game.rules.mythcraft.play.attack_roll import DODGE_APC, DODGE_BONUS, Attack, Grade, aim, unaimed
from game.rules.mythcraft.play.conditions import impose
from game.rules.mythcraft.play.damage import wound
from game.rules.mythcraft.state import Battle, Fighter


def strike_at(battle: Battle, attacker: Fighter, strike: Strike, target: Fighter) -> Flow[bool]:
    """Make an attack that has been paid for. Returns whether it hit."""
    attack = aim(battle, attacker, strike, target)
    battle.reveal(attacker, "It attacks")
    face(battle, attacker, target)
    return (yield from _resolve(battle, attacker, strike, attack, target))


def befall(battle: Battle, strike: Strike, target: Fighter) -> Flow[bool]:
    """Make the attack of a trap or a hazard. Returns whether it hit."""
    battle.reveal(target, f"{strike.name} gives it away")
    return (yield from _resolve(battle, None, strike, unaimed(strike, target), target))


def _resolve(
    battle: Battle, attacker: Fighter | None, strike: Strike, attack: Attack, target: Fighter
) -> Flow[bool]:
    natural, sum_ = yield from attack.throw.roll(f"{strike.name} against {target.name}", attacker)
    grade = attack.grade(natural)
    _announce(battle, attacker, strike, attack, target, natural, sum_)
    if grade is Grade.MISS or (grade is Grade.DODGEABLE and (yield from _dodges(battle, attack, target))):
        return False
    if attack.damage:
        yield from _deal_damage(battle, attacker, strike, attack, target, grade)
    if strike.inflicts:
        impose(battle, target, strike.inflicts, attacker)
    return True


def _announce(
    battle: Battle,
    attacker: Fighter | None,
    strike: Strike,
    attack: Attack,
    target: Fighter,
    natural: int,
    sum_: str,
) -> None:
    result, verdict, callout = {
        Grade.MISS: (Result.FUMBLE if natural == 1 else Result.FAILURE, "misses", "Miss"),
        Grade.CRITICAL: (Result.CRITICAL, "critically hits", "Critical"),
    }.get(attack.grade(natural), (Result.SUCCESS, "hits", ""))
    if attacker is None:
        kind, text = Kind.EFFECT, f"{strike.name} {verdict} {target.name}"
        callout = callout or strike.name
    else:
        kind = Kind.CAST if strike.magic else Kind.SHOOT if strike.range else Kind.STRIKE
        text = f"{attacker.name} {verdict} {target.name} ({strike.name.lower()})"
    note = {1: "; a natural 1 always misses", 20: "; a natural 20 always hits"}.get(natural, "")
    rolled = Rolled(natural, 20, result, attack.hit_chance)
    detail = f"{sum_} against {attack.defence}{note}"
    battle.tell(kind, text, detail, attacker, target, roll=rolled, callout=callout)


def _dodges(battle: Battle, attack: Attack, target: Fighter) -> Flow[bool]:
    options = [
        Option(
            "dodge",
            "Dodge",
            Intent.DEFEND,
            price=worded(action_points.cost(target, DODGE_APC)),
            hint=f"+{DODGE_BONUS} to your defence turns this hit into a miss.",
        ),
        Option(
            "take-the-hit",
            "Take the hit",
            Intent.PASS,
            hint=f"Suffer {attack.damage} and keep your {target.points} reactive AP.",
        ),
    ]
    choice = yield from ask("dodge", target, f"{target.name} is barely hit. Dodge?", options, Role.REACTION)
    if choice.intent is Intent.PASS:
        return False
    action_points.spend(target, DODGE_APC)
    detail = f"{DODGE_APC} reactive AP raises its defence to {attack.target_number + DODGE_BONUS}"
    battle.tell(Kind.DODGE, f"{target.name} dodges", detail, target, callout="Dodged")
    return True


def _deal_damage(
    battle: Battle,
    attacker: Fighter | None,
    strike: Strike,
    attack: Attack,
    target: Fighter,
    grade: Grade,
) -> Flow[None]:
    dice = attack.dice(grade)
    rolled = yield from roll_formula(dice, f"{strike.name} damage", attacker)
    how = attack.damage_sources or str(dice)
    if grade is Grade.CRITICAL:
        luck = f" +{attack.luck} LUCK" if attack.luck else ""
        how = (
            f"the most of {how} is {dice.bonus - attack.luck}, +{rolled - dice.bonus} on the dice again{luck}"
        )
    reduced = f", less DR {attack.reduction}" if attack.reduction else ""
    wound(
        battle, target, attack.dealt(rolled), f"{how} = {rolled} {strike.type or 'damage'}{reduced}", attacker
    )
