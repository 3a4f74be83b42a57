"""Exact odds, read from the same checks that the rules roll."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from game.core.dice import Distribution, mean, transform
from game.core.forecast import Chance, Forecast
from game.core.questions import Option
from game.core.view import Tone
from game.rules.common.movement import push_cells
from game.rules.mythwatch.attacks import STRONG_HIT_MARGIN, Attack
from game.rules.mythwatch.heart import recovery
from game.rules.mythwatch.pools import Tally, at_least, described, hit_odds
from game.rules.mythwatch.resolve import DISMAY, shaken_by
from game.rules.mythwatch.state import Combatant, Fight
from game.rules.mythwatch.stunts import Stunt, landing_harms, shove_distance, worst_landing


def forecast(fight: Fight, fighter: Combatant, option: Option) -> Forecast | None:
    if isinstance(option.value, Attack):
        return attack_forecast(fight, option.value)
    if option.verb == "shove":
        return _shove_forecast(fight, fighter, option)
    if isinstance(option.value, Stunt):
        return _stunt_forecast(option)
    if option.verb == "recover":
        return _recover_forecast(fighter, option.value)
    return None


def attack_forecast(fight: Fight, attack: Attack) -> Forecast:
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
    if breaks.probability and shaken_by(fight, target):
        notes.append(f"If {target.name} is Broken, each of their allies loses {DISMAY} Resolve.")
    return Forecast(
        title=f"{weapon.name} against {target.name}",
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


def _breaking(target: Combatant, losses: Distribution) -> Chance:
    chance = float(sum(p for loss, p in losses.items() if loss and loss >= target.resolve))
    label = "Gives up" if not target.hero else "Story ends" if target.major_setbacks else "Broken"
    return Chance("broken", label, chance, "No Resolve left, and a Major Setback", Tone.GOOD)


def _stunt_forecast(option: Option) -> Forecast:
    stunt: Stunt = option.value
    chance = stunt.check.chance
    return Forecast(
        title=option.label,
        headline=Chance("success", "to succeed", chance, str(stunt.check)),
        target=option.target,
        assumes="A Stunt is rolled against a fixed Threshold: nobody resists it.",
        outcomes=(
            Chance("failure", "Fails", 1 - chance, tone=Tone.BAD),
            Chance("success", "Succeeds", chance, stunt.effect, Tone.GOOD),
        ),
    )


def _shove_forecast(fight: Fight, fighter: Combatant, option: Option) -> Forecast:
    check, foe = option.value.check, fight.fighters[str(option.target)]
    tolls = _shove_tolls(fight, fighter, foe)
    losses: defaultdict[int, float] = defaultdict(float)
    for hits, chance in hit_odds(check.pool.total).items():
        losses[tolls[shove_distance(hits) - 1] if hits >= check.threshold.total else 0] += chance
    plain = _stunt_forecast(option)
    if not mean(losses):
        return plain
    return replace(
        plain,
        chances=(Chance("hurt", "Loses Resolve", 1 - losses[0], tone=Tone.GOOD), _breaking(foe, losses)),
        expected_damage=mean(losses),
        notes=(f"The worst landing costs {foe.name} {max(tolls)} Resolve, whatever the armour.",),
    )


def _shove_tolls(fight: Fight, fighter: Combatant, foe: Combatant) -> tuple[int, int]:
    """What a push of one square costs, and one of two, always toward the worst landing."""

    def first_square(fight: Fight) -> int:
        victim = fight.fighters[foe.id]
        cells = push_cells(fight, fighter, victim)
        if not cells:
            return 0
        cell = worst_landing(fight, victim, cells)
        loss = sum(landing_harms(fight, victim, cell))
        fight.place(victim, cell)
        return loss

    supposed = fight.without_the_hidden()
    near = first_square(supposed)
    return near, near or first_square(supposed)


def _recover_forecast(fighter: Combatant, dice: Tally) -> Forecast:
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
