"""Mythus as a veteran plays it: blows where no parry waits, best from behind, and a parry kept back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.core.map.grid import Cell
from game.core.questions import Intent, Option, Question, Role
from game.core.ruleset import Tactics
from game.core.tactics import Appraisal, Measure
from game.rules.common.tactics import IDLE, among, on_trust, places_to_strike
from game.rules.mythus.content import Casting, CastingEffect
from game.rules.mythus.play import chances, movement, reach, timing
from game.rules.mythus.play.actions import DODGE, WAIT
from game.rules.mythus.play.castings import CAST, casting_chance, caught_by
from game.rules.mythus.play.stances import STANCE, STANCE_VERBS
from game.rules.mythus.play.weapon_actions import ATTACK, AWAIT, CHARGE, SHOOT, Swing, planned
from game.rules.mythus.state import Battle, Fighter
from game.rules.mythus.tactics.exchanges import NEXT_TURN, Exchanges, might
from game.rules.mythus.tactics.stances import commitment, stances
from game.rules.mythus.tactics.suggestions import expected_harm, suggest
from game.rules.mythus.tactics.tempo import Tempo
from game.rules.mythus.tactics.traits import traits

_NECESSITY = 0.5
_CHARGE_PERIL = 3
"""A charge leaves no action to dodge with, so the blows that await it count for more."""
_HOPELESS = 0.4
"""In 240 battles of the mirror, no side that fell below this share of its enemy's strength won."""
_STILL_IN_MELEE = 0.75
_HARDER_TO_HIT = 0.03
_TIME_ENOUGH = 0.9


def measure(battle: Battle, fighter: Fighter) -> Measure:
    profile, length = fighter.profile, max(1, reach.longest_reach(fighter))
    return Measure(
        might=might(fighter),
        toughness=profile.critical_level,
        fitness=max(0.0, 1 - fighter.damage / profile.critical_level),
        reach=length,
        lunge=movement.allowance(battle, fighter, "charge") + length,
        range=max((weapon.range for weapon in fighter.held), default=0) // 2,
        haste=movement.allowance(battle, fighter, "run"),
        poise=0.8**fighter.prone,
        surprised=fighter.surprise is not None,
    )


def appraise(battle: Battle, question: Question) -> Iterable[Appraisal]:
    if question.role is Role.ACTION:
        return _acts(Exchanges(battle, battle.fighters[str(question.fighter)]), question)
    if STANCE.matches(question):
        return commitment(Exchanges(battle, battle.fighters[str(question.fighter)]), question)
    return ()


def _acts(melee: Exchanges, question: Question) -> Iterator[Appraisal]:
    battle, fighter = melee.battle, melee.fighter
    walks, needs = list[Option](), list[Option]()
    for option in question.options:
        if CAST.matches(option) and option.intent is Intent.ATTACK:
            yield _harming(battle, fighter, question, option)
        elif CAST.matches(option) and option.payload.effect is not CastingEffect.HEAL:
            yield from _changing_pace(melee, option)
        elif ATTACK.matches(option) or CHARGE.matches(option) or SHOOT.matches(option):
            yield _blows(melee, option)
        elif movement.MOVE.matches(option) and not option.risky:
            walks.append(option)
        elif option.intent in (Intent.READY, Intent.SUPPORT, Intent.PASS) and option.verb not in STANCE_VERBS:
            needs.append(option)
    yield from _guarding(melee, question)
    yield from stances(melee, question)
    if len(needs) > 1:
        yield from on_trust(suggest(battle, among(question, needs)), _NECESSITY)
    if not any(weapon.range for weapon in fighter.held):
        yield from _manoeuvres(melee, walks)


def _blows(melee: Exchanges, option: Option[Swing]) -> Appraisal:
    """This blow, and those that there is time for after it."""
    attack = planned(melee.battle, melee.fighter, option)
    blows = 1 + melee.tempo.blows_after(melee.fighter, attack.hand, option.verb)
    reason = f"{attack.fac}% to hit {attack.target.name}."
    worth = melee.blow(attack) * blows
    if option.cell and option.path:
        worth = _braving(
            worth, _CHARGE_PERIL * melee.peril(option.cell, "charge") / melee.stake(attack.target)
        )
    return Appraisal(option, worth, reason, attack.target.id)


def _braving(worth: float, peril: float) -> float:
    """The peril of a way into the melee tells one way from another, but is no reason to stay out."""
    return worth**2 / (worth + peril) if peril else worth


def _guarding(melee: Exchanges, question: Question) -> Iterator[Appraisal]:
    """Once it has struck, an attack may be worth more as a parry than as another blow."""
    attacks, left = ATTACK.among(question.options), timing.all_attacks_left(melee.battle, melee.fighter)
    kept = melee.worth_of_a_parry(0, left) if melee.fighter.strikes and attacks else 0
    why = "An attack kept for a parry saves more than it would deal."
    for option in question.options:
        if WAIT.matches(option):
            yield Appraisal(option, IDLE - 0.01 + kept, why if kept else "Attacks left over can still parry.")
        elif DODGE.matches(option) and not melee.is_settled and not _left_alone(melee):
            if worth := _dodging_first(melee, attacks):
                yield Appraisal(option, worth, "There is time to dodge first and strike afterward.")
            elif kept or not attacks:
                reason = why if kept else "With no blow to make, be harder to hit."
                yield Appraisal(option, IDLE + kept + _dodging(melee), reason)
        elif AWAIT.matches(option) and not _left_alone(melee, arrows=False):
            yield Appraisal(option, IDLE + 0.001, "Let them come, and strike when they do.")


def _dodging(melee: Exchanges) -> float:
    if not reach.engagers(melee.battle, melee.fighter):
        return 0.0
    return _HARDER_TO_HIT - timing.act(melee.battle, "dodge").fac * melee.taken_per_point


def _dodging_first(melee: Exchanges, attacks: list[Option[Swing]]) -> float:
    """For one so quick that it still strikes afterward, and has an attack left over to parry with."""
    battle, fighter = melee.battle, melee.fighter
    blows = melee.tempo.blows_after(fighter, 0, "dodge") if attacks else 0
    if blows < _TIME_ENOUGH:
        return 0.0
    planned_attacks = (planned(battle, fighter, option) for option in attacks)
    blow = max(melee.blow(attack) * melee.stake(attack.target) for attack in planned_attacks)
    return blow * blows + _dodging(melee) - _HARDER_TO_HIT + _parry_left_over(melee, blows)


def _parry_left_over(melee: Exchanges, blows: float) -> float:
    """What it gains in parries by striking only so many blows, and not all that there is time for."""
    left_over = timing.attacks_left(melee.battle, melee.fighter, 0) - round(blows)
    forgone = melee.tempo.blows_after(melee.fighter, 0, "attack") + 1 - blows
    return forgone * melee.worth_of_a_parry(0, left_over) if left_over > 0 and forgone > 0 else 0.0


def _left_alone(melee: Exchanges, *, arrows: bool = True) -> bool:
    """Whether no foe is likely to strike or shoot at it in this turn."""
    battle, fighter = melee.battle, melee.fighter
    return not any(
        reach.threatens(battle, foe, fighter)
        or melee.could_charge(foe)
        or any(
            arrows and weapon.range and reach.carries_to(battle, foe, fighter, weapon) for weapon in foe.held
        )
        for foe in melee.foes
        if melee.blows_to_come(foe)
    )


def _harming(battle: Battle, fighter: Fighter, question: Question, option: Option[Casting]) -> Appraisal:
    target = battle.fighters[str(option.target)]
    damage, share = expected_harm(battle, question, option)
    caught = caught_by(battle, fighter, option.payload, target)
    worth = sum(min(1.0, share * target.damage_to_fall / each.damage_to_fall) for each in caught)
    others = f" to each of {len(caught)} foes" if len(caught) > 1 else ""
    return Appraisal(option, worth, f"It does {damage:.0f} damage on average{others}.", target.id)


def _changing_pace(melee: Exchanges, option: Option[Casting]) -> Iterator[Appraisal]:
    """It is worth the blows that it moves across the cut-off: the subject's, and others' if that shifts."""
    battle, caster, casting = melee.battle, melee.fighter, option.payload
    subject, slows = battle.fighters[str(option.target)], casting.effect is CastingEffect.SLOW
    if subject.magick and subject.magick_ends > battle.round and (subject.magick > 0) == slows:
        return
    after = Tempo(battle, caster.side, {subject: round(casting.power.mean) * (1 if slows else -1)})
    gain = sum(
        (after.blows_a_turn(each) - melee.tempo.blows_a_turn(each)) * blow
        for each, blow in melee.blows_in_hand
    )
    if gain > 0 and (slows or melee.victims(subject)):
        worth = casting_chance(caster) / 100 * casting.lasts * _STILL_IN_MELEE * gain
        if not slows:
            yield Appraisal(option, worth, f"{subject.name} will have time for more blows.")
        else:
            reason = f"With {subject.name} slowed, the count favours your side."
            yield Appraisal(option, worth / melee.stake(subject), reason, subject.id)


def _manoeuvres(melee: Exchanges, walks: Iterable[Option]) -> Iterator[Appraisal]:
    """Moves that end in reach, best at a foe's back, where it cannot parry, and out of its friends' reach."""
    battle, fighter = melee.battle, melee.fighter
    hand = next((hand for hand, weapon in enumerate(fighter.held) if weapon.melee), None)
    if hand is None:
        return
    length = fighter.held[hand].reach
    now, later = melee.tempo.blows_after(fighter, hand, "move"), melee.tempo.blows_a_turn(fighter, hand)
    here = {foe: melee.blow(chances.aim(battle, fighter, foe, hand)) for foe in melee.victims(fighter)}
    best_here = max((blow * melee.stake(foe) for foe, blow in here.items()), default=0.0)
    parry = _parry_left_over(melee, now) if here and now >= _TIME_ENOUGH else 0.0
    peril_here = melee.peril(fighter.cell, "move")
    for walk, near in places_to_strike(battle, fighter, walks, length):
        assert walk.cell
        for foe in (battle.fighters[name] for name in near):
            if reach.within_reach(battle, fighter, foe, length, walk.cell):
                attack = chances.aim(battle, fighter, foe, hand, at=walk.cell)
                blow = melee.blow(attack)
                gain = blow - best_here / melee.stake(foe)
                saved = (peril_here - melee.peril(walk.cell, "move")) / melee.stake(foe)
                if gain > 1e-9 or saved > 0:
                    safer = ", and safer" * (saved > 0)
                    reason = f"From there it is {attack.fac}% to hit {foe.name}{safer}."
                    worth = blow * now + gain * later * NEXT_TURN + parry / melee.stake(foe)
                    worth = worth + saved if here or saved >= 0 else _braving(worth, -saved)
                    yield Appraisal(walk, worth, reason, foe.id)


def claimed(battle: Battle, side: str) -> Iterable[Cell]:
    acts = (f.next_act for f in battle.fighters.values() if f.side == side and f.id != battle.acting)
    return [act.cell for act in acts if act and act.cell]


TACTICS = Tactics(
    suggest=suggest, measure=measure, appraise=appraise, claimed=claimed, traits=traits, hopeless=_HOPELESS
)
