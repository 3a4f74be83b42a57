"""Mythus as a veteran plays it: blows where they tell most, from behind if possible, and none wasted."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.core.dice import Distribution
from game.core.questions import Intent, Option, Question, Role
from game.core.ruleset import Tactics
from game.core.tactics import Appraisal, Measure
from game.rules.common.tactics import FREE_GAIN, IDLE, among, on_trust, places_to_strike
from game.rules.mythus import odds
from game.rules.mythus.content import Casting, WeaponUse
from game.rules.mythus.play import chances, movement, reach, timing
from game.rules.mythus.play.actions import DODGE, WAIT
from game.rules.mythus.play.castings import CAST, casting_chance, caught_by
from game.rules.mythus.play.chances import Attack
from game.rules.mythus.play.damage import damage_bonus
from game.rules.mythus.play.defense import parry_chance, parrying_hands
from game.rules.mythus.play.stances import GREATEST_STANCE, STANCE, STANCE_VERBS
from game.rules.mythus.play.weapon_actions import ATTACK, AWAIT, CHARGE, SHOOT, Swing, planned
from game.rules.mythus.state import Battle, Fighter
from game.rules.mythus.tactics.suggestions import expected_harm, suggest

_NECESSITY = 0.5
_AFTER_A_MOVE = 0.25
"""The share of a blow that is left once a Move has taken its time on the count."""
_POWER = 0.3
_STANCE = 1.15
_CLEAR_EDGE = 0.5
"""A stance that gains this much more than it gives away is taken in full."""
_STILL_IN_MELEE = 0.5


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
    if STANCE.matches(question):
        return _commitment(battle, battle.fighters[str(question.fighter)], question)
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
    walks, left_alone = [], _left_alone(battle, fighter)
    for option in question.options:
        if CAST.matches(option) and option.intent is Intent.ATTACK:
            yield _harming(battle, fighter, question, option)
        elif ATTACK.matches(option) or CHARGE.matches(option) or SHOOT.matches(option):
            yield _blow(battle, fighter, option)
        elif movement.MOVE.matches(option) and not option.risky:
            walks.append(option)
        elif CAST.matches(option) and option.intent is Intent.HINDER:
            yield from _slowing(battle, fighter, option)
        elif DODGE.matches(option) and not left_alone:
            near = bool(reach.engagers(battle, fighter))
            yield Appraisal(option, IDLE + 0.03 * near, "With no blow to make, be harder to hit.")
        elif AWAIT.matches(option) and not left_alone:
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


def _blow(battle: Battle, fighter: Fighter, option: Option[Swing]) -> Appraisal:
    attack = planned(battle, fighter, option)
    reason = f"{attack.fac}% to hit {attack.target.name}."
    return Appraisal(option, _blow_worth(battle, attack), reason, attack.target.id)


def _harming(battle: Battle, fighter: Fighter, question: Question, option: Option[Casting]) -> Appraisal:
    target = battle.fighters[str(option.target)]
    damage, share = expected_harm(battle, question, option)
    caught = caught_by(battle, fighter, option.payload, target)
    worth = sum(min(1.0, share * target.damage_to_fall / each.damage_to_fall) for each in caught)
    others = f" to each of {len(caught)} foes" if len(caught) > 1 else ""
    return Appraisal(option, worth, f"It does {damage:.0f} damage on average{others}.", target.id)


def _slowing(battle: Battle, caster: Fighter, option: Option[Casting]) -> Iterator[Appraisal]:
    """It is worth the blows that it puts past the cut-off, for a foe who has someone to strike."""
    casting, foe = option.payload, battle.fighters[str(option.target)]
    victim = next((each for each in battle.friends(caster) if reach.threatens(battle, foe, each)), None)
    if not victim or not foe.held[0].melee or (foe.magick > 0 and foe.magick_ends > battle.round):
        return
    slack = timing.cut_off_on_equal_dice(battle) - timing.blow_on_equal_dice(battle, foe)
    if lost := _blows_within(foe, slack) - _blows_within(foe, slack - round(casting.power.mean)):
        each_turn = lost * _blow_worth(battle, chances.aim(battle, foe, victim, 0, stance=foe.stance))
        worth = casting_chance(caster) / 100 * casting.lasts * _STILL_IN_MELEE * each_turn
        yield Appraisal(option, worth, f"{foe.name} will have time for fewer blows.", foe.id)


def _blows_within(fighter: Fighter, slack: int) -> float:
    """If the count runs on so far after its first."""
    return min(timing.attack_rate(fighter, 0), 1 + max(0, slack) // max(1, fighter.held[0].speed))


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
    if not stances or any(map(SHOOT.matches, question.options)):
        return
    strikes = any(ATTACK.matches(option) or CHARGE.matches(option) for option in question.options)
    given, taken = _heft(fighter) if strikes else 0.0, _pressure(battle, fighter)
    if given > taken * _STANCE:
        yield Appraisal(stances["offensive"], FREE_GAIN, "It does more for your blows than for theirs.")
    elif taken > given * _STANCE:
        yield Appraisal(stances["defensive"], FREE_GAIN, "It costs them more than it costs you.")


def _commitment(battle: Battle, fighter: Fighter, question: Question[int]) -> Iterator[Appraisal]:
    """Commit as far as the advantage is clear, and not past the greatest FAC that there is."""
    own, theirs = _heft(fighter), _pressure(battle, fighter)
    if question.options[0].payload > 0:
        gained, lost, room = own, theirs, chances.HIGHEST_CHANCE - chances.bac(fighter, 0)
    else:
        gained, lost, room = theirs, own * reach.in_melee(battle, fighter), GREATEST_STANCE
    edge = gained / lost - 1 if lost else _CLEAR_EDGE
    size = max(1, min(room, GREATEST_STANCE, round(GREATEST_STANCE * edge / _CLEAR_EDGE)))
    reason = "The advantage is clear." if size == GREATEST_STANCE else "More would gain little."
    yield from (Appraisal(o, FREE_GAIN, reason) for o in question.options if abs(o.payload) == size)


def _pressure(battle: Battle, fighter: Fighter) -> float:
    """How much a shift in FAC is worth to the foes who may strike it in this turn."""
    taken = 0.0
    for foe in battle.known_foes(fighter):
        if not foe.holds_ground or not reach.longest_reach(foe):
            continue
        if reach.threatens(battle, foe, fighter):
            taken += _heft(foe) / max(1, len(reach.engagers(battle, foe)))
        elif _could_charge(battle, foe, fighter):
            taken += _heft(foe) / (1 + len(battle.friends(fighter)))
    return taken


def _could_charge(battle: Battle, foe: Fighter, fighter: Fighter) -> bool:
    lunge = movement.allowance(battle, foe, "charge") + reach.longest_reach(foe)
    return battle.gap(foe, fighter) <= lunge and not reach.in_melee(battle, foe)


def _left_alone(battle: Battle, fighter: Fighter) -> bool:
    """Whether no foe is likely to strike or shoot at it in this turn."""
    return not any(
        reach.threatens(battle, foe, fighter)
        or _could_charge(battle, foe, fighter)
        or any(weapon.range and reach.carries_to(battle, foe, fighter, weapon) for weapon in foe.held)
        for foe in battle.known_foes(fighter)
    )


def _heft(fighter: Fighter) -> float:
    """How much a shift in FAC is worth to it: more, the tougher it is and the less often it hits."""
    if not reach.longest_reach(fighter):
        return 0.0
    return fighter.damage_to_fall / max(1, chances.bac(fighter, 0))


TACTICS = Tactics(suggest=suggest, measure=measure, appraise=appraise)
