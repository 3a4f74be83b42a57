"""A blow's odds in words: what they assume of the defender, the other case, and what else bears on it."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.display.forecast import Chance, Forecast
from game.core.display.view import Tone
from game.core.questions import Habit
from game.rules.common.wording import counted
from game.rules.mythras.odds.attack import BlowOdds, blow_odds
from game.rules.mythras.odds.defense import UNGUARDED, Guard, always, expected_guard
from game.rules.mythras.play.action_points import can_contest, can_react, has_point
from game.rules.mythras.play.damage import damage_odds, stops
from game.rules.mythras.play.defense import DEFEND, evasion, parries
from game.rules.mythras.play.engagement import held_off, levels_above
from game.rules.mythras.play.luck import can_call_on_luck
from game.rules.mythras.play.melee import Aim, Blow
from game.rules.mythras.play.venom import chance_to_envenom, venom_in
from game.rules.mythras.play.weapons import longest_item, warded
from game.rules.mythras.play.wounds import Wound
from game.rules.mythras.state.battle import Battle


def blow_forecast(
    battle: Battle, blow: Blow, title: str, *notes: str, guard: Guard | None = None
) -> Forecast:
    """Against this guard, or else the one that is expected."""
    guard = guard or expected_guard(battle, blow)
    odds, parry = blow_odds(battle, blow, guard), guard.parry
    covered = (*blow.obstacle.locations, *warded(battle, blow.target)[0])
    hurt = Chance("hurt", "to hurt", odds.hurt, "before effects")
    misleads = blow.aim is Aim.BODY and (covered or odds.evaded or not odds.hurt)
    serious = odds.wound(Wound.SERIOUS, Wound.MAJOR)
    return Forecast(
        title=title or f"Attack {blow.target.name}",
        weapon=blow.item.weapon.name,
        headline=Chance("hit", "to hit", odds.hit, str(blow.skill)),
        lead=hurt if misleads else None,
        target=blow.target.id,
        assumes=_assumption(battle, blow, guard),
        outcomes=(
            Chance(
                "clean-hit",
                "Clean hit",
                odds.clean,
                "may strike cover" if covered else "full damage",
                Tone.GOOD,
            ),
            Chance(
                "parried", "Parried", odds.parried, f"stops {stops(parry.shortfall)}" if parry else "no parry"
            ),
            Chance("evaded", "Evaded", odds.evaded, "no damage"),
            Chance("miss", "Miss", 1 - odds.hit, "no damage", Tone.BAD),
        ),
        chances=(
            *(
                []
                if misleads or blow.aim is not Aim.BODY
                else [Chance("hurt", "Hurt", odds.hurt, tone=Tone.GOOD)]
            ),
            Chance("win-effects", "Win effects", odds.wins_effects, tone=Tone.GOOD),
            Chance("concede-effects", "Concede effects", odds.concedes_effects, tone=Tone.BAD),
            Chance("serious-wound", "Serious wound", serious, "or worse, before effects", Tone.GOOD),
            *_venom(battle, blow, odds),
        ),
        otherwise=tuple(_other_cases(battle, blow, guard, odds)),
        damage=damage_odds(blow) if blow.aim is not Aim.HOLD else {},
        damage_label=f"{blow.total}{', halved' * len(blow.halved)} · {blow.item.name}, {blow.size}",
        expected_damage=odds.expected,
        covered=covered,
        notes=(*_notes(battle, blow), *notes),
    )


def _venom(battle: Battle, blow: Blow, odds: BlowOdds) -> Iterator[Chance]:
    if blow.aim is Aim.BODY and (venom := venom_in(blow)):
        chance = odds.hurt * chance_to_envenom(battle, blow, venom)
        yield Chance("poisoned", "Poisoned", chance, "before effects", Tone.GOOD)


def _assumption(battle: Battle, blow: Blow, guard: Guard) -> str:
    name, policy = blow.defender.name, guard.policy
    if policy.dodge:
        return f"{name} is expected to evade a hit{', given a fair chance' * policy.falls}: {policy.dodge}."
    if guard.parry and guard.parry.item:
        what, chance = "hit or miss" if policy.parries_misses else "a hit", guard.parry.skill.chance()
        return f"{name} is expected to parry {what}: {chance:.0%} with the {guard.parry.item.name}."
    if not can_react(blow.defender):
        return f"{name} cannot defend."
    if not has_point(blow.defender):
        return f"{name} has no action points, and cannot parry."
    if battle.habit(blow.defender, DEFEND.kind) is Habit.NEVER:
        return f"{name} has orders not to defend."
    if evasion(battle, blow):
        return f"{name} cannot parry this, and is not expected to fall prone to evade it."
    return f"{name} can neither parry nor evade this."


def _other_cases(battle: Battle, blow: Blow, guard: Guard, odds: BlowOdds) -> Iterator[Chance]:
    """The chance to hurt with the defence that is not expected, and the price of a miss that is parried."""
    if not can_contest(blow.defender):
        return
    at_body, sure = blow.aim is Aim.BODY, guard is not UNGUARDED and not guard.policy.falls
    if at_body and guard is not UNGUARDED:
        yield Chance("hurt-undefended", "Hurt, if undefended", blow_odds(battle, blow, UNGUARDED).hurt)
    if at_body and not sure and (defense := next(iter(parries(battle, blow)), evasion(battle, blow))):
        label = f"Hurt, if they {'parry' if defense.item else 'evade'}"
        yield Chance("hurt-defended", label, blow_odds(battle, blow, always(defense)).hurt)
    if guard.parry and not guard.policy.parries_misses:
        conceded = blow_odds(battle, blow, always(guard.parry)).concedes_effects
        if conceded > odds.concedes_effects:
            yield Chance("concede-on-a-miss", "Concede, if a miss is parried", conceded, tone=Tone.BAD)


def _notes(battle: Battle, blow: Blow) -> Iterator[str]:
    attacker, foe = blow.attacker, blow.defender
    theirs = longest_item(foe)
    yield from blow.notes
    if blow.aim is Aim.WEAPON:
        distance = attacker.engaged.get(foe.id, foe.reach)
        yield f"Held off at {distance}: only the {theirs.name if theirs else 'weapon'} can be struck."
    elif theirs and held_off(battle, foe, theirs.weapon, attacker):
        distance = attacker.engaged[foe.id]
        yield f"Holds {foe.name} at {distance}: the {theirs.name} cannot strike back without closing."
    yield from _height(battle, blow)
    if blow.obstacle.locations:
        yield f"The {blow.obstacle.name} hides {len(blow.obstacle.locations)} of {foe.name}’s locations."
    if blow.uncrowded:
        others = " or ".join(other.name for other in blow.bystanders)
        yield f"{blow.chance_astray:.0%} to hit {others} instead."
    if can_call_on_luck(battle, foe):
        yield f"{foe.name} may spend luck, which these odds leave out."


def _height(battle: Battle, blow: Blow) -> Iterator[str]:
    """Height tells on the defence in melee, and on a shot only by the cover that it gives."""
    attacker, foe = blow.attacker, blow.defender
    rise = levels_above(battle, attacker, foe)
    levels = counted(abs(rise), "level")
    if rise and blow.missile and blow.obstacle.locations:
        yield f"{foe.name} stands {levels} {'lower' if rise > 0 else 'higher'}."
    elif rise and not blow.missile:
        upper, lower = (attacker, foe) if rise > 0 else (foe, attacker)
        yield f"{upper.name} stands {levels} higher, so {lower.name}’s defence is Hard at best."
