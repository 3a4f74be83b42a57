"""Surprise and initiative as the fight opens, and the upkeep of each round."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.dice import D10
from game.core.events import Kind, Rolled
from game.core.fighter import Status
from game.core.questions import Flow, Option, roll
from game.rules.common.movement import suffer_ground
from game.rules.common.rounds import next_round
from game.rules.mythras.content.characters import Ability, SkillName, Trait
from game.rules.mythras.content.ladders import divide
from game.rules.mythras.play.action_points import full_points, lose_delay
from game.rules.mythras.play.checks import attempt, passes, report, resists
from game.rules.mythras.play.defense import from_behind
from game.rules.mythras.play.engagement import settle
from game.rules.mythras.play.luck import Gamble, has_luck, offer_luck, reroll, spend_luck
from game.rules.mythras.play.movement import move_cells
from game.rules.mythras.play.skills import skill
from game.rules.mythras.play.venom import sicken
from game.rules.mythras.play.weapons import in_formation
from game.rules.mythras.play.wording import signed
from game.rules.mythras.play.wounds import check_consciousness, mend, put_out
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Gait, Posture, RoundFlags

SURPRISE_PENALTY = 10


def _score(fighter: Fighter, die: int) -> int:
    return die + fighter.profile.initiative_bonus - SURPRISE_PENALTY * fighter.this_round.surprised


def roll_initiative(battle: Battle, fighter: Fighter) -> Flow[None]:
    die = yield from roll(D10, f"{fighter.name}: initiative", fighter)
    bonus = fighter.profile.initiative_bonus
    fighter.initiative = _score(fighter, die)
    detail = (
        f"1d10 = {die}, {bonus:+} bonus after armour"
        + f", -{SURPRISE_PENALTY} surprised" * fighter.this_round.surprised
    )
    battle.tell(
        Kind.NOTE,
        f"{fighter.name} has initiative {signed(fighter.initiative)}",
        signed(detail),
        fighter,
        roll=Rolled(die, 10),
    )


def new_roll(fighter: Fighter, foes: Iterable[Fighter]) -> Option[Gamble] | None:
    """The use of luck on initiative, if it could pass one of these foes."""
    ahead = [foe for foe in foes if foe.active and foe.initiative >= fighter.initiative]
    if not ahead:
        return None
    rival = min(ahead, key=lambda foe: foe.initiative)
    chance = sum(_score(fighter, die) > rival.initiative for die in D10.totals) / D10.sides
    lower = sum(_score(fighter, die) < fighter.initiative for die in D10.totals) / D10.sides
    gamble, hope = Gamble(chance, lower), f"to act before {rival.name}"
    return reroll("initiative", "Roll initiative again", gamble, hope, "a lower score") if chance else None


def roll_again(battle: Battle, fighter: Fighter) -> Flow[None]:
    spend_luck(battle, fighter, "initiative is rolled again")
    yield from roll_initiative(battle, fighter)


def offer_initiative_luck(battle: Battle, fighter: Fighter) -> Flow[None]:
    """Luck is offered at once to one whom a quicker foe could strike before its turn."""
    if not (fighter.active and has_luck(battle, fighter)):
        return
    foes = battle.known_foes(fighter)
    near = (foe for foe in foes if battle.gap(fighter, foe) <= move_cells(battle, foe) + foe.reach.cells)
    again = new_roll(fighter, near)
    news = f"{fighter.name} has initiative {signed(fighter.initiative)}"
    if again and (yield from offer_luck(battle, fighter, news, [again], grave=False)):
        yield from roll_again(battle, fighter)


def open_battle(battle: Battle) -> Flow[None]:
    situation = battle.situation
    if situation.ambush:
        yield from _spring(battle, situation.ambush, "stealth", "perception")
    if situation.treachery:
        yield from _spring(battle, situation.treachery, "deceit", "insight")
    for fighter in battle.fighters.values():
        if fighter.side in situation.running:
            fighter.gait = Gait.RUN
        if fighter.active:
            yield from roll_initiative(battle, fighter)
    settle(battle)
    for fighter in battle.fighters.values():
        yield from offer_initiative_luck(battle, fighter)
    yield from new_round(battle)


def _spring(battle: Battle, side: str, guile: SkillName, wits: SkillName) -> Flow[None]:
    """The clumsiest of the attackers rolls for them all, and each of their foes against that."""
    attackers = [fighter for fighter in battle.fighters.values() if fighter.side == side and fighter.active]
    if not attackers:
        return
    clumsiest = min(attackers, key=lambda fighter: fighter.profile.skill(guile))
    check = yield from attempt(battle, clumsiest, skill(battle, clumsiest, guile), "take the foe by surprise")
    report(battle, clumsiest, check, "keeps the secret" if check.succeeded else "gives the game away")
    for foe in battle.foes(clumsiest) if check.succeeded else ():
        if foe.active and not (
            yield from resists(battle, foe, skill(battle, foe, wits), check, "sense the danger")
        ):
            foe.this_round = RoundFlags(surprised=True, flat_footed=True, unwary=True)
            battle.tell(
                Kind.EFFECT,
                f"{foe.name} is surprised",
                "no defence before their turn, and no offence this round",
                foe,
                callout="Surprised",
            )


def new_round(battle: Battle) -> Flow[None]:
    yield from next_round(battle)
    if battle.outcome:
        return
    for fighter in list(battle.fighters.values()) if battle.round > 1 else ():
        lose_delay(battle, fighter, "the round ended with it unused")
        fighter.this_round = RoundFlags()
        if fighter.status in (Status.FIGHTING, Status.DOWN):
            yield from _wear_and_mend(battle, fighter)
    settle(battle)
    for fighter in battle.fighters.values():
        fighter.points = full_points(battle, fighter) if fighter.active else 0
        if fighter.points and _faces_a_formation(battle, fighter):
            fighter.points -= 1
            battle.tell(Kind.NOTE, f"{fighter.name} faces a formation", "an action point less", fighter)
        if fighter.steed and fighter.fighting and fighter.prone and not fighter.injuries.useless:
            fighter.posture = Posture.STANDING


def _wear_and_mend(battle: Battle, fighter: Fighter) -> Flow[None]:
    profile = fighter.profile
    if fighter.injuries.dies_in is not None:
        fighter.injuries.dies_in -= 1
        if fighter.injuries.dies_in <= 0:
            put_out(battle, fighter, Status.DEAD, "of an untreated Major wound")
            return
    if fighter.injuries.bleeding:
        fighter.injuries.blood_loss += 1
        battle.tell(
            Kind.EFFECT,
            f"{fighter.name} bleeds",
            f"now {battle.fatigue(fighter)}",
            fighter,
            callout=str(battle.fatigue(fighter)),
        )
    sicken(battle, fighter)
    tires = battle.table.combat_fatigue and fighter.active and not profile.has(Ability.UNDEAD)
    if tires and (battle.round - 1) % (divide(profile.stats.CON, 5) + 1) == 0:
        yield from _test_wind(battle, fighter)
    if profile.has(Ability.REGENERATION) and fighter.injuries.lost:
        mend(fighter, min(fighter.injuries.lost, key=fighter.hit_points), 1)
        battle.tell(Kind.HEAL, f"{fighter.name} regains a hit point", actor=fighter, target=fighter, amount=1)
    fighter.injuries.rounds_out = max(0, fighter.injuries.rounds_out - 1)
    if not fighter.aloft and not fighter.carried_by:
        yield from suffer_ground(battle, fighter)
    if fighter.status is not Status.DEAD:
        check_consciousness(battle, fighter)


def _test_wind(battle: Battle, fighter: Fighter) -> Flow[None]:
    if not (yield from passes(battle, fighter, skill(battle, fighter, "endurance"), "keep their wind")):
        fighter.injuries.exertion += 1
        battle.tell(Kind.NOTE, f"{fighter.name} tires", f"now {battle.fatigue(fighter)}", fighter)


def _faces_a_formation(battle: Battle, fighter: Fighter) -> bool:
    """A disordered fighter has a point less against an unflanked rank of Formation Fighters."""
    drilled = Trait.FORMATION_FIGHTING
    return not in_formation(battle, fighter, drilled) and any(
        in_formation(battle, foe, drilled)
        and not any(from_behind(battle, foe, other) for other in battle.opponents(foe))
        for foe in battle.opponents(fighter)
    )
