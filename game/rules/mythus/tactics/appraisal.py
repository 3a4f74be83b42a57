"""Mythus as a veteran plays it: blows where they tell most, from behind if possible, and none wasted."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.core.dice import Distribution
from game.core.questions import Intent, Option, Question, Role
from game.core.ruleset import Tactics
from game.core.tactics import Appraisal, Measure
from game.rules.common.tactics import FREE_GAIN, IDLE, among, on_trust, places_to_strike
from game.rules.mythus import odds
from game.rules.mythus.content import WeaponUse
from game.rules.mythus.play import chances, movement, reach, timing
from game.rules.mythus.play.actions import DODGE, WAIT
from game.rules.mythus.play.chances import Attack
from game.rules.mythus.play.damage import damage_bonus
from game.rules.mythus.play.defense import parry_chance, parrying_hands
from game.rules.mythus.play.stances import GREATEST_STANCE, STANCE_VERBS
from game.rules.mythus.play.weapon_actions import ATTACK, AWAIT, CHARGE, SHOOT, planned
from game.rules.mythus.state import Battle, Fighter
from game.rules.mythus.tactics.suggestions import expected_harm, suggest

_NECESSITY = 0.5
_AFTER_A_MOVE = 0.25
"""The share of a blow that is left once a Move has taken its time on the count."""
_POWER = 0.3
_STANCE = 1.15


def measure(battle: Battle, fighter: Fighter) -> Measure:
    profile, length = fighter.profile, max(1, reach.longest_reach(fighter))
    return Measure(
        might=_might(fighter) ** _POWER,
        toughness=profile.critical_level,
        fitness=max(0.0, 1 - fighter.damage / profile.critical_level),
        reach=length,
        lunge=movement.allowance(battle, fighter, "charge") + length,
        range=max((weapon.range for weapon in fighter.held), default=0) // 2,
        haste=movement.allowance(battle, fighter, "run"),
        poise=0.8**fighter.prone,
    )


def appraise(battle: Battle, question: Question) -> Iterable[Appraisal]:
    if question.role is Role.ACTION:
        return _acts(battle, battle.fighters[str(question.fighter)], question)
    return ()


def _might(fighter: Fighter) -> float:
    def dealt(hand: int) -> float:
        weapon = fighter.held[hand]
        time_for = 1 if weapon.use is WeaponUse.MISSILE else 1 + 3 / (1 + weapon.speed)
        blows = min(timing.attack_rate(fighter, hand), time_for)
        return blows * chances.bac(fighter, hand) / 100 * (weapon.damage.mean + damage_bonus(fighter, weapon))

    return max([1.0, *map(dealt, range(len(fighter.held)))])


def _share(damage: Distribution, target: Fighter) -> float:
    left = target.damage_to_fall
    return sum(chance * min(1.0, amount / left) for amount, chance in damage.items())


def _blow_worth(battle: Battle, attack: Attack) -> float:
    """A parry costs the foe an attack, so it is made only about half as often as it could be."""
    hands = parrying_hands(battle, attack)
    parry = 0 if isinstance(hands, str) else parry_chance(attack.target, hands[0]) // 2
    damage = odds.odds_of(attack.fac, parry, attack.weapon.damage, attack.shift).damage
    return _share(damage, attack.target) * (0.4 if attack.target.steed else 1)


def _acts(battle: Battle, fighter: Fighter, question: Question) -> Iterator[Appraisal]:
    walks = []
    for option in question.options:
        if option.intent is Intent.ATTACK:
            yield _attack(battle, fighter, question, option)
        elif movement.MOVE.matches(option) and not option.risky:
            walks.append(option)
        elif DODGE.matches(option):
            near = bool(reach.engagers(battle, fighter))
            yield Appraisal(option, IDLE + 0.03 * near, "With no blow to make, be harder to hit.")
        elif AWAIT.matches(option):
            yield Appraisal(option, IDLE + 0.001, "Let them come, and strike when they do.")
        elif WAIT.matches(option):
            yield Appraisal(option, IDLE - 0.01, "Attacks left over can still parry.")
    yield from _stances(battle, fighter, question)
    others = (option for option in question.options if option.verb not in STANCE_VERBS)
    needs = tuple(o for o in others if o.intent in (Intent.READY, Intent.SUPPORT, Intent.PASS))
    if len(needs) > 1:
        yield from on_trust(suggest(battle, among(question, needs)), _NECESSITY)
    if not any(weapon.range for weapon in fighter.held):
        yield from _manoeuvres(battle, fighter, walks)


def _attack(battle: Battle, fighter: Fighter, question: Question, option: Option) -> Appraisal:
    target = battle.fighters[str(option.target)]
    if ATTACK.matches(option) or CHARGE.matches(option) or SHOOT.matches(option):
        attack = planned(battle, fighter, option)
        reason = f"{attack.fac}% to hit {target.name}."
        return Appraisal(option, _blow_worth(battle, attack), reason, target.id)
    damage, share = expected_harm(battle, question, option)
    return Appraisal(option, min(1.0, share), f"It does {damage:.0f} PD on average.", target.id)


def _manoeuvres(battle: Battle, fighter: Fighter, walks: Iterable[Option]) -> Iterator[Appraisal]:
    """Moves that end in reach, best of all at a foe's back."""
    hand = next((hand for hand, weapon in enumerate(fighter.held) if weapon.melee), None)
    if hand is None:
        return
    length = fighter.held[hand].reach
    for walk, near in places_to_strike(battle, fighter, walks, length):
        for foe in (battle.fighters[name] for name in near):
            if reach.within_reach(battle, fighter, foe, length, walk.cell):
                attack = chances.aim(battle, fighter, foe, hand, at=walk.cell)
                gain = _blow_worth(battle, attack)
                if reach.within_reach(battle, fighter, foe, length):
                    gain -= _blow_worth(battle, chances.aim(battle, fighter, foe, hand))
                if gain > 0:
                    reason = f"From there it is {attack.fac}% to hit {foe.name}."
                    yield Appraisal(walk, gain * _AFTER_A_MOVE, reason, foe.id)


def _stances(battle: Battle, fighter: Fighter, question: Question) -> Iterator[Appraisal]:
    """A stance shifts blows given and taken alike, so it pays for whoever has more to gain by it."""
    stances = {o.verb: o for o in question.options if o.verb in STANCE_VERBS}
    if not stances:
        return
    foes = [foe for foe in battle.known_foes(fighter) if foe.holds_ground and reach.longest_reach(foe)]
    strikes = any(ATTACK.matches(option) or CHARGE.matches(option) for option in question.options)
    given = _heft(fighter) if strikes else 0.0
    taken = 0.0
    for foe in foes:
        lunge = movement.allowance(battle, foe, "charge") + reach.longest_reach(foe)
        if reach.threatens(battle, foe, fighter):
            taken += _heft(foe) / max(1, len(reach.engagers(battle, foe)))
        elif not reach.in_melee(battle, foe) and battle.gap(foe, fighter) <= lunge:
            taken += _heft(foe) / (1 + len(battle.friends(fighter)))
    if given > taken * _STANCE:
        reason = f"+{GREATEST_STANCE} does more for your blows than for theirs."
        yield Appraisal(stances["offensive"], FREE_GAIN, reason)
    elif taken > given * _STANCE:
        reason = f"−{GREATEST_STANCE} costs them more than it costs you."
        yield Appraisal(stances["defensive"], FREE_GAIN, reason)


def _heft(fighter: Fighter) -> float:
    """How much a shift in FAC is worth to it: more, the tougher it is and the less often it hits."""
    if not reach.longest_reach(fighter):
        return 0.0
    return fighter.damage_to_fall / max(1, chances.bac(fighter, 0))


TACTICS = Tactics(suggest=suggest, measure=measure, appraise=appraise)
