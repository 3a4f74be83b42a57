"""Exact odds, read from the same checks that the rules roll."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from game.core.dice import Distribution, mean, transform
from game.core.display.forecast import Chance, Forecast
from game.core.display.view import Tone
from game.core.map.sight import OVERLOOKING
from game.core.questions import Intent, Option, Question
from game.core.ruleset import Odds
from game.rules.common.movement import push_cells
from game.rules.common.wording import counted
from game.rules.mythwatch.play.attack import (
    ATTACK,
    STRONG_HIT_MARGIN,
    Attack,
    ready_weapons,
    ways_to_attack,
)
from game.rules.mythwatch.play.barrels import TIP_BARREL
from game.rules.mythwatch.play.dice_pools import Tally, at_least, described, hit_odds
from game.rules.mythwatch.play.jumping import CLIMB, LEAP
from game.rules.mythwatch.play.recovery import RALLY, RECOVER, recovery
from game.rules.mythwatch.play.resolve import DISMAY, shaken_by
from game.rules.mythwatch.play.stunts import (
    SHOVE,
    THROW_SAND,
    TRIP,
    Stunt,
    landing_harms,
    shove_distance,
    worst_landing,
)
from game.rules.mythwatch.play.turns import ACTIONS
from game.rules.mythwatch.state import Battle, Fighter


def forecast(battle: Battle, question: Question, option: Option) -> Forecast | None:
    if question.turn:
        return ACTIONS.forecast(battle, battle.fighters[str(question.fighter)], option)
    return attack_forecast(battle, option.payload) if isinstance(option.payload, Attack) else None


def matchup(battle: Battle, attacker: Fighter, target: Fighter) -> Forecast | None:
    if not attacker.able or not target.threat:
        return None
    ways = ways_to_attack(battle, attacker, target, ready_weapons(battle, attacker))
    return attack_forecast(battle, ways[0]) if ways else None


@ATTACK.forecasts
def _of_attack(battle: Battle, fighter: Fighter, option: Option[Attack]) -> Forecast:
    return attack_forecast(battle, option.payload)


def attack_forecast(battle: Battle, attack: Attack) -> Forecast:
    check, target, weapon, losses = attack.check, attack.target, attack.weapon, attack.losses
    breaks = _breaking(target, losses)
    strong = at_least(check.pool.total, check.threshold.total + STRONG_HIT_MARGIN)
    wears = sum(p for loss, p in losses.items() if replace(target, resolve=target.resolve - loss).worn)
    chances = [Chance("strong-hit", "Strong hit", strong, f"{STRONG_HIT_MARGIN} hits to spare: +1 damage")]
    if not target.worn:
        chances.append(Chance("worn", "Worn or worse", wears, "One Action Point fewer", Tone.GOOD))
    share = strong / check.chance if check.chance else 0.0
    damage = {weapon.damage: 1 - share, weapon.damage + 1: share}
    notes = [f"Protection takes off {attack.protection}."] if attack.protection else []
    if note := height_note(battle, attack.attacker, target):
        notes.append(note)
    if breaks.probability and shaken_by(battle, target):
        notes.append(f"If {target.name} is Broken, each of their allies loses {DISMAY} Resolve.")
    return Forecast(
        title=f"{weapon.name} against {target.name}",
        weapon=weapon.name,
        headline=Chance("hit", "to hit", check.chance, str(check)),
        target=target.id,
        assumes=f"Defence {check.threshold.total} is a fixed Threshold: the target does not roll.",
        outcomes=(
            Chance("miss", "Miss", 1 - check.chance, tone=Tone.BAD),
            Chance("hurt", "Loses Resolve", max(0.0, check.chance - breaks.probability), tone=Tone.GOOD),
            breaks,
        ),
        chances=tuple(chances),
        damage={amount: chance for amount, chance in damage.items() if chance},
        damage_label=f"{weapon.damage}, or {weapon.damage + 1} on a strong hit",
        expected_damage=mean(losses),
        notes=tuple(notes),
    )


def height_note(battle: Battle, attacker: Fighter, target: Fighter) -> str:
    levels = battle.height(attacker) - battle.height(target)
    if levels <= 0:
        return ""
    over = f", and no obstacle covers {target.name}" if levels >= OVERLOOKING else ""
    return f"{attacker.name} stands {counted(levels, 'level')} higher: one more die{over}."


def _breaking(target: Fighter, losses: Distribution) -> Chance:
    chance = float(sum(p for loss, p in losses.items() if loss and loss >= target.resolve))
    label = "Gives up" if not target.hero else "Story ends" if target.major_setbacks else "Broken"
    return Chance("broken", label, chance, "No Resolve left, and a Major Setback", Tone.GOOD)


@CLIMB.forecasts
@LEAP.forecasts
@RALLY.forecasts
@THROW_SAND.forecasts
@TIP_BARREL.forecasts
@TRIP.forecasts
def _stunt_forecast(battle: Battle, fighter: Fighter, option: Option[Stunt]) -> Forecast:
    return _success_or_failure(fighter, option)


def _success_or_failure(fighter: Fighter, option: Option[Stunt]) -> Forecast:
    stunt = option.payload
    chance = stunt.check.chance
    notes = []
    if option.intent is Intent.MOVE:
        notes.append("If it fails, the Move ends where you stand.")
    if option.intent is Intent.HINDER and not fighter.threat:
        notes.append("Trying makes you a threat: any loss before your next turn ends your story.")
    return Forecast(
        title=option.label,
        headline=Chance("success", "to succeed", chance, str(stunt.check)),
        target=option.target,
        assumes="A Stunt is rolled against a fixed Threshold: nobody resists it.",
        outcomes=(
            Chance("failure", "Fails", 1 - chance, tone=Tone.BAD),
            Chance("success", "Succeeds", chance, stunt.effect, Tone.GOOD),
        ),
        notes=tuple(notes),
    )


@SHOVE.forecasts
def _shove_forecast(battle: Battle, fighter: Fighter, option: Option[Stunt]) -> Forecast:
    check, foe = option.payload.check, battle.fighters[str(option.target)]
    tolls = _shove_tolls(battle, fighter, foe)
    losses: defaultdict[int, float] = defaultdict(float)
    for hits, chance in hit_odds(check.pool.total).items():
        losses[tolls[shove_distance(hits) - 1] if hits >= check.threshold.total else 0] += chance
    plain = _success_or_failure(fighter, option)
    if not mean(losses):
        return plain
    return replace(
        plain,
        chances=(Chance("hurt", "Loses Resolve", 1 - losses[0], tone=Tone.GOOD), _breaking(foe, losses)),
        expected_damage=mean(losses),
        notes=(
            f"The worst landing costs {foe.name} {max(tolls)} Resolve, whatever the armour.",
            *plain.notes,
        ),
    )


def _shove_tolls(battle: Battle, fighter: Fighter, foe: Fighter) -> tuple[int, int]:
    """What a push of one square costs, and one of two, always toward the worst landing."""

    def first_square(battle: Battle) -> int:
        victim = battle.fighters[foe.id]
        cells = push_cells(battle, fighter, victim)
        if not cells:
            return 0
        cell = worst_landing(battle, victim, cells)
        loss = sum(landing_harms(battle, victim, cell))
        battle.place(victim, cell)
        return loss

    supposed = battle.without_the_hidden()
    near = first_square(supposed)
    return near, near or first_square(supposed)


@RECOVER.forecasts
def _recover_forecast(battle: Battle, fighter: Fighter, option: Option[Tally]) -> Forecast:
    dice = option.payload
    gains = transform(hit_odds(dice.total), lambda hits: recovery(fighter, hits))
    return Forecast(
        title="Recover",
        headline=Chance("success", "No longer Broken", 1.0, described(dice)),
        assumes="Recover cannot fail: it restores 1 Resolve for each hit, and at least 1.",
        outcomes=tuple(Chance(f"regain-{n}", f"{n} Resolve", p, tone=Tone.GOOD) for n, p in gains.items()),
        notes=(
            "Enemies will see you as a threat again.",
            f"If you are Broken again, each ally loses {DISMAY} Resolve.",
            "A second Major Setback ends your story.",
        ),
    )


ODDS = Odds(forecast=forecast, matchup=matchup)
