"""What the veteran expects of a blow, and of a charge that may be met by one."""

from __future__ import annotations

from game.core.questions import Habit, Option
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.odds.attack import blow_odds
from game.rules.mythras.odds.charge import chance_to_be_stopped
from game.rules.mythras.odds.defense import UNGUARDED, Guard, guard_by, meets_charge
from game.rules.mythras.odds.wounds import hit_worth, wound_worth
from game.rules.mythras.play.action_points import why_no_offence
from game.rules.mythras.play.actions.attack import ATTACK, SWEEP, THROW
from game.rules.mythras.play.actions.charge import CHARGE, charge_blow, clash_of
from game.rules.mythras.play.actions.trample import TRAMPLE, trampling_blow
from game.rules.mythras.play.engagement import held_off
from game.rules.mythras.play.melee import Aim, Blow
from game.rules.mythras.play.targets import best_first
from game.rules.mythras.play.weapons import melee_items
from game.rules.mythras.play.wounds import badly_placed
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter

POINT = 0.04
_EFFECT = 0.3
_DECISIVE_EFFECT, _DROPPING = 0.6, 0.75
"""One against a foe who could be compelled to surrender, and one won by a shot that wounds."""
_CONCEDED_EFFECT = 0.25
_A_FRIEND = 1.5
"""How much worse it is to hit a friend than it is good to hit a foe."""


def blow_of(battle: Battle, fighter: Fighter, option: Option) -> Blow | None:
    """The blow that an attack would be, as from where the fighter stands. Spells and breath are none."""
    if CHARGE.matches(option):
        return charge_blow(battle, fighter, option)
    if TRAMPLE.matches(option):
        return trampling_blow(battle, battle.fighters[option.payload.id], battle.target_of(option))
    if ATTACK.matches(option) or SWEEP.matches(option) or THROW.matches(option):
        return best_first(battle, fighter, option.payload)[0].blow(battle, fighter)
    return None


def blow_worth(battle: Battle, blow: Blow, guard: Guard | None = None) -> tuple[float, str]:
    """Against this guard, or else the one that a veteran would put up."""
    guard, foe = guard or guard_by(Habit.APPRAISED, battle, blow), blow.target
    parry, odds = guard.parry, blow_odds(battle, blow, guard)
    won = sum(count * chance for count, chance in odds.effects.items() if count > 0)
    lost = 0 if blow.missile else -sum(count * chance for count, chance in odds.effects.items() if count < 0)
    wounds = sum(wound_worth(foe, name, levels) for name, levels in odds.wounds.items())
    effect = _DECISIVE_EFFECT if badly_placed(foe) else _EFFECT
    if blow.missile and odds.hit:
        effect = max(effect, _DROPPING * odds.hurt / odds.hit)
    total = wounds + effect * won - _CONCEDED_EFFECT * lost + POINT * odds.hit * bool(parry)
    share = 0.3 if foe.steed else 1 if blow.aim is Aim.BODY else 0.8
    reason = f"{odds.hit:.0%} to hit, and {blow.defender.name} {'may' if parry else 'cannot'} parry."
    return max(0.03, total) * share + _astray(battle, blow), reason


def _astray(battle: Battle, blow: Blow) -> float:
    """What a shot into a crowd does to the bystanders, which is a loss where they are friends."""
    harm = sum(
        hit_worth(battle, blow.astray(battle, each))
        * (1 if battle.hostile(blow.attacker, each) else -_A_FRIEND)
        for each in blow.bystanders
    )
    return harm and blow.chance_astray * harm / len(blow.bystanders)


def charge_worth(battle: Battle, charge: Blow, stake: float) -> tuple[float, str]:
    """Less the counterattack, if one will meet it. `stake` is how many of that foe the charger is worth."""
    clash = clash_of(battle, charge)
    if clash is None or not meets_charge(clash):
        return blow_worth(battle, charge)
    gain, reason = blow_worth(battle, charge, UNGUARDED)
    loss, _ = blow_worth(battle, clash.counter, UNGUARDED)
    risk = f"The {clash.counter.item.name} will meet the charge, but the trade is a good one."
    return min(1.0, gain) * (1 - chance_to_be_stopped(battle, clash)) - stake * loss, f"{reason} {risk}"


def blows_to_come(battle: Battle, fighter: Fighter) -> int:
    """The points with which those around it could still attack it this round."""
    return sum(
        foe.points
        for foe in battle.opponents(fighter)
        if not why_no_offence(battle, foe) and not kept_off(battle, foe, fighter)
    )


def kept_off(battle: Battle, fighter: Fighter, foe: Fighter) -> bool:
    return all(held_off(battle, fighter, item.weapon, foe) for item in melee_items(fighter))


def doomed(battle: Battle, fighter: Fighter) -> bool:
    """Whether a blow that has yet to tell has already put it out."""
    return any(each.victim == fighter.id and each.status for each in (*battle.postponed, *battle.last_acts))


def can_wait(fighter: Fighter) -> bool:
    """Whether it is dying on its feet, or too stunned to strike for longer than its next turn."""
    dazed = (
        turns > 1 and fighter.body.locations[name].limb in (Limb.HEAD, Limb.TORSO)
        for name, turns in fighter.injuries.stunned.items()
    )
    return fighter.injuries.dies_in is not None or any(dazed)
