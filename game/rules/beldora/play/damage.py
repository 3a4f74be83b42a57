"""The injury tables at work: armour wearing through, wounds, their effects, and going down."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext

from game.core.dice import D4, D12
from game.core.events import Kind, Moment, Rolled
from game.core.fighter import Status
from game.core.questions import Flow, TheField, roll
from game.core.ruleset import Harm
from game.rules.beldora.content import BodyPart, Damage, InjuryRow, InjuryTable
from game.rules.beldora.play.checks import EVEN, Advantage, throw
from game.rules.beldora.play.effort import shake, shift_morale
from game.rules.beldora.state import Armament, Battle, Fighter
from game.rules.common.modifiers import Modifiers
from game.rules.common.mounts import get_off
from game.rules.common.movement import push
from game.rules.common.wording import counted

MOST_BLEED = 2
ROUNDS_TO_DIE = 3
CRIPPLING_FALL = 3
"""Levels. Nobody climbs back from such a drop in time to fight on."""


def table_for(battle: Battle, damage: Damage) -> InjuryTable:
    return battle.setup.content.get(InjuryTable, damage)


def on_the_table(total: int) -> int:
    return min(12, max(1, total))


def through_armor(table: InjuryTable, result: int, armor: int) -> tuple[InjuryRow | None, int]:
    """The injury that a result deals past this many points of armour, and the points that it destroys."""
    wear = table.row(result).armor
    if wear < armor:
        return None, wear
    return table.row(max(1, result - armor)), armor


def roll_location(battle: Battle, victim: Fighter, by: Fighter | None) -> Flow[BodyPart]:
    d12 = yield from roll(D12, "Hit location", by or TheField(victim))
    part = victim.profile.body.located(d12)
    text = f"Chance picks {victim.name}’s {part.name}"
    teller = by if by and not by.hidden else victim
    battle.tell(Kind.NOTE, text, f"Location: d12 {d12}", teller, victim, roll=Rolled(d12, 12))
    return part


def injure(
    battle: Battle,
    victim: Fighter,
    part: BodyPart,
    rolls: Sequence[tuple[Damage, Modifiers]],
    advantage: Advantage = EVEN,
    by: Fighter | None = None,
) -> Flow[None]:
    """Every injury roll of one blow, and then what follows from them."""
    injuries, was_ruined = [], victim.ruined(part)
    for damage, bonus in rolls:
        if injury := (yield from _roll_injury(battle, victim, part, damage, bonus, advantage, by)):
            injuries.append(injury)
    yield from _take_injuries(battle, victim, part, injuries, by, was_ruined=was_ruined)


def take_wounds(battle: Battle, victim: Fighter, part: BodyPart, wounds: int, blood: int) -> Flow[None]:
    """Wounds that come by no table, and so bring no effect of their own."""
    was_ruined = victim.ruined(part)
    victim.wounds[part.id] += wounds
    victim.blood_lost += blood
    text = f"{counted(wounds, 'wound')} to {victim.name}’s {part.name}"
    detail = f"{victim.wounds[part.id]} of {part.limit} there" + f", and {blood} more in blood" * bool(blood)
    battle.tell(Kind.WOUND, text, detail, target=victim, amount=wounds + blood, part=part.id)
    end_ward(battle, victim)
    yield from _take_injuries(battle, victim, part, (), None, was_ruined=was_ruined)


def _take_injuries(
    battle: Battle,
    victim: Fighter,
    part: BodyPart,
    injuries: Sequence[InjuryRow],
    by: Fighter | None,
    *,
    was_ruined: bool,
) -> Flow[None]:
    maimed = victim.ruined(part) and not (was_ruined or part.vital)
    if maimed:
        text = f"{victim.name}’s {part.name} is ruined"
        battle.tell(Kind.EFFECT, text, target=victim, part=part.id, callout="Maimed", moment=Moment.MAIMING)
    with battle.details() if maimed else nullcontext():
        yield from _follow_injuries(battle, victim, part, injuries, by)


def _follow_injuries(
    battle: Battle, victim: Fighter, part: BodyPart, injuries: Sequence[InjuryRow], by: Fighter | None
) -> Flow[None]:
    if any(injury.wounds for injury in injuries):
        end_ward(battle, victim)
    take_stock(battle, victim, by)
    for injury in injuries:
        if victim.fighting:
            yield from _suffer(battle, victim, part, injury, by)


def _roll_injury(
    battle: Battle,
    victim: Fighter,
    part: BodyPart,
    damage: Damage,
    bonus: Modifiers,
    advantage: Advantage,
    by: Fighter | None,
) -> Flow[InjuryRow | None]:
    thrown = yield from throw(D12, bonus, advantage, f"{damage.capitalize()} injury", by or TheField(victim))
    result, armor = on_the_table(thrown.total), victim.armor[part.id]
    injury, wear = through_armor(table_for(battle, damage), result, armor)
    wounds = min(injury.wounds_on(part.vital), victim.room_for_wounds(part)) if injury else 0
    victim.armor[part.id] -= wear
    victim.wounds[part.id] += wounds

    where, detail, callout = f"{victim.name}’s {part.name}", f"{damage.capitalize()}: {thrown}", ""
    if result != thrown.total:
        detail += f", read as {result}"
    if not injury:
        text, callout = f"The armour on {where} holds", f"Armour −{wear}" if wear else "Armour holds"
        detail += f"; it loses {wear} of {counted(armor, 'point')}"
    else:
        text = f"{injury.name.capitalize()} to {where}: {counted(wounds, 'wound')}"
        if armor:
            callout = "Armour broken"
            detail += f"; the armour breaks, and its last {armor} lowers the roll to {max(1, result - armor)}"
        detail += f"; {victim.wounds[part.id]} of {part.limit} there{', ruined' * victim.ruined(part)}"
    shown = Rolled(thrown.natural, 12)
    battle.tell(
        Kind.WOUND, text, detail, by, victim, roll=shown, amount=wounds, part=part.id, callout=callout
    )
    return injury


def _suffer(
    battle: Battle, victim: Fighter, part: BodyPart, injury: InjuryRow, by: Fighter | None
) -> Flow[None]:
    shift_morale(battle, victim, -injury.morale, injury.name.capitalize())
    if injury.bleed and victim.bleed < MOST_BLEED:
        victim.bleed = min(MOST_BLEED, victim.bleed + injury.bleed)
        battle.announce(victim, f"bleeds {victim.bleed} a turn", "Bleeding")
    if injury.burn and not victim.burning:
        victim.burning = part.id
        battle.announce(victim, "catches fire", "Burning")
    if injury.daze:
        if not victim.dazed:
            battle.announce(victim, "is dazed", "Dazed")
        victim.dazed = 2 if battle.acts(victim) else 1
    if injury.push and by and can_be_pushed(victim, by):
        yield from drive_back(battle, by, victim)
    if injury.prone:
        knock_down(battle, victim)


def can_be_pushed(victim: Fighter, by: Fighter) -> bool:
    return victim.rank <= by.rank and not victim.carried_by and not victim.carrying


def drive_back(battle: Battle, pusher: Fighter, victim: Fighter) -> Flow[None]:
    if not (yield from push(battle, battle.rider_or_self(pusher), victim, 1)):
        victim.crouched = False
        battle.tell(Kind.NOTE, f"{victim.name} is driven back a tile", actor=victim)


def knock_down(battle: Battle, fighter: Fighter, why: str = "") -> None:
    if fighter.carrying:
        knock_down(battle, battle.rider_or_self(fighter), "The mount goes down")
    if fighter.fighting and not fighter.prone:
        news = "is thrown from the saddle" if fighter.carried_by else "falls prone"
        battle.announce(fighter, news, "Prone", why)
        unseat(battle, fighter)
        fighter.prone, fighter.crouched = True, False
        fighter.halt()


def unseat(battle: Battle, rider: Fighter) -> None:
    steed = battle.mount_or_self(rider)
    if steed is not rider:
        get_off(battle, rider)
        rider.movement, rider.actions = 0, min(1, rider.actions)


def end_ward(battle: Battle, caster: Fighter) -> None:
    if caster.warding:
        warded = battle.fighters[caster.warding]
        caster.warding, warded.ward = None, 0
        battle.announce(warded, "is no longer warded", "Ward ends")


def take_stock(battle: Battle, fighter: Fighter, by: Fighter | None = None) -> None:
    """Bring a fighter down if its wounds now call for it."""
    if fighter.fighting and fighter.felled:
        bring_down(battle, fighter, by)


def bring_down(battle: Battle, fighter: Fighter, by: Fighter | None = None) -> None:
    fighter.death_round = battle.round + ROUNDS_TO_DIE
    leave_fight(battle, fighter, Status.DOWN, f"Dies as round {fighter.death_round} ends, unless stabilised")
    witnesses = [friend for friend in battle.friends(fighter) if battle.sight(friend, fighter).clear]
    shake(battle, witnesses, f"Allies see {fighter.name} fall")
    if by and by.fighting:
        shift_morale(battle, by, 1, f"{fighter.name} is down")


def leave_fight(battle: Battle, fighter: Fighter, status: Status, why: str = "") -> None:
    battle.set_status(fighter, status, why)
    fighter.burning, fighter.aiming_at, fighter.rage = None, None, 0
    fighter.halt()
    end_ward(battle, fighter)
    if fighter.carrying:
        knock_down(battle, battle.rider_or_self(fighter))
    unseat(battle, fighter)


def wear_weapon(battle: Battle, owner: Fighter, armament: Armament, why: str) -> Flow[None]:
    if not armament.weapon.made:
        return
    name = armament.weapon.name.lower()
    loss = yield from roll(D4, f"Wear on the {name}", owner)
    armament.durability = max(0, armament.durability - loss)
    news = f"is down to {armament.durability} durability" if armament.durability else "breaks"
    text, callout = f"{owner.name}’s {name} {news}", "Notched" if armament.durability else "Weapon breaks"
    battle.tell(Kind.EFFECT, text, f"{why}: d4 {loss}", owner, roll=Rolled(loss, 4), callout=callout)


def suffer_harm(battle: Battle, victim: Fighter, harm: Harm) -> Flow[None]:
    """House rule: one injury roll on a random part, at −2 for the mildest harm and 2 more for each grade."""
    if not victim.fighting or (harm.cause == "fall" and victim.flying):
        return
    damage = Damage.FIRE if harm.cause == "fire" else Damage.CRUSH
    part = yield from roll_location(battle, victim, None)
    yield from injure(battle, victim, part, [(damage, Modifiers((harm.cause, 2 * harm.severity - 4)))])
    if harm.cause == "fall" and victim.fighting:
        if harm.severity >= CRIPPLING_FALL:
            steed = battle.mount_or_self(victim)
            for fallen in dict.fromkeys((victim, steed)):
                bring_down(battle, fallen)
        knock_down(battle, victim)
