"""Exact forecasts, from the same figures that the rules use."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.core.dice import D100, Distribution, Formula, mean
from game.core.display.forecast import Chance, Forecast
from game.core.display.view import Tone
from game.core.events import Result
from game.core.map.sight import OVERLOOKING
from game.core.questions import Option, Question, Role
from game.core.ruleset import Odds
from game.rules.common.wording import counted, number, signed
from game.rules.mythus.content import Casting, CastingEffect
from game.rules.mythus.play import castings, chances, reach, timing
from game.rules.mythus.play.actions import ACTIONS
from game.rules.mythus.play.chances import Attack
from game.rules.mythus.play.damage import LOCATIONS, damage_bonus, damage_type, physical_damage
from game.rules.mythus.play.defense import PARRY, Hit, parry_chance, parry_needs, parrying_hands
from game.rules.mythus.play.weapon_actions import ATTACK, CHARGE, SHOOT, Swing, planned
from game.rules.mythus.state import Battle, Fighter, Phase

_WORTH_A_BLOW = 0.75
"""A parry must save this share of the PD that the blow given up for it would deal."""


class AttackOdds(NamedTuple):
    fumble: float
    miss: float
    parried: float
    damage: Distribution
    """Each amount of PD that may land. Its chances and the three above add up to 1."""
    expected: float

    @property
    def hurt(self) -> float:
        return sum(chance for amount, chance in self.damage.items() if amount)


@lru_cache(maxsize=128)
def grades(chance: int) -> dict[Result, float]:
    faces = Counter(chances.grade(rolled, chance) for rolled in D100.totals)
    return {result: faces[result] / 100 for result in Result}


@lru_cache(maxsize=1024)
def damage_of(dice: Formula, shift: int | None, *, special: bool) -> Distribution:
    """The PD of a hit. A Casting has no `shift`, and strikes no location."""
    spread: defaultdict[int, float] = defaultdict(float)
    for total, chance in ({dice.maximum: 1.0} if special else dice.distribution).items():
        if shift is None:
            spread[max(0, total)] += chance
            continue
        for location in LOCATIONS:
            spread[physical_damage(total, shift, location)] += chance * len(location.rolls) / 100
    return dict(spread)


def damage_of_hit(hit: Hit) -> Distribution:
    return damage_of(hit.attack.weapon.damage, hit.attack.shift, special=hit.special)


@lru_cache(maxsize=4096)
def odds_of(
    chance: int, parry: int, dice: Formula, shift: int | None, if_special: int | None = None
) -> AttackOdds:
    """A `parry` of 0 is none. `if_special` is the parry that meets a special hit, if that differs."""
    rolls, parried = grades(chance), 0.0
    damage: defaultdict[int, float] = defaultdict(float)
    for result, special in ((Result.SUCCESS, False), (Result.CRITICAL, True)):
        met_by = if_special if special and if_special is not None else parry
        stopped = parry_needs(met_by, special=special) / 100 if met_by else 0
        parried += rolls[result] * stopped
        for amount, share in damage_of(dice, shift, special=special).items():
            damage[amount] += rolls[result] * (1 - stopped) * share
    return AttackOdds(rolls[Result.FUMBLE], rolls[Result.FAILURE], parried, dict(damage), mean(damage))


def _fates(target: Fighter, damage: Distribution, tone: Tone = Tone.GOOD) -> list[Chance]:
    profile, taken = target.profile, target.damage
    dead, down, dazed = profile.physical - taken, profile.critical_level - taken, profile.wound_level - taken
    shares = [0.0] * 5
    for amount, chance in damage.items():
        fate = 4 if amount >= dead else 3 if amount >= down else 2 if amount >= dazed > 0 else amount > 0
        shares[fate] += chance
    return [
        Chance("no-damage", "Stopped by armour", shares[0]),
        Chance("wound", "Wounded", shares[1], tone=tone),
        Chance("dazed", "Dazed", shares[2], f"{dazed} damage or more", tone),
        Chance("down", "Unconscious", shares[3], f"{down} damage or more", tone),
        Chance("dead", "Dead", shares[4], f"{dead} damage or more", tone),
    ]


def _possible(*outcomes: Chance) -> tuple[Chance, ...]:
    return tuple(outcome for outcome in outcomes if outcome.probability > 0)


def sensible_parry(
    battle: Battle, hit: Hit, hands: list[int], spare: Callable[[Battle, Fighter, int], int]
) -> int | None:
    """The hand to parry with: one with an attack going `spare`, or else if it saves more than it costs.

    The computer's seats parry by this, and so the forecasts assume it.
    """
    defender, threat = hit.attack.target, mean(damage_of_hit(hit))
    if not threat:
        return None
    for hand in hands:
        if spare(battle, defender, hand):
            return hand
    surest = hands[0]
    saved = threat * hit.parried_on(surest) / 100
    reply = chances.aim(battle, defender, hit.attack.attacker, surest, stance=defender.stance)
    given_up = odds_of(reply.fac, 0, reply.weapon.damage, reply.shift).expected
    deadly = defender.damage + threat >= defender.profile.critical_level
    return surest if deadly or saved >= given_up * _WORTH_A_BLOW else None


def _likely_defence(battle: Battle, attack: Attack) -> tuple[AttackOdds, str, tuple[Chance, ...]]:
    """The odds against it, what it is in words, and the chance to hurt should the target choose otherwise."""
    target, dice = attack.target, attack.weapon.damage
    unparried, hands = odds_of(attack.fac, 0, dice, attack.shift), parrying_hands(battle, attack)
    if isinstance(hands, str):
        return unparried, f"No parry: {target.name} {hands}", ()
    hand, hand_if_special = (
        sensible_parry(battle, Hit(attack, special), hands, timing.attacks_seemingly_spare)
        for special in (False, True)
    )
    parry, if_special = (
        0 if each is None else parry_chance(target, each) for each in (hand, hand_if_special)
    )
    odds = odds_of(attack.fac, parry, dice, attack.shift, if_special)
    if hand is None:
        assumes, other = (
            f"If {target.name} takes the hit, to keep the attack for a blow",
            "Hurt if they parry",
        )
        otherwise = odds_of(attack.fac, parry_chance(target, hands[0]), dice, attack.shift)
    else:
        assumes = f"If {target.name} parries with the {target.held[hand].name.lower()} ({parry}%, its BAC)"
        other, otherwise = "Hurt if they do not parry", unparried
    return odds, assumes, (Chance("hurt-otherwise", other, otherwise.hurt),)


def height_note(attack: Attack) -> str:
    if attack.levels_above <= 0:
        return ""
    over = f", and no obstacle covers {attack.target.name}" if attack.levels_above >= OVERLOOKING else ""
    levels = counted(attack.levels_above, "level")
    return f"{attack.attacker.name} is {levels} higher: {signed(chances.HIGHER_GROUND)} to hit (FAC){over}."


def attack_forecast(battle: Battle, attack: Attack, notes: tuple[str, ...] = ()) -> Forecast:
    target, weapon = attack.target, attack.weapon
    odds, assumes, otherwise = _likely_defence(battle, attack)
    hurt = Chance("hurt", "Hurt", odds.hurt, "1 damage or more")
    kind, special = damage_type(weapon, target), grades(attack.fac)[Result.CRITICAL]
    rolled = weapon.damage + damage_bonus(attack.attacker, weapon)
    if note := height_note(attack):
        notes += (note,)
    if battle.phase is Phase.DECLARATION and weapon.melee:
        notes += (f"{target.name}’s stance is still secret, and taken as Neutral.",)
    return Forecast(
        title=f"{weapon.name} at {target.name}",
        weapon=weapon.name,
        headline=Chance("hit", "to hit", attack.fac / 100, attack.working),
        target=target.id,
        assumes=assumes,
        outcomes=_possible(
            Chance("fumble", "Fumble", odds.fumble, tone=Tone.BAD),
            Chance("miss", "Miss", odds.miss, tone=Tone.WARNING),
            Chance("parried", "Parried", odds.parried, "It costs them an attack"),
            *_fates(target, odds.damage),
        ),
        chances=(Chance("special", "Special hit", special, "Full damage", Tone.GOOD), hurt),
        otherwise=otherwise,
        damage=rolled.distribution,
        damage_label=f"{rolled} {kind.value}, armour {target.profile.armor.against(kind)}, ×1 to ×4",
        expected_damage=odds.expected,
        notes=notes,
    )


def casting_forecast(
    battle: Battle, caster: Fighter, casting: Casting, target: Fighter, notes: tuple[str, ...] = ()
) -> Forecast:
    chance, harms = castings.casting_chance(caster), casting.effect is CastingEffect.HARM
    odds = odds_of(chance, 0, casting.power, None)
    works = Chance("works", "Works", chance / 100, tone=Tone.GOOD)
    if others := castings.caught_by(battle, caster, casting, target)[1:]:
        notes += (f"It also strikes {', '.join(other.name for other in others)}.",)
    return Forecast(
        title=f"{casting.name} on {target.name}",
        weapon=casting.name,
        headline=Chance("hit", "to cast", chance / 100, f"Skill {chance} (STEEP)"),
        target=target.id,
        assumes=f"If {caster.name} takes no damage first. Neither parry nor armour stops it",
        outcomes=_possible(
            Chance("fumble", "Fumble", odds.fumble, tone=Tone.BAD),
            Chance("miss", "Fizzles", odds.miss, tone=Tone.WARNING),
            *(_fates(target, odds.damage) if harms else [works]),
        ),
        damage=casting.power.distribution if harms else {},
        damage_label=str(casting.power) if harms else "",
        expected_damage=odds.expected if harms else 0,
        notes=(castings.describe(casting), *notes),
    )


def _timing_note(battle: Battle, fighter: Fighter, penalty: int) -> tuple[str, ...]:
    if battle.phase is not Phase.DECLARATION:
        return ()
    base = timing.bim(battle, fighter).total + penalty
    return (f"It falls between counts {number(base + 1)} and {number(base + 10)} (1d10 {signed(base)}).",)


@ATTACK.forecasts
@CHARGE.forecasts
@SHOOT.forecasts
def _swing_forecast(battle: Battle, fighter: Fighter, option: Option[Swing]) -> Forecast:
    attack = planned(battle, fighter, option)
    note = _timing_note(battle, fighter, timing.penalty(battle, option.verb, attack.weapon))
    risks = tuple(f"{battle.fighters[foe].name} may strike as you pass." for foe in option.provokes)
    return attack_forecast(battle, attack, note + risks)


@castings.CAST.forecasts
def _cast_forecast(battle: Battle, caster: Fighter, option: Option[Casting]) -> Forecast:
    note = _timing_note(battle, caster, timing.penalty(battle, "cast"))
    return casting_forecast(battle, caster, option.payload, battle.fighters[str(option.target)], note)


def forecast(battle: Battle, question: Question, option: Option) -> Forecast | None:
    if question.role is Role.ACTION:
        return ACTIONS.forecast(battle, battle.fighters[str(question.fighter)], option)
    if PARRY.matches(question):
        return _parry_forecast(question.context, question.option(option.id).payload)
    return attack_forecast(battle, option.payload) if isinstance(option.payload, Attack) else None


def _parry_forecast(hit: Hit, hand: int | None) -> Forecast:
    """How the defender fares against a hit already rolled."""
    defender = hit.attack.target
    needs = 0 if hand is None else hit.parried_on(hand)
    damage = {amount: chance * (1 - needs / 100) for amount, chance in damage_of_hit(hit).items()}
    return Forecast(
        title="Take the hit" if hand is None else f"Parry with the {defender.held[hand].name.lower()}",
        headline=Chance("parry", "to parry", needs / 100, f"{needs} or less" if needs else ""),
        target=defender.id,
        assumes=f"{hit.attack.attacker.name} has already hit",
        outcomes=_possible(
            Chance("parried", "Parried", needs / 100, tone=Tone.GOOD), *_fates(defender, damage, Tone.BAD)
        ),
        expected_damage=mean(damage),
    )


def matchup(battle: Battle, attacker: Fighter, target: Fighter) -> Forecast | None:
    """With only the stances that everyone can see, since either side may ask."""
    if not attacker.fighting or not target.fighting or attacker is target:
        return None
    for hand, weapon in enumerate(attacker.held):
        barred = weapon.range and reach.engagers(battle, attacker)
        if not barred and reach.carries_to(battle, attacker, target, weapon):
            attack = chances.aim(battle, attacker, target, hand, stance=attacker.stance)
            return attack_forecast(battle, attack)
    for casting in attacker.profile.castings:
        able = casting.effect is CastingEffect.HARM and casting.heka <= attacker.heka
        if able and reach.in_range(battle, attacker, battle.cells(target), casting.range):
            return casting_forecast(battle, attacker, casting, target)
    return None


ODDS = Odds(forecast=forecast, matchup=matchup)
