"""Whole sides take turns: initiative, what each turn renews and ends, and the five-round Stamina save."""

from __future__ import annotations

from functools import partial

from game.core.dice import D20
from game.core.events import Kind, Rolled
from game.core.fighter import Status
from game.core.questions import Flow, roll
from game.rules.beldora.content import Skill
from game.rules.beldora.play import effort
from game.rules.beldora.play.checks import EVEN, Advantage, check, throw
from game.rules.beldora.play.damage import end_ward, leave_fight
from game.rules.beldora.play.healing import bleed_and_burn, mend_or_fade
from game.rules.beldora.state import Battle, Fighter, Gait
from game.rules.common.modifiers import Modifiers
from game.rules.common.movement import suffer_ground
from game.rules.common.roll_off import roll_off
from game.rules.common.rounds import next_round

ROUNDS_PER_SAVE = 5


def members(battle: Battle, side: str | None) -> list[Fighter]:
    return [fighter for fighter in battle.fighters.values() if fighter.side == side and fighter.fighting]


def waiting(battle: Battle) -> list[Fighter]:
    """Those who have yet to finish this turn. A rider acts for its mount."""
    ready = [each for each in members(battle, battle.turn) if not each.turn_over and not each.carrying]
    return sorted(ready, key=lambda fighter: -fighter.initiative)


def open_battle(battle: Battle) -> Flow[None]:
    sides = [side.id for side in battle.setup.sides]
    surprised = [side for side in sides if side in battle.setup.situation.surprised]
    for side in surprised:
        text = f"{battle.setup.side(side).name}: taken by surprise"
        battle.tell(Kind.NOTE, text, "They lose the first round")
        for fighter in members(battle, side):
            fighter.surprised = True
    wary = yield from _initiative(battle, [side for side in sides if side not in surprised])
    battle.sides = wary + (yield from _initiative(battle, surprised))
    for fighter in battle.fighters.values():
        if fighter.fighting:
            yield from admit(battle, fighter)


def _initiative(battle: Battle, sides: list[str]) -> Flow[list[str]]:
    """A d20 for each side, highest first. Those who tie roll again."""
    return roll_off(battle, sides, partial(_roll_for_side, battle))


def _roll_for_side(battle: Battle, side: str) -> Flow[int]:
    purpose = f"Initiative for {battle.setup.side(side).name}"
    natural = yield from roll(D20, purpose, side)
    battle.tell(Kind.NOTE, purpose, f"d20 {natural}", roll=Rolled(natural, 20))
    return natural


def admit(battle: Battle, fighter: Fighter) -> Flow[None]:
    """A newcomer acts in its side's next turn."""
    fighter.turn_over = True
    if battle.setup.table_rules.reflex_order and not fighter.carrying:
        reflex = Modifiers(fighter.skill(Skill.REFLEX))
        save = yield from throw(D20, reflex, EVEN, "Reflex for turn order", fighter)
        fighter.initiative = save.total
        text = f"{fighter.name} rolls for a place in the turn"
        battle.tell(Kind.NOTE, text, f"Reflex: {save}", fighter, roll=Rolled(save.natural, 20))


def pass_turn(battle: Battle) -> Flow[None]:
    """To the next side, and after the last into a new round."""
    later = battle.sides[battle.sides.index(battle.turn) + 1 :] if battle.turn else []
    battle.turn = battle.acting = None
    if not later:
        yield from _end_round(battle)
        yield from next_round(battle)
        if battle.outcome:
            return
    battle.turn = side = (later or battle.sides)[0]
    caught_out = battle.round == 1 and side in battle.setup.situation.surprised
    if caught_out or not members(battle, side):
        return
    battle.tell(Kind.NOTE, f"Turn: {battle.setup.side(side).name}")
    for fighter in battle.fighters.values():
        fighter.has_exert = True
    for steed in members(battle, side):
        if steed.carrying and steed.broken:
            leave_fight(battle, steed, Status.FLED, "Its Morale is broken")
    for fighter in members(battle, side):
        renew(battle, fighter)


def renew(battle: Battle, fighter: Fighter) -> None:
    if fighter.holding and fighter.fighting:
        battle.tell(Kind.NOTE, f"{fighter.name} loses the held Action, unused", actor=fighter)
    steed = battle.mount_or_self(fighter)
    a_team = steed is not fighter and steed.profile.trained and fighter.rating(Skill.RIDING) > 0
    fighter.actions, fighter.reactions = 1 + a_team, 1
    fighter.movement = 0 if fighter.carrying else steed.speed
    fighter.has_rage_exert = fighter.rage > 0
    fighter.owes_move = fighter.running_start = not fighter.carrying and bool(battle.motion(fighter))
    fighter.paid_gait, fighter.walked, fighter.aiming_at = Gait.WALK, 0, None
    fighter.turn_over = fighter.acted = fighter.holding = fighter.may_speak = fighter.sustained = False
    fighter.surprised = fighter.off_guard = fighter.reckless = False


def hold_action(battle: Battle, fighter: Fighter) -> None:
    fighter.actions -= 1
    fighter.reactions += 1
    fighter.holding = fighter.acted = True
    battle.tell(Kind.NOTE, f"{fighter.name} holds an Action", "One more Reaction", fighter)


def can_hold(fighter: Fighter) -> bool:
    return fighter.actions > 0 and not fighter.holding and not fighter.broken


def end_turn(battle: Battle, fighter: Fighter, *, in_motion: bool = False) -> Flow[None]:
    """An Action that is left over is held, since that costs nothing."""
    if can_hold(fighter):
        hold_action(battle, fighter)
    if in_motion:
        news = f"stays in motion, {fighter.motion.label}"
        battle.announce(fighter, news, "In motion", f"Attacks on them have disadvantage {fighter.motion:d}")
    elif not fighter.flying:
        fighter.halt()
    for each in dict.fromkeys((fighter, battle.mount_or_self(fighter))):
        each.turn_over, each.actions, each.movement, each.has_rage_exert = True, 0, 0, False
        each.dazed = max(0, each.dazed - 1)
        if not each.sustained:
            end_ward(battle, each)
        if each.rage:
            each.rage -= 1
            if not each.rage:
                effort.lose_vigor(battle, each, "The Rage is spent")
        if each.fighting:
            yield from bleed_and_burn(battle, each)


def _end_round(battle: Battle) -> Flow[None]:
    for fighter in battle.fighters.values():
        mend_or_fade(battle, fighter)
        if fighter.holds_ground and not battle.mount_or_self(fighter).flying:
            yield from suffer_ground(battle, fighter)
    if battle.round and battle.round % ROUNDS_PER_SAVE == 0:
        for fighter in battle.fighters.values():
            if fighter.fighting:
                yield from _stamina_save(battle, fighter)


def _stamina_save(battle: Battle, fighter: Fighter) -> Flow[None]:
    advantage = Advantage(("sprinted", -fighter.sprinted), (fighter.profile.size, -abs(fighter.rank)))
    fighter.sprinted = False
    if not (yield from check(battle, fighter, Skill.STAMINA, battle.round, "keep up the pace", advantage)):
        effort.lose_vigor(battle, fighter)
