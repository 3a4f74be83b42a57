"""Beldora as a veteran plays it: strike on the move, at the part that will fell, and stay on the move."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.core.questions import ACTION, Intent, Option, Question
from game.core.ruleset import Tactics
from game.core.tactics import Appraisal, Measure
from game.rules.beldora.content import Skill
from game.rules.beldora.odds import attack_behind, best_way, worth
from game.rules.beldora.play import effort, motion
from game.rules.beldora.play.attack import OPPORTUNITY_ATTACK
from game.rules.beldora.play.attack_actions import AIM, Charge
from game.rules.beldora.play.modifiers import Manner, possible_attack
from game.rules.beldora.play.movement import MOVE, WITHDRAW
from game.rules.beldora.play.reach import threat_range, threatens, threats_to
from game.rules.beldora.play.turns import END_TURN, STAY_IN_MOTION, SWITCH, WHO_ACTS
from game.rules.beldora.state import TILES_OF_MOTION, Battle, Fighter
from game.rules.beldora.tactics import combinations
from game.rules.beldora.tactics.suggestions import attack_worth, suggest
from game.rules.common.tactics import IDLE, after_moving, among, as_seen, on_trust, places_to_strike

_CARE = 1.5
_RECKLESSNESS = 0.85
"""What is left of a reckless attack's worth once the weaker defences are paid for."""
_RALLIES = 0.1
"""A foe whose Morale is broken strikes no more unless it is rallied, so blows go to the others first."""
_SHOT_CELLS = 12
_KEEPING_MOVING = 0.015
_STANDING_FAST = 0.04
"""With no blow left to strike, a walk under a foe’s blade only draws one."""


def measure(battle: Battle, fighter: Fighter) -> Measure:
    weapon, legs = fighter.wielded.weapon, battle.mount_or_self(fighter)
    reach = max(1, threat_range(fighter))
    skill = fighter.rating(Skill.RANGED if weapon.ranged else Skill.MELEE)
    disarmed = bool(fighter.profile.weapons) and weapon.id == fighter.profile.unarmed.id
    return Measure(
        might=max(1, 8 + skill) * max(1, 4 + max(weapon.damage.values()) + fighter.rank),
        toughness=fighter.profile.body.limit + sum(fighter.armor.values()) / len(fighter.armor),
        fitness=fighter.health * (0.3 if fighter.broken else 1),
        reach=reach,
        lunge=legs.speed + reach,
        range=min(_SHOT_CELLS, weapon.reach) if weapon.ranged else 0,
        haste=2 * legs.speed + reach,
        poise=_poise(fighter),
        nimble=legs.flying,
        spent=disarmed and not fighter.vigor,
        surprised=fighter.surprised,
    )


def _poise(fighter: Fighter) -> float:
    setbacks = fighter.prone + fighter.weariness + bool(fighter.dazed) + bool(fighter.bleed)
    openings = fighter.off_guard + fighter.reckless + (not fighter.motion)
    return 0.85**setbacks * 0.95**openings * 1.03 ** (fighter.vigor - fighter.profile.vigor)


def appraise(battle: Battle, question: Question) -> Iterable[Appraisal]:
    fighter = battle.fighters.get(question.fighter or "")
    if WHO_ACTS.matches(question):
        return [Appraisal(suggest(battle, question), _CARE, "Those nearest the foe go first.")]
    if fighter and fighter.broken:
        return [Appraisal(suggest(battle, question), _CARE, "The broken can only run or surrender.")]
    if motion.WITHDRAW_TO.matches(question):
        return [Appraisal(suggest(battle, question), _CARE, "As far from the foe as it goes.")]
    if OPPORTUNITY_ATTACK.matches(question) or motion.HELD_ACTION.matches(question):
        return _reactions(battle, question)
    return _actions(battle, fighter, question) if fighter and ACTION.matches(question) else ()


def _reactions(battle: Battle, question: Question) -> list[Appraisal]:
    """Only a manoeuvre that beats the blow. Otherwise the rule of thumb, which strikes, is right."""
    tries = list(combinations.manoeuvres(battle, question.options))
    strike = attack_behind(battle, suggest(battle, question)) if tries else None
    return [each for each in tries if not strike or each.worth > attack_worth(strike)]


def _actions(battle: Battle, fighter: Fighter, question: Question) -> Iterator[Appraisal]:
    walks, others = list[Option](), list[Option]()
    for option in question.options:
        if MOVE.matches(option):
            walks.append(option)
        elif option.intent is not Intent.ATTACK:
            others.append(option)
        elif chances := attack_behind(battle, option):
            attack, hurt = chances.declared.attack, chances.hurt
            gain = attack_worth(chances) * (_RECKLESSNESS if attack.reckless else 1) * _menace(attack.target)
            reason = f"{hurt.wounded:.0%} to wound and {hurt.felled:.0%} to fell {attack.target.name}."
            end = option.payload.cell if isinstance(option.payload, Charge) else None
            yield Appraisal(option, gain, reason, option.target, immediate=True, ends_at=end)
    if others:
        yield from _care(battle, fighter, among(question, others))
    yield from combinations.manoeuvres(battle, others)
    yield from combinations.switches(battle, fighter, SWITCH.among(others))
    for option in WITHDRAW.among(others):
        yield from combinations.withdrawal(battle, fighter, option)
    if battle.mount_or_self(fighter) is not fighter and not fighter.motion:
        yield from _keeping_moving(battle, fighter, walks)
    if effort.for_action(fighter, furious=True) and not fighter.wielded.weapon.ranged:
        yield from _places_to_attack_from(battle, fighter, walks)


def _keeping_moving(battle: Battle, rider: Fighter, walks: list[Option]) -> Iterator[Appraisal]:
    """A rider with nowhere to go still rides, and away from the enemy."""
    foes = battle.known_foes(rider)
    rides = [walk for walk in walks if len(walk.path) >= TILES_OF_MOTION and not walk.risky]
    if foes and rides:
        best = max(rides, key=lambda walk: min(battle.gap(rider, foe, walk.cell) for foe in foes))
        yield Appraisal(best, _KEEPING_MOVING, "A rider who halts is an easy mark.")


def _menace(foe: Fighter) -> float:
    return _RALLIES if foe.broken else 1.0


def _care(battle: Battle, fighter: Fighter, question: Question) -> Iterator[Appraisal]:
    suggestion = suggest(battle, question)
    if AIM.matches(suggestion):
        yield Appraisal(suggestion, 0.01, "If the foe moves, a Reaction shoots it.", suggestion.target)
    elif not STAY_IN_MOTION.matches(suggestion) and not fighter.owes_move:
        yield from on_trust(suggestion, _CARE)
    spent = not effort.for_action(fighter, furious=True) and threats_to(battle, fighter)
    rest = _STANDING_FAST if spent else IDLE
    for option in question.options:
        if STAY_IN_MOTION.matches(option) and threat_range(fighter):
            yield Appraisal(option, rest, "A moving target is harder to hit.")
        elif END_TURN.matches(option):
            yield Appraisal(option, rest - 0.01, "An unspent Action is held for one more Reaction.")


def _places_to_attack_from(battle: Battle, fighter: Fighter, walks: list[Option]) -> Iterator[Appraisal]:
    """Walks that end in reach. Two tiles put a fighter in motion, which lends its blow advantage."""
    engaged = any(threatens(battle, fighter, foe) for foe in battle.opponents(fighter))
    if engaged and fighter.motion and not fighter.owes_move:
        return
    # A held Action meets every way in alike, so only the blows that a walk draws in passing count against it.
    drawn = motion.provoked(battle, fighter, walks[0].routes) if walks and walks[0].routes else {}
    walks = sorted(walks, key=lambda walk: (walk.cell in drawn, len(walk.path) < TILES_OF_MOTION))
    places = list(places_to_strike(battle, fighter, walks, threat_range(fighter)))
    if not places:
        return
    seen = as_seen(battle, fighter)
    mover = seen.fighters[fighter.id]
    known: dict[tuple[str, int, int], float] = {}
    for walk, near in places:
        assert walk.cell
        seen.place(mover, walk.cell)
        mover.motion = motion.motion_after(battle, fighter, len(walk.path))
        for foe in (seen.fighters[name] for name in near):
            if possible := possible_attack(seen, mover, foe, [mover.wielded], Manner.RECKLESS):
                key = foe.id, mover.motion, seen.board[walk.cell].elevation
                if key not in known:
                    known[key] = worth(best_way(seen, possible)) * _RECKLESSNESS * _menace(foe)
                gain = after_moving(known[key], provokes=walk.cell in drawn)
                yield Appraisal(walk, gain, f"The best place from which to attack {foe.name}.", foe.id)


TACTICS = Tactics(suggest=suggest, measure=measure, appraise=appraise)
