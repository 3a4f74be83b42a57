"""What the veteran expects of a blow, and of a charge that may be met by one."""

from __future__ import annotations

from game.core.questions import Habit
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.odds.attack import blow_odds
from game.rules.mythras.odds.charge import chance_to_be_stopped
from game.rules.mythras.odds.defense import UNGUARDED, Guard, guard_by, meets_charge
from game.rules.mythras.odds.wounds import wound_worth
from game.rules.mythras.play.actions.charge import clash_of
from game.rules.mythras.play.melee import Aim, Blow
from game.rules.mythras.play.wounds import badly_placed
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter

POINT = 0.04
_EFFECT = 0.3
_DECISIVE_EFFECT, _DROPPING = 0.6, 0.75
"""One against a foe who could be compelled to surrender, and one won by a shot that wounds."""
_CONCEDED_EFFECT = 0.25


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
    return max(0.03, total) * share, reason


def charge_worth(battle: Battle, charge: Blow, stake: float) -> tuple[float, str]:
    """Less the counterattack, if one will meet it. `stake` is how many of that foe the charger is worth."""
    clash = clash_of(battle, charge)
    if clash is None or not meets_charge(clash):
        return blow_worth(battle, charge)
    gain, reason = blow_worth(battle, charge, UNGUARDED)
    loss, _ = blow_worth(battle, clash.counter, UNGUARDED)
    risk = f"The {clash.counter.item.name} will meet the charge, but the trade is a good one."
    return min(1.0, gain) * (1 - chance_to_be_stopped(battle, clash)) - stake * loss, f"{reason} {risk}"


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
