"""What happens as the fight opens and as each round begins."""

from __future__ import annotations

from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow
from game.rules.common.movement import suffer_ground
from game.rules.common.rounds import next_round
from game.rules.mythras.arms import in_formation
from game.rules.mythras.characters import Ability, SkillName, Trait
from game.rules.mythras.checks import attempt, passes, report, resists
from game.rules.mythras.defenses import from_behind
from game.rules.mythras.engagement import settle
from game.rules.mythras.initiative import roll_initiative, second_try
from game.rules.mythras.ladders import divide
from game.rules.mythras.setbacks import put_out
from game.rules.mythras.skills import full_points, skill
from game.rules.mythras.state import Fight, Gait, Posture, Warrior
from game.rules.mythras.wounds import mend, take_stock


def open_fight(fight: Fight) -> Flow[None]:
    circumstances = fight.circumstances
    if circumstances.ambush:
        yield from _spring(fight, circumstances.ambush, "stealth", "perception")
    if circumstances.treachery:
        yield from _spring(fight, circumstances.treachery, "deceit", "insight")
    for warrior in fight.fighters.values():
        if warrior.side in circumstances.running:
            warrior.gait = Gait.RUN
        if warrior.active:
            yield from roll_initiative(fight, warrior)
    settle(fight)
    for warrior in fight.fighters.values():
        yield from second_try(fight, warrior)
    yield from new_round(fight)


def _spring(fight: Fight, side: str, guile: SkillName, wits: SkillName) -> Flow[None]:
    """The clumsiest of the attackers rolls for them all, and each of their foes against that."""
    attackers = [warrior for warrior in fight.fighters.values() if warrior.side == side and warrior.active]
    if not attackers:
        return
    clumsiest = min(attackers, key=lambda warrior: warrior.profile.skill(guile))
    check = yield from attempt(fight, clumsiest, skill(fight, clumsiest, guile), "take the foe by surprise")
    report(fight, clumsiest, check, "keeps the secret" if check.succeeded else "gives the game away")
    for foe in fight.foes(clumsiest) if check.succeeded else ():
        if foe.active and not (
            yield from resists(fight, foe, skill(fight, foe, wits), check, "sense the danger")
        ):
            foe.surprised = foe.flat_footed = foe.unwary = True
            fight.tell(
                Kind.EFFECT,
                f"{foe.name} is surprised",
                "no defence before their turn, and no offence this round",
                foe,
                callout="Surprised",
            )


def new_round(fight: Fight) -> Flow[None]:
    yield from next_round(fight)
    if fight.outcome:
        return
    for warrior in list(fight.fighters.values()):
        if warrior.status in (Status.FIGHTING, Status.DOWN) and fight.round > 1:
            warrior.surprised = warrior.flat_footed = warrior.unwary = False
            yield from _wear_and_mend(fight, warrior)
        warrior.delaying = warrior.acted = warrior.begun = warrior.hustled = False
        warrior.attacked = warrior.cowed = warrior.silenced = False
        warrior.outmaneuvered_by = ()
    settle(fight)
    for warrior in fight.fighters.values():
        warrior.points = full_points(fight, warrior) if warrior.active else 0
        if warrior.points and _faces_a_formation(fight, warrior):
            warrior.points -= 1
            fight.tell(Kind.NOTE, f"{warrior.name} faces a formation", "an action point less", warrior)
        if warrior.steed and warrior.fighting and warrior.prone and not warrior.useless:
            warrior.posture = Posture.STANDING


def _wear_and_mend(fight: Fight, warrior: Warrior) -> Flow[None]:
    profile = warrior.profile
    if warrior.dies_in is not None:
        warrior.dies_in -= 1
        if warrior.dies_in <= 0:
            put_out(fight, warrior, Status.DEAD, "of an untreated Major wound")
            return
    if warrior.bleeding:
        warrior.blood_loss += 1
        fight.tell(
            Kind.EFFECT,
            f"{warrior.name} bleeds",
            f"now {fight.fatigue(warrior)}",
            warrior,
            callout=str(fight.fatigue(warrior)),
        )
    tires = fight.table.combat_fatigue and warrior.active and not profile.has(Ability.UNDEAD)
    if tires and (fight.round - 1) % (divide(profile.stats.CON, 5) + 1) == 0:
        yield from _test_wind(fight, warrior)
    if profile.has(Ability.REGENERATION) and warrior.lost:
        mend(warrior, min(warrior.lost, key=warrior.hit_points), 1)
        fight.tell(Kind.HEAL, f"{warrior.name} regains a hit point", actor=warrior, target=warrior, amount=1)
    warrior.rounds_out = max(0, warrior.rounds_out - 1)
    if not warrior.aloft and not warrior.carried_by:
        yield from suffer_ground(fight, warrior)
    if warrior.status is not Status.DEAD:
        take_stock(fight, warrior)


def _test_wind(fight: Fight, warrior: Warrior) -> Flow[None]:
    if not (yield from passes(fight, warrior, skill(fight, warrior, "endurance"), "keep their wind")):
        warrior.exertion += 1
        fight.tell(Kind.NOTE, f"{warrior.name} tires", f"now {fight.fatigue(warrior)}", warrior)


def _faces_a_formation(fight: Fight, warrior: Warrior) -> bool:
    """A disordered fighter has a point less against an unflanked rank of Formation Fighters."""
    drilled = Trait.FORMATION_FIGHTING
    return not in_formation(fight, warrior, drilled) and any(
        in_formation(fight, foe, drilled)
        and not any(from_behind(fight, foe, other) for other in fight.opponents(foe))
        for foe in fight.opponents(warrior)
    )
